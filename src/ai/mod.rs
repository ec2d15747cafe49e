//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod cell;
mod grade;
mod player;
mod rng;
mod strategy;
mod tables;

pub(crate) use cell::{Cell, Table};
pub(crate) use grade::{Accuracy, Grade, GradedMove, Review};
pub(crate) use player::Player;
pub(crate) use rng::{RngStream, Seed, SeededRng};
pub(crate) use strategy::{Strategy, alternate_sums};
pub use tables::Tables;
