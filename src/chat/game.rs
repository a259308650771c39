//! One channel's game: a [`Gameplay`] whose players are known by their accounts.

use super::clock::Timestamp;
use super::people::Opponent;
use super::refusal::ChatRefusal;
use super::request::{ChatMove, Choice};
use super::store::Record;
use crate::command::{Command, Numbers};
use crate::gameplay::{Account, Event, Gameplay, State, TableRules};
use crate::goose::Board;
use crate::tictactoe::Level;

/// Nobody in a channel may throw for the computer, and nobody can join a game that has begun.
const CHAT_RULES: TableRules =
    TableRules { keeps_turns: true, computer_plays_on: true, last_player_wins: true, rematch_rotates: false };

pub(super) struct ChannelGame(Box<Gameplay>);

impl ChannelGame {
    pub(super) fn start(
        choice: Choice,
        lineup: Vec<Opponent>,
        seed: Option<u64>,
    ) -> Result<Self, ChatRefusal> {
        let (board, begin) = match choice {
            Choice::TicTacToe => (None, Command::new_tictactoe(None, None)),
            Choice::Goose(board) => (board.and_then(Board::built_in), Command::new_goose(None)),
        };
        let mut gameplay = Gameplay::with_board(board.unwrap_or_default());
        if let Some(seed) = seed {
            gameplay = gameplay.seeded(seed);
        }
        for opponent in lineup {
            match opponent {
                Opponent::Computer => gameplay.execute(&Command::add_computer(Level::Perfect))?,
                Opponent::Person(account) => gameplay.add_account(account)?,
            };
        }
        gameplay.set_table_rules(CHAT_RULES);
        gameplay.execute(&begin)?;
        Ok(Self(Box::new(gameplay)))
    }

    pub(super) fn read(record: &Record) -> Result<Self, ChatRefusal> {
        let mut gameplay = Gameplay::from_save(&record.save).map_err(|_| ChatRefusal::DamagedGame)?;
        // In version 1 of the database, players are named by their place among the record's people.
        let people: Vec<Account> =
            serde_json::from_str(&record.people).map_err(|_| ChatRefusal::DamagedGame)?;
        for (account, number) in people.into_iter().zip(1..) {
            let numbered =
                gameplay.state().find(&format!("{number}")).filter(|player| player.id().account().is_none());
            if let Some(seat) = numbered.map(|player| player.seat()) {
                gameplay.set_account(seat, account)?;
            }
        }
        gameplay
            .state()
            .next_player()
            .and_then(|next| next.id().account())
            .ok_or(ChatRefusal::DamagedGame)?;
        gameplay.set_table_rules(CHAT_RULES);
        Ok(Self(Box::new(gameplay)))
    }

    /// What to keep of it, which is nothing once it has ended.
    pub(super) fn to_record(&self, started: Timestamp, moved: Timestamp) -> Option<Record> {
        (!self.is_over()).then(|| Record {
            save: self.state().to_save(),
            people: "[]".into(),
            started,
            moved,
        })
    }

    pub(super) fn state(&self) -> &State {
        self.0.state()
    }

    /// What the last command made happen.
    pub(super) fn events(&self) -> &[Event] {
        self.0.last_reply().events()
    }

    pub(super) fn is_over(&self) -> bool {
        self.0.is_over()
    }

    pub(super) fn play(&mut self, account: &Account, step: ChatMove) -> Result<(), ChatRefusal> {
        if step.game() != self.state().kind() {
            return Err(ChatRefusal::OtherGame(self.state().kind()));
        }
        let numbers = match step {
            ChatMove::Claim(Some(field)) => field.into(),
            ChatMove::Claim(None) | ChatMove::Roll => Numbers::default(),
        };
        let seat = self.recognise(account)?;
        Ok(self.0.move_seat(seat, numbers).map(drop)?)
    }

    pub(super) fn leave(&mut self, account: &Account) -> Result<(), ChatRefusal> {
        let seat = self.recognise(account)?;
        Ok(self.0.remove_seat(seat).map(drop)?)
    }

    /// The seat of `account`, whose handle is brought up to date on the way.
    fn recognise(&mut self, account: &Account) -> Result<usize, ChatRefusal> {
        let seat = self.state().find_account(account).ok_or(ChatRefusal::NotAPlayer)?.seat();
        self.0.set_account(seat, account.clone())?;
        Ok(seat)
    }
}
