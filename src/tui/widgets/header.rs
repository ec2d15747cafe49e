//! The top line: where the player is, and the facts of it.

use ratatui::layout::{Margin, Rect};

use crate::messages::Message;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::text::width;
use crate::tui::theme::Role;

const BRAND: &str = "cardrow · ";

/// In a wider window, the header stays over the board.
const WIDEST: u16 = 132;

pub(in crate::tui) struct Detail {
    text: String,
    /// When room is short, the lowest priority is dropped first.
    priority: u8,
}

impl From<(Message, u8)> for Detail {
    fn from((message, priority): (Message, u8)) -> Self {
        Self { text: message.to_string(), priority }
    }
}

pub(in crate::tui) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Message,
    details: &[Detail],
) {
    let title = &title.to_string();
    let mut details = Vec::from_iter(details);
    let mut area = centre(area, WIDEST, 1).inner(Margin::new(1, 0));
    let joined = |details: &[&Detail]| {
        details.iter().map(|detail| &*detail.text).collect::<Vec<_>>().join(" · ")
    };
    let room = area.width.saturating_sub(width(title) + 2);
    while width(&joined(&details)) > room
        && let Some(least) = (0..details.len()).min_by_key(|&index| details[index].priority)
    {
        details.remove(least);
    }

    let details = joined(&details);
    canvas.flush_right(area, &details, Role::Muted);
    if width(&details) + width(BRAND) <= room {
        area = canvas.text(area, BRAND, Role::Muted);
    }
    canvas.text(area, title, Role::Strong);
}
