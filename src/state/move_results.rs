//! Why a move is best where folding cannot say: from the result of each move.

use super::GameState;
use crate::ai::GradedMove;
use crate::game::{End, Margin, Move, Pick, Rules};
use crate::messages::{Message, Taken, listed};
use crate::solve;

/// Of more moves than this, a list of hints has only the best ones.
const MOST_HINTS: usize = 24;

impl GameState {
    /// The cards that a move takes, from the end inwards.
    pub(crate) fn taken(&self, made: Move) -> Taken {
        let cards = match made.pick {
            Pick::Opening(_) => return Taken(vec![made.card]),
            Pick::Cards(..) => self.row().cards()[made.indices()].iter().copied(),
        };
        Taken(if made.end == End::Left { cards.collect() } else { cards.rev().collect() })
    }

    /// The mover's final margin after a legal move, with perfect play from then on.
    pub(crate) fn result(&self, pick: Pick) -> Margin {
        self.analysis().result(self.position(), pick)
    }

    /// The best answer to a move that takes from an end, unless it ends the game.
    pub(crate) fn best_reply(&self, made: Move) -> Option<Pick> {
        made.pick.rest(made.span).map(|rest| self.tables().best_pick(rest))
    }

    /// A line for each move with its result, and where moves take several cards, its best reply.
    pub(super) fn hint_lines(&self) -> Vec<Message> {
        let mut picks = Vec::from_iter(self.position().legal_moves());
        if picks.len() > MOST_HINTS {
            picks.sort_by_key(|&pick| -self.result(pick));
            picks.truncate(MOST_HINTS);
        }
        let line = |pick| {
            let (made, hint) = (self.history().preview(pick)?, self.hint(pick)?.into());
            let name = self.move_name(pick).into();
            Some(match self.best_reply(made).filter(|_| self.rules().takes_several()) {
                Some(reply) => {
                    Message::PlainHintWithReply { name, hint, reply: self.move_name(reply).into() }
                }
                None => Message::PlainHint { name, hint },
            })
        };
        picks.into_iter().filter_map(line).collect()
    }

    /// A move as it is typed: `left`, `left 2`, or `card 5` with its value.
    pub(crate) fn move_name(&self, pick: Pick) -> Message {
        match pick.opening() {
            Some(index) => Message::MoveOpeningWithValue {
                number: index + 1,
                card: self.history().dealt()[index],
            },
            None => Message::move_name(self.rules(), pick),
        }
    }

    /// What a move brings, and what the opponent then makes of the rest.
    pub(crate) fn consequence(&self, made: Move) -> Message {
        if let Pick::Opening(index) = made.pick {
            let rest = &self.history().dealt().rotated(index);
            let row = listed(&solve::folded_row(&rest.cards()[1..]));
            let result = self.analysis().result(made.before, made.pick);
            let theirs = Margin(made.card.value()) + -result;
            return Message::OpeningLeaves { row, theirs };
        }
        let points = made.pick.points(self.row(), made.span);
        match made.pick.rest(made.span).zip(self.best_reply(made)) {
            Some((rest, reply)) => {
                let (reply, theirs) = (self.move_name(reply).into(), self.tables().value(rest));
                Message::MoveLeaves { points, reply, theirs }
            }
            None => Message::MoveEnds { points },
        }
    }

    pub(super) fn best_option(&self) -> Option<Message> {
        let best = self.history().preview(self.analysis().best(self.position())?)?;
        let name = self.move_name(best.pick).into();
        Some(Message::Paragraph(vec![Message::BestOption { name }, self.consequence(best)]))
    }

    /// What a move led to, and which was best if it was not.
    pub(super) fn why_option(&self, graded: &GradedMove) -> Message {
        let better = Message::BetterOption { name: self.move_name(graded.best).into() };
        let better = (graded.cost() > 0).then_some(better);
        Message::Paragraph([self.consequence(graded.made)].into_iter().chain(better).collect())
    }

    /// Whether the cards that remain are an ordinary row, which folding solves.
    pub(crate) fn folds(&self) -> bool {
        !self.is_over() && self.position().rules() == Rules::Plain
    }
}
