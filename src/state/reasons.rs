//! Why a move is good or was made. Each reason is read off the position, so each is always true.

use super::GameState;
use super::describe::took;
use crate::ai::{GradedMove, Player, Strategy, alternate_sums};
use crate::game::{Card, End, Move, Seat, Span};
use crate::messages::Message;

/// The most moves of a line that are listed.
const LONGEST_LINE: usize = 8;

impl GameState {
    /// Both ends' hints and the advice, as lines of text.
    pub(crate) fn hints(&self) -> Vec<Message> {
        let line = |end| Some(Message::PlainHint { end, hint: self.hint(end)?.into() });
        End::ALL.into_iter().filter_map(line).chain(self.advice()).collect()
    }

    /// Why the best move is best.
    pub(crate) fn advice(&self) -> Option<Message> {
        let best = self.preview(self.tables().best_move(self.remaining()?))?;
        let Move { card, end, .. } = best.made;
        let Some((rest, opened, same, reply)) = self.sequel(best.made) else {
            return Some(Message::OnlyCard { card });
        };
        Some(if best.mattered() {
            let take = Message::AdviceTake { card, end, rest, opened, same, reply };
            Message::Paragraph(vec![take, self.alternative(best.made)])
        } else {
            Message::AdviceEither { card, end, rest, opened, same, reply }
        })
    }

    /// An AI's move, with the reason that its strategy had for it.
    pub(super) fn reason(&self, made: Move) -> Message {
        let (who, Move { span, end, card, .. }) = (self.name(made.seat), made);
        let (Player::Ai(strategy), Some((rest, opened, same, reply))) =
            (self.player(made.seat), self.sequel(made))
        else {
            return took(who, made);
        };
        let [taken, passed] =
            [end, end.other()].map(|end| strategy.score_move(self.tables(), span, end));
        let motive = match strategy {
            Strategy::Perfect => Message::TookBest { who, card, end, rest, opened, same, reply },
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
        let graded = GradedMove::new(self.tables(), made);
        let judgement = match graded.cost() {
            _ if !graded.mattered() => Message::EndsWereEqual,
            0 => self.alternative(made),
            cost => Message::ThatCost { cost },
        };
        Message::Paragraph(vec![motive, judgement])
    }

    /// How many cards a move leaves, the one it opens, whether the best reply takes that, and the
    /// card that the best reply takes.
    fn sequel(&self, made: Move) -> Option<(usize, Card, bool, Card)> {
        let rest = made.span.without(made.end)?;
        let (row, reply) = (self.row(), self.tables().best_move(rest));
        Some((rest.count(), row.at(rest, made.end), reply == made.end, row.at(rest, reply)))
    }

    /// What the other end would have done instead of a best move.
    fn alternative(&self, best: Move) -> Message {
        let (span, end) = (best.span, best.end.other());
        let (card, cost) = (self.row().at(span, end), self.tables().cost(span, end));
        match span.without(end).filter(|rest| rest.count() > 1) {
            Some(rest) => {
                Message::OtherEndOpens { card, end, opened: self.row().at(rest, end), cost }
            }
            None => Message::OtherEndCosts { card, end, cost },
        }
    }

    /// The first moves of perfect play on these cards, and whether there are more.
    pub(super) fn best_line(&self, from: Span, mover: Seat) -> (Vec<Message>, bool) {
        let (mut remaining, mut seat) = (Some(from), mover);
        let mut line = Vec::new();
        for end in self.tables().best_line(from).take(LONGEST_LINE) {
            let Some(span) = remaining else { break };
            line.push(Message::LineMove { who: self.name(seat), card: self.row().at(span, end) });
            (remaining, seat) = (span.without(end), seat.other());
        }
        (line, remaining.is_some())
    }
}
