//! Cards lie in a row, two players take turns taking one from either end, and the higher total
//! wins. This library holds the rules and the solvers behind the `cardrow` command.
//!
//! ```
//! use cardrow::ai::Tables;
//! use cardrow::game::{End, Margin, Row, Seat};
//!
//! let row = Row::from_values([1, 2, 100, 4])?;
//! let tables = Tables::new(&row);
//!
//! // The bigger end would uncover the 100, so the best move is the 1.
//! assert_eq!(tables.best_move(row.whole()), End::Left);
//! assert_eq!(tables.fmap(row.whole()), 101);
//! assert_eq!(tables.par(Seat::First), Margin(95));
//! # Ok::<(), cardrow::game::RowError>(())
//! ```

// Each module uses only those declared before it.
mod named;
mod text;

pub mod game;

pub mod ai;

pub mod solve;

mod dp;

mod deal;

mod input;

mod store;

mod state;

mod lesson;

mod tui;

mod plain;

mod cli;

#[doc(hidden)]
pub use cli::main;
