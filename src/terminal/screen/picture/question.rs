//! The card of a question, which lies over the board until the question is settled.

use super::card::{CardFace, CardRow, FRAME_ROWS};
use super::game::draw_position;
use super::layout::{Layout, body_of};
use super::scroll::Scroll;
use super::story::notice_lines;
use super::surface::columns_of;
use super::wrap::wrap;
use super::{Backdrop, Scene, Surface};
use crate::goose::{LETTERS, Meaning};
use crate::guided::Word;
use crate::render::{Canvas, Role, Spans, flow};
use crate::scene::{Card, Stage};
use crate::words::Phrase;
use crate::words::messages::screen;

/// The card takes two thirds of the window, but no less and no more than this.
const WIDTHS: (usize, usize) = (64, 96);
/// A narrower card has narrow margins.
const ROOMY_WIDTH: usize = 56;
/// The rows of a window for each blank one over the question.
const ROWS_TO_A_BLANK: usize = 16;
/// A short question's card is filled up to half of the window, but no further than this.
const MOST_ROWS_WITH_BLANKS: usize = 14;
/// Longer notices get a page.
const MOST_NOTICE_ROWS: usize = 3;
/// A choice's letter with its padding, and a space.
const LETTER_WIDTH: usize = 4;
/// The sign of a right or wrong choice, and a space.
const SIGN_WIDTH: usize = 2;

/// Whether blank rows stand between the parts of the card, and between its choices.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Spacing {
    Tight,
    BetweenParts,
    BetweenChoices,
}

pub(crate) fn draw_question(
    surface: &mut Surface,
    scene: &Scene,
    asked: &Card,
    notices: &[Spans],
    scroll: &mut Scroll,
) {
    let layout = Layout::new(surface, scene, &[]);
    draw_position(surface, scene, &layout);
    let body = body_of(surface);
    surface.fade(body.y..body.bottom());

    let writer = CardWriter::new(surface, asked);
    let width = writer.width;
    let mut card = writer.card(notices, Spacing::BetweenChoices);
    for spacing in [Spacing::BetweenParts, Spacing::Tight] {
        if card.height() > body.height {
            card = writer.card(notices, spacing);
        }
    }
    let size = (width, card.height().min(body.height));
    // Over the board alone, it leaves the players in sight.
    let picture = layout.picture;
    let fits_on_picture = size.0 <= picture.width && size.1 <= picture.height;
    let place = if fits_on_picture { picture.centre(size) } else { body.centre(size) };
    surface.fill((place.x.saturating_sub(1), place.y), (place.width + 2, place.height), Backdrop::None);
    place.draw(surface, |part| card.draw(part, scroll));
}

/// Whether the `notices` are short enough to stand on the card.
pub(crate) fn card_has_room_for(surface: &Surface, asked: &Card, notices: &[Spans]) -> bool {
    notice_lines(notices, CardWriter::new(surface, asked).text_width()).len() <= MOST_NOTICE_ROWS
}

struct CardWriter<'a> {
    surface: &'a Surface,
    asked: &'a Card,
    width: usize,
    margin: usize,
}

impl<'a> CardWriter<'a> {
    fn new(surface: &'a Surface, asked: &'a Card) -> Self {
        let width = (surface.width * 2 / 3).clamp(WIDTHS.0, WIDTHS.1).min(surface.width);
        Self { surface, asked, width, margin: if width >= ROOMY_WIDTH { 4 } else { 2 } }
    }

    fn text_width(&self) -> usize {
        self.width.saturating_sub(2 * self.margin)
    }

    fn card(&self, notices: &[Spans], spacing: Spacing) -> CardFace {
        let ask = self.rows(&Spans::of(Role::Strong, &self.asked.question.ask), Backdrop::Card);
        let notices = notice_lines(notices, self.text_width()).into_iter().map(CardRow::of).collect();
        let mut body = spaced([ask, self.choices(spacing), self.answer()], spacing);
        let foot = spaced([self.verdict(), notices, self.keys()], spacing);
        if spacing == Spacing::BetweenChoices {
            let more_blanks = (self.surface.height / ROWS_TO_A_BLANK).saturating_sub(1);
            body.splice(0..0, vec![CardRow::blank(); more_blanks]);
            // Even a question of one line gets a large card, which stays still when the answer comes.
            let least_rows =
                (self.surface.height / 2).min(MOST_ROWS_WITH_BLANKS).saturating_sub(FRAME_ROWS + foot.len());
            body.resize(body.len().max(least_rows), CardRow::blank());
        }
        let language = self.surface.language;
        CardFace {
            colour: self.asked.player.colour(),
            heading: language.text(&screen::QuestionFor { player: &self.asked.player }),
            corner: language.text(&screen::CardSquare { square: &self.asked.on }),
            margin: self.margin,
            body,
            foot,
        }
    }

    fn rows(&self, text: &Spans, backdrop: Backdrop) -> Vec<CardRow> {
        wrap(text, self.text_width(), 0).into_iter().map(|text| CardRow { text, backdrop }).collect()
    }

    fn choices(&self, spacing: Spacing) -> Vec<CardRow> {
        let mut rows = Vec::new();
        for choice in 0..self.asked.question.choices.len() {
            if choice > 0 && spacing == Spacing::BetweenChoices {
                rows.push(CardRow::blank());
            }
            rows.extend(self.choice(choice));
        }
        rows
    }

    fn choice(&self, choice: usize) -> Vec<CardRow> {
        let Card { player, question, chosen, .. } = self.asked;
        let counts = self.asked.counts(choice);
        let verdict = (counts || *chosen == Some(choice)).then_some(counts);
        let role = if verdict.is_some() { Role::Strong } else { Role::Plain };
        let width = self.text_width().saturating_sub(LETTER_WIDTH + SIGN_WIDTH);
        let mut rows = Vec::new();
        for line in wrap(&Spans::of(role, &question.choices[choice]), width, 0) {
            let mut text = Spans::default();
            if rows.is_empty() {
                text.put(Role::Token(player.colour()), &format!(" {} ", LETTERS[choice]));
                text.put(Role::Strong, &format!(" {} ", verdict.map_or(" ", |right| self.sign(right))));
            } else {
                text.text(&" ".repeat(LETTER_WIDTH + SIGN_WIDTH));
            }
            line.write(&mut text);
            rows.push(CardRow { text, backdrop: verdict.map_or(Backdrop::Card, backdrop_of) });
        }
        rows
    }

    /// What was typed, and the answer of a question without choices.
    fn answer(&self) -> Vec<CardRow> {
        let language = self.surface.language;
        let Card { question, typed, right, .. } = self.asked;
        let mut rows = Vec::new();
        if let Some(typed) = typed {
            rows = self.rows(&language.spans(&screen::YouTyped { typed }), backdrop_of(*right));
        }
        if question.choices.is_empty()
            && let Some(answer) = self.asked.answer()
        {
            rows.extend(self.rows(
                &language.spans(&screen::AnswerIs { answer: &answer }),
                Backdrop::of(Meaning::Question),
            ));
        }
        rows
    }

    fn verdict(&self) -> Vec<CardRow> {
        let Card { stage: Stage::Settled, right, .. } = *self.asked else { return Vec::new() };
        let words: &dyn Phrase = if right { &screen::Right } else { &screen::Wrong };
        let text = format!("{} {}", self.sign(right), self.surface.language.text(words));
        let indent = self.text_width().saturating_sub(columns_of(&text)) / 2;
        self.rows(&Spans::of(Role::Strong, &format!("{}{text}", " ".repeat(indent))), backdrop_of(right))
    }

    fn sign(&self, right: bool) -> &'static str {
        if right { self.surface.glyph("✓", "+") } else { self.surface.glyph("✗", "x") }
    }

    /// What each key does at this stage.
    fn keys(&self) -> Vec<CardRow> {
        let language = self.surface.language;
        let enter = || language.text(&screen::KeyEnter);
        let yes = || Word::Yes.key(language).to_uppercase();
        let no = || Word::No.key(language).to_uppercase();
        let keys: [(String, &dyn Phrase); 2] = match self.asked.stage {
            Stage::Asking => {
                [(enter(), &screen::KeyReveals), (language.text(&screen::KeyEscape), &screen::KeyShowsBoard)]
            }
            Stage::Judging if self.asked.typed.is_none() => {
                [(yes(), &screen::KeyRight), (no(), &screen::KeyWrong)]
            }
            Stage::Judging => [(yes(), &screen::KeyCounts), (enter(), &screen::KeyGoesOn)],
            Stage::Settled => return Vec::new(),
        };
        let entries = keys.map(|(key, deed)| {
            let mut entry = Spans::of(Role::Keyword, &format!("[{key}] "));
            language.write(&mut entry, deed);
            entry
        });
        let mut text = Spans::default();
        flow(&mut text, entries, self.text_width());
        // A flow begins with a line break.
        self.rows(&text, Backdrop::Card).split_off(1)
    }
}

fn backdrop_of(right: bool) -> Backdrop {
    Backdrop::of(if right { Meaning::Lucky } else { Meaning::Setback })
}

/// The parts one after the other, each under a blank row unless the card is tight.
fn spaced(parts: [Vec<CardRow>; 3], spacing: Spacing) -> Vec<CardRow> {
    let mut rows = Vec::new();
    for part in parts {
        if !part.is_empty() && spacing > Spacing::Tight {
            rows.push(CardRow::blank());
        }
        rows.extend(part);
    }
    rows
}
