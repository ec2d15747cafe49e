use super::{Card, End, Pick, Position, Row, Rules, Seat, Span};

/// A row and the moves made on it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    dealt: Row,
    rules: Rules,
    /// The dealt row, or a ring as it reads from the card that opened it.
    row: Row,
    moves: Vec<Move>,
    position: Position,
}

/// A move that was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Move {
    /// Who made it.
    pub seat: Seat,
    /// The end that was taken.
    pub end: End,
    /// The card that lay there.
    pub card: Card,
    /// The cards that the mover faced.
    pub span: Span,
    pub(crate) pick: Pick,
    /// The position in which the move was chosen.
    pub(crate) before: Position,
}

impl Move {
    /// Where the card lay in the row, counting from 0.
    pub const fn index(self) -> usize {
        self.span.index(self.end)
    }

    /// Where all the cards that it took lie, once it has been made.
    pub(crate) const fn indices(self) -> std::ops::Range<usize> {
        Pick::Cards(self.end, self.pick.count()).indices(self.span)
    }
}

/// A move was tried after the last card had gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are more moves than cards")]
pub struct GameOver;

impl Game {
    /// A game on this row, with the first seat to move.
    pub fn new(row: Row) -> Self {
        Self::with_rules(row, Rules::Plain)
    }

    pub(crate) fn with_rules(row: Row, rules: Rules) -> Self {
        let position = Position::start(&row, rules);
        Self { dealt: row.clone(), rules, row, moves: Vec::new(), position }
    }

    /// The game after these moves, or `None` if one of them is not legal.
    pub(crate) fn after(mut self, picks: &[Pick]) -> Option<Self> {
        picks.iter().all(|&pick| self.make(pick).is_some()).then_some(self)
    }

    /// The game that these moves make of a row.
    ///
    /// # Errors
    /// There are more moves than cards.
    pub fn replay(row: Row, ends: impl IntoIterator<Item = End>) -> Result<Self, GameOver> {
        let mut game = Self::new(row);
        for end in ends {
            game.take(end)?;
        }
        Ok(game)
    }

    /// A whole game between two players. Each is shown the game so far and the cards that remain,
    /// and answers with the end to take.
    pub fn play(
        row: Row,
        mut first: impl FnMut(&Self, Span) -> End,
        mut second: impl FnMut(&Self, Span) -> End,
    ) -> Self {
        let mut game = Self::new(row);
        while let Some(span) = game.position.remaining() {
            let is_first = game.position.turn() == Some(Seat::First);
            let end = if is_first { first(&game, span) } else { second(&game, span) };
            game.take(end).ok();
        }
        game
    }

    /// The row as it was dealt.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    pub(crate) const fn dealt(&self) -> &Row {
        &self.dealt
    }

    /// The row in which a move's span and pick lie. Opening a ring rotates it.
    pub(crate) const fn row_before(&self, made: Move) -> &Row {
        if made.pick.opening().is_some() { &self.dealt } else { &self.row }
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the game stands.
    pub const fn position(&self) -> Position {
        self.position
    }

    /// The moves so far, oldest first.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves so far as letters, such as `LRRL`.
    pub(crate) fn letters(&self) -> String {
        self.picks().map(|pick| pick.to_string()).collect()
    }

    pub(crate) fn picks(&self) -> impl Iterator<Item = Pick> {
        self.moves.iter().map(|made| made.pick)
    }

    /// Whether every card has been taken.
    pub const fn is_over(&self) -> bool {
        self.position.remaining().is_none()
    }

    /// Takes a card for the seat whose turn it is.
    ///
    /// # Errors
    /// No card is left.
    pub fn take(&mut self, end: End) -> Result<Move, GameOver> {
        self.make(end.into()).ok_or(GameOver)
    }

    /// Makes a move, if it is legal.
    pub(crate) fn make(&mut self, pick: Pick) -> Option<Move> {
        let made = self.preview(pick)?;
        self.position = made.before.after(&self.row, pick)?;
        if let Pick::Opening(index) = pick {
            self.row = self.dealt.rotated(index);
        }
        self.moves.push(made);
        Some(made)
    }

    /// The move that this would be, if it is legal.
    pub(crate) fn preview(&self, pick: Pick) -> Option<Move> {
        let (before, end) = (self.position, pick.end());
        let (seat, span) = before.turn().zip(before.remaining())?;
        before.rules().allows(span, pick).then(|| {
            let index = pick.opening().unwrap_or(span.index(end));
            Move { seat, end, card: self.row[index], span, pick, before }
        })
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = last.before;
        if self.moves.is_empty() {
            self.row = self.dealt.clone();
        }
        Some(last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn row() -> Row {
        Row::from_values([3, -1, 4]).unwrap()
    }

    #[test]
    fn seats_alternate_and_keep_what_they_take() {
        let game = Game::replay(row(), [End::Right, End::Left, End::Left]).unwrap();
        assert_eq!(Seat::ALL.map(|seat| game.position().score(seat)), [3, 3]);
        assert_eq!(game.position().turn(), None);
    }

    #[test]
    fn no_move_follows_the_last_card() {
        assert_eq!(Game::replay(row(), [End::Left; 4]), Err(GameOver));
    }

    #[test]
    fn undo_returns_to_the_start_and_stops() {
        let mut game = Game::replay(row(), [End::Right, End::Left]).unwrap();
        while game.undo().is_some() {}
        assert_eq!(game, Game::new(row()));
    }
}
