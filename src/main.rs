//! The `cardrow` command.

fn main() -> std::process::ExitCode {
    cardrow::main()
}
