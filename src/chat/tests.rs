use std::time::Duration;

use super::clock::{Clock, Timestamp};
use super::people::{Caller, Directory, Lookup, Opponent, Person};
use super::referee::{Life, Referee};
use super::refusal::Refusal;
use super::report::Report;
use super::request::{Choice, Move, Request};
use super::store::{ChannelKey, MemoryStore};
use crate::goose::BUILT_IN;

/// A channel whose clock is set by hand, in seconds.
#[derive(Default)]
struct Table {
    store: MemoryStore,
    time: Time,
    seed: u64,
}

#[derive(Default)]
struct Time(i64);

impl Clock for Time {
    fn now(&self) -> Timestamp {
        Timestamp(self.0 * 1000)
    }
}

struct Everyone;

impl Directory<&str> for Everyone {
    fn find(&self, name: &&str) -> Lookup {
        Ok(if *name == "computer" { Opponent::Computer } else { Opponent::Person(Person::known_as(name)) })
    }
}

impl Table {
    fn referee(&mut self) -> (Referee<'_>, ChannelKey) {
        (
            Referee { store: &mut self.store, clock: &self.time, seed: Some(self.seed) },
            ChannelKey("test".into()),
        )
    }

    fn ask(&mut self, user: &str, request: &Request<&str>) -> Result<Report, Refusal> {
        let (mut referee, channel) = self.referee();
        referee.decide(
            &channel,
            &Caller { person: Person::known_as(user), is_manager: false },
            request,
            &Everyone,
        )
    }

    fn life_at(&mut self, seconds: i64) -> Life {
        self.time.0 = seconds;
        let (mut referee, channel) = self.referee();
        referee.expire(&channel, Duration::from_secs(600)).unwrap()
    }
}

#[test]
fn tic_tac_toe_expires_from_its_start_and_goose_from_its_last_move() {
    for (game, step, end) in
        [(Choice::TicTacToe, Move::Claim(Some(5)), 600), (Choice::Goose(None), Move::Roll, 700)]
    {
        let mut table = Table::default();
        table.ask("ann", &Request::Start { game, invitees: vec!["bob"] }).unwrap();
        table.time.0 = 100;
        table.ask("ann", &Request::Move(step)).unwrap();
        table.time.0 = 200;
        table.ask("ann", &Request::Show).unwrap();
        assert_eq!(
            table.ask("ann", &Request::Move(step)).err(),
            Some(Refusal::NotYourTurn(Person::known_as("bob")))
        );
        let lives = [end - 1, end, end].map(|seconds| table.life_at(seconds));
        assert_eq!(lives, [Life::RunsUntil(Timestamp(end * 1000)), Life::JustExpired, Life::NoGame]);
    }
}

#[test]
fn a_goose_game_never_waits_for_the_computer_whoever_rests_is_trapped_or_leaves() {
    for (board, seed) in BUILT_IN.iter().flat_map(|board| (0..12).map(|seed| (board.name, seed))) {
        let mut table = Table { seed, ..Table::default() };
        table
            .ask(
                "ann",
                &Request::Start { game: Choice::Goose(Some(board)), invitees: vec!["computer", "bob"] },
            )
            .unwrap();
        let mut is_over = false;
        for round in 0..2000 {
            let request = if round == seed { Request::Leave } else { Request::Move(Move::Roll) };
            let report = ["ann", "bob"]
                .iter()
                .find_map(|user| table.ask(user, &request).ok())
                .expect("someone can move");
            is_over = report.game().unwrap().is_over();
            if is_over {
                break;
            }
        }
        assert!(is_over, "{board}, seed {seed}");
        assert_eq!(table.ask("ann", &Request::Show).err(), Some(Refusal::NoGame));
    }
}
