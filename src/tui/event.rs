//! Everything that can wake the loop.

use std::io;

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

use super::save_worker::StoreEvent;
use crate::game::Pick;
use crate::messages::Message;

/// What the other threads send, on one channel.
pub(crate) enum Incoming {
    #[cfg_attr(not(unix), expect(dead_code, reason = "the console decodes its own input"))]
    Bytes(Vec<u8>),
    Event(Event),
}

#[derive(Debug)]
pub(crate) enum Event {
    Key(KeyEvent),
    Click(Position),
    Paste(String),
    Resize,
    /// The terminal gives two columns to glyphs of ambiguous width, as many Chinese ones do.
    BordersAreWide,
    /// The time that the screen asked to be woken at has come.
    Timer,
    Store(StoreEvent),
    /// The next move of a game with a bot in it.
    BotMoved(Pick),
    BotFailed(Message),
    /// Another process asks this one to stop until it is continued.
    #[cfg_attr(not(unix), expect(dead_code, reason = "there is no job control"))]
    Suspend,
    /// The process was stopped and has been continued, so the screen may hold anything.
    Continued,
    /// The terminal has gone, or this signal asks the process to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "closing a console ends its processes"))]
    End(Option<i32>),
    ReadFailed(io::Error),
}

#[cfg(test)]
impl Event {
    /// A short form for tests to compare.
    pub(crate) fn describe(&self) -> String {
        match self {
            Self::Key(key) => match key.code.as_char() {
                Some(character) if key.modifiers.is_empty() => character.into(),
                Some(character) => format!("^{character}"),
                None => format!("{:?}", key.code),
            },
            Self::Click(Position { x, y }) => format!("{x},{y}"),
            Self::Paste(text) => format!("{text:?}"),
            other => format!("{other:?}"),
        }
    }
}
