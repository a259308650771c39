//! The screen of a game in play: a title, the board, its panel, and a last row for the prompt.

use super::dice::draw_dice;
use super::grid::GridShown;
use super::layout::{Layout, PicturePlan};
use super::players::draw_players;
use super::reading::reading_card;
use super::region::Region;
use super::standings::draw_standings;
use super::story::{notice_lines, story_and_notices};
use super::title::draw_title;
use super::{Scene, Surface};
use crate::grid::Grid;
use crate::render::Spans;
use crate::scene::Action;

/// The title, the picture and the players.
pub(super) fn draw_position(surface: &mut Surface, scene: &Scene, layout: &Layout) {
    draw_title(surface, scene, layout);
    layout.picture.draw(surface, |part| match &layout.plan {
        PicturePlan::Board(plan) => plan.draw(part, scene),
        PicturePlan::Grid(plan, grid) => plan.draw(part, &grid_shown(*grid, scene.action)),
    });
    if let Some(players) = layout.players {
        let draw = if scene.state.is_in_rounds() { draw_standings } else { draw_players };
        players.draw(surface, |part| draw(part, scene));
    }
}

fn grid_shown(grid: Grid, action: Option<Action>) -> GridShown {
    let at_rest = GridShown::of(grid);
    match action {
        Some(Action::Fall(field)) => GridShown { falling: Some(field), ..at_rest },
        Some(Action::Lesson { played, better }) => {
            GridShown { played: Some(played), better: Some(better), ..at_rest }
        }
        _ => at_rest,
    }
}

/// Returns the room that is left under the sentences.
pub(super) fn draw_game_and_measure(surface: &mut Surface, scene: &Scene, notices: &[Spans]) -> Region {
    let layout = Layout::new(surface, scene, notices);
    draw_position(surface, scene, &layout);
    if let Some(dice) = layout.dice {
        dice.draw(surface, |part| draw_dice(part, scene));
    }
    if let Some(reading) = layout.reading
        && let Some(card) = reading_card(surface, scene, reading.width)
    {
        reading.draw(surface, |part| card.draw_beginning(part));
    }
    let story = layout.story;
    let lines = story_and_notices(surface, scene, notices, story.width, story.height);
    surface.put_lines(story.x, story.y, &lines);
    story.below(story.y + lines.len())
}

pub(crate) fn draw_game(surface: &mut Surface, scene: &Scene, notices: &[Spans]) {
    draw_game_and_measure(surface, scene, notices);
}

/// What stays visible after the program. It has no title and only the last move, so that the shell's next lines
/// push no square off the screen.
pub(crate) fn draw_last_position(surface: &mut Surface, scene: &Scene) {
    let mut scene = scene.clone();
    scene.moves.drain(..scene.moves.len().saturating_sub(1));
    scene.readings.clear();
    draw_game(surface, &scene, &[]);
    surface.erase_row(0);
}

/// Whether only the part of the board around the player on turn is in sight.
pub(crate) fn shows_only_a_part(surface: &Surface, scene: &Scene) -> bool {
    matches!(Layout::new(surface, scene, &[]).plan, PicturePlan::Board(plan) if !plan.is_whole())
}

/// Whether the `notices` fit by the board, under a line of the last move.
pub(crate) fn has_room_for(surface: &Surface, scene: &Scene, notices: &[Spans]) -> bool {
    let story = Layout::new(surface, scene, notices).story;
    let rows = story.height.saturating_sub(usize::from(!scene.moves.is_empty()));
    notice_lines(notices, story.width).len() <= rows
}
