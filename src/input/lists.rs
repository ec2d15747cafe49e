//! Lists: brackets around nothing but cards, wherever they stand.

use super::numeral;
use super::scanner::{self, Layout, is_bracket};
use super::span::{Refusal, Span};
use crate::game::Card;
use crate::messages::Message;

const OPERATORS: [char; 6] = ['+', '-', '*', '/', '%', '^'];

pub(super) struct List<'a> {
    /// With its brackets.
    pub(super) span: Span<'a>,
    pub(super) cards: Vec<Card>,
    pub(super) follows_equals: bool,
}

/// A number outside the lists.
#[derive(Clone, Copy)]
pub(super) struct Outsider<'a> {
    pub(super) span: Span<'a>,
    /// Whether its line has no word, which could say what else it is than a count.
    pub(super) is_bare: bool,
    /// Whether it makes a run with the next number.
    pub(super) begins_run: bool,
}

pub(super) const fn closer(opener: char) -> Option<char> {
    match opener {
        '[' => Some(']'),
        '{' => Some('}'),
        '(' => Some(')'),
        _ => None,
    }
}

/// Every list of an example, in order.
pub(super) fn find(example: Span<'_>) -> Result<Vec<List<'_>>, Refusal> {
    let mut lists: Vec<List> = Vec::new();
    let mut depth = 0_usize;
    // The depth of the `=` whose right side is being read. It reaches into `new int[] {` or `f(`.
    let mut equals: Option<usize> = None;
    for (index, c) in example.text.char_indices() {
        let offset = example.start + index;
        let before = &example.text[..index];
        if closer(c).is_some() {
            if let Some((span, cards)) = list_at(example, offset)? {
                // In `a = [1, 2], [3, 4]` the second list is assigned too.
                let continues = lists.last().is_some_and(|last| {
                    let between = example.slice(last.span.end()..offset).text;
                    last.follows_equals && between.chars().all(|c| " ,".contains(c))
                });
                lists.push(List { span, cards, follows_equals: equals.is_some() || continues });
                equals.take_if(|level| *level == depth);
            }
            depth += 1;
        } else if is_bracket(c) {
            depth = depth.saturating_sub(1);
            equals.take_if(|level| *level > depth);
        } else if c == '=' && is_assignment(before, &example.text[index + 1..]) {
            equals.get_or_insert(depth);
        } else if c == ',' || c == ';' || c == '\n' && !before.trim_end_matches(' ').ends_with('=')
        {
            equals.take_if(|level| *level == depth);
        }
    }
    Ok(lists)
}

/// Whether the `=` between these texts is no part of `==`, `<=` or `=>`.
fn is_assignment(before: &str, after: &str) -> bool {
    !before.ends_with(['=', '!', '<', '>']) && !after.starts_with(['=', '>'])
}

/// The list that the bracket at this offset opens, if it opens one.
fn list_at(example: Span<'_>, offset: usize) -> Result<Option<(Span<'_>, Vec<Card>)>, Refusal> {
    let opener = example.from(offset).text.chars().next().unwrap_or_default();
    let inside = example.from(offset + 1).take_while(|c| !is_bracket(c));
    let next = example.from(inside.end()).text.chars().next();
    if next.and_then(closer).is_some() {
        return Ok(None);
    }
    let is_meant_as_list = numeral::has_run(inside)
        || opener != '(' && numeral::starts_with_number(inside.text) && inside.text.contains(',');
    let (cards, separator) = match closed_cards(example.from(offset), inside, next) {
        Ok(list) => list,
        Err(refusal) if is_meant_as_list => return Err(refusal),
        Err(_) => return Ok(None),
    };

    let span = example.slice(offset..inside.end() + 1);
    let before = example.until(span.start).text;
    let after = example.from(span.end()).text;
    let is_whole_text = before.trim_end().is_empty() && after.trim_start().is_empty();
    let is_assigned = before.trim_end().ends_with('=');
    let is_code = match (opener, cards.len()) {
        ('(', 0 | 1) => true,
        ('[', 0 | 1) => is_index(before, after),
        // As in `int main() {}` and `print("{}", row)`.
        ('{', 0) => !is_assigned,
        _ => false,
    };
    if is_code && !is_whole_text {
        return Ok(None);
    }
    let holds_arguments = opener == '(' && !is_assigned && !is_whole_text;
    if follows_operator(before) || precedes_operator(after) {
        Err(span.refuse(Message::InputExpression { text: span.quote() }))
    } else if cards.len() == 2 && (separator == Some(';') || holds_arguments) {
        Err(span.refuse(Message::InputPair { text: span.quote() }))
    } else {
        Ok(Some((span, cards)))
    }
}

/// The cards `inside` a list, if the `next` character closes the one with which `list` begins.
fn closed_cards(
    list: Span,
    inside: Span,
    next: Option<char>,
) -> Result<(Vec<Card>, Option<char>), Refusal> {
    let closer = list.text.chars().next().and_then(closer).unwrap_or_default();
    if next != Some(closer) {
        return Err(list.refuse(Message::InputUnclosed { text: list.quote(), closer }));
    }
    scanner::cards(inside, Layout::List).map_err(|refusal| match refusal.problem {
        // The usual advice, to put the row in brackets, is no use here.
        Message::InputWord { text } => {
            Refusal { problem: Message::InputInList { text }, ..refusal }
        }
        _ => refusal,
    })
}

/// `a[4]`, `int[]`, `a[1][2]`, `int a [4];` or Go's `[]int`.
fn is_index(before: &str, after: &str) -> bool {
    let is_in_name = |c: char| c.is_ascii_alphanumeric() || c == '_';
    let is_declared = before.trim_end_matches(' ').ends_with(is_in_name)
        && after.trim_start_matches(' ').starts_with([';', '=']);
    before.ends_with(is_in_name)
        || before.ends_with([']', ')'])
        || after.starts_with(|c: char| c.is_ascii_alphabetic())
        || is_declared
}

fn follows_operator(before: &str) -> bool {
    let code = before.trim_end_matches([' ', '\t']);
    if let Some(left) = code.strip_suffix('=') {
        return left.ends_with(OPERATORS) || left.ends_with(['=', '!']);
    }
    let line_start = code.trim_end_matches([' ', '\t', '*', '-', '/', '>', '#', '%']);
    let is_bullet =
        code.len() < before.len() && (line_start.is_empty() || line_start.ends_with('\n'));
    let is_comment = code.ends_with("//") || code.ends_with("/*");
    code.ends_with(OPERATORS) && !is_bullet && !is_comment
}

/// Whether an operator, a method or an index comes next.
fn precedes_operator(after: &str) -> bool {
    let code = after.trim_start_matches([' ', '\t']);
    let is_comment = ["//", "/*", "*/"].iter().any(|mark| code.starts_with(mark));
    let is_method = matches!(after.as_bytes(), [b'.', b'a'..=b'z' | b'A'..=b'Z', ..]);
    code.starts_with(OPERATORS) && !is_comment
        || code.starts_with("==")
        || code.starts_with("!=")
        || after.starts_with('[')
        || is_method
}

/// The numbers of an example that are in none of its lists.
pub(super) fn outsiders<'a>(example: Span<'a>, lists: &[List<'a>]) -> Vec<Outsider<'a>> {
    let insides =
        lists.iter().map(|list| list.span.slice(list.span.start + 1..list.span.end() - 1));
    let rest = example.without(insides);
    let mut outsiders = Vec::new();
    for line in (Span { text: &rest, start: example.start }).lines() {
        let is_bare = !line.has_letter();
        let mut numbers = numeral::numbers(line).peekable();
        while let Some(number) = numbers.next() {
            let begins_run =
                numbers.peek().is_some_and(|&next| numeral::are_a_run(line, number, next));
            let span = example.slice(number.start..number.end());
            outsiders.push(Outsider { span, is_bare, begins_run });
        }
    }
    outsiders
}

/// Refuses numbers outside the lists that may be a row themselves.
pub(super) fn check_no_run(example: Span, outsiders: &[Outsider]) -> Result<(), Refusal> {
    match outsiders.iter().find(|number| number.begins_run) {
        Some(number) => {
            let run = example.from(number.span.start);
            Err(run.refuse(Message::InputOutside { text: run.quote() }))
        }
        None => Ok(()),
    }
}

/// If some lists follow a `=`, the others are passed over.
pub(super) fn keep_assigned(lists: &mut Vec<List>) {
    if lists.iter().any(|list| list.follows_equals) {
        lists.retain(|list| list.follows_equals);
    }
}
