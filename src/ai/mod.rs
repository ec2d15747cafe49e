//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod cell;
mod dice;
mod grade;
mod player;
mod strategy;
mod tables;

pub(crate) use cell::{Cell, Table};
pub(crate) use dice::{Dice, Purpose, Seed};
pub(crate) use grade::{Accuracy, Grade, Graded, Review};
pub(crate) use player::Player;
pub(crate) use strategy::{Strategy, alternate_sums};
pub use tables::Tables;
