//! The value of a row of any length, in one pass: [`solve`] for a slice, and [`Solver`] for cards
//! that arrive in pieces.
//!
//! ```
//! use cardrow::game::{Card, End, Margin, Seat};
//! use cardrow::solve::Solver;
//!
//! let mut solver = Solver::new();
//! for value in [1, 2, 100, 4] {
//!     solver.push(&[Card::new(value)?])?;
//! }
//! let solution = solver.solution();
//! assert_eq!(solution.score(Seat::First), 101);
//! assert_eq!(solution.margin(), Margin(95));
//! assert_eq!(solution.best_move(), Some(End::Left));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod folding;
mod linear;
mod par;
mod solution;
mod valley;

pub use folding::{Fold, Folding, Group, NotAPeak, bigger_end, folded_row, share_out};
pub use linear::{LimitError, Solver, solve};
pub use par::par;
pub use solution::Solution;

// The slower methods, which the game teaches and compares.
#[cfg(feature = "app")]
mod margin;
#[cfg(feature = "app")]
#[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "the lessons use only part of it"))]
mod method;
#[cfg(feature = "app")]
mod recursion;
#[cfg(feature = "app")]
mod recursive;

#[cfg(feature = "app")]
pub(crate) use {
    method::Method,
    method::TooLong,
    recursion::{Call, Function},
    valley::fold_peak,
};

// What only the commands ask for.
#[cfg(feature = "cli")]
mod move_list;
#[cfg(feature = "cli")]
mod problem;
#[cfg(all(test, feature = "cli"))]
mod tests;

#[cfg(feature = "cli")]
pub(crate) use {
    method::Run,
    move_list::{MoveList, MoveListSolver},
    problem::Problem,
};
