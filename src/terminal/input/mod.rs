//! From what the terminal and the other threads send to the events that the app handles.

mod burst;
mod decoder;
mod sequence;

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crate::terminal::event::{Event, Incoming};
use crate::tui;
use burst::Burst;
use decoder::Decoder;

pub(super) use sequence::WIDTH_PROBE;

/// A terminal that has not answered the width probe in this time is taken never to answer.
const PROBE_WAIT: Duration = Duration::from_secs(1);

pub(super) struct Input {
    channel: Receiver<Incoming>,
    decoder: Decoder,
    burst: Burst,
    ready: VecDeque<Event>,
    /// Until when the answer to the width probe is expected, if it has yet to come.
    probe_deadline: Option<Instant>,
}

impl Input {
    /// `probed` is whether the terminal has just been sent the width probe.
    pub(super) fn new(channel: Receiver<Incoming>, probed: bool) -> Self {
        Self {
            channel,
            decoder: Decoder::default(),
            burst: Burst::default(),
            ready: VecDeque::new(),
            probe_deadline: probed.then(|| Instant::now() + PROBE_WAIT),
        }
    }

    /// Sleeps until there is an event, which at `deadline` is the timer.
    pub(super) fn next(&mut self, deadline: Option<Instant>, expects_paste: bool) -> Event {
        loop {
            if let Some(event) = self.ready.pop_front() {
                return event;
            }
            self.receive(deadline, expects_paste);
            if self.ready.is_empty() && deadline.is_some_and(|deadline| deadline <= Instant::now())
            {
                return Event::App(tui::Event::Timer);
            }
        }
    }

    /// Waits for the answer to the width probe, which would otherwise land at the shell's prompt.
    pub(super) fn await_probe(&mut self) {
        while self.probe_deadline.is_some_and(|deadline| Instant::now() < deadline) {
            self.receive(self.probe_deadline, false);
        }
    }

    /// Sleeps until something arrives or a deadline comes, and queues the events that are complete.
    fn receive(&mut self, deadline: Option<Instant>, expects_paste: bool) {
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
        // `End(None)` means that the terminal has gone, so no answer will come.
        if events.iter().any(|event| matches!(event, Event::BorderWidth(_) | Event::End(None))) {
            self.probe_deadline = None;
        }
        self.ready.extend(self.burst.filter(events, now, expects_paste));
    }

    /// The replies from the disk that the app has not yet been given.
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
