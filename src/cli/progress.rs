//! A line of progress for reads that take long.
//!
//! indicatif would do this, but it links the maths library, which every run of the game would pay
//! for with a third of a megabyte of resident memory.

use std::io::{self, IsTerminal, Read, Stderr, Write};
use std::time::{Duration, Instant};

const INTERVAL: Duration = Duration::from_millis(200);
const MEGABYTE: u64 = 1_000_000;
const BAR: u64 = 20;

/// Shows how far a long read has come, and clears the line when it ends.
pub(super) struct ProgressReader<R, W: Write = Stderr> {
    inner: R,
    terminal: Option<W>,
    size: Option<u64>,
    done: u64,
    next_update: Instant,
    /// The length of the line on show. Lines only grow, so each covers the one before.
    shown: usize,
}

impl<R> ProgressReader<R> {
    pub(super) fn new(inner: R, size: Option<u64>) -> Self {
        let terminal = Some(io::stderr()).filter(IsTerminal::is_terminal);
        Self { inner, terminal, size, done: 0, next_update: Instant::now() + INTERVAL, shown: 0 }
    }
}

impl<R, W: Write> ProgressReader<R, W> {
    fn line(&self) -> String {
        let Some(size) = self.size.map(|size| size.max(self.done)) else {
            return format!("reading: {} MB so far", self.done / MEGABYTE);
        };
        let bar: String =
            (0..BAR).map(|cell| if cell < self.done * BAR / size { '=' } else { ' ' }).collect();
        format!("reading [{bar}] {}% of {} MB", self.done * 100 / size, size / MEGABYTE)
    }

    fn show(&mut self, line: &str) {
        if let Some(terminal) = &mut self.terminal {
            write!(terminal, "\r{line}\r").ok();
        }
    }

    fn clear(&mut self) {
        if self.shown > 0 {
            let blank = " ".repeat(std::mem::take(&mut self.shown));
            self.show(&blank);
        }
    }
}

impl<R: Read, W: Write> Read for ProgressReader<R, W> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.inner.read(buffer)?;
        self.done += length as u64;
        if length == 0 {
            self.clear();
        } else if self.done > MEGABYTE && Instant::now() >= self.next_update {
            // Only past a megabyte: a pipe that is slow but short is not worth a line.
            let line = self.line();
            self.show(&line);
            (self.shown, self.next_update) = (line.len(), Instant::now() + INTERVAL);
        }
        Ok(length)
    }
}

impl<R, W: Write> Drop for ProgressReader<R, W> {
    fn drop(&mut self) {
        self.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is shown for one read of this many bytes, when an update is due.
    fn shown(bytes: usize, size: Option<u64>) -> String {
        let mut screen = Vec::new();
        let (inner, terminal) = (io::repeat(b' '), Some(&mut screen));
        let mut progress = ProgressReader {
            inner,
            terminal,
            size,
            done: 0,
            next_update: Instant::now(),
            shown: 0,
        };
        progress.read_exact(&mut vec![0; bytes]).unwrap();
        drop(progress);
        String::from_utf8(screen).unwrap()
    }

    #[test]
    fn a_long_read_shows_its_progress_and_leaves_the_line_blank() {
        for (size, line) in [
            (Some(8_000_000), "reading [=====               ] 25% of 8 MB"),
            (None, "reading: 2 MB so far"),
        ] {
            assert_eq!(shown(2_000_000, size), format!("\r{line}\r\r{}\r", " ".repeat(line.len())));
        }
    }

    #[test]
    fn a_short_read_shows_nothing() {
        assert_eq!(shown(1_000, None), "");
    }
}
