//! What every screen can reach.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use super::clerk::{Clerk, Job, Write};
use super::event::Event;
use crate::ai::{Dice, Purpose, Seed};
use crate::deal::Level;
use crate::store::{self, Archive, Milestone, Progress, SavedGame, Store};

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
    pub(super) clerk: Clerk,
    pub(super) preferences: Preferences,
    pub(super) clock: Clock,
    /// The room that the screen was last drawn in.
    pub(super) size: Size,
    /// The game that Continue would open, once the clerk has looked.
    pub(super) unfinished: Option<SavedGame>,
    /// Why the last save failed, if it did.
    pub(super) unsaved: Option<store::Error>,
    /// A line to show until the next key.
    pub(super) toast: Option<String>,
    progress: Option<Progress>,
    seeds: Dice,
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
            clerk: Clerk::new(store.clone(), events),
            store,
            preferences,
            clock,
            size: Size::ZERO,
            unfinished: None,
            unsaved: None,
            toast: None,
            progress: None,
            seeds: Dice::new(seed, Purpose::Seeds, 0),
        }
    }

    pub(super) fn fresh_seed(&mut self) -> Seed {
        self.seeds.seed()
    }

    /// The saved games, the one just played included.
    pub(super) fn archive(&mut self) -> Archive {
        self.clerk.catch_up();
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

    pub(super) fn note(&mut self, milestone: Milestone) {
        self.progress().note(milestone);
        self.clerk.ask(Job::Write(Write::Progress(milestone)));
    }
}
