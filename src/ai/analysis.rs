//! The value of every position and move of a game, under any rules.

use std::sync::Arc;

use super::Tables;
use crate::game::{Game, Margin, Pick, Points, Position, Row, Rules, Seat};
#[cfg(feature = "app")]
use crate::memory::OutOfMemory;

/// Perfect play in every position of one game, under any rules.
///
/// Each answer is a final margin, so it includes the scores so far. Clones share the tables. A
/// position must come from a game on the same row, under the same rules.
///
/// ```
/// use cardrow::ai::Analysis;
/// use cardrow::game::{End, Game, Limit, Margin, Pick, Row, Rules, Seat};
///
/// let row = Row::from_values([1, 9, 2, 3])?;
///
/// let ring = Game::with_rules(row.clone(), Rules::Ring);
/// let analysis = Analysis::new(&ring);
/// assert_eq!(analysis.best_move(ring.position()), Some(Pick::Opening(1)));
/// assert_eq!(analysis.prediction(ring.position(), Seat::First), Margin(9));
///
/// let mut game = Game::with_rules(row, Rules::take(Limit::TWO));
/// let analysis = Analysis::new(&game);
/// while let Some(pick) = analysis.best_move(game.position()) {
///     game.take(pick)?;
/// }
/// assert_eq!(game.moves()[0].pick, Pick::Cards(End::Left, 2));
/// assert_eq!(game.position().margin(Seat::First), Margin(5));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Analysis {
    dealt: Row,
    tables: Arc<Tables>,
    /// The dealt card from which the tables read a ring. For a row it is 0.
    first_card: usize,
    /// For a ring, the first player's margin after opening at each card.
    openings: Arc<[Margin]>,
}

impl Analysis {
    /// Solves a game's row under its rules, in time and space quadratic in the row's length.
    pub fn new(game: &Game) -> Self {
        Self::with_tables(Tables::with_rules(game.row(), game.rules()), game)
    }

    /// As [`Self::new`], but a lack of memory does not end the process.
    #[cfg(feature = "app")]
    pub(crate) fn try_new(game: &Game) -> Result<Self, OutOfMemory> {
        Ok(Self::with_tables(Tables::try_new(game.row(), game.rules())?, game))
    }

    fn with_tables(tables: Tables, game: &Game) -> Self {
        let openings =
            if game.rules() == Rules::Ring { ring_openings(game.dealt()) } else { Vec::new() };
        Self {
            dealt: game.dealt().clone(),
            tables: tables.into(),
            first_card: game.position().opening().unwrap_or(0),
            openings: openings.into(),
        }
    }

    /// Keeps the tables of the row that a ring's opening has left.
    ///
    /// Each opening leaves another row. The answers are right without this call, but then each of
    /// them fills that row's tables again.
    pub fn follow(&mut self, game: &Game) {
        if let Some(opening) = game.position().opening() {
            self.tables = self.tables_at(game.position());
            self.first_card = opening;
        }
    }

    fn tables_at(&self, position: Position) -> Arc<Tables> {
        match position.opening() {
            Some(opening) if opening != self.first_card => {
                Arc::new(Tables::new(&self.dealt.rotated(opening)))
            }
            _ => Arc::clone(&self.tables),
        }
    }

    /// The tables of the game as it was last [followed](Self::follow).
    #[cfg(feature = "app")]
    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    /// Each legal move, with the mover's final margin if both sides play perfectly after it.
    pub fn move_values(&self, position: Position) -> impl Iterator<Item = (Pick, Margin)> {
        let tables = self.tables_at(position);
        position.legal_moves().map(move |pick| (pick, self.read_result(&tables, position, pick)))
    }

    /// The mover's final margin after one legal move, with perfect play from then on.
    pub(crate) fn result(&self, position: Position, pick: Pick) -> Margin {
        self.read_result(&self.tables_at(position), position, pick)
    }

    fn read_result(&self, tables: &Tables, position: Position, pick: Pick) -> Margin {
        match (pick, position.remaining(), position.turn()) {
            (Pick::Opening(index), ..) => self.openings[index],
            (_, Some(span), Some(seat)) => position.margin(seat) + tables.move_value(span, pick),
            _ => Margin::default(),
        }
    }

    /// The first of the best [legal moves](Position::legal_moves), unless the game is over.
    pub fn best_move(&self, position: Position) -> Option<Pick> {
        let span = position.remaining()?;
        if position.rules() == Rules::Ring {
            return Some(Rules::Ring.best_by(span, |pick| self.result(position, pick)));
        }
        let tables = self.tables_at(position);
        Some(Pick::Cards(tables.best_move(span), tables.best_count(span)))
    }

    /// The final margin of `seat` if both sides play perfectly from this position.
    pub fn prediction(&self, position: Position, seat: Seat) -> Margin {
        if position.rules() == Rules::Ring {
            self.openings.iter().copied().max().unwrap_or_default().for_seat(seat)
        } else {
            self.tables_at(position).prediction(position, seat)
        }
    }
}

/// The first player's margin after opening a ring at each card.
///
/// The runs of a ring may wrap around, so each length has a run that starts at each card. Only the
/// mover's margins on the runs of the latest length are kept.
pub(crate) fn ring_openings(ring: &Row) -> Vec<Margin> {
    let count = ring.count();
    let twice = Vec::from_iter(ring.values().chain(ring.values()));
    // By left end. The extra entry repeats the first, since the ring closes there.
    let mut margins: Vec<Points> = vec![0; count + 1];
    for length in 1..count {
        let ends = twice[..count].iter().zip(&twice[length - 1..]);
        for (left, (left_card, right_card)) in ends.enumerate() {
            margins[left] = (left_card - margins[left + 1]).max(right_card - margins[left]);
        }
        margins[count] = margins[0];
    }
    (0..count).map(|index| Margin(twice[index] - margins[index + 1])).collect()
}
