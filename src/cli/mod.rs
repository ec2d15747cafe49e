//! The command line: its arguments, and one small file a command.

mod failure;
mod negatives;
mod progress;
mod row_args;

use std::process::ExitCode;

use clap::Parser;

use failure::Failure;

/// Take cards from either end of a row, against an AI that never errs
#[derive(Debug, Parser)]
#[command(name = "cardrow", version)]
struct Cli {}

/// Runs the `cardrow` command on this process's arguments.
pub fn main() -> ExitCode {
    run(Cli::parse_from(negatives::shield::<Cli>(std::env::args_os())))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli {}: Cli) -> Result<(), Failure> {
    Ok(())
}
