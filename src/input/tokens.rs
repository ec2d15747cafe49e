//! Collects tokens, and joins numbers into runs, so that a row of any length is a few tokens.

use std::mem::replace;

use super::gap::{has_blank_line, has_empty_cell, has_empty_edge, is_line_end, is_separator};
use super::line_check::LineCheck;
use super::numeral::is_missing;
use super::source::Location;
use super::token::{EMPTY_CELLS, EMPTY_QUOTES, Places, Run, Token};
use crate::game::Card;
use crate::messages::Message;

/// So many lines of numbers stay apart, to show a count or a judge's cases. The rest join the last.
const SEPARATE_LINES: usize = 17;

#[derive(Default)]
pub(super) struct Tokens {
    pub(super) list: Vec<Token>,
    /// The values of all numbers but the first `forgotten`.
    pub(super) values: Vec<Card>,
    pub(super) forgotten: usize,
    /// What has come since the last token or number, with a space for each comment.
    pub(super) gap: String,
    /// Whether what may be a card or an empty cell was passed over, or a card may be an answer.
    pub(super) has_doubt: bool,
    pub(super) line_has_token: bool,
    /// From an opening bracket to the first token after it that is not numbers.
    pub(super) is_in_brackets: bool,
    /// For as long as a number would join the last token.
    check: Option<LineCheck>,
}

impl Tokens {
    /// How many numbers there have been.
    pub(super) const fn numbers(&self) -> usize {
        self.forgotten + self.values.len()
    }

    /// The values of those of these numbers that are not forgotten.
    pub(super) fn at(&self, places: &Places) -> &[Card] {
        let index = |place: usize| place.saturating_sub(self.forgotten);
        self.values.get(index(places.start)..index(places.end)).unwrap_or_default()
    }

    pub(super) fn forget_values(&mut self) {
        self.forgotten += self.values.drain(..).len();
    }

    pub(super) fn push(&mut self, text: &str, run: Option<Box<Run>>, at: Location) {
        self.end_check();
        let begins_line = !replace(&mut self.line_has_token, true) && !self.is_in_brackets;
        let token = Token { text: text.into(), run, at, begins_line, gap: (&self.gap).into() };
        if token.run.is_none() {
            self.is_in_brackets = token.closer().is_some();
            self.gap.clear();
        }
        self.list.push(token);
    }

    /// A number joins the last run on the same line, in a list, or after `SEPARATE_LINES`.
    /// Returns whether more numbers after the same gap would need no checks.
    pub(super) fn push_number(&mut self, card: Card, word: &str, at: Location) -> bool {
        let bare_runs = self.list.iter().rev().map_while(Token::numbers);
        let lines_above = if self.line_has_token { 0 } else { bare_runs.count() };
        let joins = self.check.is_some() || lines_above == SEPARATE_LINES;
        // A blank line between two lines of numbers may be a column's missing cell.
        self.has_doubt |= lines_above > 0 && has_blank_line(&self.gap);
        self.has_doubt |= !self.line_has_token && !self.is_in_brackets && self.has_empty_end();
        let shares_line = joins && replace(&mut self.line_has_token, true);
        if !joins {
            let (places, first) = (self.numbers()..self.numbers(), card.value());
            let (is_list, is_ordinal) = (self.is_in_brackets, word.ends_with('.'));
            let run = Run { at, places, first, is_list, is_ordinal, ..Run::default() };
            self.push("", Some(run.into()), at);
        }
        let separator = self.gap.chars().find(|&c| is_separator(c));
        // In a list, a line end with no comma parts numbers as a space would.
        if !shares_line && separator.is_some() {
            self.end_check();
        }
        let verdict = self.check.get_or_insert_default().push(&self.gap, word, at);
        self.values.push(card);
        let Some(Token { run: Some(run), .. }) = self.list.last_mut() else { return false };
        if shares_line {
            // In `6 9 1 2<tab>11` or `6,9,1,2 11`, the last number may be the answer.
            let kind = separator.unwrap_or(if self.gap.contains('\t') { '\t' } else { ' ' });
            self.has_doubt |= run.separator.replace(kind).is_some_and(|before| before != kind);
        } else if joins {
            run.wrap.clone_from(&self.gap);
        }
        if (shares_line || run.is_list) && has_empty_cell(&self.gap) {
            run.fail(Message::InputEmptyCell.at(at));
        }
        verdict.map_err(|fault| run.fail(fault)).unwrap_or_default() && joins
    }

    /// Notes a line that has only empty cells. A lone `""` is a column's, and so becomes a word.
    pub(super) fn end_line(&mut self, at: Location) {
        let line = self.gap.rsplit(is_line_end).next().filter(|_| !self.line_has_token);
        let line = line.filter(|line| !line.trim().is_empty());
        if line.is_some_and(is_missing) {
            self.push_empty_line(EMPTY_QUOTES, at);
        } else if line.is_some_and(has_empty_edge) {
            self.push_empty_line(EMPTY_CELLS, at);
        } else if !self.is_in_brackets {
            self.has_doubt |= self.check.is_some() && self.has_empty_end();
            self.end_check();
        }
        self.line_has_token = false;
    }

    /// Whether the gap, which begins or ends a line of numbers, may hold an empty cell.
    fn has_empty_end(&self) -> bool {
        let end = self.gap.rsplit(is_line_end).next().unwrap_or_default();
        end.contains('\t') || has_empty_edge(end)
    }

    /// A spreadsheet may end in a million lines of empty cells, which are one token.
    pub(super) fn push_empty_line(&mut self, text: &str, at: Location) {
        let is_repeat = self.list.last().is_some_and(|last| last.text == text);
        if !self.line_has_token && !self.is_in_brackets && !is_repeat {
            self.push(text, None, Location { column: 1, ..at });
        }
        self.has_doubt = true;
    }

    fn end_check(&mut self) {
        let Some(check) = self.check.take() else { return };
        let Some(Token { run: Some(run), .. }) = self.list.last_mut() else { return };
        match check.finish() {
            Ok(doubt) => run.may_be_one = doubt.filter(|_| run.wrap.is_empty()).map(Box::new),
            Err(fault) => run.fail(fault),
        }
    }
}
