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

pub(super) struct Clerk {
    /// Jobs wait here until the frame is out, so that not even waking the thread delays it.
    tray: Vec<Job>,
    /// The thread's queue, once there has been work to start it for.
    queue: Option<Sender<Job>>,
    store: Store,
    events: Sender<Event>,
}

impl Clerk {
    pub(super) const fn new(store: Store, events: Sender<Event>) -> Self {
        Self { tray: Vec::new(), queue: None, store, events }
    }

    pub(super) fn ask(&mut self, job: Job) {
        self.tray.push(job);
    }

    /// Hands the waiting jobs to the thread.
    pub(super) fn dispatch(&mut self) {
        for job in self.tray.drain(..) {
            let queue = self.queue.get_or_insert_with(|| {
                let ((jobs, queue), store, events) =
                    (mpsc::channel(), self.store.clone(), self.events.clone());
                thread::spawn(move || work(&store, &queue, &events));
                jobs
            });
            queue.send(job).ok();
        }
    }

    /// Waits until the disk holds all that has been asked for.
    pub(super) fn catch_up(&mut self) {
        let (done, wait) = mpsc::channel();
        self.ask(Job::Report(done));
        self.dispatch();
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
