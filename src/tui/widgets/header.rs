//! The top line: where the player is, and the facts of it.

use ratatui::layout::{Margin, Rect};

use crate::messages::{Form, Message};
use crate::tui::canvas::Canvas;
use crate::tui::text::width;
use crate::tui::theme::Role;

const BRAND: &str = "cardrow · ";

pub(in crate::tui) struct Detail {
    text: String,
    /// When room is short, the lowest priority is dropped first.
    priority: u8,
}

impl Detail {
    pub(in crate::tui) fn new(message: &Message, priority: u8) -> Self {
        Self { text: message.to_string(), priority }
    }
}

pub(in crate::tui) fn header(
    canvas: &mut Canvas<'_>,
    area: Rect,
    title: &Message,
    details: &[Detail],
) {
    let mut details = Vec::from_iter(details);
    let mut area = area.inner(Margin::new(1, 0));
    let is_long = width(&title.to_string()) > area.width;
    let title = &title.text(if is_long { Form::Short } else { Form::Usual });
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
