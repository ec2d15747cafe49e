//! One playing card, with as much of a face as its size allows.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::numerals;
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::text::width;
use crate::tui::theme::Role;

/// Suits are decoration: they take no part in the game.
pub(super) const SUITS: [(char, Role); 4] =
    [('♠', Role::Card), ('♥', Role::RedSuit), ('♣', Role::Card), ('♦', Role::RedSuit)];

/// A narrower card has no suits, which would crowd its number.
const LEAST_SUITED: u16 = 7;

/// From this height on, a card's number is written large.
const LEAST_LARGE: u16 = 9;

pub(super) struct CardFace<'a> {
    pub(super) label: &'a str,
    /// Any number; it picks the suit.
    pub(super) suit: usize,
    pub(super) border: BorderType,
    /// Without sides, the whole width is left for the number.
    pub(super) has_sides: bool,
    pub(super) role: Role,
}

impl CardFace<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.fill(area, self.role);
        if area.height >= 3 {
            let rim = if self.role == Role::Open { Role::Rim } else { self.role };
            canvas.border(area, self.border, rim);
            if !self.has_sides {
                canvas.fill(area.inner(Margin::new(0, 1)), self.role);
            }
        }
        let inner = area.inner(Margin::new(1 + u16::from(area.width >= 9), 1));
        if area.height >= 5 && area.width >= LEAST_SUITED && self.has_sides {
            let (pip, colour) = SUITS[self.suit % SUITS.len()];
            // Red would be lost on the face of a card that has been taken.
            let is_red = colour == Role::RedSuit && matches!(self.role, Role::Card | Role::Open);
            let colour = if is_red { colour } else { self.role };
            canvas.glyph(inner.x, inner.y, pip, colour);
            canvas.glyph(inner.right() - 1, inner.bottom() - 1, pip, colour);
        }
        if area.height >= LEAST_LARGE && numerals::draw(canvas, inner, self.label, self.role) {
            canvas.text(indent(inner, 1), self.label, self.role);
        } else {
            label(canvas, area, self.label, self.role);
            canvas.embolden(centre(
                area,
                area.width.saturating_sub(2 * u16::from(self.has_sides)),
                1,
            ));
        }
    }
}

/// Writes in the middle of a card's place. An odd column to spare goes on the left, so that units
/// line up between a card and the lanes.
pub(super) fn label(canvas: &mut Canvas<'_>, area: Rect, text: &str, role: Role) {
    let row = centre(area, area.width, 1);
    canvas.text(indent(row, row.width.saturating_sub(width(text)).div_ceil(2)), text, role);
}
