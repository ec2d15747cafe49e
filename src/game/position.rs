use super::{BySeat, End, Margin, Points, Row, Seat, Span};

/// A moment in a game: the cards still in the row, the scores, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    remaining: Option<Span>,
    scores: BySeat<Points>,
    turn: Seat,
}

impl Position {
    pub(crate) fn start(row: &Row) -> Self {
        Self { remaining: Some(row.whole()), scores: BySeat::default(), turn: Seat::First }
    }

    /// The position after a move in `row`, or `None` if the game is over.
    pub(crate) fn after(mut self, row: &Row, end: End) -> Option<Self> {
        let span = self.remaining?;
        self.scores[self.turn] += row.at(span, end).value();
        self.remaining = span.without(end);
        self.turn = self.turn.other();
        Some(self)
    }

    /// The cards that nobody has taken, or `None` at the end of the game.
    pub const fn remaining(self) -> Option<Span> {
        self.remaining
    }

    /// Whose turn it is, or `None` at the end of the game.
    pub fn turn(self) -> Option<Seat> {
        self.remaining.map(|_| self.turn)
    }

    /// The total of the cards that `seat` has taken.
    pub fn score(self, seat: Seat) -> Points {
        self.scores[seat]
    }

    /// How far `seat` is ahead so far.
    pub fn margin(self, seat: Seat) -> Margin {
        Margin(self.score(seat) - self.score(seat.other()))
    }
}
