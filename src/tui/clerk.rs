//! The thread that does the disk's work, so that no frame waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::event::Event;
use crate::store::{self, Milestone, SavedGame, Slot, Store};

/// A game's slot, held by its screen and used by the clerk.
pub(super) type SharedSlot = Arc<Mutex<Slot>>;

pub(super) enum Job {
    Save(SharedSlot, SavedGame),
    Note(Milestone),
    KeepTheme(String),
    FindUnfinished,
    /// Answers once every earlier job is done.
    Report(Sender<()>),
}

#[derive(Debug)]
pub(super) enum Notice {
    /// How a save of a game or of progress went.
    Saved(Result<(), store::Error>),
    ThemeNotKept(store::Error),
    Unfinished(Option<SavedGame>),
}

pub(super) struct Clerk(Sender<Job>);

impl Clerk {
    pub(super) fn hire(store: Store, events: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel();
        thread::spawn(move || work(&store, &queue, &events));
        Self(jobs)
    }

    pub(super) fn ask(&self, job: Job) {
        self.0.send(job).ok();
    }

    /// Waits until the disk holds all that has been asked for.
    pub(super) fn catch_up(&self) {
        let (done, wait) = mpsc::channel();
        self.ask(Job::Report(done));
        wait.recv().ok();
    }
}

fn work(store: &Store, queue: &Receiver<Job>, events: &Sender<Event>) {
    while let Ok(first) = queue.recv() {
        let mut jobs = std::iter::once(first).chain(queue.try_iter()).peekable();
        while let Some(job) = jobs.next() {
            let notice = match job {
                // A slow disk needs only the latest state of a game, and every finished one.
                Job::Save(slot, game)
                    if !game.is_finished()
                        && matches!(jobs.peek(), Some(Job::Save(next, _)) if Arc::ptr_eq(&slot, next)) =>
                {
                    None
                }
                Job::Save(slot, game) => Some(Notice::Saved(
                    slot.lock().unwrap_or_else(PoisonError::into_inner).save(&game),
                )),
                Job::Note(milestone) => Some(Notice::Saved(store.note(milestone))),
                Job::KeepTheme(name) => store.keep_theme(&name).err().map(Notice::ThemeNotKept),
                Job::FindUnfinished => Some(Notice::Unfinished(
                    store.archive().last_unfinished().map(|entry| entry.saved),
                )),
                Job::Report(done) => done.send(()).ok().and(None),
            };
            if let Some(notice) = notice {
                events.send(Event::Store(notice)).ok();
            }
        }
    }
}
