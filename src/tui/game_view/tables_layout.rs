//! Laying the tables out, with the cursor's cell explained beneath them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::ai::{Cell, Table, Tables};
use crate::game::Span;
use crate::state::{GameState, TableCursor, Visibility};
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::text::{StyledText, cells, height, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Grid, Highlight};

/// The columns between two tables.
const GAP: u16 = 4;

/// A table that cannot be shown whole gets this many rows before the explanation gets a second line.
const FEW_ROWS: u16 = 8;

/// The least width of an explanation that stands beside its table.
const SIDE: u16 = 18;

#[derive(Clone, Copy)]
pub(in crate::tui) struct TablesLayout {
    pub(super) cursor: TableCursor,
    grid: Grid,
    /// In a lesson the tables are display only.
    pub(super) interactive: bool,
}

/// The tables that are shown together with this one.
const fn panes(table: Table) -> &'static [Table] {
    match table {
        Table::Fmap | Table::Gmap => &[Table::Fmap, Table::Gmap],
        Table::Margin => &[Table::Margin],
    }
}

impl TablesLayout {
    pub(super) fn new(tables: &Tables, cursor: TableCursor, interactive: bool) -> Self {
        Self { cursor, grid: Grid::new(tables, panes(cursor.cell.table)), interactive }
    }

    fn highlight(&self, cell: Cell, sources: &[Cell], game: &GameState) -> Option<Highlight> {
        // The game passed through at most one span of each length.
        let passed = |span: Span| {
            let index = game.moves().partition_point(|made| made.span.count() > span.count());
            game.moves().get(index).is_some_and(|made| made.span == span)
        };
        let is_asking = matches!(self.cursor.visibility, Visibility::Asking { .. });
        if cell == self.cursor.cell {
            Some(Highlight::Cursor)
        } else if sources.contains(&cell) {
            Some(Highlight::Source)
        } else if game.remaining() == Some(cell.span) && !is_asking {
            Some(Highlight::Now)
        } else {
            passed(cell.span).then_some(Highlight::Path)
        }
    }

    /// The room in which everything shows whole, with the tables side by side.
    pub(super) fn size(&self) -> Size {
        let (table, panes) = (self.grid.size(), cells(panes(self.cursor.cell.table).len()));
        let below = if self.interactive { 5 } else { 4 };
        Size::new(
            table.width.saturating_add(GAP).saturating_mul(panes) - GAP,
            table.height.saturating_add(below),
        )
    }

    /// The width that the tables need, which is less if they can stand one above the other.
    pub(super) fn width_within(&self, height: u16) -> u16 {
        if self.can_stack(height) { self.grid.size().width } else { self.size().width }
    }

    /// The width of one whole table, if two do not fit in `room`, and it leaves enough for the
    /// explanation to stand beside it.
    fn lone_width(&self, room: u16) -> Option<u16> {
        let one = self.grid.width_of(usize::MAX);
        let has_room = one.saturating_add(SIDE + 4) <= room;
        (self.interactive && has_room && 2 * one + GAP > room).then_some(one)
    }

    /// The rows in which everything shows whole in a column of this width.
    pub(super) fn height_within(&self, width: u16) -> u16 {
        if self.lone_width(width).is_some() { self.grid.size().height } else { self.size().height }
    }

    fn can_stack(&self, height: u16) -> bool {
        self.cursor.cell.table != Table::Margin
            && height > self.size().height.saturating_add(self.grid.size().height)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, game: &GameState) {
        let stacked = area.width < self.size().width && self.can_stack(area.height);
        let roles = [Role::Base, Role::Muted, Role::Strong].into_iter();
        let explanation: Vec<_> = (roles.zip(self.cursor.explanation(game.tables())))
            .map(|(role, message)| StyledText::new(role, &message))
            .collect();
        let places = if let Some(one) = self.lone_width(area.width).filter(|_| !stacked) {
            let area = centre(area, area.width - 2, self.grid.size().height);
            let [table, side] = Layout::horizontal([Length(one), Fill(1)]).spacing(2).areas(area);
            let legend = Highlight::ALL.map(|highlight| {
                let (sign, role) = highlight.look();
                StyledText { role, text: format!("{sign} {}", highlight.meaning()) }
            });
            let gap = StyledText::new(Role::Base, &"");
            let mut notes = [&explanation[..], &[gap], &legend].concat();
            if height(&notes, side.width) > side.height {
                notes.truncate(explanation.len());
            }
            widgets::notes(canvas, side, &notes);
            vec![(self.cursor.cell.table, table)]
        } else {
            let second_table = if stacked { self.grid.size().height + 1 } else { 0 };
            self.arrange(self.explain_below(canvas, area, second_table, &explanation), stacked)
        };

        let sources = Vec::from_iter(self.cursor.sources(game.tables()));
        for (table, place) in places {
            self.grid.draw(canvas, place, game.tables(), (table, self.cursor.cell.span), |cell| {
                let blank = if cell == self.cursor.cell { "?" } else { "·" };
                let value = self.cursor.shows(cell).then(|| cell.value(game.tables()).to_string());
                (value.unwrap_or_else(|| blank.into()), self.highlight(cell, &sources, game))
            });
        }
    }

    /// Writes what there is room for of the explanation and the legend, and returns the room above
    /// them. `extra` is the height of a second table under the first.
    fn explain_below(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        extra: u16,
        explanation: &[StyledText],
    ) -> Rect {
        let all_lines = height(explanation, area.width);
        let area =
            centre(area, area.width, self.size().height.saturating_add(extra + all_lines - 3));
        let whole = self.grid.size().height.saturating_add(extra);
        // A table that can be shown whole comes before all but the formula in numbers.
        let least = if whole < area.height { whole } else { whole.min(FEW_ROWS) };
        let spare = area.height.saturating_sub(least);
        let mut tails = (0..explanation.len()).map(|skipped| &explanation[skipped..]);
        let notes =
            tails.find(|tail| height(tail, area.width) <= spare).unwrap_or(&explanation[2..]);
        let legend = u16::from(self.interactive && spare > all_lines);
        let [grids, text, legend] =
            Layout::vertical([Fill(1), Length(height(notes, area.width)), Length(legend)])
                .areas(area);
        draw_legend(canvas, legend);
        let widest = notes.iter().map(|note| width(&note.text)).max().unwrap_or(0);
        widgets::notes(canvas, centre(text, widest, text.height), notes);
        grids
    }

    /// Where each table goes. If two cannot show a few columns each, only the cursor's is shown.
    fn arrange(&self, area: Rect, stacked: bool) -> Vec<(Table, Rect)> {
        let whole = self.grid.size();
        let fitted = |room: u16| {
            if whole.width <= room { whole.width } else { self.grid.width_of(usize::MAX).min(room) }
        };
        let column = centre(area, fitted(area.width), area.height);
        let tables = panes(self.cursor.cell.table);
        let places: [Rect; 2] = if stacked {
            Layout::vertical([Length(whole.height + 1), Fill(1)]).areas(column)
        } else if tables.len() == 2 && 2 * self.grid.width_of(3) + GAP <= area.width {
            let each = fitted((area.width - GAP) / 2);
            Layout::horizontal([each, each]).spacing(GAP).areas(centre(
                area,
                2 * each + GAP,
                area.height,
            ))
        } else {
            return vec![(self.cursor.cell.table, column)];
        };
        tables.iter().copied().zip(places).collect()
    }
}

fn draw_legend(canvas: &mut Canvas<'_>, area: Rect) {
    let entries =
        Highlight::ALL.map(|highlight| (highlight.look(), highlight.meaning().to_string()));
    let total: u16 = entries.iter().map(|(_, meaning)| width(meaning) + 4).sum();
    let mut rest = centre(area, total - 2, 1);
    for ((sign, role), meaning) in entries {
        rest = canvas.text(rest, sign, role);
        rest = indent(canvas.text(indent(rest, 1), &meaning, Role::Muted), 2);
    }
}
