//! One channel's game: a [`Gameplay`] whose players are known by their accounts.

use std::time::Duration;

use super::BotOptions;
use super::attendance::Attendance;
use super::clock::Timestamp;
use super::findings::{Findings, Halt, Need};
use super::lineup::Lineup;
use super::people::Opponent;
use super::refusal::ChatRefusal;
use super::request::ChatMove;
use super::standings::Results;
use super::store::GameRecord;
use crate::command::{Command, Family, Numbers};
use crate::gameplay::{Account, Ending, Event, Gameplay, State, TableRules};
use crate::grid::Level;

/// Nobody in a channel may throw for the computer, and nobody can join a game that has begun.
const CHAT_RULES: TableRules = TableRules {
    keeps_turns: true,
    computer_plays_on: true,
    last_player_wins: true,
    rematch_rotates: false,
    tells_naturally: false,
};

/// How long the player on turn has before the others may skip them.
const IDLE_AFTER: Duration = Duration::from_secs(60);
/// Whoever is skipped this often in a row leaves the game.
pub(super) const MOST_SKIPS: u8 = 3;

/// What a command has done to a game.
pub(super) enum GameNews {
    None,
    /// The computer's level is told only to those who have asked for one.
    Began {
        level: Option<Level>,
    },
    Moved,
    GaveUp(Account),
    /// It has happened this many `times` in a row.
    Skipped {
        idle: Account,
        times: u8,
    },
}

pub(super) struct ChannelGame {
    gameplay: Box<Gameplay>,
    attendance: Attendance,
    /// What the last command made happen.
    events: Vec<Event>,
}

impl ChannelGame {
    pub(super) fn start(lineup: &Lineup, options: BotOptions, now: Timestamp) -> Result<Self, ChatRefusal> {
        let mut gameplay = lineup.game.table();
        gameplay.set_language(options.language);
        if let Some(seed) = options.seed {
            gameplay = gameplay.seeded(seed);
        }
        let add_computer = Command::add_computer(lineup.game.level().unwrap_or_default());
        for opponent in &lineup.players {
            match opponent {
                Opponent::Computer => gameplay.execute(&add_computer)?,
                Opponent::Person(account) => gameplay.add_account(account.clone())?,
            };
        }
        let mut events = gameplay.execute(&Command::new_game(lineup.game.kind()))?.events().to_vec();
        // Only now, or a computer in the first seat would throw before the game has begun.
        events.extend(gameplay.set_table_rules(CHAT_RULES));
        let mut attendance = Attendance::new(lineup.players.clone(), now);
        attendance.note_moves(&events, None);
        Ok(Self { gameplay: Box::new(gameplay), attendance, events })
    }

    pub(super) fn read(record: &GameRecord) -> Result<Self, ChatRefusal> {
        let gameplay = Gameplay::from_save(&record.save).map_err(|_| ChatRefusal::DamagedGame)?;
        let attendance = serde_json::from_str(&record.attendance).map_err(|_| ChatRefusal::DamagedGame)?;
        let mut game = Self { gameplay: Box::new(gameplay), attendance, events: Vec::new() };
        game.on_turn()?;
        game.gameplay.set_table_rules(CHAT_RULES);
        Ok(game)
    }

    /// What to keep of it, which is nothing once it has ended.
    pub(super) fn to_record(&self, started: Timestamp, moved: Timestamp) -> Option<GameRecord> {
        (!self.is_over()).then(|| GameRecord {
            save: self.state().to_save(),
            attendance: serde_json::to_string(&self.attendance).expect("its keys are all text"),
            started,
            moved,
        })
    }

    pub(super) fn state(&self) -> &State {
        self.gameplay.state()
    }

    pub(super) fn events(&self) -> &[Event] {
        &self.events
    }

    pub(super) fn is_over(&self) -> bool {
        self.gameplay.is_over()
    }

    pub(super) fn play(
        &mut self,
        account: &Account,
        step: ChatMove,
        findings: &Findings,
        now: Timestamp,
    ) -> Result<GameNews, Halt> {
        self.ensure_allows(step)?;
        let seat = self.recognise(account)?;
        let numbers = match step {
            ChatMove::Claim(Some(number)) => {
                self.prepare_reply(number, findings)?;
                number.into()
            }
            ChatMove::Claim(None) | ChatMove::Roll => Numbers::default(),
        };
        self.events = self.gameplay.move_seat(seat, numbers)?.events().to_vec();
        self.attendance.note_moves(&self.events, None);
        self.attendance.waiting_since = now;
        Ok(GameNews::Moved)
    }

    /// Sees to it that the computer will not think for long after the move of that `number`.
    fn prepare_reply(&mut self, number: i32, findings: &Findings) -> Result<(), Halt> {
        match (self.state().thought_after(number), findings.thought) {
            (Some(needed), Some((thought, reply))) if needed == thought => {
                self.gameplay.foresee(thought, reply)
            }
            // The position has changed meanwhile, and the move was meant for the old one.
            (_, Some(_)) => return Err(ChatRefusal::Overtaken.into()),
            (Some(needed), None) if needed.is_slow() => return Err(Halt::Needs(Need::Reply(needed.into()))),
            (_, None) => {}
        }
        Ok(())
    }

    pub(super) fn leave(&mut self, account: &Account, now: Timestamp) -> Result<GameNews, ChatRefusal> {
        let seat = self.recognise(account)?;
        if self.on_turn()?.0 == seat {
            self.attendance.waiting_since = now;
        }
        self.events = self.gameplay.remove_seat(seat)?.events().to_vec();
        self.attendance.note_moves(&self.events, None);
        Ok(GameNews::GaveUp(account.clone()))
    }

    /// Has the game throw for the player on turn, at the wish of the other player `account`.
    pub(super) fn skip(&mut self, account: &Account, now: Timestamp) -> Result<GameNews, ChatRefusal> {
        self.ensure_allows(ChatMove::Roll)?;
        let own_seat = self.recognise(account)?;
        let (seat, idle) = self.on_turn()?;
        if own_seat == seat {
            return Err(ChatRefusal::OwnTurn);
        }
        let wait = self.attendance.waiting_since.after(IDLE_AFTER).since(now);
        if !wait.is_zero() {
            return Err(ChatRefusal::NotIdleYet(idle, wait));
        }
        let times = self.attendance.note_skip(&idle);
        let reply = if times < MOST_SKIPS {
            self.gameplay.throw_turn_of(seat)?
        } else {
            self.gameplay.remove_seat(seat)?
        };
        self.events = reply.events().to_vec();
        self.attendance.note_moves(&self.events, Some(&idle));
        self.attendance.waiting_since = now;
        Ok(GameNews::Skipped { idle, times })
    }

    /// What it adds to the standings. It counts only if it was played to its end, and everyone has moved.
    pub(super) fn results(&self, lineup: &Lineup) -> Vec<Results> {
        if !self.attendance.has_everyone_moved() {
            return Vec::new();
        }
        let winner = match self.state().ending() {
            None | Some(Ending::Stopped) => return Vec::new(),
            Some(Ending::Won(winner)) => Some(winner),
            Some(Ending::Draw | Ending::Deadlock) => None,
        };
        let results = |person: &Account| {
            let won = winner.is_some_and(|winner| winner.account() == Some(person));
            let drawn = winner.is_none() && self.state().find_account(person).is_some();
            Results {
                person: person.clone(),
                won: won.into(),
                lost: (!won && !drawn).into(),
                drawn: drawn.into(),
            }
        };
        lineup.players.iter().filter_map(Opponent::account).map(results).collect()
    }

    fn ensure_allows(&self, step: ChatMove) -> Result<(), ChatRefusal> {
        let running = self.state().kind();
        match (running.family(), step) {
            (Family::Race, ChatMove::Roll) | (Family::Grid(_), ChatMove::Claim(_)) => Ok(()),
            (Family::Race | Family::Grid(_), _) => Err(ChatRefusal::OtherGame(running)),
        }
    }

    /// A running game always waits for a person.
    fn on_turn(&self) -> Result<(usize, Account), ChatRefusal> {
        let next = self.state().next_player().ok_or(ChatRefusal::DamagedGame)?;
        Ok((next.seat(), next.id().account().ok_or(ChatRefusal::DamagedGame)?.clone()))
    }

    /// The seat of `account`, whose handle is brought up to date on the way.
    fn recognise(&mut self, account: &Account) -> Result<usize, ChatRefusal> {
        let seat = self.state().find_account(account).ok_or(ChatRefusal::NotAPlayer)?.seat();
        self.gameplay.set_account(seat, account.clone())?;
        Ok(seat)
    }
}
