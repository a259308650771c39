//! How long `design` and `study` take.

fn main() {}
