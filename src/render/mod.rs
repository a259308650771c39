//! What every picture shares: the canvas, the theme, the track and the charts.
//!
//! Everything is written to a [`Canvas`] as text tagged with a [`Role`]. Only the theme knows colours.

pub(crate) mod bars;
mod canvas;
pub(crate) mod charts;
pub(crate) mod geometry;
pub(crate) mod json;
mod theme;
pub(crate) mod tokens;
pub(crate) mod track;

pub(crate) use canvas::{Canvas, Spans, Viewport, flow, wrapped};
pub use canvas::{Role, Span};
pub(crate) use theme::{Backdrop, Painter};
