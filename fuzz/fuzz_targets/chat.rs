#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| drop(goose_game::harness::chat(input)));
