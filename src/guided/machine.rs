//! The state machine. `choosing`, `seating`, `playing` and `answering` each handle the answers to their own prompts.

use super::dialogue::{Answer, Opening, Opponent, Prompt, Shown, Told};
use super::last_round::Overtime;
use super::own_words::Word;
use super::wording::{how_to_move, what_dice_show};
use crate::command::{Command, ParseError, split_comment};
use crate::gameplay::{Awaited, Event, Gameplay, Host, NoHost, Reason, Refusal, State, TableRules, View};
use crate::grid::Lesson;
use crate::render::{Canvas, Role, Spans};
use crate::scene::{Asked, Card, Stage};
use crate::text::{Language, is_blank};
use crate::words::messages::guided;
use crate::words::{Phrase, write_meant_player, write_refusal, write_suggestion};

/// Where a guided game stands, beside the game itself.
#[derive(Clone, Debug)]
pub(crate) struct Guide {
    pub(super) prompt: Option<Prompt>,
    /// Whether the answers were written beforehand, so that what is asked must not vary.
    pub(super) is_piped: bool,
    /// Whether the first names have been asked. `undo` goes no further back than that.
    pub(super) under_way: bool,
    pub(super) opponent: Opponent,
    /// Whether the user has asked for the language, so that no board may change it.
    pub(super) language_is_chosen: bool,
    /// The games that the menu offers to go on with.
    pub(super) unfinished: Vec<State>,
    pub(super) overtime: Overtime,
    /// That of the game whose end is being looked at.
    pub(super) lesson: Option<Lesson>,
    /// The number of the game whose end is being looked at.
    shown_end: Option<u64>,
}

impl Guide {
    pub(crate) fn begin(gameplay: &mut Gameplay, opening: Opening, is_piped: bool) -> (Self, Vec<Shown>) {
        let mut guide = Self {
            prompt: None,
            is_piped,
            under_way: false,
            opponent: Opponent::Anyone,
            language_is_chosen: false,
            unfinished: Vec::new(),
            overtime: Overtime::None,
            lesson: None,
            shown_end: None,
        };
        let mut exchange = Exchange { guide: &mut guide, gameplay, host: &mut NoHost, shown: Vec::new() };
        exchange.set_table_rules();
        exchange.open(opening);
        let shown = exchange.shown;
        (guide, shown)
    }

    /// What is asked now; `None` once the players have left.
    pub(crate) fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    pub(crate) fn language_is_chosen(&self) -> bool {
        self.language_is_chosen
    }

    /// Acts on an answer to [`Self::prompt`], and returns what to show before the next prompt.
    pub(crate) fn answer(
        &mut self,
        gameplay: &mut Gameplay,
        host: &mut dyn Host,
        answer: Answer<'_>,
    ) -> Vec<Shown> {
        let Some(prompt) = self.prompt.clone() else { return Vec::new() };
        // The answer to a question may well hold a `#`.
        let has_comments = !matches!(&prompt, Prompt::Question(card) if card.stage == Stage::Asking && card.player().is_some());
        let mut exchange = Exchange { guide: self, gameplay, host, shown: Vec::new() };
        match answer {
            Answer::Leave => exchange.leave(),
            Answer::FindLesson => exchange.look_for_lesson(),
            Answer::PlayOn(moves_back) => exchange.play_on(moves_back),
            Answer::TimeIsUp => exchange.begin_last_round(),
            Answer::Unreadable(error) => exchange.complain(&error),
            Answer::Line(line) if has_comments && line.trim_start_matches(is_blank).starts_with('#') => {}
            Answer::Line(line) if has_comments => {
                exchange.take_line(prompt, split_comment(&line).0.trim_matches(is_blank));
            }
            answer => exchange.take(prompt, &answer),
        }
        exchange.shown
    }
}

/// The work on one answer. The prompt stays as it is unless something asks another.
pub(super) struct Exchange<'a> {
    pub(super) guide: &'a mut Guide,
    pub(super) gameplay: &'a mut Gameplay,
    pub(super) host: &'a mut dyn Host,
    shown: Vec<Shown>,
}

impl Exchange<'_> {
    /// Where yes or no is asked, their words are what their keys are.
    fn take_line(&mut self, prompt: Prompt, line: &str) {
        let asks_yes_or_no = match &prompt {
            Prompt::Question(card) => card.player().is_some(),
            other => matches!(other, Prompt::Finish | Prompt::Rematch | Prompt::Lesson { .. }),
        };
        let answer = match Word::of(line, self.language()) {
            Some(Word::Yes) if asks_yes_or_no => Answer::Yes,
            Some(Word::No) if asks_yes_or_no => Answer::No,
            Some(Word::Pause) if self.guide.under_way => return self.show(Shown::Pause),
            _ => Answer::Line(line.into()),
        };
        self.take(prompt, &answer);
    }

    fn take(&mut self, prompt: Prompt, answer: &Answer<'_>) {
        match prompt {
            Prompt::Menu(menu) => self.take_choice(&menu, answer),
            Prompt::Name { mark, .. } => self.take_name(mark, answer),
            Prompt::Move { player, .. } => self.take_move(&player, answer),
            Prompt::Round(_) => self.take_next_round(answer),
            Prompt::Finish => self.take_finish(answer),
            Prompt::Question(card) if card.player().is_none() => self.take_in_round(card, answer),
            Prompt::Question(card) if card.stage == Stage::Asking => self.take_answer(card, answer),
            Prompt::Question(card) => self.take_verdict(card, answer),
            Prompt::Rematch => self.take_rematch(answer),
            Prompt::Lesson { lesson, may_play_on } => self.take_lesson(&lesson, may_play_on, answer),
        }
    }

    fn open(&mut self, opening: Opening) {
        match opening {
            Opening::Menu { language_is_chosen, unfinished } => {
                self.guide.language_is_chosen = language_is_chosen;
                self.guide.unfinished = unfinished;
                self.offer_games();
            }
            Opening::Game(game, opponent) => self.open_game(game, opponent),
            Opening::Seated(game, entrants) => self.seat_entrants(game, &entrants),
            Opening::Resumed => {
                self.show(Shown::View(View::Board));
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
            // In rounds nobody begins, and the teams keep their numbers.
            rematch_rotates: !self.guide.is_piped && !self.state().is_in_rounds(),
            tells_naturally: !self.guide.is_piped,
        };
        let before = self.state().clone();
        let facts = self.gameplay.set_table_rules(rules);
        if !facts.is_empty() {
            self.show(Shown::Told(Told { before, facts }));
        }
    }

    /// Asks for whatever the game under way needs next.
    pub(super) fn go_on(&mut self) {
        let shown_end = self.guide.shown_end.take();
        let round = self.state().rounds();
        match self.state().awaited() {
            // Someone has left.
            Awaited::Players => self.ask_name(),
            Awaited::Move(_) | Awaited::Round if self.guide.overtime == Overtime::Over => {
                self.ask(Prompt::Finish)
            }
            Awaited::Move(player) => {
                let by_column = self.state().grid().is_some_and(|grid| grid.rules().gravity);
                self.ask(Prompt::Move { player: player.id().clone(), mark: player.mark(), by_column });
            }
            Awaited::Verdict(open) => {
                self.put_question(Card::of(Asked::Player(open.player.clone(), open.on), open.question));
            }
            Awaited::Round => self.ask(Prompt::Round(round.saturating_add(1))),
            Awaited::RoundVerdict(question) => {
                self.put_question(Card::of(Asked::Everyone { round }, question))
            }
            Awaited::NewGame(_) => {
                // The computer may have played the next game to its end already.
                self.guide.shown_end = Some(self.state().game_number());
                if shown_end != self.guide.shown_end {
                    self.guide.lesson = None;
                    self.show(Shown::End);
                }
                self.ask(Prompt::Rematch);
            }
        }
    }

    /// Carries out a command of the game under way, shows its reply and goes on. `line` is how it was typed.
    pub(super) fn play(&mut self, command: &Command<'_>, line: &str) {
        let answers_before = answers_in(self.state());
        match command {
            Command::Exit => return self.leave(),
            Command::Help { topic: None } => self.help(),
            Command::Reset => self.complain(&guided::NoReset),
            Command::Move { numbers, .. } if self.is_a_slip(*numbers) => {
                self.complain(&what_dice_show(self.state().board().dice(), self.language()));
            }
            _ => self.tell(command, line),
        }
        self.go_on();
        // The class has seen the answer to a round whose verdict is taken back.
        if *command == Command::Undo
            && answers_in(self.state()) < answers_before
            && let Some(Prompt::Question(card @ Card { asked: Asked::Everyone { .. }, .. })) =
                &mut self.guide.prompt
        {
            card.stage = Stage::Judging;
        }
    }

    /// Carries out a command, and shows its reply.
    pub(super) fn tell(&mut self, command: &Command<'_>, line: &str) {
        let before = self.state().clone();
        let reply = match self.gameplay.execute_on(self.host, command) {
            Ok(reply) => reply,
            Err(refusal) => return self.refuse(&refusal, line),
        };
        // A rematch has the risk of the game before it.
        let changes_risk = *command != Command::New
            && reply
                .events()
                .iter()
                .any(|fact| matches!(fact, Event::GooseBegan { .. } | Event::Left { .. }));
        self.guide.overtime = self.guide.overtime.after(&before, reply.events(), reply.state());
        self.shown.push(match reply.view() {
            Some(view) => Shown::View(view.clone()),
            None => Shown::Told(Told { before, facts: reply.events().into() }),
        });
        if changes_risk {
            self.show_risk();
        }
    }

    /// Carries out a command without showing its reply, and says whether it was accepted.
    pub(super) fn quietly(&mut self, command: &Command<'_>) -> bool {
        match self.gameplay.execute_on(self.host, command) {
            Ok(_) => return true,
            Err(refusal) => self.refuse(&refusal, ""),
        }
        false
    }

    pub(super) fn refuse(&mut self, refusal: &Refusal, line: &str) {
        if let Reason::DuplicatePlayer(twin) = &refusal.0 {
            return self.complain(&guided::NameTaken { name: &twin.name() });
        }
        let mut out = Spans::default();
        write_refusal(&mut out, refusal);
        write_meant_player(&mut out, refusal);
        if let Some(meant) = refusal.meant_instead(line, self.state()) {
            out.text("\n");
            write_suggestion(&mut out, &meant, self.language());
        }
        self.show(Shown::Advice(out));
    }

    fn help(&mut self) {
        self.show(Shown::View(View::Commands));
        if self.language() != Language::English {
            self.advise(&guided::EverydayWords);
        }
        self.advise(&how_to_move(self.state(), self.language()));
    }

    pub(super) fn show_risk(&mut self) {
        let is_racing = self.state().position().is_some() && !self.gameplay.is_over();
        if is_racing && !self.guide.is_piped {
            self.show(Shown::Risk(self.state().clone()));
        }
    }

    /// Reads a line as the grammar does, and the language's own words too.
    pub(super) fn parse<'a>(&self, line: &'a str) -> Result<Option<Command<'a>>, ParseError> {
        match Word::of(line, self.language()).and_then(Word::command) {
            Some(command) => Ok(Some(command)),
            None => self.gameplay.parse(line),
        }
    }

    pub(super) fn language(&self) -> Language {
        self.gameplay.language()
    }

    pub(super) fn state(&self) -> &State {
        self.gameplay.state()
    }

    pub(super) fn show(&mut self, shown: Shown) {
        self.shown.push(shown);
    }

    pub(super) fn advise(&mut self, advice: &dyn Phrase) {
        self.show(Shown::Advice(Spans::written(|out| self.language().prose(out, Role::Plain, advice))));
    }

    pub(super) fn complain(&mut self, complaint: &dyn Phrase) {
        self.show(Shown::Advice(Spans::written(|out| self.language().prose(out, Role::Refusal, complaint))));
    }

    pub(super) fn ask(&mut self, prompt: Prompt) {
        self.guide.prompt = Some(prompt);
    }

    pub(super) fn leave(&mut self) {
        self.guide.prompt = None;
    }
}

fn answers_in(state: &State) -> u64 {
    state.players().map(|player| player.tally().answers()).sum()
}
