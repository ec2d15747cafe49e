//! Making a failing row shorter, and then its cards smaller, for as long as it still fails.

use std::collections::HashSet;

use super::rows::Shape;
use crate::game::{Points, Row};

/// Each try runs the program.
const MOST_TRIES: usize = 1_000;

/// Up to this length, every row of the three simplest values is tried.
const TINY: u32 = 4;

pub(super) enum Trial {
    Fails,
    Passes,
    GiveUp,
}

/// Has ever smaller rows tried. The last that fails is the smallest.
pub(super) fn shrink(start: &Row, shape: Shape, mut try_row: impl FnMut(Row) -> Trial) {
    let range = shape.values.range();
    let simplest = 0.clamp(*range.start(), *range.end());
    let size =
        |row: &[Points]| (row.len(), row.iter().map(|card| card.abs_diff(simplest)).sum::<u64>());
    let (mut best, mut tried) = (Vec::from_iter(start.values()), HashSet::new());
    'smaller: loop {
        for row in candidates(&best.clone(), simplest, *range.end() > simplest) {
            let is_allowed =
                row.len() >= shape.lengths.shortest && row.iter().all(|card| range.contains(card));
            if !is_allowed || size(&row) >= size(&best) || !tried.insert(row.clone()) {
                continue;
            }
            match Row::from_values(row.iter().copied())
                .ok()
                .filter(|_| tried.len() <= MOST_TRIES)
                .map_or(Trial::GiveUp, &mut try_row)
            {
                Trial::Fails => {
                    best = row;
                    continue 'smaller;
                }
                Trial::Passes => {}
                Trial::GiveUp => return,
            }
        }
        return;
    }
}

/// The boldest changes come first.
fn candidates(
    row: &[Points],
    simplest: Points,
    goes_up: bool,
) -> impl Iterator<Item = Vec<Points>> {
    let (count, step) = (row.len(), if goes_up { 1 } else { -1 });
    let tiny = (1..=TINY).flat_map(move |length| {
        let card = move |code: Points, place| simplest + step * (code / Points::pow(3, place) % 3);
        (0..Points::pow(3, length))
            .map(move |code| (0..length).rev().map(|place| card(code, place)).collect())
    });
    // Taking out two cards keeps each player's turns, which taking out one does not.
    let chunks =
        halvings(count as u64 / 2).filter_map(|length| usize::try_from(length).ok()).chain([2, 1]);
    let shorter = chunks.filter(move |&length| length < count).flat_map(move |length| {
        let starts = (0..=count - length).step_by(if length > 2 { length } else { 1 });
        starts.map(move |start| [&row[..start], &row[start + length..]].concat())
    });
    let halved = row.iter().map(|card| simplest + (card - simplest) / 2).collect();
    let simpler = (0..count).flat_map(move |index| {
        let distance = row[index] - simplest;
        halvings(distance.unsigned_abs()).map(move |change| {
            let mut row = row.to_vec();
            row[index] -= distance.signum() * change.cast_signed();
            row
        })
    });
    tiny.chain(shorter).chain([halved]).chain(simpler)
}

/// `from`, half of it, and so on down to 1.
fn halvings(from: u64) -> impl Iterator<Item = u64> {
    std::iter::successors(Some(from), |number| Some(number / 2)).take_while(|&number| number > 0)
}
