//! What each player's token shows.
