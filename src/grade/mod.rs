//! `grade`: plays the Goose kata against another program, and says which of its features are wrong.
//!
//! A script goes to the program (`runner`), its replies are picked out of what it prints (`replies`) and compared
//! with those of `Gameplay` (`judge`), and a script that fails is made short (`shrink`). `grader` decides which
//! scripts to play.

mod feature;
mod games;
mod grader;
mod judge;
mod process;
mod reference;
mod replies;
mod report;
mod routes;
mod runner;
mod scenarios;
mod script;
mod sentence;
mod shrink;

use std::ffi::OsString;
use std::io;
use std::time::Duration;

pub(crate) use feature::Feature;
pub(crate) use grader::grade;

pub(crate) struct GradeOptions {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) features: Vec<Feature>,
    /// How many random games to play. With `None`, a slow program plays fewer than a quick one.
    pub(crate) games: Option<u32>,
    pub(crate) seed: u64,
    /// How long the program may take over a reply.
    pub(crate) timeout: Duration,
}

/// Why there is no report.
#[derive(Debug)]
pub(crate) enum GradeError {
    CannotStart(io::Error),
    Interrupted,
}
