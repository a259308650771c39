//! Puts what the guide asks and shows into the words of `locales/*/guided.ftl`.

mod advice;
mod menu;
mod prompt;
mod results;

pub(crate) use advice::write_advice;
pub(crate) use prompt::write_prompt;
pub(crate) use results::{
    missed_heading, ordinal, write_quiz_results, write_ranking, write_result, write_tally,
    write_turning_point,
};
