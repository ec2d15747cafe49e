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
mod spec;
mod values;

pub use dealt::Deal;
pub use error::DealError;
pub(crate) use error::DealProblem;
pub use level::Level;
pub(crate) use spec::DealSpec;
pub(crate) use values::Values;

// What only the game needs.
#[cfg(feature = "app")]
mod flags;
#[cfg(feature = "app")]
mod origin;
#[cfg(feature = "app")]
mod puzzle;
#[cfg(feature = "app")]
mod question;
#[cfg(feature = "app")]
mod round;
#[cfg(all(test, feature = "app"))]
mod tests;
#[cfg(feature = "app")]
mod tool;

#[cfg(feature = "app")]
pub(crate) use {
    dealt::Origin,
    flags::Flag,
    puzzle::{Puzzle, Rank},
    question::{Answer, Question},
    round::{Round, Win},
    spec::FirstMover,
    tool::{Tool, ToolUse},
    values::ValuesError,
};
