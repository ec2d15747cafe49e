//! A line that steps from value to value, so that no change looks like a slope. ratatui's `Chart`
//! draws slopes in dots, and has no cursor or place to click.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::tui::canvas::Canvas;
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// The most columns that one point takes.
const WIDEST_STEP: usize = 8;

pub(in crate::tui) struct Graph<'a> {
    pub(in crate::tui) points: &'a [i64],
    /// It must include zero and every point.
    pub(in crate::tui) range: RangeInclusive<i64>,
    /// Writes a value on the scale.
    pub(in crate::tui) label: fn(i64) -> String,
    /// Signs under some points. With any, or a cursor, the last row is kept for them.
    pub(in crate::tui) signs: &'a [(usize, &'static str)],
    /// The point in focus. With one, a click chooses another.
    pub(in crate::tui) cursor: Option<usize>,
    /// How many points there will be in the end. Room is left for those still to come.
    pub(in crate::tui) length: usize,
}

impl<'a> Graph<'a> {
    /// A bare line, on a scale that just holds it.
    pub(in crate::tui) fn new(points: &'a [i64], label: fn(i64) -> String) -> Self {
        let low = points.iter().copied().fold(0, i64::min);
        let high = points.iter().copied().fold(0, i64::max);
        Self { points, range: low..=high, label, signs: &[], cursor: None, length: points.len() }
    }

    /// How many rows down a value lies. Only zero lies on the zero line, so a narrow lead still
    /// looks like a lead.
    fn depth(&self, value: i64, rows: u16) -> u16 {
        let below = self.range.start().unsigned_abs();
        let above = self.range.end().unsigned_abs();
        // Each side of the zero line that has any values keeps at least one row.
        let mut zero = share(above, above + below, rows);
        if above > 0 {
            zero = zero.max(1);
        }
        if below > 0 {
            zero = zero.min(rows.saturating_sub(1));
        }
        zero = zero.min(rows);
        match value.cmp(&0) {
            Ordering::Equal => zero,
            Ordering::Greater => {
                zero.saturating_sub(share(value.unsigned_abs(), above, zero).max(1))
            }
            Ordering::Less => {
                (zero + share(value.unsigned_abs(), below, rows - zero).max(1)).min(rows)
            }
        }
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let low = *self.range.start();
        let high = *self.range.end();
        let gutter = width(&(self.label)(low)).max(width(&(self.label)(high)));
        let has_axis = self.cursor.is_some() || !self.signs.is_empty();
        let [scale, plot] = Layout::horizontal([Length(gutter + 1), Fill(1)]).areas(area);
        let [mut area, axis] = Layout::vertical([Fill(1), Length(has_axis.into())]).areas(plot);
        if area.is_empty() || self.points.is_empty() {
            return;
        }
        let count = self.points.len();
        area.width = area.width.min(cells(self.length * WIDEST_STEP));
        let columns = (usize::from(area.width) * count).div_ceil(self.length);

        let row_of = |value| area.y + self.depth(value, area.height - 1);
        for value in [low, high, 0] {
            let line = Rect { y: row_of(value), height: 1, width: gutter, ..scale };
            canvas.fill(line, Role::Base);
            canvas.flush_right(line, &(self.label)(value), Role::Muted);
        }
        for column in area.columns() {
            canvas.glyph(column.x, row_of(0), '┄', Role::Muted);
        }

        let mut last_value = self.points[0];
        for (column, x) in (0..columns).zip(area.x..) {
            // With more points than columns, each column shows the last of its points.
            let point = ((column + 1) * count - 1) / columns;
            let value = self.points[point];
            let previous = row_of(last_value);
            let row = row_of(value);
            let role = if self.cursor.is_none_or(|cursor| point <= cursor) {
                Role::You
            } else {
                Role::Muted
            };
            for y in previous.min(row)..previous.max(row) {
                canvas.glyph(x, y, '│', role);
            }
            let [leaving, arriving] = match row.cmp(&previous) {
                Ordering::Equal => ['─', '─'],
                Ordering::Greater => ['╮', '╰'],
                Ordering::Less => ['╯', '╭'],
            };
            canvas.glyph(x, previous, leaving, role);
            canvas.glyph(x, row, arriving, role);
            // A change too small for the scale gets a mark of its own.
            if row == previous && value != last_value && !self.signs.is_empty() {
                canvas.glyph(x, row, if value < last_value { '▼' } else { '▲' }, Role::Bad);
            }
            last_value = value;
            if self.cursor.is_some() {
                canvas.target(Rect { x, width: 1, ..area.union(axis) }, Target::Item(point));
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

/// How many of `rows` rows are `part` of `whole`, to the nearest row.
fn share(part: u64, whole: u64, rows: u16) -> u16 {
    u16::try_from((part * u64::from(rows) + whole / 2) / whole.max(1)).unwrap_or(rows)
}
