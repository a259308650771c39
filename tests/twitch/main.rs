//! The real binary against fake IRC, Helix and OAuth servers on loopback.

#[path = "../bots/mod.rs"]
mod bots;
#[path = "../common/mod.rs"]
mod common;
mod connection;
mod fake;
mod games;
mod irc;
mod storage;
mod tokens;
