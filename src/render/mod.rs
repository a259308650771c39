//! Replies and positions as sentences, pictures and JSON.
//!
//! Everything is written to a [`Canvas`] as text tagged with a [`Role`]. Only the theme knows colours.

mod canvas;
mod duel;
mod help;
mod json;
mod messages;
mod odds;
mod race;
mod reply;
mod rules;
mod status;
mod theme;
mod track;
mod track_picture;
mod unreadable;

pub(crate) use canvas::{Canvas, Layout, Role, wrapped};
pub(crate) use json::JsonReply;
pub(crate) use messages::{write_advice, write_refusal};
pub(crate) use odds::Report;
pub(crate) use reply::write_reply;
pub(crate) use status::write_score;
pub(crate) use theme::Painter;
pub(crate) use unreadable::write_unreadable;
