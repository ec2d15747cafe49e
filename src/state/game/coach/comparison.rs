//! Why a move was a mistake, with no method to learn: it and the best move, each played to the end.

use super::share_sum;
use crate::game::{Card, Margin, Pick, Points, Seat};
use crate::messages::{Message, Taken, listed};
use crate::state::{GameState, Note, Tone};

/// A sentence names at most this many cards for each player.
const MOST_NAMED: usize = 4;

/// Two moves from one position.
#[derive(Clone, Debug)]
pub(crate) struct Comparison {
    before: GameState,
    mover: Seat,
    /// The move that was made, if one was. It is the first line.
    taken: Option<Pick>,
    lines: [Line; 2],
}

/// A move, and perfect play by both sides after it.
#[derive(Clone, Debug)]
pub(crate) struct Line {
    pick: Pick,
    /// The mover's final margin.
    pub(crate) result: Margin,
    /// The cards that remained, from left to right.
    pub(crate) cards: Vec<PlayedCard>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayedCard {
    pub(crate) card: Card,
    pub(crate) owner: Seat,
    /// How many of the line's moves come before the one that takes it.
    pub(crate) turn: usize,
}

impl Line {
    fn new(before: &GameState, pick: Pick) -> Self {
        let finished = before.played_perfectly_after(pick);
        // Opening a ring rotates the row, and both lines must show its cards in one order.
        let rotation = pick.opening().unwrap_or(0);
        let count = before.row().count();
        let mut cards = Vec::new();
        for (turn, made) in finished.moves()[before.moves().len()..].iter().enumerate() {
            for index in made.indices() {
                let card = PlayedCard { card: finished.row()[index], owner: made.seat, turn };
                cards.push(((index + rotation) % count, card));
            }
        }
        cards.sort_by_key(|&(index, _)| index);
        let cards = cards.into_iter().map(|(_, card)| card).collect();
        Self { pick, result: before.result(pick), cards }
    }

    fn move_count(&self) -> usize {
        self.cards.iter().map(|card| card.turn + 1).max().unwrap_or(0)
    }
}

impl Comparison {
    /// No more moves than this are shown one by one. The rest of a long row comes all at once.
    const MOST_STEPS: usize = 24;

    /// Sets the move that was `taken` against the best of the others. If none was taken, it sets
    /// the second best against the best. `None` if there was no choice.
    pub(crate) fn new(before: GameState, taken: Option<Pick>) -> Option<Self> {
        let mover = before.turn().filter(|_| before.remaining().is_some_and(|s| s.count() > 1))?;
        let best_except = |pick| {
            let others = before.position().legal_moves().filter(|&other| other != pick);
            others.min_by_key(|&other| -before.result(other))
        };
        let picks = match (taken, before.best_move()?) {
            (Some(taken), _) => [taken, best_except(taken)?],
            (None, best) => [best_except(best)?, best],
        };
        Some(Self { lines: picks.map(|pick| Line::new(&before, pick)), before, mover, taken })
    }

    /// About the move with this index.
    pub(crate) fn of_move(game: &GameState, index: usize) -> Option<Self> {
        Self::new(game.rewound(index), Some(game.moves().get(index)?.pick))
    }

    /// The game as it stood before either move.
    pub(crate) const fn before(&self) -> &GameState {
        &self.before
    }

    pub(crate) const fn taken(&self) -> Option<Pick> {
        self.taken
    }

    pub(crate) const fn lines(&self) -> &[Line; 2] {
        &self.lines
    }

    /// How many steps it takes to play both lines out.
    pub(crate) fn steps(&self) -> usize {
        self.lines.iter().map(Line::move_count).max().unwrap_or(0).min(Self::MOST_STEPS)
    }

    /// Whether a card has been taken after so many steps.
    pub(crate) fn is_taken(card: PlayedCard, steps: usize) -> bool {
        card.turn < steps || steps == Self::MOST_STEPS
    }

    /// A seat's total in a line after so many steps.
    pub(crate) fn score(&self, line: &Line, seat: Seat, steps: usize) -> Points {
        let own = line.cards.iter().filter(|&&it| it.owner == seat && Self::is_taken(it, steps));
        self.before.position().score(seat) + own.map(|it| it.card.value()).sum::<Points>()
    }

    /// Whether the card at this place goes to one player in one line, and to the other in the other.
    pub(crate) fn changes_hands(&self, place: usize) -> bool {
        self.lines[0].cards[place].owner != self.lines[1].cards[place].owner
    }

    /// What each line is: the move that was taken, the best one, or a worse one.
    pub(crate) fn headings(&self) -> [Message; 2] {
        self.lines.each_ref().map(|line| {
            let name = self.before.commentary().move_phrase(line.pick).into();
            if self.taken == Some(line.pick) {
                Message::WhyTaken { who: self.before.name(self.mover), name }
            } else {
                Message::WhyOther { name, best: self.before.is_best(line.pick) }
            }
        })
    }

    /// Who gets which cards in the better line that they do not get in the other.
    pub(crate) fn difference(&self) -> Message {
        let [worse, better] = match &self.lines {
            [first, second] if first.result == second.result => return Message::WhyNoDifference,
            [first, second] if first.result > second.result => [second, first],
            [first, second] => [first, second],
        };
        let gains = |seat| {
            let places = better.cards.iter().enumerate();
            let gained =
                places.filter(|&(place, it)| it.owner == seat && self.changes_hands(place));
            (self.before.name(seat), Vec::from_iter(gained.map(|(_, it)| it.card)))
        };
        let gains = [self.mover, self.mover.other()].map(gains);
        let change = if gains.iter().any(|(_, cards)| cards.len() > MOST_NAMED) {
            Message::WhyManyChange {
                count: gains.iter().map(|(_, cards)| cards.len()).sum(),
                who: self.before.name(self.mover),
                points: better.result.0 - worse.result.0,
            }
        } else {
            let clauses = gains.into_iter().filter_map(|(who, cards)| {
                let (&last, others) = cards.split_last()?;
                Some(Message::WhyGets { who, count: cards.len(), others: listed(others), last })
            });
            let both = |a: Message, b: Message| Message::Both { first: a.into(), second: b.into() };
            clauses.reduce(both).unwrap_or(Message::WhyNoDifference)
        };
        Message::WhyDifference {
            is_end: self.before.folds(),
            name: self.before.commentary().move_phrase(better.pick).into(),
            change: change.into(),
        }
    }

    /// Both lines move by move, and their difference, where there is no room for a picture.
    pub(crate) fn as_text(&self) -> Vec<Message> {
        let describe = |(line, heading): (&Line, Message)| {
            let turn = |turn| {
                let mut cards = line.cards.iter().filter(move |it| it.turn == turn).peekable();
                let who = self.before.name(cards.peek()?.owner);
                Some(Message::PlainTurn { who, card: Taken(cards.map(|it| it.card).collect()) })
            };
            let mut moves = Vec::from_iter((0..Self::MOST_STEPS).map_while(turn));
            moves.extend((line.move_count() > moves.len()).then_some(Message::AndSoOn));
            let [own, other] =
                [self.mover, self.mover.other()].map(|seat| self.score(line, seat, self.steps()));
            let who = self.before.name(self.mover);
            Message::PlainLine {
                heading: heading.into(),
                moves,
                who,
                own,
                other,
                result: line.result,
            }
        };
        let lines = self.lines.iter().zip(self.headings()).map(describe);
        lines.chain([self.difference()]).collect()
    }

    /// How the better move could have been found, to go with a board that shows the working.
    pub(crate) fn method(&self) -> Vec<Note> {
        let game = &self.before;
        let best = game.best_move().and_then(|pick| game.history().preview(pick));
        let Some(best) = best else { return Vec::new() };
        if !game.folds() {
            return Note::list([
                (Tone::Important, game.coach().advice(false)),
                (Tone::Normal, Some(game.reasons().consequence(best))),
            ]);
        }
        // With no move to judge, the question was by how much the mover wins.
        let conclusion = match self.taken {
            Some(_) => game.coach().advice(true),
            None => {
                Some(Message::RushSharedOut { sum: share_sum(&game.peaks().folded_row(best.span)) })
            }
        };
        let has_peak = game.peaks().first_peak().is_some();
        let rule = if has_peak { Message::FoldingRule } else { Message::NudgeNoPeak };
        Note::list([(Tone::Normal, Some(rule)), (Tone::Important, conclusion)])
    }

    /// The same with the working as text.
    pub(crate) fn method_as_text(&self) -> Vec<Message> {
        let game = &self.before;
        let mut lines = Vec::from_iter(self.method().into_iter().map(|note| note.message));
        if let Some(span) = game.remaining().filter(|_| game.folds()) {
            let cards = &game.row().cards()[span.indices()];
            lines.splice(1..1, game.peaks().fold_sums());
            lines.insert(0, Message::RowWas { row: listed(cards) });
        } else {
            lines.splice(0..0, game.coach().result_lines());
        }
        lines
    }
}
