//! The dealer's promises, checked by a brute-force search that shares no code with the dealer.

use std::collections::{HashMap, HashSet};

use super::*;
use crate::ai::Seed;
use crate::game::Seat;
use crate::named::Named;

/// How much a player likes taking a card, given the cards that it leaves.
type Rule = fn(&[i64], usize) -> i64;

fn rest(cards: &[i64], taken: usize) -> &[i64] {
    if taken == 0 { &cards[1..] } else { &cards[..taken] }
}

pub(super) const GREEDY: Rule = |cards, taken| cards[taken];
const LOOKAHEAD: Rule = |cards, taken| {
    let rest = rest(cards, taken);
    cards[taken] - rest.first().max(rest.last()).unwrap_or(&0)
};
const PARITY: Rule = |cards, taken| match cards.len() % 2 {
    0 => cards[taken % 2..].iter().step_by(2).sum(),
    _ => cards[taken],
};
const COIN: Rule = |_, _| 0;

#[derive(Default)]
pub(super) struct BruteForce(HashMap<Vec<i64>, i64>);

impl BruteForce {
    /// The mover's margin after taking a card, under perfect play.
    pub(super) fn worth(&mut self, cards: &[i64], taken: usize) -> i64 {
        cards[taken] - self.margin(rest(cards, taken))
    }

    pub(super) fn margin(&mut self, cards: &[i64]) -> i64 {
        if cards.is_empty() {
            return 0;
        }
        if let Some(&known) = self.0.get(cards) {
            return known;
        }
        let margin = self.worth(cards, 0).max(self.worth(cards, cards.len() - 1));
        self.0.insert(cards.to_vec(), margin);
        margin
    }

    /// A rule's chance of winning, with coins for its own ties and the AI's ties in its favour.
    pub(super) fn chance(&mut self, rule: Rule, cards: &[i64], lead: i64, turn: Seat) -> f64 {
        if cards.is_empty() {
            return f64::from(lead > 0);
        }
        let ends = [0, cards.len() - 1];
        let own = turn == Seat::First;
        let likings = ends.map(|end| if own { rule(cards, end) } else { self.worth(cards, end) });
        let allowed = (0..2).filter(|&side| likings[side] >= likings[1 - side]);
        let chances = allowed.map(|side| {
            let card = cards[ends[side]];
            let lead = if own { lead + card } else { lead - card };
            self.chance(rule, rest(cards, ends[side]), lead, turn.other())
        });
        chances.reduce(if own { f64::midpoint } else { f64::max }).unwrap()
    }
}

fn deals(level: Level, seeds: u64) -> impl Iterator<Item = Deal> {
    (0..seeds).map(move |seed| Deal::new(level, Seed(seed)).unwrap())
}

#[test]
fn every_level_keeps_its_promise() {
    let hard = &[GREEDY, LOOKAHEAD, PARITY][..];
    let promises = [
        (Level::Easy, &[][..]),
        (Level::Normal, &[GREEDY]),
        (Level::Hard, hard),
        (Level::Expert, hard),
    ];
    for (level, failing) in promises {
        for deal in deals(level, 30) {
            let cards: Vec<_> = deal.row.values().collect();
            let mut brute_force = BruteForce::default();
            let sign = if deal.seat == Seat::First { 1 } else { -1 };
            assert!(cards.iter().all(|card| (1..=13).contains(card)));
            assert!(sign * brute_force.margin(&cards) > 0, "{deal:?}");
            for &rule in failing {
                assert!(brute_force.chance(rule, &cards, 0, deal.seat) <= 0.0, "{deal:?}");
            }
            if level == Level::Expert {
                assert!(brute_force.chance(COIN, &cards, 0, deal.seat) <= 1.0 / 64.0, "{deal:?}");
            }
        }
    }
}

#[test]
fn deals_vary_and_none_falls_to_one_end() {
    for level in [Level::Easy, Level::Normal, Level::Hard] {
        let deals: Vec<_> = deals(level, 60).collect();
        let rows: HashSet<_> = deals.iter().map(|deal| &deal.row).collect();
        let seats: HashSet<_> = deals.iter().map(|deal| deal.seat).collect();
        assert_eq!((rows.len(), seats.len()), (60, 2));
        for (deal, right) in deals.iter().flat_map(|deal| [(deal, false), (deal, true)]) {
            let values: Vec<_> = deal.row.values().collect();
            let mut cards = &values[..];
            let mut lead = 0;
            let mut own = deal.seat == Seat::First;
            let mut brute_force = BruteForce::default();
            while let Some(last) = cards.len().checked_sub(1) {
                let goes_right = if own {
                    right
                } else {
                    brute_force.worth(cards, last) > brute_force.worth(cards, 0)
                };
                let taken = if goes_right { last } else { 0 };
                lead += if own { cards[taken] } else { -cards[taken] };
                cards = rest(cards, taken);
                own = !own;
            }
            assert!(lead <= 0, "{deal:?}");
        }
    }
}

#[test]
fn a_spec_is_met_or_its_refusal_leads_to_one_that_is() {
    for &level in Level::ALL {
        for first in [None, Some(FirstMover::You), Some(FirstMover::Ai)] {
            for count in (0..=18).chain([5_001]) {
                let spec =
                    |count| DealSpec { cards: Some(count), first, ..DealSpec::new(level, Seed(1)) };
                let count = match Deal::from_spec(spec(count)).map_err(|error| error.0) {
                    Ok(_) => count,
                    Err(
                        DealProblem::NoGame { nearest }
                        | DealProblem::TooShort { nearest, .. }
                        | DealProblem::TooLong { nearest, .. }
                        | DealProblem::EvenRow { nearest, .. }
                        | DealProblem::SecondSeat { nearest },
                    ) => nearest,
                    Err(other) => panic!("{:?}: {other:?}", spec(count)),
                };
                let deal = Deal::from_spec(spec(count)).unwrap();
                assert_eq!(deal.row.count(), count);
                assert!(first.is_none_or(|first| first.seat() == deal.seat));
            }
        }
    }
}

#[test]
fn naming_the_dealers_own_choices_gives_the_same_deal() {
    for deal in deals(Level::Normal, 20) {
        let cards = Some(deal.row.count());
        let first = Some(deal.seat.into());
        let spelled_out = DealSpec { cards, first, ..deal.spec().unwrap() };
        assert_eq!(Deal::from_spec(spelled_out).unwrap().row, deal.row);
    }
}

#[test]
fn swapping_seats_suspends_the_promise_until_they_are_swapped_back() {
    let deal = Deal::new(Level::Normal, Seed(3)).unwrap();
    assert_eq!(deal.swapped().level(), None);
    assert_eq!(deal.swapped().swapped(), deal);

    let swapped = Deal::new(Level::Random, Seed(3)).unwrap().swapped();
    assert_eq!(Deal::from_spec(swapped.spec().unwrap()), Ok(swapped));
}
