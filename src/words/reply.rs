//! A whole reply: its facts, and what is worth showing after them.

use std::fmt;

use super::facts::{Narrator, Sequel};
use super::messages::game;
use super::{Phrase, board, grid, help, odds, question, report, rules, status};
use crate::gameplay::{Event, InPlay, Reply, State, View};
use crate::render::{Canvas, Span, Spans, Viewport};
use crate::text::Language;

/// Writes the reply, without a last newline.
pub(crate) fn write_reply(out: &mut dyn Canvas, reply: &Reply<'_>, viewport: Viewport) {
    let state = reply.state();
    if let Some(view) = reply.view() {
        return write_view(out, state, view, viewport, reply.language());
    }
    let mut narrator = narrate(out, reply, viewport);
    if narrator.sequel >= Sequel::Standing && status::has_standing(state) {
        if state.open_question().is_some() || state.is_in_rounds() {
            narrator.end_line();
        }
        status::write_standing(narrator.next_sentence(), state, reply.language());
    }
}

/// As [`write_reply`], for a front end whose prompt says whose turn it is, and puts the questions.
pub(crate) fn write_reply_without_turn(out: &mut dyn Canvas, reply: &Reply<'_>, viewport: Viewport) {
    if reply.view().is_some() || reply.state().ending().is_some() {
        write_reply(out, reply, viewport);
    } else {
        narrate(out, reply, viewport);
    }
}

/// Writes the facts, and the position where they call for it.
fn narrate<'a>(out: &'a mut dyn Canvas, reply: &'a Reply<'_>, viewport: Viewport) -> Narrator<'a> {
    let state = reply.state();
    let mut narrator = Narrator::new(out, state, reply.language());
    narrator.facts(reply.events());
    if narrator.sequel == Sequel::Position {
        match state.in_play() {
            InPlay::Race(_) => status::write_summary(narrator.next_sentence(), state, reply.language()),
            InPlay::Grid(game) => {
                narrator.end_line();
                grid::write_grid(narrator.next_sentence(), game.grid, viewport);
                narrator.end_line();
            }
        }
    }
    narrator
}

pub(crate) fn write_view(
    out: &mut dyn Canvas,
    state: &State,
    view: &View,
    viewport: Viewport,
    language: Language,
) {
    match (view, state.in_play()) {
        (View::Board, InPlay::Race(_)) => board::write_board(out, state, viewport, language),
        (View::Board, InPlay::Grid(game)) => grid::write_grid(out, game.grid, viewport),
        (View::Rules, InPlay::Race(_)) => rules::write_rules(out, state, language),
        (View::Rules, InPlay::Grid(game)) => grid::write_rules(out, game.kind, language),
        (View::Status, _) => status::write_status(out, state, viewport, language),
        (View::Score, _) => status::write_score(out, state, language),
        (View::Report, _) => report::write_report(out, &state.report(), viewport, language),
        (View::Log(moves), _) => write_log(out, state, moves, language),
        (View::Hint(hints), _) => grid::write_hint(out, state, hints, language),
        (View::Odds(estimate), _) => odds::write_odds(out, state, estimate, viewport, language),
        (View::Answer(answer), _) => question::write_answer(out, answer.as_deref(), language),
        (View::Commands, _) => help::write_commands(out, state, viewport, language),
        (View::Help(entries), _) => help::write_details(out, entries, language),
        (View::Exit, _) => {}
    }
}

fn write_log(out: &mut dyn Canvas, state: &State, moves: &[Vec<Event>], language: Language) {
    if moves.is_empty() {
        language.write(out, &game::EmptyLog);
    }
    let mut narrator = Narrator::new(out, state, language);
    for events in moves {
        narrator.facts(events);
        match events.last() {
            Some(Event::Ended(ending)) => ending.write(narrator.next_sentence(), language),
            Some(Event::Asked { player, ask, .. }) => {
                narrator.end_line();
                question::write_question(narrator.next_sentence(), Some(player), ask, &[], language);
            }
            _ => {}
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
        let faces = self.corrected_dice()?;
        let sides = self.state().board().dice().sides();
        Some(self.language().text(&game::DiceCorrected { sides: &sides, faces: &faces }))
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_reply(&mut text, self, Viewport::default());
        f.write_str(&text)
    }
}
