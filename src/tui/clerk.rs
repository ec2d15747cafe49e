//! The thread that does the disk's work, so that no frame waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::event::Event;
use crate::store::{self, Milestone, SavedGame, Slot, Store};

/// A game's slot, held by its screen and used by the clerk.
pub(super) type SharedSlot = Arc<Mutex<Slot>>;

pub(super) enum Write {
    Game(SharedSlot, SavedGame),
    Progress(Milestone),
}

pub(super) enum Job {
    Write(Write),
    KeepTheme(String),
    FindUnfinished,
    /// Answers once every earlier job is done.
    Report(Sender<()>),
}

#[derive(Debug)]
pub(super) enum Notice {
    /// Whether all games and progress are now on the disk.
    Saved(Result<(), store::Error>),
    ThemeNotKept(store::Error),
    /// The game to continue, and a file that had to be skipped on the way.
    Unfinished(Option<SavedGame>, Option<store::Error>),
}

pub(super) struct Clerk {
    /// Jobs wait here until the frame is out, so that not even waking the thread delays it.
    tray: Vec<Job>,
    /// The thread's queue, once there has been work to start it for.
    queue: Option<Sender<Job>>,
    store: Store,
    events: Sender<Event>,
    /// Whether anything has been handed in to be saved, which may not have reached the disk yet.
    pub(super) has_written: bool,
}

impl Clerk {
    pub(super) const fn new(store: Store, events: Sender<Event>) -> Self {
        Self { tray: Vec::new(), queue: None, store, events, has_written: false }
    }

    pub(super) fn ask(&mut self, job: Job) {
        self.has_written |= matches!(job, Job::Write(_));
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
    let tell = |notice| _ = events.send(Event::Store(notice));
    let flush = |backlog: &mut Backlog| {
        if !backlog.0.is_empty() {
            tell(Notice::Saved(backlog.write(store)));
        }
    };
    let mut backlog = Backlog::default();
    while let Ok(first) = queue.recv() {
        for job in std::iter::once(first).chain(queue.try_iter()) {
            match job {
                Job::Write(write) => backlog.add(write),
                Job::KeepTheme(name) => {
                    if let Err(error) = store.keep_theme(&name) {
                        tell(Notice::ThemeNotKept(error));
                    }
                }
                Job::FindUnfinished => {
                    flush(&mut backlog);
                    let mut archive = store.archive();
                    let game = archive.last_unfinished().map(|entry| entry.saved.clone());
                    tell(Notice::Unfinished(game, archive.skipped.pop()));
                }
                Job::Report(done) => {
                    flush(&mut backlog);
                    done.send(()).ok();
                }
            }
        }
        flush(&mut backlog);
    }
}

/// What has yet to reach the disk. Whatever fails stays, and is tried again with the next job.
#[derive(Default)]
struct Backlog(Vec<Write>);

impl Backlog {
    /// The disk needs only the latest state of a game, and every finished one.
    fn add(&mut self, write: Write) {
        if let Write::Game(slot, _) = &write {
            let outdated = |old: &Write| match old {
                Write::Game(same, game) => Arc::ptr_eq(slot, same) && !game.is_finished(),
                Write::Progress(_) => false,
            };
            self.0.retain(|old| !outdated(old));
        }
        self.0.push(write);
    }

    fn write(&mut self, store: &Store) -> Result<(), store::Error> {
        let mut outcome = Ok(());
        self.0.retain(|write| {
            let result = match write {
                Write::Game(slot, game) => {
                    slot.lock().unwrap_or_else(PoisonError::into_inner).save(game)
                }
                Write::Progress(milestone) => store.note(*milestone),
            };
            result.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
