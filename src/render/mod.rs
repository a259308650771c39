//! What every picture shares: the canvas, the theme, the track and the charts.
//!
//! Everything is written to a [`Canvas`] as text tagged with a [`Role`]. Only the theme knows colours.

pub(crate) mod bars;
mod canvas;
#[cfg(feature = "cli")]
pub(crate) mod charts;
pub(crate) mod geometry;
#[cfg(feature = "cli")]
pub(crate) mod json;
#[cfg(feature = "cli")]
mod theme;
#[cfg(any(feature = "cli", feature = "web"))]
pub(crate) mod tokens;
pub(crate) mod track;

#[cfg(feature = "cli")]
pub(crate) use canvas::wrapped;
pub(crate) use canvas::{Canvas, Spans, Viewport, flow};
pub use canvas::{Role, Span};
#[cfg(feature = "cli")]
pub(crate) use theme::{Backdrop, Painter};
