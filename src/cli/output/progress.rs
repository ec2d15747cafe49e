//! Progress bars for work that takes long. They show only on a terminal, and clear their line.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::messages::Message;

/// A bar appears only after this time, and for a read only after this many bytes as well.
const QUIET_TIME: Duration = Duration::from_millis(200);
const QUIET_BYTES: u64 = 1_000_000;

/// Shows on a terminal how far a long read has come, and clears the line when it ends.
pub(in crate::cli) struct ProgressReader<R> {
    inner: R,
    size: Option<u64>,
    done: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl<R> ProgressReader<R> {
    pub(in crate::cli) fn new(inner: R, size: Option<u64>) -> Self {
        Self { inner, size, done: 0, started: Instant::now(), bar: None }
    }
}

fn bar(label: &Message, total: Option<u64>, template: &str) -> ProgressBar {
    let bar = total.map_or_else(ProgressBar::no_length, ProgressBar::new);
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("= "));
    }
    bar.with_message(label.to_string()).with_finish(ProgressFinish::AndClear)
}

impl<R: Read> Read for ProgressReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.done += length as u64;
        if length == 0 {
            self.bar = None;
        } else if self.done > QUIET_BYTES && self.started.elapsed() > QUIET_TIME {
            let template = match self.size {
                Some(_) => "{msg} [{bar:20}] {percent}% / {decimal_total_bytes}",
                None => "{msg}: {decimal_bytes}",
            };
            self.bar
                .get_or_insert_with(|| bar(&Message::Reading, self.size, template))
                .set_position(self.done);
        }
        Ok(length)
    }
}

/// Counts runs or games.
pub(in crate::cli) struct StepProgress {
    label: Message,
    total: Option<u64>,
    done: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl StepProgress {
    pub(in crate::cli) fn new(label: Message, total: Option<u64>) -> Self {
        Self { label, total, done: 0, started: Instant::now(), bar: None }
    }

    pub(in crate::cli) fn step(&mut self) {
        self.done += 1;
        if self.started.elapsed() > QUIET_TIME {
            let template = match self.total {
                Some(_) => "{msg} [{bar:20}] {pos}/{len}",
                None => "{msg}: {pos}",
            };
            self.bar
                .get_or_insert_with(|| bar(&self.label, self.total, template))
                .set_position(self.done);
        }
    }

    /// Takes the bar off the screen while something else is written.
    pub(in crate::cli) fn suspend(&self, write: impl FnOnce()) {
        match &self.bar {
            Some(bar) => bar.suspend(write),
            None => write(),
        }
    }
}
