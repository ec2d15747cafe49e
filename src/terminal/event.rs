//! Everything that can wake the loop.

use crate::game::Pick;
use crate::messages::Message;
use crate::tui;

/// What the other threads send, on one channel.
pub(super) enum Incoming {
    #[cfg_attr(not(unix), expect(dead_code, reason = "the console decodes its own input"))]
    Bytes(Vec<u8>),
    Event(Event),
}

#[derive(Debug)]
pub(super) enum Event {
    /// Something for the app to handle.
    App(tui::Event),
    Resize,
    /// The answer to the width probe: how many columns the terminal gives to a border.
    BorderWidth(u32),
    /// Another process asks this one to stop until it is continued.
    #[cfg_attr(not(unix), expect(dead_code, reason = "there is no job control"))]
    Suspend,
    /// The process was stopped and has been continued, so the screen may hold anything.
    #[cfg_attr(not(unix), expect(dead_code, reason = "there is no job control"))]
    Continued,
    /// The terminal has gone, or this signal asks the process to end.
    #[cfg_attr(not(unix), expect(dead_code, reason = "closing a console ends its processes"))]
    End(Option<i32>),
    /// The next move of a game with a bot in it, or why the bot gave none.
    Bot(Result<Pick, Message>),
    /// The terminal cannot be read.
    Failed(Message),
}

impl Event {
    pub(super) const fn key(key: tui::Key) -> Self {
        Self::App(tui::Event::Key(key))
    }

    pub(super) const fn paste(text: String) -> Self {
        Self::App(tui::Event::Paste(text))
    }

    pub(super) const fn click(column: u16, line: u16) -> Self {
        Self::App(tui::Event::Click(ratatui::layout::Position::new(column, line)))
    }

    pub(super) fn failed(error: &std::io::Error) -> Self {
        Self::Failed(Message::TerminalFailed { cause: error.to_string() })
    }

    /// A short form for tests to compare.
    #[cfg(test)]
    pub(super) fn describe(&self) -> String {
        match self {
            Self::App(tui::Event::Key(tui::Key::Char(character))) => character.to_string(),
            Self::App(tui::Event::Key(tui::Key::Ctrl(letter))) => format!("^{letter}"),
            Self::App(tui::Event::Key(key)) => format!("{key:?}"),
            Self::App(tui::Event::Click(place)) => format!("{},{}", place.x, place.y),
            Self::App(tui::Event::Paste(text)) => format!("{text:?}"),
            Self::App(other) => format!("{other:?}"),
            other => format!("{other:?}"),
        }
    }
}
