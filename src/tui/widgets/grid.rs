//! One table as a triangle: a row for each leftmost card, a column for each rightmost.
//!
//! Only the cells in view are read, so a table of any size draws in the same time. Each can
//! be clicked, so this lays them out itself rather than with ratatui's `Table`.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::ai::{Cell, Table, Tables};
use crate::game::{End, Span};
use crate::messages::Message;
use crate::named::Named;
use crate::tui::canvas::{Canvas, bands, indent, window_start};
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// Up to this many cards the columns fit the widest cell. Beyond it they fit the cards' total,
/// which no cell exceeds.
const MEASURED: usize = 64;

/// Why a cell is highlighted. Each has a sign as well as a style.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Highlight {
    Cursor,
    Source,
    Now,
    Path,
}

impl Highlight {
    pub(in crate::tui) const fn meaning(self) -> Message {
        match self {
            Self::Cursor => Message::LegendCursor,
            Self::Source => Message::LegendSource,
            Self::Now => Message::LegendNow,
            Self::Path => Message::LegendPath,
        }
    }

    pub(in crate::tui) const fn look(self) -> (&'static str, Role) {
        match self {
            Self::Cursor => ("▸", Role::Selected),
            Self::Source => ("○", Role::Open),
            Self::Now => ("◆", Role::Good),
            Self::Path => ("•", Role::Rival),
        }
    }
}

/// The measurements of a row's tables.
#[derive(Clone, Copy, Debug)]
pub(in crate::tui) struct Grid {
    count: usize,
    index_width: u16,
    /// The width of the labels down the left.
    label_width: u16,
    /// The width of a value with its mark.
    pitch: u16,
}

impl Grid {
    /// The rows of labels above the cells.
    const HEAD: u16 = 2;

    pub(in crate::tui) fn new(tables: &Tables, shown: &[Table]) -> Self {
        let row = tables.row();
        let count = row.count();
        let length = |value: i64| width(&value.to_string());
        let widest = if count <= MEASURED {
            let values = row.spans().flat_map(|span| {
                shown.iter().map(move |&table| Cell { table, span }.value(tables))
            });
            values.map(length).max().unwrap_or(1)
        } else {
            let signed = shown.contains(&Table::Margin) || row.values().any(i64::is_negative);
            length(row.values().map(i64::abs).sum()) + u16::from(signed)
        };
        let index_width = width(&(count - 1).to_string());
        let card_width = row.extremes().iter().map(|card| length(card.value())).max().unwrap_or(1);
        let label_width = (index_width + 1 + card_width).max(width(shown[0].name()));
        Self { count, index_width, label_width, pitch: widest.max(index_width).max(card_width) + 1 }
    }

    /// The room that a whole table takes, with a space between its columns.
    pub(in crate::tui) fn size(self) -> Size {
        Size::new(
            self.width_of(self.count).saturating_add(cells(self.count)),
            cells(self.count).saturating_add(Self::HEAD),
        )
    }

    /// The least width that shows this many columns.
    pub(in crate::tui) fn width_of(self, columns: usize) -> u16 {
        cells(columns.min(self.count) * usize::from(self.pitch)).saturating_add(self.label_width)
    }

    /// Draws the part of `table` around `focus`, with arrows under its name that point to the rest.
    /// `content` gives each cell's text and mark.
    pub(in crate::tui) fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        tables: &Tables,
        (table, focus): (Table, Span),
        content: impl Fn(Cell) -> (String, Option<Highlight>),
    ) {
        let row = tables.row();
        let pitch = self.pitch + u16::from(area.width >= self.size().width);
        let sides: [Rect; 2] = Layout::horizontal([Length(self.label_width), Fill(1)]).areas(area);
        let [[corner, labels], [head, area]] =
            sides.map(|side| Layout::vertical([Length(Self::HEAD), Fill(1)]).areas(side));
        canvas.text(corner, table.name(), Role::Accent);

        let window = |end: End, visible: u16| {
            // A cell's sources lie one row below it and one column to its left.
            let focus = focus.index(end) + usize::from(end == End::Left && visible > 1);
            let start = window_start(focus, visible.into(), self.count);
            start..(start + usize::from(visible)).min(self.count)
        };
        let lefts = window(End::Left, area.height);
        let rights = window(End::Right, area.width / pitch);
        let column = |line: Rect, right: usize| Rect {
            x: area.x + cells(right - rights.start) * pitch,
            width: pitch,
            ..line
        };

        let signs = [
            ('←', rights.start > 0),
            ('↑', lefts.start > 0),
            ('↓', lefts.end < self.count),
            ('→', rights.end < self.count),
        ];
        let more = String::from_iter(
            signs.into_iter().filter_map(|(sign, is_cropped)| is_cropped.then_some(sign)),
        );
        canvas.text(bands(corner, [1, 1])[1], &more, Role::Accent);

        for right in rights.clone() {
            let texts = [(right.to_string(), Role::Muted), (row[right].to_string(), Role::Strong)];
            for ((text, role), line) in texts.into_iter().zip(head.rows()) {
                canvas.flush_right(column(line, right), &text, role);
            }
        }
        for (left, label) in lefts.zip(labels.rows()) {
            canvas.flush_right(
                Rect { width: self.index_width, ..label },
                &left.to_string(),
                Role::Muted,
            );
            canvas.flush_right(label, &row[left].to_string(), Role::Strong);
            for span in rights.clone().filter_map(|right| row.span(left, right)) {
                let cell = Cell { table, span };
                let place = column(label, span.index(End::Right));
                let (text, mark) = content(cell);
                let (sign, role) = mark.map_or(("", Role::Base), Highlight::look);
                let start = indent(place, pitch.saturating_sub(width(&text) + width(sign)));
                let rest = canvas.text(start, sign, role);
                canvas.text(rest, &text, role);
                canvas.target(place, Target::Cell(cell));
            }
        }
    }
}
