//! `cardrow resume`.

use std::path::PathBuf;

use clap::Args;

use super::failure::Failure;
use super::front_end::{FrontEndArgs, TutorArgs};
use super::saved;
use crate::state::GameState;
use crate::store::{Archive, SaveFile};
use crate::tui::StartScreen;

const EXAMPLES: &str = "\
Examples:
  cardrow resume
  cardrow resume k3f9ab
  cardrow resume from-a-friend.json";

/// Go on with an unfinished game
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct ResumeArgs {
    /// An id from `cardrow history`, or a file [default: the last unfinished game]
    game: Option<PathBuf>,

    #[command(flatten)]
    front_end: FrontEndArgs,

    #[command(flatten)]
    tutor: TutorArgs,
}

impl ResumeArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let profile = self.front_end.profile(self.tutor)?;
        let entry = saved::choose(
            &profile.store,
            self.game.as_deref(),
            "unfinished",
            Archive::last_unfinished,
        )?;
        if entry.saved.is_finished() {
            return Err(Failure::usage("that game is finished; `cardrow review` goes through it"));
        }
        if !entry.saved.options.practice {
            self.tutor.refuse_flag()?;
        }
        if self.front_end.is_plain() {
            let state = GameState::resume(&entry.saved, profile.preferences.tutor);
            self.front_end.play_plain(state, SaveFile::resuming(&profile.store, &entry))
        } else {
            profile.open(StartScreen::Resume(entry))
        }
    }
}
