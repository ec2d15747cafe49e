//! What a control sequence stands for: a key, a click, or the answer to the width probe.
//!
//! A program that died may have left on the keypad's application mode, kitty's keyboard protocol
//! or xterm's `modifyOtherKeys`. The game asks for none of them, and reads them all.

use crate::terminal::event::Event;
use crate::tui::Key;

/// Draws a border at the start of line 2, and asks where that leaves the cursor. No key's sequence
/// can be mistaken for a position on that line.
pub(in crate::terminal) const WIDTH_PROBE: &str = "\x1b[2;1H─\x1b[6n";

const SHIFT: u32 = 1;
const CTRL: u32 = 4;
const CAPS_LOCK: u32 = 64;
const NUM_LOCK: u32 = 128;

/// kitty's event type for a key that is let go.
const RELEASE: u32 = 3;

/// kitty numbers the keypad's keys from here, in the order of `KITTY_KEYPAD`.
const KITTY_KEYPAD_START: u32 = 57_399;
const KITTY_KEYPAD: &str = "0123456789./*-+\r=,";

/// A sequence's numbers. Semicolons divide them into fields, and colons divide a field into parts.
struct Parameters<'a>(&'a str);

impl Parameters<'_> {
    fn get(&self, field: usize, part: usize) -> Option<u32> {
        self.0.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }

    /// The modifier keys that are held, as bits. The locks do not count.
    fn modifiers(&self) -> u32 {
        self.get(1, 0).unwrap_or(1).saturating_sub(1) & !(CAPS_LOCK | NUM_LOCK)
    }
}

/// What `ESC [`, these parameters and this final byte stand for.
pub(super) fn csi(parameters: &[u8], last: u8) -> Option<Event> {
    let text = str::from_utf8(parameters).ok()?;
    if let (Some(report), b'M') = (text.strip_prefix('<'), last) {
        let report = Parameters(report);
        return mouse(report.get(0, 0)?, report.get(1, 0)?, report.get(2, 0)?);
    }
    let parameters = Parameters(text);
    let is_key = text.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b';' | b':'));
    if !is_key || parameters.get(1, 1) == Some(RELEASE) {
        return None;
    }
    let modifiers = parameters.modifiers();
    let key = match (last, parameters.get(0, 0)) {
        (b'R', Some(2)) => return Some(Event::BorderWidth(parameters.get(1, 0)?.checked_sub(1)?)),
        // kitty gives the shifted character after the plain one, if it has been asked to.
        (b'u', Some(code)) => numbered_key(parameters.get(0, 1).unwrap_or(code), modifiers),
        (b'~', Some(27)) => numbered_key(parameters.get(2, 0)?, modifiers),
        _ if modifiers & !SHIFT != 0 => None,
        // rxvt ends a shifted key with `$`.
        (b'~' | b'$', Some(number)) => editing_key(number),
        _ => lettered_key(last),
    };
    key.map(Event::key)
}

/// What `ESC O`, these parameters and this final byte stand for.
pub(super) fn ss3(parameters: &[u8], last: u8) -> Option<Event> {
    match (parameters, last) {
        ([], b'M') => Some(Event::key(Key::Enter)),
        // The keypad's `*+,-./` and digits, each 64 above its own code.
        ([], b'j'..=b'y') => Some(Event::key(Key::Char(char::from(last - 64)))),
        _ => csi(parameters, last),
    }
}

/// The key that sends this character by itself.
pub(super) fn plain_key(character: char) -> Key {
    match character {
        '\r' | '\n' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '\x7f' | '\x08' => Key::Backspace,
        // Ctrl-A sends 1, and so on through the alphabet.
        ..' ' => Key::Ctrl(char::from(b'a' - 1 + character as u8)),
        _ => Key::Char(character),
    }
}

/// A key that is given by its Unicode number.
fn numbered_key(code: u32, modifiers: u32) -> Option<Key> {
    let key = match char::from_u32(code)? {
        // kitty's other keys are in the private use area.
        '\u{e000}'..='\u{f8ff}' => kitty_keypad_key(code)?,
        character => plain_key(character),
    };
    match (key, modifiers) {
        (Key::Char(letter), CTRL) => Some(Key::Ctrl(letter)),
        (Key::Char(letter), SHIFT) => Some(Key::Char(letter.to_ascii_uppercase())),
        (Key::Tab, SHIFT) => Some(Key::BackTab),
        (_, 0 | SHIFT) => Some(key),
        _ => None,
    }
}

fn kitty_keypad_key(code: u32) -> Option<Key> {
    use Key::{Down, End, Home, Left, PageDown, PageUp, Right, Up};
    let without_num_lock = [Left, Right, Up, Down, PageUp, PageDown, Home, End];
    let index = usize::try_from(code.checked_sub(KITTY_KEYPAD_START)?).ok()?;
    KITTY_KEYPAD.chars().map(plain_key).chain(without_num_lock).nth(index)
}

const fn editing_key(number: u32) -> Option<Key> {
    match number {
        1 | 7 => Some(Key::Home),
        3 => Some(Key::Delete),
        4 | 8 => Some(Key::End),
        5 => Some(Key::PageUp),
        6 => Some(Key::PageDown),
        11 => Some(Key::F1),
        _ => None,
    }
}

const fn lettered_key(letter: u8) -> Option<Key> {
    match letter {
        b'A' => Some(Key::Up),
        b'B' => Some(Key::Down),
        b'C' => Some(Key::Right),
        b'D' => Some(Key::Left),
        b'F' => Some(Key::End),
        b'H' => Some(Key::Home),
        b'P' => Some(Key::F1),
        b'Z' => Some(Key::BackTab),
        _ => None,
    }
}

/// A press of the left button, or a turn of the wheel. Columns and lines count from 1.
pub(super) fn mouse(button: u32, column: u32, line: u32) -> Option<Event> {
    const MODIFIERS: u32 = 0b1_1100;
    let from_zero = |place: u32| u16::try_from(place.checked_sub(1)?).ok();
    match button & !MODIFIERS {
        0 => Some(Event::click(from_zero(column)?, from_zero(line)?)),
        64 | 66 => Some(Event::key(Key::Up)),
        65 | 67 => Some(Event::key(Key::Down)),
        _ => None,
    }
}
