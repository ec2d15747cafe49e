//! The two ways to name a move: an [`End`], or a [`Pick`].

use super::{End, Pick, Position};

/// A move as [`Game::take`](super::Game::take) accepts it.
///
/// An [`End`] takes one card, so it is legal until the game is over. A [`Pick`] can name any move
/// under any rules, so it can also be illegal.
pub trait Choice: Copy {
    /// Why the move could not be made.
    type Error;

    /// The move that this names in a position.
    fn pick(self, position: Position) -> Pick;

    /// The error to give if that move is not legal.
    fn error(self) -> Self::Error;
}

/// A move was tried after the last card had gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there are more moves than cards")]
pub struct GameOver;

/// A move that the rules do not allow on the cards that are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the move {0} is not legal here")]
pub struct IllegalMove(pub Pick);

/// On a ring that has not been opened, the ends are the first and the last card as dealt.
impl Choice for End {
    type Error = GameOver;

    fn pick(self, position: Position) -> Pick {
        match position.remaining() {
            Some(ring) if !position.rules().has_ends() => Pick::Opening(ring.index(self)),
            _ => self.into(),
        }
    }

    fn error(self) -> GameOver {
        GameOver
    }
}

impl Choice for Pick {
    type Error = IllegalMove;

    fn pick(self, _: Position) -> Self {
        self
    }

    fn error(self) -> IllegalMove {
        IllegalMove(self)
    }
}
