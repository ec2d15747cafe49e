//! What every screen can reach.

use ratatui::layout::Size;

use super::{Clock, Platform};
use crate::format::game_file;
use crate::messages::Message;
use crate::state::{Period, SavedGame, Session};

/// Something that is to leave the app.
#[derive(Debug)]
pub(crate) enum Export {
    Clipboard(String),
    /// Only a browser is asked for this.
    Download {
        #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "its host is not built"))]
        game: String,
    },
}

pub(crate) struct Context {
    pub(super) platform: Platform,
    pub(super) session: Session,
    /// The time of the event being handled.
    pub(super) clock: Clock,
    /// The window's size.
    pub(super) size: Size,
    /// A line to show until the next key.
    pub(super) toast: Option<Message>,
    pub(super) export: Option<Export>,
    /// Whether the screen can show only ASCII, and so no other language.
    pub(super) is_english_only: bool,
}

impl Context {
    /// `notice` is for the status line of the first frame.
    pub(crate) fn new(
        platform: Platform,
        session: Session,
        clock: Clock,
        size: Size,
        notice: Option<Message>,
    ) -> Self {
        let toast = notice.or_else(|| clock.zone_warning());
        Self { platform, session, clock, size, toast, export: None, is_english_only: false }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn english_only(self, is_english_only: bool) -> Self {
        Self { is_english_only, ..self }
    }

    /// For a screen that chooses the daily by today's date.
    pub(super) fn warn_of_zone(&mut self) {
        if let Some(warning) = self.clock.zone_warning() {
            self.toast = Some(warning);
        }
    }

    pub(super) fn is_ascii(&self) -> bool {
        self.session.preferences.is_ascii()
    }

    /// Copies lines to share. In a browser they end with a link, of which `fragment` is the `#` part.
    pub(super) fn share(&mut self, mut lines: Vec<Message>, fragment: &str) {
        let link = self.platform.link(fragment);
        self.toast = Some(if link.is_some() { Message::CopiedWithLink } else { Message::Copied });
        lines.extend(link);
        self.export = Some(Export::Clipboard(Message::Lines(lines).to_string()));
    }

    pub(super) fn download(&mut self, saved: &SavedGame, period: Period) {
        match game_file::write(saved, period) {
            Ok(game) => self.export = Some(Export::Download { game }),
            Err(problem) => self.toast = Some(problem.at("game".as_ref()).brief()),
        }
    }
}
