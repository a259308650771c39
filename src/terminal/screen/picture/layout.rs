//! Where the parts of a game in play go: the picture, and a panel beside or below it.

use super::board::BoardPlan;
use super::dice::{DIE, LARGE_DIE, dice_width};
use super::grid::GridPlan;
use super::players::seats_in_play;
use super::reading::reading_card;
use super::region::Region;
use super::roster::NARROWEST_PLAYER;
use super::standings::LARGE_ROWS;
use super::story::notice_lines;
use super::{Scene, Surface};
use crate::grid::Grid;
use crate::render::Spans;
use crate::scene::Play;

pub(super) const GAP: usize = 2;
const NARROWEST_PANEL: usize = 28;
const WIDEST_PANEL: usize = 56;
const LEAST_STORY_ROWS: usize = 4;
/// Longer notices get a page, rather than take still more room from the board.
const MOST_NOTICE_ROWS_BY_A_TEXT: usize = 3;
/// What a square's text leaves of the board, however long it is.
const LEAST_BOARD_ROWS: usize = 5;
/// A window with more rows has a blank one under the title and over the prompt.
const ROWS_WITHOUT_MARGIN: usize = 30;
const ROWS_FOR_LARGE_DICE: usize = 36;
const MOST_PLAYER_ROWS_BELOW: usize = 6;

pub(super) enum PicturePlan {
    Board(BoardPlan),
    Grid(GridPlan, Grid),
}

impl PicturePlan {
    fn new(scene: &Scene, room: (usize, usize)) -> Self {
        match scene.play {
            Play::Race => Self::Board(BoardPlan::new(scene.state.board(), room)),
            Play::Grid(grid) => Self::Grid(GridPlan::new(grid.rules(), room), grid),
        }
    }

    /// In rounds the standings show each team's own throw.
    pub(super) fn has_dice(&self, scene: &Scene) -> bool {
        matches!(self, Self::Board(_)) && !scene.state.is_in_rounds()
    }

    fn merit(&self) -> (bool, usize) {
        match self {
            Self::Board(plan) => plan.merit(),
            Self::Grid(plan, _) => (true, plan.field_rows),
        }
    }

    fn is_large(&self) -> bool {
        matches!(self, Self::Board(plan) if plan.is_large())
    }

    fn size(&self) -> (usize, usize) {
        match self {
            Self::Board(plan) => plan.size(),
            Self::Grid(plan, _) => plan.size(),
        }
    }
}

pub(super) struct Layout {
    pub(super) plan: PicturePlan,
    pub(super) picture: Region,
    /// `None` while a square's text needs their room.
    pub(super) players: Option<Region>,
    /// `None` where the title must hold them, and on a grid.
    pub(super) dice: Option<Region>,
    /// The sentences of the last moves, and the notices.
    pub(super) story: Region,
    /// The card with a square's text.
    pub(super) reading: Option<Region>,
}

impl Layout {
    /// A square's text never covers the board. It takes room from the story, then from the dice, then from the
    /// players, and at last the board is drawn smaller.
    pub(super) fn new(surface: &Surface, scene: &Scene, notices: &[Spans]) -> Self {
        let body = body_of(surface);
        let mut layout = Self::without_text(body, scene);
        let card_rows = |width| reading_card(surface, scene, width).map_or(0, |card| card.height());
        if card_rows(layout.story.width) == 0 {
            return layout;
        }
        let story_rows = |width| notice_lines(notices, width).len().min(MOST_NOTICE_ROWS_BY_A_TEXT) + 1;
        let rows_wanted = |width| story_rows(width) + card_rows(width);

        let wanted = rows_wanted(layout.story.width);
        if let Some(players) = layout.players {
            let is_beside_dice = layout.dice.is_some_and(|dice| dice.y == players.y);
            if layout.story.height < wanted && !is_beside_dice {
                layout.dice = None;
                layout.story = layout.story.below(players.bottom());
            }
            if layout.story.height < wanted {
                layout.dice = None;
                layout.players = None;
                layout.story = layout.story.below(players.y);
            }
        }
        if layout.story.height < wanted {
            layout = Self::with_text_below(body, scene, rows_wanted(body.width));
        }

        let panel = layout.story;
        let height = card_rows(panel.width).min(panel.height.saturating_sub(story_rows(panel.width)));
        layout.reading = Some(Region { height, ..panel });
        layout.story = panel.below(panel.y + height);
        layout
    }

    /// The panel goes beside the picture, where it has more lines, unless a small picture would suffer.
    fn without_text(body: Region, scene: &Scene) -> Self {
        let rows_over_panel = body.height.saturating_sub(least_player_rows(scene) + LEAST_STORY_ROWS);
        let below = PicturePlan::new(scene, (body.width, rows_over_panel));
        // The standings of a class are what it looks at, so they always have the room beside the board.
        let is_in_rounds = scene.state.is_in_rounds();
        let panel_width = if is_in_rounds { 2 * body.width / 5 } else { body.width / 5 };
        let panel_width = panel_width.clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let beside = PicturePlan::new(scene, (body.width.saturating_sub(panel_width + GAP), body.height));
        let is_wide = body.width >= 2 * NARROWEST_PANEL;
        if is_wide && (is_in_rounds || beside.merit() >= below.merit() || beside.is_large()) {
            Self::with_panel_beside(body, beside, scene)
        } else {
            Self::with_panel_below(body, below, scene)
        }
    }

    fn with_panel_beside(body: Region, plan: PicturePlan, scene: &Scene) -> Self {
        let (width, height) = plan.size();
        let panel_width = body.width.saturating_sub(width + GAP).min(WIDEST_PANEL);
        let both = body.centre((width + GAP + panel_width, height));
        let picture = Region { width, ..both };
        let fills_the_height = height + 4 > body.height;
        let top = if fills_the_height { picture.y } else { body.y + 1 };
        let panel = Region { x: picture.right() + GAP, width: panel_width, ..body.below(top) };

        // One more row counts the draws.
        let count = seats_in_play(scene).len() + usize::from(scene.state.draws() > 0);
        let rows_over_story = panel.height.saturating_sub(LEAST_STORY_ROWS + 1);
        let rows = match scene.state.is_in_rounds() {
            true if LARGE_ROWS * count <= rows_over_story => LARGE_ROWS * count,
            true => count.min(rows_over_story),
            false => count.min(body.height / 3),
        };
        let players = Region { height: rows.max(1), ..panel };
        let mut story = panel.below(players.bottom() + 1);
        let mut dice = None;
        if plan.has_dice(scene) {
            let is_large = body.height >= ROWS_FOR_LARGE_DICE && dice_width(scene, LARGE_DIE) < panel_width;
            let (_, height) = if is_large { LARGE_DIE } else { DIE };
            dice = Some(Region { x: story.x + 1, height, ..story });
            story = story.below(story.y + height + 1);
        }
        Self { plan, picture, players: Some(players), dice, story, reading: None }
    }

    fn with_panel_below(body: Region, plan: PicturePlan, scene: &Scene) -> Self {
        let picture = Region { y: body.y, ..body.centre(plan.size()) };
        let count = seats_in_play(scene).len();
        let least_rows = least_player_rows(scene);
        let mut spare_rows = body.height.saturating_sub(picture.height + least_rows + LEAST_STORY_ROWS);
        let mut take_spare = |wanted: usize| {
            let taken = wanted.min(spare_rows);
            spare_rows -= taken;
            taken
        };
        let gap_above = take_spare(1);
        let rows = least_rows + take_spare(count.min(MOST_PLAYER_ROWS_BELOW).saturating_sub(least_rows));
        let gap_below = take_spare(1);

        let lines_up_with_picture = picture.width >= 2 * NARROWEST_PANEL && picture.x > GAP;
        let x = if lines_up_with_picture { picture.x } else { 0 };
        let panel = Region { x, width: body.width - 2 * x, ..body.below(picture.bottom() + gap_above) };
        let mut players = Region { height: rows, ..panel };
        let mut dice = None;
        let beside_dice = panel.width.saturating_sub(dice_width(scene, DIE) + 1);
        let player_columns = count.div_ceil(rows).clamp(1, 2);
        if plan.has_dice(scene) && beside_dice >= player_columns * NARROWEST_PLAYER {
            players.width = beside_dice;
            dice = Some(Region { x: players.right() + 1, width: dice_width(scene, DIE), ..players });
        }
        let story = panel.below(players.bottom() + gap_below);
        Self { plan, picture, players: Some(players), dice, story, reading: None }
    }

    fn with_text_below(body: Region, scene: &Scene, rows: usize) -> Self {
        let board_rows = body.height.saturating_sub(rows).max(LEAST_BOARD_ROWS);
        let plan = PicturePlan::new(scene, (body.width, board_rows));
        let picture = Region { y: body.y, ..body.centre(plan.size()) };
        let story = body.below(picture.bottom());
        Self { plan, picture, players: None, dice: None, story, reading: None }
    }
}

/// Under the board. A class has all of its teams in sight, in two columns if need be.
fn least_player_rows(scene: &Scene) -> usize {
    if scene.state.is_in_rounds() { scene.players.len().clamp(DIE.1, MOST_PLAYER_ROWS_BELOW) } else { DIE.1 }
}

/// What lies between the title and the prompt.
pub(super) fn body_of(surface: &Surface) -> Region {
    let margin = 1 + usize::from(surface.height > ROWS_WITHOUT_MARGIN);
    Region { x: 0, y: margin, width: surface.width, height: surface.height.saturating_sub(2 * margin) }
}
