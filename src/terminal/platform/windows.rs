//! Windows, which has no signals and no job control.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{
    self as console, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEventKind, MouseButton,
    MouseEventKind,
};
use crossterm::execute;
use ratatui::layout::Position;

use super::Stop;
use crate::tui::event::{Event, Incoming};

/// Passes on the console's input.
pub(in crate::terminal) struct Listener;

#[expect(clippy::unnecessary_wraps, clippy::unused_self, reason = "it mirrors the Unix version")]
impl Listener {
    pub(in crate::terminal) const fn new() -> io::Result<Self> {
        Ok(Self)
    }

    pub(in crate::terminal) fn start(self, channel: &Sender<Incoming>) -> io::Result<()> {
        let sender = channel.clone();
        thread::Builder::new().spawn(move || {
            loop {
                match console::read().map(convert) {
                    Ok(None) => {}
                    Ok(Some(event)) => _ = sender.send(Incoming::Event(event)),
                    Err(error) => {
                        return sender.send(Incoming::Event(Event::ReadFailed(error))).ok();
                    }
                }
            }
        })?;
        Ok(())
    }
}

/// Key releases and mouse motion end here, so they neither act twice nor cause a redraw.
fn convert(event: console::Event) -> Option<Event> {
    use MouseEventKind::{Down, ScrollDown, ScrollLeft, ScrollRight, ScrollUp};
    match event {
        console::Event::Key(key) => (key.kind != KeyEventKind::Release).then_some(Event::Key(key)),
        console::Event::Mouse(mouse) => match mouse.kind {
            Down(MouseButton::Left) => Some(Event::Click(Position::new(mouse.column, mouse.row))),
            ScrollUp | ScrollLeft => Some(Event::Key(KeyCode::Up.into())),
            ScrollDown | ScrollRight => Some(Event::Key(KeyCode::Down.into())),
            _ => None,
        },
        console::Event::Paste(text) => Some(Event::Paste(text)),
        console::Event::Resize(..) => Some(Event::Resize),
        console::Event::FocusGained | console::Event::FocusLost => None,
    }
}

pub(in crate::terminal) fn set_mouse(on: bool) -> io::Result<()> {
    if on {
        execute!(io::stdout(), EnableMouseCapture)
    } else {
        execute!(io::stdout(), DisableMouseCapture)
    }
}

pub(in crate::terminal) const fn can_suspend() -> bool {
    false
}

pub(in crate::terminal) const fn stop(_: Stop) {}

pub(in crate::terminal) const fn reraise(_: i32) {}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    #[test]
    fn a_key_acts_when_it_is_pressed_and_not_again_when_released() {
        let acts = |kind| {
            let key = KeyEvent::new_with_kind(KeyCode::Left, KeyModifiers::NONE, kind);
            convert(console::Event::Key(key)).is_some()
        };
        assert_eq!([KeyEventKind::Press, KeyEventKind::Release].map(acts), [true, false]);
    }
}
