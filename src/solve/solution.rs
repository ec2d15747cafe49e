use crate::game::{End, Margin, Pick, Points, Seat};

/// How a row ends if both players play perfectly. The default is that of an empty row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    count: usize,
    total: Points,
    margin: Margin,
    /// The first player's best move, with how many cards it takes or where it opens a ring.
    pub(crate) best: Option<Pick>,
}

/// The first player's final margin after opening at either end.
#[derive(Clone, Copy)]
pub(super) struct Openings {
    pub(super) left: Points,
    pub(super) right: Points,
}

impl Openings {
    pub(super) fn best(self) -> End {
        End::best_by(|end| if end == End::Left { self.left } else { self.right })
    }

    pub(super) fn best_with_margin(self) -> (Pick, Margin) {
        (self.best().into(), Margin(self.left.max(self.right)))
    }
}

impl Solution {
    pub(crate) const fn new(count: usize, total: Points, (best, margin): (Pick, Margin)) -> Self {
        Self { count, total, margin, best: Some(best) }
    }

    /// How many cards the row has.
    pub const fn count(&self) -> usize {
        self.count
    }

    /// The sum of the cards.
    pub const fn total(&self) -> Points {
        self.total
    }

    /// The first player's score minus the second's.
    pub const fn margin(&self) -> Margin {
        self.margin
    }

    /// The total of the cards that `seat` takes.
    pub const fn score(&self, seat: Seat) -> Points {
        // The total and the margin have the same parity, so this is exact.
        let first = self.total.midpoint(self.margin.0);
        match seat {
            Seat::First => first,
            Seat::Second => self.total - first,
        }
    }

    /// The higher of the two scores.
    pub fn winner_score(&self) -> Points {
        self.score(self.winner().unwrap_or(Seat::First))
    }

    /// The seat with the higher score, or `None` in a draw.
    pub fn winner(&self) -> Option<Seat> {
        self.margin.leader(Seat::First)
    }

    /// The first player's best move, and the left end on a tie. An empty row has none.
    pub const fn best_move(&self) -> Option<End> {
        if let Some(Pick::Cards(end, _)) = self.best { Some(end) } else { None }
    }
}
