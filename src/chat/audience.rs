//! Who sees an answer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Audience {
    Channel,
    Caller,
}
