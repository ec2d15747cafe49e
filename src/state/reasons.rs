//! Why a move is good or was made. Each clause is read off the position, so each is always true.

use super::GameState;
use super::phrases::{card_taken, hint};
use crate::ai::{GradedMove, Player, Strategy, alternate_sums};
use crate::game::{End, Move, Seat, Span};

impl GameState {
    /// The final result for the mover if this end is taken, and whether no move is better.
    pub(crate) fn hint_phrase(&self, end: End) -> Option<String> {
        let preview = self.preview(end)?;
        let mark = if preview.cost() == 0 { ", best" } else { "" };
        Some(format!("{}{mark}", hint(preview.result)))
    }

    /// Why the best move is best.
    pub(crate) fn advice(&self) -> Option<String> {
        let span = self.remaining()?;
        let best = self.preview(self.tables.best_move(span))?;
        let (made, card) = (best.made, best.made.card);
        if span.count() == 1 {
            return Some(format!("Only the {card} is left."));
        }
        let sequel = self.sequel(span, made.end);
        Some(if best.mattered() {
            format!("Take {}: it {sequel}. {}", card_taken(made), self.alternative(best))
        } else {
            format!("Both ends come to the same. The {card} on the {} {sequel}.", made.end)
        })
    }

    /// An AI's move, with the reason that its strategy had for it.
    pub(crate) fn reason(&self, made: Move) -> String {
        let (Player::Ai(strategy), 2..) = (self.player(made.seat), made.span.count()) else {
            return self.move_phrase(made);
        };
        let graded = GradedMove::new(&self.tables, made);
        let judgement = match graded.cost() {
            _ if !graded.mattered() => "Both ends came to the same.".into(),
            0 => self.alternative(graded),
            cost => format!("That cost {cost}."),
        };
        let mover = self.name(made.seat).subject();
        format!("{mover} took {}: {}. {judgement}", card_taken(made), self.motive(strategy, made))
    }

    fn motive(&self, strategy: Strategy, made: Move) -> String {
        let Move { span, end, .. } = made;
        let [taken, passed] =
            [end, end.other()].map(|end| strategy.score_move(&self.tables, span, end));
        match strategy {
            Strategy::Perfect => format!("it {}", self.sequel(span, end)),
            Strategy::Random => "its coin fell that way".into(),
            Strategy::Lookahead => {
                format!("less the bigger end that it leaves, that is {taken} against {passed}")
            }
            Strategy::Parity if span.count().is_multiple_of(2) => {
                let [odd, even] = alternate_sums(self.row(), span);
                format!("the odd places add up to {odd} and the even ones to {even}")
            }
            Strategy::Greedy | Strategy::Parity if taken == passed => "the ends were equal".into(),
            Strategy::Greedy | Strategy::Parity => "it was the bigger end".into(),
        }
    }

    /// What taking an end leaves the other player, and what they do with it.
    fn sequel(&self, span: Span, end: End) -> String {
        let Some(rest) = span.without(end) else { return "ends the game".into() };
        let opened = self.row().at(rest, end);
        if rest.count() == 1 {
            return format!("leaves only the {opened}");
        }
        match self.tables.best_move(rest) {
            reply if reply == end => format!("opens the {opened}, which the best reply takes"),
            reply => format!(
                "opens the {opened}, and the best reply takes the {}",
                self.row().at(rest, reply)
            ),
        }
    }

    /// What the other end would have done instead of a best move.
    fn alternative(&self, best: GradedMove) -> String {
        let (span, end) = (best.made.span, best.made.end.other());
        let opening = span.without(end).filter(|rest| rest.count() > 1);
        let opens = opening.map(|rest| format!("open the {} and ", self.row().at(rest, end)));
        let (card, cost) = (self.row().at(span, end), self.tables.cost(span, end));
        format!("The {card} on the {end} would {}cost {cost}.", opens.unwrap_or_default())
    }

    /// Perfect play on these cards, as far as it is worth reading: `You 4, AI 5, You 8 and so on`.
    pub(crate) fn line_phrase(&self, from: Span, mover: Seat) -> String {
        const LONGEST: usize = 8;
        let (mut remaining, mut seat) = (Some(from), mover);
        let mut steps = Vec::new();
        for end in self.tables.best_line(from).take(LONGEST) {
            let Some(span) = remaining else { break };
            steps.push(format!("{} {}", self.name(seat), self.row().at(span, end)));
            (remaining, seat) = (span.without(end), seat.other());
        }
        steps.join(", ") + if remaining.is_some() { " and so on" } else { "" }
    }
}
