//! One playing card, with as much of a face as its size allows.

use ratatui::layout::{Margin, Rect};
use ratatui::widgets::BorderType;

use super::font;
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::text::width;
use crate::tui::theme::Role;

/// Suits are decoration: they take no part in the game.
pub(super) const SUITS: [(char, Role); 4] =
    [('♠', Role::Card), ('♥', Role::RedSuit), ('♣', Role::Card), ('♦', Role::RedSuit)];

pub(super) struct CardFace<'a> {
    pub(super) label: &'a str,
    /// Any number; it picks the suit.
    pub(super) suit: usize,
    pub(super) border: BorderType,
    pub(super) role: Role,
    /// The length of the longest label among its neighbours, so that all are written alike.
    pub(super) longest: u16,
}

impl CardFace<'_> {
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        canvas.fill(area, self.role);
        if area.height < 3 {
            return label(canvas, area, self.label, self.role);
        }
        canvas.border(
            area,
            self.border,
            if self.role == Role::Open { Role::Rim } else { self.role },
        );
        let inner = area.inner(Margin::new(1, 1));

        if inner.height >= 3 && inner.width > 0 {
            let (pip, color) = SUITS[self.suit % SUITS.len()];
            let color = if color == Role::Card { self.role } else { color };
            let inset = u16::from(inner.width >= 7);
            canvas.glyph(inner.x + inset, inner.y, pip, color);
            canvas.glyph(inner.right() - 1 - inset, inner.bottom() - 1, pip, color);
        }
        let roomy = inner.height >= font::SIZE + 2 && inner.width >= self.longest * font::SIZE;
        if roomy && canvas.unicode {
            for (line, row) in
                font::large(self.label).iter().zip(centre(inner, inner.width, font::SIZE).rows())
            {
                canvas.centred(row, line, self.role);
            }
        } else {
            label(canvas, area, self.label, self.role);
        }
    }
}

/// Writes in the middle of a card's place. An odd column to spare goes on the left, so that units
/// line up between a card and the lanes.
pub(super) fn label(canvas: &mut Canvas<'_>, area: Rect, text: &str, role: Role) {
    let row = centre(area, area.width, 1);
    canvas.text(indent(row, row.width.saturating_sub(width(text)).div_ceil(2)), text, role);
}
