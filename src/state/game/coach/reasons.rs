//! How an AI comes to its move: what the tables say, and what a rule of thumb saw instead.

use super::folds::operand;
use crate::ai::{Cell, Player, Strategy, Table};
use crate::game::{End, Margin, Move, Pick};
use crate::messages::{Message, listed};
use crate::solve;
use crate::state::GameState;

/// A game as its AIs see it.
#[derive(Clone, Copy)]
pub(crate) struct Reasons<'a> {
    pub(in crate::state::game) game: &'a GameState,
}

impl Reasons<'_> {
    /// The best move from each end. A ring has no ends.
    fn candidates(self) -> Option<[Pick; 2]> {
        let best_from = |end| {
            let picks = self.game.position().legal_moves().filter(|pick| pick.end() == end);
            picks.min_by_key(|&pick| -self.game.result(pick))
        };
        Some([best_from(End::Left)?, best_from(End::Right)?])
    }

    /// The cell of gmap that tells what the mover gets from the cards that a move leaves.
    fn cell_after(self, pick: Pick) -> Option<Cell> {
        Cell { table: Table::Fmap, span: self.game.remaining()? }.source(pick)
    }

    /// The cells that [`Self::look_ups`] reads.
    pub(crate) fn looked_up_cells(self) -> Vec<Cell> {
        self.candidates().into_iter().flatten().filter_map(|pick| self.cell_after(pick)).collect()
    }

    /// The two sums that the mover compares: the cards at each end, plus gmap for the rest.
    pub(crate) fn look_ups(self) -> Option<Message> {
        let span = self.game.remaining()?;
        let who = self.game.name(self.game.turn()?);
        let Some(candidates) = self.candidates().filter(|_| span.count() > 1) else {
            return self.game.coach().advice(false);
        };
        let [left, right] = candidates.map(|pick| {
            let points = pick.points(self.game.row(), span);
            let sum = match self.cell_after(pick) {
                Some(cell) => {
                    let rest = cell.value(self.game.tables());
                    format!("{points} + {cell} {} = {}", operand(rest), points + rest)
                }
                None => points.to_string(),
            };
            Box::new(Message::LookUp {
                name: self.game.commentary().move_name(pick).into(),
                sum,
                best: self.game.is_best(pick),
            })
        });
        Some(Message::LookUps { who, left, right })
    }

    /// A move with its strategy's reason, and what it cost if it was a mistake. The look-ups are
    /// a perfect AI's reason.
    pub(crate) fn reason(self, made: Move) -> Message {
        let who = self.game.name(made.seat);
        let card = self.game.taken(made);
        let pick = made.pick;
        let row = self.game.history().row_before(made);
        let motive = match self.game.player(made.seat) {
            _ if made.span.count() == 1 => self.game.commentary().took(who, made),
            Player::PERFECT | Player::Human | Player::Bot => self.game.commentary().took(who, made),
            Player::RANDOM => Message::TookAtRandom { who, card, pick },
            Player::Ai(Strategy::Parity) if made.span.count().is_multiple_of(2) => {
                let [odd, even] = row.alternate_sums(made.span);
                Message::TookByParity { who, card, pick, odd, even }
            }
            Player::Ai(Strategy::Lookahead) => {
                let net = Strategy::Lookahead.score(row, made.before.rules(), made.span, pick);
                Message::TookLookingAhead { who, card, pick, net }
            }
            Player::Ai(_) => Message::TookBiggest { who, card, pick },
        };
        match self.game.graded(made).cost() {
            0 => motive,
            cost => Message::Paragraph(vec![motive, Message::ThatCost { cost }]),
        }
    }

    /// What a move brings, and what the opponent then makes of the rest.
    pub(crate) fn consequence(self, made: Move) -> Message {
        if let Pick::Opening(index) = made.pick {
            let rest = self.game.history().dealt().rotated(index);
            let row = listed(&solve::folded_row(&rest.cards()[1..]));
            let result = self.game.analysis().result(made.before, made.pick);
            return Message::OpeningLeaves { row, theirs: Margin(made.card.value()) - result };
        }
        let points = made.pick.points(self.game.row(), made.span);
        let after = made.before.after(self.game.row(), made.pick);
        let reply = after.and_then(|after| self.game.analysis().best_move(after));
        match made.pick.rest(made.span).zip(reply) {
            Some((rest, reply)) => Message::MoveLeaves {
                points,
                reply: self.game.commentary().move_name(reply).into(),
                theirs: self.game.tables().value(rest),
            },
            None => Message::MoveEnds { points },
        }
    }
}
