//! How one player of a match has done.

use serde::Serialize;

use crate::ai::Review;
use crate::game::{End, Game, Outcome, Points, Row, Seat};

#[derive(Default, Serialize)]
pub(crate) struct Standing {
    pub(crate) player: String,
    pub(crate) games: u64,
    pub(crate) won: u64,
    pub(crate) drawn: u64,
    /// The forfeits are among these.
    pub(crate) lost: u64,
    pub(crate) forfeits: u64,
    /// The points that its moves gave away.
    pub(crate) cost: u128,
    #[serde(skip)]
    pub(crate) worst_move: Option<WorstMove>,
}

/// A player's costliest move.
pub(crate) struct WorstMove {
    /// The cards that were left.
    pub(crate) cards: Row,
    pub(crate) end: End,
    pub(crate) cost: Points,
}

impl Standing {
    pub(super) fn new(player: String) -> Self {
        Self { player, ..Self::default() }
    }

    /// Counts a game that this player played from `seat`.
    pub(super) fn add(
        &mut self,
        game: &Game,
        review: &Review,
        seat: Seat,
        forfeiter: Option<Seat>,
    ) {
        let outcome = match forfeiter {
            Some(forfeiter) if forfeiter == seat => Outcome::Loss,
            Some(_) => Outcome::Win,
            None => game.position().margin(seat).outcome(),
        };
        self.games += 1;
        match outcome {
            Outcome::Win => self.won += 1,
            Outcome::Draw => self.drawn += 1,
            Outcome::Loss => self.lost += 1,
        }
        if forfeiter == Some(seat) {
            self.forfeits += 1;
        }
        self.cost += u128::from(review.cost(seat).unsigned_abs());
        for graded in review.moves().iter().filter(|graded| graded.made.seat == seat) {
            let worst_cost = self.worst_move.as_ref().map_or(0, |worst| worst.cost);
            if graded.cost() > worst_cost
                && let Ok(cards) = Row::new(game.row().cards()[graded.made.span.indices()].to_vec())
            {
                self.worst_move =
                    Some(WorstMove { cards, end: graded.made.end, cost: graded.cost() });
            }
        }
    }
}
