//! `rules`: a Goose board explained in sentences made from the board itself.

use super::cells::{CellName, cell_name_in_sentence};
use super::messages::rules;
use super::status::{board_called, write_goose_heading};
use super::{List, Phrase, Selector};
use crate::gameplay::State;
use crate::goose::{Board, Collision, Effect, Look, Movement, Overshoot, Release, Square, Symbol, Turns};
use crate::render::{Canvas, Role};
use crate::text::{Language, grouped};

pub(crate) fn write_rules(out: &mut dyn Canvas, state: &State, language: Language) {
    let board = state.board();
    write_goose_heading(out, &board_called(state, language), language);
    out.text("\n");
    for line in board.about().into_iter().flat_map(str::lines) {
        out.put(Role::Quotation, line);
        out.text("\n");
    }
    match state.turns() {
        Turns::Strict | Turns::Together => write_board_rules(out, board, &rules::StrictTurns, language),
        Turns::Free => write_board_rules(out, board, &rules::FreeTurns, language),
    }
}

/// A sentence on each line, without a heading or the author's own words. `order` says who moves when,
/// unless all move at once.
pub(crate) fn write_board_rules(out: &mut dyn Canvas, board: &Board, order: &dyn Phrase, language: Language) {
    write_beginning(out, board, language);
    let mut line = |sentence: &dyn Phrase| {
        out.text("\n");
        sentence.write(out, language);
    };
    if board.is_together() {
        line(&rules::EveryoneAnswers);
        explain_throws(board, &mut line);
    } else {
        explain_throws(board, &mut line);
        line(order);
    }
    explain_moves(board, &mut line);
    for squares in alike_cells(board) {
        explain_cells(&Place { board, squares: &squares }, &mut line);
    }
    if board.releases_stalemate() && board.traps().next().is_some() {
        line(&rules::StalemateReleases);
    }
    if board.squares().any(|square| shifts_onto_idle_cell(board, square)) {
        line(&rules::ShiftEndsTheMove);
    }
    if board.is_together() {
        explain_rounds(board, &mut line);
    }
    if let Some(minutes) = board.minutes().filter(|_| board.has_questions()) {
        line(&rules::TimeLimit { minutes: &minutes });
    }
}

/// What happens on one square.
pub(crate) fn write_square_rule(out: &mut dyn Canvas, board: &Board, square: Square, language: Language) {
    explain_cells(&Place { board, squares: &[square] }, &mut |sentence| sentence.write(out, language));
}

type Say<'a> = dyn FnMut(&dyn Phrase) + 'a;

fn write_beginning(out: &mut dyn Canvas, board: &Board, language: Language) {
    let starts = &board.description().head_start;
    let last = &board.last();
    if starts.iter().all(|&square| square == Square::START) {
        language.write(out, &rules::BeginOnStart { last });
    } else {
        language.write(out, &rules::BeginWithHeadStarts { squares: &List::And(starts), last });
    }
}

fn explain_throws(board: &Board, say: &mut Say<'_>) {
    let description = board.description();
    let dice = &board.dice().count();
    match board.dice().sides() {
        6 => say(&rules::Throw { dice }),
        sides => say(&rules::ThrowUnusual { dice, sides: &sides }),
    }
    if !description.enter_on.is_empty() {
        say(&rules::EnterOn { totals: &List::Or(&description.enter_on) });
    }
    if !description.again_on.is_empty() {
        let totals = &List::Or(&description.again_on);
        if board.squares().any(|square| board.effect(square).holds()) {
            say(&rules::AgainOnUnlessHeld { totals });
        } else {
            say(&rules::AgainOn { totals });
        }
    }
}

fn explain_moves(board: &Board, say: &mut Say<'_>) {
    let description = board.description();
    let last = &board.last();
    match description.overshoot {
        Overshoot::Bounce => say(&rules::OvershootBounces { last }),
        Overshoot::Stay => say(&rules::OvershootStays { last }),
        Overshoot::Win => say(&rules::OvershootWins { last }),
    }
    match description.collision {
        Collision::Swap => say(&rules::MeetingSwaps),
        Collision::Block => say(&rules::MeetingBlocks),
        Collision::Share => say(&rules::MeetingShares),
    }
    for opening in &description.openings {
        say(&rules::Opening { faces: &List::And(opening.faces.as_slice()), to: &opening.to });
    }
}

fn explain_rounds(board: &Board, say: &mut Say<'_>) {
    let has_cell_that_throws_again = board.squares().any(|square| board.effect(square).throws_again());
    if has_cell_that_throws_again || !board.description().again_on.is_empty() {
        say(&rules::ExtraThrowIsFree);
    }
    say(&rules::QuestionComesBack);
    say(&rules::ThrowOff { last: &board.last() });
}

/// Whether `square` leads on or back to a cell that would move the player, had a throw led there.
fn shifts_onto_idle_cell(board: &Board, square: Square) -> bool {
    let Effect::StopOn { to, by: Movement::Shift, .. } = board.effect(square) else { return false };
    let effect = board.effect(to);
    effect.acts() && !effect.holds() && effect != Effect::Ask
}

/// The squares worth a word, gathered into groups that one sentence can describe.
fn alike_cells(board: &Board) -> Vec<Vec<Square>> {
    let likeness = |&square: &Square| {
        let Look { name, legend, symbol, .. } = board.look(square);
        // One sentence can tell of jumps that lead to different squares.
        let symbol = Some(symbol).filter(|symbol| !matches!(symbol, Symbol::LeadsTo { .. }));
        (name, legend, symbol, board.rest_on(square), square == Square::START)
    };
    grouped(board.squares().filter(|&square| board.look(square).is_notable()), likeness)
}

/// Squares that are alike, with their name if they have one.
struct Place<'a> {
    board: &'a Board,
    squares: &'a [Square],
}

impl Phrase for Place<'_> {
    fn write(&self, out: &mut dyn Canvas, language: Language) {
        let squares = &List::Or(self.squares);
        let first = self.squares[0];
        match cell_name_in_sentence(self.board, first, language) {
            Some(name) => {
                let name = &CellName(self.board.look(first).meaning, &name);
                rules::PlaceNamed { squares, name }.write(out, language);
            }
            None => squares.write(out, language),
        }
    }

    fn selector(&self) -> Selector<'_> {
        self.squares[0].selector()
    }
}

fn explain_cells(place: &Place<'_>, say: &mut Say<'_>) {
    let board = place.board;
    let first = place.squares[0];
    match board.look(first).symbol {
        Symbol::LeadsTo { again, .. } => explain_jumps(place, again, say),
        Symbol::MovesBy { squares, again } if squares > 0 => {
            say(&rules::GoOn { place, count: &squares, again: &again })
        }
        Symbol::MovesBy { squares, again } => say(&rules::GoBack { place, count: &-squares, again: &again }),
        Symbol::Blank if first == Square::START => say(&rules::RaceBegins { place }),
        Symbol::Blank => say(&rules::NothingHappens { place }),
        Symbol::Reading => say(&rules::SomethingToRead { place }),
        Symbol::Goose => say(&rules::MoveAgain { place }),
        Symbol::Again => say(&rules::ThrowAgain { place }),
        Symbol::Rest => say(&rules::MissTurns { place, turns: &board.rest_on(first) }),
        Symbol::Trap => match board.description().release {
            Release::Share => say(&rules::TrapUntilJoined { place }),
            Release::Swap => say(&rules::TrapUntilReplaced { place }),
        },
        Symbol::Question => say(&rules::Ask { place }),
        Symbol::Finish => say(&rules::Win { place }),
    }
}

fn explain_jumps(place: &Place<'_>, throws_again: bool, say: &mut Say<'_>) {
    let by = &place.board.look(place.squares[0]).legend;
    let jump = |&from: &Square| Some((from, place.board.effect(from).target()?));
    let jumps: Vec<(Square, Square)> = place.squares.iter().filter_map(jump).collect();
    let is_chain = throws_again && jumps.windows(2).all(|pair| pair[0].1 == pair[1].0);
    match &jumps[..] {
        [(_, to)] => say(&rules::LeadsTo { place, by, to }),
        [(first, _), (_, to)] if is_chain && to == first => say(&rules::LeadToEachOther { place }),
        [.., (from, to)] if is_chain => say(&rules::LeadToTheNext { place, from, to }),
        _ => {
            let ways: Vec<_> = jumps.iter().map(|(from, to)| rules::Way { from, to }).collect();
            say(&rules::LeadToSeveral { place, by, ways: &List::And(&ways) });
        }
    }
}
