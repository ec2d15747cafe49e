//! The thread that writes files, so that no frame waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use jiff::Timestamp;

use crate::state::{GameKey, Save, SavedGame};
use crate::store::{Entry, FileError, Saver, Store};

pub(super) enum Job {
    Save(Save, Timestamp),
    /// The game with this key continues the file that it was read from.
    Resume(GameKey, Entry),
    Setting(&'static str, toml_edit::Value),
    FindUnfinished,
    /// Answers once every earlier job is done.
    Report(Sender<()>),
}

#[derive(Debug)]
pub(super) enum StoreEvent {
    /// Whether all games and progress are now on the disk.
    Saved(Result<(), FileError>),
    SettingNotKept(FileError),
    /// The game to continue, and a file that had to be skipped on the way.
    Unfinished(Option<SavedGame>, Option<FileError>),
}

type Notify = Arc<dyn Fn(StoreEvent) + Send + Sync>;

pub(super) struct SaveWorker {
    /// Jobs wait here until the frame is out, so that not even waking the thread delays it.
    pending: Vec<Job>,
    /// The thread's queue, once there has been work to start it for.
    queue: Option<Sender<Job>>,
    store: Store,
    notify: Notify,
    has_saved: bool,
}

impl SaveWorker {
    pub(super) fn new(store: Store, notify: impl Fn(StoreEvent) + Send + Sync + 'static) -> Self {
        Self { pending: Vec::new(), queue: None, store, notify: Arc::new(notify), has_saved: false }
    }

    /// Whether anything has been handed in to be saved, which may not have reached the disk yet.
    pub(super) const fn has_saved(&self) -> bool {
        self.has_saved
    }

    pub(super) fn enqueue(&mut self, job: Job) {
        self.has_saved |= matches!(job, Job::Save(..));
        self.pending.push(job);
    }

    /// Hands the pending jobs to the thread.
    pub(super) fn dispatch(&mut self) {
        for job in self.pending.drain(..) {
            let queue = self.queue.get_or_insert_with(|| {
                let ((queue, jobs), store, notify) =
                    (mpsc::channel(), self.store.clone(), self.notify.clone());
                thread::spawn(move || work(&store, &jobs, &notify));
                queue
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

fn work(store: &Store, jobs: &Receiver<Job>, notify: &Notify) {
    let flush = |saver: &mut Saver| {
        if saver.has_pending() {
            notify(StoreEvent::Saved(saver.flush()));
        }
    };
    let mut saver = Saver::new(store.clone());
    while let Ok(first) = jobs.recv() {
        for job in std::iter::once(first).chain(jobs.try_iter()) {
            match job {
                Job::Save(save, time) => saver.enqueue(save, time),
                Job::Resume(key, entry) => saver.resume(key, &entry),
                Job::Setting(key, value) => {
                    if let Err(error) = store.set_setting(key, value) {
                        notify(StoreEvent::SettingNotKept(error));
                    }
                }
                Job::FindUnfinished => {
                    flush(&mut saver);
                    let mut archive = store.archive();
                    let game = archive.last_unfinished().map(|entry| entry.saved.clone());
                    notify(StoreEvent::Unfinished(game, archive.skipped.pop()));
                }
                Job::Report(done) => {
                    flush(&mut saver);
                    done.send(()).ok();
                }
            }
        }
        flush(&mut saver);
    }
}
