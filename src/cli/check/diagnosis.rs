//! The well-known mistakes, each as the answers that it would give.

use std::num::Wrapping;
use std::ops::Add;

use super::answers::{Case, Reading, Scores, Words};
use crate::game::Points;
use crate::solve::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Mistake {
    SingleCard,
    Greedy,
    OddEven,
    FirstAsWinner,
    DrawAsLoss,
    Overflow,
}

impl Mistake {
    pub(super) const fn name(self) -> &'static str {
        match self {
            Self::SingleCard => "single-card",
            Self::Greedy => "greedy",
            Self::OddEven => "odd-even",
            Self::FirstAsWinner => "first-as-winner",
            Self::DrawAsLoss => "draw-as-loss",
            Self::Overflow => "overflow",
        }
    }
}

const FEWEST_ANSWERS: usize = 10;

/// What a program makes of some cards, given their right scores.
type Model = fn(&[Points], Scores) -> Scores;

/// Mistakes in the last step, which can be made under any rules.
const LAST_STEP: [(Mistake, Model); 4] = [
    (Mistake::FirstAsWinner, |_, right| Scores { winner: right.first, ..right }),
    (Mistake::DrawAsLoss, |_, right| Scores { first_wins: right.margin > 0, ..right }),
    (Mistake::Overflow, |_, right| narrow_scores(narrow(right.first), narrow(right.second))),
    (Mistake::Overflow, |_, right| Scores { winner: narrow(right.winner).0.into(), ..right }),
];

/// Mistakes in solving the plain game, each in the ways that it is usually written.
const SOLVING: [(Mistake, Model); 11] = [
    (Mistake::SingleCard, |cards, _| {
        let (f, g) = two_tables(cards, |card| card);
        Scores::new(f, g)
    }),
    (Mistake::SingleCard, |cards, _| with_rest(cards, two_tables(cards, |card| card).0)),
    (Mistake::Greedy, |cards, _| with_rest(cards, greedy(cards, Points::ge))),
    (Mistake::Greedy, |cards, _| with_rest(cards, greedy(cards, Points::gt))),
    (Mistake::OddEven, |cards, _| {
        let odd = cards.iter().step_by(2).sum();
        with_rest(cards, with_rest(cards, odd).winner)
    }),
    (Mistake::Overflow, |cards, _| {
        let (f, g) = two_tables(&narrow_all(cards), |_| Wrapping(0));
        narrow_scores(f, g)
    }),
    (Mistake::Overflow, |cards, _| {
        let cards = narrow_all(cards);
        let (f, _) = two_tables(&cards, |_| Wrapping(0));
        narrow_scores(f, cards.iter().sum::<Narrow>() - f)
    }),
    // Narrow tables, with the last subtraction made in 64 bits.
    (Mistake::Overflow, |cards, _| {
        let (f, g) = two_tables(&narrow_all(cards), |_| Wrapping(0));
        Scores::new(f.0.into(), g.0.into())
    }),
    // Wide tables, and only the sum of the cards in 32 bits.
    (Mistake::Overflow, |cards, right| {
        Scores::new(right.first, Points::from(narrow(cards.iter().sum()).0) - right.first)
    }),
    // One table of margins, from which the scores follow.
    (Mistake::Overflow, |cards, _| {
        let cards = narrow_all(cards);
        let margin = over_runs(
            &cards,
            |card| card,
            |run, without_left, without_right| {
                (run[0] - without_left).max(run[run.len() - 1] - without_right)
            },
        );
        let total: Narrow = cards.iter().sum();
        let scores = narrow_scores((total + margin) / Wrapping(2), (total - margin) / Wrapping(2));
        Scores { margin: margin.0.into(), first_wins: margin.0 >= 0, ..scores }
    }),
    // One table of the mover's total, which is the run's sum less what the other player gets.
    (Mistake::Overflow, |cards, _| {
        let cards = narrow_all(cards);
        let (total, first) = over_runs(
            &cards,
            |card| (card, card),
            |run, (sum, without_left), (_, without_right)| {
                (run[0] + sum, run[0] + sum - without_left.min(without_right))
            },
        );
        narrow_scores(first, total - first)
    }),
];

/// The one known mistake that explains every answer, with the reading under which it does.
pub(super) fn diagnose<'a>(
    readings: &'a [Reading],
    answers: &[(Case, Words)],
) -> Option<(&'a Reading, Mistake)> {
    let is_right =
        |reading: &Reading| answers.iter().all(|(case, words)| reading.accepts(words, case));
    let (case, first) = answers.first()?;
    // A few answers, or one that never changes, show too little of how they were found.
    let are_telling =
        answers.len() >= FEWEST_ANSWERS && answers.iter().any(|(_, words)| words != first);
    if !are_telling || readings.iter().any(is_right) {
        return None;
    }
    let solving = if case.problem == Problem::default() { &SOLVING[..] } else { &[] };
    let explains = |reading: &Reading, model: Model| {
        answers.iter().all(|(case, words)| {
            reading.matches(words, model(&Vec::from_iter(case.row.values()), case.scores()))
        })
    };
    let mut fits = readings.iter().flat_map(|reading| {
        let models =
            LAST_STEP.iter().chain(solving).filter(move |&&(_, model)| explains(reading, model));
        models.map(move |&(mistake, _)| (reading, mistake))
    });
    let found = fits.next()?;
    fits.all(|(_, mistake)| mistake == found.1).then_some(found)
}

/// A C `int`.
type Narrow = Wrapping<i32>;

#[expect(clippy::cast_possible_truncation, reason = "that is the mistake")]
const fn narrow(value: Points) -> Narrow {
    Wrapping(value as i32)
}

fn narrow_all(cards: &[Points]) -> Vec<Narrow> {
    cards.iter().copied().map(narrow).collect()
}

fn narrow_scores(first: Narrow, second: Narrow) -> Scores {
    Scores { margin: (first - second).0.into(), ..Scores::new(first.0.into(), second.0.into()) }
}

fn with_rest(cards: &[Points], first: Points) -> Scores {
    Scores::new(first, cards.iter().sum::<Points>() - first)
}

/// Solves every run from the two that are one card shorter, and gives the whole row's value.
fn over_runs<C: Copy, T: Copy>(
    cards: &[C],
    single: impl Fn(C) -> T,
    longer: impl Fn(&[C], T, T) -> T,
) -> T {
    let mut values = Vec::from_iter(cards.iter().copied().map(single));
    for length in 2..=cards.len() {
        for (left, run) in cards.windows(length).enumerate() {
            values[left] = longer(run, values[left + 1], values[left]);
        }
    }
    values[0]
}

/// f and g of the whole row, where `last` is what the other player gets from a single card.
fn two_tables<T: Copy + Ord + Add<Output = T>>(cards: &[T], last: fn(T) -> T) -> (T, T) {
    over_runs(
        cards,
        |card| (card, last(card)),
        |run, (f_after_left, g_after_left), (f_after_right, g_after_right)| {
            (
                (run[0] + g_after_left).max(run[run.len() - 1] + g_after_right),
                f_after_left.min(f_after_right),
            )
        },
    )
}

/// The first player's total if both take the bigger end.
fn greedy(mut cards: &[Points], prefers_left: fn(&Points, &Points) -> bool) -> Points {
    let taken = std::iter::from_fn(|| {
        if prefers_left(cards.first()?, cards.last()?) {
            cards.split_off_first()
        } else {
            cards.split_off_last()
        }
    });
    taken.step_by(2).sum()
}
