//! `cardrow resume`, and the finding of a saved game.

use std::path::{Path, PathBuf};

use anyhow::anyhow;
use clap::Args;

use super::failure::{Failure, warn};
use super::front_end::{FrontEndArgs, TutorArgs};
use crate::round::Round;
use crate::store::{Archive, Entry, Slot, Store};
use crate::tui::Opening;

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
        let entry = match &self.game {
            Some(game) => find(&profile.store, game)?,
            None => (archive(&profile.store).last_unfinished()).ok_or_else(|| {
                anyhow!("there is no unfinished game to resume; `cardrow play` starts one")
            })?,
        };
        if entry.saved.is_finished() {
            return Err(Failure::usage("that game is finished; `cardrow review` goes through it"));
        }
        if self.front_end.is_plain() {
            let round = Round::resume(&entry.saved, profile.preferences.tutor);
            self.front_end.play_plain(round, Slot::resuming(&profile.store, &entry))
        } else {
            profile.open(Opening::Resume(entry))
        }
    }
}

/// Every saved game. Each file that has to be skipped is named.
pub(super) fn archive(store: &Store) -> Archive {
    let archive = store.archive();
    archive.skipped.iter().for_each(|error| warn(format!("skipped {error}")));
    archive
}

pub(super) fn find(store: &Store, id_or_file: &Path) -> Result<Entry, Failure> {
    store.find(id_or_file).map_err(|error| {
        let advice = if error.is_missing() {
            "; `cardrow history` lists the ids of saved games"
        } else {
            ""
        };
        Failure::usage(format!("{error}{advice}"))
    })
}
