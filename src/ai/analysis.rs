//! The value of every position and move of a game, under any rules.

use std::sync::Arc;

use super::Tables;
use crate::game::{Game, Margin, Pick, Points, Position, Row, Rules, Seat};
use crate::memory::OutOfMemory;

/// Whatever is asked about a position includes the scores so far. Clones share the tables.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    tables: Arc<Tables>,
    /// For a ring, the first player's margin after opening at each card.
    openings: Arc<[Margin]>,
}

impl Analysis {
    pub(crate) fn new(game: &Game) -> Result<Self, OutOfMemory> {
        Ok(Self::with_tables(Tables::try_new(game.row(), game.rules())?, game))
    }

    pub(crate) fn with_tables(tables: Tables, game: &Game) -> Self {
        let openings = (game.rules() == Rules::Ring).then(|| ring_openings(game.dealt()));
        Self { tables: tables.into(), openings: openings.unwrap_or_default().into() }
    }

    /// Each opening of a ring leaves another row, whose tables are filled once it has been made.
    pub(crate) fn follow(&mut self, game: &Game) {
        let is_opened = game.rules() != game.position().rules();
        if is_opened && game.row() != self.tables.row() {
            self.tables = Tables::new(game.row()).into();
        }
    }

    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    /// The mover's final margin after a legal move, with perfect play from then on.
    pub(crate) fn result(&self, position: Position, pick: Pick) -> Margin {
        match (pick, position.remaining().zip(position.turn())) {
            (Pick::Opening(index), _) => self.openings[index],
            (_, Some((span, seat))) => position.margin(seat) + self.tables.pick_value(span, pick),
            (_, None) => Margin::default(),
        }
    }

    pub(crate) fn best(&self, position: Position) -> Option<Pick> {
        Some(position.rules().best_by(position.remaining()?, |pick| self.result(position, pick)))
    }

    /// The final margin of `seat` if both sides play perfectly from this position.
    pub(crate) fn prediction(&self, position: Position, seat: Seat) -> Margin {
        match self.openings.iter().filter(|_| position.rules() == Rules::Ring).max() {
            Some(&best) => best.for_seat(seat),
            None => self.tables.prediction(position, seat),
        }
    }
}

/// The first player's margin after opening a ring at each card.
///
/// This is the recurrence of fmap and gmap on runs that may wrap around, so every diagonal has a
/// cell for each card. Only the latest diagonal is kept.
pub(crate) fn ring_openings(ring: &Row) -> Vec<Margin> {
    let count = ring.count();
    let twice = Vec::from_iter(ring.values().chain(ring.values()));
    let (mut f, mut g): (Vec<Points>, Vec<Points>) = (vec![0; count + 1], vec![0; count + 1]);
    for reach in 0..count - 1 {
        for (left, (left_card, right_card)) in
            twice[..count].iter().zip(&twice[reach..]).enumerate()
        {
            (f[left], g[left]) =
                ((left_card + g[left + 1]).max(right_card + g[left]), f[left + 1].min(f[left]));
        }
        (f[count], g[count]) = (f[0], g[0]);
    }
    (0..count).map(|index| Margin(twice[index] + g[index + 1] - f[index + 1])).collect()
}
