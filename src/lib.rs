//! Cards lie in a row, two players take turns taking one from either end, and the higher total
//! wins. This library holds the rules, the solvers, the opponents and the dealer behind the
//! `cardrow` command. With `default-features = false` it builds nothing else.
//!
//! ```
#![doc = include_str!("../docs/own_strategy.rs")]
//! ```

// Parts of the engine exist only for the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

// The engine: no I/O and no words. Here and below, a module uses only those declared before it.
mod named;

pub mod game;

pub mod ai;

pub mod solve;

pub mod deal;

#[cfg(feature = "cli")]
mod dp;

#[cfg_attr(not(feature = "cli"), allow(dead_code))]
mod memory;

// The application: no terminal.
#[cfg(feature = "cli")]
mod messages;

#[cfg(feature = "cli")]
mod input;

#[cfg(feature = "cli")]
mod state;

#[cfg(feature = "cli")]
mod format;

#[cfg(feature = "cli")]
mod archive;

#[cfg(feature = "cli")]
mod store;

#[cfg(feature = "cli")]
mod system_clock;

#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
mod judge;

#[cfg(feature = "cli")]
mod check;

#[cfg(feature = "cli")]
mod tournament;

// The front ends.
#[cfg(feature = "cli")]
mod listing;

#[cfg(feature = "cli")]
mod tui;

#[cfg(feature = "cli")]
mod terminal;

#[cfg(feature = "cli")]
mod plain;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
