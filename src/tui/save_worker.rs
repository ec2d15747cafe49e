//! The thread that writes files, so that no frame waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use super::event::Event;
use crate::store::{self, ProgressEvent, SaveFile, SavedGame, Store};

/// A game's slot, held by its screen and used by the clerk.
pub(super) type SharedSaveFile = Arc<Mutex<SaveFile>>;

pub(super) enum Write {
    Game(SharedSaveFile, SavedGame),
    Progress(ProgressEvent),
}

pub(super) enum Job {
    Write(Write),
    KeepTheme(String),
    FindUnfinished,
    /// Answers once every earlier job is done.
    Report(Sender<()>),
}

#[derive(Debug)]
pub(super) enum StoreEvent {
    /// Whether all games and progress are now on the disk.
    Saved(Result<(), store::FileError>),
    ThemeNotKept(store::FileError),
    /// The game to continue, and a file that had to be skipped on the way.
    Unfinished(Option<SavedGame>, Option<store::FileError>),
}

pub(super) struct SaveWorker {
    /// Jobs wait here until the frame is out, so that not even waking the thread delays it.
    pending: Vec<Job>,
    /// The thread's queue, once there has been work to start it for.
    queue: Option<Sender<Job>>,
    store: Store,
    events: Sender<Event>,
    /// Whether anything has been handed in to be saved, which may not have reached the disk yet.
    pub(super) has_written: bool,
}

impl SaveWorker {
    pub(super) const fn new(store: Store, events: Sender<Event>) -> Self {
        Self { pending: Vec::new(), queue: None, store, events, has_written: false }
    }

    pub(super) fn enqueue(&mut self, job: Job) {
        self.has_written |= matches!(job, Job::Write(_));
        self.pending.push(job);
    }

    /// Hands the waiting jobs to the thread.
    pub(super) fn dispatch(&mut self) {
        for job in self.pending.drain(..) {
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
    pub(super) fn flush(&mut self) {
        let (done, wait) = mpsc::channel();
        self.enqueue(Job::Report(done));
        self.dispatch();
        wait.recv().ok();
    }
}

fn work(store: &Store, queue: &Receiver<Job>, events: &Sender<Event>) {
    let tell = |event| _ = events.send(Event::Store(event));
    let flush = |backlog: &mut Backlog| {
        if !backlog.0.is_empty() {
            tell(StoreEvent::Saved(backlog.write(store)));
        }
    };
    let mut backlog = Backlog::default();
    while let Ok(first) = queue.recv() {
        for job in std::iter::once(first).chain(queue.try_iter()) {
            match job {
                Job::Write(write) => backlog.add(write),
                Job::KeepTheme(name) => {
                    if let Err(error) = store.keep_theme(&name) {
                        tell(StoreEvent::ThemeNotKept(error));
                    }
                }
                Job::FindUnfinished => {
                    flush(&mut backlog);
                    let mut archive = store.archive();
                    let game = archive.last_unfinished().map(|entry| entry.saved.clone());
                    tell(StoreEvent::Unfinished(game, archive.skipped.pop()));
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
        if let Write::Game(save_file, _) = &write {
            let outdated = |old: &Write| match old {
                Write::Game(same, game) => Arc::ptr_eq(save_file, same) && !game.is_finished(),
                Write::Progress(_) => false,
            };
            self.0.retain(|old| !outdated(old));
        }
        self.0.push(write);
    }

    fn write(&mut self, store: &Store) -> Result<(), store::FileError> {
        let mut outcome = Ok(());
        self.0.retain(|write| {
            let result = match write {
                Write::Game(save_file, game) => {
                    save_file.lock().unwrap_or_else(PoisonError::into_inner).save(game)
                }
                Write::Progress(event) => store.note(*event),
            };
            result.map_err(|error| outcome = Err(error)).is_err()
        });
        outcome
    }
}
