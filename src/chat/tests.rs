use std::time::Duration;

use super::clock::{Clock, Timestamp};
use super::people::{Directory, Lookup, Opponent};
use super::referee::{Expiry, Referee};
use super::refusal::ChatRefusal;
use super::report::ChatReport;
use super::request::{ChatMove, Choice, Request};
use super::store::{ChannelKey, MemoryStore};
use crate::gameplay::Account;
use crate::goose::BUILT_IN;

/// A channel whose clock is set by hand, in seconds.
#[derive(Default)]
struct TestChannel {
    store: MemoryStore,
    time: SetClock,
    seed: u64,
}

#[derive(Default)]
struct SetClock(i64);

impl Clock for SetClock {
    fn now(&self) -> Timestamp {
        Timestamp(self.0 * 1000)
    }
}

struct AnyName;

impl Directory<&str> for AnyName {
    fn find(&self, name: &&str) -> Lookup {
        Ok(if *name == "computer" { Opponent::Computer } else { Opponent::Person(Account::known_as(name)) })
    }
}

impl TestChannel {
    fn referee(&mut self) -> (Referee<'_>, ChannelKey) {
        (
            Referee { store: &mut self.store, clock: &self.time, seed: Some(self.seed) },
            ChannelKey("test".into()),
        )
    }

    fn ask(&mut self, user: &str, request: &Request<&str>) -> Result<ChatReport, ChatRefusal> {
        let (mut referee, channel) = self.referee();
        referee.decide(&channel, &Account::known_as(user), request, &AnyName)
    }

    fn expiry_at(&mut self, seconds: i64) -> Expiry {
        self.time.0 = seconds;
        let (mut referee, channel) = self.referee();
        referee.expire(&channel, Duration::from_secs(600)).unwrap()
    }
}

#[test]
fn tic_tac_toe_expires_from_its_start_and_goose_from_its_last_move() {
    for (game, step, end) in
        [(Choice::TicTacToe, ChatMove::Claim(Some(5)), 600), (Choice::Goose(None), ChatMove::Roll, 700)]
    {
        let mut channel = TestChannel::default();
        channel.ask("ann", &Request::Start { game, invitees: vec!["bob"] }).unwrap();
        channel.time.0 = 100;
        channel.ask("ann", &Request::Move(step)).unwrap();
        channel.time.0 = 200;
        channel.ask("ann", &Request::Show).unwrap();
        assert_eq!(
            channel.ask("ann", &Request::Move(step)).err(),
            Some(ChatRefusal::NotYourTurn(Account::known_as("bob")))
        );
        let expiries = [end - 1, end, end].map(|seconds| channel.expiry_at(seconds));
        assert_eq!(expiries, [Expiry::Due(Timestamp(end * 1000)), Expiry::JustExpired, Expiry::NoGame]);
    }
}

#[test]
fn a_goose_game_never_waits_for_the_computer_whoever_rests_is_trapped_or_leaves() {
    for (board, seed) in BUILT_IN.iter().flat_map(|board| (0..12).map(|seed| (board.name, seed))) {
        let mut channel = TestChannel { seed, ..TestChannel::default() };
        channel
            .ask(
                "ann",
                &Request::Start { game: Choice::Goose(Some(board)), invitees: vec!["computer", "bob"] },
            )
            .unwrap();
        let mut is_over = false;
        for round in 0..2000 {
            let request = if round == seed { Request::Leave } else { Request::Move(ChatMove::Roll) };
            let report = ["ann", "bob"]
                .iter()
                .find_map(|user| channel.ask(user, &request).ok())
                .expect("someone can move");
            is_over = report.game().unwrap().is_over();
            if is_over {
                break;
            }
        }
        assert!(is_over, "{board}, seed {seed}");
        assert_eq!(channel.ask("ann", &Request::Show).err(), Some(ChatRefusal::NoGame));
    }
}
