//! The state machine. `choosing`, `seating`, `playing` and `answering` each handle the answers to their own prompts.

use super::advice::Advice;
use super::card::Card;
use super::dialogue::{Answer, Audience, Opening, Prompt, Shown, Told};
use super::own_words::Word;
use super::results::Results;
use super::table::Table;
use crate::command::{Command, ParseError, split_comment};
use crate::gameplay::{Event, Gameplay, Reason, Refusal, Reply, State, TableRules};
use crate::grid::Level;
use crate::text::{Language, is_blank};

/// Where a guided game stands, beside the game itself.
#[derive(Clone, Debug)]
pub(crate) struct Guide {
    pub(super) prompt: Option<Prompt>,
    pub(super) audience: Audience,
    /// Whether the first names have been asked. `undo` goes no further back than that.
    pub(super) under_way: bool,
    /// Who takes the second seat of tic-tac-toe, until it is taken.
    pub(super) opponent: Opponent,
    /// Whether the user has asked for the language, so that no board may change it.
    pub(super) language_is_chosen: bool,
    /// The number of the game whose end is being looked at.
    shown_end: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Opponent {
    /// Whoever is named.
    Anyone,
    /// The computer, whose level is being chosen.
    SomeComputer,
    Computer(Level),
}

impl Guide {
    pub(crate) fn begin(table: &mut dyn Table, opening: Opening, audience: Audience) -> (Self, Vec<Shown>) {
        let mut guide = Self {
            prompt: None,
            audience,
            under_way: false,
            opponent: Opponent::Anyone,
            language_is_chosen: false,
            shown_end: None,
        };
        let mut exchange = Exchange { guide: &mut guide, table, shown: Vec::new() };
        exchange.set_table_rules();
        exchange.open(opening);
        let shown = exchange.shown;
        (guide, shown)
    }

    /// What is asked now; `None` once the players have left.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// Acts on an answer to [`Self::prompt`], and returns what to show before the next prompt.
    pub(crate) fn answer(&mut self, table: &mut dyn Table, answer: Answer<'_>) -> Vec<Shown> {
        let Some(prompt) = self.prompt.clone() else { return Vec::new() };
        let mut exchange = Exchange { guide: self, table, shown: Vec::new() };
        match answer {
            Answer::Leave => exchange.leave(),
            Answer::Unreadable(error) => exchange.advise(Advice::Unreadable(error)),
            // An answer may well hold a `#`.
            Answer::Line(_) if matches!(prompt, Prompt::Question { .. }) => exchange.take(&prompt, &answer),
            Answer::Line(line) if line.trim_start_matches(is_blank).starts_with('#') => {}
            Answer::Line(line) => {
                let line = split_comment(&line).0.trim_matches(is_blank);
                exchange.take(&prompt, &Answer::Line(line.into()));
            }
            answer => exchange.take(&prompt, &answer),
        }
        exchange.shown
    }
}

/// The work on one answer. The prompt stays as it is unless something asks another.
pub(super) struct Exchange<'a> {
    pub(super) guide: &'a mut Guide,
    pub(super) table: &'a mut dyn Table,
    shown: Vec<Shown>,
}

impl Exchange<'_> {
    fn take(&mut self, prompt: &Prompt, answer: &Answer<'_>) {
        match prompt {
            Prompt::Menu(menu) => self.take_choice(menu, answer),
            Prompt::Name { mark, .. } => self.take_name(*mark, answer),
            Prompt::Move { player, .. } => self.take_move(player, answer),
            Prompt::Question { player, question } => self.take_answer(Card { player, question }, answer),
            Prompt::Verdict { player, question, typed } => {
                self.take_verdict(Card { player, question }, typed.as_deref(), answer);
            }
            Prompt::Rematch => self.take_rematch(answer),
        }
    }

    pub(super) fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Menu { language_is_chosen } => {
                self.guide.language_is_chosen = language_is_chosen;
                self.offer_games();
            }
            Opening::Goose => self.introduce(),
            Opening::TicTacToe { against_computer, level } => self.open_tictactoe(against_computer, level),
            Opening::Seated { game, entrants } => self.seat_entrants(game, &entrants),
            Opening::Resumed => {
                self.show(Shown::Position);
                self.get_under_way();
            }
        }
    }

    pub(super) fn get_under_way(&mut self) {
        self.guide.under_way = true;
        self.guide.opponent = Opponent::Anyone;
        self.set_table_rules();
        self.go_on();
    }

    /// While the names are asked, a computer in the first seat must not begin. Afterwards it does so here.
    fn set_table_rules(&mut self) {
        let rules = TableRules {
            keeps_turns: true,
            computer_plays_on: self.guide.under_way,
            last_player_wins: false,
            rematch_rotates: self.has_person(),
        };
        let facts = self.table.gameplay_mut().set_table_rules(rules);
        if !facts.is_empty() {
            self.show(Shown::Reply(Told::new(Reply::new(self.state(), &facts, self.language()))));
        }
    }

    /// Asks for whatever the game under way needs next.
    pub(super) fn go_on(&mut self) {
        if let Some(results) = Results::of(self.state()) {
            return self.offer_rematch(results);
        }
        self.guide.shown_end = None;
        if let Some(prompt) = self.prompt_for_open_question() {
            return self.ask(prompt);
        }
        match self.state().turn() {
            Some(player) => self.ask(Prompt::Move { player: player.id().clone(), mark: player.mark() }),
            // Someone has left.
            None => self.ask_name(),
        }
    }

    fn offer_rematch(&mut self, results: Results) {
        let game = self.state().game_number();
        let is_news = match self.guide.shown_end.replace(game) {
            None => true,
            // The computer may have played the next game to its end already.
            Some(shown) => shown != game && self.has_person(),
        };
        if is_news {
            self.show(Shown::End(results));
        }
        self.ask(Prompt::Rematch);
    }

    /// Carries out a command of the game under way, shows its reply and goes on. `line` is how it was typed.
    pub(super) fn play(&mut self, command: &Command<'_>, line: &str) {
        match command {
            Command::Exit => return self.leave(),
            Command::Help { topic: None } => self.help(),
            Command::Reset => self.advise(Advice::NoReset),
            Command::Move { numbers, .. } if self.is_a_slip(*numbers) => self.advise(Advice::NotOnTheDice),
            _ => self.tell(command, line),
        }
        self.go_on();
    }

    /// Carries out a command, and shows its reply.
    pub(super) fn tell(&mut self, command: &Command<'_>, line: &str) {
        let told = match self.table.carry_out(command) {
            Ok(reply) => Told::new(reply),
            Err(refusal) => return self.refuse(refusal, line),
        };
        let changes_risk = told.reply().events().iter().any(|event| match event {
            // A rematch has the risk of the game before it.
            Event::GooseBegan { .. } => *command != Command::New,
            event => matches!(event, Event::Left { .. }),
        });
        self.show(Shown::Reply(told));
        if changes_risk {
            self.show_risk();
        }
    }

    /// Carries out a command without showing its reply, and says whether it was accepted.
    pub(super) fn quietly(&mut self, command: &Command<'_>) -> bool {
        match self.table.carry_out(command) {
            Ok(_) => return true,
            Err(Refusal(Reason::DuplicatePlayer(twin), _)) => self.advise(Advice::NameTaken(twin)),
            Err(refusal) => self.refuse(refusal, ""),
        }
        false
    }

    fn refuse(&mut self, refusal: Refusal, line: &str) {
        let meant = refusal.meant_instead(line, self.state());
        self.show(Shown::Refusal { refusal, meant });
    }

    fn help(&mut self) {
        if self.has_person() {
            self.show(Shown::Commands);
            if self.language() != Language::English {
                self.advise(Advice::EverydayWords);
            }
            self.advise(Advice::HowToMove);
        } else {
            self.advise(Advice::HowToMove);
            self.advise(Advice::OtherCommands);
        }
    }

    pub(super) fn show_risk(&mut self) {
        let is_racing = self.state().position().is_some() && !self.gameplay().is_over();
        if is_racing && self.has_person() {
            self.show(Shown::Risk(self.state().clone()));
        }
    }

    /// Reads a line as the grammar does, and the language's own words too.
    pub(super) fn parse<'a>(&self, line: &'a str) -> Result<Option<Command<'a>>, ParseError> {
        match Word::of(line, self.language()).and_then(Word::command) {
            Some(command) => Ok(Some(command)),
            None => self.gameplay().parse(line),
        }
    }

    pub(super) fn language(&self) -> Language {
        self.gameplay().language()
    }

    pub(super) fn has_person(&self) -> bool {
        self.guide.audience == Audience::Person
    }

    pub(super) fn gameplay(&self) -> &Gameplay {
        self.table.gameplay()
    }

    pub(super) fn state(&self) -> &State {
        self.gameplay().state()
    }

    pub(super) fn show(&mut self, shown: Shown) {
        self.shown.push(shown);
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        self.show(Shown::Advice(advice));
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.guide.prompt = Some(prompt);
    }

    pub(super) fn leave(&mut self) {
        self.guide.prompt = None;
    }
}
