//! Where things stand: the turn, the ending, the players' places and the score.

use super::cells::{NamedSquare, board_title};
use super::messages::{game, natural, quiz};
use super::natural::Called;
use super::question::write_open_question;
use super::rounds::write_round_question;
use super::{List, Phrase, Styled, grid};
use crate::gameplay::{Awaited, Ending, InPlay, Player, PlayerId, State};
use crate::goose::Turns;
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::text::Language;

/// Whether there is a turn or an ending to speak of.
pub(crate) fn has_standing(state: &State) -> bool {
    match state.in_play() {
        InPlay::Race(_) => {
            state.ending().is_some() || (state.turns() != Turns::Free && state.players().len() > 0)
        }
        InPlay::Grid(_) => true,
    }
}

/// Whose turn it is, what they are asked, or how the game has ended.
pub(crate) fn write_standing(out: &mut dyn Canvas, state: &State, language: Language) {
    match state.awaited() {
        Awaited::NewGame(Ending::Won(winner)) if state.is_told_naturally() => {
            language.write(out, &natural::Wins { player: &Called(winner, state) });
        }
        Awaited::NewGame(ending) => ending.write(out, language),
        Awaited::Round => {
            language.prose(out, Role::Plain, &quiz::HowToAsk { round: &state.rounds().saturating_add(1) })
        }
        Awaited::RoundVerdict(question) => write_round_question(out, state, question, language),
        Awaited::Verdict(open) => write_open_question(out, open, language),
        Awaited::Players => language.prose(out, Role::Plain, &game::WaitingForPlayers),
        Awaited::Move(next) if state.is_told_naturally() && next.mark().is_none() => {
            language.write(out, &natural::Turn { player: &Called(next.id(), state) });
        }
        Awaited::Move(next) => match next.mark() {
            Some(mark) => language.write(out, &game::TurnWithMark { player: next.id(), mark: &mark }),
            None => language.write(out, &game::Turn { player: next.id() }),
        },
    }
}

impl Phrase for Ending {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        match self {
            Self::Won(player) => game::Wins { player }.write(out, language),
            Self::Draw => game::Draw.write(out, language),
            Self::Deadlock => game::Deadlock.write(out, language),
            Self::Stopped => game::Stopped.write(out, language),
        }
    }
}

pub(super) fn players_at(state: &State) -> Vec<&PlayerId> {
    state.players().map(|player| player.id()).collect()
}

/// What a reply calls the board in play. Scripts know it by its name, so the kata's English leaves out its title.
pub(crate) fn board_called(state: &State, language: Language) -> String {
    if language == Language::English && !state.is_told_naturally() {
        return state.board_name();
    }
    board_title(state.board(), language)
        .or_else(|| state.board_file_name())
        .unwrap_or_else(|| language.text(&game::UnnamedBoard))
}

/// The heading of `status` and `rules` in Goose.
pub(super) fn write_goose_heading(out: &mut dyn Canvas, board: &str, language: Language) {
    language.write(out, &Styled(Role::Strong, game::GooseOn { board: &board }));
}

/// A Goose position on one line.
pub(crate) fn write_summary(out: &mut dyn Canvas, state: &State, language: Language) {
    if state.players().len() == 0 {
        return language.write(out, &game::NoPlayers);
    }
    let place = |player: Player<'_>| {
        language
            .spans(&game::IsOn { player: player.id(), square: &player.token().unwrap_or_default().square })
    };
    let places: Vec<Spans> = state.players().map(place).collect();
    language.write(out, &List::Commas(&places));
}

/// A game in a line or two: which it is, where everyone stands, and how it ended if it has.
pub(crate) fn write_game_in_short(out: &mut dyn Canvas, state: &State, language: Language) {
    match state.in_play() {
        InPlay::Race(_) => {
            language.write(out, &game::GooseOn { board: &board_called(state, language) });
            out.text(". ");
            write_summary(out, state, language);
        }
        InPlay::Grid(game) => {
            language.write(out, &game.kind);
            out.text(". ");
            let marks = Spans::written(|out| grid::write_marks_of(out, state, language));
            language.write(out, &game::Labelled { label: &marks, value: &game.grid.to_string() });
        }
    }
    if let Some(ending) = state.ending() {
        out.text(". ");
        ending.write(out, language);
    }
}

pub(crate) fn write_status(out: &mut dyn Canvas, state: &State, viewport: Viewport, language: Language) {
    match state.in_play() {
        InPlay::Race(_) => {
            write_goose_heading(out, &board_called(state, language), language);
            for player in state.players() {
                out.text("\n");
                write_whereabouts(out, state, player, language);
            }
        }
        InPlay::Grid(game) => {
            write_seats(out, state, language);
            out.text("\n");
            grid::write_grid(out, game.grid, viewport);
        }
    }
    out.text("\n");
    match state.next_player() {
        Some(next) if !has_standing(state) => language.write(out, &game::NextButFree { player: next.id() }),
        _ => write_standing(out, state, language),
    }
}

/// Who has which mark, and who has none.
fn write_seats(out: &mut dyn Canvas, state: &State, language: Language) {
    let marks = Spans::written(|out| grid::write_marks_of(out, state, language));
    language.write(out, &game::Labelled { label: &Styled(Role::Strong, state.kind()), value: &marks });
    let waiting: Vec<&PlayerId> =
        state.players().filter(|player| player.mark().is_none()).map(|player| player.id()).collect();
    if !waiting.is_empty() {
        out.text("; ");
        language.write(out, &game::WaitingPlayers { players: &List::Commas(&waiting) });
    }
}

fn write_whereabouts(out: &mut dyn Canvas, state: &State, player: Player<'_>, language: Language) {
    let token = player.token().unwrap_or_default();
    let square = &NamedSquare(state.board(), token.square);
    if token.has_moved(state.board()) {
        language.write(out, &game::IsOnComingFrom { player: player.id(), square, previous: &token.previous });
    } else {
        language.write(out, &game::IsOn { player: player.id(), square });
    }
    if token.rest > 0 {
        out.text(&format!(" ({})", language.text(&game::NoteResting { turns: &token.rest })));
    } else if player.is_trapped() {
        out.text(&format!(" ({})", language.text(&game::NoteTrapped)));
    }
}

/// `Score - Ann: 2, Player 2: 1, draws: 1`.
pub(crate) fn write_score(out: &mut dyn Canvas, state: &State, language: Language) {
    let wins =
        |player: Player<'_>| language.spans(&game::Labelled { label: player.id(), value: &player.wins() });
    let scores: Vec<Spans> = state.players().map(wins).collect();
    language.write(out, &game::Score { scores: &List::Commas(&scores) });
    if state.draws() > 0 {
        out.text(", ");
        language.write(out, &game::Draws { count: &state.draws() });
    }
}
