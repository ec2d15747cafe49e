//! `cardrow resume`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::failure::Failure;
use super::front_end::{CoachArgs, FrontEndArgs, Profile};
use super::saved;
use crate::messages::Message;
use crate::state::PlayState;
use crate::store::{Archive, Entry, Saver};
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
        let profile = self.front_end.profile(self.coach)?;
        let entry = saved::choose(&profile.store, self.game.as_deref(), Archive::last_unfinished)?
            .ok_or(Failure::Other(Message::NoUnfinishedGame))?;
        if entry.saved.is_finished() {
            return Err(Failure::Usage(Message::GameIsFinished));
        }
        if !entry.saved.options.practice {
            self.coach.refuse_tutor()?;
        }
        start(entry, &self.front_end, profile)
    }
}

pub(super) fn start(
    entry: Entry,
    front_end: &FrontEndArgs,
    profile: Profile,
) -> Result<(), Failure> {
    if !front_end.is_plain() {
        return profile.open(Route::Resume(entry));
    }
    let state = profile.plain_game(PlayState::resume(&entry.saved, profile.preferences.tutor)?);
    let mut saver = Saver::new(profile.store);
    saver.resume(state.key(), &entry);
    Ok(front_end.console(saver)?.run(state)?)
}
