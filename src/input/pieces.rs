//! What one line holds: a line of numbers, lists, or only text.

use super::Result;
use super::brackets::{self, Role};
use super::labels::{AIM_NAMES, ROW_NAMES, assigned_name, is_one_of};
use super::outline::Outline;
use super::source::{INVALID, excerpt};
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// How many tokens before a list can bear on it, so that a line of many lists takes linear time.
const NEARBY: usize = 32;

pub(super) enum Piece {
    Line(Numbers),
    /// With the numbers right before and after it on its line.
    List(Numbers, Vec<Numbers>, Role),
    /// A line with no cards on it.
    Text(Vec<Token>),
}

impl Piece {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        if let Self::Line(numbers) | Self::List(numbers, ..) = self { Some(numbers) } else { None }
    }

    /// The length of a list that stands in a sentence.
    pub(super) fn in_prose(&self) -> Option<usize> {
        if let Self::List(list, _, Role::InProse) = self { Some(list.len()) } else { None }
    }

    pub(super) const fn is_list(&self) -> bool {
        matches!(self, Self::List(..))
    }
}

impl Outline {
    /// Also notes the asides and the aims.
    pub(super) fn pieces_of(&mut self, line: &[Token]) -> Vec<Piece> {
        let (mut found, aims) = (Vec::new(), self.aims.len());
        for (index, token) in line.iter().enumerate() {
            let (before, after) = (&line[index.saturating_sub(NEARBY)..index], &line[index + 1..]);
            match (token.kind.clone(), brackets::role(before, token, after)) {
                (Kind::Numbers(numbers), _) => found.extend(self.bare(before, numbers, after)),
                (Kind::List(list, _), Role::Aside) => self.asides.push(list),
                (Kind::Word(word), _) if word.contains(INVALID) => {
                    let fault = Some(token.unexpected());
                    self.asides.push(Numbers { fault, ..Numbers::default() });
                }
                (Kind::Word(_) | Kind::Mark(_), _) | (_, Role::Code) => {}
                (Kind::List(list, _), role) => {
                    self.has_named_row |= role == Role::Named && list.len() > 1;
                    found.push(Piece::List(list, beside(before, after), role));
                }
            }
        }
        if found.is_empty() && self.aims.len() == aims {
            found.push(Piece::Text(line.to_vec()));
        }
        found
    }

    /// Numbers outside brackets are a row at the start of a line, or after a row's name.
    fn bare(&mut self, before: &[Token], mut numbers: Numbers, after: &[Token]) -> Option<Piece> {
        let name = assigned_name(before).unwrap_or_default();
        let is_row = before.is_empty() || is_one_of(ROW_NAMES, name);
        // `Row: 1` and `int a = 1` are no rows, but `nums = 1` may begin a column.
        let may_begin_column = matches!(before, [_, mark] if mark.is('=') && name.len() > 1);
        let is_operator = |word: &str| !word.contains(char::is_alphabetic);
        match (numbers.len(), after) {
            // `sum = 0` starts an accumulator.
            _ if numbers.first == 0 && is_one_of("sum total", name) => {}
            _ if is_one_of(AIM_NAMES, name) => {
                let operator = after.first().filter(|next| next.word().is_some_and(is_operator));
                numbers.fail(operator.map(Token::unexpected));
                self.aims.push(numbers);
            }
            (1, _) if !is_row || !after.is_empty() => {}
            (1, _) if !before.is_empty() && !may_begin_column => self.asides.push(numbers),
            _ if !is_row => self.asides.push(Numbers { fault: Some(labelled(before)), ..numbers }),
            _ => {
                let ends = numbers.share_a_line && after.get(1).is_some_and(Token::is_assign);
                numbers.fail(after.first().filter(|_| !ends).map(Token::unexpected));
                self.has_named_row |= !before.is_empty() && numbers.len() > 1;
                return Some(Piece::Line(numbers));
            }
        }
        None
    }
}

/// The numbers next to a list, but not the `1.` of an item or the other arguments of a call.
fn beside(before: &[Token], after: &[Token]) -> Vec<Numbers> {
    let is_count = |count: &&Numbers| before.len() == 1 && count.len() == 1 && !count.is_ordinal;
    let is_argument = before.iter().any(|token| token.is('('));
    let leading = before.first().and_then(Token::numbers).filter(is_count);
    let trailing = after.first().and_then(Token::numbers).filter(|_| !is_argument);
    leading.into_iter().chain(trailing).cloned().collect()
}

/// Passes text as a title, unless it begins with a number or ends in more than `most` of them.
pub(super) fn check_title(text: &[Token], most: usize) -> Result<()> {
    // One byte of another encoding may be a minus sign or a currency; two make a word.
    let is_number = |token: &Token| {
        let word = token.word().unwrap_or_default().replacen(INVALID, "", 1);
        let first = word.chars().find(|&c| c.is_alphanumeric() || c == INVALID);
        if token.is_numeric() { Some(true) } else { first.map(char::is_numeric) }
    };
    match text.last().and_then(Token::numbers) {
        _ if text.iter().find_map(is_number) == Some(true) => Err(among_cards(text)),
        Some(numbers) if numbers.len() > most => Err(labelled(text)),
        _ => Ok(()),
    }
}

/// The error for finding this text among cards.
pub(super) fn among_cards(text: &[Token]) -> Message {
    text.iter().find(|token| token.word().is_some()).unwrap_or(&text[0]).unexpected()
}

/// The error for numbers that follow this text.
fn labelled(text: &[Token]) -> Message {
    let error =
        |token: &Token| Some(Message::InputLabelled { text: excerpt(token.word()?) }.at(token.at));
    let mut label = text.iter().take_while(|token| !token.is_numeric());
    label.find_map(error).unwrap_or_else(|| text[0].unexpected())
}
