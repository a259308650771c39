//! Facts and positions as sentences, pictures, pages and JSON.
//!
//! Everything is written to a [`Canvas`] as text tagged with a [`Role`]. Only the theme knows colours.

mod canvas;
pub(crate) mod design;
mod facts;
mod geometry;
pub(crate) mod guide;
mod help;
mod json;
mod landmark;
mod odds;
pub(crate) mod page;
mod refusal;
mod reply;
mod rules;
pub(crate) mod screen;
mod status;
pub(crate) mod study;
mod theme;
mod tictactoe;
mod track;
mod track_picture;
mod unreadable;

pub(crate) use canvas::{Canvas, Layout, Spans, wrapped};
pub use canvas::{Role, Span};
pub(crate) use facts::write_facts;
pub(crate) use json::JsonReply;
pub(crate) use odds::{BUILT_IN_NOTE, OddsReport, write_built_in};
pub(crate) use refusal::{write_advice, write_refusal};
pub(crate) use reply::{write_reply, write_reply_without_turn, write_view};
pub(crate) use rules::grouped;
pub(crate) use status::{write_game_in_short, write_standing, write_summary};
pub(crate) use theme::Painter;
pub(crate) use tictactoe::write_marks_of;
pub(crate) use track_picture::{write_legend, write_token_owners, write_track};
pub(crate) use unreadable::{write_suggestion, write_unreadable};
