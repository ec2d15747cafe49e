//! The full-screen front end.
//!
//! An event becomes an [`action::Action`], an action changes a screen, and drawing is a pure
//! function of state. The clock is passed in, so tests run the same code without a terminal.

mod action;
mod app;
mod ascii;
mod canvas;
mod clerk;
mod context;
mod event;
mod keymap;
mod platform;
mod screens;
mod stage;
mod terminal;
#[cfg(test)]
mod tests;
mod theme;
mod widgets;

use std::io;
use std::sync::mpsc::{self, Receiver};
use std::time::Instant;

use app::{App, Request};
pub(crate) use context::Preferences;
use context::{Clock, Context};
use event::Event;
pub(crate) use platform::shows_unicode;
pub(crate) use screens::Opening;
use terminal::Session;
pub(crate) use theme::{Themes, check_theme_name};

use crate::ai::Seed;
use crate::store::{self, Store};

/// How a run ended.
#[derive(Debug)]
pub(crate) struct Farewell {
    /// The signal that ended it, if one did.
    signal: Option<i32>,
    /// Why the last save failed, if it did.
    pub(crate) unsaved: Option<store::Error>,
}

impl Farewell {
    /// Ends the process by the signal that asked for it, so that a calling shell can tell.
    pub(crate) fn honour_signal(&self) {
        if let Some(signal) = self.signal {
            platform::die_of(signal);
        }
    }
}

/// Takes over the terminal until the player leaves, and then puts it back as it was.
pub(crate) fn run(
    opening: Opening,
    preferences: Preferences,
    themes: Themes,
    store: Store,
) -> io::Result<Farewell> {
    let (sender, events) = mpsc::channel();
    event::prepare();
    let watcher = platform::Watcher::new()?;
    let mut session = Session::begin(preferences.mouse)?;
    let context = Context::new(store, preferences, Clock::read(), Seed::fresh(), sender.clone());
    let mut app = App::new(opening, context, themes);

    // The threads start once the first frame is out. Nothing that happens before is lost.
    session.draw(|buffer| app.draw(buffer))?;
    watcher.start(&sender);
    event::read_terminal(sender);
    let ending = event_loop(&mut app, &mut session, &events);
    drop(session);

    app.finish_saving();
    for notice in events.try_iter().filter(|event| matches!(event, Event::Store(_))) {
        app.handle(notice, Clock::read());
    }
    Ok(Farewell { signal: ending?, unsaved: app.into_unsaved() })
}

/// Draws only after a change, and sleeps until an event arrives or the screen's own alarm.
fn event_loop(
    app: &mut App,
    session: &mut Session,
    events: &Receiver<Event>,
) -> io::Result<Option<i32>> {
    loop {
        app.start_saving();
        let event = match app.alarm() {
            Some(alarm) => {
                events.recv_timeout(alarm.saturating_duration_since(Instant::now())).ok()
            }
            None => events.recv().ok(),
        };
        match app.handle(event.unwrap_or(Event::Alarm), Clock::read()) {
            Request::Nothing => continue,
            Request::Quit(signal) => return Ok(signal),
            Request::Draw => {}
            Request::Resize => session.clear()?,
            Request::Repaint => session.reclaim()?,
            Request::Suspend => {
                app.finish_saving();
                session.suspend();
                session.reclaim()?;
            }
        }
        session.draw(|buffer| app.draw(buffer))?;
    }
}
