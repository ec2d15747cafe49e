//! A game's review, in words.

use super::phrases::{card_taken, verdict};
use super::{GameState, Name};
use crate::ai::{Accuracy, Grade, GradedMove, Review};
use crate::game::{Margin, Move, Seat};

/// A round as it was played, with every move graded.
#[derive(Clone, Debug)]
pub(crate) struct GameReview {
    pub(crate) state: GameState,
    pub(crate) review: Review,
    /// The index of the move where the game turned.
    pub(crate) turning_point: Option<usize>,
}

impl GameReview {
    pub(crate) fn new(state: GameState) -> Self {
        let review = Review::new(state.tables(), state.game(), state.preset_moves);
        Self { turning_point: review.turning_point(), review, state }
    }

    /// The prediction at the start and after each move.
    pub(crate) fn predictions(&self) -> Vec<Margin> {
        let after = self.review.moves.iter().map(|graded| graded.prediction(self.state.side()));
        std::iter::once(self.state.par()).chain(after).collect()
    }

    /// The indices of the mistakes that a person made.
    pub(crate) fn own_mistakes(&self) -> Vec<usize> {
        let own = |&index: &usize| {
            index >= self.review.preset_moves
                && self.state.is_person(self.review.moves[index].made.seat)
        };
        self.review.mistakes().filter(own).collect()
    }

    /// A fresh game from the position in which the move at `index` was made.
    pub(crate) fn retry(&self, index: usize) -> GameState {
        let mut state = self.state.at_the_start();
        for end in self.state.game().ends().take(index) {
            state.apply_move(end);
        }
        state.taken_over()
    }

    /// Who made a move. Nobody is called "you" for one that was made before they took over.
    fn mover(&self, made: Move) -> Name {
        let index = self.state.row().count() - made.span.count();
        if index < self.review.preset_moves { made.seat.into() } else { self.state.name(made.seat) }
    }

    /// `Par +7, minus your costs 10, plus the AI's 0, makes -3`.
    pub(crate) fn sum_phrase(&self) -> String {
        let (state, side) = (&self.state, self.state.side());
        let [own, other] = [side, side.other()].map(|seat| state.name(seat).possessive());
        let [lost, gained] = [side, side.other()].map(|seat| self.review.costs(seat));
        format!(
            "Par {}, minus {own} costs {lost}, plus {other} {gained}, makes {}",
            state.par(),
            state.prediction()
        )
    }

    pub(crate) fn accuracy_phrase(&self) -> String {
        let percent = |accuracy: Accuracy| {
            accuracy.percent().map_or("-".into(), |percent| format!("{percent}%"))
        };
        let Some(you) = self.state.you() else {
            let [first, second] = Seat::ALL.map(|seat| percent(self.review.accuracy(seat)));
            return format!("Accuracy: First {first}, Second {second}");
        };
        match self.review.accuracy(you) {
            Accuracy { choices: 0, .. } => "Accuracy: no choice mattered".into(),
            accuracy @ Accuracy { best, choices } => {
                format!("Accuracy {}, {best} of {choices} choices", percent(accuracy))
            }
        }
    }

    pub(crate) fn turning_phrase(&self) -> String {
        match self.turning_point {
            Some(index) => {
                let made = self.review.moves[index].made;
                let mover = self.mover(made).possessive();
                format!("The game turned at move {}, on {mover} {}.", index + 1, made.card)
            }
            None if self.review.mistakes().next().is_none() => "Every move was a best one.".into(),
            None => "The game never turned: no move changed its outcome.".into(),
        }
    }

    /// A move with its grade.
    pub(crate) fn grade_phrase(&self, graded: &GradedMove) -> String {
        let (made, cost) = (graded.made, graded.cost());
        let judgement = match graded.grade() {
            Grade::Best if made.span.count() == 1 => return self.state.move_phrase(made),
            Grade::Best if !graded.mattered() => "best, as both ends came to the same".into(),
            Grade::Best => format!(
                "best; the other end would cost {}",
                graded.result.0 - graded.other_result.0
            ),
            Grade::Slip => format!("a slip that cost {cost}"),
            Grade::Blunder => format!("a blunder that cost {cost}"),
        };
        format!("{} took {}: {judgement}.", self.mover(made).subject(), card_taken(made))
    }

    /// What a mistake should have been, and how play goes on from there.
    pub(crate) fn better_phrase(&self, graded: &GradedMove) -> Option<String> {
        let made = graded.made;
        (graded.grade() != Grade::Best).then(|| {
            let (end, line) = (made.end.other(), self.state.line_phrase(made.span, made.seat));
            let (card, result) =
                (self.state.row().at(made.span, end), verdict(graded.best_result()));
            format!("Better was the {card} on the {end}, for {result}: {line}.")
        })
    }
}
