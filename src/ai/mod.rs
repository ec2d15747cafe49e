//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod cell;
mod grade;
mod player;
mod rng;
mod strategy;
mod tables;

pub(crate) use cell::{Cell, Table};
pub(crate) use grade::Accuracy;
pub use grade::{Grade, GradedMove, Review};
pub(crate) use player::Player;
pub use rng::Seed;
pub(crate) use rng::{RngStream, SeededRng};
pub use strategy::Strategy;
pub(crate) use strategy::alternate_sums;
pub use tables::Tables;
