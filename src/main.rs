//! The `goose_game` program. Everything is in the library, where the tests and benchmarks can reach it.

fn main() -> std::process::ExitCode {
    goose_game::run_program()
}
