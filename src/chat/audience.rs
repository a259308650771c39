//! Who sees an answer.

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Audience {
    Channel,
    /// The channel, in the place of the message whose button was clicked.
    ChannelInPlace,
    Caller,
}
