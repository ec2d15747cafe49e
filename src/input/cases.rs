//! Whether lines of numbers are the counted cases of a judge's file.

use super::pieces::Piece;
use super::token::Numbers;

/// Where a judge's file has its counts. Any of them may end with a `0`.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// Whether the number of cases comes first.
    pub(super) has_header: bool,
    pub(super) counts_stand_alone: bool,
}

/// The likeliest first.
const SHAPES: [Shape; 4] = [
    Shape { has_header: true, counts_stand_alone: true },
    Shape { has_header: false, counts_stand_alone: true },
    Shape { has_header: true, counts_stand_alone: false },
    Shape { has_header: false, counts_stand_alone: false },
];

impl Shape {
    /// How many cases the lines hold, if they have this shape. Part of a text has it if the rest may.
    fn cases(self, lines: &[&Numbers], is_whole: bool) -> Option<usize> {
        let (header, mut rest) = lines.split_at_checked(self.has_header.into())?;
        let mut cases = 0;
        while let [first, after @ ..] = rest {
            let count = first.as_count()?;
            let mut found = first.len().saturating_sub(1);
            rest = after;
            if count == 0 && found == 0 && rest.is_empty() {
                break;
            } else if (found == 0) != self.counts_stand_alone {
                return None;
            }
            while let [line, after @ ..] = rest
                && found < count
                && self.counts_stand_alone
            {
                (found, rest) = (found + line.len(), after);
            }
            if found != count && (found > count || is_whole || !rest.is_empty()) {
                return None;
            }
            cases += 1;
        }
        let fits = |header: &&Numbers| {
            header.len() == 1
                && (header.counts(cases)
                    || !is_whole && header.as_count().is_some_and(|all| all > cases))
        };
        (cases > 0 && header.iter().all(fits)).then_some(cases)
    }
}

/// The shape that the numbers fit, with its number of cases, unless they may well fit by chance: a
/// single line, a mere column, pairs that begin with 1, or counts in brackets.
pub(super) fn shape(pieces: &[Piece], is_whole: bool) -> Option<(Shape, usize)> {
    let lines = Vec::from_iter(pieces.iter().filter_map(Piece::numbers));
    let mut lists = pieces.iter().filter(|piece| piece.is_list()).filter_map(Piece::numbers);
    let (has_list, has_long_line) =
        (lists.clone().next().is_some(), lines.iter().any(|line| line.len() > 2));
    if lines.len() < 2
        || !lines.iter().any(|line| line.share_a_line)
        || lists.any(|list| list.len() < 2)
    {
        return None;
    }
    let is_telling = |shape: &Shape| shape.counts_stand_alone || has_long_line && !has_list;
    SHAPES
        .into_iter()
        .filter(is_telling)
        .find_map(|shape| Some((shape, shape.cases(&lines, is_whole)?)))
}

/// For a text that was read as one row, in which only the first lines are kept apart.
pub(super) fn look_like_cases(pieces: &[Piece]) -> bool {
    let first = &pieces[..pieces.len().min(12)];
    shape(first, first.len() == pieces.len())
        .is_some_and(|(shape, cases)| cases > 1 || shape.has_header)
}

/// For lines that have no shape: whether one of the first counts the next line's cards, or the lines.
pub(super) fn hint_at_counts(pieces: &[Piece]) -> bool {
    let lines = Vec::from_iter(pieces.iter().filter_map(Piece::numbers));
    lines.windows(2).take(2).any(|pair| {
        let counts = pair[0].counts(pair[1].len()) || pair[0].counts(lines.len() - 1);
        pair[0].len() == 1 && pair[1].share_a_line && counts
    })
}
