//! `cardrow watch --bot`: the game is played first, and then shown like any other.

use clap::Args;

use super::contestant::{self, Contestant};
use super::failure::Failure;
use super::front_end::{FrontEndArgs, Profile};
use super::progress::StepProgress;
use super::timeout_args::TimeoutArgs;
use crate::ai::{Analysis, Player, Seed};
use crate::deal::Deal;
use crate::game::{BySeat, Rules, Seat};
use crate::messages::Message;
use crate::runner::Program;
use crate::state::WatchState;
use crate::store::Saver;
use crate::tui::Route;

#[derive(Debug, Args)]
#[command(next_help_heading = "Bots")]
pub(super) struct BotArgs {
    /// A program, as for `cardrow match`, that plays in your place; a second one is its opponent
    #[arg(long, value_name = "COMMAND", value_parser = contestant::program)]
    bot: Vec<Program>,

    #[command(flatten)]
    timeout: TimeoutArgs,
}

impl BotArgs {
    /// `None` if there is no bot. `opponents` is how many `--opponent` names.
    pub(super) fn checked(self, opponents: usize, rules: Rules) -> Result<Option<Self>, Failure> {
        let problem = match self.bot.len() {
            0 if self.timeout.is_given() => Message::TimeoutWithoutBot,
            0 => return Ok(None),
            bots if bots + opponents > 2 => Message::TooManyOpponents,
            _ if rules != Rules::Plain => Message::BotsPlayPlain,
            _ => return Ok(Some(self)),
        };
        Err(Failure::Usage(problem))
    }

    /// A lone bot has the deal's seat, and of two the first has the first.
    pub(super) fn watch(
        self,
        opponent: Player,
        (deal, seed): (Deal, Seed),
        front_end: &FrontEndArgs,
        profile: Profile,
    ) -> Result<(), Failure> {
        let (runner, is_swapped) =
            (self.timeout.runner()?, self.bot.len() == 1 && deal.seat == Seat::Second);
        let state = {
            let mut bots = self.bot.into_iter().map(|program| Contestant::bot(&runner, program));
            let mut next = || bots.next().map_or_else(|| Contestant::built_in(opponent), Ok);
            let (mut first, mut second) = (next()?, next()?);
            if is_swapped {
                (first, second) = (second, first);
            }
            let mut game = deal.game();
            let analysis = Analysis::new(&game)?;
            let mut progress = StepProgress::new(Message::Playing, Some(game.row().count() as u64));
            if let Err(forfeit) =
                contestant::play(&mut game, &analysis, seed, &mut [&mut first, &mut second], || {
                    progress.step();
                })
            {
                let bot = if forfeit.seat == Seat::First { first } else { second };
                return Err(Failure::Other(forfeit.message(&bot.name())));
            }
            drop(analysis);
            WatchState::recorded(
                deal,
                BySeat { first: first.player(), second: second.player() },
                seed,
                game,
            )?
        };
        if front_end.is_plain() {
            return Ok(front_end.console(Saver::new(profile.store))?.run(state)?);
        }
        // The full screen handles signals itself.
        #[cfg(unix)]
        drop(runner);
        profile.open(Route::Watch(state))
    }
}
