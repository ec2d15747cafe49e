//! The loop that joins the app to a real terminal.

use std::sync::mpsc::{self, Receiver};
use std::{io, thread};

use super::guard::{Modes, TerminalGuard};
use super::input::Input;
use super::{Capabilities, platform};
use crate::ai::Seed;
use crate::game::Pick;
use crate::messages::Message;
use crate::store::{FileError, Store};
use crate::tui::app::{App, LoopAction};
use crate::tui::canvas::FrameInfo;
use crate::tui::context::{Clock, Context, Glyphs, Preferences};
use crate::tui::event::{Event, Incoming};
use crate::tui::{Route, Themes};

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

/// The moves of a game with a bot in it, as they are made. A failure is the last.
pub(crate) type BotMoves = Receiver<Result<Pick, Message>>;

#[expect(clippy::needless_pass_by_value, reason = "it is passed to `map_err`")]
fn failed(error: io::Error) -> Message {
    Message::TerminalFailed { cause: error.to_string() }
}

/// Takes over the terminal until the player leaves, and then puts it back as it was.
pub(crate) fn run(
    start: Route,
    preferences: Preferences,
    themes: Themes,
    store: Store,
    bot_moves: Option<BotMoves>,
) -> Result<ExitInfo, Message> {
    let (sender, channel) = mpsc::channel();
    let listener = platform::Listener::new().map_err(failed)?;
    let modes = Modes { mouse: preferences.mouse, xterm: Capabilities::detect().xterm_modes };
    let probes_width = cfg!(unix) && preferences.glyphs == Glyphs::Automatic;
    let mut terminal = TerminalGuard::begin(modes, probes_width).map_err(failed)?;

    let from_store = sender.clone();
    let notify = move |event| _ = from_store.send(Incoming::Event(Event::Store(event)));
    let (clock, size) = (Clock::read(), terminal.size());
    let context = Context::new(store, preferences, clock, size, Seed::fresh(), notify);
    let mut app = App::new(start, context, themes)?;

    // The threads start once the first frame is out. Nothing that happens before is lost.
    let frame = terminal.draw(|buffer| app.draw(buffer)).map_err(failed)?;
    listener.start(&sender).map_err(failed)?;
    if let Some(moves) = bot_moves {
        let event = |made: Result<_, _>| made.map_or_else(Event::BotFailed, Event::BotMoved);
        thread::spawn(move || {
            moves.iter().try_for_each(|it| sender.send(Incoming::Event(event(it))).ok())
        });
    }
    let mut input = Input::new(channel);
    let ending = event_loop(&mut app, &mut terminal, frame, &mut input);
    drop(terminal);

    app.finish_saving();
    for event in input.into_store_events() {
        app.handle(event, Clock::read(), &FrameInfo::default());
    }
    Ok(ExitInfo { signal: ending?, unsaved: app.into_unsaved() })
}

/// Draws only after a change, and sleeps until an event arrives or the app's deadline.
fn event_loop(
    app: &mut App,
    terminal: &mut TerminalGuard,
    mut frame: FrameInfo,
    input: &mut Input,
) -> Result<Option<i32>, Message> {
    loop {
        app.start_saving();
        let event = input.next(app.deadline(), app.accepts_paste());
        match app.handle(event, Clock::read(), &frame) {
            LoopAction::Nothing => continue,
            LoopAction::Quit(signal) => return Ok(signal),
            LoopAction::Fail(error) => return Err(error),
            LoopAction::Draw => {}
            LoopAction::Resize => terminal.clear().map_err(failed)?,
            LoopAction::Repaint => terminal.enter().map_err(failed)?,
            LoopAction::Suspend(_) if !platform::can_suspend() => continue,
            LoopAction::Suspend(what) => {
                app.finish_saving();
                terminal.suspend(what);
                app.handle(Event::Continued, Clock::read(), &frame);
                terminal.enter().map_err(failed)?;
            }
        }
        app.take_copied().map(|text| terminal.copy(&text)).transpose().map_err(failed)?;
        app.resize(terminal.size());
        frame = terminal.draw(|buffer| app.draw(buffer)).map_err(failed)?;
    }
}
