//! The command line.

mod args;
mod commands;
mod front_end;
mod output;
mod saved;
mod today;

pub use commands::main;
