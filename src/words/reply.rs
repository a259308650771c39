//! A whole reply: its facts, and what is worth showing after them.

use std::fmt;

use super::facts::write_facts;
use super::{board, help, odds, rules, status, tictactoe};
use crate::gameplay::{Event, Reply, State, View};
use crate::render::{Canvas, Span, Spans, Viewport};

/// Writes the reply, without a last newline.
pub(crate) fn write_reply(out: &mut impl Canvas, reply: &Reply<'_>, viewport: Viewport) {
    write_answer(out, reply, viewport, true);
}

/// As [`write_reply`], for a front end whose prompt says whose turn it is.
pub(crate) fn write_reply_without_turn(out: &mut impl Canvas, reply: &Reply<'_>, viewport: Viewport) {
    write_answer(out, reply, viewport, false);
}

fn write_answer(out: &mut impl Canvas, reply: &Reply<'_>, viewport: Viewport, names_turn: bool) {
    let (state, events) = (reply.state(), reply.events());
    if let Some(view) = reply.view() {
        return write_view(out, state, view, viewport);
    }
    let mut gap = write_facts(out, state, events);
    if events.iter().any(|event| calls_for_position(event, state)) {
        if let Some(grid) = state.grid() {
            gap = "\n";
            out.text(gap);
            tictactoe::write_grid(out, grid, viewport);
        } else {
            out.text(gap);
            status::write_summary(out, state);
        }
    }
    if (names_turn || state.ending().is_some()) && events.iter().any(|event| calls_for_standing(event, state))
    {
        out.text(gap);
        status::write_standing(out, state);
    }
}

/// The grid is shown whenever play on it goes on, and either game when the position was replaced.
fn calls_for_position(event: &Event, state: &State) -> bool {
    match event {
        Event::Undone
        | Event::Redone
        | Event::Loaded { .. }
        | Event::TicTacToeBegan { .. }
        | Event::Claimed { .. } => true,
        Event::Joined { mark, .. } => mark.is_some() && state.free_mark().is_none(),
        _ => false,
    }
}

/// Whether to go on with whose turn it is, or how the game has ended.
fn calls_for_standing(event: &Event, state: &State) -> bool {
    match event {
        Event::Ended(_)
        | Event::TicTacToeBegan { .. }
        | Event::Claimed { .. }
        | Event::Joined { mark: Some(_), .. } => true,
        Event::Undone | Event::Redone | Event::Loaded { .. } => status::has_standing(state),
        Event::GooseBegan { .. } | Event::Threw { .. } | Event::Placed { .. } | Event::Left { .. } => {
            state.grid().is_none() && state.turn().is_some()
        }
        _ => false,
    }
}

pub(crate) fn write_view(out: &mut impl Canvas, state: &State, view: &View, viewport: Viewport) {
    match (view, state.grid()) {
        (View::Board, None) => board::write_board(out, state, viewport),
        (View::Board, Some(grid)) => tictactoe::write_grid(out, grid, viewport),
        (View::Rules, None) => rules::write_rules(out, state.board(), &state.board_title(), state.turns()),
        (View::Rules, Some(_)) => tictactoe::write_rules(out),
        (View::Status, _) => status::write_status(out, state, viewport),
        (View::Score, _) => status::write_score(out, state),
        (View::Log(moves), _) => write_log(out, state, moves),
        (View::Hint(prospects), _) => tictactoe::write_hint(out, state, prospects),
        (View::Odds(estimate), _) => odds::write_odds(out, state, estimate, viewport),
        (View::Commands, _) => help::write_commands(out, state.kind(), viewport),
        (View::Help(entries), _) => help::write_details(out, entries),
        (View::Exit, _) => {}
    }
}

fn write_log(out: &mut impl Canvas, state: &State, moves: &[Vec<Event>]) {
    if moves.is_empty() {
        out.text("Nobody has moved since this game was begun or loaded");
    }
    for (index, events) in moves.iter().enumerate() {
        out.text(if index > 0 { "\n" } else { "" });
        let gap = write_facts(out, state, events);
        if let Some(Event::Ended(ending)) = events.last() {
            out.text(gap);
            status::write_ending(out, ending);
        }
    }
}

impl Reply<'_> {
    /// The reply as text tagged by meaning, with its pictures and tables at most `width` columns wide. A
    /// width is taken to be from 20 to 1,000. Sentences are not broken up.
    ///
    /// ```
    /// use goose_game::{Gameplay, Role};
    ///
    /// let mut gameplay = Gameplay::new();
    /// let spans = gameplay.execute(&gameplay.parse("add player Pippo")?.unwrap())?.spans(40);
    /// let tagged: Vec<_> = spans.iter().map(|span| (span.role, span.text.as_str())).collect();
    /// assert_eq!(tagged, [(Role::Plain, "players: "), (Role::Player(0), "Pippo")]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn spans(&self, width: usize) -> Vec<Span> {
        let mut spans = Spans::default();
        let width = width.clamp(*Viewport::WIDTHS.start(), *Viewport::WIDTHS.end());
        write_reply(&mut spans, self, Viewport { width, ascii: false });
        spans.joined()
    }

    /// A remark that is not part of the reply, such as that a die was capped. The program prints it on
    /// standard error.
    pub fn note(&self) -> Option<String> {
        let (faces, sides) = (self.corrected_dice()?, self.state().board().dice().sides());
        Some(format!("note: a die counts by its absolute value, capped at {sides}, so this throw is {faces}"))
    }

    /// Whether it is the kata's sentences, which stay on one line however narrow the terminal is.
    pub(crate) fn is_verbatim(&self) -> bool {
        let has_text = || self.events().iter().any(|event| matches!(event, Event::Read { .. }));
        matches!(self.events(), [Event::Threw { .. }, ..] | [Event::Joined { .. }]) && !has_text()
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_reply(&mut text, self, Viewport::default());
        f.write_str(&text)
    }
}
