//! A Unix terminal's bytes as keys, clicks and pastes, however the reads divide them.
//!
//! crossterm's own reader takes a read that ends on ESC for the Esc key, passes on the tail of a
//! sequence that it does not know as typing, and stalls after 1,024 bytes.

use std::time::{Duration, Instant};

use memchr::memmem;

use crate::terminal::event::Event;
use crate::tui::{self, Key};

/// Draws a border at the start of line 2, and asks where that leaves the cursor. No key's sequence
/// can be mistaken for a position on that line.
pub(in crate::terminal) const WIDTH_PROBE: &str = "\x1b[2;1H─\x1b[6n";

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// How long an ESC waits for the rest of a sequence before it is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(80);

/// How long any other unfinished sequence waits for its next byte.
const SEQUENCE_WAIT: Duration = Duration::from_secs(1);

/// An event, unless the bytes mean nothing to the game, and how many bytes it took.
type Decoded = (Option<Event>, usize);

#[derive(Default)]
pub(super) struct Decoder {
    pending: Vec<u8>,
    last_read: Option<Instant>,
    /// Whether the last byte was an ESC that has been taken for the Esc key.
    after_esc: bool,
}

impl Decoder {
    pub(super) fn feed(&mut self, mut bytes: &[u8], now: Instant) -> Vec<Event> {
        let is_recent = self.last_read.replace(now).is_some_and(|last| now < last + SEQUENCE_WAIT);
        // The tail of a sequence that was held up for longer than `ESC_WAIT` is not typing.
        if std::mem::take(&mut self.after_esc)
            && is_recent
            && matches!(bytes, [b'[' | b'O', ..])
            && let Some((_, length)) = decode(&[&[ESC], bytes].concat())
        {
            bytes = &bytes[length - 1..];
        }
        let searched = self.pending.len().saturating_sub(PASTE_END.len());
        self.pending.extend(bytes);
        // A long paste is not searched again from its start after every read.
        if self.pending.starts_with(PASTE_START)
            && memmem::find(&self.pending[searched..], PASTE_END).is_none()
        {
            return Vec::new();
        }
        let (mut events, mut used) = (Vec::new(), 0);
        while let Some((event, length)) = decode(&self.pending[used..]) {
            events.extend(event);
            used += length;
        }
        self.pending.drain(..used);
        events
    }

    /// When to stop waiting for the rest of a sequence.
    pub(super) fn deadline(&self) -> Option<Instant> {
        match self.pending[..] {
            [] => None,
            [ESC] => Some(self.last_read? + ESC_WAIT),
            _ => Some(self.last_read? + SEQUENCE_WAIT),
        }
    }

    /// What an unfinished sequence amounts to, once its deadline has passed.
    pub(super) fn expire(&mut self, now: Instant) -> Option<Event> {
        self.deadline().filter(|&deadline| deadline <= now)?;
        let pending = std::mem::take(&mut self.pending);
        self.after_esc = pending == [ESC];
        let esc = self.after_esc.then(|| Event::key(Key::Esc));
        esc.or_else(|| pending.strip_prefix(PASTE_START).map(paste))
    }
}

fn paste(bytes: &[u8]) -> Event {
    Event::paste(String::from_utf8_lossy(bytes).into_owned())
}

/// The first thing in `bytes`, or `None` if it is not all there yet.
fn decode(bytes: &[u8]) -> Option<Decoded> {
    if let Some(text) = bytes.strip_prefix(PASTE_START) {
        let length = memmem::find(text, PASTE_END)?;
        return Some((Some(paste(&text[..length])), PASTE_START.len() + length + PASTE_END.len()));
    }
    match *bytes {
        [] | [ESC] => None,
        [ESC, ESC | CTRL_C, ..] => Some((Some(Event::key(Key::Esc)), 1)),
        // A mouse report in the oldest form, and the Linux console's first function keys.
        [ESC, b'[', b'M', ref rest @ ..] => {
            let [button, x, y] = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
            Some((mouse(button, x, y), 6))
        }
        [ESC, b'[', b'[', ref rest @ ..] => {
            Some(((*rest.first()? == b'A').then(|| Event::key(Key::F1)), 4))
        }
        [ESC, b'[' | b'O', ref rest @ ..] => {
            let end = rest.iter().position(|byte| !(b' '..=b'?').contains(byte))?;
            let has_final_byte = rest[end].is_ascii_graphic();
            let event = control_sequence(&rest[..end], rest[end]);
            Some((event, 2 + end + usize::from(has_final_byte)))
        }
        // A string from the terminal, which BEL or `ESC \` ends.
        [ESC, b']' | b'P' | b'X' | b'^' | b'_', ref rest @ ..] => {
            let end = rest.iter().position(|&byte| matches!(byte, 0x07 | ESC | CTRL_C))?;
            Some((None, 2 + end + usize::from(rest[end] == 0x07)))
        }
        // Alt and a key, which the game never uses.
        [ESC, ref rest @ ..] => character(rest).map(|(_, length)| (None, 1 + length)),
        _ => character(bytes),
    }
}

fn character(bytes: &[u8]) -> Option<Decoded> {
    let start = &bytes[..bytes.len().min(4)];
    let Some(character) = start.utf8_chunks().next()?.valid().chars().next() else {
        return Some((None, str::from_utf8(start).err()?.error_len()?));
    };
    let event = match character {
        '\r' | '\n' => Event::key(Key::Enter),
        '\t' => Event::key(Key::Tab),
        '\x7f' | '\x08' => Event::key(Key::Backspace),
        ..' ' => Event::key(Key::Ctrl((start[0] | 0x60).into())),
        _ => Event::key(Key::Char(character)),
    };
    Some((Some(event), character.len_utf8()))
}

/// What `ESC [` or `ESC O`, these parameters and this final byte stand for.
fn control_sequence(parameters: &[u8], last: u8) -> Option<Event> {
    let text = str::from_utf8(parameters).ok()?;
    let numbers = text.trim_start_matches('<').split(';').filter(|number| !number.is_empty());
    let numbers = numbers.map(str::parse::<u16>).collect::<Result<Vec<_>, _>>().ok()?;
    Some(Event::key(match (last, &numbers[..]) {
        (b'M', &[button, x, y]) if text.starts_with('<') => return mouse(button, x, y),
        (b'R', [2, 3]) => return Some(Event::App(tui::Event::BordersAreWide)),
        // A second number above 2 means that Ctrl or Alt is held.
        (_, [_, 3..=u16::MAX, ..]) => return None,
        (b'A', _) => Key::Up,
        (b'B', _) => Key::Down,
        (b'C', _) => Key::Right,
        (b'D', _) => Key::Left,
        (b'H', _) | (b'~', [1 | 7, ..]) => Key::Home,
        (b'F', _) | (b'~', [4 | 8, ..]) => Key::End,
        (b'M', []) => Key::Enter,
        (b'P', _) | (b'~', [11, ..]) => Key::F1,
        (b'Z', _) => Key::BackTab,
        (b'~', [3, ..]) => Key::Delete,
        (b'~', [5, ..]) => Key::PageUp,
        (b'~', [6, ..]) => Key::PageDown,
        _ => return None,
    }))
}

/// A press of the left button, or a turn of the wheel. Columns and lines count from 1.
fn mouse(button: u16, x: u16, y: u16) -> Option<Event> {
    const MODIFIERS: u16 = 0b1_1100;
    match button & !MODIFIERS {
        0 => Some(Event::click(x.checked_sub(1)?, y.checked_sub(1)?)),
        64 | 66 => Some(Event::key(Key::Up)),
        65 | 67 => Some(Event::key(Key::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events from reads that are so many milliseconds apart.
    fn events<'a>(reads: impl IntoIterator<Item = &'a [u8]>, apart: u64) -> String {
        let (mut decoder, mut now, mut events) = (Decoder::default(), Instant::now(), Vec::new());
        for read in reads {
            events.extend(decoder.expire(now));
            events.extend(decoder.feed(read, now));
            now += Duration::from_millis(apart);
        }
        events.extend(decoder.expire(now + SEQUENCE_WAIT));
        events.iter().map(Event::describe).collect::<Vec<_>>().join(" ")
    }

    /// The sequences are those of xterm's "Control Sequences" and of `console_codes(4)`.
    #[test]
    fn input_means_the_same_wherever_it_is_split() {
        for (bytes, expected) in [
            (&b"\x1b[C\x1bOD\x1b[1;2A\x1b[B"[..], "Right Left Up Down"),
            (b"\x1b[H\x1b[4~\x1b[5~\x1b[3~\x1b[Z", "Home End PageUp Delete BackTab"),
            (b"\x1bOP\x1b[[A\x1b[11~", "F1 F1 F1"),
            (b"\x1b[<0;30;12M\x1b[<0;30;12m\x1b[<65;1;1M", "29,11 Down"),
            (b"\x1b[M *+\x1b[M#*+", "9,10"),
            (b"\x1b[200~1\x1b[A 2\x1b[201~q", "\"1\\u{1b}[A 2\" q"),
            ("？й\r\x7f\x03".as_bytes(), "？ й Enter Backspace ^c"),
            (b"\x1b\x1b", "Esc Esc"),
            (b"\x1b[2;2R\x1b[1;3R\x1b[2;3R", "BordersAreWide"),
            // Unknown sequences leave nothing behind.
            (b"\x1b[?62;4c\x1b[99;5u\x1b[1;5D\x1b[>0 q\x1b[[C\x1bcq", "q"),
            (b"\x1b]11;rgb:0/0/0\x07\x1bP>|term\x1b\\\xff\xe4q", "q"),
            // Nothing unfinished can swallow Ctrl-C, and an unfinished paste is kept.
            (b"\x1b[1\x03\x1b]x\x03\x1b\x03", "^c ^c Esc ^c"),
            (b"\x1b[200~1 2", "\"1 2\""),
        ] {
            for size in 1..=bytes.len() {
                assert_eq!(events(bytes.chunks(size), 50), expected, "{bytes:?} by {size}");
            }
        }
    }

    #[test]
    fn a_lone_esc_is_a_key_and_a_late_tail_is_not() {
        assert_eq!(events([&b"\x1b"[..], b"c", b"\x1b", b"[", b"C"], 200), "Esc c Esc [ C");
        assert_eq!(events([&b"\x1b"[..], b"[Cq"], 200), "Esc q");
        assert_eq!(events([&b"\x1b[<0;3"[..], b";3M"], 500), "2,2");
    }
}
