//! Designing a fair board.
