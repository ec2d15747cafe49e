use std::fmt;

use crate::game::{End, Margin, Points, Position, Row, Seat, Span};

/// The solution of a row: `fmap` and `gmap` for each of its spans.
///
/// For the cards `L..=R`, `fmap` is the best total of the player about to move (the mover) and
/// `gmap` that of the other player:
///
/// ```text
/// fmap[i][i] = card[i]    fmap[L][R] = max(card[L] + gmap[L+1][R], card[R] + gmap[L][R-1])
/// gmap[i][i] = 0          gmap[L][R] = min(fmap[L+1][R], fmap[L][R-1])
/// ```
///
/// Every answer is a constant-time read. Whatever is asked about a [`Span`] is the mover's view of
/// those cards alone; whatever is asked about a [`Position`] includes the scores so far.
///
/// Spans and positions index the tables as numbers index a slice: one that comes from a longer row
/// panics.
pub struct Tables {
    row: Row,
    /// `diagonals[n - 1][left]` holds both cells for the `n` cards from `left` on.
    diagonals: Vec<Box<[Totals]>>,
}

#[derive(Clone, Copy)]
struct Totals {
    f: Points,
    g: Points,
}

impl Tables {
    /// Fills both tables, diagonal by diagonal, in time and space quadratic in the row's length.
    pub fn new(row: &Row) -> Self {
        let cards = row.cards();
        let mut diagonals = Vec::with_capacity(cards.len());
        let mut diagonal: Box<[Totals]> = row.values().map(|f| Totals { f, g: 0 }).collect();
        for reach in 1..=cards.len() {
            let ends = cards.iter().zip(&cards[reach..]);
            let next = (diagonal.windows(2).zip(ends))
                .map(|(shorter, (left, right))| {
                    let (without_right, without_left) = (shorter[0], shorter[1]);
                    Totals {
                        f: (left.value() + without_left.g).max(right.value() + without_right.g),
                        g: without_left.f.min(without_right.f),
                    }
                })
                .collect();
            diagonals.push(std::mem::replace(&mut diagonal, next));
        }
        Self { row: row.clone(), diagonals }
    }

    /// The row that these tables solve.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The mover's total from these cards under perfect play.
    pub fn fmap(&self, span: Span) -> Points {
        self.totals(span).f
    }

    /// The other player's total from these cards under perfect play.
    pub fn gmap(&self, span: Span) -> Points {
        self.totals(span).g
    }

    /// The mover's margin on these cards under perfect play: `fmap - gmap`.
    pub fn value(&self, span: Span) -> Margin {
        Margin(self.fmap(span) - self.gmap(span))
    }

    /// The mover's margin on these cards after taking `end`, with perfect play from then on.
    pub fn move_value(&self, span: Span, end: End) -> Margin {
        let rest = span.without(end).map(|rest| self.value(rest));
        Margin(self.row.at(span, end).value()) + -rest.unwrap_or_default()
    }

    /// The end with the better value, and the left one on a tie.
    pub fn best_move(&self, span: Span) -> End {
        End::best_by(|end| self.move_value(span, end))
    }

    /// The margin that taking `end` gives away against the best move; 0 for a best move.
    pub fn cost(&self, span: Span, end: End) -> Points {
        self.value(span).0 - self.move_value(span, end).0
    }

    /// The final margin of `seat` if both sides play perfectly from this position.
    pub fn prediction(&self, position: Position, seat: Seat) -> Margin {
        let rest = position.remaining().map(|span| self.value(span));
        let rest = rest.unwrap_or_default();
        let moving = position.turn() == Some(seat);
        position.margin(seat) + if moving { rest } else { -rest }
    }

    /// The final margin of `seat` if both sides play perfectly from the start.
    pub fn par(&self, seat: Seat) -> Margin {
        self.prediction(Position::start(&self.row), seat)
    }

    /// The moves with which perfect play clears these cards.
    pub fn best_line(&self, span: Span) -> impl Iterator<Item = End> {
        let mut remaining = Some(span);
        std::iter::from_fn(move || {
            let end = self.best_move(remaining?);
            remaining = remaining?.without(end);
            Some(end)
        })
    }

    fn totals(&self, span: Span) -> Totals {
        self.diagonals[span.count() - 1][span.index(End::Left)]
    }
}

/// Leaves out the cells, of which there can be millions.
impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("row", &self.row).finish_non_exhaustive()
    }
}
