//! `cardrow`, `cardrow play`, `cardrow practice` and `cardrow watch`.

use clap::Args;

use super::deal_args::DealArgs;
use super::failure::Failure;
use super::front_end::{FrontEndArgs, Profile, TutorArgs};
use super::one_of;
use super::row_args::RowArgs;
use crate::ai::{Player, Seed};
use crate::deal::{Deal, DealSpec, FirstMover, Level};
use crate::game::{Row, Seat};
use crate::state::{GameState, Mode, Setup};
use crate::store::SaveFile;
use crate::tui::StartScreen;

pub(super) const PLAY_EXAMPLES: &str = "\
Examples:
  cardrow play --level hard --seed 7
  cardrow play --daily
  cardrow play 5,7,4,5,8 --first ai
  cardrow play --opponent human
  cardrow play --plain";

pub(super) const PRACTICE_EXAMPLES: &str = "\
Examples:
  cardrow practice 1,2,100,4
  cardrow practice --level expert --no-tutor";

pub(super) const WATCH_EXAMPLES: &str = "\
Examples:
  cardrow watch 4,7,2,9,5,2
  cardrow watch --opponent greedy,perfect --pace 500";

#[derive(Debug, Args)]
pub(super) struct HomeArgs {
    /// The level of the games that the home screen starts [default: normal]
    #[arg(long, value_parser = one_of::<Level>())]
    level: Option<Level>,

    #[command(flatten)]
    front_end: FrontEndArgs,

    #[command(flatten)]
    tutor: TutorArgs,
}

impl HomeArgs {
    /// Plain text has no home screen, so there a game starts at once.
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut profile = self.front_end.profile(self.tutor)?;
        profile.preferences.level = self.level.unwrap_or(profile.preferences.level);
        if !self.front_end.is_plain() {
            return profile.open(StartScreen::Home);
        }
        self.tutor.refuse_flag()?;
        let spec = DealSpec::new(profile.preferences.level, Seed::fresh());
        let state =
            GameState::against(spec.deal().map_err(Failure::usage)?, Player::PERFECT, spec.seed);
        start(state, &self.front_end, profile)
    }
}

#[derive(Debug, Args)]
pub(super) struct GameArgs {
    #[command(flatten)]
    row: RowArgs,

    /// Who you play against [default: perfect]; watch takes one for both seats, or FIRST,SECOND
    #[arg(long, value_name = "WHO", value_delimiter = ',', value_parser = one_of::<Player>())]
    opponent: Vec<Player>,

    #[command(flatten)]
    deal: DealArgs,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl GameArgs {
    pub(super) fn run(self, mode: Mode, tutor: TutorArgs) -> Result<(), Failure> {
        let profile = self.front_end.profile(tutor)?;
        let setup = self.setup(Setup::new(mode, profile.preferences.tutor))?;
        if self.front_end.is_plain() && mode != Mode::Watch && self.row.is_piped() {
            return Err(Failure::usage(
                "a plain game reads its moves from standard input, so give the row as ROW or in \
                 a file",
            ));
        }
        let state = if let Some(row) = self.row.row()? {
            setup.start(self.own_deal(row, setup)?, self.deal.seed.unwrap_or_else(Seed::fresh))
        } else {
            let (deal, spec) = self.deal.deal(profile.preferences.level)?;
            if spec.level == Level::Random {
                self.check_first(setup)?;
            }
            setup.start(deal, spec.seed)
        };
        start(state, &self.front_end, profile)
    }

    fn setup(&self, usual: Setup) -> Result<Setup, Failure> {
        match (usual.mode, &*self.opponent) {
            (_, []) => Ok(usual),
            (Mode::Watch, players) if players.contains(&Player::Human) => Err(Failure::usage(
                "watch is for two AIs; for two people, use `cardrow play --opponent human`",
            )),
            (Mode::Watch, &[opponent, second]) => Ok(Setup { opponent, second, ..usual }),
            (Mode::Watch, &[both]) => Ok(Setup { opponent: both, second: both, ..usual }),
            (_, &[opponent]) => Ok(Setup { opponent, ..usual }),
            _ => Err(Failure::usage(
                "too many opponents: a game takes one, and watch one for each seat",
            )),
        }
    }

    /// For a row that does not depend on the seat, where `--first` can only place "you".
    fn check_first(&self, setup: Setup) -> Result<(), Failure> {
        if self.deal.first.is_some() && !setup.has_you() {
            return Err(Failure::usage(
                "--first chooses between you and an AI; here the seats are called First and Second",
            ));
        }
        Ok(())
    }

    /// Refuses any flag that would have no effect on the player's own row.
    fn own_deal(&self, row: Row, setup: Setup) -> Result<Deal, Failure> {
        let problem = if let Some(flag) = self.deal.dealer_flag() {
            format!("{flag} is for a dealt row, and you gave your own; leave out one or the other")
        } else if self.deal.seed.is_some() && !setup.needs_seed() {
            "--seed has nothing to decide on your own row, unless the opponent is random".into()
        } else {
            self.check_first(setup)?;
            return Ok(Deal::own(row, self.deal.first.map_or(Seat::First, FirstMover::seat)));
        };
        Err(Failure::Usage(problem))
    }
}

fn start(state: GameState, front_end: &FrontEndArgs, profile: Profile) -> Result<(), Failure> {
    if front_end.is_plain() {
        front_end.play_plain(state, SaveFile::new(&profile.store))
    } else {
        profile.open(StartScreen::Game(state))
    }
}
