//! `cardrow`, `cardrow play`, `cardrow practice` and `cardrow watch`.

use clap::Args;

use super::watch_bots::BotArgs;
use crate::ai::{Player, Seed};
use crate::archive::Games;
use crate::cli::args::deal::DealArgs;
use crate::cli::args::parsers;
use crate::cli::args::row::RowArgs;
use crate::cli::front_end::{CoachArgs, FrontEnd, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::deal::{Deal, FirstMover, Level};
use crate::game::{Row, Seat};
use crate::messages::Message;
use crate::state::{Dailies, Mode, Setup};
use crate::tui::Route;

pub(super) const PLAY_EXAMPLES: &str = "\
Examples:
  cardrow play --level hard --seed 7
  cardrow play --daily
  cardrow play 5,7,4,5,8 --first ai
  cardrow play --ring
  cardrow play --take 3
  cardrow play --opponent human
  cardrow play --plain";

pub(super) const PRACTICE_EXAMPLES: &str = "\
Examples:
  cardrow practice 1,2,100,4
  cardrow practice --level expert --no-tutor";

pub(super) const WATCH_EXAMPLES: &str = "\
Examples:
  cardrow watch 4,7,2,9,5,2
  cardrow watch --opponent greedy,perfect --pace 500
  cardrow watch --bot 'python3 mine.py' --opponent greedy";

#[derive(Debug, Default, Args)]
pub(super) struct HomeArgs {
    /// The level of the games that the home screen starts [default: the last one chosen there]
    #[arg(long, value_parser = parsers::level())]
    level: Option<Level>,

    #[command(flatten)]
    front_end: FrontEndArgs,

    #[command(flatten)]
    coach: CoachArgs,
}

impl HomeArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut front_end = self.front_end.resolve(self.coach)?;
        front_end.preferences.home_level = self.level;
        // Plain text has no home screen, and so no way to practice.
        if self.front_end.is_plain() {
            self.coach.refuse_tutor()?;
        }
        front_end.open(Route::Home)
    }
}

#[derive(Debug, Args)]
pub(super) struct GameArgs {
    #[command(flatten)]
    row: RowArgs,

    /// Who you play against [default: perfect]; watch takes one for both seats, or FIRST,SECOND
    #[arg(long, value_name = "WHO", value_delimiter = ',', value_parser = parsers::player())]
    opponent: Vec<Player>,

    #[command(flatten)]
    deal: DealArgs,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl GameArgs {
    pub(super) fn run(self, mode: Mode, coach: CoachArgs) -> Result<(), Failure> {
        let front_end = self.front_end.resolve(coach)?;
        let setup = self.setup(Setup::new(mode, front_end.preferences.tutor))?;
        if self.front_end.is_plain() && mode != Mode::Watch && self.row.is_piped() {
            return Err(Failure::Usage(Message::RowAndMovesPiped));
        }
        let (deal, seed) = self.deal(setup, &front_end)?;
        start(setup, deal, seed, front_end)
    }

    pub(super) fn watch(self, bots: BotArgs) -> Result<(), Failure> {
        let Some(bots) = bots.checked(self.opponent.len(), self.deal.rules.rules())? else {
            return self.run(Mode::Watch, CoachArgs::default());
        };
        let front_end = self.front_end.resolve(CoachArgs::default())?;
        let Setup { opponent, .. } = self.setup(Setup::new(Mode::Watch, false))?;
        // To the flags, the bot is "you".
        let deal = self.deal(Setup { opponent, ..Setup::new(Mode::Play, false) }, &front_end)?;
        bots.watch(opponent, deal, front_end)
    }

    /// The seed decides a random player's moves.
    fn deal(&self, setup: Setup, front_end: &FrontEnd<'_>) -> Result<(Deal, Seed), Failure> {
        setup.check(self.deal.rules.rules()).map_err(Failure::Usage)?;
        Ok(if let Some(row) = self.row.row()? {
            (self.own_deal(row, setup)?, self.deal.seed.unwrap_or_else(Seed::fresh))
        } else {
            let (deal, spec) = self.deal.deal(front_end.preferences.level)?;
            if spec.level == Level::Random {
                self.check_first(setup)?;
            }
            (deal, spec.seed)
        })
    }

    fn setup(&self, usual: Setup) -> Result<Setup, Failure> {
        usual.with_players(&self.opponent).map_err(Failure::Usage)
    }

    /// For a row that does not depend on the seat, where `--first` can only place "you".
    fn check_first(&self, setup: Setup) -> Result<(), Failure> {
        if self.deal.first.is_some() && !setup.has_you() {
            return Err(Failure::Usage(Message::FirstWithoutYou));
        }
        Ok(())
    }

    /// Refuses any flag that would have no effect on the player's own row.
    fn own_deal(&self, row: Row, setup: Setup) -> Result<Deal, Failure> {
        let problem = if let Some(flag) = self.deal.dealer_flag() {
            Message::DealerFlagWithOwnRow { flag }
        } else if self.deal.seed.is_some() && !setup.needs_seed() {
            Message::SeedWithOwnRow
        } else {
            self.check_first(setup)?;
            let seat = self.deal.first.map_or(Seat::First, FirstMover::seat);
            return Ok(Deal::own(row, self.deal.rules.rules(), seat));
        };
        Err(Failure::Usage(problem))
    }
}

/// A day's deal that is under way goes on, since a second game on it could not count.
pub(super) fn start(
    setup: Setup,
    deal: Deal,
    seed: Seed,
    front_end: FrontEnd<'_>,
) -> Result<(), Failure> {
    if setup.is_for_the_record()
        && Dailies::identify(&deal).is_some()
        && let Some(first) = Games(&front_end.store).waiting(&deal)
    {
        return front_end.open(Route::Resume(first));
    }
    front_end.open(Route::Game(setup, deal, seed))
}
