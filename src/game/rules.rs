//! The rule sets, and the moves that each allows.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{End, Points, Row, Span};

/// Which moves are legal. Everything else about a game is the same under all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Rules {
    /// One card from either end.
    #[default]
    Plain,
    /// The first move takes any card of a circle, and leaves a plain game.
    Ring,
    /// One or more cards from one end. [`Rules::take`] keeps the limit above 1.
    Take(Limit),
}

/// The most cards that one move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Limit(usize);

/// What a player chooses on their turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pick {
    /// So many cards from this end.
    Cards(End, usize),
    /// The card of a ring that has this index.
    Opening(usize),
}

impl Rules {
    pub(crate) const fn take(limit: Limit) -> Self {
        if limit.0 == 1 { Self::Plain } else { Self::Take(limit) }
    }

    pub(crate) const fn limit(self) -> usize {
        if let Self::Take(Limit(most)) = self { most } else { 1 }
    }

    pub(crate) const fn takes_several(self) -> bool {
        matches!(self, Self::Take(_))
    }

    /// The rules that hold after a move. An opened ring is a plain row.
    pub(crate) const fn after_move(self) -> Self {
        if self.has_ends() { self } else { Self::Plain }
    }

    /// Whether the cards lie in a row. Only then are there tables of them.
    pub(crate) const fn has_ends(self) -> bool {
        !matches!(self, Self::Ring)
    }

    /// Whether folding solves a position under these rules.
    pub(crate) const fn folds(self) -> bool {
        matches!(self, Self::Plain)
    }

    /// How many moves a game of so many cards has, if the players cannot change that.
    pub(crate) fn game_length(self, cards: usize) -> Option<usize> {
        (self.limit() == 1).then_some(cards)
    }

    /// The legal moves, in the order that breaks ties: the left end first, and fewer cards first.
    pub(crate) fn moves(self, span: Span) -> impl Iterator<Item = Pick> + Clone {
        let each_end = self.limit().min(span.count());
        let count = if self == Self::Ring { span.count() } else { 2 * each_end };
        (0..count).map(move |index| match self {
            Self::Ring => Pick::Opening(index),
            _ if index < each_end => Pick::Cards(End::Left, index + 1),
            _ => Pick::Cards(End::Right, index + 1 - each_end),
        })
    }

    pub(crate) fn allows(self, span: Span, pick: Pick) -> bool {
        match pick {
            Pick::Opening(index) => self == Self::Ring && index < span.count(),
            Pick::Cards(_, count) => {
                self != Self::Ring && (1..=self.limit().min(span.count())).contains(&count)
            }
        }
    }

    /// The legal move with the greatest key, and the first of those on a tie.
    pub(crate) fn best_by<K: Ord>(self, span: Span, key: impl Fn(Pick) -> K) -> Pick {
        let best = self.moves(span).min_by_key(|&pick| std::cmp::Reverse(key(pick)));
        best.unwrap_or(End::Left.into())
    }

    /// The flag that asks for these rules, unless they are the plain ones.
    pub(crate) fn flag(self) -> Option<String> {
        match self {
            Self::Plain => None,
            Self::Ring => Some("--ring".into()),
            Self::Take(limit) => Some(format!("--take {limit}")),
        }
    }
}

/// Writes `plain`, `ring`, `take 3` or `take any`, as files and JSON spell them.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plain => f.write_str("plain"),
            Self::Ring => f.write_str("ring"),
            Self::Take(limit) => write!(f, "take {limit}"),
        }
    }
}

impl FromStr for Rules {
    type Err = LimitSyntaxError;

    fn from_str(text: &str) -> Result<Self, LimitSyntaxError> {
        match text {
            "plain" => Ok(Self::Plain),
            "ring" => Ok(Self::Ring),
            _ => text.strip_prefix("take ").ok_or(LimitSyntaxError)?.parse().map(Self::take),
        }
    }
}

/// Text that is neither a positive number nor `any`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct LimitSyntaxError;

impl Limit {
    /// No row is longer.
    pub(crate) const ANY: Self = Self(Row::MAX_CARDS);
    pub(crate) const TWO: Self = Self(2);
    pub(crate) const THREE: Self = Self(3);
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ANY { f.write_str("any") } else { self.0.fmt(f) }
    }
}

impl FromStr for Limit {
    type Err = LimitSyntaxError;

    fn from_str(text: &str) -> Result<Self, LimitSyntaxError> {
        match text.parse::<usize>() {
            Ok(most @ 1..) => Ok(Self(most.min(Self::ANY.0))),
            _ if text.eq_ignore_ascii_case("any") => Ok(Self::ANY),
            _ => Err(LimitSyntaxError),
        }
    }
}

impl Pick {
    /// The end that it takes from. Opening a ring makes the card the left end of a row.
    pub(crate) const fn end(self) -> End {
        if let Self::Cards(end, _) = self { end } else { End::Left }
    }

    pub(crate) const fn opening(self) -> Option<usize> {
        if let Self::Opening(index) = self { Some(index) } else { None }
    }

    pub(crate) const fn count(self) -> usize {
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

    /// The cards that it leaves. After an opening, they are a span of the [rotated](Row::rotated) row.
    pub(crate) const fn rest(self, span: Span) -> Option<Span> {
        span.without_several(self.end(), self.count())
    }

    /// Reads a list of moves as [`Pick`]'s `Display` writes them, such as `@3LR` or `L2RR3`.
    pub(crate) fn parse_all(mut text: &str) -> Option<Vec<Self>> {
        let mut picks = Vec::new();
        while let Some(letter) = text.chars().next() {
            let after = &text[letter.len_utf8()..];
            let digits;
            (digits, text) = after.split_at(after.bytes().take_while(u8::is_ascii_digit).count());
            picks.push(match (End::from_letter(letter), digits) {
                (Some(end), "") => end.into(),
                (Some(end), _) => Self::Cards(end, digits.parse().ok()?),
                (None, _) => Self::Opening(digits.parse().ok().filter(|_| letter == '@')?),
            });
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
