//! How a card may be spelled, and where a text has numbers.

use super::span::Span;
use crate::game::{Card, Points};
use crate::messages::Message;

/// What programs write where a number is missing.
const MISSING_VALUES: [&str; 10] =
    ["", "nan", "nat", "na", "n/a", "<na>", "null", "none", "nil", "inf"];

/// What source code may write after a number to give its type.
const TYPE_SUFFIXES: [&str; 6] = ["LL", "L", "_i64", "_i32", "i64", "i32"];

const QUOTES: [char; 2] = ['"', '\''];

/// A longer word is no card, however many of its digits are leading zeros.
pub(super) const LONGEST_WORD: usize = 100;

pub(super) fn parse(word: Span) -> Result<Card, Message> {
    let value = word.text.parse().or_else(|_| value_of_any_spelling(word))?;
    match Card::new(value) {
        Ok(card) if word.text.len() <= LONGEST_WORD => Ok(card),
        _ => Err(Message::InputTooLarge { text: word.quote() }),
    }
}

fn value_of_any_spelling(word: Span) -> Result<Points, Message> {
    let bare = unquoted(word.text);
    let unsigned = bare.strip_prefix(['+', '-']).unwrap_or(bare);
    if !starts_with_number(bare) || bare.contains(char::REPLACEMENT_CHARACTER) {
        return Err(not_a_number(word));
    }
    let untyped = TYPE_SUFFIXES.iter().find_map(|suffix| unsigned.strip_suffix(suffix));
    let number = untyped.unwrap_or(unsigned);
    let (mantissa, power) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = whole.replace('_', "") + fraction;
    let is_well_formed = digits.bytes().all(|byte| byte.is_ascii_digit())
        && whole.split('_').skip(1).all(|group| group.len() == 3);

    let text = word.quote();
    let (true, Ok(power)) = (is_well_formed, power.parse::<usize>()) else {
        return Err(Message::InputNotWhole { text });
    };
    // A spreadsheet shows 123456789012 as 1.23457E+11, so an exponent may not supply digits.
    let Some(decimals) = fraction.get(power..) else { return Err(Message::InputRounded { text }) };
    if decimals.bytes().any(|digit| digit != b'0') {
        return Err(Message::InputNotWhole { text });
    }
    if number.ends_with(".000") && whole.len() <= 3 && !whole.starts_with('0') {
        return Err(Message::InputPoint { text });
    }
    let magnitude: Points = digits[..digits.len() - decimals.len()]
        .parse()
        .map_err(|_| Message::InputTooLarge { text })?;
    Ok(if bare.starts_with('-') { -magnitude } else { magnitude })
}

fn unquoted(word: &str) -> &str {
    QUOTES.iter().find_map(|&quote| word.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(word)
}

/// The error for finding this word where a card should be.
pub(super) fn not_a_number(word: Span) -> Message {
    let text = word.quote();
    if is_missing(word.text) {
        Message::InputMissing { text }
    } else if word.text.contains(char::REPLACEMENT_CHARACTER) {
        Message::InputEncoding
    } else if word.text.strip_prefix(QUOTES).is_some_and(starts_with_number) {
        Message::InputQuoted { text }
    } else {
        Message::InputWord { text }
    }
}

/// Whether this is a word such as `NaN`, or what a spreadsheet leaves in a cell that failed. Those
/// are in the spreadsheet's language, so only their look is known: `#REF!`, `#NV`, `#名称?`, `####`.
pub(super) fn is_missing(word: &str) -> bool {
    let word = unquoted(word);
    match word.strip_prefix('#') {
        Some(name) if name.starts_with(char::is_whitespace) => false,
        Some(name) => {
            name.starts_with(char::is_uppercase)
                || name.ends_with(['!', '?', '#'])
                || name.eq_ignore_ascii_case("n/a")
        }
        None => MISSING_VALUES.iter().any(|name| name.eq_ignore_ascii_case(word)),
    }
}

pub(super) fn starts_with_number(text: &str) -> bool {
    text.strip_prefix(['+', '-']).unwrap_or(text).starts_with(|c: char| c.is_ascii_digit())
}

/// The words that begin as numbers do, whether or not they are cards. The 2 of `row2` is none.
pub(super) fn numbers(text: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '.' | '+' | '-');
    text.stretches(is_in_word).filter(|word| starts_with_number(word.text))
}

/// Whether two numbers of `text` make a run: they share a line, with only separators between them.
pub(super) fn are_a_run(text: Span, first: Span, second: Span) -> bool {
    let is_gap = |c| matches!(c, ' ' | '\t' | '\u{A0}' | ',' | ';' | '|' | '"' | '\'');
    text.slice(first.end()..second.start).text.chars().all(is_gap)
}

pub(super) fn has_run(text: Span) -> bool {
    let mut pairs = numbers(text).zip(numbers(text).skip(1));
    pairs.any(|(first, second)| are_a_run(text, first, second))
}
