//! The study of a board.
