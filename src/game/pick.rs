//! A move under any rules, and how lists of moves spell it.

use std::fmt;
use std::ops::Range;

use super::{End, Points, Row, Span};

/// What a player chooses on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pick {
    /// So many cards from this end.
    Cards(End, usize),
    /// The card of a ring that has this index, counting from 0.
    Opening(usize),
}

impl Pick {
    /// The end that it takes from. Opening a ring makes the card the left end of a row.
    pub const fn end(self) -> End {
        if let Self::Cards(end, _) = self { end } else { End::Left }
    }

    /// The index of the card at which it opens a ring, if it does.
    pub const fn opening(self) -> Option<usize> {
        if let Self::Opening(index) = self { Some(index) } else { None }
    }

    /// How many cards it takes.
    pub const fn count(self) -> usize {
        if let Self::Cards(_, count) = self { count } else { 1 }
    }

    /// Where the cards lie that it takes from `span`.
    pub(crate) const fn indices(self, span: Span) -> Range<usize> {
        let start = match self {
            Self::Opening(index) => index,
            Self::Cards(End::Left, _) => span.index(End::Left),
            Self::Cards(End::Right, count) => span.index(End::Right) + 1 - count,
        };
        start..start + self.count()
    }

    pub(crate) fn points(self, row: &Row, span: Span) -> Points {
        row.total(self.indices(span))
    }

    /// The cards that it leaves. After an opening, they are a span of the rotated row.
    pub(crate) const fn rest(self, span: Span) -> Option<Span> {
        span.without_several(self.end(), self.count())
    }

    /// Reads a list of moves as `Display` writes them, such as `@3LR` or `L2RR3`.
    pub fn parse_all(mut text: &str) -> Option<Vec<Self>> {
        let mut picks = Vec::new();
        while let Some(letter) = text.chars().next() {
            let after_letter = &text[letter.len_utf8()..];
            let digit_count = after_letter.bytes().take_while(u8::is_ascii_digit).count();
            let (digits, rest) = after_letter.split_at(digit_count);
            picks.push(match letter {
                '@' => Self::Opening(digits.parse().ok()?),
                _ if digits.is_empty() => End::from_letter(letter)?.into(),
                _ => Self::Cards(End::from_letter(letter)?, digits.parse().ok()?),
            });
            text = rest;
        }
        Some(picks)
    }
}

impl From<End> for Pick {
    fn from(end: End) -> Self {
        Self::Cards(end, 1)
    }
}

/// Writes `L` or `R`, with the number of cards if there are several, or `@` and an opening's index.
impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Cards(end, 1) => write!(f, "{}", end.letter()),
            Self::Cards(end, count) => write!(f, "{}{count}", end.letter()),
            Self::Opening(index) => write!(f, "@{index}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_of_moves_reads_back_and_nothing_else_does() {
        let picks = [Pick::Opening(0), End::Left.into(), Pick::Cards(End::Right, 12)];
        assert_eq!(picks.map(|pick| pick.to_string()).concat(), "@0LR12");
        assert_eq!(Pick::parse_all("@0LR12").unwrap(), picks);
        for bad in ["@", "2L", "LX", "L 2", "L-1", "左2", "L99999999999999999999"] {
            assert_eq!(Pick::parse_all(bad), None, "{bad}");
        }
    }
}
