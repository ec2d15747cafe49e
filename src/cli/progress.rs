//! A progress bar for reads that take long.

use std::io::{self, Read};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Shows on a terminal how far a long read has come, and clears the line when it ends.
pub(super) struct Progress<R> {
    inner: R,
    size: Option<u64>,
    done: u64,
    started: Instant,
    bar: Option<ProgressBar>,
}

impl<R> Progress<R> {
    const QUIET_TIME: Duration = Duration::from_millis(300);
    /// A pipe that is slow but short is not worth a bar.
    const QUIET_BYTES: u64 = 1 << 20;

    pub(super) fn new(inner: R, size: Option<u64>) -> Self {
        Self { inner, size, done: 0, started: Instant::now(), bar: None }
    }

    fn is_due(&self) -> bool {
        self.done > Self::QUIET_BYTES && self.started.elapsed() > Self::QUIET_TIME
    }
}

/// indicatif draws nothing unless standard error is a terminal.
fn bar(size: Option<u64>) -> ProgressBar {
    let (bar, template) = match size {
        Some(size) => (ProgressBar::new(size), "reading [{wide_bar}] {percent}% of {total_bytes}"),
        None => (ProgressBar::no_length(), "reading: {bytes} so far"),
    };
    let style = ProgressStyle::with_template(template).unwrap_or_else(|_| bar.style());
    bar.with_style(style.progress_chars("=> ")).with_finish(ProgressFinish::AndClear)
}

impl<R: Read> Read for Progress<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.done += length as u64;
        if length == 0 {
            self.bar = None;
        } else if self.is_due() {
            self.bar.get_or_insert_with(|| bar(self.size)).set_position(self.done);
        }
        Ok(length)
    }
}
