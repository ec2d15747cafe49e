//! A built-in player or someone's bot, and a game between two of them.

use super::failure::Failure;
use crate::ai::{Analysis, Player, Seed, Strategy};
use crate::game::{Card, Game, Seat};
use crate::messages::{Message, shortened};
use crate::named::Named;
use crate::runner::{Bot, Fault, Program, Runner};

pub(super) enum Contestant<'a> {
    BuiltIn(Strategy),
    Bot(Box<Bot<'a>>),
}

/// The seat whose bot gave no move, and why.
pub(super) struct Forfeit {
    pub(super) seat: Seat,
    pub(super) fault: Fault,
    /// The cards that it was sent.
    cards: Vec<Card>,
}

impl Forfeit {
    pub(super) fn message(&self, bot: &str) -> Message {
        let cards =
            shortened(&Vec::from_iter(self.cards.iter().map(Card::to_string)).join(" "), 200);
        Message::Lines(vec![self.fault.message(bot), Message::BotWasSent { cards }])
    }
}

/// Parses the value of `--bot`.
pub(super) fn program(command: &str) -> Result<Program, String> {
    Program::parse(command).ok_or_else(|| Message::CommandSyntax.to_string())
}

impl<'a> Contestant<'a> {
    pub(super) fn bot(runner: &'a Runner, program: Program) -> Self {
        Self::Bot(Bot::new(runner, program).into())
    }

    pub(super) fn built_in(player: Player) -> Result<Self, Failure> {
        match player {
            Player::Ai(strategy) => Ok(Self::BuiltIn(strategy)),
            Player::Human | Player::Bot => Err(Failure::Usage(Message::WatchWithHuman)),
        }
    }

    pub(super) const fn player(&self) -> Player {
        match *self {
            Self::BuiltIn(strategy) => Player::Ai(strategy),
            Self::Bot(_) => Player::Bot,
        }
    }

    pub(super) fn name(&self) -> String {
        match self {
            Self::BuiltIn(_) => self.player().name().into(),
            Self::Bot(bot) => bot.name(),
        }
    }
}

/// Plays a plain game to its end, or to a forfeit. `seed` decides a random player's moves.
pub(super) fn play(
    game: &mut Game,
    analysis: &Analysis,
    seed: Seed,
    seats: &mut [&mut Contestant<'_>; 2],
    mut after_move: impl FnMut(),
) -> Result<(), Forfeit> {
    while let Some((span, seat)) = game.position().remaining().zip(game.position().turn()) {
        let pick = match &mut seats[usize::from(seat == Seat::Second)] {
            Contestant::BuiltIn(strategy) => strategy.pick(game, analysis, seed),
            Contestant::Bot(bot) => {
                let cards = &game.row().cards()[span.indices()];
                Some(
                    bot.choose(cards)
                        .map_err(|fault| Forfeit { seat, fault, cards: cards.into() })?
                        .into(),
                )
            }
        };
        pick.and_then(|pick| game.make(pick));
        after_move();
    }
    Ok(())
}
