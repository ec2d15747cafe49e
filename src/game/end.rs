use std::fmt;

/// An end of the row. Under the plain rules, naming one is a whole move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(strum::IntoStaticStr, strum::VariantArray))]
#[cfg_attr(feature = "app", strum(serialize_all = "kebab-case"))]
pub enum End {
    /// The leftmost card.
    Left,
    /// The rightmost card.
    Right,
}

impl End {
    /// Both ends, left first.
    pub const ALL: [Self; 2] = [Self::Left, Self::Right];

    /// The opposite end.
    #[must_use]
    pub const fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }

    /// `L` or `R`, as move lists spell it.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Left => 'L',
            Self::Right => 'R',
        }
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|end| end.letter() == letter)
    }

    /// Reads `left`, `right` or their first letters, in either case.
    pub fn from_word(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "left" | "l" => Some(Self::Left),
            "right" | "r" => Some(Self::Right),
            _ => None,
        }
    }

    /// The end with the greater key, and the left one on a tie.
    pub(crate) fn best_by<K: Ord>(key: impl Fn(Self) -> K) -> Self {
        if key(Self::Left) >= key(Self::Right) { Self::Left } else { Self::Right }
    }
}

impl fmt::Display for End {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}
