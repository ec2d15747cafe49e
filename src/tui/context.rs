//! What every screen can reach.

use ratatui::layout::Size;

use super::clock::Clock;
use crate::messages::Message;
use crate::state::Session;

pub(crate) struct Context {
    pub(super) session: Session,
    /// The time of the event being handled.
    pub(super) clock: Clock,
    /// The window's size.
    pub(super) size: Size,
    /// A line to show until the next key.
    pub(super) toast: Option<Message>,
    /// Text that is waiting to be sent to the clipboard.
    pub(super) copied: Option<String>,
}

impl Context {
    /// `notice` is for the status line of the first frame.
    pub(crate) const fn new(
        session: Session,
        clock: Clock,
        size: Size,
        notice: Option<Message>,
    ) -> Self {
        Self { session, clock, size, toast: notice, copied: None }
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.session.preferences.is_ascii()
    }

    pub(super) fn copy(&mut self, lines: Vec<Message>) {
        self.copied = Some(Message::Lines(lines).to_string());
        self.toast = Some(Message::Copied);
    }
}
