//! The card of a question, which lies over the board until the question is settled.

use super::card::{CardFace, CardRow, FRAME_ROWS};
use super::game::draw_position;
use super::layout::{Layout, body_of};
use super::lettering::large_rows;
use super::scroll::Scroll;
use super::story::notice_lines;
use super::surface::columns_of;
use super::token::Token;
use super::wrap::{shortened, wrap};
use super::{Backdrop, Scene, Surface};
use crate::goose::{LETTERS, Meaning, Question};
use crate::guided::Word;
use crate::render::{Canvas, Role, Spans, flow};
use crate::scene::{Asked, Card, Stage};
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

/// A team's name on a card is cut to this, so that a class fits.
const LONGEST_TEAM: usize = 14;
const COUNTDOWN_BAR: usize = 30;

/// What changes on a card while it waits.
#[derive(Default)]
pub(crate) struct CardAids {
    /// The seats that the line being typed says were right.
    pub(crate) marked: Vec<usize>,
    /// The seconds to think that are left, and all of them.
    pub(crate) countdown: Option<(u64, u64)>,
}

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
    (asked, aids): (&Card, &CardAids),
    notices: &[Spans],
    scroll: &mut Scroll,
) {
    let layout = Layout::new(surface, scene, &[]);
    draw_position(surface, scene, &layout);
    let body = body_of(surface);
    surface.fade(body.y..body.bottom());

    let writer = CardWriter::new(surface, asked);
    let width = writer.width;
    let below = [
        writer.countdown(aids),
        writer.teams(scene, aids),
        notice_lines(notices, writer.text_width()).into_iter().map(CardRow::of).collect(),
    ]
    .concat();
    // A class's card keeps its room for large letters.
    let widest = if asked.player().is_some() { Spacing::BetweenChoices } else { Spacing::BetweenParts };
    let mut card = writer.card(&below, widest);
    for spacing in [Spacing::BetweenParts, Spacing::Tight] {
        if card.height() > body.height {
            card = writer.card(&below, spacing);
        }
    }
    if asked.player().is_none() {
        writer.enlarge(&mut card, body.height);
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
    colour: u8,
    width: usize,
    margin: usize,
}

impl<'a> CardWriter<'a> {
    fn new(surface: &'a Surface, asked: &'a Card) -> Self {
        let (colour, width) = match asked.player() {
            Some(player) => {
                (player.colour(), (surface.width * 2 / 3).clamp(WIDTHS.0, WIDTHS.1).min(surface.width))
            }
            None => (0, surface.width),
        };
        Self { surface, asked, colour, width, margin: if width >= ROOMY_WIDTH { 4 } else { 2 } }
    }

    fn text_width(&self) -> usize {
        self.width.saturating_sub(2 * self.margin)
    }

    /// `below` stands between the answer and the keys.
    fn card(&self, below: &[CardRow], spacing: Spacing) -> CardFace {
        let ask = self.rows(&Spans::of(Role::Strong, &self.asked.question.ask), Backdrop::Card);
        let mut body = spaced([ask, self.choices(spacing), self.answer()], spacing);
        let foot = spaced([self.verdict(), below.into(), self.keys()], spacing);
        let language = self.surface.language;
        let (heading, corner) = match &self.asked.asked {
            Asked::Player(player, on) => (
                language.text(&screen::QuestionFor { player }),
                language.text(&screen::CardSquare { square: on }),
            ),
            Asked::Everyone { round } => {
                (language.text(&screen::QuestionNumber { number: round }), String::new())
            }
        };
        if spacing == Spacing::BetweenChoices {
            let more_blanks = (self.surface.height / ROWS_TO_A_BLANK).saturating_sub(1);
            body.splice(0..0, vec![CardRow::blank(); more_blanks]);
            // Even a question of one line gets a large card, which stays still when the answer comes.
            let least_rows =
                (self.surface.height / 2).min(MOST_ROWS_WITH_BLANKS).saturating_sub(FRAME_ROWS + foot.len());
            body.resize(body.len().max(least_rows), CardRow::blank());
        }
        CardFace { colour: self.colour, heading, corner, margin: self.margin, body, foot }
    }

    /// Fills the card up to `height`, with what the class is to read in large letters too where that fits. Those
    /// have no lower case, so the text itself stays.
    fn enlarge(&self, card: &mut CardFace, height: usize) {
        let room = (self.text_width(), height.saturating_sub(card.height() + 1));
        let Question { ask, choices, .. } = &self.asked.question;
        let lettered = |choice: usize| format!("{}: {}", LETTERS[choice], choices[choice]);
        let (texts, role) = match self.asked.answer() {
            Some(answer) => {
                let right = (0..choices.len()).find(|&choice| self.asked.counts(choice));
                (vec![right.map_or(answer, lettered)], Role::Cell(Meaning::Lucky))
            }
            None => {
                let all = Vec::from_iter((0..choices.len()).map(lettered)).join("\n");
                (vec![format!("{ask}\n{all}"), ask.clone()], Role::Strong)
            }
        };
        if let Some(rows) = texts.iter().find_map(|text| large_rows(self.surface, text, room)) {
            let rows = [CardRow::blank()]
                .into_iter()
                .chain(rows.iter().map(|row| CardRow::of(Spans::of(role, row))));
            let at = if self.asked.answer().is_some() { card.body.len() } else { 0 };
            card.body.splice(at..at, rows);
        }
        let spare = height.saturating_sub(card.height());
        card.body.resize(card.body.len() + spare, CardRow::blank());
    }

    fn countdown(&self, aids: &CardAids) -> Vec<CardRow> {
        let Some((left, all)) = aids.countdown.filter(|_| self.asked.stage == Stage::Asking) else {
            return Vec::new();
        };
        let width = COUNTDOWN_BAR.min(self.text_width() / 2);
        let filled = (left * width as u64).div_ceil(all) as usize;
        let mut bar = Spans::of(Role::Player(self.colour), &self.surface.glyph("█", "#").repeat(filled));
        bar.put(Role::Faint, &self.surface.glyph("·", ".").repeat(width - filled));
        bar.put(
            Role::Strong,
            &format!(" {}", self.surface.language.text(&screen::Countdown { seconds: &left })),
        );
        vec![CardRow::of(bar)]
    }

    /// While a round is judged, each team with its number and whether it is marked as right.
    fn teams(&self, scene: &Scene, aids: &CardAids) -> Vec<CardRow> {
        if self.asked.player().is_some() || self.asked.stage == Stage::Asking {
            return Vec::new();
        }
        let seats = || (0..scene.players.len()).filter(|&seat| !scene.players[seat].is_computer);
        let longest = seats().map(|seat| columns_of(Token::of(scene, seat).name)).max().unwrap_or(0);
        let width = longest.min(LONGEST_TEAM);
        let entries = seats().map(|seat| {
            let Token { colour, name, .. } = Token::of(scene, seat);
            let is_right = aids.marked.contains(&seat);
            let mut entry = Spans::of(Role::Token(colour), &format!("{:>2} ", seat + 1));
            entry.put(Role::Strong, &format!("{} ", if is_right { self.sign(true) } else { " " }));
            let name = shortened(
                &Spans::of(if is_right { Role::Token(colour) } else { Role::Plain }, name),
                width,
                self.surface.viewport(),
            );
            name.write(&mut entry);
            entry.text(&" ".repeat(width.saturating_sub(name.width())));
            entry
        });
        self.flowed(entries)
    }

    fn flowed(&self, entries: impl IntoIterator<Item = Spans>) -> Vec<CardRow> {
        let mut text = Spans::default();
        flow(&mut text, entries, self.text_width());
        // A flow begins with a line break.
        self.rows(&text, Backdrop::Card).split_off(1)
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
        let Card { question, chosen, .. } = self.asked;
        let counts = self.asked.counts(choice);
        let verdict = (counts || *chosen == Some(choice)).then_some(counts);
        let role = if verdict.is_some() { Role::Strong } else { Role::Plain };
        let width = self.text_width().saturating_sub(LETTER_WIDTH + SIGN_WIDTH);
        let mut rows = Vec::new();
        for line in wrap(&Spans::of(role, &question.choices[choice]), width, 0) {
            let mut text = Spans::default();
            if rows.is_empty() {
                text.put(Role::Token(self.colour), &format!(" {} ", LETTERS[choice]));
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
        let keys: Vec<(String, &dyn Phrase)> = match self.asked.stage {
            Stage::Asking => vec![
                (enter(), &screen::KeyReveals),
                (language.text(&screen::KeyEscape), &screen::KeyShowsBoard),
            ],
            Stage::Judging if self.asked.player().is_none() => vec![
                ("1 2 3".into(), &screen::KeyRight),
                (yes(), &screen::KeyAll),
                (no(), &screen::KeyNobody),
                (enter(), &screen::KeyGoesOn),
            ],
            Stage::Judging if self.asked.typed.is_none() => {
                vec![(yes(), &screen::KeyRight), (no(), &screen::KeyWrong)]
            }
            Stage::Judging => vec![(yes(), &screen::KeyCounts), (enter(), &screen::KeyGoesOn)],
            Stage::Settled => return Vec::new(),
        };
        self.flowed(keys.into_iter().map(|(key, deed)| {
            let mut entry = Spans::of(Role::Keyword, &format!("[{key}] "));
            language.write(&mut entry, deed);
            entry
        }))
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
