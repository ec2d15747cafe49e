//! The flags that ask for a deal, so that a player can pass it on.

use std::fmt::{self, Display};

use super::DealSpec;
use crate::game::Rules;
use crate::named::Named;

/// A command-line flag with any value. It displays as `--ring`, or `--level hard`.
pub(crate) struct Flag {
    name: &'static str,
    value: Option<String>,
}

impl Flag {
    pub(crate) fn new(name: &'static str, value: impl Display) -> Self {
        Self { name, value: Some(value.to_string()) }
    }

    /// As a part of a link: `ring`, or `level=hard`.
    pub(crate) fn in_link(&self) -> String {
        match &self.value {
            Some(value) => format!("{}={value}", self.name),
            None => self.name.into(),
        }
    }
}

impl Display for Flag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.value {
            Some(value) => write!(f, "--{} {value}", self.name),
            None => write!(f, "--{}", self.name),
        }
    }
}

impl Rules {
    /// The flag that asks for these rules, unless they are the plain ones.
    pub(crate) fn flag(self) -> Option<Flag> {
        match self {
            Self::Plain => None,
            Self::Ring => Some(Flag { name: "ring", value: None }),
            Self::Take(limit) => Some(Flag::new("take", limit)),
        }
    }
}

impl DealSpec {
    /// The flags that ask for this deal.
    pub(crate) fn flags(self) -> Vec<Flag> {
        let flags = [
            self.rules.flag(),
            Some(Flag::new("level", self.level.name())),
            self.cards.map(|count| Flag::new("cards", count)),
            self.values.map(|values| Flag::new("values", values)),
            self.first.map(|mover| Flag::new("first", mover.name())),
            Some(Flag::new("seed", self.seed)),
        ];
        flags.into_iter().flatten().collect()
    }
}
