//! Whether lines of numbers are the counted cases of a judge's file.

use super::numbers::Numbers;
use super::pieces::Piece;

/// Where a judge's file has its counts. Any of them may end with a `0`.
pub(super) struct Shape {
    /// Whether the number of cases comes first.
    pub(super) has_header: bool,
    counts_stand_alone: bool,
    pub(super) cases: usize,
}

/// The shape that the numbers fit, unless they may well fit by chance: a single line, a mere
/// column, pairs that begin with 1, or counts in brackets. Part of a text fits if the rest may.
pub(super) fn shape(pieces: &[Piece], is_whole: bool) -> Option<Shape> {
    let lines = Vec::from_iter(pieces.iter().filter_map(Piece::numbers));
    let mut lists = pieces.iter().filter(|piece| piece.is_list()).filter_map(Piece::numbers);
    let may_share = lists.clone().next().is_none() && lines.iter().any(|line| line.len() > 2);
    let has_rows = lines.len() > 1 && lines.iter().any(|line| line.share_a_line);
    let shapes = [true, false].into_iter().filter_map(|header| fit(&lines, header, is_whole));
    let telling = shapes.filter(|shape| has_rows && (shape.counts_stand_alone || may_share));
    let best = telling.min_by_key(|shape| !shape.counts_stand_alone);
    best.filter(|_| lists.all(|list| list.len() > 1))
}

fn fit(lines: &[&Numbers], has_header: bool, is_whole: bool) -> Option<Shape> {
    let (header, mut lines) = lines.split_at_checked(has_header.into())?;
    let (counts_stand_alone, mut cases) = (lines.first()?.len() == 1, 0);
    while let [first, after @ ..] = lines
        && !(after.is_empty() && first.len() == 1 && first.counts(0))
    {
        let count = first.as_count().filter(|_| (first.len() == 1) == counts_stand_alone)?;
        let mut found = first.len().checked_sub(1)?;
        lines = after;
        while counts_stand_alone && found < count && !lines.is_empty() {
            found += lines.split_off_first()?.len();
        }
        if found > count || found < count && (is_whole || !lines.is_empty()) {
            return None;
        }
        cases += 1;
    }
    let agrees = |all: &Numbers| all.counts(cases) || !is_whole && all.as_count() > Some(cases);
    let fits = cases > 0 && header.iter().all(|all| all.len() == 1 && agrees(all));
    fits.then_some(Shape { has_header, counts_stand_alone, cases })
}
