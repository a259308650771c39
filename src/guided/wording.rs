//! The words of a guided game: its questions, its advice, its menus and its end.

use crate::command::GameKind;
use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, PlayerId, State};
use crate::goose::{BUILT_IN, Throw};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::text::counted;
use crate::tictactoe::{Level, Mark};
use crate::words::cells::built_in_summary;
use crate::words::status::{write_ending, write_game_in_short};
use crate::words::tictactoe::write_mark;

#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    /// An entry of the menu; `default` is the number that Enter alone gives.
    Choice {
        default: usize,
    },
    Name {
        number: usize,
        mark: Option<Mark>,
    },
    Move {
        player: &'a PlayerId,
        mark: Option<Mark>,
    },
    Rematch,
}

pub(crate) fn write_question(out: &mut impl Canvas, question: Question<'_>) {
    match question {
        Question::Choice { default } => out.text(&format!("Type a number, or Enter for {default}: ")),
        Question::Name { number, mark: None } => out.text(&format!("Name of player {number}: ")),
        Question::Name { mark: Some(mark), .. } => {
            out.text(if mark == Mark::X { "First player's name (" } else { "Second player's name (" });
            write_mark(out, mark);
            out.text("): ");
        }
        Question::Move { player, mark: None } => out.says(player, ", press Enter to throw: "),
        Question::Move { player, mark: Some(mark) } => {
            out.says(player, " (");
            write_mark(out, mark);
            out.text("), your field: ");
        }
        Question::Rematch => out.text("Play again? (y/n): "),
    }
}

/// What the guide says of its own accord.
#[derive(Clone, Copy)]
pub(crate) enum Advice<'a> {
    HowToBegin,
    HowToChoose,
    HowToName,
    HowToMove,
    OtherCommands,
    NoSuchEntry {
        entries: usize,
    },
    NotAMove,
    NotYesOrNo,
    NoReset,
    NobodySeated,
    OneNameAtATime,
    OpponentsName,
    NameTaken(&'a PlayerId),
    /// This share of the games has no winner.
    NoWinner(f64),
}

pub(crate) fn write_guidance(out: &mut impl Canvas, state: &State, advice: Advice<'_>) {
    let is_goose = state.kind() == GameKind::Goose;
    let (role, text) = match advice {
        Advice::HowToBegin if is_goose => {
            (Role::Plain, "Type each player's name, or `computer`. An empty name starts the game.".into())
        }
        Advice::HowToBegin => (Role::Plain, "`hint`, `undo`, `help` and `exit` work at any turn.".into()),
        Advice::HowToChoose => (Role::Plain, "Type a number and press Enter, or type `q` to leave.".into()),
        Advice::HowToName => (Role::Plain, "Type a name and press Enter, or type `exit` to leave.".into()),
        Advice::HowToMove => (Role::Plain, how_to_move(state)),
        Advice::OtherCommands => {
            let own = if is_goose { "odds" } else { "hint" };
            let others = "`undo`, `redo`, `board`, `rules`, `save <file>` or `exit`";
            (Role::Plain, format!("You can also type `{own}`, {others}."))
        }
        Advice::NoSuchEntry { entries } => {
            (Role::Refusal, format!("Please type a number from 1 to {entries}."))
        }
        Advice::NotAMove => (Role::Refusal, format!("{} `help` says more.", how_to_move(state))),
        Advice::NotYesOrNo => (Role::Refusal, "Please answer `y` or `n`.".into()),
        Advice::NoReset => (
            Role::Refusal,
            "A guided game keeps its players: `new` starts it again, and `leave` takes a player out.".into(),
        ),
        Advice::NobodySeated => (Role::Refusal, "The game needs at least one player.".into()),
        Advice::OneNameAtATime => {
            (Role::Refusal, "One name at a time, please; a name with a comma needs quotes.".into())
        }
        Advice::OpponentsName => (Role::Refusal, "That name is taken by your opponent.".into()),
        Advice::NameTaken(twin) => {
            (Role::Refusal, format!("The name {} is taken. Choose another.", twin.name()))
        }
        Advice::NoWinner(share) => {
            // The share comes from a few thousand games, so it is rounded to match.
            let percent = (share * 20.0).round() * 5.0;
            let (players, other) = (counted(state.players().len(), "player"), BUILT_IN[0].name);
            (
                Role::Refusal,
                format!(
                    "With {players}, about {percent}% of games on this board end with no winner. \
                     `new goose {other}` always has one."
                ),
            )
        }
    };
    out.prose(role, &text);
}

fn how_to_move(state: &State) -> String {
    if state.kind() == GameKind::TicTacToe {
        return "Type the number of a free field, from 1 to 9.".into();
    }
    let dice = state.board().dice();
    let faces = [4, 5, 2].map(|face| dice.sides().min(face).to_string());
    format!(
        "Press Enter to throw, or type what real dice show, such as `{}`.",
        faces[..dice.count()].join(" ")
    )
}

/// Things to choose from, numbered from 1.
#[derive(Clone)]
pub(crate) struct Menu {
    pub(crate) game: GameKind,
    /// Each with the heading that it stands under.
    pub(crate) entries: Vec<(&'static str, Spans)>,
    pub(crate) default: usize,
}

impl Menu {
    /// The built-in boards, and then the `unfinished` games.
    pub(crate) fn of_games<'a>(unfinished: impl Iterator<Item = &'a State>) -> Self {
        let boards = BUILT_IN.iter().map(|board| {
            ("Choose a board", named_entry(board.name, &built_in_summary(board, Language::English)))
        });
        let games = unfinished.map(|state| {
            ("Or go on with an unfinished game", Spans::written(|out| write_game_in_short(out, state)))
        });
        Self { game: GameKind::Goose, entries: boards.chain(games).collect(), default: 1 }
    }

    pub(crate) fn of_levels() -> Self {
        let entry = |level: Level| {
            let summary = match level {
                Level::Easy => "plays at random",
                Level::Medium => "can be tricked",
                Level::Perfect => "never loses",
            };
            ("How well should the computer play?", named_entry(level.word(), summary))
        };
        Self { game: GameKind::TicTacToe, entries: Level::ALL.map(entry).into(), default: 1 }
    }

    pub(crate) fn len(&self) -> usize {
        self.entries.len()
    }

    /// Each heading and each entry on a line. An entry comes with its number.
    pub(crate) fn lines(&self) -> Vec<(Option<usize>, Spans)> {
        let mut lines = Vec::new();
        for (index, (heading, entry)) in self.entries.iter().enumerate() {
            if index == 0 || self.entries[index - 1].0 != *heading {
                lines.extend((index > 0).then(|| (None, Spans::default())));
                lines.push((None, Spans::of(Role::Strong, heading)));
            }
            let mut line = Spans::of(Role::Strong, &format!("{:>2}  ", index + 1));
            entry.write(&mut line);
            lines.push((Some(index + 1), line));
        }
        lines
    }

    pub(crate) fn write(&self, out: &mut impl Canvas) {
        for (index, (_, line)) in self.lines().iter().enumerate() {
            out.text(if index > 0 { "\n" } else { "" });
            line.write(out);
        }
    }
}

fn named_entry(name: &str, summary: &str) -> Spans {
    let mut entry = Spans::of(Role::Keyword, name);
    entry.text(&format!("{}{summary}", " ".repeat(9_usize.saturating_sub(name.len()))));
    entry
}

/// `1st`, `2nd` and so on.
pub(crate) fn ordinal(place: usize) -> String {
    let suffix = match (place % 100, place % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        _ => "rd",
    };
    format!("{place}{suffix}")
}

/// `1st Ann on 63, 2nd Bob on 40`.
pub(crate) fn write_ranking(out: &mut impl Canvas, state: &State) {
    for (index, (place, player)) in state.ranking().into_iter().enumerate() {
        out.text(&format!("{}{} ", if index > 0 { ", " } else { "" }, ordinal(place)));
        out.says(player.id(), &format!(" on {}", player.token().unwrap_or_default().square));
    }
}

/// How the game has ended, as the screen announces it.
pub(crate) fn write_result(out: &mut impl Canvas, ending: &Ending) {
    match ending {
        Ending::Won(winner) => {
            out.says(winner, " ");
            out.put(Role::Victory, "wins!");
        }
        other => write_ending(out, other),
    }
}

pub(crate) fn write_turning_point(out: &mut impl Canvas, point: &TurningPoint) {
    out.put(Role::Strong, "The throw that changed the game most: ");
    out.says(&point.thrower, "'s ");
    out.text(&match point.throw {
        Throw::Faces(faces) => crate::text::listed(faces.as_slice(), "and"),
        Throw::Total(total) => total.to_string(),
    });
    out.text(&match point.from == point.to {
        true => format!(" on {} took ", point.from),
        false => format!(", from {} to {}, took ", point.from, point.to),
    });
    let [before, after] = [point.chance_before, point.chance_after].map(|chance| 100.0 * chance);
    out.says(&point.affected, &format!("'s chance to win from {before:.0}% to {after:.0}%."));
}
