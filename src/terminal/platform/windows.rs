//! Windows, which has no signals and no job control.

use std::sync::mpsc::Sender;
use std::{io, thread};

use crossterm::event::{
    self as console, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEvent, KeyEventKind,
    KeyModifiers, MouseButton, MouseEventKind,
};
use crossterm::execute;

use super::Stop;
use crate::terminal::event::{Event, Incoming};
use crate::tui::Key;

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
                        return sender.send(Incoming::Event(Event::failed(&error))).ok();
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
        console::Event::Key(key) if key.kind == KeyEventKind::Release => None,
        console::Event::Key(key) => convert_key(key).map(Event::key),
        console::Event::Mouse(mouse) => match mouse.kind {
            Down(MouseButton::Left) => Some(Event::click(mouse.column, mouse.row)),
            ScrollUp | ScrollLeft => Some(Event::key(Key::Up)),
            ScrollDown | ScrollRight => Some(Event::key(Key::Down)),
            _ => None,
        },
        console::Event::Paste(text) => Some(Event::paste(text)),
        console::Event::Resize(..) => Some(Event::Resize),
        console::Event::FocusGained | console::Event::FocusLost => None,
    }
}

fn convert_key(key: KeyEvent) -> Option<Key> {
    let ctrl = key.modifiers.contains(KeyModifiers::CONTROL);
    let alt = key.modifiers.contains(KeyModifiers::ALT);
    Some(match key.code {
        KeyCode::Char(letter) if ctrl && !alt => Key::Ctrl(letter.to_ascii_lowercase()),
        // AltGr is reported as Ctrl and Alt at once.
        KeyCode::Char(character) if ctrl == alt => Key::Char(character),
        _ if ctrl || alt => return None,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::F(1) => Key::F1,
        _ => return None,
    })
}

pub(crate) const fn make_blocking() {}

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
