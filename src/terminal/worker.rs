//! The threads that write and read files, so that no frame waits for the disk.

use std::sync::mpsc::{self, Receiver, Sender};
use std::{io, iter, thread};

use crate::ai::Seed;
use crate::archive::{Games, Moment, Saver};
use crate::state::{Read, ReadNumber, Reply, Request};
use crate::store::Store;

enum Job {
    Request(Request, Moment),
    /// Answers once every earlier save has been written.
    Report(Sender<()>),
}

type ReadJob = (ReadNumber, Read, Moment);

pub(super) struct Worker {
    jobs: Sender<Job>,
}

impl Worker {
    pub(super) fn start(
        store: Store,
        reply: impl Fn(Reply) + Clone + Send + 'static,
    ) -> io::Result<Self> {
        let (jobs, job_queue) = mpsc::channel();
        let (reads, read_queue) = mpsc::channel();
        let saver = Saver::new(store.clone(), Seed::fresh());
        let reply_to_saves = reply.clone();
        thread::Builder::new().spawn(move || save(saver, &job_queue, &reads, &reply_to_saves))?;
        thread::Builder::new().spawn(move || read(&store, &read_queue, &reply))?;
        Ok(Self { jobs })
    }

    pub(super) fn send(&self, requests: Vec<Request>, now: Moment) {
        for request in requests {
            self.jobs.send(Job::Request(request, now)).ok();
        }
    }

    /// Waits until the disk holds all that has been sent.
    pub(super) fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.jobs.send(Job::Report(done)).ok();
        wait.recv().ok();
    }
}

/// A read is passed on once the saves before it have been written.
fn save(
    mut saver: Saver<Store>,
    jobs: &Receiver<Job>,
    reads: &Sender<ReadJob>,
    reply: &impl Fn(Reply),
) {
    let flush = |saver: &mut Saver<Store>| saver.flush().into_iter().for_each(reply);
    while let Ok(first) = jobs.recv() {
        for job in iter::once(first).chain(jobs.try_iter()) {
            match job {
                Job::Request(Request::Save(save), now) => saver.enqueue(save, now),
                Job::Request(Request::Read(number, read), now) => {
                    flush(&mut saver);
                    reads.send((number, read, now)).ok();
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

/// Runs on its own thread, so that no key, save or exit waits for a read. When several reads have
/// queued, only the last is answered, since the app ignores the others.
fn read(store: &Store, reads: &Receiver<ReadJob>, reply: &impl Fn(Reply)) {
    while let Ok(first) = reads.recv() {
        let (number, read, now) = reads.try_iter().last().unwrap_or(first);
        reply(Reply::Read(number, Games(store).read(&read, now.day)));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use super::*;
    use crate::state::{GameKey, Save, SavedGame};
    use crate::system_clock;

    #[test]
    fn a_save_does_not_wait_for_a_read_that_is_stuck() {
        let (store, _folder) = Store::temporary();
        let read_reached = Arc::new(Barrier::new(2));
        let barrier = read_reached.clone();
        let stick_at_a_read = move |reply| {
            if matches!(reply, Reply::Read(..)) {
                barrier.wait();
                loop {
                    thread::park();
                }
            }
        };
        let worker = Worker::start(store.clone(), stick_at_a_read).unwrap();
        let now = system_clock::read().moment();
        worker.send(vec![Request::Read(ReadNumber::default(), Read::Record); 10], now);
        read_reached.wait();
        let save = Save::Game(GameKey::unique(), SavedGame::example(&[1, 2], "L").into());
        worker.send(vec![Request::Save(save)], now);
        worker.flush();
        assert_eq!(Games(&store).history().games.len(), 1);
    }
}
