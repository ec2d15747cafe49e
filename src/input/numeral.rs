//! One word to one card.

use super::Result;
use super::comments::is_failed_cell;
use super::source::{LOOKAHEAD, excerpt};
use crate::game::{Card, Points};
use crate::messages::Message::{self, InputMissing};

/// These stand where a number should, and so are never a title.
const MISSING_VALUES: &str = "nan nat inf infinity na n/a n.a. <na> null none nil undefined missing \
    deleted nv nd n/d н/д k.a. yok hiányzik err error erreur errore erro fehler ошибка エラー 错误 \
    空 无 缺失 \"\" ''";

pub(super) fn parse(word: &str) -> Result<Card> {
    let value = word.parse().or_else(|_| value_of_any_spelling(word))?;
    // A longer word may have been cut.
    let card = Card::new(value).ok().filter(|_| word.len() < LOOKAHEAD);
    card.ok_or_else(|| Message::InputTooLarge { text: excerpt(word) })
}

#[expect(clippy::cast_possible_truncation, reason = "a card is exact, and more is too large")]
fn value_of_any_spelling(word: &str) -> Result<Points> {
    let (spelling, text) = (String::from_iter(word.chars().map(ascii)), excerpt(word));
    let bare = spelling.strip_prefix(['+', '-']).unwrap_or(&spelling);
    let (mantissa, power) = bare.split_once(['e', 'E']).unwrap_or((bare, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let is_word = !bare.strip_prefix('.').unwrap_or(bare).starts_with(|c: char| c.is_ascii_digit());
    let may_be_thousands = bare.ends_with(".000") && whole.len() <= 3 && !whole.starts_with('0');
    // Source code may add a type and group the digits: `8L`, `8_i64`, `1_000`.
    let types = ["L", "_i64", "_i32", "i64", "i32"];
    let untyped = types.into_iter().fold(&*spelling, str::trim_end_matches);
    let is_sound = !whole.is_empty() && untyped.split('_').skip(1).all(|group| group.len() == 3);
    let value = untyped.replace('_', "").parse::<f64>().ok().filter(|_| is_sound);
    match value.zip(power.parse().ok().map(|power: usize| fraction.get(power..))) {
        _ if is_word && (is_missing(bare) || is_failed_cell(bare)) => Err(InputMissing { text }),
        _ if is_word => Err(Message::InputWord { text }),
        Some(_) if may_be_thousands => Err(Message::InputPoint { text }),
        Some((value, Some(decimals))) if decimals.bytes().all(|d| d == b'0') => Ok(value as Points),
        // A spreadsheet shows 123456789012 as 1.23457E+11, so an exponent may not supply digits.
        Some((_, None)) => Err(Message::InputRounded { text }),
        _ => Err(Message::InputNotWhole { text }),
    }
}

pub(super) fn is_missing(word: &str) -> bool {
    let word = word.to_lowercase().replace(char::is_whitespace, "");
    // Every word comes here, and one search of the whole list rules most out quickly.
    MISSING_VALUES.contains(&word) && MISSING_VALUES.split(' ').any(|name| name == word)
}

/// The ASCII character that a full-width form or a dash stands for, or `c` itself.
pub(super) fn ascii(c: char) -> char {
    match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        '−' | '﹣' | '–' | '‐' | '‑' => '-',
        '。' => '.',
        _ => c,
    }
}
