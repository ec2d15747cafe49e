use super::{BySeat, Margin, Pick, Points, Row, Rules, Seat, Span};

/// A moment in a game: the cards still in the row, the scores, and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    remaining: Option<Span>,
    scores: BySeat<Points>,
    turn: Seat,
    rules: Rules,
    opening: Option<usize>,
}

impl Position {
    pub(crate) fn start(row: &Row, rules: Rules) -> Self {
        Self {
            remaining: Some(row.whole()),
            scores: BySeat::default(),
            turn: Seat::First,
            rules,
            opening: None,
        }
    }

    /// The position after a move in `row`, or `None` if the move is not legal.
    pub(crate) fn after(mut self, row: &Row, pick: Pick) -> Option<Self> {
        let span = self.remaining.filter(|&span| self.rules.allows(span, pick))?;
        self.scores[self.turn] += pick.points(row, span);
        self.remaining = pick.rest(span);
        self.turn = self.turn.other();
        self.rules = self.rules.after_move();
        self.opening = self.opening.or(pick.opening());
        Some(self)
    }

    /// The rules from here on. Those of a ring that has been opened are the plain ones.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The index of the dealt card at which a ring was opened, if it has been.
    pub const fn opening(self) -> Option<usize> {
        self.opening
    }

    /// The legal moves, in the order that breaks ties: the left end first, and fewer cards first.
    pub fn legal_moves(self) -> impl Iterator<Item = Pick> + Clone {
        self.remaining.into_iter().flat_map(move |span| self.rules.moves(span))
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
