//! How a list of questions was read, in words.
