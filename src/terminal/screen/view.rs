//! What is on the screen while it waits for an answer.

use super::picture::{
    CardAids, Finale, Scroll, Surface, card_has_room_for, draw_finale, draw_game, draw_menu, draw_page,
    draw_question, has_room_for, lifted_card_prompt, reading_prompt,
};
use crate::grid::Lesson;
use crate::guided::{Menu, Prompt};
use crate::render::Spans;
use crate::scene::{Card, Scene};
use crate::text::Language;

/// What the screen shows when no page covers it.
#[derive(Default)]
pub(super) enum Showing {
    Menu {
        menu: Menu,
        /// The number of an entry.
        selected: usize,
    },
    #[default]
    Game,
    Question {
        card: Card,
        /// Whether the players are looking at the board under it.
        is_lifted: bool,
    },
    Finale(Finale),
    Lesson(Lesson),
}

#[derive(Default)]
pub(super) struct View {
    pub(super) showing: Showing,
    /// Text that is too long to stand by the board.
    pub(super) page: Option<Vec<Spans>>,
    /// What has been said since the last answer.
    pub(super) notices: Vec<Spans>,
    /// Of the page, or else of what is showing.
    pub(super) scroll: Scroll,
    pub(super) aids: CardAids,
}

impl View {
    /// Shows what goes with `prompt`. A menu that is asked again keeps its selection.
    pub(super) fn turn_to(&mut self, prompt: &Prompt) {
        self.showing = match (prompt, &self.showing) {
            (Prompt::Menu(asked), Showing::Menu { menu, .. }) if asked == menu => return,
            (Prompt::Rematch, Showing::Finale(_)) => return,
            (Prompt::Question(card), _) => return self.show_card(card),
            (Prompt::Menu(menu), _) => Showing::Menu { menu: menu.clone(), selected: menu.default },
            (Prompt::Lesson { lesson, .. }, _) => Showing::Lesson(*lesson),
            _ => Showing::Game,
        };
    }

    pub(super) fn show_card(&mut self, card: &Card) {
        self.showing = Showing::Question { card: card.clone(), is_lifted: false };
    }

    /// Puts the notices on a page if they have no room in a window like `blank`.
    pub(super) fn make_room(&mut self, blank: &Surface, scene: &Scene) {
        let has_room = match &self.showing {
            Showing::Menu { .. } => true,
            Showing::Question { card, .. } => card_has_room_for(blank, card, &self.notices),
            Showing::Game | Showing::Finale(_) | Showing::Lesson(_) => {
                has_room_for(blank, scene, &self.notices)
            }
        };
        if !has_room && self.page.is_none() {
            self.page = Some(std::mem::take(&mut self.notices));
        }
    }

    pub(super) fn close_page(&mut self) {
        self.page = None;
        self.scroll = Scroll::default();
    }

    /// Draws all but the last row. `completions` take the place of the notices.
    pub(super) fn draw(&mut self, surface: &mut Surface, scene: &Scene, completions: Option<&Spans>) {
        let notices = completions.map_or(&self.notices[..], std::slice::from_ref);
        let scroll = &mut self.scroll;
        if let Some(page) = &self.page {
            return draw_page(surface, page, scroll);
        }
        match &self.showing {
            Showing::Menu { menu, selected } => draw_menu(surface, menu, *selected, notices),
            Showing::Game | Showing::Question { is_lifted: true, .. } => draw_game(surface, scene, notices),
            Showing::Question { card, .. } => {
                draw_question(surface, scene, (card, &self.aids), notices, scroll)
            }
            Showing::Lesson(lesson) => draw_game(surface, &scene.at_lesson(lesson), notices),
            Showing::Finale(finale) => draw_finale(surface, scene, finale, notices, scroll),
        }
    }

    /// The words of the last row.
    pub(super) fn words_of(&self, prompt: &Prompt, is_typing: bool, language: Language) -> Spans {
        if self.page.is_some() && !is_typing {
            return reading_prompt(self.scroll, language);
        }
        let prompt = match &self.showing {
            Showing::Question { is_lifted: true, .. } => return lifted_card_prompt(language),
            Showing::Menu { menu, selected } => &Prompt::Menu(Menu { default: *selected, ..menu.clone() }),
            _ => prompt,
        };
        language.spans(prompt)
    }
}
