//! `cardrow puzzle` and `cardrow learn`.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::ai::Seed;
use crate::cli::front_end::{CoachArgs, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::deal::Rank;
use crate::state::{LESSONS, RushKind, find_lesson};
use crate::tui::Route;

#[derive(Debug, Args)]
#[command(
    after_help = "Examples:\n  cardrow puzzle\n  cardrow puzzle --rush\n  cardrow puzzle --rank 5 --seed 42 --plain"
)]
pub(super) struct PuzzleArgs {
    /// The first puzzle's difficulty, 1 to 8 [default: your own rank]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(Rank::TOP)))]
    rank: Option<u8>,

    /// Three minutes and three lives, with one question a position
    #[arg(long, conflicts_with = "rank")]
    rush: bool,

    /// A rush with no clock, as any with --plain is
    #[arg(long, conflicts_with = "rank")]
    untimed: bool,

    /// The same seed always gives the same puzzle at a rank, or the same rush. It moves no rank and sets no best
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl PuzzleArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let route = if self.untimed {
            Route::Rush(RushKind::Untimed, self.seed)
        } else if self.rush {
            Route::Rush(RushKind::Timed, self.seed)
        } else {
            Route::Puzzle(self.rank.map(Rank::from), self.seed)
        };
        self.front_end.resolve(CoachArgs::default())?.open(route)
    }
}

#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cardrow learn\n  cardrow learn folding --plain")]
pub(super) struct LearnArgs {
    /// The lesson to open [default: the list of them]
    #[arg(value_parser = lesson_parser())]
    lesson: Option<usize>,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

fn lesson_parser() -> impl TypedValueParser<Value = usize> {
    let names = LESSONS.iter().map(|lesson| lesson.id);
    PossibleValuesParser::new(names).map(|name| find_lesson(&name).unwrap_or(0))
}

impl LearnArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let route = self.lesson.map_or(Route::LessonList, Route::Lesson);
        self.front_end.resolve(CoachArgs::default())?.open(route)
    }
}
