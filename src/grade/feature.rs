//! The kata's features.

/// In the kata's order, which is the report's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, clap::ValueEnum, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Feature {
    Players,
    Move,
    Win,
    Bounce,
    Dice,
    Bridge,
    Goose,
    Prank,
}

impl Feature {
    pub(super) fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// The features that `reply` speaks of, rightly or not.
    pub(super) fn told_in(reply: &str) -> Vec<Self> {
        const SIGNS: [(&str, Feature); 5] = [
            ("wins", Feature::Win),
            ("bounce", Feature::Bounce),
            ("bridge", Feature::Bridge),
            ("goose", Feature::Goose),
            ("there is", Feature::Prank),
        ];
        let reply = reply.to_ascii_lowercase();
        SIGNS.into_iter().filter(|(sign, _)| reply.contains(sign)).map(|(_, feature)| feature).collect()
    }
}
