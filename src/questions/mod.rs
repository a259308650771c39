//! Reads a list of questions as teachers keep them.
