//! The well-known mistakes, each with models that give the answers it would.

use super::case::{Case, Scores};
use super::flawed_tables::{self, Flaw, Recurrence, wrap};
use crate::ai::Strategy;
use crate::game::{End, Points, Rules};
use crate::solve::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mistake {
    SingleCard,
    FillOrder,
    MaxForMin,
    BestFromZero,
    Greedy,
    GreedyOpponent,
    GreedyTie,
    OddEven,
    HalfSum,
    FirstAsWinner,
    DrawAsLoss,
    Overflow,
    // These three are seen in how a program behaves, and have no model.
    Constant,
    LeftoverState,
    NoMemo,
}

impl Mistake {
    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::SingleCard => "single-card",
            Self::FillOrder => "fill-order",
            Self::MaxForMin => "max-for-min",
            Self::BestFromZero => "best-from-zero",
            Self::Greedy => "greedy",
            Self::GreedyOpponent => "greedy-opponent",
            Self::GreedyTie => "greedy-tie",
            Self::OddEven => "odd-even",
            Self::HalfSum => "half-sum",
            Self::FirstAsWinner => "first-as-winner",
            Self::DrawAsLoss => "draw-as-loss",
            Self::Overflow => "overflow",
            Self::Constant => "constant",
            Self::LeftoverState => "leftover-state",
            Self::NoMemo => "no-memo",
        }
    }
}

/// What a program makes of some cards, given their right scores.
type Shortcut = fn(&[Points], Scores) -> Scores;

/// One way in which a mistake is written.
#[derive(Clone, Copy)]
pub(super) enum Model {
    Shortcut(Shortcut),
    Tables(Recurrence, Flaw),
    /// Taking several cards, with a best margin that starts at 0.
    TakingFromZero,
}

impl Model {
    /// `None` if the row is too long for the model.
    pub(super) fn scores(self, case: &Case) -> Option<Scores> {
        let cards = Vec::from_iter(case.row.values());
        match self {
            Self::Shortcut(shortcut) => Some(shortcut(&cards, case.scores())),
            Self::Tables(recurrence, flaw) => Some(flawed_tables::solve(&cards, recurrence, flaw)),
            Self::TakingFromZero => taking_from_zero(&cards, case.problem.rules.limit()),
        }
    }
}

/// These can be made under any rules.
const LAST_STEPS: [(Mistake, Shortcut); 8] = [
    (Mistake::FirstAsWinner, |_, right| Scores { winner: right.first, ..right }),
    (Mistake::DrawAsLoss, |_, right| Scores { first_wins: right.margin > 0, ..right }),
    (Mistake::Overflow, |_, right| Scores {
        margin: wrap(right.margin),
        ..Scores::new(wrap(right.first), wrap(right.second))
    }),
    (Mistake::Overflow, |_, right| Scores { winner: wrap(right.winner), ..right }),
    // C and Java round a quotient towards zero, and Python rounds it down.
    (Mistake::HalfSum, |_, right| Scores { first_wins: right.first >= total(right) / 2, ..right }),
    (Mistake::HalfSum, |_, right| Scores {
        first_wins: right.first >= total(right).div_euclid(2),
        ..right
    }),
    // Half of the sum as the answer itself, rounded down or up.
    (Mistake::HalfSum, |cards, right| even_split(cards, total(right) / 2, right)),
    (Mistake::HalfSum, |cards, right| even_split(cards, (total(right) + 1) / 2, right)),
];

const RULES_OF_THUMB: [(Mistake, Shortcut); 3] = [
    (Mistake::Greedy, |cards, _| greedy(cards, End::Left)),
    (Mistake::Greedy, |cards, _| greedy(cards, End::Right)),
    (Mistake::OddEven, |cards, _| {
        let odd_places = Scores::with_rest(cards, cards.iter().step_by(2).sum());
        Scores::with_rest(cards, odd_places.winner)
    }),
];

const FLAWS: [(Mistake, Flaw); 13] = [
    (Mistake::SingleCard, Flaw::SingleCardForBoth),
    (Mistake::FillOrder, Flaw::Unfilled { without: End::Left, has_diagonal: true }),
    (Mistake::FillOrder, Flaw::Unfilled { without: End::Left, has_diagonal: false }),
    (Mistake::FillOrder, Flaw::Unfilled { without: End::Right, has_diagonal: true }),
    (Mistake::FillOrder, Flaw::Unfilled { without: End::Right, has_diagonal: false }),
    (Mistake::MaxForMin, Flaw::MaxForMin),
    (Mistake::BestFromZero, Flaw::BestFromZero { for_single_cards: true }),
    (Mistake::BestFromZero, Flaw::BestFromZero { for_single_cards: false }),
    (Mistake::GreedyOpponent, Flaw::GreedyOpponent { tie: End::Left }),
    (Mistake::GreedyOpponent, Flaw::GreedyOpponent { tie: End::Right }),
    (Mistake::Overflow, Flaw::Overflow { in_tables: true, in_result: true }),
    (Mistake::Overflow, Flaw::Overflow { in_tables: true, in_result: false }),
    (Mistake::Overflow, Flaw::Overflow { in_tables: false, in_result: true }),
];

/// Every model of a mistake that can be made in this problem.
pub(super) fn models(problem: Problem) -> Vec<(Mistake, Model)> {
    let as_model = |(mistake, shortcut)| (mistake, Model::Shortcut(shortcut));
    let mut models = Vec::from(LAST_STEPS.map(as_model));
    match (problem.rules, problem.against) {
        (Rules::Plain, None) => {
            models.extend(RULES_OF_THUMB.map(as_model));
            for recurrence in Recurrence::ALL {
                models.extend(
                    FLAWS.map(|(mistake, flaw)| (mistake, Model::Tables(recurrence, flaw))),
                );
            }
        }
        (Rules::Plain, Some(Strategy::Greedy)) => {
            let flaw = Flaw::GreedyOpponent { tie: End::Right };
            models.push((Mistake::GreedyTie, Model::Tables(Recurrence::TwoTables, flaw)));
        }
        (Rules::Take(_), None) => models.push((Mistake::BestFromZero, Model::TakingFromZero)),
        _ => {}
    }
    models
}

const fn total(scores: Scores) -> Points {
    scores.first + scores.second
}

/// It says nothing of the winner, since any constant answer would then pass for this mistake.
fn even_split(cards: &[Points], half: Points, right: Scores) -> Scores {
    Scores { first_wins: right.first_wins, ..Scores::with_rest(cards, half) }
}

/// Both players take the bigger end.
fn greedy(cards: &[Points], tie: End) -> Scores {
    let mut rest = cards;
    let mut taken: Vec<Points> = Vec::new();
    while let (Some(&left), Some(&right)) = (rest.first(), rest.last()) {
        taken.extend(match flawed_tables::bigger_end(left, right, tie) {
            End::Left => rest.split_off_first(),
            End::Right => rest.split_off_last(),
        });
    }
    Scores::with_rest(cards, taken.into_iter().step_by(2).sum::<Points>())
}

/// The work grows with the cube of the length, so a long row gets `None`.
fn taking_from_zero(cards: &[Points], limit: usize) -> Option<Scores> {
    let count = cards.len();
    if count > 200 {
        return None;
    }
    // Indexed by the start and the end of `cards[start..end]`.
    let mut margins = vec![vec![0; count + 1]; count + 1];
    for start in (0..count).rev() {
        for end in start + 1..=count {
            let mut best = 0;
            let mut from_left = 0;
            let mut from_right = 0;
            for taken in 1..=limit.min(end - start) {
                from_left += cards[start + taken - 1];
                from_right += cards[end - taken];
                best = Points::max(best, from_left - margins[start + taken][end]);
                best = Points::max(best, from_right - margins[start][end - taken]);
            }
            margins[start][end] = best;
        }
    }
    let margin = margins[0][count];
    let first = cards.iter().sum::<Points>().midpoint(margin);
    Some(Scores { margin, first_wins: margin >= 0, ..Scores::with_rest(cards, first) })
}
