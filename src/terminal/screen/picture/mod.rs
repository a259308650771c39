//! The play screen, as pictures on a [`Surface`]. Nothing here knows of keys or of time.

mod board;
mod card;
mod confetti;
mod dice;
mod finale;
mod frames;
mod game;
mod grid;
mod icons;
mod layout;
mod lettering;
mod links;
mod menu;
mod page;
mod players;
mod prompt;
mod question;
mod reading;
mod region;
mod roster;
mod scroll;
mod standings;
mod story;
mod surface;
mod tile;
mod title;
mod token;
mod wrap;

pub(crate) use finale::{Finale, draw_finale, review_in_full};
pub(crate) use frames::frames_of;
pub(crate) use game::{draw_game, draw_last_position, has_room_for, shows_only_a_part};
#[cfg(test)]
pub(crate) use lettering::Lettering;
pub(crate) use menu::draw_menu;
pub(crate) use page::{draw_page, rules_page};
pub(crate) use prompt::{
    draw_clock, draw_prompt, lifted_card_prompt, playback_prompt, reading_prompt, thinking_prompt,
};
pub(crate) use question::{CardAids, card_has_room_for, draw_question};
pub(crate) use scroll::Scroll;
pub(crate) use surface::{Surface, TextRun};

use crate::render::Backdrop;
use crate::scene::Scene;
