//! The surface that widgets draw on. Whatever falls outside it is clipped.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::action::Action;
use super::theme::{Role, Theme};
use super::widgets::Note;

pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    pub(super) now: Instant,
    /// Whether the terminal can show box-drawing characters.
    pub(super) unicode: bool,
    pub(super) info: FrameInfo,
}

/// What a frame recorded for the events that follow it.
#[derive(Debug, Default)]
pub(super) struct FrameInfo {
    targets: Vec<(Rect, Action)>,
    /// Notes that did not all fit, which the help then shows whole.
    pub(super) clipped: Vec<Note>,
}

impl FrameInfo {
    /// The action of whatever was drawn last at this place.
    pub(super) fn action_at(&self, place: Position) -> Option<Action> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, action)| action)
    }
}

/// The glyphs of a box: its corners in reading order, then its horizontal and vertical sides.
pub(super) type Border = [char; 6];
pub(super) const ROUNDED: Border = ['╭', '╮', '╰', '╯', '─', '│'];
pub(super) const HEAVY: Border = ['┏', '┓', '┗', '┛', '━', '┃'];

impl<'a> Canvas<'a> {
    pub(super) fn new(
        buffer: &'a mut Buffer,
        theme: &'a Theme,
        now: Instant,
        unicode: bool,
    ) -> Self {
        if theme[Role::Base] != Style::new() {
            buffer.set_style(buffer.area, theme[Role::Base]);
        }
        Self { buffer, theme, now, unicode, info: FrameInfo::default() }
    }

    /// A role's colours lie over those beneath, but its attributes replace them.
    fn style(&self, role: Role) -> Style {
        let style = self.theme[role];
        style.remove_modifier(Modifier::all() - style.add_modifier)
    }

    /// Writes on the first row of `area`, and gives back the rest of that row.
    pub(super) fn text(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        let (x, y) =
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), self.style(role));
        Rect::new(x, y, area.right().saturating_sub(x), 1)
    }

    pub(super) fn centred(&mut self, area: Rect, text: &str, role: Role) {
        self.text(indent(area, area.width.saturating_sub(width(text)) / 2), text, role);
    }

    pub(super) fn flush_right(&mut self, area: Rect, text: &str, role: Role) {
        self.text(indent(area, area.width.saturating_sub(width(text))), text, role);
    }

    pub(super) fn glyph(&mut self, x: u16, y: u16, glyph: char, role: Role) {
        let style = self.style(role);
        if let Some(cell) = self.buffer.cell_mut((x, y)) {
            cell.set_char(glyph).set_style(style);
        }
    }

    /// Wipes an area, and leaves it in a role's colours.
    pub(super) fn fill(&mut self, area: Rect, role: Role) {
        let style = self.theme[Role::Base].patch(self.theme[role]);
        for place in area.intersection(self.buffer.area).positions() {
            self.buffer[place].reset();
            self.buffer[place].set_style(style);
        }
    }

    pub(super) fn border(&mut self, area: Rect, border: Border, role: Role) {
        if area.is_empty() {
            return;
        }
        let [corners @ .., across, down] = border;
        let (xs, ys) = ([area.x, area.right() - 1], [area.y, area.bottom() - 1]);
        for y in ys {
            (xs[0]..xs[1]).for_each(|x| self.glyph(x, y, across, role));
        }
        for x in xs {
            (ys[0]..ys[1]).for_each(|y| self.glyph(x, y, down, role));
        }
        for (index, corner) in corners.into_iter().enumerate() {
            self.glyph(xs[index % 2], ys[index / 2], corner, role);
        }
    }

    /// Makes a click in `area` ask for `action`.
    pub(super) fn target(&mut self, area: Rect, action: Action) {
        self.info.targets.push((area, action));
    }
}

/// A count as a distance on the screen.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub(super) fn width(text: &str) -> u16 {
    cells(text.width())
}

/// `area` without its first `columns`.
pub(super) fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The middle of `area`, at most this large.
pub(super) fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Cuts up to `rows` off the top of `area`.
pub(super) fn take_top(area: &mut Rect, rows: u16) -> Rect {
    let top = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (top.bottom(), area.height - top.height);
    top
}

/// Cuts up to `rows` off the bottom of `area`.
pub(super) fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    area.height -= rows;
    Rect { y: area.bottom(), height: rows, ..*area }
}

/// Cuts up to `columns` off the left of `area`.
pub(super) fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let left = Rect { width: columns.min(area.width), ..*area };
    *area = indent(*area, columns);
    left
}

/// The first of `visible` items to show, out of `count`, to keep `focus` near the middle.
pub(super) fn window_start(focus: usize, visible: usize, count: usize) -> usize {
    focus.saturating_sub(visible / 2).min(count.saturating_sub(visible))
}
