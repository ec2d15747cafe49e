//! Why an AI made its move. Each reason is read off the position, so each is always true.

use super::GameState;
use super::describe::took;
use super::explain::listed;
use crate::ai::{GradedMove, Player, Strategy, alternate_sums};
use crate::game::Move;
use crate::messages::Message;
use crate::solve;

impl GameState {
    /// An AI's move with its strategy's reason, and if it was a mistake, what it cost and why.
    pub(super) fn reason(&self, made: Move) -> Message {
        let (who, Move { span, end, card, .. }) = (self.name(made.seat), made);
        let (Player::Ai(strategy), 2..) = (self.player(made.seat), span.count()) else {
            return took(who, made);
        };
        let graded = GradedMove::new(self.tables(), made);
        let [taken, passed] =
            [end, end.other()].map(|end| strategy.score_move(self.tables(), span, end));
        let motive = match strategy {
            Strategy::Perfect => {
                let folded = self.folded_row(span);
                let is_bigger = solve::bigger_end(&folded) == Some(end);
                Message::TookBest { who, card, end, row: listed(&folded), is_bigger }
            }
            Strategy::Random => Message::TookAtRandom { who, card, end },
            Strategy::Lookahead => Message::TookLookingAhead { who, card, end, taken, passed },
            Strategy::Parity if span.count().is_multiple_of(2) => {
                let [odd, even] = alternate_sums(self.row(), span);
                Message::TookByParity { who, card, end, odd, even }
            }
            Strategy::Greedy | Strategy::Parity => {
                Message::TookBigger { who, card, end, equal: taken == passed }
            }
        };
        match graded.cost() {
            0 => motive,
            cost => Message::Paragraph(vec![
                motive,
                Message::ThatCost { cost },
                self.why_wrong(&graded, who),
            ]),
        }
    }
}
