//! A whole game of best moves.

use std::fmt::{self, Write};
use std::iter;

use super::linear::{Folded, LimitError, Solver};
use super::solution::Solution;
use super::valley::Piece;
use crate::game::{Card, End, Points, Row};
use crate::memory::{self, OutOfMemory};

/// Moves, as runs from one end. A long random row makes only a few dozen runs.
#[derive(Debug, Default)]
pub(crate) struct MoveList(Vec<(End, u32)>);

impl MoveList {
    pub(crate) fn moves(&self) -> impl Iterator<Item = End> {
        self.0.iter().flat_map(|&(end, cards)| iter::repeat_n(end, cards as usize))
    }

    fn push(&mut self, end: End, cards: u32) -> Result<(), OutOfMemory> {
        match self.0.last_mut() {
            Some((last_end, run)) if *last_end == end => *run += cards,
            _ => memory::try_push(&mut self.0, (end, cards))?,
        }
        Ok(())
    }
}

/// Writes `LRRL`.
impl fmt::Display for MoveList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves().try_for_each(|end| f.write_char(end.letter()))
    }
}

/// A piece that knows how many cards it stands for. Taking them one after another, from the end at
/// which the piece is taken, is perfect play by both sides.
#[derive(Clone, Copy)]
struct Block {
    value: Points,
    cards: u32,
}

impl Piece for Block {
    fn card(value: Points) -> Self {
        Self { value, cards: 1 }
    }

    fn value(self) -> Points {
        self.value
    }

    fn joining([x, m, y]: [Self; 3], value: Points) -> Self {
        Self { value, cards: x.cards + m.cards + y.cards }
    }
}

/// A [`Solver`] that also finds the moves, in twice the memory.
pub(crate) struct MoveListSolver {
    folded: Folded<Block>,
    /// The row, for as long as it is short enough for a game.
    playable: Option<Vec<Card>>,
}

impl MoveListSolver {
    pub(crate) const fn new() -> Self {
        Self { folded: Folded::new(), playable: Some(Vec::new()) }
    }

    /// Treats even a short row as a long one, so that its line can be held against the tables.
    #[cfg(test)]
    pub(super) fn without_row(self) -> Self {
        Self { playable: None, ..self }
    }

    pub(crate) fn push(&mut self, cards: &[Card]) -> Result<(), LimitError> {
        self.folded.push(cards)?;
        self.playable.take_if(|row| row.len() + cards.len() > Row::MAX_CARDS);
        if let Some(row) = &mut self.playable {
            row.extend_from_slice(cards);
        }
        Ok(())
    }

    /// The solution, and a game that reaches it. On a row that can be played, it is the very game
    /// that the AI plays against itself; on a longer one, ties after the first may go either way.
    pub(crate) fn finish(self) -> Result<(Solution, MoveList), OutOfMemory> {
        let solution = self.folded.solution();
        let mut line = MoveList::default();
        if let Some(row) = &self.playable {
            let mut rest = &row[..];
            while let Some(end) = best_move(rest) {
                line.push(end, 1)?;
                rest = if end == End::Left { &rest[1..] } else { &rest[..rest.len() - 1] };
            }
        } else if let Some(opening) = solution.best_move() {
            line.push(opening, 1)?;
            for (end, block) in self.folded.play_after(opening) {
                line.push(end, block.cards)?;
            }
        }
        Ok((solution, line))
    }
}

/// `cards` are part of a row that is within the limits.
fn best_move(cards: &[Card]) -> Option<End> {
    let mut solver = Solver::new();
    solver.push(cards).ok()?;
    solver.solution().best_move()
}
