//! Linux and macOS.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, ioctl_fionbio};
use rustix::process::{Signal, getpid, kill_current_process_group, kill_process};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;

use super::Stop;
use crate::runner::has_job_control;
use crate::terminal::event::{Event, Incoming};

/// Passes on the terminal's input and the process's signals.
pub(in crate::terminal) struct Listener {
    signals: Signals,
    terminal: File,
}

impl Listener {
    /// Signals are held from now on, and are passed on once the listener is started.
    pub(in crate::terminal) fn new() -> io::Result<Self> {
        let signals = Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH])?;
        let terminal = if io::stdin().is_terminal() {
            io::stdin().as_fd().try_clone_to_owned()?.into()
        } else {
            File::open("/dev/tty")?
        };
        Ok(Self { signals, terminal })
    }

    pub(in crate::terminal) fn start(self, channel: &Sender<Incoming>) -> io::Result<()> {
        let Self { mut signals, terminal } = self;
        let sender = channel.clone();
        thread::Builder::new().spawn(move || {
            let last = read_until_end(terminal, &sender);
            sender.send(Incoming::Event(last)).ok();
        })?;

        let sender = channel.clone();
        let event = |signal| match signal {
            SIGCONT => Event::Continued,
            SIGTSTP => Event::Suspend,
            SIGWINCH => Event::Resize,
            _ => Event::End(Some(signal)),
        };
        thread::Builder::new().spawn(move || {
            signals
                .forever()
                .try_for_each(|signal| sender.send(Incoming::Event(event(signal))).ok())
        })?;
        Ok(())
    }
}

/// A plain blocking read, because macOS cannot poll `/dev/tty`. It also sees the terminal close,
/// which SIGHUP tells only some of its processes.
fn read_until_end(mut terminal: File, channel: &Sender<Incoming>) -> Event {
    let mut buffer = [0; 4096];
    loop {
        match terminal.read(&mut buffer) {
            Ok(0) => return Event::End(None),
            Ok(length) => _ = channel.send(Incoming::Bytes(buffer[..length].to_vec())),
            Err(error) if Errno::from_io_error(&error) == Some(Errno::IO) => {
                return Event::End(None);
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            // Another program has made the terminal non-blocking while the game was stopped.
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                poll(&mut [PollFd::new(&terminal, PollFlags::IN)], None).ok();
            }
            Err(error) => return Event::failed(&error),
        }
    }
}

/// Undoes the non-blocking mode that an earlier program may have left on the terminal, in which a
/// read or a write fails when it should wait. The mode is not put back: shells clear it too.
pub(crate) fn make_blocking() {
    for stream in [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()] {
        if stream.is_terminal() {
            ioctl_fionbio(stream, false).ok();
        }
    }
}

/// Asks for buttons and the wheel, but not for motion as crossterm would.
pub(in crate::terminal) fn set_mouse(on: bool) -> io::Result<()> {
    let modes: &[u8] = if on { b"\x1b[?1000h\x1b[?1006h" } else { b"\x1b[?1006l\x1b[?1000l" };
    io::stdout().write_all(modes)
}

pub(in crate::terminal) fn can_suspend() -> bool {
    has_job_control()
}

/// Returns once the process is continued. SIGTSTP itself would only come back to the listener.
pub(in crate::terminal) fn stop(what: Stop) {
    match what {
        Stop::Job => kill_current_process_group(Signal::STOP).ok(),
        Stop::Process => kill_process(getpid(), Signal::STOP).ok(),
    };
}

pub(in crate::terminal) fn reraise(signal: i32) {
    signal_hook::low_level::emulate_default_handler(signal).ok();
}
