//! The command line: its arguments, and one small file a command.

mod change_report;
mod check;
mod columns;
mod commands;
mod completions;
mod daily;
mod deal;
mod deal_args;
mod dp;
mod failure;
mod front_end;
mod game;
mod gauntlet;
mod history;
mod language;
mod manual;
mod negatives;
mod output;
mod parsers;
mod print_value;
mod progress;
mod resume;
mod review;
mod row_args;
mod rule_args;
mod saved;
mod solve;
mod study;
mod timeout_args;
mod tournament;
mod watch_bots;

pub use commands::main;
