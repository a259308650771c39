//! The guided games, for someone who has read nothing.

pub(crate) mod wording;
