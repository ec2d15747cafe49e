//! `cardrow puzzle` and `cardrow learn`.

use clap::Args;
use clap::builder::RangedU64ValueParser;

use super::failure::Failure;
use super::front_end::{FrontEndArgs, TutorArgs};
use super::saved;
use crate::ai::Seed;
use crate::deal::Rank;
use crate::state::{LESSONS, LessonState, PuzzleState};
use crate::store::Saver;
use crate::tui::Route;

/// Solve puzzles in which only one move wins
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cardrow puzzle\n  cardrow puzzle --rank 5 --seed 42 --plain")]
pub(super) struct PuzzleArgs {
    /// The first puzzle's difficulty, 1 to 8 [default: your own rank]
    #[arg(long, value_name = "N")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=i64::from(Rank::TOP)))]
    rank: Option<u8>,

    /// The same rank and seed always give the same puzzle
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl PuzzleArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let (profile, rank) =
            (self.front_end.profile(TutorArgs::default())?, self.rank.map(Rank::from));
        if !self.front_end.is_plain() {
            return profile.open(Route::Puzzle(rank, self.seed));
        }
        let seed = self.seed.unwrap_or_else(Seed::fresh);
        let state = PuzzleState::new(rank, seed, saved::progress(&profile.store));
        Ok(self.front_end.console(Saver::new(profile.store))?.run(state)?)
    }
}

/// Take lessons, from the rules to the algorithm
#[derive(Debug, Args)]
#[command(after_help = "Examples:\n  cardrow learn\n  cardrow learn 4 --plain")]
pub(super) struct LearnArgs {
    /// The lesson to open, 1 to 6 [default: the list of them]
    #[arg(value_parser = RangedU64ValueParser::<usize>::new().range(1..=LESSONS.len() as u64))]
    lesson: Option<usize>,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl LearnArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let profile = self.front_end.profile(TutorArgs::default())?;
        let lesson = self.lesson.map(|number| number - 1);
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
