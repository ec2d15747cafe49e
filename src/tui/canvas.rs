//! The surface that widgets draw on. Whatever falls outside it is clipped.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Modifier, Style};
use ratatui::widgets::{Block, BorderType, Widget};

use super::target::Target;
use super::text::{StyledText, cells, width};
use super::theme::{Role, Theme};

/// A buffer with a theme, which also records what can be clicked.
pub(super) struct Canvas<'a> {
    buffer: &'a mut Buffer,
    theme: &'a Theme,
    /// Whether the terminal can show box-drawing characters.
    pub(super) unicode: bool,
    info: FrameInfo,
}

/// What a frame recorded for the events that follow it.
#[derive(Debug, Default)]
pub(super) struct FrameInfo {
    targets: Vec<(Rect, Target)>,
    clipped: Vec<StyledText>,
    /// Text that ran out of its area.
    #[cfg(test)]
    pub(super) cut: Vec<String>,
}

impl FrameInfo {
    /// Whatever was drawn last at this place.
    pub(super) fn target_at(&self, place: Position) -> Option<Target> {
        self.targets.iter().rev().find(|(area, _)| area.contains(place)).map(|&(_, target)| target)
    }

    /// Notes that did not all fit, which the help then shows whole.
    pub(super) fn clipped(&self) -> &[StyledText] {
        &self.clipped
    }
}

impl<'a> Canvas<'a> {
    pub(super) fn new(buffer: &'a mut Buffer, theme: &'a Theme, unicode: bool) -> Self {
        if theme[Role::Base] != Style::new() {
            buffer.set_style(buffer.area, theme[Role::Base]);
        }
        Self { buffer, theme, unicode, info: FrameInfo::default() }
    }

    pub(super) fn finish(self) -> FrameInfo {
        self.info
    }

    /// A role with no background keeps the one beneath. One with no colour has that of ordinary
    /// text, or if it is part of a card, the card's.
    pub(super) fn style(&self, role: Role) -> Style {
        let mut style = self.theme[role];
        if !matches!(role, Role::Rim | Role::RedSuit) {
            style.fg = style.fg.or(self.theme[Role::Base].fg).or(Some(Color::Reset));
        }
        style.remove_modifier(Modifier::all() - style.add_modifier)
    }

    pub(super) fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.buffer.area), self.buffer);
    }

    /// Writes on the first row of `area`, and returns the rest of that row.
    pub(super) fn text(&mut self, area: Rect, text: &str, role: Role) -> Rect {
        let area = area.intersection(self.buffer.area);
        if area.is_empty() {
            return area;
        }
        #[cfg(test)]
        self.info.cut.extend((width(text.trim_end()) > area.width).then(|| text.to_owned()));
        let style = self.style(role);
        // ASCII needs no splitting into graphemes, which is a quarter of a frame's work.
        let x = if text.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
            for (x, byte) in (area.x..area.right()).zip(text.bytes()) {
                self.buffer[(x, area.y)].set_char(byte.into()).set_style(style);
            }
            area.x + cells(text.len()).min(area.width)
        } else {
            self.buffer.set_stringn(area.x, area.y, text, area.width.into(), style).0
        };
        Rect::new(x, area.y, area.right().saturating_sub(x), 1)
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

    pub(super) fn embolden(&mut self, area: Rect) {
        self.buffer.set_style(area, Modifier::BOLD);
    }

    /// Clears an area, and leaves it in a role's colours.
    pub(super) fn fill(&mut self, area: Rect, role: Role) {
        let mut blank = Cell::EMPTY;
        blank.set_style(self.theme[Role::Base].patch(self.theme[role]));
        for place in area.intersection(self.buffer.area).positions() {
            self.buffer[place] = blank.clone();
        }
    }

    pub(super) fn border(&mut self, area: Rect, border: BorderType, role: Role) {
        self.render(Block::bordered().border_type(border).border_style(self.style(role)), area);
    }

    pub(super) fn target(&mut self, area: Rect, target: Target) {
        self.info.targets.push((area, target));
    }

    pub(super) fn report_clipped(&mut self, notes: &[StyledText]) {
        self.info.clipped.extend_from_slice(notes);
    }
}

/// `area` without its first `columns`.
pub(super) fn indent(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect { x: area.x + columns, width: area.width - columns, ..area }
}

/// The middle of `area`, at most this large. `Rect::centered` would run the layout solver twice,
/// and this is called for every card.
pub(super) fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Bands of known heights, from the top of `area` down. There is nothing here for `Layout` to solve,
/// and its solver takes most of a millisecond for a dozen bands.
pub(super) fn bands<const N: usize>(mut area: Rect, heights: [u16; N]) -> [Rect; N] {
    heights.map(|height| {
        let band = Rect { height: height.min(area.height), ..area };
        area.y = band.bottom();
        area.height -= band.height;
        band
    })
}

/// The first of `visible` items to show, out of `count`, to keep `focus` near the middle.
pub(super) fn window_start(focus: usize, visible: usize, count: usize) -> usize {
    focus.saturating_sub(visible / 2).min(count.saturating_sub(visible))
}
