//! The thread that writes files, so that no frame waits for the disk.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use jiff::Timestamp;

use crate::state::{GameKey, Save};
use crate::store::{Archive, Entry, FileError, Saver, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct ScanNumber(u64);

pub(crate) enum Job {
    Save(Save, Timestamp),
    /// The game with this key continues the file that it was read from.
    Resume(GameKey, Entry),
    Setting(&'static str, toml_edit::Value),
    /// Reads every saved game, on another thread, once the earlier jobs are done.
    Scan(ScanNumber),
    /// Answers once every earlier job is done.
    Report(Sender<()>),
}

#[derive(Debug)]
pub(crate) enum StoreEvent {
    /// Whether all games and progress are now on the disk.
    Saved(Result<(), FileError>),
    SettingNotKept(FileError),
    Scanned(ScanNumber, Archive),
}

type Notify = Arc<dyn Fn(StoreEvent) + Send + Sync>;

pub(crate) struct SaveWorker {
    /// Jobs wait here until the frame is out, so that not even waking the thread delays it.
    pending: Vec<Job>,
    /// The thread's queue, once there has been work to start it for.
    queue: Option<Sender<Job>>,
    store: Store,
    notify: Notify,
    has_saved: bool,
    latest_scan: ScanNumber,
}

impl SaveWorker {
    pub(crate) fn new(store: Store, notify: impl Fn(StoreEvent) + Send + Sync + 'static) -> Self {
        Self {
            pending: Vec::new(),
            queue: None,
            store,
            notify: Arc::new(notify),
            has_saved: false,
            latest_scan: ScanNumber::default(),
        }
    }

    /// Whether a game has been handed in to be saved, which may not have reached the disk yet.
    pub(crate) const fn has_saved(&self) -> bool {
        self.has_saved
    }

    pub(crate) fn enqueue(&mut self, job: Job) {
        self.has_saved |= matches!(job, Job::Save(Save::Game(..), _));
        self.pending.push(job);
    }

    pub(crate) fn request_scan(&mut self) {
        self.latest_scan.0 += 1;
        self.enqueue(Job::Scan(self.latest_scan));
    }

    /// An earlier scan may have missed a save.
    pub(crate) const fn latest_scan(&self) -> ScanNumber {
        self.latest_scan
    }

    /// Hands the pending jobs to the thread.
    pub(crate) fn dispatch(&mut self) {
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
    pub(crate) fn flush(&mut self) {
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
    let (mut saver, mut scans) = (Saver::new(store.clone()), None);
    while let Ok(first) = jobs.recv() {
        for job in std::iter::once(first).chain(jobs.try_iter()) {
            match job {
                Job::Save(save, time) => saver.enqueue(save, time),
                Job::Resume(key, entry) => saver.resume(key, &entry),
                Job::Setting(key, value) => {
                    if let Err(error) = store.set_setting(key, &value) {
                        notify(StoreEvent::SettingNotKept(error));
                    }
                }
                Job::Scan(number) => {
                    flush(&mut saver);
                    let scans = scans.get_or_insert_with(|| start_scanner(store, notify));
                    scans.send(number).ok();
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

/// Nothing ever waits for this thread. Of the requests that have queued, it answers the last.
fn start_scanner(store: &Store, notify: &Notify) -> Sender<ScanNumber> {
    let ((sender, requests), store, notify) = (mpsc::channel(), store.clone(), notify.clone());
    thread::spawn(move || {
        while let Ok(first) = requests.recv() {
            let number = requests.try_iter().last().unwrap_or(first);
            notify(StoreEvent::Scanned(number, store.archive()));
        }
    });
    sender
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;
    use crate::state::SavedGame;

    #[test]
    fn a_save_does_not_wait_for_a_scan_that_is_stuck() {
        let (store, _folder) = Store::temporary();
        let scan_reached = Arc::new(Barrier::new(2));
        let barrier = scan_reached.clone();
        let mut worker = SaveWorker::new(store.clone(), move |event| {
            if matches!(event, StoreEvent::Scanned(..)) {
                barrier.wait();
                loop {
                    thread::park();
                }
            }
        });
        (0..10).for_each(|_| worker.request_scan());
        worker.dispatch();
        scan_reached.wait();
        let save = Save::Game(GameKey::unique(), SavedGame::example(&[1, 2], "L").into());
        worker.enqueue(Job::Save(save, Timestamp::UNIX_EPOCH));
        worker.flush();
        assert_eq!(store.archive().entries.len(), 1);
    }
}
