//! Cards lie in a row, two players take turns taking one from either end, and the higher total
//! wins. This library holds the rules, the solvers, the opponents and the dealer behind the
//! `cardrow` command. With `default-features = false` it builds nothing else.
//!
//! ```
#![doc = include_str!("../docs/own_strategy.rs")]
//! ```

/// Runs the manual's example with the doc tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

// The engine: no I/O and no words. Here and below, a module uses only those declared before it,
// apart from the two helpers that come with `app`.
pub mod game;

pub mod ai;

pub mod solve;

pub mod deal;

#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "`messages` names its types"))]
mod dp;

#[cfg(feature = "app")]
mod memory;

#[cfg(feature = "app")]
mod named;

// The app: no operating system, so it also builds for a browser. That build uses only part of some
// modules, whose dead code is found by the default build.
#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the command uses the rest"))]
mod messages;

#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the command uses the rest"))]
mod input;

#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the command uses the rest"))]
mod state;

#[cfg(feature = "app")]
mod format;

#[cfg(feature = "app")]
mod archive;

#[cfg(feature = "app")]
mod listing;

#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the command uses the rest"))]
mod tui;

#[cfg(feature = "app")]
#[cfg_attr(not(feature = "web"), allow(dead_code, reason = "only a browser opens links"))]
mod link;

// The hosts: they own the clock, the keys and the files.
#[cfg(feature = "cli")]
mod system_clock;

#[cfg(feature = "cli")]
mod store;

#[cfg(feature = "cli")]
mod runner;

#[cfg(feature = "cli")]
mod judge;

#[cfg(feature = "cli")]
mod check;

#[cfg(feature = "cli")]
mod tournament;

#[cfg(feature = "cli")]
mod terminal;

#[cfg(feature = "cli")]
mod plain;

#[cfg(feature = "cli")]
mod cli;

#[cfg(feature = "web")]
mod web;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use cli::main;
