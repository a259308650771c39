//! The guided games, for someone who has read nothing, as a state machine without I/O.
//!
//! A [`Guide`] takes an [`Answer`] to its [`Prompt`], plays it on a `Gameplay`, and returns what is to be
//! [`Shown`]. `wording` has the words that front ends share.

mod answering;
mod choosing;
mod dialogue;
mod last_round;
mod lesson;
mod machine;
mod menu;
mod own_words;
mod playing;
mod rounds;
mod seating;
#[cfg(test)]
mod tests;
pub(crate) mod wording;

pub(crate) use dialogue::{Answer, Entrant, Opening, Opponent, Prompt, Shown, Told};
pub(crate) use lesson::may_play_on;
pub(crate) use machine::Guide;
pub(crate) use menu::{Door, MOST_UNFINISHED_OFFERED, Menu};
pub(crate) use own_words::Word;
pub(crate) use rounds::marked_seats;
