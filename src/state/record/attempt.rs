//! Whether a game counts.
//!
//! 1. It counts if it is the first attempt at its deal, against the perfect AI, and no help was
//!    taken while the win was still there.
//! 2. Once a move has lost the win it counts however it is left: as a loss, unless it is played on
//!    unaided to a draw.
//! 3. The verdict is kept in the game's own file, so no later file or clock changes it.

use crate::ai::Player;
use crate::game::{Margin, Outcome, Pick};
use crate::messages::Message;

/// How a game stands with the record. The first four count.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// No help has been taken, and no move has lost the win.
    Unaided,
    /// A loss, unless it is played on to a draw.
    WinLost,
    /// Left for a new deal once the win was lost, so it no longer waits to be continued.
    GivenUp,
    /// A loss however it ends. Help may take moves back, so those made before it are kept here.
    HelpedAfterLoss { unaided_moves: Vec<Pick> },
    /// Help was taken while the win was still there.
    Helped,
    /// The deal had been played or shown before.
    Replay { helped: bool },
    /// The opponent is a person or a weaker AI.
    OtherOpponent { helped: bool },
}

impl Attempt {
    pub(crate) fn against(opponent: Player) -> Self {
        if opponent == Player::PERFECT {
            Self::Unaided
        } else {
            Self::OtherOpponent { helped: false }
        }
    }

    /// Follows a move. On a row whose par is a draw, the draw stands for the win.
    pub(crate) fn note_prediction(&mut self, prediction: Margin, par: Margin) {
        let outcome = prediction.outcome();
        let is_lost = outcome == Outcome::Loss || outcome < par.outcome();
        if *self == Self::Unaided && is_lost {
            *self = Self::WinLost;
        }
    }

    /// `moves` are those that have been made so far. Opening the deal again is help too.
    pub(crate) fn note_help(&mut self, moves: &[Pick]) {
        match self {
            Self::Unaided => *self = Self::Helped,
            Self::WinLost | Self::GivenUp => {
                *self = Self::HelpedAfterLoss { unaided_moves: moves.to_vec() };
            }
            Self::Replay { helped } | Self::OtherOpponent { helped } => *helped = true,
            Self::HelpedAfterLoss { .. } | Self::Helped => {}
        }
    }

    pub(crate) fn note_replay(&mut self) {
        *self = Self::Replay { helped: self.is_helped() };
    }

    pub(crate) fn note_new_deal(&mut self) {
        if *self == Self::WinLost {
            *self = Self::GivenUp;
        }
    }

    pub(crate) fn note_resumed(&mut self) {
        if *self == Self::GivenUp {
            *self = Self::WinLost;
        }
    }

    /// Takes on what was decided outside the game: by an earlier attempt, or in another window.
    pub(crate) fn accept(&mut self, verdict: &Self) {
        if verdict.is_replay() {
            self.note_replay();
        } else if !self.is_replay() {
            self.clone_from(verdict);
        }
    }

    pub(crate) const fn counts(&self) -> bool {
        !matches!(self, Self::Helped | Self::Replay { .. } | Self::OtherOpponent { .. })
    }

    pub(crate) const fn is_replay(&self) -> bool {
        matches!(self, Self::Replay { .. })
    }

    pub(crate) const fn is_helped(&self) -> bool {
        match *self {
            Self::Unaided | Self::WinLost | Self::GivenUp => false,
            Self::HelpedAfterLoss { .. } | Self::Helped => true,
            Self::Replay { helped } | Self::OtherOpponent { helped } => helped,
        }
    }

    /// Whether it is a loss whatever the cards come to.
    pub(crate) const fn is_conceded(&self) -> bool {
        matches!(self, Self::GivenUp | Self::HelpedAfterLoss { .. })
    }

    /// The result, or `None` while there is none. `ending` is how the cards came out, if they have.
    pub(crate) fn result(&self, ending: Option<Outcome>) -> Option<Outcome> {
        match self {
            Self::GivenUp | Self::HelpedAfterLoss { .. } => Some(Outcome::Loss),
            Self::WinLost => ending.or(Some(Outcome::Loss)),
            _ => ending,
        }
    }

    /// Those of a game's `moves` that go into the player's accuracy.
    pub(crate) fn graded_moves<'a>(&'a self, moves: &'a [Pick]) -> &'a [Pick] {
        match self {
            Self::Unaided | Self::WinLost | Self::GivenUp => moves,
            Self::HelpedAfterLoss { unaided_moves } => unaided_moves,
            Self::Helped | Self::Replay { .. } | Self::OtherOpponent { .. } => &[],
        }
    }

    /// Why it counts, or does not.
    pub(crate) const fn reason(&self) -> Message {
        match self {
            Self::Unaided => Message::CountsUnaided,
            Self::WinLost => Message::CountsWinLost,
            Self::GivenUp | Self::HelpedAfterLoss { .. } => Message::CountsAsLoss,
            Self::Helped => Message::UncountedHelped,
            Self::Replay { .. } => Message::UncountedReplay,
            Self::OtherOpponent { .. } => Message::UncountedOpponent,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_win_is_lost_when_the_prediction_falls_below_pars_outcome_or_is_a_loss() {
        for (par, prediction, is_lost) in
            [(9, 1, false), (9, 0, true), (9, -1, true), (0, 0, false), (0, -1, true)]
        {
            let mut attempt = Attempt::Unaided;
            attempt.note_prediction(Margin(prediction), Margin(par));
            assert_eq!(attempt == Attempt::WinLost, is_lost, "par {par}, prediction {prediction}");
        }
    }

    #[test]
    fn a_lost_win_is_a_loss_unless_it_is_played_on_unaided_to_a_draw() {
        let mut attempt = Attempt::WinLost;
        assert_eq!(attempt.result(None), Some(Outcome::Loss));
        assert_eq!(attempt.result(Some(Outcome::Draw)), Some(Outcome::Draw));
        attempt.note_help(&[]);
        assert!(attempt.counts());
        assert_eq!(attempt.result(Some(Outcome::Win)), Some(Outcome::Loss));
    }
}
