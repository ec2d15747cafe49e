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
mod margin;
mod method;
mod move_list;
mod par;
mod problem;
mod recursion;
mod recursive;
mod solution;
#[cfg(test)]
mod tests;
mod valley;

pub use folding::{Fold, Folding, Group, NotAPeak, bigger_end, folded_row, share_out};
pub use linear::{LimitError, Solver, solve};
pub(crate) use method::{Method, Run, TooLong};
pub(crate) use move_list::{MoveList, MoveListSolver};
pub use par::par;
pub(crate) use problem::Problem;
pub(crate) use recursion::{Call, Function};
pub use solution::Solution;
pub(crate) use valley::fold_peak;
