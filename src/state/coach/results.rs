//! Why a move is best where folding cannot say: from the result of each move.

use super::Coach;
use crate::ai::{GradedMove, Strategy};
use crate::game::{Margin, Move, Pick, Span};
use crate::messages::{Message, Name, listed};
use crate::solve;
use crate::state::GameState;

pub(super) struct ByResults<'a>(pub(super) &'a GameState);

impl ByResults<'_> {
    pub(super) fn consequence(&self, made: Move) -> Message {
        let Self(game) = self;
        if let Pick::Opening(index) = made.pick {
            let rest = &game.history().dealt().rotated(index);
            let row = listed(&solve::folded_row(&rest.cards()[1..]));
            let result = game.analysis().result(made.before, made.pick);
            let theirs = Margin(made.card.value()) + -result;
            return Message::OpeningLeaves { row, theirs };
        }
        let points = made.pick.points(game.row(), made.span);
        match made.pick.rest(made.span).zip(self.reply(made)) {
            Some((rest, reply)) => {
                let (reply, theirs) = (game.move_name(reply).into(), game.tables().value(rest));
                Message::MoveLeaves { points, reply, theirs }
            }
            None => Message::MoveEnds { points },
        }
    }
}

impl Coach for ByResults<'_> {
    fn advice(&self, _: Span) -> Option<Message> {
        let Self(game) = self;
        let best = game.history().preview(game.best_pick()?)?;
        let name = game.move_name(best.pick).into();
        Some(Message::Paragraph(vec![Message::BestOption { name }, self.consequence(best)]))
    }

    /// What the move led to, and which was best if it was not.
    fn why(&self, graded: &GradedMove, _: Name) -> Message {
        let better = Message::BetterOption { name: self.0.move_name(graded.best).into() };
        let better = (graded.cost() > 0).then_some(better);
        Message::Paragraph([self.consequence(graded.made)].into_iter().chain(better).collect())
    }

    fn working(&self, mistake: &GradedMove, _: usize) -> Vec<Message> {
        vec![self.0.gave_away(mistake)]
    }

    fn motive(&self, strategy: Strategy, made: Move) -> Message {
        let (Self(game), Move { span, pick, before, .. }) = (self, made);
        let (who, card) = (game.name(made.seat), game.taken(made));
        match strategy {
            Strategy::Perfect => Message::TookBestOption { who, card, pick },
            Strategy::Lookahead => {
                let taken =
                    strategy.score(game.history().row_before(made), before.rules(), span, pick);
                Message::TookLookingAheadOf { who, card, pick, taken }
            }
            _ => Message::TookBiggest { who, card, pick },
        }
    }

    /// An opening has none here, since the tables are those of the row that it leaves.
    fn reply(&self, made: Move) -> Option<Pick> {
        let rest = made.pick.rest(made.span).filter(|_| made.pick.opening().is_none());
        rest.map(|rest| self.0.tables().best_pick(rest))
    }

    fn compares_ends(&self) -> bool {
        false
    }
}
