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
//!
//! Under other [`Rules`] a move is a [`Pick`]:
//!
//! ```
//! use cardrow::game::{End, Game, Limit, Pick, Row, Rules, Seat};
//!
//! let row = Row::from_values([1, 5, 2, 7])?;
//!
//! let mut ring = Game::with_rules(row.clone(), Rules::Ring);
//! ring.take(Pick::Opening(1))?;
//! assert_eq!(ring.row().to_string(), "5,2,7,1");
//! assert_eq!(ring.take(End::Right)?.card.value(), 1);
//!
//! let mut several = Game::with_rules(row, Rules::take(Limit::TWO));
//! assert!(several.take(Pick::Cards(End::Right, 3)).is_err());
//! several.take(Pick::Cards(End::Right, 2))?;
//! assert_eq!(several.position().score(Seat::First), 9);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod choice;
mod end;
mod history;
mod margin;
mod pick;
mod position;
mod row;
mod rules;
mod seat;

pub use card::{Card, CardOutOfRange, Points};
pub use choice::{Choice, GameOver, IllegalMove};
pub use end::End;
pub use history::{Game, Move};
pub use margin::{Margin, Outcome};
pub use pick::Pick;
pub use position::Position;
pub use row::{Row, RowError, Span};
pub use rules::{Limit, LimitSyntaxError, Rules};
pub(crate) use seat::BySeat;
pub use seat::Seat;
