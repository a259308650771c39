//! The real binary against a fake Slack on loopback.

#[path = "../bots/mod.rs"]
mod bots;
mod clicks;
#[path = "../common/mod.rs"]
mod common;
mod fake;
mod games;
mod lookups;
mod requests;
mod socket;
mod startup;
mod storage;
