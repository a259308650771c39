//! What `design` reached, in words.
