//! The groups in which games are added up.

use super::SavedGame;
use crate::ai::Player;
use crate::deal::Level;
use crate::game::Rules;
use crate::messages::Message;

/// Games that are fairly added up together, in the order that the history lists them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Category {
    Level(Level),
    /// The player's own rows, and dealt ones played from the other seat.
    Custom,
    Ring,
    Take,
    /// Against the perfect AI, but with help or on a deal that was known.
    NotCounted,
    WeakerAi,
    TwoPlayers,
}

impl Category {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        if !saved.attempt.counts() {
            return match saved.opponent {
                Player::PERFECT => Self::NotCounted,
                Player::Human => Self::TwoPlayers,
                Player::Ai(_) | Player::Bot => Self::WeakerAi,
            };
        }
        match saved.deal.rules {
            Rules::Plain => saved.deal.level().map_or(Self::Custom, Self::Level),
            Rules::Ring => Self::Ring,
            Rules::Take(_) => Self::Take,
        }
    }

    pub(crate) const fn counts(self) -> bool {
        matches!(self, Self::Level(_) | Self::Custom | Self::Ring | Self::Take)
    }

    pub(crate) const fn label(self) -> Message {
        match self {
            Self::Level(level) => Message::LevelName { level },
            Self::Custom => Message::CategoryCustom,
            Self::Ring => Message::RulesName { rules: Rules::Ring },
            Self::Take => Message::CategoryTake,
            Self::NotCounted => Message::CategoryNotCounted,
            Self::WeakerAi => Message::CategoryWeakerAi,
            Self::TwoPlayers => Message::CategoryTwoPlayers,
        }
    }
}
