//! Whether lines of numbers are a judge's file of counted cases.

use super::token::{self, Run};

/// Where a judge's file has its counts. An end mark may follow its last case.
pub(super) struct Shape {
    /// Whether the number of cases comes first.
    pub(super) has_header: bool,
    pub(super) cases: usize,
}

/// The shape that the numbers fit, unless they may well fit by chance: one line, part of a
/// column, pairs that begin with 1, counts in brackets or CSV. Part of a text fits if the rest may.
pub(super) fn shape(lines: &[&Run], is_whole: bool) -> Option<Shape> {
    let is_part_of_column = !is_whole && token::is_column(lines.iter().copied());
    let has_short_list = lines.iter().any(|line| line.is_list && line.len() < 2);
    let shape = fit(lines, true, is_whole).or_else(|| fit(lines, false, is_whole));
    shape.filter(|_| lines.len() > 1 && !is_part_of_column && !has_short_list)
}

/// Whether the first line is the number of the others, which are rows with no count of their own.
pub(super) fn has_only_header(lines: &[&Run], is_whole: bool) -> bool {
    let [header, rows @ ..] = lines else { return false };
    let are_rows = rows.len() > 1 && !rows.iter().any(|row| row.is_lone_number());
    are_rows && !header.is_list && counts_cases(header, rows.len(), is_whole)
}

fn counts_cases(header: &Run, found: usize, is_whole: bool) -> bool {
    let stated = header.count().filter(|_| header.len() == 1);
    stated == Some(found) || !is_whole && stated > Some(found)
}

fn fit(lines: &[&Run], has_header: bool, is_whole: bool) -> Option<Shape> {
    let is_spaced = lines.iter().all(|it| !it.is_list && matches!(it.separator, None | Some(' ')));
    let may_share_lines = is_spaced && lines.iter().any(|line| line.len() > 2);
    let (header, mut lines) = lines.split_at_checked(has_header.into())?;
    let counts_stand_alone = lines.first()?.len() == 1 || !may_share_lines;
    let mut cases = 0;
    while let Some(first) = lines.split_off_first()
        && !(lines.is_empty() && first.may_be_end_mark())
    {
        let count = first.count().filter(|_| (first.len() == 1) == counts_stand_alone)?;
        let mut found = first.len().checked_sub(1)?;
        // A list, or a line with commas or tabs, is a whole row.
        while counts_stand_alone && found < count && (is_spaced || found == 0) {
            let Some(line) = lines.split_off_first() else { break };
            found += line.len();
        }
        if found > count || found < count && (is_whole || !lines.is_empty()) {
            return None;
        }
        cases += 1;
    }
    let fits = cases > 0 && header.iter().all(|header| counts_cases(header, cases, is_whole));
    fits.then_some(Shape { has_header, cases })
}
