use super::{Card, Choice, End, Pick, Position, Row, Rules, Seat, Span};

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
    /// The card that lay there: the outermost, if the move took several.
    pub card: Card,
    /// The cards that the mover faced.
    pub span: Span,
    /// The whole move, with how many cards it took or where it opened a ring.
    pub pick: Pick,
    /// The position in which the move was chosen.
    pub before: Position,
}

impl Move {
    /// Where the card lies in the game's [row](Game::row), counting from 0.
    pub const fn index(self) -> usize {
        self.span.index(self.end)
    }

    /// Where all the cards that it took lie in the game's [row](Game::row).
    pub const fn indices(self) -> std::ops::Range<usize> {
        Pick::Cards(self.end, self.pick.count()).indices(self.span)
    }
}

impl Game {
    /// A game on this row, with the first seat to move.
    pub fn new(row: Row) -> Self {
        Self::with_rules(row, Rules::Plain)
    }

    /// A game on this row under these rules, with the first seat to move.
    pub fn with_rules(row: Row, rules: Rules) -> Self {
        let position = Position::start(&row, rules);
        Self { dealt: row.clone(), rules, row, moves: Vec::new(), position }
    }

    /// The game after these moves. It starts from a game, or from a row under the plain rules.
    ///
    /// # Errors
    /// One of the moves cannot be [taken](Self::take).
    pub fn replay<C: Choice>(
        start: impl Into<Self>,
        moves: impl IntoIterator<Item = C>,
    ) -> Result<Self, C::Error> {
        let mut game = start.into();
        for choice in moves {
            game.take(choice)?;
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

    /// The row in which spans lie. It is the dealt row, except that an opened ring is read from
    /// the card that opened it.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The row as it was dealt.
    pub const fn dealt(&self) -> &Row {
        &self.dealt
    }

    /// The row as it lay when a move was chosen. Opening a ring rotates it.
    pub const fn row_before(&self, made: Move) -> &Row {
        if made.pick.opening().is_some() { &self.dealt } else { &self.row }
    }

    /// The rules that the game began with.
    pub const fn rules(&self) -> Rules {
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
    pub fn letters(&self) -> String {
        self.picks().map(|pick| pick.to_string()).collect()
    }

    /// The moves so far, as [`Game::replay`] takes them.
    pub fn picks(&self) -> impl Iterator<Item = Pick> {
        self.moves.iter().map(|made| made.pick)
    }

    /// Whether every card has been taken.
    pub const fn is_over(&self) -> bool {
        self.position.remaining().is_none()
    }

    /// Makes a move for the seat whose turn it is.
    ///
    /// # Errors
    /// For an [`End`], no card is left. For a [`Pick`], the move is not legal.
    pub fn take<C: Choice>(&mut self, choice: C) -> Result<Move, C::Error> {
        let made = self.preview(choice).ok_or(choice.error())?;
        self.position = made.before.after(&self.row, made.pick).ok_or(choice.error())?;
        if let Pick::Opening(index) = made.pick {
            self.row = self.dealt.rotated(index);
        }
        self.moves.push(made);
        Ok(made)
    }

    /// The move that this would be, if it is legal.
    pub fn preview(&self, choice: impl Choice) -> Option<Move> {
        let before = self.position;
        let seat = before.turn()?;
        let span = before.remaining()?;
        let pick = choice.pick(before);
        if !before.rules().allows(span, pick) {
            return None;
        }
        let end = pick.end();
        let card = self.row[pick.opening().unwrap_or(span.index(end))];
        Some(Move { seat, end, card, span, pick, before })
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

/// A game under the plain rules.
impl From<Row> for Game {
    fn from(row: Row) -> Self {
        Self::new(row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::GameOver;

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
