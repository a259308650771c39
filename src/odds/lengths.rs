//! What is read from a distribution of lengths: the chance that a game lasts 0, 1, 2 and so on.

/// The least length within which a game ends with this chance.
pub(crate) fn quantile(lengths: &[f64], chance: f64) -> Option<usize> {
    let mut ended = 0.0;
    lengths.iter().position(|&more| {
        ended += more;
        reaches(ended, chance)
    })
}

/// The first of the likeliest lengths, unless a likelier one could be among those of the `whole` that are not listed.
pub(crate) fn mode(lengths: &[f64], whole: f64) -> Option<usize> {
    let highest = lengths.iter().copied().fold(0.0, f64::max);
    let unlisted = whole - lengths.iter().sum::<f64>();
    if highest <= unlisted {
        return None;
    }
    lengths.iter().position(|&chance| reaches(chance, highest))
}

/// Ties are common on small boards, and rounding must not decide them.
fn reaches(chance: f64, mark: f64) -> bool {
    chance > 0.0 && chance >= mark * (1.0 - 1e-12)
}
