//! Finding the pastes that arrive as keystrokes, as they do on Windows and in some terminals.
//!
//! Characters that come faster than anyone types are held until there is a pause. They are a paste
//! if they hold two numbers or many different characters, and are otherwise passed on as keys.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::sequence::plain_key;
use crate::terminal::event::Event;
use crate::tui::{self, Key};

/// Characters that are closer than this may be a paste.
const GAP: Duration = Duration::from_millis(8);

/// What is known to be a paste may stall for this long, as it does on a slow link.
const GAP_IN_PASTE: Duration = Duration::from_millis(60);

const MANY_CHARACTERS: usize = 8;

#[derive(Default)]
pub(super) struct Burst {
    held: String,
    last_arrival: Option<Instant>,
    deadline: Option<Instant>,
}

impl Burst {
    pub(super) const fn deadline(&self) -> Option<Instant> {
        self.deadline
    }

    /// Takes the events that have arrived together, and returns those that can be handled now. A
    /// lone character is delayed only on a screen that `expects_paste`.
    pub(super) fn filter(
        &mut self,
        events: Vec<Event>,
        now: Instant,
        expects_paste: bool,
    ) -> Vec<Event> {
        let count = events.iter().filter_map(character).count();
        let is_quick = count > 1 || self.last_arrival.is_some_and(|last| now < last + GAP);
        let mut passed = Vec::new();
        for event in events {
            match character(&event) {
                Some(character) if is_quick || expects_paste || self.deadline.is_some() => {
                    self.held.push(character);
                }
                _ if may_interrupt_paste(&event) => passed.push(event),
                _ => {
                    passed.extend(self.release());
                    passed.push(event);
                }
            }
        }
        if count > 0 {
            self.last_arrival = Some(now);
            self.deadline = match self.held.chars().next() {
                None => None,
                _ if is_paste(&self.held) => Some(now + GAP_IN_PASTE),
                // A key that is held down repeats for ever, so its repeats do not extend the wait.
                Some(first) if self.held.chars().all(|other| other == first) => {
                    self.deadline.or(Some(now + GAP))
                }
                Some(_) => Some(now + GAP),
            };
        }
        if self.deadline.is_some_and(|deadline| deadline <= now) {
            passed.extend(self.release());
        }
        passed
    }

    fn release(&mut self) -> Vec<Event> {
        self.deadline = None;
        let text = std::mem::take(&mut self.held);
        if is_paste(&text) {
            return vec![Event::paste(text)];
        }
        text.chars().map(plain_key).map(Event::key).collect()
    }
}

/// The character that this event would be in a paste.
const fn character(event: &Event) -> Option<char> {
    match event {
        Event::App(tui::Event::Key(Key::Enter)) => Some('\n'),
        Event::App(tui::Event::Key(Key::Tab)) => Some('\t'),
        Event::App(tui::Event::Key(Key::Char(character))) => Some(*character),
        _ => None,
    }
}

/// Whether this event is none of the player's typing, and so says nothing about where a paste ends.
const fn may_interrupt_paste(event: &Event) -> bool {
    matches!(event, Event::App(tui::Event::Reply(_)) | Event::Resize | Event::BorderWidth(_))
}

fn is_paste(text: &str) -> bool {
    let numbers = text.split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
    numbers.count() >= 2 || text.chars().collect::<HashSet<_>>().len() >= MANY_CHARACTERS
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What is passed on while the pieces arrive, so many milliseconds apart, and what after them.
    fn passed(pieces: &[&str], apart: u64, expects_paste: bool) -> [String; 2] {
        let mut burst = Burst::default();
        let mut now = Instant::now();
        let mut during = Vec::new();
        for piece in pieces {
            let keys = piece.chars().map(|character| Event::key(Key::Char(character)));
            during.extend(burst.filter(Vec::new(), now, expects_paste));
            during.extend(burst.filter(keys.collect(), now, expects_paste));
            now += Duration::from_millis(apart);
        }
        let after = burst.filter(Vec::new(), now + GAP_IN_PASTE, expects_paste);
        [during, after].map(|events| events.iter().map(Event::describe).collect())
    }

    #[test]
    fn a_row_is_one_paste_whether_it_comes_at_once_or_in_pieces() {
        let row = "nums = [1,5,233,7]";
        let one_by_one = Vec::from_iter(row.split_inclusive(|_| true));
        for (pieces, apart) in
            [(&[row][..], 0), (&one_by_one, 2), (&["nums = [1,5", ",233,7]"], 50)]
        {
            assert_eq!(passed(pieces, apart, true), ["", "\"nums = [1,5,233,7]\""]);
        }
        assert_eq!(passed(&["4\n1 2"], 0, false), ["", "\"4\\n1 2\""]);
    }

    #[test]
    fn typing_stays_typing_however_quick() {
        assert_eq!(passed(&["1", ",", "2", ",", "3"], 20, true), ["1,2,", "3"]);
        assert_eq!(passed(&["aaud", "101\n"], 0, false), ["", "aaud101Enter"]);
    }

    #[test]
    fn a_move_is_not_delayed_and_a_held_key_keeps_coming() {
        assert_eq!(passed(&["a", "d"], 30, false), ["ad", ""]);
        let [during, after] = passed(&["1"; 20], 5, true);
        assert!(after.len() <= 2 && during.len() + after.len() == 20, "{during} {after}");
    }
}
