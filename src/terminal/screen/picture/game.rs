//! The screen of a game in play: a title, the board, a panel beside or below it, and a last row for the prompt.

use super::board::BoardPlan;
use super::dice::{DIE, LARGE_DIE, dice_width, draw_dice, small_dice};
use super::grid::GridPlan;
use super::players::{NARROWEST_PLAYER, draw_players, players_of};
use super::story::{notice_lines, story_and_notices};
use super::surface::line_width;
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::render::{Canvas, Role, Spans};

const GAP: usize = 2;
const NARROWEST_PANEL: usize = 28;
const WIDEST_PANEL: usize = 56;
const LEAST_STORY_ROWS: usize = 4;

enum PicturePlan {
    Board(BoardPlan),
    Grid(GridPlan),
}

impl PicturePlan {
    fn new(scene: &Scene, room: (usize, usize)) -> Self {
        match scene.state.grid() {
            Some(_) => Self::Grid(GridPlan::new(room)),
            None => Self::Board(BoardPlan::new(scene.state.board(), room)),
        }
    }

    fn merit(&self) -> (bool, usize) {
        match self {
            Self::Board(plan) => plan.merit(),
            Self::Grid(plan) => (true, plan.field_rows),
        }
    }

    fn is_large(&self) -> bool {
        matches!(self, Self::Board(plan) if plan.is_large())
    }

    fn size(&self) -> (usize, usize) {
        match self {
            Self::Board(plan) => plan.size(),
            Self::Grid(plan) => plan.size(),
        }
    }
}

#[derive(Clone, Copy)]
struct Region {
    x: usize,
    y: usize,
    width: usize,
    height: usize,
}

impl Region {
    fn draw(self, surface: &mut Surface, draw: impl FnOnce(&mut Surface)) {
        let mut part = surface.part(self.width, self.height);
        draw(&mut part);
        surface.paste(self.x, self.y, &part);
    }
}

/// Where everything goes.
struct ScreenPlan {
    plan: PicturePlan,
    picture: Region,
    players: Region,
    /// `None` where the title must hold them, and in tic-tac-toe.
    dice: Option<Region>,
    story: Region,
}

impl ScreenPlan {
    /// The panel goes beside the picture, where it has more lines, unless a small picture would suffer.
    fn new(surface: &Surface, scene: &Scene) -> Self {
        let margin = usize::from(surface.height > 30);
        let body = Region {
            x: 0,
            y: 1 + margin,
            width: surface.width,
            height: surface.height.saturating_sub(2 + 2 * margin),
        };
        let below =
            PicturePlan::new(scene, (body.width, body.height.saturating_sub(DIE.1 + LEAST_STORY_ROWS)));
        let panel_width = (body.width / 5).clamp(NARROWEST_PANEL, WIDEST_PANEL);
        let beside = PicturePlan::new(scene, (body.width.saturating_sub(panel_width + GAP), body.height));
        if body.width >= 2 * NARROWEST_PANEL && (beside.merit() >= below.merit() || beside.is_large()) {
            Self::with_panel_beside(body, beside, scene)
        } else {
            Self::with_panel_below(body, below, scene)
        }
    }

    fn with_panel_beside(body: Region, plan: PicturePlan, scene: &Scene) -> Self {
        let (width, height) = plan.size();
        let panel_width = body.width.saturating_sub(width + GAP).min(WIDEST_PANEL);
        let x = body.width.saturating_sub(width + GAP + panel_width) / 2;
        let picture = Region { x, y: body.y + body.height.saturating_sub(height).div_ceil(2), width, height };
        let has_dice = scene.state.grid().is_none();
        let rows = (players_of(scene).len() + usize::from(!has_dice)).clamp(1, (body.height / 3).max(1));
        let top = if height + 4 > body.height { picture.y } else { body.y + 1 };
        let players = Region { x: x + width + GAP, y: top, width: panel_width, height: rows };
        let die =
            if body.height >= 36 && dice_width(scene, LARGE_DIE) < panel_width { LARGE_DIE } else { DIE };
        let dice =
            has_dice.then_some(Region { x: players.x + 1, y: top + rows + 1, height: die.1, ..players });
        let y = dice.map_or(top + rows, |dice| dice.y + die.1) + 1;
        let story = Region { y, height: (body.y + body.height).saturating_sub(y), ..players };
        Self { plan, picture, players, dice, story }
    }

    fn with_panel_below(body: Region, plan: PicturePlan, scene: &Scene) -> Self {
        let (width, height) = plan.size();
        let count = players_of(scene).len();
        let picture = Region { x: body.width.saturating_sub(width) / 2, y: body.y, width, height };
        let mut spare = body.height.saturating_sub(height + DIE.1 + LEAST_STORY_ROWS);
        let mut take = |wanted: usize| {
            let taken = wanted.min(spare);
            spare -= taken;
            taken
        };
        let gap_above = take(1);
        let rows = DIE.1 + take(count.min(6).saturating_sub(DIE.1));
        let gap_below = take(1);
        let x = if width >= 2 * NARROWEST_PANEL && picture.x > GAP { picture.x } else { 0 };
        let panel = Region { x, y: body.y + height + gap_above, width: body.width - 2 * x, height: rows };
        let left = panel.width.saturating_sub(dice_width(scene, DIE) + 1);
        let has_dice =
            scene.state.grid().is_none() && left >= count.div_ceil(rows).clamp(1, 2) * NARROWEST_PLAYER;
        let dice = has_dice.then_some(Region { x: x + left + 1, width: dice_width(scene, DIE), ..panel });
        let y = panel.y + rows + gap_below;
        let story = Region { y, height: (body.y + body.height).saturating_sub(y), ..panel };
        let players = Region { width: if has_dice { left } else { panel.width }, ..panel };
        Self { plan, picture, players, dice, story }
    }
}

pub(crate) fn draw_game(surface: &mut Surface, scene: &Scene, notices: &[Spans]) {
    draw_game_with(surface, scene, notices, |_| ());
}

/// What stays visible after the program. It has no title and only the last move, so that the shell's next lines
/// push no square off the screen.
pub(crate) fn draw_last_position(surface: &mut Surface, scene: &Scene) {
    let scene = Scene { moves: scene.moves.last().cloned().into_iter().collect(), ..scene.clone() };
    draw_game(surface, &scene, &[]);
    surface.erase_row(0);
}

/// `draw_more` gets the room that is left under the sentences.
pub(super) fn draw_game_with(
    surface: &mut Surface,
    scene: &Scene,
    notices: &[Spans],
    draw_more: impl FnOnce(&mut Surface),
) {
    let screen = ScreenPlan::new(surface, scene);
    draw_title(surface, scene, &screen);
    screen.picture.draw(surface, |part| match &screen.plan {
        PicturePlan::Board(plan) => plan.draw(part, scene),
        PicturePlan::Grid(plan) => plan.draw(part, scene, scene.state.grid().unwrap_or_default()),
    });
    screen.players.draw(surface, |part| draw_players(part, scene));
    screen.dice.inspect(|dice| dice.draw(surface, |part| draw_dice(part, scene)));
    let story = screen.story;
    let lines = story_and_notices(scene, notices, story.width, story.height);
    surface.put_lines(story.x, story.y, &lines);
    Region { y: story.y + lines.len(), height: story.height - lines.len(), ..story }.draw(surface, draw_more);
}

/// Whether only the part of the board around the player on turn is in sight.
pub(crate) fn shows_only_a_part(surface: &Surface, scene: &Scene) -> bool {
    matches!(ScreenPlan::new(surface, scene).plan, PicturePlan::Board(plan) if !plan.is_whole())
}

/// Whether the `notices` fit by the board, under a line of the last move.
pub(crate) fn has_room_for(surface: &Surface, scene: &Scene, notices: &[Spans]) -> bool {
    let story = ScreenPlan::new(surface, scene).story;
    notice_lines(notices, story.width).len()
        <= story.height.saturating_sub(usize::from(!scene.moves.is_empty()))
}

fn draw_title(surface: &mut Surface, scene: &Scene, screen: &ScreenPlan) {
    let (mut title, mut aside) = (Spans::default(), Spans::default());
    if let PicturePlan::Board(plan) = &screen.plan {
        title.put(Role::Strong, &format!("Goose on {}", scene.state.board_name()));
        if let Some((first, last)) = plan.part_shown(scene) {
            title.put(Role::Faint, &format!("  {first} to {last} of {}", scene.state.board().last()));
        }
        if screen.dice.is_none() {
            aside = small_dice(scene, surface);
        }
    } else {
        title.put(Role::Strong, "Tic-tac-toe");
    }
    if line_width(&aside) == 0 {
        let own = if scene.state.grid().is_some() { "hint" } else { "odds" };
        let hints = [format!("rules  undo  {own}  help  q leaves"), "help  q leaves".into()];
        let fitting = hints.iter().find(|hints| line_width(&title) + hints.len() + 4 <= surface.width);
        aside.put(Role::Faint, fitting.map_or("", String::as_str));
    }
    let (x, right) = (screen.picture.x.min(screen.story.x), screen.story.x + screen.story.width);
    let (x, right) = if line_width(&title) + line_width(&aside) + GAP > right - x {
        (0, surface.width)
    } else {
        (x, right)
    };
    let aside_x = right.saturating_sub(line_width(&aside));
    surface.put_line(x, 0, &shortened(&title, aside_x.saturating_sub(x), surface.viewport()));
    surface.put_line(aside_x, 0, &aside);
}
