//! Seeded deals that keep a level's promise.
//!
//! ```
//! use cardrow::ai::Seed;
//! use cardrow::deal::{Deal, Level};
//! use cardrow::game::Seat;
//!
//! let deal = Deal::new(Level::Normal, Seed(2))?;
//! assert_eq!(deal.row().to_string(), "10,10,2,5,5,6,7,7,3,1");
//! assert_eq!(deal.seat(), Seat::First);
//! # Ok::<(), cardrow::deal::DealError>(())
//! ```

mod blind_strategies;
mod dealt;
mod error;
mod level;
mod puzzle;
mod question;
mod spec;
#[cfg(test)]
mod tests;
mod values;

pub use dealt::Deal;
pub(crate) use dealt::Origin;
pub use error::DealError;
pub(crate) use error::DealProblem;
pub use level::Level;
pub(crate) use puzzle::{Puzzle, Rank};
pub(crate) use question::{Answer, Question};
pub(crate) use spec::{DealSpec, FirstMover};
pub(crate) use values::{Values, ValuesError};
