//! What every screen can reach.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::save_worker::{Job, SaveWorker, StoreEvent};
use crate::ai::{RngStream, Seed, SeededRng};
use crate::deal::Level;
use crate::messages::Message;
use crate::state::{Progress, ProgressEvent, Save};
use crate::store::{FileError, Store};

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
    pub(crate) mouse: bool,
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
}

/// The time of the event being handled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Clock {
    /// In a [`Context`], this stands still while the screen is out of view.
    pub(crate) now: Instant,
    pub(crate) wall: Timestamp,
    /// Finding the zone reads files, so it is put off until a date is needed.
    pub(crate) zone: fn() -> TimeZone,
}

impl Clock {
    pub(crate) fn read() -> Self {
        Self { now: Instant::now(), wall: Timestamp::now(), zone: TimeZone::system }
    }

    pub(crate) fn today(self) -> Date {
        (self.zone)().to_datetime(self.wall).date()
    }
}

pub(crate) struct Context {
    pub(crate) store: Store,
    pub(crate) save_worker: SaveWorker,
    pub(crate) preferences: Preferences,
    pub(crate) clock: Clock,
    /// The window's size.
    pub(crate) size: Size,
    /// Why the last save failed, if it did.
    pub(crate) unsaved: Option<FileError>,
    /// A line to show until the next key.
    pub(crate) toast: Option<Message>,
    /// Text that is waiting to be sent to the clipboard.
    pub(crate) copied: Option<String>,
    /// Kept here, so that it advances even when it cannot be saved.
    pub(crate) progress: Progress,
    seeds: SeededRng,
}

impl Context {
    pub(crate) fn new(
        store: Store,
        preferences: Preferences,
        clock: Clock,
        size: Size,
        seed: Seed,
        notify: impl Fn(StoreEvent) + Send + Sync + 'static,
    ) -> Self {
        let progress = store.progress();
        let skipped = |error: &FileError| Message::FileSkipped { error: error.brief().into() };
        Self {
            save_worker: SaveWorker::new(store.clone(), notify),
            store,
            preferences,
            clock,
            size,
            unsaved: None,
            toast: progress.as_ref().err().map(skipped),
            copied: None,
            progress: progress.unwrap_or_default(),
            seeds: SeededRng::new(seed, RngStream::Seeds, 0),
        }
    }

    pub(crate) fn is_newcomer(&self) -> bool {
        !self.save_worker.has_saved() && self.store.is_new()
    }

    pub(crate) fn is_ascii(&self) -> bool {
        self.preferences.glyphs == Glyphs::Ascii
    }

    pub(crate) fn copy(&mut self, lines: Vec<Message>) {
        (self.copied, self.toast) =
            (Some(Message::Lines(lines).to_string()), Some(Message::Copied));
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
        self.save_worker.enqueue(Job::Save(save, self.clock.wall));
    }
}
