//! What each move of a position leads to.

use super::{Field, Grid, Outlook, Prospect, Stopped, Watch, solver};

/// The moves of a position, each as the field whose number is typed for it: under gravity, the top of its column.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hints {
    pub(crate) settled: Vec<(Field, Prospect)>,
    pub(crate) unsettled: Vec<Field>,
}

/// What one move leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint {
    pub(crate) number: u8,
    /// `None` where the work allowed did not settle it.
    pub(crate) prospect: Option<Prospect>,
    /// Whether it is the best of those that are settled. Beside one that is not, only a win is called so.
    pub(crate) is_best: bool,
}

impl Hint {
    pub(crate) fn word(self) -> &'static str {
        self.prospect.map_or("unknown", |prospect| prospect.outlook.word())
    }
}

impl Grid {
    /// A finished game has none.
    pub(crate) fn hints(self, watch: Watch<'_>) -> Result<Hints, Stopped> {
        let mut hints = Hints::default();
        if self.outcome().is_some() {
            return Ok(hints);
        }
        for (field, prospect) in solver::prospects(self, watch)? {
            let typed = Field(self.number_of(field));
            match prospect {
                Some(prospect) => hints.settled.push((typed, prospect)),
                None => hints.unsettled.push(typed),
            }
        }
        Ok(hints)
    }
}

impl Hints {
    /// In the order of their numbers.
    pub(crate) fn all(&self) -> impl Iterator<Item = Hint> + use<> {
        let most = self.settled.iter().map(|(_, prospect)| prospect.worth()).max();
        let settled = self.settled.iter().map(|&(field, prospect)| {
            let may_be_beaten = prospect.outlook != Outlook::Win && !self.unsettled.is_empty();
            let is_best = Some(prospect.worth()) == most && !may_be_beaten;
            Hint { number: field.number(), prospect: Some(prospect), is_best }
        });
        let unsettled = self.unsettled.iter().map(|field| Hint {
            number: field.number(),
            prospect: None,
            is_best: false,
        });
        let mut all: Vec<Hint> = settled.chain(unsettled).collect();
        all.sort_by_key(|hint| hint.number);
        all.into_iter()
    }
}
