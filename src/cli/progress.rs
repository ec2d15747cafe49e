//! A progress bar for reads that take long.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::messages::Message;

/// A read gets no bar until it has taken this long and passed this size.
const QUIET_TIME: Duration = Duration::from_millis(200);
const QUIET_BYTES: u64 = 1_000_000;

/// Shows on a terminal how far a long read has come, and clears the line when it ends.
pub(super) struct ProgressReader<R> {
    inner: R,
    size: Option<u64>,
    done: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl<R> ProgressReader<R> {
    pub(super) fn new(inner: R, size: Option<u64>) -> Self {
        Self { inner, size, done: 0, started: Instant::now(), bar: None }
    }
}

fn bar(size: Option<u64>) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => {
            (ProgressBar::new(size), "{msg} [{bar:20}] {percent}% / {decimal_total_bytes}")
        }
        None => (ProgressBar::no_length(), "{msg}: {decimal_bytes}"),
    };
    if let Ok(style) = ProgressStyle::with_template(template) {
        bar.set_style(style.progress_chars("= "));
    }
    bar.with_message(Message::Reading.to_string()).with_finish(ProgressFinish::AndClear)
}

impl<R: Read> Read for ProgressReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.done += length as u64;
        if length == 0 {
            self.bar = None;
        } else if self.done > QUIET_BYTES && self.started.elapsed() > QUIET_TIME {
            self.bar.get_or_insert_with(|| bar(self.size)).set_position(self.done);
        }
        Ok(length)
    }
}
