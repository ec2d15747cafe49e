//! From what the terminal and the other threads send to the events that the app handles.

mod burst;
mod decoder;

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Instant;

use crate::terminal::event::{Event, Incoming};
use crate::tui;
use burst::Burst;
use decoder::Decoder;

pub(super) use decoder::WIDTH_PROBE;

pub(super) struct Input {
    channel: Receiver<Incoming>,
    decoder: Decoder,
    burst: Burst,
    ready: VecDeque<Event>,
}

impl Input {
    pub(super) fn new(channel: Receiver<Incoming>) -> Self {
        let (decoder, burst) = (Decoder::default(), Burst::default());
        Self { channel, decoder, burst, ready: VecDeque::new() }
    }

    /// Sleeps until there is an event, which at `deadline` is the timer.
    pub(super) fn next(&mut self, deadline: Option<Instant>, expects_paste: bool) -> Event {
        loop {
            if let Some(event) = self.ready.pop_front() {
                return event;
            }
            let deadlines = [deadline, self.decoder.deadline(), self.burst.deadline()];
            let first = match deadlines.into_iter().flatten().min() {
                Some(soonest) => {
                    let wait = soonest.saturating_duration_since(Instant::now());
                    self.channel.recv_timeout(wait).ok()
                }
                None => self.channel.recv().ok(),
            };
            let now = Instant::now();
            let mut events = Vec::new();
            for incoming in first.into_iter().chain(self.channel.try_iter()) {
                match incoming {
                    Incoming::Bytes(bytes) => events.extend(self.decoder.feed(&bytes, now)),
                    Incoming::Event(event) => events.push(event),
                }
            }
            events.extend(self.decoder.expire(now));
            self.ready.extend(self.burst.filter(events, now, expects_paste));
            if self.ready.is_empty() && deadline.is_some_and(|deadline| deadline <= now) {
                return Event::App(tui::Event::Timer);
            }
        }
    }

    /// What the disk has said, and the app has yet to hear.
    pub(super) fn into_replies(self) -> Vec<tui::Event> {
        let waiting = self.channel.try_iter().filter_map(|incoming| match incoming {
            Incoming::Event(event) => Some(event),
            Incoming::Bytes(_) => None,
        });
        let reply = |event| match event {
            Event::App(reply @ tui::Event::Reply(_)) => Some(reply),
            _ => None,
        };
        self.ready.into_iter().chain(waiting).filter_map(reply).collect()
    }
}
