//! Keys that several screens with a board share.

use crossterm::event::KeyCode::{self, Char, Left, Right, Tab};

use crate::messages::Message;
use crate::tui::keymap::Binding;

/// Left and right, with their stand-ins on the letter keys.
pub(super) const SIDEWAYS: &[KeyCode] = &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')];

pub(in crate::tui) fn tables_key<A>(open: A) -> Binding<A> {
    Binding::new(&[Tab], [open], Message::KeyTables)
}
