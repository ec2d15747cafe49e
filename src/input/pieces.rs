//! What one line holds: a line of numbers, lists, or only text.

use super::brackets::{self, Role};
use super::error::{ReadError, Result, excerpt};
use super::labels;
use super::source::INVALID;
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// How many tokens before a list can bear on it, so that a line of many lists takes linear time.
const NEARBY: usize = 32;

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Line(Numbers),
    /// With the numbers right before and after it on its line.
    List(Numbers, Vec<Numbers>),
    /// A line with no cards on it: what is wrong with it among cards, and above them.
    Text(ReadError, Option<Title>),
}

/// Text that begins with a word.
#[derive(Clone, Debug)]
pub(super) struct Title {
    last_numbers: usize,
    error: ReadError,
}

impl Piece {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        match self {
            Self::Line(numbers) | Self::List(numbers, _) => Some(numbers),
            Self::Text(..) => None,
        }
    }

    pub(super) const fn is_list(&self) -> bool {
        matches!(self, Self::List(..))
    }

    /// Passes text as a title, unless it begins with a number or ends in `too_many` of them.
    pub(super) fn skip_as_title(&self, too_many: usize) -> Result<()> {
        match self {
            Self::Text(error, None) => Err(error.clone()),
            Self::Text(_, Some(title)) if title.last_numbers >= too_many => {
                Err(title.error.clone())
            }
            _ => Ok(()),
        }
    }
}

/// How clearly the text says that a piece is the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Context {
    InProse,
    Plain,
    /// After `nums =` or its like.
    Named,
    Input,
}

/// What lines say besides their pieces.
#[derive(Default)]
pub(super) struct Clues {
    /// Single numbers that are the row only if there is no other.
    pub(super) asides: Vec<Numbers>,
    /// The numbers after `amount =` and its like.
    pub(super) aims: Vec<Numbers>,
    /// The likeliest reason why there are no cards.
    pub(super) near_miss: Option<ReadError>,
    /// The error for three numbers or more that stand in a sentence.
    pub(super) loose_row: Option<ReadError>,
}

impl Clues {
    pub(super) fn pieces(&mut self, line: &[Token]) -> Vec<(Piece, Context)> {
        let (mut found, mut is_assigned, aims) = (Vec::new(), false, self.aims.len());
        for (index, token) in line.iter().enumerate() {
            let (before, after) = (&line[index.saturating_sub(NEARBY)..index], &line[index + 1..]);
            is_assigned |= token.is_assign();
            match &token.kind {
                Kind::Numbers(numbers) => found.extend(self.bare(before, numbers, after)),
                Kind::List(list, _) => match brackets::role(before, token, after) {
                    Role::Row => {
                        let piece = Piece::List(list.clone(), beside(before, after));
                        found.push((piece, context(before, token, is_assigned)));
                    }
                    Role::Aside => self.asides.push(list.clone()),
                    Role::Code => {}
                },
                Kind::Word(word, _) if word.contains(INVALID) => {
                    self.near_miss.get_or_insert_with(|| token.unexpected());
                }
                Kind::Word(..) | Kind::Mark(_) => {}
            }
        }
        if found.is_empty() && self.aims.len() == aims {
            found.push((text(line), Context::Plain));
        }
        found
    }

    /// Numbers outside brackets are a row at the start of a line, or after a row's name.
    fn bare(
        &mut self,
        before: &[Token],
        numbers: &Numbers,
        after: &[Token],
    ) -> Option<(Piece, Context)> {
        // A comment may divide a line's numbers.
        let more = Vec::from_iter(after.iter().map_while(Token::numbers));
        let mut line = Numbers::joined([numbers].into_iter().chain(more.iter().copied()));
        line.share_a_line |= !more.is_empty();
        let after = &after[more.len()..];
        let context = match assigned_name(before) {
            Some(name) if labels::names_aim(name) => {
                self.aim(name, line, after.first());
                return None;
            }
            Some(name) if labels::names_row(name) => Context::Named,
            _ if before.is_empty() => Context::Plain,
            _ => {
                self.loose(before, numbers);
                return None;
            }
        };
        // `Row: 1` and `int a = 1` are no rows, but `nums = 1` may begin a column.
        let may_begin_column = match before {
            [name, mark] => !mark.is_colon() && name.word() != Some("a"),
            _ => before.is_empty(),
        };
        match after {
            [_, ..] if line.len() == 1 => return None,
            [] if line.len() == 1 && !may_begin_column => {
                self.asides.push(line);
                return None;
            }
            [_, mark, ..] if mark.is_assign() => {}
            [next, ..] => line.fail(next.unexpected()),
            [] => {}
        }
        Some((Piece::Line(line), context))
    }

    fn aim(&mut self, name: &Token, mut value: Numbers, next: Option<&Token>) {
        let is_operator = |word: &str| !word.contains(char::is_alphabetic);
        if let Some(operator) = next.filter(|next| next.word().is_some_and(is_operator)) {
            value.fail(operator.unexpected());
        }
        // `sum = 0` starts an accumulator.
        if value.first != 0 || !labels::names_sum(name) {
            self.aims.push(value);
        }
    }

    fn loose(&mut self, before: &[Token], numbers: &Numbers) {
        if numbers.len() > 1 && !before.iter().all(|token| token.numbers().is_some()) {
            let error = labelled(before);
            self.loose_row = self.loose_row.take().or((numbers.len() > 2).then(|| error.clone()));
            self.near_miss.get_or_insert(error);
        }
    }
}

/// The name in `name =`, `name:`, `name :=` or `amount: i32 =`.
fn assigned_name(before: &[Token]) -> Option<&Token> {
    before.last().filter(|mark| mark.is_assign())?;
    match before {
        [.., name, colon, _, _] if colon.is_colon() && labels::names_aim(name) => Some(name),
        _ => before.iter().rfind(|token| !token.is_assign()),
    }
}

fn text(part: &[Token]) -> Piece {
    let first_word = part.iter().find(|token| token.word().is_some()).unwrap_or(&part[0]);
    let begins_with_number = part.iter().find_map(is_number_or_letter) == Some(true);
    let last_numbers = part.last().and_then(Token::numbers).map_or(0, Numbers::len);
    let title = (!begins_with_number).then(|| Title { last_numbers, error: labelled(part) });
    Piece::Text(first_word.unexpected(), title)
}

/// The numbers next to a list, but not the `1.` of an item or the other arguments of a call.
fn beside(before: &[Token], after: &[Token]) -> Vec<Numbers> {
    let leading = match before {
        [only] => only.numbers().filter(|count| count.len() == 1 && !count.is_ordinal),
        _ => None,
    };
    let is_argument = before.iter().any(|token| token.closer() == Some(')'));
    let trailing = after.first().and_then(Token::numbers).filter(|_| !is_argument);
    leading.into_iter().chain(trailing).cloned().collect()
}

/// A list is in prose if it follows a word as the next word would, which in Chinese needs no space.
fn context(before: &[Token], list: &Token, is_assigned: bool) -> Context {
    let word = before.last().and_then(Token::word);
    match word.filter(|word| word.contains(char::is_alphabetic) && !word.ends_with('!')) {
        Some(word) if !list.gap.is_empty() || !word.is_ascii() => Context::InProse,
        _ if is_assigned => Context::Named,
        _ => Context::Plain,
    }
}

/// The error for numbers that follow these tokens.
fn labelled(part: &[Token]) -> ReadError {
    let label =
        |token: &Token| Some(Message::InputLabelled { text: excerpt(token.word()?) }.at(token.at));
    part.iter()
        .take_while(|token| !token.is_numeric())
        .find_map(label)
        .unwrap_or_else(|| part[0].unexpected())
}

/// Whether a token begins with a number rather than a letter, symbols apart.
fn is_number_or_letter(token: &Token) -> Option<bool> {
    // One byte of another encoding may be a minus sign or a currency; two make a word.
    let mut invalid = 0;
    let first = token.word().unwrap_or_default().chars().find(|&c| {
        invalid += usize::from(c == INVALID);
        c.is_alphanumeric() || invalid > 1
    });
    if token.is_numeric() { Some(true) } else { first.map(char::is_numeric) }
}
