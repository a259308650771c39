//! The play screen, as pictures on a [`Surface`]. Nothing here knows of keys or of time.

mod board;
mod counter;
mod dice;
mod finale;
mod game;
mod grid;
mod icons;
mod lettering;
mod links;
mod pages;
mod playback;
mod players;
mod scene;
mod story;
mod surface;
#[cfg(test)]
mod tests;
mod tile;
mod wrap;

pub(crate) use finale::draw_finale;
pub(crate) use game::{draw_game, draw_last_position, has_room_for, shows_only_a_part};
pub(crate) use pages::{draw_menu, draw_page, draw_prompt, page_prompt, playback_prompt, rules_page};
pub(crate) use playback::{Beat, play_back};
pub(crate) use scene::Scene;
pub(crate) use story::notices_of;
pub(crate) use surface::{Surface, TextRun};

use crate::render::Backdrop;
