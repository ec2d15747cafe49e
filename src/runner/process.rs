//! One running program. A thread serves each of its pipes, so that none of them can block us.

use std::ffi::OsString;
use std::io::{self, ErrorKind, Read, Write};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::supervisor::Supervisor;
use super::{Cause, Fault};

/// More output than this for one answer is a flood.
const MOST_OUTPUT: usize = 1 << 20;
/// So many bytes are kept from each end of standard error.
const KEPT_STDERR: usize = 4_096;

/// How often to look whether a silent program has ended and left a child holding its pipes.
const GLANCE: Duration = Duration::from_millis(10);

/// How long a program that has been stopped may take to close its pipes.
const GRACE: Duration = Duration::from_millis(500);

/// A program's name and its arguments.
#[derive(Clone, Debug)]
pub(crate) struct Program(Vec<OsString>);

impl Program {
    pub(crate) fn new(words: Vec<OsString>) -> Option<Self> {
        (!words.is_empty()).then_some(Self(words))
    }

    /// Splits a command at its spaces, except within quotes. Nothing in it is expanded.
    pub(crate) fn parse(command: &str) -> Option<Self> {
        // On Windows a backslash is part of a path.
        let command = if cfg!(windows) { &command.replace('\\', "\\\\") } else { command };
        Self::new(shlex::split(command)?.into_iter().map(Into::into).collect())
    }

    pub(crate) fn name(&self) -> String {
        Vec::from_iter(self.0.iter().map(|word| word.to_string_lossy())).join(" ")
    }
}

/// Starts programs, and sees that they and their children end before this process does.
pub(crate) struct Runner {
    supervisor: Supervisor,
    /// The time allowed for each answer.
    pub(super) timeout: Duration,
}

impl Runner {
    pub(crate) fn new(timeout: Duration) -> io::Result<Self> {
        Ok(Self { supervisor: Supervisor::new()?, timeout })
    }

    /// Runs a program to its end on some input, and has `read` make sense of what it prints.
    pub(crate) fn run<T>(
        &self,
        program: &Program,
        input: String,
        read: impl FnOnce(&str) -> Result<T, Cause>,
    ) -> Result<T, Fault> {
        let mut process = self.start(program)?;
        process.write(input);
        process.close_input();
        let deadline = Instant::now() + self.timeout;
        let ended = process.read_until(deadline, |_| false).and_then(|_| process.exit(deadline));
        ended
            .and_then(|()| read(&String::from_utf8_lossy(&process.output)))
            .map_err(|cause| process.fail(cause))
    }

    pub(super) fn start(&self, program: &Program) -> Result<Process<'_>, Fault> {
        Process::start(self, program).map_err(|error| {
            let reason = (error.kind() != ErrorKind::NotFound).then(|| error.to_string());
            Fault { cause: Cause::CannotStart(reason), stderr: String::new() }
        })
    }
}

pub(super) struct Process<'a> {
    runner: &'a Runner,
    child: Child,
    is_stopped: bool,
    input: Option<Sender<String>>,
    chunks: Receiver<Vec<u8>>,
    stderr: Receiver<Vec<u8>>,
    /// What it has printed and nobody has taken yet.
    pub(super) output: Vec<u8>,
}

impl<'a> Process<'a> {
    fn start(runner: &'a Runner, Program(words): &Program) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = runner.supervisor.spawn(&mut command)?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (input, lines) = mpsc::channel::<String>();
        let (send_chunk, chunks) = mpsc::sync_channel(4);
        let (send_stderr, stderr) = mpsc::channel();
        let process = Self {
            runner,
            child,
            is_stopped: false,
            input: Some(input),
            chunks,
            stderr,
            output: Vec::new(),
        };

        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            return Err(ErrorKind::BrokenPipe.into());
        };
        thread::Builder::new()
            .spawn(move || lines.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        thread::Builder::new()
            .spawn(move || each_chunk(stdout, |chunk| send_chunk.send(chunk.to_vec()).is_ok()))?;
        thread::Builder::new().spawn(move || {
            let mut kept = Vec::new();
            each_chunk(stderr, |chunk| {
                kept.extend_from_slice(chunk);
                if kept.len() > 2 * KEPT_STDERR {
                    kept.drain(KEPT_STDERR..kept.len() - KEPT_STDERR);
                }
                true
            });
            send_stderr.send(kept)
        })?;
        Ok(process)
    }

    /// A program that has stopped reading is found out when its answer is awaited.
    pub(super) fn write(&self, text: String) {
        self.input.as_ref().map(|input| input.send(text));
    }

    pub(super) fn close_input(&mut self) {
        self.input = None;
    }

    /// Reads until the output `is_whole`, which gives true, or has ended, which gives false.
    pub(super) fn read_until(
        &mut self,
        deadline: Instant,
        is_whole: fn(&[u8]) -> bool,
    ) -> Result<bool, Cause> {
        while !is_whole(&self.output) {
            let left = deadline.saturating_duration_since(Instant::now());
            match self.chunks.recv_timeout(left.min(GLANCE)) {
                Ok(chunk) if self.output.len() + chunk.len() > MOST_OUTPUT => {
                    return Err(Cause::Flooded);
                }
                Ok(chunk) => self.output.extend(chunk),
                Err(RecvTimeoutError::Disconnected) => return Ok(false),
                Err(RecvTimeoutError::Timeout) if self.status().is_some() => self.stop(),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if left.is_zero() && !is_whole(&self.output) {
                return if self.is_stopped {
                    Ok(false)
                } else {
                    Err(Cause::TimedOut(self.runner.timeout))
                };
            }
        }
        Ok(true)
    }

    fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Waits for a program whose output has ended, which is nearly always over by then.
    pub(super) fn exit(&mut self, deadline: Instant) -> Result<(), Cause> {
        let mut pause = Duration::from_micros(10);
        loop {
            match self.status() {
                Some(status) if status.success() => return Ok(()),
                Some(status) => return Err(Cause::Crashed(status.to_string())),
                None if Instant::now() >= deadline => {
                    return Err(Cause::TimedOut(self.runner.timeout));
                }
                None => thread::sleep(pause),
            }
            pause = GLANCE.min(pause * 2);
        }
    }

    fn stop(&mut self) {
        if !std::mem::replace(&mut self.is_stopped, true) {
            self.runner.supervisor.kill(&mut self.child);
        }
    }

    pub(super) fn fail(mut self, cause: Cause) -> Fault {
        self.stop();
        let stderr = self.stderr.recv_timeout(GRACE).unwrap_or_default();
        Fault { cause, stderr: String::from_utf8_lossy(&stderr).into_owned() }
    }
}

impl Drop for Process<'_> {
    fn drop(&mut self) {
        self.stop();
    }
}

/// Passes on what comes through a pipe, until it closes or `take` has had enough.
fn each_chunk(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 8_192];
    loop {
        match pipe.read(&mut buffer) {
            Ok(length @ 1..) if take(&buffer[..length]) => {}
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            _ => return,
        }
    }
}
