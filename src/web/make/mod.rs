//! The binding for making, printing and sharing a quiz.

use super::border::Declarations;

/// Adds the types that the functions here take and give.
pub(super) fn declare(_types: &mut Declarations) {}
