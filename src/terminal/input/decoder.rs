//! A Unix terminal's bytes as keys, clicks and pastes, however the reads divide them.
//!
//! crossterm's own reader takes a read that ends on ESC for the Esc key, passes on the tail of a
//! sequence that it does not know as typing, and stalls after 1,024 bytes. termina 0.4 fails the
//! tests below too: it reads `ESC ESC [ D` as three keys, loses the keys after Alt-`]` and after
//! rxvt's Shift-Home, knows no application keypad, and cannot be told to give up on a sequence.

use std::time::{Duration, Instant};

use memchr::memmem;

use super::sequence;
use crate::terminal::event::Event;
use crate::tui::{self, Key};

const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
const CTRL_C: u8 = 0x03;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";

/// Bytes that are further apart than this may come from two key presses.
const KEY_GAP: Duration = Duration::from_millis(80);

/// How long an ESC waits for the rest of a sequence before it is the Esc key.
const ESC_WAIT: Duration = Duration::from_millis(200);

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
    pub(super) fn feed(&mut self, bytes: &[u8], now: Instant) -> Vec<Event> {
        let gap = self.last_read.replace(now).map_or(Duration::MAX, |last| now - last);
        let may_be_tail = matches!(bytes, [b'[' | b'O', ..]);
        let mut events = Vec::new();
        if self.holds_only_esc() && gap > KEY_GAP && !may_be_tail {
            // This is Esc and then another key, not that key with Alt.
            events = self.give_up();
        }
        if std::mem::take(&mut self.after_esc) && may_be_tail && gap < SEQUENCE_WAIT {
            // The sequence came too late to stop the Esc. Read as a key with Alt, it is dropped.
            self.pending.extend([ESC, ESC]);
        }

        let searched = self.pending.len().saturating_sub(PASTE_END.len());
        self.pending.extend(bytes);
        // A long paste is not searched again from its start after every read.
        if self.pending.starts_with(PASTE_START)
            && memmem::find(&self.pending[searched..], PASTE_END).is_none()
        {
            return events;
        }
        let mut used = 0;
        while let Some((event, length)) = decode(&self.pending[used..]) {
            events.extend(event);
            used += length;
        }
        self.pending.drain(..used);
        events
    }

    /// When to stop waiting for the rest of a sequence.
    pub(super) fn deadline(&self) -> Option<Instant> {
        let wait = match self.pending[..] {
            [] => return None,
            _ if self.holds_only_esc() => ESC_WAIT,
            // Alt-`]` and Alt-Shift-P are far more common than the strings that begin like them.
            [ESC, b']' | b'P'] => KEY_GAP,
            _ => SEQUENCE_WAIT,
        };
        Some(self.last_read? + wait)
    }

    /// What an unfinished sequence amounts to, once its deadline has passed.
    pub(super) fn expire(&mut self, now: Instant) -> Vec<Event> {
        match self.deadline() {
            Some(deadline) if deadline <= now => self.give_up(),
            _ => Vec::new(),
        }
    }

    fn holds_only_esc(&self) -> bool {
        matches!(self.pending[..], [ESC] | [ESC, ESC])
    }

    fn give_up(&mut self) -> Vec<Event> {
        self.after_esc = self.holds_only_esc();
        let pending = std::mem::take(&mut self.pending);
        if self.after_esc {
            pending.iter().map(|_| Event::key(Key::Esc)).collect()
        } else {
            Vec::from_iter(pending.strip_prefix(PASTE_START).map(paste))
        }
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
        [] | [ESC] | [ESC, ESC | b']' | b'P'] => None,
        // Some terminals send Alt as an ESC before the key's own sequence.
        [ESC, ESC, b'[' | b'O', ..] => with_alt(bytes),
        [ESC, ESC | CTRL_C, ..] => Some((Some(Event::key(Key::Esc)), 1)),
        // A mouse report in the oldest form.
        [ESC, b'[', b'M', ref rest @ ..] => {
            let [button, x, y] = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
            Some((sequence::mouse(button, x, y), 6))
        }
        // The Linux console's first five function keys.
        [ESC, b'[', b'[', ref rest @ ..] => {
            let is_f1 = *rest.first()? == b'A';
            Some((is_f1.then(|| Event::key(Key::F1)), 4))
        }
        [ESC, introducer @ (b'[' | b'O'), ref rest @ ..] => {
            let end = final_byte_index(rest)?;
            let parameters = &rest[..end];
            let last = rest[end];
            match introducer {
                // A key such as Ctrl-C has cut the sequence short, and is read next.
                _ if !last.is_ascii_graphic() => Some((None, 2 + end)),
                b'[' => Some((sequence::csi(parameters, last), 3 + end)),
                _ => Some((sequence::ss3(parameters, last), 3 + end)),
            }
        }
        // A string in answer to an earlier program's question. BEL or `ESC \` ends it.
        [ESC, b']', b'0'..=b'9', ..] | [ESC, b'P', b'0' | b'1' | b'>' | b'!', ..] => {
            let end = 2 + bytes[2..].iter().position(u8::is_ascii_control)?;
            Some((None, if bytes[end] == BEL { end + 1 } else { end }))
        }
        [ESC, ..] => with_alt(bytes),
        _ => character(bytes),
    }
}

/// What follows an ESC. The game has no keys with Alt, so a key is dropped.
fn with_alt(bytes: &[u8]) -> Option<Decoded> {
    let (event, length) = decode(&bytes[1..])?;
    let event = event.filter(|event| !matches!(event, Event::App(tui::Event::Key(_))));
    Some((event, 1 + length))
}

/// Where the parameters after `ESC [` or `ESC O` end.
fn final_byte_index(bytes: &[u8]) -> Option<usize> {
    // The standard allows `$` before the final byte, but rxvt ends keys with it: `ESC [ 7 $`.
    let digits = bytes.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if bytes.get(digits) == Some(&b'$') {
        return Some(digits);
    }
    bytes.iter().position(|byte| !(b' '..=b'?').contains(byte))
}

/// Bytes that are not UTF-8 are skipped.
fn character(bytes: &[u8]) -> Option<Decoded> {
    let longest_character = &bytes[..bytes.len().min(4)];
    if let Some(character) = longest_character.utf8_chunks().next()?.valid().chars().next() {
        return Some((Some(Event::key(sequence::plain_key(character))), character.len_utf8()));
    }
    let invalid_length = str::from_utf8(longest_character).err()?.error_len()?;
    Some((None, invalid_length))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The events from reads that are so many milliseconds apart.
    fn events<'a>(reads: impl IntoIterator<Item = &'a [u8]>, apart: u64) -> String {
        let mut decoder = Decoder::default();
        let mut now = Instant::now();
        let mut events = Vec::new();
        for read in reads {
            events.extend(decoder.expire(now));
            events.extend(decoder.feed(read, now));
            now += Duration::from_millis(apart);
        }
        events.extend(decoder.expire(now + SEQUENCE_WAIT));
        events.iter().map(Event::describe).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert_wherever_split(cases: &[(&[u8], &str)]) {
        for (bytes, expected) in cases {
            for size in 1..=bytes.len() {
                let found = events(bytes.chunks(size), 50);
                assert_eq!(found, *expected, "{} by {size}", bytes.escape_ascii());
            }
        }
    }

    /// The sequences are those of xterm's "Control Sequences" and of `console_codes(4)`.
    #[test]
    fn input_means_the_same_wherever_it_is_split() {
        assert_wherever_split(&[
            (b"\x1b[C\x1bOD\x1b[1;2A\x1b[B", "Right Left Up Down"),
            (b"\x1b[H\x1b[4~\x1b[5~\x1b[3~\x1b[Z", "Home End PageUp Delete BackTab"),
            (b"\x1bOP\x1b[[A\x1b[11~", "F1 F1 F1"),
            (b"\x1b[<0;30;12M\x1b[<0;30;12m\x1b[<65;1;1M", "29,11 Down"),
            (b"\x1b[M *+\x1b[M#*+", "9,10"),
            (b"\x1b[200~1\x1b[A 2\x1b[201~q", "\"1\\u{1b}[A 2\" q"),
            ("？й\r\x7f\x03".as_bytes(), "？ й Enter Backspace ^c"),
            (b"\x1b\x1b", "Esc Esc"),
            (b"\x1b\x1b\x1b", "Esc Esc Esc"),
            (b"\x1b[2;2R\x1b[1;3R\x1b[2;3R", "BorderWidth(1) BorderWidth(2)"),
        ]);
    }

    #[test]
    fn an_unknown_sequence_leaves_nothing_behind() {
        assert_wherever_split(&[
            (b"\x1b[?62;4c\x1b[?1u\x1b[1;5D\x1b[>0 q\x1b[4;2$y\x1b[[Cq", "q"),
            (b"\x1b]11;rgb:0/0/0\x07\x1bP>|term\x1b\\\xff\xe4q", "q"),
        ]);
    }

    #[test]
    fn nothing_unfinished_swallows_ctrl_c_and_an_unfinished_paste_is_kept() {
        assert_wherever_split(&[
            (b"\x1b[1\x03\x1b]1\x03\x1b\x03", "^c ^c Esc ^c"),
            (b"\x1b[200~1 2", "\"1 2\""),
        ]);
    }

    #[test]
    fn a_key_with_alt_does_nothing_and_the_next_key_counts() {
        assert_wherever_split(&[
            (b"\x1b\x1b[Dq\x1b\x1bOCq\x1b[1;3Dq\x1b\x1b[5~q", "q q q q"),
            (b"\x1bcq\x1b]ad\x1bPa\x1bXa\x1b^a\x1b_a", "q a d a a a a"),
        ]);
        assert_eq!(events([&b"\x1b]"[..], b"1", b"2", b"\x1bP", b"1"], 100), "1 2 1");
    }

    #[test]
    fn rxvts_shifted_keys_end_at_the_dollar_sign() {
        assert_wherever_split(&[(b"\x1b[7$a\x1b[8$d\x1b[23$q\x1b[7^q", "Home a End d q q")]);
    }

    #[test]
    fn keys_work_in_the_modes_that_another_program_may_have_left_on() {
        assert_wherever_split(&[
            // The keypad's application mode.
            (b"\x1bOp\x1bOr\x1bOy\x1bOm\x1bOl\x1bOM", "0 2 9 - , Enter"),
            // kitty's protocol, with Num Lock in the second of each pair.
            (b"\x1b[99;5u\x1b[99;133u\x1b[1;1D\x1b[1;129D", "^c ^c Left Left"),
            (b"\x1b[27u\x1b[13u\x1b[9;2u\x1b[127u\x1b[113u", "Esc Enter BackTab Backspace q"),
            (b"\x1b[47:63;2u\x1b[97;2u\x1b[57401;129u\x1b[57414u\x1b[57417u", "? A 2 Enter Left"),
            // A repeat counts. A release, Shift by itself and a key with Alt do not.
            (b"\x1b[1;1:2C\x1b[1;1:3C\x1b[113;1:3u\x1b[57441;2u\x1b[113;3u", "Right"),
            // xterm's `modifyOtherKeys`.
            (b"\x1b[27;5;99~\x1b[27;2;63~", "^c ?"),
        ]);
    }

    #[test]
    fn an_arrow_that_a_slow_link_has_split_is_still_an_arrow() {
        for size in [1, 2] {
            assert_eq!(events(b"\x1b[D\x1bOC".chunks(size), 150), "Left Right");
        }
        assert_eq!(events([&b"\x1b[<0;3"[..], b";3M"], 500), "2,2");
    }

    #[test]
    fn a_tail_that_comes_after_its_esc_has_acted_is_not_typing() {
        assert_eq!(events([&b"\x1b"[..], b"[Cq"], 500), "Esc q");
        assert_eq!(events(b"\x1b[1;2Dq".chunks(1), 500), "Esc q");
        assert_eq!(events([&b"\x1b"[..], b"[200~1 2\x1b[201~"], 500), "Esc \"1 2\"");
    }

    #[test]
    fn a_key_that_is_pressed_soon_after_esc_counts() {
        assert_eq!(events([&b"\x1b"[..], b"c", b"\x1b", b"\x1b[D"], 100), "Esc c Esc Left");
        assert_eq!(events([&b"\x1b"[..], b"["], 1_100), "Esc [");
    }
}
