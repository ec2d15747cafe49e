//! The kinds of game there are, as the flags and the new-game screen both describe them.

use crate::ai::Player;
use crate::game::Rules;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Mode {
    Play,
    Practice,
    Watch,
}

impl Mode {
    pub(crate) const fn label(self) -> Message {
        match self {
            Self::Play => Message::ModePlay,
            Self::Practice => Message::ModePractice,
            Self::Watch => Message::ModeWatch,
        }
    }
}

/// Who plays, and with what help.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Setup {
    pub(crate) mode: Mode,
    /// Your opponent, or the first seat in a watched game.
    pub(crate) opponent: Player,
    /// The second seat in a watched game.
    pub(crate) second: Player,
    /// Whether practice has a tutor.
    pub(crate) tutor: bool,
}

impl Setup {
    pub(crate) const fn new(mode: Mode, tutor: bool) -> Self {
        Self { mode, opponent: Player::PERFECT, second: Player::PERFECT, tutor }
    }

    /// With the opponent that is named. A watched game takes one for both seats, or one for each.
    pub(crate) fn with_players(self, players: &[Player]) -> Result<Self, Message> {
        match (self.mode, players) {
            (_, []) => Ok(self),
            (Mode::Watch, _) if players.contains(&Player::Human) => Err(Message::WatchWithHuman),
            (Mode::Watch, &[opponent, second]) => Ok(Self { opponent, second, ..self }),
            (Mode::Watch, &[both]) => Ok(Self { opponent: both, second: both, ..self }),
            (_, &[opponent]) => Ok(Self { opponent, ..self }),
            _ => Err(Message::TooManyOpponents),
        }
    }

    /// Whether a game with this setup can count.
    pub(crate) fn is_for_the_record(self) -> bool {
        self.mode == Mode::Play && self.opponent == Player::PERFECT
    }

    /// Whether one person plays against an AI.
    pub(crate) fn has_you(self) -> bool {
        self.mode != Mode::Watch && self.opponent != Player::Human
    }

    pub(crate) fn check(self, rules: Rules) -> Result<(), Message> {
        let suits =
            self.opponent.suits(rules) && (self.mode != Mode::Watch || self.second.suits(rules));
        if suits { Ok(()) } else { Err(Message::ParityTakesOne) }
    }

    /// Whether a player flips coins.
    pub(crate) fn needs_seed(self) -> bool {
        self.opponent == Player::RANDOM || self.mode == Mode::Watch && self.second == Player::RANDOM
    }
}
