//! A whole reply: its events in order, joined into lines.

use std::fmt;

use super::{Canvas, Layout, Role, duel, help, odds, race, rules, status, track_picture};
use crate::gameplay::{Event, Game, Reply, State, View};
use crate::goose;

/// Writes the reply, without a last newline.
#[inline]
pub(crate) fn write_reply(out: &mut impl Canvas, reply: &Reply<'_>, layout: Layout) {
    let state = reply.state;
    let mut previous = None;
    for event in reply.events {
        match (event, previous) {
            (Event::Race(event), _) => {
                match (event, previous) {
                    (_, None) => {}
                    (goose::Event::Threw { .. }, _) => out.text("\n"),
                    _ => out.text(". "),
                }
                race::write_event(out, state, event);
            }
            (Event::Standing, _) if !status::has_standing(state) => continue,
            _ => {
                if let Some(previous) = previous {
                    let own_line =
                        previous == &Event::Joined || is_picture(event, state) || is_picture(previous, state);
                    out.text(if own_line { "\n" } else { ". " });
                }
                write_event(out, state, event, layout);
            }
        }
        previous = Some(event);
    }
}

fn is_picture(event: &Event, state: &State) -> bool {
    matches!(event, Event::Show(view) if !matches!((view, &state.game), (View::Summary, Game::Goose(_))))
}

#[inline(never)]
fn write_event(out: &mut impl Canvas, state: &State, event: &Event, layout: Layout) {
    match event {
        Event::Joined => write_players(out, state),
        Event::Left { name, colour } => {
            out.put(Role::Player(*colour), name.as_str());
            out.text(" leaves; ");
            write_players(out, state);
        }
        Event::Race(event) => race::write_event(out, state, event),
        Event::Placed { seat } => {
            out.player(&state.members()[*seat]);
            out.text(" is placed on ");
            if let Game::Goose(position) = &state.game {
                race::write_square(out, position.tokens[*seat].square);
            }
        }
        Event::Claimed { seat, field } => {
            out.player(&state.members()[*seat]);
            out.text(" takes ");
            out.number(Role::Strong, field.number().into());
        }
        Event::Seats => duel::write_seats(out, state),
        Event::Began => match state.game {
            Game::Goose(_) => {
                out.text(&format!("New Goose game on {}; ", state.board_title()));
                write_players(out, state);
            }
            Game::TicTacToe(_) => out.text("New game of tic-tac-toe"),
        },
        Event::WasReset => out.text(&format!("Reset to Goose on {}; no players", state.board_title())),
        Event::Undone => out.text("Undone"),
        Event::Redone => out.text("Redone"),
        Event::Saved { file } => out.text(&format!("Saved to {file}")),
        Event::Loaded { file } => out.text(&format!("Loaded {file}")),
        Event::Standing => status::write_standing(out, state),
        Event::Show(view) => write_view(out, state, view, layout),
        Event::Exit => {}
    }
}

fn write_view(out: &mut impl Canvas, state: &State, view: &View, layout: Layout) {
    match (view, &state.game) {
        (View::Board | View::BoardAgain, Game::Goose(position)) => {
            track_picture::write_board(out, state, position, *view == View::Board, layout)
        }
        (View::Board | View::BoardAgain | View::Summary, Game::TicTacToe(game)) => {
            duel::write_grid(out, game.grid, layout)
        }
        (View::Summary, Game::Goose(_)) => status::write_summary(out, state),
        (View::Status, _) => status::write_status(out, state, layout),
        (View::Rules { turns_kept }, Game::Goose(_)) => rules::write_rules(out, state, *turns_kept),
        (View::Rules { .. }, Game::TicTacToe(_)) => duel::write_rules(out),
        (View::Hint(prospects), _) => duel::write_hint(out, state, prospects),
        (View::Odds(estimate), _) => odds::write_odds(out, state, estimate, layout),
        (View::Commands, _) => help::write_commands(out, state.kind(), layout),
        (View::Help(entries), _) => help::write_details(out, entries),
    }
}

fn write_players(out: &mut impl Canvas, state: &State) {
    if state.members().is_empty() {
        out.text("no players");
    }
    for (seat, member) in state.members().iter().enumerate() {
        out.text(if seat == 0 { "players: " } else { ", " });
        out.player(member);
    }
}

impl Reply<'_> {
    /// A remark that is not part of the reply, such as that a die was capped. The program prints it on
    /// standard error.
    #[inline]
    pub fn note(&self) -> Option<String> {
        let faces = self.corrected_dice?;
        Some(format!("note: a die counts by its absolute value, capped at 6, so this throw is {faces}"))
    }

    /// Whether it holds the kata's sentences, which stay on one line however narrow the terminal is.
    pub(crate) fn is_verbatim(&self) -> bool {
        matches!(self.events.first(), Some(Event::Race(_) | Event::Joined))
    }
}

impl fmt::Display for Reply<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        write_reply(&mut text, self, Layout::default());
        f.write_str(&text)
    }
}
