#![no_main]

libfuzzer_sys::fuzz_target!(|input: &str| goose_game::harness::commands(input));
