//! The commands that wait for one channel's task, and which of them a flood costs.

use std::cmp::Reverse;
use std::collections::VecDeque;

use tokio::sync::mpsc;

use crate::chat::service::Access;
use crate::chat::twitch::room::ReceivedCommand;

/// How many commands may wait for their turn.
const BACKLOG: usize = 64;

pub(super) struct Inbox {
    arriving: mpsc::Receiver<ReceivedCommand>,
    backlog: VecDeque<ReceivedCommand>,
}

/// From what a flood costs first to what it costs last.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Importance {
    ChangesNothing,
    FromOnlooker,
    FromPlayerOrModerator,
}

impl Inbox {
    pub(super) fn new() -> (Self, mpsc::Sender<ReceivedCommand>) {
        let (sender, arriving) = mpsc::channel(BACKLOG);
        (Self { arriving, backlog: VecDeque::new() }, sender)
    }

    pub(super) async fn next(&mut self) -> Option<ReceivedCommand> {
        match self.backlog.pop_front() {
            None => self.arriving.recv().await,
            waiting => waiting,
        }
    }

    /// Keeps taking commands while `slow` prepares a game for the `players`, because a full inbox would hold up
    /// the connection and so every channel.
    pub(super) async fn during<T>(&mut self, slow: impl Future<Output = T>, players: &[&str]) -> T {
        let mut slow = std::pin::pin!(slow);
        loop {
            tokio::select! {
                biased;
                outcome = &mut slow => return outcome,
                Some(received) = self.arriving.recv() => self.backlog.push_back(received),
            }
            if self.backlog.len() > BACKLOG {
                self.least_important(players).and_then(|place| self.backlog.remove(place));
            }
        }
    }

    /// Among equals, it is the newest of whoever has the most waiting.
    fn least_important(&self, players: &[&str]) -> Option<usize> {
        (0..self.backlog.len()).rev().min_by_key(|&place| {
            let received = &self.backlog[place];
            let theirs = self.backlog.iter().filter(|other| other.caller == received.caller);
            (importance(received, players), Reverse(theirs.count()))
        })
    }
}

fn importance(received: &ReceivedCommand, players: &[&str]) -> Importance {
    if Access::of(&received.command.reading.request) == Access::Read {
        Importance::ChangesNothing
    } else if received.is_moderator || players.contains(&received.caller.handle.as_str()) {
        Importance::FromPlayerOrModerator
    } else {
        Importance::FromOnlooker
    }
}
