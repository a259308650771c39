//! The guided games at a terminal: the real binary in a pseudo-terminal, seen through a terminal emulator.
//!
//! Every picture that the program draws is recorded, so movement is tested by its order, and never by time.

#![cfg(unix)]

#[path = "../common/mod.rs"]
mod common;

mod board;
mod emulator;
mod flow;
mod grids;
mod languages;
mod leaving;
mod movement;
mod picture;
mod quiz;
mod rounds;
