//! A line that steps from value to value, so that no change looks like a slope.

use std::ops::RangeInclusive;

use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, take_bottom, take_left, width};
use crate::tui::theme::Role;

/// The most columns that one point takes.
const WIDEST_STEP: usize = 8;

pub(in crate::tui) struct Graph<'a> {
    pub(in crate::tui) points: &'a [i64],
    pub(in crate::tui) range: RangeInclusive<i64>,
    /// Writes a value on the scale.
    pub(in crate::tui) label: fn(i64) -> String,
    /// Signs under some points. With any, or a cursor, the last row is kept for them.
    pub(in crate::tui) signs: &'a [(usize, &'static str)],
    /// The point in focus. With one, a click chooses another.
    pub(in crate::tui) cursor: Option<usize>,
}

impl Graph<'_> {
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let (low, high) = (*self.range.start(), *self.range.end());
        let gutter =
            [low, high].map(|value| width(&(self.label)(value))).into_iter().max().unwrap_or(0);
        let scale = take_left(&mut area, gutter + 1);
        let axis = take_bottom(&mut area, (self.cursor.is_some() || !self.signs.is_empty()).into());
        if area.is_empty() || self.points.is_empty() {
            return;
        }
        let count = self.points.len();
        area.width = area.width.min(cells(count * WIDEST_STEP));
        let columns = usize::from(area.width);

        let row_of = |value: i64| {
            let (span, rows) = (high.abs_diff(low).max(1), u64::from(area.height - 1));
            let down = (high.abs_diff(value.clamp(low, high)) * rows + span / 2) / span;
            area.y + u16::try_from(down).unwrap_or(0)
        };
        for value in [low, 0, high].into_iter().filter(|value| self.range.contains(value)) {
            let line = Rect { y: row_of(value), height: 1, width: gutter, ..scale };
            canvas.fill(line, Role::Base);
            canvas.flush_right(line, &(self.label)(value), Role::Muted);
        }
        area.columns().for_each(|column| canvas.glyph(column.x, row_of(0), '┄', Role::Muted));

        let mut previous = row_of(self.points[0]);
        for (column, x) in (0..columns).zip(area.x..) {
            // With more points than columns, each column shows the last of its points.
            let point = ((column + 1) * count - 1) / columns;
            let row = row_of(self.points[point]);
            let role = if self.cursor.is_none_or(|cursor| point <= cursor) {
                Role::You
            } else {
                Role::Muted
            };
            (previous.min(row)..previous.max(row)).for_each(|y| canvas.glyph(x, y, '│', role));
            let [leaving, arriving] = match row.cmp(&previous) {
                std::cmp::Ordering::Equal => ['─', '─'],
                std::cmp::Ordering::Greater => ['╮', '╰'],
                std::cmp::Ordering::Less => ['╯', '╭'],
            };
            canvas.glyph(x, previous, leaving, role);
            canvas.glyph(x, row, arriving, role);
            previous = row;
            if self.cursor.is_some() {
                canvas.target(Rect { x, width: 1, ..area.union(axis) }, Action::Choose(point));
            }
        }

        let under =
            |point: usize| Rect { x: area.x + cells(point * columns / count), width: 2, ..axis };
        for &(point, sign) in self.signs {
            canvas.text(Rect { x: under(point).x + 1, ..under(point) }, sign, Role::Bad);
        }
        if let Some(cursor) = self.cursor {
            canvas.text(under(cursor), "▲", Role::Accent);
        }
    }
}
