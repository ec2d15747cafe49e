//! The command line: its arguments, and one small file a command.

mod dp;
mod failure;
mod negatives;
mod progress;
mod row_args;
mod solve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Take cards from either end of a row, against an AI that never errs
#[derive(Debug, Parser)]
#[command(name = "cardrow", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Debug, Subcommand)]
enum Command {
    Solve(solve::SolveArgs),
    Dp(dp::DpArgs),
}

/// Runs the `cardrow` command on this process's arguments.
pub fn main() -> ExitCode {
    run(Cli::parse_from(negatives::shield::<Cli>(std::env::args_os())))
        .map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run(Cli { command }: Cli) -> Result<(), Failure> {
    match command {
        Command::Solve(args) => args.run(),
        Command::Dp(args) => args.run(),
    }
}
