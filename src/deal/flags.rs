//! The flags that ask for a deal, so that a player can pass it on.

use super::DealSpec;
use crate::game::Rules;
use crate::named::Named;

impl Rules {
    /// The flag that asks for these rules, unless they are the plain ones.
    pub(crate) fn flag(self) -> Option<String> {
        match self {
            Self::Plain => None,
            Self::Ring => Some("--ring".into()),
            Self::Take(limit) => Some(format!("--take {limit}")),
        }
    }
}

impl DealSpec {
    /// The flags that ask for this deal.
    pub(crate) fn flags(self) -> String {
        let flags = [
            self.rules.flag(),
            Some(format!("--level {}", self.level.name())),
            self.cards.map(|count| format!("--cards {count}")),
            self.values.map(|values| format!("--values {values}")),
            self.first.map(|mover| format!("--first {}", mover.name())),
            Some(format!("--seed {}", self.seed)),
        ];
        flags.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
