//! The binding for the page in `web/`, which draws what it is given here and sends back taps and typed lines.
//!
//! Values cross the border as JSON. Any exported function can be run in a worker.

mod boards;
mod border;
mod console;
mod doors;
mod files;
mod game;
mod journal;
mod labels;
mod make;
mod pieces;
mod scene;

use wasm_bindgen::prelude::*;

use crate::print::{LiveBoard, Shape};
use border::Declarations;

/// The TypeScript for every type that crosses the border, which `web/build` asks for.
#[wasm_bindgen]
pub fn declarations() -> String {
    let mut types = Declarations::default();
    types.add::<boards::BoardFacts>();
    types.add::<LiveBoard>();
    types.add::<boards::BuiltInBoard>();
    types.add::<boards::OpenedFile>();
    types.add::<Shape>();
    types.add::<boards::SquareView>();
    types.add::<console::CompletedLine>();
    types.add::<console::ConsoleReply>();
    types.add::<doors::Door>();
    types.add::<labels::LanguageName>();
    game::declare(&mut types);
    make::declare(&mut types);
    types.into_text() + &labels::declaration()
}
