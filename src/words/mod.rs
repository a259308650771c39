//! What players read: replies, refusals, rules and help.

pub(crate) mod board;
mod catalogue;
pub(crate) mod cells;
pub(crate) mod completion;
pub(crate) mod facts;
pub(crate) mod grid;
pub(crate) mod help;
mod json;
pub(crate) mod messages;
pub(crate) mod natural;
pub(crate) mod odds;
pub(crate) mod odds_json;
mod phrase;
pub(crate) mod question;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod question_list;
#[cfg(test)]
mod reached;
mod refusal;
mod reply;
pub(crate) mod report;
mod rounds;
pub(crate) mod rules;
pub(crate) mod status;
#[cfg(test)]
mod tests;
mod unreadable;

pub(crate) use board::{write_legend, write_token_owners, write_track};
pub(crate) use catalogue::Index;
pub(crate) use facts::write_facts;
pub(crate) use grid::write_marks_of;
pub(crate) use json::JsonReply;
pub(crate) use phrase::{Decimal, Grouped, List, Percent, Phrase, Selector, Styled};
pub(crate) use refusal::{write_meant_player, write_refusal};
pub(crate) use reply::{write_reply, write_reply_without_turn, write_view};
pub(crate) use status::{write_game_in_short, write_standing, write_summary};
pub(crate) use unreadable::{write_suggestion, write_unreadable};
