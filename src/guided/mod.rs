//! The guided games, for someone who has read nothing, as a state machine without I/O.
//!
//! A [`Guide`] takes an [`Answer`] to its [`Prompt`], plays it at a [`Table`], and returns what is to be
//! [`Shown`]. It holds no words: `wording` has those, so a front end may word the same values again.
//! Its language is that of the table's `Gameplay`.

mod advice;
mod answering;
mod card;
mod choosing;
mod dialogue;
mod machine;
mod menu;
mod own_words;
mod playback;
mod playing;
mod results;
mod seating;
mod table;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

pub(crate) use advice::Advice;
pub(crate) use dialogue::{Answer, Audience, Opening, Prompt, Settled, Shown, Told};
pub(crate) use machine::Guide;
pub(crate) use menu::Menu;
pub(crate) use own_words::Word;
pub(crate) use playback::{Gait, Motion, Move, Playback};
pub(crate) use results::{Results, Standing};
pub(crate) use table::Table;
#[cfg(feature = "web")]
pub(crate) use {dialogue::Entrant, playback::Step};
