//! A directory of the names that a live bot has just looked up.

use futures_util::future::join_all;

use crate::chat::people::{Directory, Lookup, NotFound};

pub(in crate::chat) struct Lookups<N>(Vec<(N, Lookup)>);

impl<N: Clone + PartialEq> Lookups<N> {
    pub(in crate::chat) fn none() -> Self {
        Self(Vec::new())
    }

    /// Looks all `names` up at the same time, each once.
    pub(in crate::chat) async fn gather<F: Future<Output = Lookup>>(
        names: &[N],
        look_up: impl Fn(N) -> F,
    ) -> Self {
        let mut distinct = Vec::new();
        for name in names {
            if !distinct.contains(name) {
                distinct.push(name.clone());
            }
        }
        let found = join_all(distinct.iter().cloned().map(look_up)).await;
        Self(distinct.into_iter().zip(found).collect())
    }
}

impl<N: PartialEq> Directory<N> for Lookups<N> {
    fn find(&self, name: &N) -> Lookup {
        match self.0.iter().find(|(asked, _)| asked == name) {
            Some((_, found)) => found.clone(),
            // A bot may skip the lookup because a game is running, and that game may have ended since.
            None => Err(NotFound("Please try that again".into())),
        }
    }
}
