//! Bare numbers: the lines of cards in an example that has no list, among titles and comments.

use super::numeral;
use super::scanner::{self, Layout, is_gap, is_mark};
use super::span::{Refusal, Span};
use crate::game::{Card, Points};
use crate::messages::Message;

/// A line with at least one card.
pub(super) struct Line<'a> {
    /// From the first card on.
    pub(super) span: Span<'a>,
    pub(super) cards: Vec<Card>,
    pub(super) separator: Option<char>,
    /// Whether `name =` or `name:` comes before the cards.
    pub(super) is_named: bool,
    /// The marks of the comment that holds the cards, if one does.
    marks: &'a str,
}

impl Line<'_> {
    pub(super) fn first(&self) -> Points {
        self.cards[0].value()
    }

    pub(super) const fn is_lone_number(&self) -> bool {
        self.cards.len() == 1
    }
}

/// A line that holds no cards.
struct Text<'a> {
    line: Span<'a>,
    /// Comment marks, and what follows them.
    marks: &'a str,
    body: Span<'a>,
    /// Why it is no line of cards.
    refusal: Refusal,
}

/// The lines of cards. Every other line must be blank, a comment, or a title above them.
pub(super) fn find(example: Span<'_>) -> Result<Vec<Line<'_>>, Refusal> {
    let mut lines = Vec::new();
    let mut texts = Vec::new();
    for line in example.lines() {
        let (marks, body) = split_comment(line);
        let content = body.trim();
        if content.text.is_empty() && marks.is_empty() || content.text.starts_with("```") {
            continue;
        }
        match cards(body, marks) {
            Ok(cards) => lines.push(cards),
            Err(refusal) => texts.push(Text { line: line.trim(), marks, body: content, refusal }),
        }
    }
    drop_commented_numbers(&mut lines)?;
    let row = lines.iter().find(|line| !line.is_lone_number());
    for text in texts {
        check_text(text, lines.first(), row)?;
    }
    Ok(lines)
}

/// The comment marks with which a line begins, and the rest of it without a closing `*/`.
fn split_comment(line: Span<'_>) -> (&str, Span<'_>) {
    let marks = line.trim().take_while(|c| "#/*>".contains(c));
    let body = if marks.text.is_empty() { line } else { line.from(marks.end()) };
    let text = body.text.trim_end().strip_suffix("*/").unwrap_or(body.text);
    (marks.text, Span { text, ..body })
}

fn cards<'a>(body: Span<'a>, marks: &'a str) -> Result<Line<'a>, Refusal> {
    let named = after_name(body);
    let text = named.unwrap_or(body);
    let (cards, separator) = scanner::cards(text, Layout::Line)?;
    if cards.is_empty() {
        return Err(body.refuse(numeral::not_a_number(body.trim())));
    }
    // A tab at the start is an indent, unless tabs separate the cells.
    if separator == Some('\t') && text.text.starts_with('\t') {
        return Err(text.refuse(Message::InputEmptyCell));
    }
    if separator == Some('\t') && text.text.ends_with("\t\t") {
        return Err(text.from(text.end() - 1).refuse(Message::InputEmptyCell));
    }
    Ok(Line { span: text.trim(), cards, separator, is_named: named.is_some(), marks })
}

/// What follows `name =`, `name[] =` or `name:` at the start of a line.
fn after_name(line: Span<'_>) -> Option<Span<'_>> {
    let name = line.trim().take_while(|c| c.is_alphanumeric() || "_[]".contains(c));
    let sign = line.from(name.end()).skip_while(|c| c == ' ');
    let is_named = name.text.starts_with(char::is_alphabetic) && sign.text.starts_with(['=', ':']);
    is_named.then(|| sign.from(sign.start + 1).trim())
}

/// Beside a row, a comment such as `# 2026` is only a comment. Apart from those, the lines of cards
/// must all have the same marks.
fn drop_commented_numbers(lines: &mut Vec<Line>) -> Result<(), Refusal> {
    if lines.iter().any(|line| line.marks.is_empty() && !line.is_lone_number()) {
        lines.retain(|line| line.marks.is_empty() || !line.is_lone_number());
    }
    match lines.iter().find(|line| line.marks != lines[0].marks) {
        Some(odd) => Err(odd.span.refuse(Message::InputPartlyCommented { text: odd.span.quote() })),
        None => Ok(()),
    }
}

/// Passes a comment or a title. `first` is the first line of cards, and `row` the first with several.
fn check_text(text: Text, first: Option<&Line>, row: Option<&Line>) -> Result<(), Refusal> {
    let Text { line, marks, body, refusal } = text;
    // A failed cell looks like a title or a comment, and passing over it would drop a card.
    for cell in [line, body].map(|text| text.take_while(|c| !is_mark(c) && c != '\t')) {
        let is_one_word = !cell.text.is_empty() && !cell.text.contains(is_gap);
        let is_among_cards = row.is_none() || numeral::numbers(line).next().is_some();
        if is_one_word && is_among_cards && numeral::is_missing(cell.text) {
            return Err(cell.refuse(Message::InputMissing { text: cell.quote() }));
        }
    }

    let begins_with_word = begins_with_word(body.text);
    if numeral::has_run(body) {
        let is_named_row =
            after_name(body).is_some_and(|row| numeral::starts_with_number(row.text));
        return Err(if begins_with_word && !is_named_row {
            body.refuse(Message::InputWordsAndRow { text: body.quote() })
        } else {
            refusal
        });
    }
    if !marks.is_empty() {
        let is_bad_card = first.is_some_and(|first| first.marks == marks)
            && numeral::starts_with_number(body.text);
        return if is_bad_card { Err(refusal) } else { Ok(()) };
    }
    if !begins_with_word || first.is_some_and(|first| first.span.start < line.start) {
        return Err(refusal);
    }
    // Directly above a column, `about 1200` may be its first cell.
    let is_above_column = row.is_none() && first.is_some_and(|it| it.span.start == line.end() + 1);
    if is_above_column && numeral::numbers(body).next().is_some() {
        return Err(body.refuse(Message::InputTitleOrCard { text: body.quote() }));
    }
    if row.is_some_and(|row| names_columns(body.text, row)) {
        return Err(body.refuse(Message::InputColumns { text: body.quote() }));
    }
    Ok(())
}

/// Bytes of another encoding make a word too, but one before a digit may be a minus sign.
fn begins_with_word(text: &str) -> bool {
    let text = text.trim_start_matches(['"', '\'']);
    match text.strip_prefix(char::REPLACEMENT_CHARACTER) {
        Some(rest) => !numeral::starts_with_number(rest),
        None => text.starts_with(char::is_alphabetic),
    }
}

/// Whether a title is a table's header, so that some cells of the row may be no cards.
fn names_columns(title: &str, row: &Line) -> bool {
    match row.separator {
        Some(' ') | None => {
            let is_aligned = title.contains("  ") || title.contains('\t');
            let names = title.split(' ').filter(|word| !numeral::starts_with_number(word));
            is_aligned || names.count() == row.cards.len()
        }
        Some(separator) => {
            title.split(separator).filter(|name| !name.trim().is_empty()).count() > 1
        }
    }
}
