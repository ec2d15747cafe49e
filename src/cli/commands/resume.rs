//! `cardrow resume`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use crate::cli::front_end::{CoachArgs, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::cli::saved;
use crate::messages::Message;
use crate::tui::Route;

const EXAMPLES: &str = "\
Examples:
  cardrow resume
  cardrow resume k3f9ab
  cardrow resume from-a-friend.json";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ResumeArgs {
    /// An id from `cardrow history`, or a file [default: the last unfinished game]
    #[arg(value_hint = ValueHint::FilePath)]
    game: Option<PathBuf>,

    #[command(flatten)]
    front_end: FrontEndArgs,

    #[command(flatten)]
    coach: CoachArgs,
}

impl ResumeArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let front_end = self.front_end.resolve(self.coach)?;
        let entry =
            saved::choose(&front_end.store, self.game.as_deref(), |record| record.last_waiting)?
                .ok_or(Failure::Other(Message::NoUnfinishedGame))?;
        if entry.saved.is_finished() {
            return Err(Failure::Usage(Message::GameIsFinished));
        }
        if !entry.saved.is_practice {
            self.coach.refuse_tutor()?;
        }
        front_end.open(Route::Resume(entry))
    }
}
