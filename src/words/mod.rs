//! What players read: replies, refusals, rules and help.

pub(crate) mod board;
mod catalogue;
pub(crate) mod cells;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod completion;
pub(crate) mod facts;
pub(crate) mod grid;
pub(crate) mod help;
#[cfg(feature = "cli")]
mod json;
pub(crate) mod messages;
pub(crate) mod natural;
pub(crate) mod odds;
#[cfg(feature = "cli")]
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
#[cfg(all(test, feature = "cli"))]
mod tests;
mod unreadable;

#[cfg(feature = "cli")]
pub(crate) use board::{write_legend, write_token_owners, write_track};
#[cfg(feature = "web")]
pub(crate) use catalogue::Index;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use facts::write_facts;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use grid::write_marks_of;
#[cfg(feature = "cli")]
pub(crate) use json::JsonReply;
pub(crate) use phrase::{Decimal, Grouped, List, Percent, Phrase, Selector, Styled};
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use refusal::{write_meant_player, write_refusal};
#[cfg(feature = "cli")]
pub(crate) use reply::write_reply_without_turn;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use reply::{write_reply, write_view};
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use status::write_summary;
#[cfg(feature = "cli")]
pub(crate) use status::{write_game_in_short, write_standing};
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) use unreadable::{write_suggestion, write_unreadable};
