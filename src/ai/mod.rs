//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod analysis;
mod cell;
mod exploit;
mod grade;
mod player;
mod rng;
mod several;
mod strategy;
mod tables;
mod window;

pub use analysis::Analysis;
pub(crate) use analysis::ring_openings;
pub(crate) use cell::{Cell, Table};
pub(crate) use exploit::Exploit;
pub(crate) use grade::Accuracy;
pub use grade::{Grade, GradedMove, Review};
pub(crate) use player::Player;
pub use rng::Seed;
pub(crate) use rng::{RngStream, SeededRng};
pub(crate) use several::{SolvedSpan, solve_spans};
pub use strategy::Strategy;
pub use tables::Tables;
