//! The loop that joins the app to a real terminal.

use std::io;
use std::sync::mpsc;

use super::Capabilities;
use super::event::{Event, Incoming};
use super::guard::{Modes, TerminalGuard};
use super::input::Input;
use super::platform::{self, Stop};
use super::worker::Worker;
use crate::messages::{FileError, Language, Message};
use crate::state::{Glyphs, Session};
use crate::store::Store;
use crate::system_clock;
use crate::tournament::{BotGame, RunningBots};
use crate::tui::{self, App, Context, Export, Key, Platform, Response, Route, Themes};

/// How a run ended.
#[derive(Debug)]
pub(crate) struct ExitInfo {
    /// The signal that ended it, if one did.
    signal: Option<i32>,
    /// Why the last save failed, if it did.
    pub(crate) unsaved: Option<FileError>,
}

impl ExitInfo {
    /// Ends the process by the signal that asked for it, so that a calling shell can tell.
    pub(crate) fn reraise_signal(&self) {
        if let Some(signal) = self.signal {
            platform::reraise(signal);
        }
    }
}

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn failed(error: io::Error) -> Message {
    Message::TerminalFailed { cause: error.to_string() }
}

/// All that the full screen needs before it takes over the terminal.
pub(crate) struct FullScreen {
    pub(crate) session: Session,
    pub(crate) store: Store,
    pub(crate) themes: Themes,
    pub(crate) mouse: bool,
    /// For the status line of the first frame.
    pub(crate) notice: Option<Message>,
    pub(crate) bots: Option<BotGame>,
}

impl FullScreen {
    /// Takes over the terminal until the player leaves, and then puts it back as it was.
    pub(crate) fn run(self, start: Route) -> Result<ExitInfo, Message> {
        let (sender, channel) = mpsc::channel();
        let listener = platform::Listener::new().map_err(failed)?;
        let Capabilities { unicode, xterm_modes, palette } = Capabilities::detect();
        let modes = Modes { mouse: self.mouse, xterm: xterm_modes };
        let glyphs = self.session.preferences.glyphs;
        // A player who has asked for Unicode or for another language knows better than the locale.
        let is_english_only =
            !unicode && glyphs != Glyphs::Unicode && Language::current() == Language::ENGLISH;
        let probes_width = cfg!(unix) && glyphs == Glyphs::Automatic;
        let mut terminal = TerminalGuard::begin(modes, palette, probes_width).map_err(failed)?;
        let context = Context::new(
            Platform::Terminal,
            self.session,
            system_clock::read(),
            terminal.size(),
            self.notice,
        )
        .english_only(is_english_only);
        let mut app = App::new(start, context, self.themes)?;

        // The threads start once the first frame is out. Nothing that happens before is lost.
        terminal.draw(|buffer| app.draw(buffer)).map_err(failed)?;
        listener.start(&sender).map_err(failed)?;
        let send = move |event| _ = sender.send(Incoming::Event(event));
        let send_move = send.clone();
        let bots = self.bots.map(|bots| bots.start(move |made| send_move(Event::Bot(made))));
        let bots = bots.transpose().map_err(failed)?;
        let reply = move |reply| send(Event::App(tui::Event::Reply(reply)));
        let worker = Worker::start(self.store, reply).map_err(failed)?;

        let input = Input::new(channel, probes_width);
        let mut host = Host { app, terminal, worker, input, bots };
        let ending = host.event_loop();
        host.send_requests();
        host.input.await_probe();
        let Host { mut app, terminal, worker, input, bots } = host;
        drop(terminal);
        drop(bots);
        worker.flush();
        for reply in input.into_replies() {
            app.handle(reply, system_clock::read());
        }
        Ok(ExitInfo { signal: ending?, unsaved: app.into_unsaved() })
    }
}

struct Host {
    app: App,
    terminal: TerminalGuard,
    worker: Worker,
    input: Input,
    /// They run only for as long as their game is on the screen.
    bots: Option<RunningBots>,
}

impl Host {
    /// Draws only after a change, and sleeps until an event arrives or the app's deadline. Returns
    /// the signal that ended it, if one did.
    fn event_loop(&mut self) -> Result<Option<i32>, Message> {
        loop {
            self.send_requests();
            if let Some(Export::Clipboard(text)) = self.app.take_export() {
                TerminalGuard::copy(&text).map_err(failed)?;
            }
            if !self.app.shows_bots() {
                self.bots = None;
            }
            let deadline = self.app.deadline().map(system_clock::instant);
            let response = match self.input.next(deadline, self.app.accepts_paste()) {
                Event::End(signal) => return Ok(signal),
                Event::Bot(_) if self.bots.is_none() => Ok(Response::Nothing),
                Event::Bot(Ok(pick)) => Ok(self.tell(tui::Event::BotMoved(pick))),
                Event::Bot(Err(problem)) | Event::Failed(problem) => return Err(problem),
                Event::App(tui::Event::Key(Key::Ctrl('c'))) => Ok(Response::Quit),
                Event::App(tui::Event::Key(Key::Ctrl('z'))) => self.suspend(Stop::Job),
                Event::Suspend => self.suspend(Stop::Process),
                Event::App(tui::Event::Key(Key::Ctrl('l'))) => self.repaint(),
                Event::Continued => {
                    self.tell(tui::Event::Continued);
                    self.repaint()
                }
                Event::BorderWidth(2) => {
                    self.tell(tui::Event::BordersAreWide);
                    self.clear()
                }
                Event::BorderWidth(_) => Ok(Response::Nothing),
                Event::Resize => self.clear(),
                Event::App(event) => Ok(self.tell(event)),
            };
            match response.map_err(failed)? {
                Response::Nothing => {}
                Response::Draw => {
                    self.terminal.draw(|buffer| self.app.draw(buffer)).map_err(failed)?;
                }
                Response::Quit => return Ok(None),
            }
        }
    }

    fn tell(&mut self, event: tui::Event) -> Response {
        self.app.handle(event, system_clock::read())
    }

    fn send_requests(&mut self) {
        self.worker.send(self.app.take_requests(), system_clock::read().moment());
    }

    /// Starts again from an empty screen of the terminal's present size.
    fn clear(&mut self) -> io::Result<Response> {
        self.terminal.clear()?;
        Ok(self.tell(tui::Event::Resize(self.terminal.size())))
    }

    /// Sets the terminal's modes again, and starts from an empty screen.
    fn repaint(&mut self) -> io::Result<Response> {
        self.terminal.enter()?;
        Ok(self.tell(tui::Event::Resize(self.terminal.size())))
    }

    fn suspend(&mut self, what: Stop) -> io::Result<Response> {
        if !platform::can_suspend() {
            return Ok(Response::Nothing);
        }
        // The screen's clock runs up to here, and not while the process is stopped.
        self.tell(tui::Event::Timer);
        self.send_requests();
        self.worker.flush();
        self.input.await_probe();
        self.terminal.suspend(what);
        self.tell(tui::Event::Continued);
        self.repaint()
    }
}
