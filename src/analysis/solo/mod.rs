//! The game of one player alone.
