//! The usual table solutions of the plain game, each with one flaw in it.

use std::cmp::Ordering;

use super::case::Scores;
use crate::game::{End, Points};

#[derive(Clone, Copy)]
pub(super) enum Recurrence {
    /// f and g, which give the first and the second score.
    TwoTables,
    /// f and g, with the second score found by taking the first from the sum of the cards.
    TwoTablesAndSum,
    /// The mover's total: the sum of the cards, less what the other player can get from the rest.
    Totals,
    /// The mover's margin.
    Margins,
}

impl Recurrence {
    pub(super) const ALL: [Self; 4] =
        [Self::TwoTables, Self::TwoTablesAndSum, Self::Totals, Self::Margins];
}

/// A flaw in a step that a recurrence does not have leaves that recurrence right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flaw {
    /// g of a single card is that card.
    SingleCardForBoth,
    /// The cell for the cards without this end is read before it is filled, so it is 0. With
    /// `has_diagonal`, the cells of single cards were filled beforehand.
    Unfilled {
        without: End,
        has_diagonal: bool,
    },
    MaxForMin,
    /// The search for the best move starts from 0, so no cell is negative.
    BestFromZero {
        for_single_cards: bool,
    },
    /// The second player takes the bigger end.
    GreedyOpponent {
        tie: End,
    },
    /// Sums have 32 bits in the tables, in the steps from them to the answer, or in both.
    Overflow {
        in_tables: bool,
        in_result: bool,
    },
}

/// What the tables hold for a run of cards.
#[derive(Clone, Copy, Default)]
struct Cell {
    /// f, or the only table.
    mover: Points,
    /// g.
    other: Points,
}

pub(super) fn solve(cards: &[Points], recurrence: Recurrence, flaw: Flaw) -> Scores {
    let mut sums = vec![0];
    for (index, card) in cards.iter().enumerate() {
        sums.push(sums[index] + card);
    }
    let solver = Solver { cards, sums, recurrence, flaw };
    let whole = match flaw {
        Flaw::Unfilled { without, has_diagonal } => solver.fill_out_of_order(without, has_diagonal),
        _ => solver.fill(),
    };
    solver.scores(whole)
}

/// The value that a C `int` is left with.
#[expect(clippy::cast_possible_truncation, reason = "that is the mistake")]
pub(super) fn wrap(value: Points) -> Points {
    Points::from(value as i32)
}

pub(super) fn bigger_end(left: Points, right: Points, tie: End) -> End {
    match left.cmp(&right) {
        Ordering::Greater => End::Left,
        Ordering::Equal => tie,
        Ordering::Less => End::Right,
    }
}

struct Solver<'a> {
    cards: &'a [Points],
    /// The sum of the cards before each index.
    sums: Vec<Points>,
    recurrence: Recurrence,
    flaw: Flaw,
}

impl Solver<'_> {
    /// The cell of the whole row. Each diagonal is written over the one before.
    fn fill(&self) -> Cell {
        let count = self.cards.len();
        let mut cells = Vec::from_iter((0..count).map(|index| self.single(index)));
        for reach in 1..count {
            for left in 0..count - reach {
                cells[left] = self.longer(left, left + reach, cells[left + 1], cells[left]);
            }
        }
        cells[0]
    }

    /// With one neighbour of each cell unfilled, only one edge of the table affects the answer.
    fn fill_out_of_order(&self, without: End, has_diagonal: bool) -> Cell {
        let last = self.cards.len() - 1;
        let mut cell = self.single(if without == End::Left { 0 } else { last });
        for reach in 1..=last {
            let added = if without == End::Left { reach } else { last - reach };
            let unfilled =
                if reach == 1 && has_diagonal { self.single(added) } else { Cell::default() };
            cell = match without {
                End::Left => self.longer(0, added, unfilled, cell),
                End::Right => self.longer(added, last, cell, unfilled),
            };
        }
        cell
    }

    fn single(&self, index: usize) -> Cell {
        let card = self.stored(self.cards[index]);
        match self.flaw {
            Flaw::SingleCardForBoth => Cell { mover: card, other: card },
            Flaw::BestFromZero { for_single_cards: true } => Cell { mover: card.max(0), other: 0 },
            _ => Cell { mover: card, other: 0 },
        }
    }

    /// The cell of `left..=right`, from those of the two runs that are one card shorter.
    fn longer(&self, left: usize, right: usize, without_left: Cell, without_right: Cell) -> Cell {
        let left_card = self.cards[left];
        let right_card = self.cards[right];
        let other = match self.flaw {
            Flaw::MaxForMin => without_left.mover.max(without_right.mover),
            _ => without_left.mover.min(without_right.mover),
        };
        let better = |left: Points, right: Points| self.stored(left).max(self.stored(right));
        let mover = match self.recurrence {
            Recurrence::TwoTables | Recurrence::TwoTablesAndSum => {
                better(left_card + without_left.other, right_card + without_right.other)
            }
            Recurrence::Totals => self.stored(self.sums[right + 1] - self.sums[left] - other),
            Recurrence::Margins => {
                better(left_card - without_left.mover, right_card - without_right.mover)
            }
        };
        match self.flaw {
            Flaw::BestFromZero { .. } => Cell { mover: mover.max(0), other },
            Flaw::GreedyOpponent { tie } => match bigger_end(left_card, right_card, tie) {
                End::Left => Cell { mover, other: without_left.mover },
                End::Right => Cell { mover, other: without_right.mover },
            },
            _ => Cell { mover, other },
        }
    }

    fn stored(&self, value: Points) -> Points {
        if matches!(self.flaw, Flaw::Overflow { in_tables: true, .. }) {
            wrap(value)
        } else {
            value
        }
    }

    fn scores(&self, whole: Cell) -> Scores {
        let overflows = matches!(self.flaw, Flaw::Overflow { in_result: true, .. });
        let narrowed = |value| if overflows { wrap(value) } else { value };
        let total = narrowed(self.sums[self.cards.len()]);
        // A difference is as wide as the wider of its terms.
        let difference = |value| if overflows { self.stored(value) } else { value };
        let (first, second) = match self.recurrence {
            Recurrence::TwoTables if self.has_second_score() => (whole.mover, whole.other),
            Recurrence::TwoTables | Recurrence::TwoTablesAndSum | Recurrence::Totals => {
                (whole.mover, difference(total - whole.mover))
            }
            Recurrence::Margins => {
                let margin = whole.mover;
                let scores =
                    Scores::new(difference(total + margin) / 2, difference(total - margin) / 2);
                return Scores { margin, first_wins: margin >= 0, ..scores };
            }
        };
        Scores { margin: difference(first - second), ..Scores::new(first, second) }
    }

    /// Against a greedy opponent, g is the first player's total when the opponent is to move.
    const fn has_second_score(&self) -> bool {
        !matches!(self.flaw, Flaw::GreedyOpponent { .. })
    }
}
