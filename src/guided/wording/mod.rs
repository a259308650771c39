//! Puts what the guide asks and shows into the words of `locales/*/guided.ftl`.

mod advice;
mod menu;
mod prompt;
mod results;

pub(crate) use advice::{how_to_begin, how_to_move, notice, what_dice_show};
pub(crate) use results::{Headline, review, tallies, turning_point, write_ranking};
