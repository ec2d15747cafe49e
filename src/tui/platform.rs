//! Signals, job control and the locale: all of the crate's Unix-only code.

pub(super) use imp::{SignalWatcher, reraise, stop};

pub(super) const CAN_SUSPEND: bool = cfg!(unix);

/// Whether the terminal can show more than ASCII. On Unix the locale says, and having none means no.
pub(crate) fn shows_unicode() -> bool {
    let variables =
        ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let mut locales = variables.filter(|locale| !locale.is_empty());
    locales
        .next()
        .map_or(cfg!(not(unix)), |locale| locale.to_lowercase().replace('-', "").contains("utf8"))
}

#[cfg(unix)]
mod imp {
    use std::sync::mpsc::Sender;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::io::retry_on_intr;
    use rustix::process::{Signal, kill_current_process_group};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    use signal_hook::iterator::Signals;

    use crate::tui::event::Event;

    /// Turns signals, and the closing of the terminal, into events.
    pub(in crate::tui) struct SignalWatcher(Signals);

    impl SignalWatcher {
        /// Signals are held from now on, and are passed on once the watcher is started.
        pub(in crate::tui) fn new() -> io::Result<Self> {
            Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM]).map(Self)
        }

        pub(in crate::tui) fn start(mut self, events: &Sender<Event>) {
            let event = |signal| {
                if signal == SIGCONT { Event::Continued } else { Event::End(Some(signal)) }
            };
            let sender = events.clone();
            thread::spawn(move || {
                self.0.forever().try_for_each(|signal| sender.send(event(signal)).ok())
            });

            // SIGHUP reaches only some of a terminal's processes, so its closing is watched too.
            let sender = events.clone();
            thread::spawn(move || hangs_up().then(|| sender.send(Event::End(None)).ok()));
        }
    }

    /// Asking for no events sleeps until a hang-up, which is always reported.
    fn hangs_up() -> bool {
        let terminal = io::stdout();
        let mut watched = [PollFd::new(&terminal, PollFlags::empty())];
        retry_on_intr(|| poll(&mut watched, None)).is_ok()
            && watched[0].revents().contains(PollFlags::HUP)
    }

    /// Does what Ctrl-Z does outside raw mode, and returns when the job is continued. With no shell
    /// to continue it, the kernel ignores the signal.
    pub(in crate::tui) fn stop() {
        kill_current_process_group(Signal::TSTP).ok();
    }

    pub(in crate::tui) fn reraise(signal: i32) {
        signal_hook::low_level::emulate_default_handler(signal).ok();
    }
}

#[cfg(not(unix))]
mod imp {
    use std::io;
    use std::sync::mpsc::Sender;

    use crate::tui::event::Event;

    pub(in crate::tui) struct SignalWatcher;

    #[allow(clippy::unnecessary_wraps, clippy::unused_self, reason = "it mirrors the Unix version")]
    impl SignalWatcher {
        pub(in crate::tui) fn new() -> io::Result<Self> {
            Ok(Self)
        }

        pub(in crate::tui) fn start(self, _: &Sender<Event>) {}
    }

    pub(in crate::tui) fn stop() {}

    pub(in crate::tui) fn reraise(_: i32) {}
}
