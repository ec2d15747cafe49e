//! The rows that a program is tried on.

use std::collections::HashSet;
use std::str::FromStr;

use crate::ai::{RngStream, Seed, SeededRng};
use crate::deal::Values;
use crate::game::{Points, Row};
use crate::messages::Message;

/// Short rows from well-known problems, on which the usual mistakes show.
const KNOWN: [&[Points]; 6] = [
    &[1, 5, 2],
    &[1, 3, 2],
    &[1, 2, 100, 4],
    &[8, 15, 3, 7],
    &[3, 2, 2, 3, 1, 2],
    &[4, 7, 2, 9, 5, 2],
];

/// How many cards a row may have.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lengths {
    least: usize,
    pub(super) most: usize,
    /// How short a failing row may be made. A single number sets a size, and a range a limit.
    pub(super) shortest: usize,
}

impl FromStr for Lengths {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let count = |text: &str| {
            let count = text.trim_start_matches('=').trim().parse().ok();
            count.filter(|count| (1..=Row::MAX_CARDS).contains(count)).ok_or(Message::LengthsSyntax)
        };
        let Some((least, most)) = text.split_once("..") else {
            return count(text).map(|count| Self { least: count, most: count, shortest: 1 });
        };
        let (least, most) = (count(least)?, count(most)?);
        (least <= most)
            .then_some(Self { least, most, shortest: least })
            .ok_or(Message::LengthsSyntax)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub(super) lengths: Lengths,
    pub(super) values: Values,
}

impl Shape {
    /// The edge cases, and then the random rows from short to long.
    pub(super) fn rows(self, seed: Seed, random: usize) -> Vec<Row> {
        let (Lengths { least, most, .. }, mut rng) =
            (self.lengths, SeededRng::new(seed, RngStream::Check, 0));
        let mut drawn =
            Vec::from_iter((0..random).filter_map(|_| {
                self.values.draw(least + rng.index(most - least + 1), &mut rng).ok()
            }));
        drawn.sort_by_key(Row::count);
        [self.edge_cases(), drawn].concat()
    }

    fn edge_cases(self) -> Vec<Row> {
        let (Lengths { least, most, .. }, range) = (self.lengths, self.values.range());
        let (low, high) = (*range.start(), *range.end());
        let rising = |index: usize| (low..=high).nth(index).unwrap_or(high);
        let patterns = |count: usize| {
            let row = |card: &dyn Fn(usize) -> Points| Vec::from_iter((0..count).map(card));
            [
                row(&|_| low),
                row(&|_| high),
                row(&rising),
                row(&|index| rising(count - 1 - index)),
                row(&|index| if index % 2 == 1 { high } else { low }),
            ]
        };
        let lengths = (least..=most.min(least + 3)).chain([most]);
        let mut rows = Vec::from_iter(lengths.flat_map(patterns).chain(KNOWN.map(<[_]>::to_vec)));
        let mut seen = HashSet::new();
        rows.retain(|row| {
            (least..=most).contains(&row.len())
                && row.iter().all(|card| range.contains(card))
                && seen.insert(row.clone())
        });
        rows.sort_by_key(Vec::len);
        rows.into_iter().filter_map(|row| Row::from_values(row).ok()).collect()
    }
}
