use std::time::Duration;

use std::borrow::Cow;

use super::clock::{Clock, Timestamp};
use super::lineup::Choice;
use super::people::{Directory, Lookup, Opponent};
use super::referee::{Expiry, Referee};
use super::refusal::ChatRefusal;
use super::report::ChatReport;
use super::request::{ChatMove, Request};
use super::store::{ChannelKey, MemoryStore};
use super::voice::{Action, Voice};
use crate::gameplay::Account;
use crate::goose::BUILT_IN;

/// A channel whose clock is set by hand, in seconds.
#[derive(Default)]
pub(super) struct TestChannel {
    pub(super) store: MemoryStore,
    pub(super) time: SetClock,
    pub(super) seed: u64,
}

#[derive(Default)]
pub(super) struct SetClock(pub(super) i64);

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

struct PlainVoice;

impl Voice for PlainVoice {
    fn mention(&self, person: &Account) -> String {
        format!("@{}", person.handle)
    }

    fn escape<'a>(&self, text: &'a str) -> Cow<'a, str> {
        text.into()
    }

    fn usage(&self, action: Action) -> String {
        format!("{action:?}")
    }
}

impl TestChannel {
    pub(super) fn referee(&mut self) -> (Referee<'_>, ChannelKey) {
        (
            Referee { store: &mut self.store, clock: &self.time, seed: Some(self.seed) },
            ChannelKey("test".into()),
        )
    }

    fn ask(&mut self, user: &str, request: &Request<&str>) -> Result<ChatReport, ChatRefusal> {
        let (mut referee, key) = self.referee();
        let mut channel = referee.channel(&key)?;
        referee.decide(&mut channel, &Account::known_as(user), request, &AnyName)
    }

    fn expiry_at(&mut self, seconds: i64) -> Expiry {
        self.time.0 = seconds;
        let (mut referee, channel) = self.referee();
        referee.expire(&channel, Duration::from_secs(600)).unwrap()
    }
}

#[test]
fn tic_tac_toe_expires_from_its_start_and_goose_from_its_last_move() {
    for (game, step, end) in [
        (Choice::TicTacToe(None), ChatMove::Claim(Some(5)), 600),
        (Choice::Goose("kata".into()), ChatMove::Roll, 700),
    ] {
        let mut channel = TestChannel::default();
        channel.ask("ann", &Request::Invite { game, invitees: vec!["bob"] }).unwrap();
        channel.time.0 = 100;
        channel.ask("ann", &Request::Move(step)).unwrap();
        channel.time.0 = 200;
        channel.ask("ann", &Request::Show).unwrap();
        assert_eq!(
            channel.ask("ann", &Request::Move(step)).err(),
            Some(ChatRefusal::NotYourTurn(Account::known_as("bob")))
        );
        let expiries = [end - 1, end, end].map(|seconds| channel.expiry_at(seconds));
        assert_eq!(expiries, [Expiry::Due(Timestamp(end * 1000)), Expiry::GameExpired, Expiry::Nothing]);
    }
}

#[test]
fn an_offer_lapses_once_and_after_ten_minutes() {
    let mut channel = TestChannel::default();
    channel.ask("ann", &Request::Open { game: Choice::TicTacToe(None), seats: 2 }).unwrap();
    let expiries = [599, 600, 600].map(|seconds| channel.expiry_at(seconds));
    assert_eq!(expiries, [Expiry::Due(Timestamp(600_000)), Expiry::OfferLapsed, Expiry::Nothing]);
}

#[test]
fn a_story_that_is_too_long_ends_after_a_whole_fact() {
    let mut channel = TestChannel { seed: 3, ..TestChannel::default() };
    channel
        .ask("St. Ann", &Request::Invite { game: Choice::Goose("spanish".into()), invitees: vec!["bob"] })
        .unwrap();
    let Ok(ChatReport::Game(news, game)) = channel.ask("St. Ann", &Request::Move(ChatMove::Roll)) else {
        panic!()
    };
    let story = |room| game.story(&news, &PlainVoice, room);
    assert_eq!([19, 20, 30].map(story), ["", "@St. Ann rolls 6 ...", "@St. Ann rolls 6 ..."]);
    assert!(story(500).ends_with("again\n“De puente a puente y tiro porque me lleva la corriente”"));
}

#[test]
fn a_goose_game_never_waits_for_the_computer_whoever_rests_is_trapped_or_leaves() {
    for (board, seed) in BUILT_IN.iter().flat_map(|board| (0..12).map(|seed| (board.name, seed))) {
        let mut channel = TestChannel { seed, ..TestChannel::default() };
        channel
            .ask(
                "ann",
                &Request::Invite { game: Choice::Goose(board.into()), invitees: vec!["computer", "bob"] },
            )
            .unwrap();
        let mut is_over = false;
        for round in 0..2000 {
            let request = if round == seed { Request::Leave } else { Request::Move(ChatMove::Roll) };
            let report = ["ann", "bob"]
                .iter()
                .find_map(|user| channel.ask(user, &request).ok())
                .expect("someone can move");
            is_over = matches!(report, ChatReport::Game(_, game) if game.is_over());
            if is_over {
                break;
            }
        }
        assert!(is_over, "{board}, seed {seed}");
        assert_eq!(channel.ask("ann", &Request::Show).err(), Some(ChatRefusal::NoGame));
    }
}
