//! The list of players by the board.

use super::surface::{columns_of, line_width};
use super::token::Token;
use super::wrap::shortened;
use super::{Scene, Surface};
use crate::gameplay::Player;
use crate::goose::{Meaning, Square};
use crate::render::{Role, Spans};
use crate::scene::Play;
use crate::words::messages::screen;

/// Less than this does not hold a token, the beginning of a name and a square.
pub(super) const NARROWEST_PLAYER: usize = 19;
/// A narrower line has the bare number of the square, and no score.
const ROOMY_PLAYER: usize = 26;
pub(super) const SHORTEST_NAME: usize = 4;
const SCORE_WIDTH: usize = 3;
const SHORTEST_BAR: usize = 6;
const LONGEST_BAR: usize = 24;

/// Those who take part in the game.
pub(super) fn players_of(scene: &Scene) -> Vec<Player<'_>> {
    let takes_part = |player: &Player<'_>| player.mark().is_some() || player.token().is_some();
    let mut players: Vec<_> = scene.state.players().filter(takes_part).collect();
    players.sort_by_key(|player| player.mark().map(|mark| mark as usize));
    players
}

/// In as many columns as it takes. Of a crowd it shows those around the player on turn.
pub(super) fn draw_players(surface: &mut Surface, scene: &Scene) {
    let players = players_of(scene);
    let most_rows = surface.height.max(1);
    let most_columns = (surface.width / NARROWEST_PLAYER).max(1);
    let columns = players.len().div_ceil(most_rows).clamp(1, most_columns);
    let places = most_rows * columns;
    let is_crowd = players.len() > places;
    // A crowd needs one place to say how many more there are.
    let at_once = if is_crowd { (places - 1).max(1) } else { places };
    let on_turn = players.iter().position(|player| Some(player.seat()) == scene.turn).unwrap_or(0);
    let shown = players.chunks(at_once).nth(on_turn / at_once).unwrap_or_default();
    let rows = (shown.len() + usize::from(is_crowd)).div_ceil(columns).max(1);

    let pitch = surface.width / columns;
    let blank_line = surface.part(pitch - usize::from(columns > 1), 1);
    let widths = Widths::new(&blank_line, scene, shown);
    for (place, &player) in shown.iter().enumerate() {
        let mut line = blank_line.clone();
        draw_player(&mut line, scene, player, &widths);
        surface.paste(place / rows * pitch, place % rows, &line);
    }

    let remark = if is_crowd {
        surface.language.text(&screen::MorePlayers { count: &(players.len() - shown.len()) })
    } else if scene.state.draws() > 0 {
        surface.language.text(&screen::Draws { count: &scene.state.draws() })
    } else {
        return;
    };
    let column = (shown.len() / rows).min(columns - 1);
    surface.put(column * pitch + 1, shown.len() - column * rows, Role::Faint, &remark);
}

/// What the lines of all players share, so that they line up.
struct Widths {
    token: usize,
    name: usize,
    score: usize,
    square: usize,
}

impl Widths {
    fn new(line: &Surface, scene: &Scene, players: &[Player<'_>]) -> Self {
        let token = players.iter().map(|&player| line_width(&token_of(scene, player))).max().unwrap_or(0);
        let has_score = scene.players.iter().any(|player| player.wins > 0);
        let score = if has_score && line.width >= ROOMY_PLAYER { SCORE_WIDTH } else { 0 };
        let ends = [Square::START, scene.state.board().last()];
        let square = ends.map(|end| columns_of(&whereabouts(line, end))).into_iter().max().unwrap_or(0);
        let longest_name = players.iter().map(|player| columns_of(player.name())).max().unwrap_or(0);
        // The pointer, and a space after each of the token, the name and the square.
        let room_for_name = line.width.saturating_sub(token + score + square + 4);
        Self { token, name: longest_name.min(room_for_name.max(SHORTEST_NAME)), score, square }
    }
}

fn token_of(scene: &Scene, player: Player<'_>) -> Spans {
    match player.mark() {
        Some(mark) => Spans::of(Role::WinningMark(mark), &format!("[{}]", mark.letter())),
        None => Token::of(scene, player.seat()).label(),
    }
}

fn whereabouts(line: &Surface, square: Square) -> String {
    if line.width >= ROOMY_PLAYER {
        line.language.text(&screen::OnSquare { square: &square })
    } else {
        line.language.text(&square)
    }
}

fn draw_player(line: &mut Surface, scene: &Scene, player: Player<'_>, widths: &Widths) {
    if scene.turn == Some(player.seat()) {
        line.put(0, 0, Role::Strong, line.glyph("▸", ">"));
    }
    line.put_line(1, 0, &token_of(scene, player));
    let name_x = 1 + widths.token + 1;
    line.put_line(name_x, 0, &shortened(&line.language.spans(player.id()), widths.name, line.viewport()));
    let x = name_x + widths.name + 1;
    match scene.play {
        Play::Race => draw_progress(line, x, scene, player, widths),
        Play::Grid(_) => draw_level_and_wins(line, x, scene, player),
    }
}

fn draw_level_and_wins(line: &mut Surface, mut x: usize, scene: &Scene, player: Player<'_>) {
    if let Some(level) = player.level() {
        x = line.put(x, 0, Role::Keyword, &format!("({}) ", line.language.text(&level)));
    }
    let wins = scene.players[player.seat()].wins;
    if wins > 0 {
        let words = line.language.text(&screen::Wins { count: &wins });
        let fits = x + columns_of(&words) <= line.width;
        line.put(x, 0, Role::Plain, &if fits { words } else { stars(line, wins) });
    }
}

/// The games won, in short.
pub(super) fn stars(surface: &Surface, wins: u32) -> String {
    format!("{}{wins}", surface.glyph("★", "*"))
}

fn draw_progress(line: &mut Surface, x: usize, scene: &Scene, player: Player<'_>, widths: &Widths) {
    let shown = &scene.players[player.seat()];
    if widths.score > 0 && shown.wins > 0 {
        line.put(x, 0, Role::Victory, &stars(line, shown.wins));
    }
    let square_x = x + widths.score;
    let after_square = line.put(square_x, 0, Role::Plain, &whereabouts(line, shown.square)) + 1;
    let language = line.language;
    let viewport = line.viewport();
    let mut put_note = |meaning, word: String, icon| {
        let fits = after_square + columns_of(&word) <= line.width;
        line.put(after_square, 0, Role::Cell(meaning), if fits { &word } else { icon });
    };
    if shown.trapped {
        put_note(Meaning::Danger, language.text(&screen::Trapped), viewport.glyph("🔒", "!"));
    } else if shown.rest > 0 {
        put_note(Meaning::Delay, language.text(&screen::Resting), viewport.glyph("💤", "z"));
    } else {
        draw_bar(line, (square_x + widths.square + 1, 0), scene, player.seat());
    }
}

/// How far along the track a player is, where there is room to show it.
pub(super) fn draw_bar(surface: &mut Surface, (x, y): (usize, usize), scene: &Scene, seat: usize) {
    let colour = scene.state.player(seat).id().colour();
    let square = scene.players[seat].square;
    let last = scene.state.board().last();
    let width = surface.width.saturating_sub(x + 1).min(LONGEST_BAR);
    if width < SHORTEST_BAR {
        return;
    }
    // Only the winner's bar is full.
    let filled = if square == last { width } else { (square.index() * (width - 1)).div_ceil(last.index()) };
    let x = surface.put(x, y, Role::Player(colour), &surface.glyph("━", "=").repeat(filled));
    surface.put(x, y, Role::Faint, &surface.glyph("·", ".").repeat(width - filled));
}
