//! Everything that can wake the loop, on one channel.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self as raw, KeyCode, KeyEvent, KeyEventKind, MouseButton, MouseEventKind};
use ratatui::layout::Position;

use super::save_worker::StoreEvent;

#[derive(Debug)]
pub(super) enum Event {
    Key(KeyEvent),
    Click(Position),
    Paste(String),
    Resize,
    /// The time that the screen asked to be woken at has come.
    Timer,
    Store(StoreEvent),
    /// The process was stopped and has been continued, so the screen may hold anything.
    Continued,
    /// The terminal has gone, or this signal asks the process to end.
    End(Option<i32>),
}

impl Event {
    /// Key releases and mouse motion end here, so they neither act twice nor cause a redraw.
    pub(super) fn from_terminal(event: raw::Event) -> Option<Self> {
        match event {
            raw::Event::Key(key) => (key.kind != KeyEventKind::Release).then_some(Self::Key(key)),
            raw::Event::Mouse(mouse) => match mouse.kind {
                MouseEventKind::Down(MouseButton::Left) => {
                    Some(Self::Click(Position::new(mouse.column, mouse.row)))
                }
                MouseEventKind::ScrollUp | MouseEventKind::ScrollLeft => {
                    Some(Self::Key(KeyCode::Up.into()))
                }
                MouseEventKind::ScrollDown | MouseEventKind::ScrollRight => {
                    Some(Self::Key(KeyCode::Down.into()))
                }
                _ => None,
            },
            raw::Event::Paste(text) => Some(Self::Paste(text)),
            raw::Event::Resize(..) => Some(Self::Resize),
            raw::Event::FocusGained | raw::Event::FocusLost => None,
        }
    }
}

/// Makes crossterm start listening, so that no change of size goes unseen from here on.
pub(super) fn prepare() {
    raw::poll(Duration::ZERO).ok();
}

/// Reads the terminal on a thread that is never joined: once a terminal has closed, crossterm's
/// `read` spins and never returns.
pub(super) fn read_terminal(events: Sender<Event>) {
    thread::spawn(move || {
        let input = std::iter::from_fn(|| raw::read().ok()).filter_map(Event::from_terminal);
        input.chain([Event::End(None)]).try_for_each(|event| events.send(event).ok());
    });
}
