//! The little that the screens do differently in a browser.

use crate::messages::Message;
use crate::state::Replay;

/// The tables of such a row take 32 MB, which a phone's browser can spare.
const MOST_CARDS_IN_A_BROWSER: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Platform {
    #[cfg_attr(not(feature = "cli"), allow(dead_code, reason = "its host is not built"))]
    Terminal,
    /// With the page's address, less any `#` part.
    #[cfg_attr(not(feature = "web"), allow(dead_code, reason = "its host is not built"))]
    Browser(String),
}

impl Platform {
    /// A page is closed rather than quit, and its games are downloaded rather than found on a disk.
    pub(super) const fn is_browser(&self) -> bool {
        matches!(self, Self::Browser(_))
    }

    /// The page's link to whatever `fragment` opens.
    pub(super) fn link(&self, fragment: &str) -> Option<Message> {
        let Self::Browser(address) = self else { return None };
        Some(Message::Link { link: format!("{address}#{fragment}") })
    }

    pub(super) fn replay(&self, replay: Replay) -> Message {
        match self {
            Self::Terminal => replay.command(),
            Self::Browser(address) => {
                Message::ReplayCommand { command: format!("{address}#{}", replay.fragment()) }
            }
        }
    }

    /// A browser that runs out of memory closes the page, so a row that might do so is refused.
    pub(super) fn check_length(&self, count: usize) -> Result<(), Message> {
        if self.is_browser() && count > MOST_CARDS_IN_A_BROWSER {
            return Err(Message::TooLongForBrowser { count, most: MOST_CARDS_IN_A_BROWSER });
        }
        Ok(())
    }
}
