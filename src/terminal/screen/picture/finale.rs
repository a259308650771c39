//! The end of a game: the winner's name in large letters, the ranking, and the questions that were missed.

use super::confetti::draw_confetti;
use super::game::draw_game_and_measure;
use super::lettering::Lettering;
use super::players::draw_ranking;
use super::region::Region;
use super::scroll::Scroll;
use super::story::{notice_lines, story_lines};
use super::wrap::wrap;
use super::{Scene, Surface};
use crate::gameplay::Ending;
use crate::gameplay::review::TurningPoint;
use crate::goose::Meaning;
use crate::guided::wording::{Headline, review, turning_point};
use crate::render::{Canvas, Role, Spans, Viewport};
use crate::scene::Play;
use crate::text::Language;
use crate::words::messages::screen;

const WIDEST_TEXT: usize = 72;
const STORY_ROWS: usize = 3;
const LEAST_RANKING_ROWS: usize = 3;
/// The rows that the texts under the ranking are sure of. More of them do not cost the winner the banner.
const SURE_TEXT_ROWS: usize = 7;
/// A banner with an accent and a cedilla has this many rows at its smallest.
const TALLEST_SMALL_BANNER: usize = 5;

/// What the end shows beside the game itself.
#[derive(Clone, Debug)]
pub(crate) struct Finale {
    pub(crate) turning_point: Option<TurningPoint>,
    /// How many rows the confetti has come down.
    pub(crate) fallen: usize,
}

pub(crate) fn draw_finale(
    surface: &mut Surface,
    scene: &Scene,
    finale: &Finale,
    notices: &[Spans],
    scroll: &mut Scroll,
) {
    let mut text = None;
    match scene.play {
        Play::Race => text = Some(draw_results(surface, scene, finale, notices, scroll)),
        Play::Grid(_) => draw_grid_with_banner(surface, scene, notices),
    }
    if scene.cheers() {
        draw_confetti(surface, finale.fallen, text);
    }
}

/// The line is the best picture of such a game's end.
fn draw_grid_with_banner(surface: &mut Surface, scene: &Scene, notices: &[Spans]) {
    let mut below: Vec<Spans> = consolation(scene, surface.language).into_iter().collect();
    below.extend_from_slice(notices);
    draw_game_and_measure(surface, scene, &below).draw(surface, |room| {
        if let Some(banner) = Banner::fitted(scene, room.width, room.height.saturating_sub(1), room.language)
        {
            banner.draw(room, (room.height - banner.lettering.height()).div_ceil(2));
        }
    });
}

/// Returns where the ranking and the texts are.
fn draw_results(
    surface: &mut Surface,
    scene: &Scene,
    finale: &Finale,
    notices: &[Spans],
    scroll: &mut Scroll,
) -> Region {
    let language = surface.language;
    let width = surface.width.min(WIDEST_TEXT);
    let x = (surface.width - width) / 2;
    let headline = headline(surface, scene, width);
    let texts = texts(surface, scene, finale, width);
    let notices = notice_lines(notices, width);

    // The rows are dealt out by need. The headline and the ranking each have a blank one under them.
    let mut free = surface.height.saturating_sub(1 + headline.len() + 2 + notices.len());
    let sure_text_rows = texts.len().min(SURE_TEXT_ROWS);
    let ranking_rows = scene.players.len().min(free.saturating_sub(sure_text_rows).max(LEAST_RANKING_ROWS));
    free = free.saturating_sub(ranking_rows);
    let tallest_banner = (surface.height / 4).max(TALLEST_SMALL_BANNER);
    let banner_room = free.saturating_sub(sure_text_rows + 1).min(tallest_banner);
    let banner = Banner::fitted(scene, surface.width, banner_room, language);
    let banner_rows = banner.as_ref().map_or(0, |banner| banner.lettering.height() + 1);
    free -= banner_rows;
    let mut texts = texts[scroll.window_over_sign(texts.len(), free)].to_vec();
    texts.extend(scroll.sign(surface));
    free = free.saturating_sub(texts.len());

    let mut y = free.div_ceil(2);
    if let Some(banner) = banner {
        banner.draw(surface, y);
    }
    y += banner_rows;
    for line in &headline {
        surface.put_centred(y, line);
        y += 1;
    }
    let ranking = Region { x, y: y + 1, width, height: ranking_rows };
    ranking.draw(surface, |part| draw_ranking(part, scene));
    texts.extend(notices);
    surface.put_lines(x, ranking.bottom() + 1, &texts);
    Region { height: ranking.height + 1 + texts.len(), ..ranking }
}

fn headline(surface: &Surface, scene: &Scene, width: usize) -> Vec<Spans> {
    let (before, after) =
        if scene.cheers() { (surface.glyph("🏆 ", "* "), surface.glyph(" 🏆", " *")) } else { ("", "") };
    let mut result = Spans::of(Role::Plain, before);
    surface.language.write(&mut result, &Headline(&scene.state));
    result.text(after);
    let mut lines = wrap(&result, width, 0);
    lines.extend(consolation(scene, surface.language));
    lines
}

/// A kind word for those whom the computer has beaten.
fn consolation(scene: &Scene, language: Language) -> Option<Spans> {
    let has_computer_won = scene.winner().is_some() && !scene.cheers();
    has_computer_won.then(|| language.spans(&screen::Consolation))
}

/// What stands under the ranking: the missed questions or else the last moves, and the turning point.
fn texts(surface: &Surface, scene: &Scene, finale: &Finale, width: usize) -> Vec<Spans> {
    let mut lines = notice_lines(
        &review(&scene.state, Viewport { width, ..surface.viewport() }, surface.language),
        width,
    );
    if lines.is_empty() {
        lines = story_lines(surface, scene, width, STORY_ROWS);
    }
    if let Some(point) = &finale.turning_point {
        lines.push(Spans::default());
        lines.extend(wrap(&turning_point(point, &scene.state, surface.language), width, 0));
    }
    lines
}

/// The review of a quiz that is over, on as many rows as they take, to stay visible after the program.
pub(crate) fn review_in_full(screen: &Surface, scene: &Scene) -> Option<Surface> {
    scene.state.ending()?;
    let lines = notice_lines(&review(&scene.state, screen.viewport(), screen.language), screen.width);
    if lines.is_empty() {
        return None;
    }
    let mut surface = screen.part(screen.width, lines.len());
    surface.put_lines(0, 0, &lines);
    Some(surface)
}

struct Banner {
    lettering: Lettering,
    role: Role,
}

impl Banner {
    /// The word of an ending: the winner's name, if the font has its letters and it fits.
    fn fitted(scene: &Scene, width: usize, height: usize, language: Language) -> Option<Self> {
        let fitted =
            |word: &str, role| Some(Self { lettering: Lettering::fitted(word, width, height)?, role });
        match scene.state.ending()? {
            Ending::Won(winner) if scene.cheers() => {
                let words = [
                    language.text(&screen::BannerWinner { name: winner }),
                    winner.name().into(),
                    language.text(&screen::BannerCheer),
                ];
                words.iter().find_map(|word| fitted(word, Role::Player(winner.colour())))
            }
            Ending::Draw => fitted(&language.text(&screen::BannerDraw), Role::Keyword),
            Ending::Deadlock => fitted(&language.text(&screen::BannerDeadlock), Role::Cell(Meaning::Danger)),
            Ending::Won(_) | Ending::Stopped => None,
        }
    }

    fn draw(&self, surface: &mut Surface, y: usize) {
        self.lettering.draw(surface, y, |_| self.role);
    }
}
