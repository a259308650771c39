//! The end of a game: the winner's name in large letters, the ranking, the score, and confetti.

use super::game::{draw_game, draw_game_with};
use super::lettering::Lettering;
use super::players::draw_bar;
use super::story::{notice_lines, story_lines};
use super::surface::{columns_of, line_width};
use super::wrap::{shortened, wrap};
use super::{Backdrop, Scene, Surface};
use crate::gameplay::review::TurningPoint;
use crate::gameplay::{Ending, State};
use crate::goose::Meaning;
use crate::guided::wording::{ordinal, write_result, write_turning_point};
use crate::render::{Canvas, Role, Spans};
use crate::text::Language;
use crate::text::counted;
use crate::words::board::tokens;

const WIDEST_TEXT: usize = 64;
/// The cells to one piece of confetti.
const CONFETTI_SPARSENESS: usize = 22;

/// `fallen` is how many rows the confetti has come down.
pub(crate) fn draw_finale(
    surface: &mut Surface,
    scene: &Scene,
    turning_point: Option<&TurningPoint>,
    notices: &[Spans],
    fallen: usize,
) {
    match scene.state.ending() {
        Some(ending) if scene.state.grid().is_none() => {
            draw_results(surface, scene, ending, turning_point, notices)
        }
        // The three in a row are the best picture of that game's end.
        Some(ending) => draw_game_with(surface, scene, notices, |room| {
            if let Some((banner, role)) = banner(ending, room.width, room.height.saturating_sub(1)) {
                banner.draw(room, (room.height - banner.height()).div_ceil(2), |_| role);
            }
        }),
        None => draw_game(surface, scene, notices),
    }
    if scene.state.winner().is_some() {
        draw_confetti(surface, fallen);
    }
}

fn draw_results(
    surface: &mut Surface,
    scene: &Scene,
    ending: &Ending,
    turning_point: Option<&TurningPoint>,
    notices: &[Spans],
) {
    let (state, width, rows) =
        (&scene.state, surface.width.min(WIDEST_TEXT), surface.height.saturating_sub(1));
    let trophy = if state.winner().is_some() { surface.glyph(" 🏆 ", " * ") } else { "" };
    let result = Spans::written(|out| {
        out.text(trophy);
        write_result(out, ending, Language::English);
        out.text(trophy);
    });
    let result = wrap(&result, width, 0);
    let mut texts = story_lines(scene, width, 3);
    if let Some(point) = turning_point {
        texts.push(Spans::default());
        texts.extend(wrap(
            &Spans::written(|out| write_turning_point(out, point, Language::English)),
            width,
            0,
        ));
    }
    texts.extend(notice_lines(notices, width));
    let ranking_rows = state.players().len().min(rows.saturating_sub(result.len() + texts.len() + 2).max(3));
    let needed = result.len() + 1 + ranking_rows + 1 + texts.len();

    let room = rows.saturating_sub(needed + 1).min(rows / 4);
    let banner = banner(ending, surface.width, room);
    let banner_rows = banner.as_ref().map_or(0, |(banner, _)| banner.height() + 1);
    let mut y = rows.saturating_sub(needed + banner_rows).div_ceil(2);
    banner.inspect(|(banner, role)| banner.draw(surface, y, |_| *role));
    y += banner_rows;
    for line in &result {
        surface.put_centred(y, line);
        y += 1;
    }
    let x = (surface.width - width) / 2;
    let mut ranking = surface.part(width, ranking_rows);
    draw_ranking(&mut ranking, state);
    surface.paste(x, y + 1, &ranking);
    surface.put_lines(x, y + 1 + ranking_rows + 1, &texts);
}

/// The word of an ending in large letters: the winner's name, if the font has its letters and it fits.
fn banner(ending: &Ending, width: usize, height: usize) -> Option<(Lettering, Role)> {
    let (words, role) = match ending {
        Ending::Won(winner) => (
            vec![format!("{}!", winner.name()), winner.name().into(), "Hooray!".into(), "Yay!".into()],
            Role::Player(winner.colour()),
        ),
        Ending::Draw => (vec!["Draw".into()], Role::Keyword),
        Ending::Deadlock => (vec!["Oh no!".into()], Role::Cell(Meaning::Danger)),
        Ending::Stopped => return None,
    };
    Some((words.iter().find_map(|word| Lettering::fitted(word, width, height))?, role))
}

/// Each player's place, square and wins. Of a crowd, the first.
fn draw_ranking(surface: &mut Surface, state: &State) {
    let (ranking, tokens) = (state.ranking(), tokens(state));
    let shown = if ranking.len() > surface.height { surface.height - 1 } else { ranking.len() };
    let name_x = "10th ".len() + tokens.iter().map(line_width).max().unwrap_or(0) + 1;
    let longest = ranking.iter().map(|(_, player)| columns_of(player.name())).max().unwrap_or(0);
    let name_width = longest.min(surface.width.saturating_sub(name_x + "  on Start  10 wins".len()).max(4));
    for (y, &(place, player)) in ranking[..shown].iter().enumerate() {
        let square = player.token().unwrap_or_default().square;
        surface.put(
            0,
            y,
            if place == 1 { Role::Victory } else { Role::Strong },
            &ordinal(place, Language::English),
        );
        surface.put_line("10th ".len(), y, &tokens[player.seat()]);
        let name = Spans::written(|out| out.player(player.id()));
        surface.put_line(name_x, y, &shortened(&name, name_width, surface.viewport()));
        let x = surface.put(name_x + name_width, y, Role::Plain, &format!("  on {:7}", square.to_string()));
        let wins = format!("{:8}", counted(player.wins() as usize, "win"));
        let x = surface.put(x, y, if player.wins() > 0 { Role::Victory } else { Role::Faint }, &wins);
        draw_bar(surface, (x, y), player, square.index(), state.board().last().index());
    }
    if shown < ranking.len() {
        surface.put(0, shown, Role::Faint, &format!("and {} more", ranking.len() - shown));
    }
}

/// Scatters pieces where they are well clear of everything else.
fn draw_confetti(surface: &mut Surface, fallen: usize) {
    let pieces = [("●", "o"), ("▪", "*"), ("◆", "+"), ("▴", "^"), ("•", ".")];
    let (width, rows, drawn) = (surface.width, surface.height.saturating_sub(1), surface.clone());
    for (x, y) in (0..rows.min(fallen)).flat_map(|y| (0..width).map(move |x| (x, y))) {
        // Any fixed scramble will do, as long as a piece keeps its number while it falls.
        let scrambled =
            ((x * 7919 + (fallen - y) * 104_729) as u64).pow(2).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 40;
        let number = scrambled as usize;
        let is_used = |x: &usize| drawn.blank_at(*x, y) != Some(Backdrop::None);
        let is_outside = || {
            !(0..(x + 3).min(width)).any(|x| is_used(&x))
                || !(x.saturating_sub(3)..width).any(|x| is_used(&x))
        };
        if number.is_multiple_of(CONFETTI_SPARSENESS) && is_outside() {
            let (fancy, plain) = pieces[number / 97 % pieces.len()];
            surface.put(x, y, Role::Player((number / 1009 % 8) as u8), surface.glyph(fancy, plain));
        }
    }
}
