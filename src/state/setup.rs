//! The kinds of game there are, as the flags and the new-game screen both describe them.

use super::{Assistance, GameState};
use crate::ai::{Player, Seed};
use crate::deal::{Deal, DealSpec, Level};
use crate::game::BySeat;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mode {
    Play,
    Practice,
    Watch,
}

impl Named for Mode {
    const ALL: &'static [Self] = &[Self::Play, Self::Practice, Self::Watch];

    fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Practice => "practice",
            Self::Watch => "watch",
        }
    }

    fn about(self) -> &'static str {
        match self {
            Self::Play => "You against the AI",
            Self::Practice => "With hints, a tutor and undo",
            Self::Watch => "AI against AI, with each move's reason",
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
    pub(crate) tutor: bool,
}

impl Setup {
    pub(crate) const fn new(mode: Mode, tutor: bool) -> Self {
        Self { mode, opponent: Player::PERFECT, second: Player::PERFECT, tutor }
    }

    /// Whether one person plays against an AI.
    pub(crate) fn has_you(self) -> bool {
        self.mode != Mode::Watch && self.opponent != Player::Human
    }

    /// Whether a player flips coins.
    pub(crate) fn needs_seed(self) -> bool {
        self.opponent == Player::RANDOM || self.mode == Mode::Watch && self.second == Player::RANDOM
    }

    /// `seed` decides a random player's moves.
    pub(crate) fn start(self, deal: Deal, seed: Seed) -> GameState {
        match self.mode {
            Mode::Play => GameState::against(deal, self.opponent, seed),
            Mode::Practice => GameState::against(deal, self.opponent, seed)
                .with_assistance(Assistance::practice(self.tutor)),
            Mode::Watch => {
                GameState::between(deal, BySeat { first: self.opponent, second: self.second }, seed)
            }
        }
    }
}

impl GameState {
    /// The setup that gives these players another game.
    pub(crate) fn setup(&self) -> Setup {
        let opponent = if self.is_watched() { self.players.first } else { self.opponent() };
        Setup {
            mode: self.mode(),
            opponent,
            second: self.players.second,
            tutor: self.assistance.tutor,
        }
    }

    /// Another deal of this kind, or of `level` if this row was not dealt.
    pub(crate) fn next_spec(&self, level: Level, seed: Seed) -> DealSpec {
        DealSpec { seed, ..self.deal.spec().unwrap_or(DealSpec::new(level, seed)) }
    }

    pub(crate) fn mode(&self) -> Mode {
        match (self.is_watched(), self.assistance.practice) {
            (true, _) => Mode::Watch,
            (false, true) => Mode::Practice,
            (false, false) => Mode::Play,
        }
    }
}
