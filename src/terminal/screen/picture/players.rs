//! The list of players by the board, and their ranking at the end.

use super::roster::{Line, NARROWEST_PLAYER, Roster};
use super::surface::columns_of;
use super::{Scene, Surface};
use crate::goose::{Meaning, Square};
use crate::render::{Canvas, Role, Spans};
use crate::scene::Play;
use crate::words::Phrase;
use crate::words::messages::{guided, screen};

/// A narrower line has the bare number of the square, and no score.
const ROOMY_PLAYER: usize = 26;
/// A narrower ranking is written in short. That of a quiz has more to say.
const ROOMY_RANKING: usize = 48;
const ROOMY_QUIZ_RANKING: usize = 72;

/// The seats of those who take part in the game.
pub(super) fn seats_in_play(scene: &Scene) -> Vec<usize> {
    let mut players: Vec<_> =
        scene.state.players().filter(|player| player.mark().is_some() || player.token().is_some()).collect();
    players.sort_by_key(|player| player.mark().map(|mark| mark as usize));
    players.iter().map(|player| player.seat()).collect()
}

pub(super) fn draw_players(surface: &mut Surface, scene: &Scene) {
    let seats = &seats_in_play(scene);
    if scene.state.draws() > 0 {
        let draws = surface.language.text(&screen::Draws { count: &scene.state.draws() });
        surface.put(1, seats.len(), Role::Faint, &draws);
    }
    Roster { scene, seats, narrowest: NARROWEST_PLAYER, rows_each: 1 }.draw(surface, |blank, seat| {
        let pointer = if scene.turn == Some(seat) { blank.glyph("▸", ">") } else { " " };
        let line = match scene.play {
            Play::Race => progress(blank, scene, seat),
            Play::Grid(_) => level_and_wins(blank, scene, seat),
        };
        Line { before: Spans::of(Role::Strong, pointer), ..line }
    });
}

fn level_and_wins(blank: &Surface, scene: &Scene, seat: usize) -> Line {
    let language = blank.language;
    let level = scene.state.player(seat).level().map(|level| format!("({}) ", language.text(&level)));
    let wins = scene.players[seat].wins;
    let [in_words, in_short] = if wins > 0 {
        [language.text(&screen::Wins { count: &wins }), stars(blank, wins)]
    } else {
        Default::default()
    };
    let remark = |(level, score): (&str, &String)| {
        let mut remark = Spans::of(Role::Keyword, level);
        remark.put(Role::Plain, score);
        remark
    };
    let level = level.as_deref().unwrap_or_default();
    Line {
        remark: [(level, &in_words), (level, &in_short), ("", &in_short)].map(remark).into(),
        ..Line::default()
    }
}

/// The games won, in short.
fn stars(blank: &Surface, wins: u32) -> String {
    format!("{}{wins}", blank.glyph("★", "*"))
}

fn progress(blank: &Surface, scene: &Scene, seat: usize) -> Line {
    let player = &scene.players[seat];
    let is_roomy = blank.width >= ROOMY_PLAYER;
    let mut line = Line::default();
    if is_roomy && scene.players.iter().any(|player| player.wins > 0) {
        line.after.push(Spans::of(
            Role::Victory,
            &if player.wins > 0 { stars(blank, player.wins) } else { String::new() },
        ));
    }
    // It is as wide on every square, so that the bar stays in place during a move.
    let ends =
        [Square::START, scene.state.board().last()].map(|end| columns_of(&whereabouts(blank, end, is_roomy)));
    let width = ends[0].max(ends[1]);
    line.after
        .push(Spans::of(Role::Plain, &format!("{:width$}", whereabouts(blank, player.square, is_roomy))));
    let remark = |meaning, word: &dyn Phrase, sign: &str| {
        [blank.language.text(word).as_str(), sign].map(|text| Spans::of(Role::Cell(meaning), text)).into()
    };
    if player.trapped {
        line.remark = remark(Meaning::Danger, &screen::Trapped, blank.glyph("🔒", "!"));
    } else if player.rest > 0 {
        line.remark = remark(Meaning::Delay, &screen::Resting, blank.glyph("💤", "z"));
    }
    line
}

fn whereabouts(blank: &Surface, square: Square, is_roomy: bool) -> String {
    if is_roomy {
        blank.language.text(&screen::OnSquare { square: &square })
    } else {
        blank.language.text(&square)
    }
}

/// Each player's place, square, right answers and wins. Of a crowd, it shows the first.
pub(super) fn draw_ranking(surface: &mut Surface, scene: &Scene) {
    let ranking = scene.state.ranking();
    let seats: &Vec<usize> = &ranking.iter().map(|(_, player)| player.seat()).collect();
    let is_quiz = scene.state.board().has_questions();
    let is_roomy = surface.width >= if is_quiz { ROOMY_QUIZ_RANKING } else { ROOMY_RANKING };
    Roster { scene, seats, narrowest: ROOMY_QUIZ_RANKING, rows_each: 1 }.draw(surface, |blank, seat| {
        let Some(&(place, player)) = ranking.iter().find(|(_, player)| player.seat() == seat) else {
            return Line::default();
        };
        let language = blank.language;
        let mut after =
            vec![Spans::of(Role::Plain, &whereabouts(blank, scene.players[seat].square, is_roomy))];
        let tally = player.tally();
        if is_quiz {
            let in_short = format!("{}{}/{}", blank.glyph("✓ ", ""), tally.right, tally.answers());
            after.push(Spans::of(
                Role::Plain,
                &format!(" {}", if is_roomy { language.text(&tally) } else { in_short }),
            ));
        }
        let wins = player.wins();
        let score = if is_roomy { language.text(&screen::Wins { count: &wins }) } else { stars(blank, wins) };
        after.push(Spans::of(if wins > 0 { Role::Victory } else { Role::Faint }, &format!(" {score} ")));
        let place_role = if place == 1 { Role::Victory } else { Role::Strong };
        let before =
            Spans::of(place_role, &format!("{:>4} ", language.text(&guided::Place { place: &place })));
        Line { before, after, remark: Vec::new() }
    });
}
