//! What a command needs that takes too long to get while the store is held.
//!
//! Such a command stops with a [`Need`], and has then written nothing. The bot gets what is missing, and runs the
//! command again with its [`Findings`]. So nobody is looked up for a command that is refused anyway.

use std::collections::HashMap;

use super::people::{Invitee, Lookup, Opponent};
use super::refusal::ChatRefusal;
use crate::gameplay::Reason;
use crate::grid::Thought;
use crate::odds::UNWATCHED;

/// Why a command has not been carried out.
#[derive(Debug, PartialEq)]
pub(super) enum Halt {
    Refused(ChatRefusal),
    Needs(Need),
}

impl<T: Into<ChatRefusal>> From<T> for Halt {
    fn from(cause: T) -> Self {
        Self::Refused(cause.into())
    }
}

#[derive(Debug, PartialEq)]
pub(super) enum Need {
    /// Who is meant by each.
    People(Vec<Invitee>),
    /// The computer's reply to the move that is asked for.
    Reply(Box<Thought>),
}

#[derive(Clone, Default)]
pub(super) struct Findings {
    people: HashMap<Invitee, Lookup>,
    /// With the move that it has come to.
    pub(super) thought: Option<(Thought, u8)>,
}

impl Findings {
    pub(super) fn people(&self, invitees: &[Invitee]) -> Result<Vec<Opponent>, Halt> {
        let mut found = Vec::new();
        let mut unknown = Vec::new();
        for invitee in invitees {
            match self.people.get(invitee) {
                Some(lookup) => found.push(lookup.clone()?),
                None if *invitee == Invitee::Computer => found.push(Opponent::Computer),
                None if unknown.contains(invitee) => {}
                None => unknown.push(invitee.clone()),
            }
        }
        if unknown.is_empty() { Ok(found) } else { Err(Halt::Needs(Need::People(unknown))) }
    }

    /// Meets a live bot's `need`. The names are all looked up at the same time, and a thought has its own thread.
    #[cfg(any(feature = "slack", feature = "twitch"))]
    pub(super) async fn gather<F: Future<Output = Lookup>>(
        &mut self,
        need: Need,
        look_up: impl Fn(Invitee) -> F,
    ) -> Result<(), ChatRefusal> {
        /// Each takes a processor and some tens of megabytes.
        static THINKERS: tokio::sync::Semaphore = tokio::sync::Semaphore::const_new(8);
        match need {
            Need::People(invitees) => {
                let found = futures_util::future::join_all(invitees.iter().cloned().map(look_up)).await;
                self.people.extend(invitees.into_iter().zip(found));
            }
            Need::Reply(thought) => {
                let _thinker = THINKERS.acquire().await;
                let thinking = tokio::task::spawn_blocking(move || think(*thought));
                self.thought = Some(thinking.await.unwrap_or(Err(STOPPED))?);
            }
        }
        Ok(())
    }

    /// Runs a dry run's `command` until it needs nothing more.
    pub(super) fn settle<T>(
        look_up: fn(&Invitee) -> Lookup,
        mut command: impl FnMut(&Self) -> Result<T, Halt>,
    ) -> Result<T, ChatRefusal> {
        let mut findings = Self::default();
        loop {
            match command(&findings) {
                Ok(answer) => return Ok(answer),
                Err(Halt::Refused(refusal)) => return Err(refusal),
                Err(Halt::Needs(Need::People(invitees))) => {
                    findings.people.extend(invitees.iter().map(|name| (name.clone(), look_up(name))));
                }
                Err(Halt::Needs(Need::Reply(thought))) => findings.thought = Some(think(*thought)?),
            }
        }
    }
}

const STOPPED: ChatRefusal = ChatRefusal::Rules(Reason::ThinkingStopped);

fn think(thought: Thought) -> Result<(Thought, u8), ChatRefusal> {
    Ok((thought, thought.think(UNWATCHED).map_err(|_| STOPPED)?))
}
