//! What a host tells the app.

use ratatui::layout::{Position, Size};

use super::Key;
use crate::game::Pick;
use crate::state::Reply;

#[derive(Debug)]
pub(crate) enum Event {
    Key(Key),
    Click(Position),
    Paste(String),
    Resize(Size),
    /// The terminal gives two columns to glyphs of ambiguous width, as many Chinese ones do.
    BordersAreWide,
    /// The time that the app asked to be woken at has come.
    Timer,
    /// The app is back in view. The time since the last event does not count.
    Continued,
    Reply(Reply),
    /// The next move of a game with a bot in it.
    BotMoved(Pick),
}

/// What an event has led to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Response {
    Nothing,
    Draw,
    Quit,
}
