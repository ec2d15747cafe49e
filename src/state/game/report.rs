//! A game with every move graded, and the messages about it.

use crate::ai::{Accuracy, Grade, GradedMove, Review};
use crate::game::{Move, Seat};
use crate::messages::{Message, Name};
use crate::state::GameState;

#[derive(Debug)]
pub(crate) struct Report {
    game: GameState,
    review: Review,
    /// The indices of the moves that cost something.
    mistakes: Vec<usize>,
    /// The index of the move where the game turned.
    turning_point: Option<usize>,
    summary: [Message; 3],
}

impl Report {
    pub(crate) fn new(game: GameState) -> Self {
        let review = Review::with_analysis(game.analysis(), game.history());
        let mistakes = Vec::from_iter(review.mistakes());
        let turning_point = review.turning_point();
        let turning = match turning_point.map(|index| (index + 1, review.moves()[index].made)) {
            Some((number, made)) => {
                Message::TurnedAt { number, who: mover(&game, made), card: game.taken(made) }
            }
            None if mistakes.is_empty() => Message::Faultless,
            None => Message::NeverTurned,
        };
        Self {
            summary: [sum(&game, &review), accuracy(&game, &review), turning],
            game,
            review,
            mistakes,
            turning_point,
        }
    }

    /// The game as it was played.
    pub(crate) const fn game(&self) -> &GameState {
        &self.game
    }

    pub(crate) const fn grades(&self) -> &Review {
        &self.review
    }

    pub(crate) fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    pub(crate) const fn turning_point(&self) -> Option<usize> {
        self.turning_point
    }

    /// How par and the costs add up to the result, the accuracy, and where the game turned.
    pub(crate) const fn summary(&self) -> &[Message; 3] {
        &self.summary
    }

    /// The indices of the mistakes that a person made.
    pub(crate) fn own_mistakes(&self) -> impl Iterator<Item = usize> {
        self.mistakes.iter().copied().filter(|&index| {
            let seat = self.review.moves()[index].made.seat;
            index >= self.game.preset_moves() && self.game.is_person(seat)
        })
    }

    /// A move with its grade.
    pub(crate) fn graded(&self, graded: &GradedMove) -> Message {
        let made = graded.made;
        let grade = graded.grade();
        let who = mover(&self.game, made);
        let card = self.game.taken(made);
        let pick = made.pick;
        let of_two = made.before.rules().folds();
        if made.span.count() == 1 {
            self.game.commentary().took(who, made)
        } else if graded.mattered() {
            let cost = if grade == Grade::Best {
                graded.result.0 - graded.worst_result.0
            } else {
                graded.cost()
            };
            Message::TookGraded { who, card, pick, grade, of_two, cost }
        } else {
            Message::TookEither { who, card, pick, of_two }
        }
    }
}

/// Who made a move. Nobody is called "you" for one that was made before they took over.
fn mover(game: &GameState, made: Move) -> Name {
    let last_preset = game.moves()[..game.preset_moves()].last();
    if last_preset.is_some_and(|last| made.span.count() >= last.span.count()) {
        made.seat.into()
    } else {
        game.name(made.seat)
    }
}

fn sum(game: &GameState, review: &Review) -> Message {
    let side = game.side();
    let par = game.par();
    let result = game.prediction();
    let [lost, gained] = [side, side.other()].map(|seat| review.cost(seat));
    Message::ReviewSum { par, who: game.name(side), lost, gained, result }
}

fn accuracy(game: &GameState, review: &Review) -> Message {
    let of = |seat| review.accuracy(seat, game.preset_moves());
    let percent = |seat| of(seat).percent().map_or("-".into(), |percent| format!("{percent}%"));
    match game.you().map(|you| (you, of(you))) {
        Some((you, Accuracy { best, choices })) => {
            Message::Accuracy { choices, percent: percent(you), best }
        }
        None => {
            Message::AccuracyOfBoth { first: percent(Seat::First), second: percent(Seat::Second) }
        }
    }
}
