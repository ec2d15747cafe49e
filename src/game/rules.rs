//! The rule sets, and the moves that each allows.

use std::cmp::Reverse;
use std::fmt;
use std::str::FromStr;

use super::{End, Pick, Row, Span};

/// Which moves are legal. Everything else about a game is the same under all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rules {
    /// One card from either end.
    #[default]
    Plain,
    /// The first move takes any card of a circle, and leaves a plain game.
    Ring,
    /// One or more cards from one end. Make it with [`Rules::take`].
    Take(Limit),
}

/// The most cards that one move may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limit(usize);

impl Rules {
    /// Taking up to `limit` cards from one end. A limit of one gives the plain rules.
    pub const fn take(limit: Limit) -> Self {
        if limit.0 == 1 { Self::Plain } else { Self::Take(limit) }
    }

    /// The most cards that one move may take.
    pub const fn limit(self) -> usize {
        if let Self::Take(Limit(most)) = self { most } else { 1 }
    }

    /// Whether a move may take more than one card.
    pub const fn takes_several(self) -> bool {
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
    pub const fn folds(self) -> bool {
        matches!(self, Self::Plain)
    }

    /// How many moves a game of so many cards has, if the players cannot change that.
    pub fn game_length(self, cards: usize) -> Option<usize> {
        (self.limit() == 1).then_some(cards)
    }

    /// The legal moves, in the order that breaks ties: the left end first, and fewer cards first.
    pub(crate) fn moves(self, span: Span) -> impl Iterator<Item = Pick> + Clone {
        let (openings, each_end) = if self == Self::Ring {
            (span.count(), 0)
        } else {
            (0, self.limit().min(span.count()))
        };
        let from = move |end| (1..=each_end).map(move |count| Pick::Cards(end, count));
        (0..openings).map(Pick::Opening).chain(from(End::Left)).chain(from(End::Right))
    }

    pub(crate) fn allows(self, span: Span, pick: Pick) -> bool {
        match pick {
            Pick::Opening(index) => self == Self::Ring && index < span.count(),
            Pick::Cards(_, count) => {
                self != Self::Ring && (1..=self.limit().min(span.count())).contains(&count)
            }
        }
    }

    /// The legal moves, of which taking every card is only one, from whichever end.
    #[cfg(feature = "app")]
    pub(crate) fn distinct_moves(self, span: Span) -> impl Iterator<Item = Pick> {
        self.moves(span).filter(move |pick| pick.end() == End::Left || pick.rest(span).is_some())
    }

    /// The legal move with the greatest key, and the first of those on a tie.
    pub(crate) fn best_by<K: Ord>(self, span: Span, key: impl Fn(Pick) -> K) -> Pick {
        let best = self.moves(span).min_by_key(|&pick| Reverse(key(pick)));
        best.unwrap_or(End::Left.into())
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

/// Text that spells no [`Limit`], or no [`Rules`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected `plain`, `ring` or `take LIMIT`, where a limit is a positive number or `any`")]
pub struct LimitSyntaxError;

impl Limit {
    /// Any number of cards, since no row is longer.
    pub const ANY: Self = Self(Row::MAX_CARDS);
    /// One or two cards.
    pub const TWO: Self = Self(2);
    /// Up to three cards.
    pub const THREE: Self = Self(3);

    /// A limit of so many cards, or `None` for 0.
    pub fn new(most: usize) -> Option<Self> {
        (most > 0).then_some(Self(most.min(Row::MAX_CARDS)))
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::ANY { f.write_str("any") } else { self.0.fmt(f) }
    }
}

impl FromStr for Limit {
    type Err = LimitSyntaxError;

    fn from_str(text: &str) -> Result<Self, LimitSyntaxError> {
        if text.eq_ignore_ascii_case("any") {
            return Ok(Self::ANY);
        }
        text.parse().ok().and_then(Self::new).ok_or(LimitSyntaxError)
    }
}
