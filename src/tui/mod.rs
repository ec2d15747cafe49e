//! The full-screen front end.
//!
//! An event becomes an [`action::Action`], an action changes a screen, and drawing is a pure
//! function of state. The clock is passed in, so tests run the same code without a terminal.

mod action;
mod app;
mod ascii;
mod canvas;
mod context;
mod event;
mod game_view;
mod keymap;
mod platform;
mod save_worker;
mod screens;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use app::{App, LoopAction};
pub(crate) use context::Preferences;
use context::{Clock, Context};
use event::Event;
pub(crate) use platform::shows_unicode;
pub(crate) use screens::StartScreen;
use terminal::TerminalGuard;
pub(crate) use theme::{Themes, check_theme_name};

use crate::ai::Seed;
use crate::store::{self, Store};

/// How a run ended.
#[derive(Debug)]
pub(crate) struct ExitInfo {
    /// The signal that ended it, if one did.
    signal: Option<i32>,
    /// Why the last save failed, if it did.
    pub(crate) unsaved: Option<store::FileError>,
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
    opening: StartScreen,
    preferences: Preferences,
    themes: Themes,
    store: Store,
) -> io::Result<ExitInfo> {
    let (sender, events) = mpsc::channel();
    event::prepare();
    let watcher = platform::SignalWatcher::new()?;
    let mut guard = TerminalGuard::begin(preferences.mouse)?;
    let context = Context::new(store, preferences, Clock::read(), Seed::fresh(), sender.clone());
    let mut app = App::new(opening, context, themes);

    // The threads start once the first frame is out. Nothing that happens before is lost.
    guard.draw(|buffer| app.draw(buffer))?;
    watcher.start(&sender);
    event::read_terminal(sender);
    let ending = event_loop(&mut app, &mut guard, &events);
    drop(guard);

    app.finish_saving();
    for event in events.try_iter().filter(|event| matches!(event, Event::Store(_))) {
        app.handle(event, Clock::read());
    }
    Ok(ExitInfo { signal: ending?, unsaved: app.into_unsaved() })
}

/// Draws only after a change, and sleeps until an event arrives or the screen's own alarm.
fn event_loop(
    app: &mut App,
    guard: &mut TerminalGuard,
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
        match app.handle(event.unwrap_or(Event::Timer), Clock::read()) {
            LoopAction::Nothing => continue,
            LoopAction::Quit(signal) => return Ok(signal),
            LoopAction::Draw => {}
            LoopAction::Resize => guard.clear()?,
            LoopAction::Repaint => guard.enter()?,
            LoopAction::Suspend => {
                app.finish_saving();
                guard.suspend();
                guard.enter()?;
            }
        }
        guard.draw(|buffer| app.draw(buffer))?;
    }
}
