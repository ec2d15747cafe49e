//! Whether a line with no cards on it may be passed over.

use super::Result;
use super::source::{INVALID, excerpt};
use super::token::{Token, lines};
use crate::messages::Message;

/// Passes text as a title, unless it begins with a number or ends in more than `most` of them.
pub(super) fn check(text: &[Token], most: usize) -> Result<()> {
    let is_number = |token: &Token| {
        // One byte of another encoding may be a minus sign or a currency; two make a word.
        let word = token.text.replacen(INVALID, "", 1);
        let first = word.chars().find(|&c| c.is_alphanumeric() || c == INVALID);
        let is_numeric = token.numbers().is_some() || token.is_word() && token.is_numeric();
        if is_numeric { Some(true) } else { first.map(char::is_numeric) }
    };
    match text.last().and_then(Token::numbers) {
        _ if text.iter().find_map(is_number) == Some(true) => Err(first_word(text).unexpected()),
        Some(numbers) if numbers.len() > most => Err(unknown_label(text)),
        _ => Ok(()),
    }
}

/// The error for a text with no row, which names any line that may have been meant for one.
pub(super) fn no_row(tokens: &[Token]) -> Message {
    let has_numbers = |line: &&[Token]| line.iter().filter_map(Token::numbers).any(|n| n.len() > 1);
    let labelled = lines(tokens).find(has_numbers).map(unknown_label);
    let garbled = tokens.iter().find(|token| token.text.contains(INVALID));
    garbled.map(Token::unexpected).or(labelled).unwrap_or(Message::InputNoCards)
}

pub(super) fn first_word(text: &[Token]) -> &Token {
    text.iter().find(|token| token.is_word()).unwrap_or(&text[0])
}

fn unknown_label(text: &[Token]) -> Message {
    let Token { text, at, .. } = first_word(text);
    Message::InputLabelled { text: excerpt(text) }.at(*at)
}
