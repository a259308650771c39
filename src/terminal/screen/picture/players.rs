//! The list of players by the board.

use super::surface::{columns_of, line_width};
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::gameplay::Player;
use crate::goose::Meaning;
use crate::render::{Canvas, Role, Spans};
use crate::text::counted;
use crate::words::board::tokens;

/// Less than this does not hold a token, the beginning of a name and a square.
pub(super) const NARROWEST_PLAYER: usize = 19;
const LONGEST_BAR: usize = 24;

/// Those who take part in the game.
pub(super) fn players_of(scene: &Scene) -> Vec<Player<'_>> {
    let mut players: Vec<_> =
        scene.state.players().filter(|player| player.mark().is_some() || player.token().is_some()).collect();
    players.sort_by_key(|player| player.mark().map(|mark| mark as usize));
    players
}

/// In as many columns as it takes. Of a crowd it shows those around the player on turn.
pub(super) fn draw_players(surface: &mut Surface, scene: &Scene) {
    let (players, rows) = (players_of(scene), surface.height.max(1));
    let columns = players.len().div_ceil(rows).clamp(1, (surface.width / NARROWEST_PLAYER).max(1));
    let room = if players.len() > rows * columns { (rows * columns - 1).max(1) } else { rows * columns };
    let on_turn = players.iter().position(|player| Some(player.seat()) == scene.on_turn).unwrap_or(0);
    let shown = players.chunks(room).nth(on_turn / room).unwrap_or_default();
    let rows = (shown.len() + usize::from(shown.len() < players.len())).div_ceil(columns).max(1);
    let (width, tokens) = (surface.width / columns, tokens(&scene.state));
    let token_of = |player: Player<'_>| match player.mark() {
        Some(mark) => Spans::of(Role::WinningMark(mark), &format!("[{}]", mark.letter())),
        None => tokens[player.seat()].clone(),
    };
    let widest =
        |width: &dyn Fn(Player<'_>) -> usize| shown.iter().map(|&player| width(player)).max().unwrap_or(0);
    let widths = PlayerColumns {
        token: widest(&|player| line_width(&token_of(player))),
        name: widest(&|player| columns_of(player.name())),
        has_score: scene.players.iter().any(|player| player.wins > 0),
    };
    for (place, &player) in shown.iter().enumerate() {
        let mut line = surface.part(width - usize::from(columns > 1), 1);
        draw_player(&mut line, scene, player, &token_of(player), &widths);
        surface.paste(place / rows * width, place % rows, &line);
    }
    let remark = match (players.len() - shown.len(), scene.state.draws()) {
        (0, draws) if draws == 0 || scene.state.grid().is_none() => return,
        (0, draws) => counted(draws as usize, "draw"),
        (others, _) => format!("and {others} more"),
    };
    let column = (shown.len() / rows).min(columns - 1);
    surface.put(column * width + 1, shown.len() - column * rows, Role::Faint, &remark);
}

/// What the lines of all players share, so that they line up.
struct PlayerColumns {
    token: usize,
    name: usize,
    has_score: bool,
}

fn draw_player(line: &mut Surface, scene: &Scene, player: Player<'_>, token: &Spans, widths: &PlayerColumns) {
    let shown = scene.players[player.seat()];
    if scene.on_turn == Some(player.seat()) {
        line.put(0, 0, Role::Strong, line.glyph("▸", ">"));
    }
    line.put_line(1, 0, token);
    let is_roomy = line.width >= 26;
    let score_width = if widths.has_score && is_roomy { 3 } else { 0 };
    let rest_width = if is_roomy { " on Start".len() + 1 } else { " Start".len() + 1 };
    let name_x = widths.token + 2;
    let name_width = widths.name.min(line.width.saturating_sub(name_x + rest_width + score_width).max(4));
    let name = Spans::written(|out| out.player(player.id()));
    line.put_line(name_x, 0, &shortened(&name, name_width, line.viewport()));
    let mut x = name_x + name_width + 1;
    if player.token().is_none() {
        let level = player.level().map(|level| format!("({}) ", level.word())).unwrap_or_default();
        x = line.put(x, 0, Role::Keyword, &level);
        line.put(
            x,
            0,
            Role::Plain,
            &if shown.wins > 0 { counted(shown.wins as usize, "win") } else { String::new() },
        );
        return;
    }
    if score_width > 0 && shown.wins > 0 {
        line.put(x, 0, Role::Victory, &format!("{}{}", line.glyph("★", "*"), shown.wins));
    }
    x += score_width;
    let after =
        line.put(x, 0, Role::Plain, &format!("{}{}", if is_roomy { "on " } else { "" }, shown.square));
    let (role, word, icon) = match (shown.trapped, shown.resting) {
        (true, _) => (Role::Cell(Meaning::Danger), "trapped", line.glyph("🔒", "!")),
        (_, true) => (Role::Cell(Meaning::Delay), "resting", line.glyph("💤", "z")),
        _ => {
            let x = x + "on Start ".len();
            return draw_bar(line, (x, 0), player, shown.square.index(), scene.state.board().last().index());
        }
    };
    line.put(after + 1, 0, role, if after + 1 + word.len() <= line.width { word } else { icon });
}

/// How far along the track a player is, where there is room to show it.
pub(super) fn draw_bar(
    surface: &mut Surface,
    (x, y): (usize, usize),
    player: Player<'_>,
    done: usize,
    all: usize,
) {
    let width = surface.width.saturating_sub(x + 1).min(LONGEST_BAR);
    if width >= 6 {
        let filled = if done == all { width } else { (done * (width - 1)).div_ceil(all) };
        let x =
            surface.put(x, y, Role::Player(player.id().colour()), &surface.glyph("━", "=").repeat(filled));
        surface.put(x, y, Role::Faint, &surface.glyph("·", ".").repeat(width - filled));
    }
}
