//! One word to one card.

use super::Result;
use super::comments::is_failed_cell;
use super::source::{LOOKAHEAD, excerpt};
use crate::game::{Card, Points};
use crate::messages::Message::{self, InputMissing};

/// These stand where a number should, and so are never a title.
const MISSING_VALUES: &str = "nan nat inf infinity na n/a n.a. <na> null none nil undefined missing \
    nv nd n/d н/д k.a. yok hiányzik err error erreur errore erro fehler ошибка エラー 错误 空 无 缺失 \"\" ''";

pub(super) fn parse(word: &str) -> Result<Card> {
    let value = word.parse().or_else(|_| value_of_any_spelling(word))?;
    // A longer word may have been cut.
    let card = Card::new(value).ok().filter(|_| word.len() < LOOKAHEAD);
    card.ok_or_else(|| Message::InputTooLarge { text: excerpt(word) })
}

fn value_of_any_spelling(word: &str) -> Result<Points> {
    let (spelling, text) = (normalized(word), excerpt(word));
    let sign = if spelling.starts_with('-') { -1 } else { 1 };
    let (whole, rest) = split_digits(spelling.strip_prefix(['+', '-']).unwrap_or(&spelling));
    let (fraction, exponent) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let power = if exponent.is_empty() { Some("0") } else { exponent.strip_prefix(['e', 'E']) };
    let shift = power.and_then(|power| power.parse().ok()).filter(|_| !whole.is_empty());
    let is_word = whole.is_empty() && fraction.is_empty();
    let may_be_thousands = rest == ".000" && whole.len() <= 3 && !whole.starts_with('0');
    match shift.map(|shift| fraction.split_at_checked(shift)) {
        _ if is_word && (is_missing(rest) || is_failed_cell(rest)) => Err(InputMissing { text }),
        _ if is_word => Err(Message::InputWord { text }),
        _ if may_be_thousands => Err(Message::InputPoint { text }),
        Some(Some((shifted, below_one))) if below_one.trim_matches('0').is_empty() => {
            Ok(sign * [whole, shifted].concat().parse().unwrap_or(Points::MAX))
        }
        // A spreadsheet shows 123456789012 as 1.23457E+11, so an exponent may not supply digits.
        Some(None) => Err(Message::InputRounded { text }),
        _ => Err(Message::InputNotWhole { text }),
    }
}

pub(super) fn is_missing(word: &str) -> bool {
    let word = word.to_lowercase().replace(char::is_whitespace, "");
    MISSING_VALUES.split(' ').any(|name| name == word)
}

/// The word in ASCII, and without what source code adds in `8L` or `1_000`.
fn normalized(word: &str) -> String {
    let typed = ["LL", "L", "_i64", "_i32", "i64", "i32"].iter().find_map(|s| word.strip_suffix(s));
    let word = typed.filter(|number| number.ends_with(char::is_numeric)).unwrap_or(word);
    let is_grouped = !word.starts_with('_') && word.split('_').skip(1).all(|part| part.len() == 3);
    word.chars().filter(|&c| !(c == '_' && is_grouped)).map(ascii).collect()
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

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
