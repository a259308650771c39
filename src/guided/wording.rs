//! The words of a guided game: its prompts, its advice, its menus and its end.

use super::advice::Advice;
use super::dialogue::Prompt;
use super::menu::Entry;
pub(crate) use super::menu::Menu;
use super::results::Results;
use crate::command::GameKind;
use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, State};
use crate::goose::{BUILT_IN, BuiltIn, Throw};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::text::counted;
use crate::tictactoe::{Level, Mark};
use crate::words::cells::built_in_summary;
use crate::words::status::write_game_in_short;
use crate::words::tictactoe::write_mark;

pub(crate) fn write_prompt(out: &mut impl Canvas, prompt: &Prompt) {
    match *prompt {
        Prompt::Menu(ref menu) => out.text(&format!("Type a number, or Enter for {}: ", menu.default)),
        Prompt::Name { number, mark: None } => out.text(&format!("Name of player {number}: ")),
        Prompt::Name { mark: Some(mark), .. } => {
            out.text(if mark == Mark::X { "First player's name (" } else { "Second player's name (" });
            write_mark(out, mark);
            out.text("): ");
        }
        Prompt::Move { ref player, mark: None } => out.says(player, ", press Enter to throw: "),
        Prompt::Move { ref player, mark: Some(mark) } => {
            out.says(player, " (");
            write_mark(out, mark);
            out.text("), your field: ");
        }
        Prompt::Rematch => out.text("Play again? (y/n): "),
    }
}

pub(crate) fn write_advice(out: &mut impl Canvas, state: &State, advice: &Advice) {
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
        Advice::Unreadable(error) => (Role::Refusal, error.to_string()),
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

impl Menu {
    /// Each heading and each entry on a line. An entry comes with its number.
    pub(crate) fn lines(&self) -> Vec<(Option<usize>, Spans)> {
        let mut lines = Vec::new();
        for (index, entry) in self.entries.iter().enumerate() {
            let heading = heading_over(entry);
            if index == 0 || heading_over(&self.entries[index - 1]) != heading {
                lines.extend((index > 0).then(|| (None, Spans::default())));
                lines.push((None, Spans::of(Role::Strong, heading)));
            }
            let mut line = Spans::of(Role::Strong, &format!("{:>2}  ", index + 1));
            write_entry(&mut line, entry);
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

fn heading_over(entry: &Entry) -> &'static str {
    match entry {
        Entry::Board(_) => "Choose a board",
        Entry::Unfinished(..) => "Or go on with an unfinished game",
        Entry::Level(_) => "How well should the computer play?",
    }
}

fn write_entry(out: &mut impl Canvas, entry: &Entry) {
    let (name, summary) = match entry {
        Entry::Board(name) => (
            *name,
            BuiltIn::named(name).map(|board| built_in_summary(board, Language::English)).unwrap_or_default(),
        ),
        Entry::Unfinished(_, state) => return write_game_in_short(out, state, Language::English),
        Entry::Level(level @ Level::Easy) => (level.word(), "plays at random".into()),
        Entry::Level(level @ Level::Medium) => (level.word(), "can be tricked".into()),
        Entry::Level(level @ Level::Perfect) => (level.word(), "never loses".into()),
    };
    out.put(Role::Keyword, name);
    out.text(&format!("{}{summary}", " ".repeat(9_usize.saturating_sub(name.len()))));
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
pub(crate) fn write_ranking(out: &mut impl Canvas, results: &Results) {
    for (index, standing) in results.standings.iter().enumerate() {
        out.text(&format!("{}{} ", if index > 0 { ", " } else { "" }, ordinal(standing.place)));
        out.says(&standing.player, &format!(" on {}", standing.square));
    }
}

/// How the game has ended, as the screen announces it.
pub(crate) fn write_result(out: &mut impl Canvas, ending: &Ending) {
    match ending {
        Ending::Won(winner) => {
            out.says(winner, " ");
            out.put(Role::Victory, "wins!");
        }
        other => Language::English.write(out, other),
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
