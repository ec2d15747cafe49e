//! The rows that a program is tried on. Random ones are dealt only when their turn comes.

use std::collections::HashSet;
use std::iter;

use super::case::Case;
use crate::ai::{RngStream, Seed, SeededRng};
use crate::game::{Points, Row};
use crate::judge::{Bounds, Limits};
use crate::solve::Problem;

/// Up to this length, every row of the three simplest values is tried.
pub(crate) const TINY: usize = 4;

/// Rows of this length show every usual mistake, and take no time even without a memo.
pub(super) const SHORT: usize = 12;

/// Steering a row solves it this many times.
const STEERING_STEPS: usize = 60;

/// Outside the plain game, a longer row takes too long to solve that often.
const LONGEST_STEERED: usize = 100;

/// Short rows from well-known problems, on which the usual mistakes show.
const KNOWN: [&[Points]; 5] =
    [&[1, 5, 2], &[1, 2, 100, 4], &[8, 15, 3, 7], &[3, 2, 2, 3, 1, 2], &[4, 7, 2, 9, 5, 2]];

/// How the cards of a random row are chosen.
#[derive(Clone, Copy)]
pub(super) enum Style {
    Spread,
    /// From a few values, so that there are ties.
    Narrow,
    /// Changed until the margin is this one, or as near as it gets.
    Close(Points),
}

/// Random rows take these in turn.
const STYLES: [Style; 8] = [
    Style::Spread,
    Style::Close(-1),
    Style::Spread,
    Style::Close(0),
    Style::Spread,
    Style::Close(1),
    Style::Spread,
    Style::Narrow,
];

/// A row that is yet to be tried.
pub(super) enum Planned {
    Fixed(Vec<Points>),
    Random(usize, Style),
}

/// Plans and deals legal rows.
pub(super) struct Dealer {
    limits: Limits,
    problem: Problem,
    rng: SeededRng,
}

impl Dealer {
    pub(super) fn new(limits: Limits, problem: Problem, seed: Seed) -> Self {
        Self { limits, problem, rng: SeededRng::new(seed, RngStream::Check, 0) }
    }

    /// Every row of a check, mostly from short to long. `random` of them have a length drawn
    /// from `lengths`.
    pub(super) fn plan(&mut self, random: usize, lengths: Bounds<usize>) -> Vec<Planned> {
        let Bounds { least, most } = self.limits.count;
        let shortest_patterns = (least..least + 4).flat_map(|count| self.patterns(count));
        let short =
            tiny_rows(self.limits.values).chain(shortest_patterns).chain(KNOWN.map(Vec::from));
        let mut seen = HashSet::new();
        let mut is_due = |row: &Vec<Points>| self.limits.allows(row) && seen.insert(row.clone());
        let mut short = Vec::from_iter(short.filter(&mut is_due));
        short.sort_by_key(Vec::len);
        let longest = Vec::from_iter(self.patterns(most).into_iter().filter(is_due));

        let mut counts = Vec::from_iter((0..random).map(|_| self.draw_count(lengths)));
        counts.sort_unstable();
        // A few short rows come last, where they meet whatever a long one has left behind.
        let last = Vec::from_iter(counts.drain(..random / 20).rev());
        counts.extend(self.doubling_counts(lengths.most));

        let mut plan = Vec::from_iter(short.into_iter().map(Planned::Fixed));
        plan.extend(random_rows(counts));
        plan.extend(longest.into_iter().map(Planned::Fixed));
        plan.extend(random_rows(last));
        plan
    }

    /// So many random rows, each as near to `lengths` as is legal.
    pub(super) fn plan_random(&mut self, rows: usize, lengths: Bounds<usize>) -> Vec<Planned> {
        random_rows((0..rows).map(|_| self.draw_count(lengths))).collect()
    }

    /// Lengths that double from `start` to the limit, each with the one below it for its parity.
    fn doubling_counts(&self, start: usize) -> impl Iterator<Item = usize> {
        let most = self.limits.count.most;
        let double = move |&count: &usize| (count < most).then(|| most.min(2 * count));
        let doubled = iter::successors(Some(start), double).skip(1);
        doubled
            .flat_map(|count| [count - 1, count])
            .filter(|&count| self.limits.allows_count(count))
    }

    fn draw_count(&mut self, lengths: Bounds<usize>) -> usize {
        let least = self.limits.count.nearest(lengths.least);
        let most = self.limits.count.nearest(lengths.most);
        let count = least + self.rng.index(most - least + 1);
        if self.limits.even_count { count.next_multiple_of(2) } else { count }
    }

    /// All low, all high, rising, falling, and alternating.
    fn patterns(&self, count: usize) -> [Vec<Points>; 5] {
        let Bounds { least: low, most: high } = self.limits.values_for(count);
        let rising = Vec::from_iter((low..).map(|card| card.min(high)).take(count));
        let falling = rising.iter().rev().copied().collect();
        let alternating = [low, high].into_iter().cycle().take(count).collect();
        [vec![low; count], vec![high; count], rising, falling, alternating]
            .map(|cards| self.with_legal_total(cards))
    }

    /// Changes the last card by 1, if the total must be odd and is not.
    fn with_legal_total(&self, mut cards: Vec<Points>) -> Vec<Points> {
        let needs_change = self.limits.odd_total && cards.iter().sum::<Points>() % 2 == 0;
        if needs_change && let Some(last) = cards.last_mut() {
            *last += if *last < self.limits.values.most { 1 } else { -1 };
        }
        cards
    }

    pub(super) fn deal(&mut self, planned: Planned) -> Vec<Points> {
        let (count, style) = match planned {
            Planned::Fixed(cards) => return cards,
            Planned::Random(count, style) => (count, style),
        };
        let mut values = self.limits.values_for(count);
        if matches!(style, Style::Narrow) {
            let simplest = values.nearest(0);
            values = Bounds::new(values.nearest(simplest - 5), values.nearest(simplest + 5));
        }
        let mut cards =
            Vec::from_iter((0..count).map(|_| self.rng.within(&(values.least..=values.most))));
        if let Style::Close(margin) = style
            && (self.problem == Problem::default() || count <= LONGEST_STEERED)
        {
            cards = self.steer(cards, values, margin);
        }
        self.with_legal_total(cards)
    }

    /// Moves one card at a time by the distance to the wanted margin, and keeps what helps.
    fn steer(
        &mut self,
        mut cards: Vec<Points>,
        values: Bounds<Points>,
        margin: Points,
    ) -> Vec<Points> {
        let problem = self.problem;
        let distance_of = |cards: &[Points]| {
            let case = Case::new(Row::from_values(cards.iter().copied()).ok()?, problem).ok()?;
            Some((case.scores().margin - margin).abs())
        };
        let mut distance = distance_of(&cards).unwrap_or(0);
        for _ in 0..STEERING_STEPS {
            if distance == 0 {
                break;
            }
            let mut changed = cards.clone();
            let card = &mut changed[self.rng.index(cards.len())];
            *card = values.nearest(*card + self.rng.choose([distance, -distance]));
            if let Some(nearer) = distance_of(&changed).filter(|&new| new < distance) {
                cards = changed;
                distance = nearer;
            }
        }
        cards
    }
}

fn random_rows(counts: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Planned> {
    let styles = STYLES.into_iter().cycle();
    counts.into_iter().zip(styles).map(|(count, style)| Planned::Random(count, style))
}

/// Every row of up to [`TINY`] cards from the three values nearest to 0, the shortest first.
pub(super) fn tiny_rows(values: Bounds<Points>) -> impl Iterator<Item = Vec<Points>> {
    let nearby = [0, 1, -1, 2, -2].map(|offset| values.nearest(0) + offset);
    let simplest = Vec::from_iter(nearby.into_iter().filter(|&card| values.contains(card)).take(3));
    let one_longer = move |rows: &Vec<Vec<Points>>| {
        let extended =
            rows.iter().flat_map(|row| simplest.iter().map(|&card| [&row[..], &[card]].concat()));
        Some(extended.collect())
    };
    iter::successors(Some(vec![Vec::new()]), one_longer).skip(1).take(TINY).flatten()
}
