//! What every screen can reach.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::event::Event;
use super::save_worker::{Job, SaveWorker, Write};
use crate::ai::{RngStream, Seed, SeededRng};
use crate::deal::Level;
use crate::store::{self, Archive, Progress, ProgressEvent, SavedGame, Store};

/// The player's choices, with flags, settings and defaults already resolved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Preferences {
    pub(crate) level: Level,
    /// The AI's pause, if the player chose one. Zero also turns motion off.
    pub(crate) pace: Option<Duration>,
    pub(crate) tutor: bool,
    pub(crate) mouse: bool,
    pub(crate) ascii: bool,
}

impl Preferences {
    pub(super) fn motion(self) -> bool {
        self.pace != Some(Duration::ZERO)
    }
}

/// The time of the event being handled.
#[derive(Clone, Copy, Debug)]
pub(super) struct Clock {
    pub(super) now: Instant,
    pub(super) wall: Timestamp,
    /// Finding the zone reads files, so it is put off until a date is needed.
    pub(super) zone: fn() -> TimeZone,
}

impl Clock {
    pub(super) fn read() -> Self {
        Self { now: Instant::now(), wall: Timestamp::now(), zone: TimeZone::system }
    }

    pub(super) fn daily_seed(self) -> Seed {
        Seed::of_day(self.wall.to_zoned((self.zone)()).date())
    }
}

pub(super) struct Context {
    pub(super) store: Store,
    pub(super) save_worker: SaveWorker,
    pub(super) preferences: Preferences,
    pub(super) clock: Clock,
    /// The room that the screen was last drawn in.
    pub(super) size: Size,
    /// The game that Continue would open, once the clerk has looked.
    pub(super) unfinished: Option<SavedGame>,
    /// Why the last save failed, if it did.
    pub(super) unsaved: Option<store::FileError>,
    /// A line to show until the next key.
    pub(super) toast: Option<String>,
    progress: Option<Progress>,
    seeds: SeededRng,
}

impl Context {
    pub(super) fn new(
        store: Store,
        preferences: Preferences,
        clock: Clock,
        seed: Seed,
        events: Sender<Event>,
    ) -> Self {
        Self {
            save_worker: SaveWorker::new(store.clone(), events),
            store,
            preferences,
            clock,
            size: Size::ZERO,
            unfinished: None,
            unsaved: None,
            toast: None,
            progress: None,
            seeds: SeededRng::new(seed, RngStream::Seeds, 0),
        }
    }

    pub(super) fn fresh_seed(&mut self) -> Seed {
        self.seeds.seed()
    }

    /// The saved games, the one just played included.
    pub(super) fn archive(&mut self) -> Archive {
        self.save_worker.flush();
        self.store.archive()
    }

    /// Read once and then kept here, so that it advances even when it cannot be saved.
    pub(super) fn progress(&mut self) -> &mut Progress {
        self.progress.get_or_insert_with(|| {
            self.store.progress().unwrap_or_else(|error| {
                self.toast = Some(format!("Skipped {}", error.brief()));
                Progress::default()
            })
        })
    }

    pub(super) fn note(&mut self, event: ProgressEvent) {
        self.progress().note(event);
        self.save_worker.enqueue(Job::Write(Write::Progress(event)));
    }
}
