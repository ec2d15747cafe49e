//! What lasts from one activity to the next, in every front end.

use std::time::Duration;

use super::{Progress, ProgressEvent, Read, ReadNumber, Request, Save};
use crate::ai::{RngStream, Seed, SeededRng};
use crate::deal::Level;

/// The player's choices, with flags, settings and defaults already resolved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preferences {
    pub(crate) level: Level,
    /// The level that a flag gives the home screen, in place of the one that it remembers.
    pub(crate) home_level: Option<Level>,
    /// The AI's pause, if the player chose one. Zero also turns motion off.
    pub(crate) pace: Option<Duration>,
    pub(crate) tutor: bool,
    /// Whether to show the prediction, if the player has said.
    pub(crate) prediction: Option<bool>,
    /// Whether to ask before help or a new deal. A script cannot see a question.
    pub(crate) asks_first: bool,
    pub(crate) glyphs: Glyphs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyphs {
    Ascii,
    Unicode,
    /// Unicode, unless the terminal turns out to draw borders two columns wide.
    Automatic,
}

impl Preferences {
    pub(crate) fn motion(self) -> bool {
        self.pace != Some(Duration::ZERO)
    }

    pub(crate) fn is_ascii(self) -> bool {
        self.glyphs == Glyphs::Ascii
    }
}

pub(crate) struct Session {
    pub(crate) preferences: Preferences,
    /// Kept here, so that it advances even when it cannot be saved.
    progress: Progress,
    has_played: bool,
    seeds: SeededRng,
    /// What the host has yet to carry out.
    requests: Vec<Request>,
    latest_read: ReadNumber,
}

impl Session {
    /// `has_played` is whether there is a saved game. `seed` decides all the fresh ones.
    pub(crate) fn new(
        preferences: Preferences,
        progress: Progress,
        has_played: bool,
        seed: Seed,
    ) -> Self {
        Self {
            preferences,
            progress,
            has_played,
            seeds: SeededRng::new(seed, RngStream::Seeds, 0),
            requests: Vec::new(),
            latest_read: ReadNumber::default(),
        }
    }

    pub(crate) const fn progress(&self) -> &Progress {
        &self.progress
    }

    pub(crate) const fn has_played(&self) -> bool {
        self.has_played
    }

    /// The level of the games that the home screen starts.
    pub(crate) fn home_level(&self) -> Level {
        let chosen = self.preferences.home_level.or(self.progress.home_level);
        chosen.unwrap_or(self.preferences.level)
    }

    /// The `level` setting stays as it is, so a command with a seed deals the same row as before.
    pub(crate) fn choose_home_level(&mut self, level: Level) {
        self.preferences.home_level = None;
        self.save(Save::Progress(ProgressEvent::ChoseLevel(level)));
    }

    pub(crate) fn fresh_seed(&mut self) -> Seed {
        self.seeds.seed()
    }

    pub(crate) fn save(&mut self, save: Save) {
        if let Save::Progress(event) = save
            && !self.progress.apply(event)
        {
            return;
        }
        if let Save::Run(log) = &save {
            self.progress.keep_run(log.clone());
        }
        self.has_played |= matches!(save, Save::Game(..));
        self.requests.push(Request::Save(save));
    }

    pub(crate) fn read(&mut self, read: Read) {
        self.latest_read = self.latest_read.next();
        self.requests.push(Request::Read(self.latest_read, read));
    }

    /// The answer to any earlier read is out of date.
    pub(crate) fn is_latest(&self, number: ReadNumber) -> bool {
        number == self.latest_read
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }
}
