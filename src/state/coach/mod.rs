//! Advice, and the reasons for moves. Each reason is read off the position, so each is always true.
//!
//! A position is explained by folding if its rules allow, and else by the results of its moves.
//! [`GameState::coach`] chooses, so that no other state needs to know the rules.

mod folds;
mod results;

use super::{GameState, Note, Tone};
use crate::ai::{GradedMove, Player, Strategy};
use crate::game::{End, Move, Pick, Position, Span};
use crate::messages::{Message, Name, listed};
use folds::ByFolding;
pub(crate) use folds::{fold_sum, share_sum, verdict};
use results::ByResults;

/// Of more moves than this, a list of hints has only the best ones.
const MOST_HINTS: usize = 24;

/// A way of explaining the positions of one game.
pub(super) trait Coach {
    /// Which move to make now, and why.
    fn advice(&self, span: Span) -> Option<Message>;

    /// Why a move was best, or was not.
    fn why(&self, graded: &GradedMove, who: Name) -> Message;

    /// The lines that lead up to [`Self::why`] for the mistake with this number, where no board is shown.
    fn working(&self, mistake: &GradedMove, number: usize) -> Vec<Message>;

    /// Why a strategy that weighs its moves chose this one.
    fn motive(&self, strategy: Strategy, made: Move) -> Message;

    /// The best answer to a move, if that is part of its explanation.
    fn reply(&self, made: Move) -> Option<Pick>;

    /// Whether a move is compared with "the other end", rather than with every other move.
    fn compares_ends(&self) -> bool;
}

impl GameState {
    pub(super) fn coach(&self, position: Position) -> Box<dyn Coach + '_> {
        if position.rules().folds() { Box::new(ByFolding(self)) } else { Box::new(ByResults(self)) }
    }

    /// Whether the cards that remain can be folded.
    pub(crate) fn folds(&self) -> bool {
        !self.is_over() && self.position().rules().folds()
    }

    /// Which move to make, and why.
    pub(crate) fn advice(&self) -> Option<Message> {
        match self.remaining()? {
            span if span.count() == 1 => {
                Some(Message::OnlyCard { card: self.row().at(span, End::Left) })
            }
            span => self.coach(self.position()).advice(span),
        }
    }

    /// A line for each move with its result, and then the advice.
    pub(crate) fn hints(&self) -> Vec<Message> {
        self.hint_lines().into_iter().chain(self.advice()).collect()
    }

    pub(super) fn hint_lines(&self) -> Vec<Message> {
        let mut picks = Vec::from_iter(self.position().legal_moves());
        if picks.len() > MOST_HINTS {
            picks.sort_by_key(|&pick| -self.result(pick));
            picks.truncate(MOST_HINTS);
        }
        let line = |pick| {
            let (made, hint) = (self.history().preview(pick)?, self.hint(pick)?.into());
            let name = self.move_name(pick).into();
            Some(match self.coach(made.before).reply(made) {
                Some(reply) => {
                    Message::PlainHintWithReply { name, hint, reply: self.move_name(reply).into() }
                }
                None => Message::PlainHint { name, hint },
            })
        };
        picks.into_iter().filter_map(line).collect()
    }

    /// Why a move was best, or was not.
    pub(super) fn why(&self, graded: &GradedMove, who: Name) -> Message {
        self.coach(graded.made.before).why(graded, who)
    }

    /// What a move brings, and what the opponent then makes of the rest.
    pub(crate) fn consequence(&self, made: Move) -> Message {
        ByResults(self).consequence(made)
    }

    /// A mistake and its explanation, as lines of text.
    pub(super) fn mistake_lines(&self, index: usize) -> Vec<Message> {
        let mistake = self.graded(self.moves()[index]);
        let mut lines = self.coach(mistake.made.before).working(&mistake, index + 1);
        lines.push(self.why(&mistake, self.name(mistake.made.seat)));
        lines
    }

    /// An AI's move with its strategy's reason, and if it was a mistake, what it cost and why.
    pub(super) fn reason(&self, made: Move) -> Message {
        let (who, card, pick) = (self.name(made.seat), self.taken(made), made.pick);
        let motive = match self.player(made.seat) {
            _ if made.span.count() == 1 => return self.took(who, made),
            Player::Ai(Strategy::Random) => Message::TookAtRandom { who, card, pick },
            Player::Ai(Strategy::Parity) if made.span.count().is_multiple_of(2) => {
                let [odd, even] = self.history().row_before(made).alternate_sums(made.span);
                Message::TookByParity { who, card, pick, odd, even }
            }
            Player::Ai(strategy) => self.coach(made.before).motive(strategy, made),
            Player::Human | Player::Bot => self.took(who, made),
        };
        let graded = self.graded(made);
        match graded.cost() {
            0 => motive,
            cost => {
                Message::Paragraph(vec![motive, Message::ThatCost { cost }, self.why(&graded, who)])
            }
        }
    }

    /// The notes on the player's own folds if there are any, and else the advice if it is `wanted`.
    pub(super) fn coaching(&self, wanted: bool) -> Vec<Note> {
        let Some(own) = self.own_folds() else {
            return Note::list([(Tone::Important, wanted.then(|| self.advice()).flatten())]);
        };
        let latest = match own.latest() {
            Some(Ok(fold)) => (Tone::Important, Some(Message::FoldSum { sum: fold_sum(fold) })),
            Some(Err(refusal)) => (Tone::Bad, Some(refusal.clone())),
            None => (Tone::Normal, None),
        };
        let row = || listed(&own.folding().values());
        let next = if own.is_complete() {
            (Tone::Important, self.advice())
        } else if own.cursor().is_some() {
            (Tone::Prompt, Some(Message::ChoosePeak { row: row() }))
        } else {
            (Tone::Prompt, Some(Message::PeaksLeft { row: row() }))
        };
        Note::list([latest, next])
    }
}
