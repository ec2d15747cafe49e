//! The loop that joins the app to a real terminal.

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use super::app::{App, LoopAction};
use super::canvas::FrameInfo;
use super::context::{Clock, Context, Preferences};
use super::event::{self, Event};
use super::terminal::TerminalGuard;
use super::{Route, Themes, platform};
use crate::ai::Seed;
use crate::store::{FileError, Store};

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

/// Takes over the terminal until the player leaves, and then puts it back as it was.
pub(crate) fn run(
    start: Route,
    preferences: Preferences,
    themes: Themes,
    store: Store,
) -> io::Result<ExitInfo> {
    let (sender, events) = mpsc::channel();
    event::prepare();
    let watcher = platform::SignalWatcher::new()?;
    let mut terminal = TerminalGuard::begin(preferences.mouse)?;
    let (clock, size) = (Clock::read(), terminal.size());
    let context = Context::new(store, preferences, clock, size, Seed::fresh(), sender.clone());
    let mut app = App::new(start, context, themes);

    // The threads start once the first frame is out. Nothing that happens before is lost.
    let frame = terminal.draw(|buffer| app.draw(buffer))?;
    watcher.start(&sender);
    event::read_terminal(sender);
    let ending = event_loop(&mut app, &mut terminal, frame, &events);
    drop(terminal);

    app.finish_saving();
    for event in events.try_iter().filter(|event| matches!(event, Event::Store(_))) {
        app.handle(event, Clock::read(), &FrameInfo::default());
    }
    Ok(ExitInfo { signal: ending?, unsaved: app.into_unsaved() })
}

/// Draws only after a change, and sleeps until an event arrives or the app's deadline.
fn event_loop(
    app: &mut App,
    terminal: &mut TerminalGuard,
    mut frame: FrameInfo,
    events: &Receiver<Event>,
) -> io::Result<Option<i32>> {
    loop {
        app.start_saving();
        let event = match app.deadline() {
            Some(deadline) => {
                events.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok()
            }
            None => events.recv().ok(),
        };
        match app.handle(event.unwrap_or(Event::Timer), Clock::read(), &frame) {
            LoopAction::Nothing => continue,
            LoopAction::Quit(signal) => return Ok(signal),
            LoopAction::Draw => {}
            LoopAction::Resize => terminal.clear()?,
            LoopAction::Repaint => terminal.enter()?,
            LoopAction::Suspend => {
                app.finish_saving();
                terminal.suspend();
                app.handle(Event::Continued, Clock::read(), &frame);
                terminal.enter()?;
            }
        }
        app.resize(terminal.size());
        frame = terminal.draw(|buffer| app.draw(buffer))?;
    }
}
