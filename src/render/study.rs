//! The study of a board, in words.
