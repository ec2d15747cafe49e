//! A built-in player or someone's bot, and a game between two of them.

use crate::ai::{Analysis, Seed, Strategy};
use crate::game::{BySeat, Game, Seat};
use crate::messages::Message;
use crate::named::Named;
use crate::runner::{Bot, Cause};

pub(crate) enum Contestant {
    BuiltIn(Strategy),
    Bot(Box<Bot>),
}

/// The seat whose bot gave no move, and why.
pub(super) struct Forfeit {
    pub(super) seat: Seat,
    pub(super) cause: Cause,
    pub(super) explanation: Message,
}

impl Contestant {
    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(strategy) => strategy.name().into(),
            Self::Bot(bot) => bot.name(),
        }
    }
}

/// Plays a plain game to its end, or to a forfeit. `seed` decides a random player's moves.
pub(super) fn play(
    game: &mut Game,
    analysis: &Analysis,
    seed: Seed,
    mut seats: BySeat<&mut Contestant>,
) -> Option<Forfeit> {
    while let Some((span, seat)) = game.position().remaining().zip(game.position().turn()) {
        let cards = &game.row().cards()[span.indices()];
        let pick = match &mut seats[seat] {
            Contestant::BuiltIn(strategy) => strategy.pick(game, analysis, seed)?,
            Contestant::Bot(bot) => match bot.choose(cards) {
                Ok(end) => end.into(),
                Err(fault) => {
                    let explanation = bot.explain(&fault, cards);
                    return Some(Forfeit { seat, cause: fault.cause, explanation });
                }
            },
        };
        game.take(pick).ok();
    }
    None
}
