//! `cardrow puzzle` and `cardrow learn`.

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::failure::Failure;
use super::front_end::{CoachArgs, FrontEndArgs};
use super::saved;
use crate::ai::Seed;
use crate::deal::Rank;
use crate::state::{LESSONS, LessonState, PuzzleState, RushKind, RushState, find_lesson};
use crate::store::Saver;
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

    /// The same seed always gives the same puzzle at a rank, or the same rush
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl PuzzleArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (profile, rank) =
            (self.front_end.profile(CoachArgs::default())?, self.rank.map(Rank::from));
        let rush = if self.untimed {
            Some(RushKind::Untimed)
        } else {
            self.rush.then_some(RushKind::Timed)
        };
        if !self.front_end.is_plain() {
            return profile.open(
                rush.map_or(Route::Puzzle(rank, self.seed), |kind| Route::Rush(kind, self.seed)),
            );
        }
        let (progress, fresh) = (saved::progress(&profile.store), Seed::fresh());
        let mut console = self.front_end.console(Saver::new(profile.store))?;
        Ok(match rush {
            Some(_) => console.run(RushState::new(RushKind::Untimed, self.seed, fresh, &progress)),
            None => console.run(PuzzleState::new(rank, self.seed.unwrap_or(fresh), progress)),
        }?)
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

/// Lessons go by name. The numbers 1 to 6 work too, but are not offered.
fn lesson_parser() -> impl TypedValueParser<Value = usize> {
    let names = LESSONS.iter().map(|lesson| PossibleValue::new(lesson.id));
    let numbers =
        ["1", "2", "3", "4", "5", "6"].map(|number| PossibleValue::new(number).hide(true));
    PossibleValuesParser::new(names.chain(numbers)).map(|name| find_lesson(&name).unwrap_or(0))
}

impl LearnArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let profile = self.front_end.profile(CoachArgs::default())?;
        let lesson = self.lesson;
        if !self.front_end.is_plain() {
            return profile.open(lesson.map_or(Route::LessonList, Route::Lesson));
        }
        let mut console = self.front_end.console(Saver::new(profile.store.clone()))?;
        Ok(match lesson {
            Some(index) => console.run(LessonState::new(index)),
            None => console.choose_lesson(&saved::progress(&profile.store)),
        }?)
    }
}
