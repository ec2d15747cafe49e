//! `cardrow watch --bot`: a game with one or two bots in it.

use clap::Args;

use crate::ai::{Player, Seed};
use crate::cli::args::parsers;
use crate::cli::args::timeout::TimeoutArgs;
use crate::cli::front_end::FrontEnd;
use crate::cli::output::failure::Failure;
use crate::cli::output::progress::StepProgress;
use crate::deal::Deal;
use crate::game::{BySeat, Rules, Seat};
use crate::messages::{Message, shortened};
use crate::runner::Program;
use crate::state::{Activity, TimelineCommand, WatchState};
use crate::tournament::BotGame;
use crate::tui::Route;

/// A longer name would crowd the score in the smallest window.
const LONGEST_NAME: usize = 10;

#[derive(Debug, Args)]
#[command(next_help_heading = "Bots")]
pub(super) struct BotArgs {
    /// A program, as for `cardrow match`, that plays in your place; a second one is its opponent
    #[arg(long, value_name = "COMMAND", value_parser = parsers::program)]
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
        mut front_end: FrontEnd<'_>,
    ) -> Result<(), Failure> {
        let mut programs = self.bot.into_iter();
        let programs = match (programs.len(), deal.seat) {
            (1, Seat::Second) => BySeat { first: None, second: programs.next() },
            _ => BySeat::from_fn(|_| programs.next()),
        };
        let players =
            BySeat::from_fn(|seat| programs[seat].as_ref().map_or(opponent, |_| Player::Bot));
        let names = BySeat::from_fn(|seat| name(&programs, seat));
        let mut state = WatchState::with_bots(deal, players, names, seed)?;
        let bots = BotGame { game: state.game().clone(), runner: self.timeout.runner()?, programs };

        if front_end.is_plain() {
            bots.runner.handle_signals()?;
            let moves = bots.game.row().count() as u64;
            let mut progress = StepProgress::new(Message::Playing, Some(moves));
            let played = bots.play(|pick| {
                progress.step();
                let _ = state.update(TimelineCommand::Append(pick));
            });
            played.map_err(Failure::Other)?;
        } else {
            // The full screen handles signals itself, since it has a terminal to restore.
            front_end.bots = Some(bots);
        }
        front_end.open(Route::Watch(state))
    }
}

/// A bot goes by the last word of its command, and if there are two also by a number.
fn name(programs: &BySeat<Option<Program>>, seat: Seat) -> Option<Message> {
    let command = programs[seat].as_ref()?.name();
    let command = shortened(command.rsplit([' ', '/', '\\']).next()?, LONGEST_NAME);
    let number = match seat {
        _ if programs[seat.other()].is_none() => 0,
        Seat::First => 1,
        Seat::Second => 2,
    };
    Some(Message::BotName { number, command })
}
