//! The rules: a row of cards, its two ends, the two seats, and a game's moves.
//!
//! ```
//! use cardrow::game::{End, Game, Row, Seat};
//!
//! let mut game = Game::new(Row::from_values([1, 5, 2])?);
//! game.take(End::Right)?;
//! game.take(End::Right)?;
//! assert_eq!(game.position().score(Seat::Second), 5);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod end;
mod history;
mod margin;
mod position;
mod row;
mod rules;
mod seat;

pub use card::{Card, CardOutOfRange, Points};
pub use end::End;
pub use history::{Game, GameOver, Move};
pub use margin::{Margin, Outcome};
pub use position::Position;
pub use row::{Row, RowError, Span};
pub(crate) use rules::{Limit, LimitSyntaxError, Pick, Rules};
pub(crate) use seat::BySeat;
pub use seat::Seat;
