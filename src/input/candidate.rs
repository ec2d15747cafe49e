//! The lists and the numbers of a line, each with what its neighbours say about it.

use super::amount;
use super::gap::has_empty_cell;
use super::role::{self, Role};
use super::source::excerpt;
use super::token::{END_OF_TEXT, Run, Token};
use crate::messages::Message;

/// How many tokens before a list can bear on it, so that a line of many lists takes linear time.
const NEARBY: usize = 32;

pub(super) fn in_line(line: &[Token]) -> Vec<Run> {
    let words = Vec::from_iter(line.iter().map(|token| token.text.as_str()));
    let candidates = line.iter().enumerate().filter_map(|(index, token)| {
        let (before, after) = (&words[index.saturating_sub(NEARBY)..index], &line[index + 1..]);
        match (token.numbers(), amount::leading_number(token)) {
            (Some(numbers), _) => Some(bare(before, numbers.clone(), after)),
            // `amount = 10**3` is an aim with no whole number, and a stray word after it.
            (_, Some(first)) => {
                Some(bare(before, Run { at: token.at, first, ..Run::default() }, &line[index..]))
            }
            _ => list(before, token, after, &line[0]),
        }
    });
    candidates.filter(|candidate| candidate.role != Role::Other).collect()
}

/// A word may not follow cards, unless it names something else, as in `2, 4, 5, target = 8`.
fn bare(before: &[&str], mut run: Run, after: &[Token]) -> Run {
    run.role = role::of_numbers(before, &run, after);
    let is_assigned = after.get(1).is_some_and(Token::is_assign);
    let Some(next) = after.first() else { return run };
    let is_aim = run.role == Role::Aim;
    // In `amount = 5, k = 2`, the `k` multiplies nothing.
    let is_name = is_assigned && next.text.starts_with(char::is_alphabetic);
    let is_complete = is_name || run.len() == 1 && amount::is_only_currency(after);
    if is_aim && (run.len() == 0 || amount::is_continued_by(next) && !is_complete) {
        run.fail(Message::InputUnclearAim { text: excerpt(&next.text) }.at(next.at));
    } else if !is_aim && (!is_assigned || run.separator.is_none() || next.is_numeric()) {
        run.fail(next.unexpected());
    }
    run
}

/// The list that `open` begins. `first` is the first token of the line.
fn list(before: &[&str], open: &Token, rest: &[Token], first: &Token) -> Option<Run> {
    let (expected, inner) = (open.closer()?, rest.first()?);
    let numbers = inner.run.as_deref().cloned().unwrap_or_default();
    let mut run = Run { at: open.at, is_list: true, ..numbers };
    let mut after = &rest[inner.run.iter().len()..];
    // A bracket stands where a comma would, so `[,1]` has an empty cell, as has `[""]`.
    if has_empty_cell(&format!(",{}", inner.gap)) || run.len() == 0 && inner.gap.contains('"') {
        run.fail(Message::InputEmptyCell.at(inner.at));
    }
    if let Some(end) = after.split_off_first() {
        let unclosed = Message::InputUnclosed { closer: expected }.at(open.at);
        let mismatched = |found| Message::InputMismatched { found, expected }.at(end.at);
        match end.text.parse() {
            Ok(found) if found == expected && !has_empty_cell(&format!("{} ", end.gap)) => {}
            Ok(found) if found == expected => run.fail(Message::InputEmptyCell.at(end.at)),
            _ if !inner.is_numeric() => return None,
            _ if end.text == END_OF_TEXT => run.fail(unclosed),
            Ok(found @ (']' | '}' | ')' | '】')) => run.fail(mismatched(found)),
            _ => run.fail(end.unexpected()),
        }
    }
    // The `1.` of an item, the other arguments of a call and the next cell of a table are no counts.
    let leading = first.numbers().filter(|it| before.len() == 1 && it.len() == 1 && !it.is_ordinal);
    let trailing = after.first().filter(|it| !before.contains(&"(") && !it.gap.contains('|'));
    // With numbers on both sides, a matching count must not hide the other side.
    let sides = trailing.and_then(Token::numbers).into_iter().chain(leading);
    let worst_fit = sides.max_by_key(|side| (side.len(), side.count() != Some(run.len())));
    run.beside = worst_fit.cloned().map(Box::new);
    if let Some(several) = run.beside.as_mut().filter(|beside| beside.len() > 1) {
        several.fail(Message::InputOutside.at(several.at));
    }
    // A `*` that ends the line is the edge of a boxed comment, and multiplies nothing.
    let next = after.first().filter(|_| !matches!(after, [box_edge] if box_edge.text == "*"));
    Some(Run { role: role::of_list(before, open, &run, next), ..run })
}
