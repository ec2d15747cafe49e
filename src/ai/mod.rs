//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod analysis;
mod grade;
mod rng;
mod several;
mod strategy;
mod tables;
mod window;

pub use analysis::Analysis;
pub(crate) use analysis::ring_openings;
pub use grade::{Accuracy, Grade, GradedMove, Review};
pub use rng::Seed;
pub(crate) use rng::{RngStream, SeededRng};
pub(crate) use several::{SolvedSpan, solve_spans};
pub use strategy::Strategy;
pub use tables::Tables;

// What only the game needs.
#[cfg(feature = "app")]
mod cell;
#[cfg(feature = "app")]
mod exploit;
#[cfg(feature = "app")]
mod player;
#[cfg(feature = "app")]
mod seeds;

#[cfg(feature = "app")]
pub(crate) use {cell::Cell, cell::Table, exploit::Exploit, player::Player};
