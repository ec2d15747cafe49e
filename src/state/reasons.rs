//! Why an AI made its move. Each reason is read off the position, so each is always true.

use super::GameState;
use crate::ai::{Player, Strategy};
use crate::game::{Move, Pick, Rules};
use crate::messages::{Message, listed};
use crate::solve;

impl GameState {
    /// An AI's move with its strategy's reason, and if it was a mistake, what it cost and why.
    pub(super) fn reason(&self, made: Move) -> Message {
        let who = self.name(made.seat);
        let motive = match self.player(made.seat) {
            _ if made.span.count() == 1 => return self.took(who, made),
            Player::Ai(strategy) => self.motive(strategy, made),
            Player::Human | Player::Bot => self.took(who, made),
        };
        let graded = self.graded(made);
        match graded.cost() {
            0 => motive,
            cost => Message::Paragraph(vec![
                motive,
                Message::ThatCost { cost },
                self.why_wrong(&graded, who),
            ]),
        }
    }

    fn motive(&self, strategy: Strategy, made: Move) -> Message {
        let (Move { span, end, pick, .. }, rules) = (made, made.before.rules());
        let (who, card, is_plain) = (self.name(made.seat), self.taken(made), rules == Rules::Plain);
        let row = if rules == Rules::Ring { self.history().dealt() } else { self.row() };
        let score = |pick: Pick| strategy.score(row, rules, span, pick);
        let (taken, passed) = (score(pick), || score(end.other().into()));
        match strategy {
            Strategy::Perfect if is_plain => {
                let folded = self.folded_row(span);
                let is_bigger = solve::bigger_end(&folded) == Some(end);
                Message::TookBest { who, card, pick, row: listed(&folded), is_bigger }
            }
            Strategy::Perfect => Message::TookBestOption { who, card, pick },
            Strategy::Random => Message::TookAtRandom { who, card, pick },
            Strategy::Lookahead if is_plain => {
                Message::TookLookingAhead { who, card, pick, taken, passed: passed() }
            }
            Strategy::Lookahead => Message::TookLookingAheadOf { who, card, pick, taken },
            Strategy::Parity if span.count().is_multiple_of(2) => {
                let [odd, even] = row.alternate_sums(span);
                Message::TookByParity { who, card, pick, odd, even }
            }
            Strategy::Greedy | Strategy::Parity if is_plain => {
                Message::TookBigger { who, card, pick, equal: taken == passed() }
            }
            Strategy::Greedy | Strategy::Parity => Message::TookBiggest { who, card, pick },
        }
    }
}
