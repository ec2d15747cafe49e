use super::{Card, End, Position, Row, Seat, Span};

/// A row and the moves made on it so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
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
    /// The position in which the move was chosen.
    pub(crate) before: Position,
}

impl Move {
    /// Where the card lay in the row, counting from 0.
    pub const fn index(self) -> usize {
        self.span.index(self.end)
    }
}

/// A move was tried after the last card had gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are more moves than cards")]
pub struct GameOver;

impl Game {
    /// A game on this row, with the first seat to move.
    pub fn new(row: Row) -> Self {
        Self { position: Position::start(&row), moves: Vec::new(), row }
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
        self.ends().map(End::letter).collect()
    }

    pub(crate) fn ends(&self) -> impl Iterator<Item = End> {
        self.moves.iter().map(|made| made.end)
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
        let made = self.preview(end)?;
        self.position = made.before.after(&self.row, end).ok_or(GameOver)?;
        self.moves.push(made);
        Ok(made)
    }

    /// The move that taking this end would be.
    pub(crate) fn preview(&self, end: End) -> Result<Move, GameOver> {
        let before = self.position;
        let (seat, span) = before.turn().zip(before.remaining()).ok_or(GameOver)?;
        Ok(Move { seat, end, card: self.row.at(span, end), span, before })
    }

    /// Takes back the last move, if there is one.
    pub fn undo(&mut self) -> Option<Move> {
        let last = self.moves.pop()?;
        self.position = last.before;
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
