//! The real binary in a pseudo-terminal. Every wait is for a condition, with a deadline.

use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

use super::command::{CARDROW, Home};

pub(crate) const LEFT: &str = "\x1b[D";
pub(crate) const RIGHT: &str = "\x1b[C";

const WIDTH_QUESTION: &str = "\x1b[6n";
/// The answer of a terminal that draws a border one column wide.
pub(crate) const NARROW_BORDERS: &str = "\x1b[2;2R";

const DEADLINE: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(5);

/// Polls until the condition holds, and says whether it did in time.
pub(crate) fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let start = Instant::now();
    while !condition() {
        if start.elapsed() > DEADLINE {
            return false;
        }
        thread::sleep(GLANCE);
    }
    true
}

/// Kills a process that a failed test would leave behind.
pub(crate) struct Process(Box<dyn Child + Send + Sync>);

impl Process {
    pub(crate) fn signal(&self, signal: Signal) {
        let pid = Pid::from_raw(self.0.process_id().unwrap().try_into().unwrap()).unwrap();
        kill_process(pid, signal).unwrap();
    }

    pub(crate) fn exit(&mut self) -> ExitStatus {
        assert!(eventually(|| self.0.try_wait().unwrap().is_some()), "the process did not end");
        self.0.wait().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if matches!(self.0.try_wait(), Ok(None)) {
            self.signal(Signal::KILL);
        }
    }
}

pub(crate) struct Terminal {
    pub(crate) process: Process,
    /// Every byte that the process has written.
    pub(crate) output: Vec<u8>,
    /// Whether the width question is still to be answered without the test's doing.
    answers_width: bool,
    parser: vt100::Parser,
    first_modes: String,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    chunks: Receiver<Vec<u8>>,
    reader: JoinHandle<()>,
}

impl Terminal {
    pub(crate) fn run(home: &Home, args: &str) -> Self {
        Self::shell(home, &format!("exec \"$0\" {args}"))
    }

    /// Runs a script in which `$0` is the binary.
    pub(crate) fn shell(home: &Home, script: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pty.master.get_termios());
        let mut command =
            CommandBuilder::from_argv(["sh", "-c", script, CARDROW].map(Into::into).into());
        command.cwd(home.path());
        command.env("CARDROW_HOME", home.path());
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        for name in ["NO_COLOR", "COLORTERM", "LANGUAGE", "TZ"] {
            command.env_remove(name);
        }
        let process = Process(pty.slave.spawn_command(command).unwrap());

        let (sender, chunks) = mpsc::channel();
        let mut screen = pty.master.try_clone_reader().unwrap();
        let reader = thread::spawn(move || {
            let mut buffer = [0; 8_192];
            while let Ok(length @ 1..) = screen.read(&mut buffer)
                && sender.send(buffer[..length].to_vec()).is_ok()
            {}
        });
        let keyboard = pty.master.take_writer().unwrap();
        let parser = vt100::Parser::default();
        Self {
            process,
            output: Vec::new(),
            answers_width: true,
            parser,
            first_modes,
            master: pty.master,
            keyboard,
            chunks,
            reader,
        }
    }

    /// Leaves it to the test to answer the width question.
    pub(crate) const fn without_answers(mut self) -> Self {
        self.answers_width = false;
        self
    }

    pub(crate) fn screen(&self) -> &vt100::Screen {
        self.parser.screen()
    }

    pub(crate) fn press(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub(crate) fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    fn absorb(&mut self) {
        for chunk in self.chunks.try_iter() {
            self.parser.process(&chunk);
            self.output.extend(chunk);
        }
        if self.answers_width && self.wrote(WIDTH_QUESTION) {
            self.answers_width = false;
            self.keyboard.write_all(NARROW_BORDERS.as_bytes()).ok();
        }
    }

    #[track_caller]
    pub(crate) fn until(&mut self, condition: impl Fn(&Self) -> bool) -> &mut Self {
        let held = eventually(|| {
            self.absorb();
            condition(self)
        });
        assert!(held, "waited in vain on\n{}", self.screen().contents());
        self
    }

    #[track_caller]
    pub(crate) fn shows(&mut self, text: &str) -> &mut Self {
        self.until(|terminal| terminal.screen().contents().contains(text))
    }

    pub(crate) fn wrote(&self, bytes: &str) -> bool {
        String::from_utf8_lossy(&self.output).contains(bytes)
    }

    /// Waits for the process to end and for the last of its output.
    pub(crate) fn exit(&mut self) -> ExitStatus {
        self.until(|terminal| terminal.reader.is_finished()).absorb();
        self.process.exit()
    }

    /// Whether every mode is as it was before the process started.
    pub(crate) fn is_restored(&self) -> bool {
        let screen = self.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.first_modes
    }

    /// Closes the terminal, as closing its window does.
    pub(crate) fn close(self) -> Process {
        let Self { process, master, mut keyboard, chunks, reader, .. } = self;
        // The reader holds the terminal open until it wakes, which a repaint makes it do.
        drop(chunks);
        keyboard.write_all(b"\x0c").unwrap();
        reader.join().unwrap();
        drop((keyboard, master));
        process
    }
}
