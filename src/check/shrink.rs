//! Making a failing row shorter, and then its cards smaller, for as long as it still fails.

use std::collections::HashSet;
use std::iter;

use super::rows::tiny_rows;
use crate::game::{Points, Row};
use crate::judge::Limits;

/// Each try runs the program.
const MOST_TRIES: usize = 1_000;

/// A run on a long row is slow, so the tries may have only so many cards in all.
const MOST_CARDS: usize = 100_000;

pub(super) enum Trial {
    Fails,
    Passes,
    GiveUp,
}

/// Tries ever smaller legal rows. The last one that fails is the smallest found.
///
/// Tiny rows of `shortest_tried` cards or more are left out, since a check begins with them.
pub(super) fn shrink(
    start: &Row,
    limits: Limits,
    shortest_tried: usize,
    mut try_row: impl FnMut(Vec<Points>) -> Trial,
) {
    let simplest = limits.values.nearest(0);
    let size = |row: &[Points]| {
        let distance: u64 = row.iter().map(|card| card.abs_diff(simplest)).sum();
        (row.len(), distance)
    };
    let mut smallest = Vec::from_iter(start.values());
    let mut tried = HashSet::new();
    let mut cards_tried = 0;
    'smaller: loop {
        let current = smallest.clone();
        let tiny = tiny_rows(limits.values).filter(|row| row.len() < shortest_tried);
        for row in tiny.chain(shorter(&current)).chain(simpler(&current, simplest)) {
            if !limits.allows(&row) || size(&row) >= size(&current) || !tried.insert(row.clone()) {
                continue;
            }
            cards_tried += row.len();
            if tried.len() > MOST_TRIES || cards_tried > MOST_CARDS {
                return;
            }
            match try_row(row.clone()) {
                Trial::Fails => {
                    smallest = row;
                    continue 'smaller;
                }
                Trial::Passes => {}
                Trial::GiveUp => return,
            }
        }
        return;
    }
}

/// The row without some neighbouring cards, the most first. They go in even numbers until the
/// last resort, since that leaves each of the other cards in an odd or an even place as before.
fn shorter(row: &[Points]) -> impl Iterator<Item = Vec<Points>> {
    let count = row.len();
    let pairs =
        iter::successors(Some(count / 4), |pairs| Some(pairs / 2)).take_while(|&pairs| pairs > 1);
    let gaps = pairs.map(|pairs| 2 * pairs).chain([2, 1]).filter(move |&gap| gap < count);
    gaps.flat_map(move |gap| {
        let starts = (0..=count - gap).step_by(if gap > 2 { gap } else { 1 });
        starts.map(move |start| [&row[..start], &row[start + gap..]].concat())
    })
}

/// The row with all its cards, and then with one card, nearer to `simplest`.
fn simpler(row: &[Points], simplest: Points) -> impl Iterator<Item = Vec<Points>> {
    let halved = row.iter().map(|card| simplest + (card - simplest) / 2).collect();
    let one_changed = (0..row.len()).flat_map(move |index| {
        let changes = iter::successors(Some(row[index] - simplest), |change| Some(change / 2));
        changes.take_while(|&change| change != 0).map(move |change| {
            let mut row = row.to_vec();
            row[index] -= change;
            row
        })
    });
    iter::once(halved).chain(one_changed)
}
