use std::time::Duration;

use super::clock::Timestamp;
use super::findings::Findings;
use super::game::ChannelGame;
use super::lineup::Choice;
use super::people::{Invitee, Opponent};
use super::referee::{Expiry, Referee};
use super::refusal::ChatRefusal;
use super::report::ChatReport;
use super::request::{ChatMove, Request};
use super::store::{ChannelKey, MemoryStore, StoreError};
use super::{BotOptions, slack, twitch};
use crate::command::GameKind;
use crate::gameplay::Account;
use crate::goose::BUILT_IN;
use crate::text::Language;
use crate::words::messages::chat;

/// A channel whose clock is set by hand, in seconds.
#[derive(Default)]
pub(super) struct TestChannel {
    pub(super) store: MemoryStore,
    pub(super) time: i64,
    pub(super) seed: u64,
}

fn bob() -> Invitee {
    Invitee::Name("bob".into())
}

impl TestChannel {
    pub(super) fn referee(&mut self) -> Referee<'_> {
        let options = BotOptions { seed: Some(self.seed), ..BotOptions::default() };
        Referee::of(&mut self.store, ChannelKey::default(), options, Timestamp(self.time * 1000)).unwrap()
    }

    fn ask(&mut self, user: &str, request: &Request) -> Result<ChatReport, ChatRefusal> {
        let anyone = |invitee: &Invitee| Ok(Opponent::Person(Account::known_as(invitee.name())));
        Findings::settle(anyone, |findings| {
            self.referee().decide(&Account::known_as(user), request, findings)
        })
    }

    fn expiry_at(&mut self, seconds: i64) -> Expiry {
        self.time = seconds;
        self.referee().expire(Duration::from_secs(600)).unwrap()
    }
}

#[test]
fn a_short_game_expires_from_its_start_and_any_other_from_its_last_move() {
    for (game, step, end) in [
        (Choice::usual(GameKind::TicTacToe), ChatMove::Claim(Some(5)), 600),
        (Choice::usual(GameKind::Four), ChatMove::Claim(Some(5)), 700),
        (Choice::usual(GameKind::Vanishing), ChatMove::Claim(Some(5)), 700),
        (Choice::Goose("kata".into()), ChatMove::Roll, 700),
    ] {
        let mut channel = TestChannel::default();
        channel.ask("ann", &Request::Invite { game, invitees: vec![bob()] }).unwrap();
        channel.time = 100;
        channel.ask("ann", &Request::Move(step)).unwrap();
        channel.time = 200;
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
    channel.ask("ann", &Request::Open { game: Choice::usual(GameKind::TicTacToe), seats: 2 }).unwrap();
    let expiries = [599, 600, 600].map(|seconds| channel.expiry_at(seconds));
    assert_eq!(expiries, [Expiry::Due(Timestamp(600_000)), Expiry::OfferLapsed, Expiry::Nothing]);
}

#[test]
fn a_goose_game_never_waits_for_the_computer_whoever_rests_is_trapped_or_leaves() {
    for (board, seed) in BUILT_IN.iter().flat_map(|board| (0..12).map(|seed| (board.name, seed))) {
        let mut channel = TestChannel { seed, ..TestChannel::default() };
        channel
            .ask(
                "ann",
                &Request::Invite {
                    game: Choice::Goose(board.into()),
                    invitees: vec![Invitee::Computer, bob()],
                },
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

#[test]
fn a_move_that_was_thought_about_is_not_made_in_another_position() {
    let mut channel = TestChannel::default();
    channel
        .ask(
            "ann",
            &Request::Invite { game: Choice::usual(GameKind::Four), invitees: vec![Invitee::Computer] },
        )
        .unwrap();
    let [first, second] = [4, 3].map(|column| Request::Move(ChatMove::Claim(Some(column))));
    let game = ChannelGame::read(&channel.referee().record.game.unwrap()).unwrap();
    let mut findings = Findings::default();
    findings.thought = game.state().thought_after(4).map(|thought| (thought, 4));
    channel.ask("ann", &second).unwrap();
    let late = channel.referee().decide(&Account::known_as("ann"), &first, &findings);
    assert_eq!(late.err(), Some(ChatRefusal::Overtaken.into()));
}

/// What both dry runs answer in `language` to lines that come to nearly every message.
fn everything_said(language: Language) -> Vec<String> {
    let slack = (slack::DRY_RUN, include_str!("../../tests/bots/messages.slack"));
    let twitch = (twitch::DRY_RUN, include_str!("../../tests/bots/messages.twitch"));
    let options = BotOptions { seed: Some(1), language };
    let answers = [slack, twitch].into_iter().flat_map(|(bot, lines)| bot.run(options, lines.as_bytes()));
    answers.flat_map(|answers| answers.unwrap().unwrap()).collect()
}

#[test]
fn every_message_is_reached_in_every_language() {
    let english = everything_said(Language::English);
    for &language in Language::ALL {
        let mut said = everything_said(language);
        said.extend(only_live().iter().map(|refusal| refusal.sentence(slack::markup::voice(language))));
        assert!(language.text(&chat::Again { text: &"" }).chars().count() <= 12, "{language}");
        assert!(language.text(&chat::AppDescription).chars().count() <= 140, "{language}");
        said.push(language.text(&chat::Thinking));
        assert_eq!(chat::INDEX.unreached(language), [""; 0], "{language}");
        assert!(
            language == Language::English || said.iter().all(|answer| !english.contains(answer)),
            "{language}"
        );
    }
}

fn only_live() -> [ChatRefusal; 10] {
    use ChatRefusal::*;
    let [word, name] = ["`x`"; 2].map(String::from);
    let store = Store(StoreError(String::new()));
    [
        UnknownWord(word),
        SeveralPeople(name),
        store,
        SlowStore,
        LookupFailed("Slack"),
        NoSuchUser,
        OldButton,
        Overtaken,
        Replay,
        DamagedGame,
    ]
}
