//! One running program. A thread serves each of its pipes, so that none of them can block us.

use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, ChildStderr, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{mem, thread};

use encoding_rs::UTF_8;

use super::supervisor::Supervisor;
use super::timer::{POLL_INTERVAL, Timer};
use super::{Cause, Fault, Printed, Program};

/// More bytes of output than this for one answer is a flood.
const MOST_OUTPUT: usize = 1 << 20;

/// So many characters are kept from each end of standard error.
const KEPT_STDERR: usize = 4_096;

/// How long to wait for the standard error of a program that has been killed. Only a child that
/// escaped with the pipe makes the wait this long.
const STDERR_WAIT: Duration = Duration::from_secs(2);

/// The status with which `env` ends when it cannot find the interpreter that a script names.
const NOT_FOUND_STATUS: i32 = 127;

pub(super) struct Process {
    supervisor: Supervisor,
    program: Program,
    child: Child,
    is_killed: bool,
    input: Option<Sender<String>>,
    chunks: Receiver<String>,
    stderr: Receiver<String>,
    /// What it has printed and nobody has taken yet.
    pub(super) output: String,
}

impl Process {
    pub(super) fn start(supervisor: &Supervisor, program: &Program) -> io::Result<Self> {
        let mut command = program.command();
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = supervisor.spawn(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, lines) = mpsc::channel::<String>();
        let (send_chunk, chunks) = mpsc::sync_channel(4);
        let (send_stderr, stderr) = mpsc::channel();
        // Built before the threads, so that the child is killed if one of them cannot start.
        let process = Self {
            supervisor: supervisor.clone(),
            program: program.clone(),
            child,
            is_killed: false,
            input: Some(input),
            chunks,
            stderr,
            output: String::new(),
        };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new()
            .spawn(move || read_text(stdout, |chunk| send_chunk.send(chunk).is_ok()))?;
        thread::Builder::new().spawn(move || send_stderr.send(both_ends(stderr)))?;
        Ok(process)
    }

    /// A program that has stopped reading is found out when its answer is awaited.
    pub(super) fn write(&self, text: String) {
        if let Some(input) = &self.input {
            input.send(text).ok();
        }
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// Reads until the output `is_whole`, which gives true, or has ended, which gives false.
    pub(super) fn read_until(
        &mut self,
        timer: &mut Timer,
        is_whole: impl Fn(&str) -> bool,
    ) -> Result<bool, Cause> {
        while !is_whole(&self.output) {
            let time_left = timer.time_left();
            match self.chunks.recv_timeout(time_left.min(POLL_INTERVAL)) {
                Ok(chunk) if self.output.len() + chunk.len() > MOST_OUTPUT => {
                    return Err(Cause::Flooded);
                }
                Ok(chunk) => self.output.push_str(&chunk),
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
                // The program has ended, but a child of its own still holds the pipe open.
                Err(RecvTimeoutError::Timeout) if self.status().is_some() => self.kill(),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if time_left.is_zero() && !is_whole(&self.output) {
                return if self.is_killed { Ok(false) } else { Err(Cause::TimedOut(timer.limit)) };
            }
        }
        Ok(true)
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Waits for the program to end. Once its output has closed, that is a matter of microseconds.
    pub(super) fn exit(&mut self, timer: &mut Timer) -> Result<(), Cause> {
        let mut pause = Duration::from_micros(10);
        let status = loop {
            match self.status() {
                Some(status) => break status,
                None if timer.time_left().is_zero() => return Err(Cause::TimedOut(timer.limit)),
                None => thread::sleep(pause),
            }
            pause = POLL_INTERVAL.min(pause * 2);
        };
        if status.success() {
            Ok(())
        } else if status.code() == Some(NOT_FOUND_STATUS) && self.program.is_crlf_script() {
            Err(Cause::CrlfScript)
        } else {
            Err(Cause::Crashed(status.to_string()))
        }
    }

    /// Why the output ended where an answer was due.
    pub(super) fn cause_of_silence(&mut self, timer: &mut Timer) -> Cause {
        self.exit(timer).err().unwrap_or(Cause::NoAnswer)
    }

    fn kill(&mut self) {
        if !self.is_killed {
            self.is_killed = true;
            self.supervisor.kill(&mut self.child);
        }
    }

    /// Ends the program, and gives what it printed.
    pub(super) fn finish(mut self) -> Printed {
        self.kill();
        let stderr = self.stderr.recv_timeout(STDERR_WAIT).unwrap_or_default();
        Printed { stdout: mem::take(&mut self.output), stderr }
    }

    pub(super) fn fail(self, cause: Cause) -> Fault {
        Fault { cause, printed: self.finish() }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Passes on the text from a pipe, until the pipe closes or `take` returns false. The text is
/// UTF-8, unless a byte-order mark says otherwise.
fn read_text(mut pipe: impl Read, mut take: impl FnMut(String) -> bool) {
    let mut decoder = UTF_8.new_decoder();
    let mut buffer = [0; 8_192];
    loop {
        let length = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            read => read.unwrap_or(0),
        };
        let is_last = length == 0;
        let mut text = String::with_capacity(decoder.max_utf8_buffer_length(length).unwrap_or(0));
        let _ = decoder.decode_to_string(&buffer[..length], &mut text, is_last);
        if !take(text) || is_last {
            return;
        }
    }
}

fn both_ends(stderr: ChildStderr) -> String {
    let mut kept = Vec::new();
    read_text(stderr, |chunk| {
        kept.extend(chunk.chars());
        if kept.len() > 2 * KEPT_STDERR {
            kept.drain(KEPT_STDERR..kept.len() - KEPT_STDERR);
        }
        true
    });
    kept.into_iter().collect()
}
