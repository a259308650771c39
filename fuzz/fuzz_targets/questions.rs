#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| goose_game::harness::questions(input));
