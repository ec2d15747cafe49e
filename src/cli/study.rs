//! `cardrow puzzle` and `cardrow learn`.

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::failure::Failure;
use super::front_end::{DisplayArgs, TutorArgs};
use crate::ai::Seed;
use crate::deal::Rank;
use crate::lesson;
use crate::tui::StartScreen;

#[derive(Debug, Args)]
struct ScreenArgs {
    #[command(flatten)]
    display: DisplayArgs,

    /// Known only so that it can be refused with a reason.
    #[arg(long, hide = true)]
    plain: bool,
}

impl ScreenArgs {
    fn open(&self, opening: StartScreen) -> Result<(), Failure> {
        if self.plain {
            return Err(Failure::usage(
                "lessons and puzzles need the full screen; `cardrow practice --plain` explains \
                 each move line by line",
            ));
        }
        self.display.profile(TutorArgs::default())?.open(opening)
    }
}

/// Solve puzzles in which only one move wins
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cardrow puzzle\n  cardrow puzzle --rank 5 --seed 42")]
pub(super) struct PuzzleArgs {
    /// The first puzzle's difficulty, 1 to 8 [default: your own rank]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(Rank::TOP)))]
    rank: Option<u8>,

    /// The same rank and seed always give the same puzzle
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    #[command(flatten)]
    screen: ScreenArgs,
}

impl PuzzleArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.screen.open(StartScreen::Puzzle(self.rank.map(Rank::from), self.seed))
    }
}

/// Take lessons, from the rules to the algorithm
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cardrow learn\n  cardrow learn 4")]
pub(super) struct LearnArgs {
    /// The lesson to open, 1 to 6 [default: the list of them]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=lesson::COUNT as u64))]
    lesson: Option<usize>,

    #[command(flatten)]
    screen: ScreenArgs,
}

impl LearnArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        self.screen.open(StartScreen::Learn(self.lesson.map(|number| number - 1)))
    }
}
