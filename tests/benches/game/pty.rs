//! The release binary in an 80x24 pseudo-terminal, read frame by frame on the calling thread.

use std::io::{Read, Write};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

pub(crate) const CARDROW: &str = env!("CARGO_BIN_EXE_cardrow");

/// Every frame ends by hiding the cursor.
const FRAME_END: &[u8] = b"\x1b[?25l";

/// A line that comes back from the baseline as the end of a frame: Ctrl-D sends it with no newline.
pub(crate) const ECHOED_FRAME: &str = "\x1b[?25l\x04";

pub(crate) struct Game {
    /// From just before the process was started to the end of its first frame.
    pub(crate) launch: Duration,
    /// The wait before each key, in which the processors fall asleep and their caches cool.
    pub(crate) pause: Duration,
    child: Box<dyn Child + Send + Sync>,
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
}

impl Game {
    pub(crate) fn start(program: &str, home: &Path, args: &str) -> Result<Self> {
        Self::spawn(program, home, args.split_whitespace())
    }

    /// A program that draws nothing, to show what any process costs to start and to answer.
    pub(crate) fn baseline(home: &Path) -> Result<Self> {
        Self::spawn("sh", home, ["-c", r"printf '\033[?25l'; exec cat"].into_iter())
    }

    fn spawn<'a>(program: &str, home: &Path, args: impl Iterator<Item = &'a str>) -> Result<Self> {
        let pty = native_pty_system().openpty(PtySize::default())?;
        let mut command = CommandBuilder::new(program);
        command.args(args);
        command.env("CARDROW_HOME", home);
        command.env("TERM", "xterm-256color");
        command.env("LC_ALL", "C.UTF-8");
        let mut screen = pty.master.try_clone_reader()?;
        let keyboard = pty.master.take_writer()?;

        let start = Instant::now();
        let child = pty.slave.spawn_command(command)?;
        drop(pty.slave);
        read_frame(&mut screen)?;
        Ok(Self {
            launch: start.elapsed(),
            pause: Duration::ZERO,
            child,
            screen,
            keyboard,
            _terminal: pty.master,
        })
    }

    /// The time from a key to the end of its frame.
    pub(crate) fn press(&mut self, key: &str) -> Result<Duration> {
        thread::sleep(self.pause);
        let start = Instant::now();
        self.keyboard.write_all(key.as_bytes())?;
        read_frame(&mut self.screen)?;
        Ok(start.elapsed())
    }

    /// A number from one of the status files that Linux keeps for the process.
    fn status(&self, file: &str, name: &str) -> Result<u64> {
        let text = fs::read_to_string(format!(
            "/proc/{}/{file}",
            self.child.process_id().context("no pid")?
        ))?;
        let value =
            text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next());
        Ok(value.context("no such line")?.parse()?)
    }

    pub(crate) fn peak_bytes(&self) -> Result<u64> {
        Ok(self.status("status", "VmHWM:")? * 1_024)
    }

    /// How often any of its threads has given up a processor. It stands still only in true sleep.
    pub(crate) fn wakings(&self) -> Result<u64> {
        let threads =
            fs::read_dir(format!("/proc/{}/task", self.child.process_id().context("no pid")?))?;
        let mut total = 0;
        for thread in threads {
            let file = format!("task/{}/status", thread?.file_name().display());
            total += self.status(&file, "voluntary_ctxt_switches:")?
                + self.status(&file, "nonvoluntary_ctxt_switches:")?;
        }
        Ok(total)
    }

    /// Kills the game, and counts the bytes that it has written since its last frame was read.
    pub(crate) fn unread_bytes(mut self) -> Result<usize> {
        let pid = self.child.process_id().context("no pid")?.to_string();
        std::process::Command::new("sh").args(["-c", "kill -9 $0", &pid]).status()?;
        Ok(self.screen.read_to_end(&mut Vec::new())?)
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        self.keyboard.write_all(b"\x03").ok();
        self.screen.read_to_end(&mut Vec::new()).ok();
        self.child.wait().ok();
    }
}

fn read_frame(screen: &mut impl Read) -> Result<()> {
    let mut frame = Vec::new();
    let mut chunk = [0; 8_192];
    while !frame.ends_with(FRAME_END) {
        let length = screen.read(&mut chunk)?;
        ensure!(length > 0, "the process ended: {}", String::from_utf8_lossy(&frame));
        frame.extend(&chunk[..length]);
    }
    Ok(())
}
