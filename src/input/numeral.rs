//! One word to one card.

use super::error::excerpt;
use super::separator::CharClass;
use super::source::INVALID;
use crate::game::{Card, Points};
use crate::messages::Message;

/// A card, with what its spelling says about the separators around it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Numeral {
    pub(super) card: Card,
    /// How many digits come before any point, leading zeros included.
    pub(super) digits: usize,
    pub(super) signed: bool,
    /// Written with a leading zero, as in `007`.
    pub(super) padded: bool,
    /// Ends in a bare point, as in `3.`.
    pub(super) dotted: bool,
}

/// Why a word is no card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum NumberError {
    NotANumber,
    /// `NaN` or its like, which stands where a number should and so is never a title.
    Missing,
    NotWhole,
    TooLarge,
    Rounded,
    Point,
}

impl NumberError {
    pub(super) fn of(self, word: &str) -> Message {
        let text = excerpt(word);
        match self {
            _ if word.contains(INVALID) => Message::InputEncoding,
            Self::NotANumber => Message::InputWord { text },
            Self::Missing => Message::InputMissing { text },
            Self::NotWhole => Message::InputNotWhole { text },
            Self::TooLarge => Message::InputTooLarge { text },
            Self::Rounded => Message::InputRounded { text },
            Self::Point => Message::InputPoint { text },
        }
    }
}

const MISSING_VALUES: &str =
    "nan inf infinity na n/a <na> null none nil undefined missing 空 无 缺失";

/// Whether text begins with what a spreadsheet leaves in a cell that failed, in any language:
/// `#SPILL!`, `#NV`, `#ЗНАЧ!`, `#名称?`. Taken for a comment, it would drop cards.
pub(super) fn begins_with_failed_cell(text: &str) -> bool {
    let Some(text) = text.strip_prefix('#') else { return false };
    let (name, rest) =
        text.split_at(text.find(|c| CharClass::of(c).is_some()).unwrap_or(text.len()));
    let is_in_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    let fills_cell = !rest.trim_start_matches(' ').starts_with(char::is_alphabetic);
    let is_marked = name.ends_with(['!', '?', '！', '？']);
    match name.trim_matches('#') {
        // A cell that was too narrow for its number, before the next cell.
        "" => name.len() > 1 && rest.starts_with([',', ';', '\t']),
        _ if name.chars().count() < 2 => false,
        _ if fills_cell => is_in_capitals || is_marked,
        _ => is_in_capitals && (is_marked || name.contains('/')),
    }
}

/// The ASCII character that `c` stands for in a number, or `c` itself.
fn plain(c: char) -> char {
    match c {
        '０'..='９' => char::from_digit(u32::from(c) - u32::from('０'), 10).unwrap_or(c),
        '−' | '－' | '﹣' | '–' | '‐' | '‑' => '-',
        '＋' => '+',
        '．' | '。' => '.',
        _ => c,
    }
}

pub(super) fn parse(word: &str) -> Result<Numeral, NumberError> {
    // Source code may write `8L`, `8i64` or `1_000`.
    let typed = ["LL", "L", "i64", "i32"].iter().find_map(|suffix| word.strip_suffix(suffix));
    let word = typed.unwrap_or(word);
    if word.contains('_')
        && word.split('_').skip(1).all(|group| group.len() == 3)
        && !word.starts_with('_')
    {
        parse_plain(&word.replace('_', ""))
    } else if word.is_ascii() {
        parse_plain(word)
    } else {
        parse_plain(&word.chars().map(plain).collect::<String>())
    }
}

fn parse_plain(word: &str) -> Result<Numeral, NumberError> {
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let (whole, rest) = split_digits(unsigned);
    if whole.is_empty() {
        if begins_with_failed_cell(rest)
            || MISSING_VALUES.split(' ').any(|name| rest.eq_ignore_ascii_case(name))
        {
            return Err(NumberError::Missing);
        }
        let is_fraction = rest.strip_prefix('.').is_some_and(|r| !split_digits(r).0.is_empty());
        return Err(if is_fraction { NumberError::NotWhole } else { NumberError::NotANumber });
    }
    let (fraction, exponent) = rest.strip_prefix('.').map_or(("", rest), split_digits);
    let shift = match exponent.strip_prefix(['e', 'E']) {
        _ if exponent.is_empty() => 0,
        Some(power) => power.parse().map_err(|_| NumberError::NotWhole)?,
        None => return Err(NumberError::NotWhole),
    };
    // A spreadsheet shows 123456789012 as 1.23457E+11, so an exponent may not supply digits.
    let (shifted, below_one) = fraction.split_at_checked(shift).ok_or(NumberError::Rounded)?;
    if below_one.bytes().any(|digit| digit != b'0') {
        return Err(NumberError::NotWhole);
    }
    if rest == ".000" && whole.len() <= 3 && !whole.starts_with('0') {
        return Err(NumberError::Point);
    }
    let magnitude = whole.bytes().chain(shifted.bytes()).fold(0, |value: Points, digit| {
        value.saturating_mul(10).saturating_add((digit - b'0').into())
    });
    let value = if word.starts_with('-') { -magnitude } else { magnitude };
    Ok(Numeral {
        card: Card::new(value).map_err(|_| NumberError::TooLarge)?,
        digits: whole.len(),
        signed: unsigned.len() < word.len(),
        padded: whole.len() > 1 && whole.starts_with('0'),
        dotted: rest == ".",
    })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
