//! Laying the tables out, with the cursor's cell explained beneath them.

use ratatui::layout::{Rect, Size};

use super::{TablesView, Visibility, panes};
use crate::ai::{Cell, Table};
use crate::game::{End, Span};
use crate::state::GameState;
use crate::tui::canvas::{Canvas, cells, centre, indent, take_bottom, take_left, take_top, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Highlight, Note};

/// The columns between two tables.
const GAP: u16 = 4;

/// The rows of a table that come before all but the first line of explanation.
const FEW_ROWS: u16 = 8;

impl TablesView {
    fn mark(&self, cell: Cell, state: &GameState) -> Option<Highlight> {
        // The game passed through at most one span of each length.
        let passed = |span: Span| {
            let made = state.game().moves().get(state.row().count() - span.count());
            made.is_some_and(|made| made.span == span)
        };
        if cell == self.cursor {
            Some(Highlight::Cursor)
        } else if End::ALL.into_iter().any(|end| self.cursor.source(end) == Some(cell)) {
            Some(Highlight::Source)
        } else if state.remaining() == Some(cell.span)
            && !matches!(self.visibility, Visibility::Asking { .. })
        {
            Some(Highlight::Now)
        } else {
            passed(cell.span).then_some(Highlight::Path)
        }
    }

    /// What the cursor's cell means, its formula by name, and its formula in numbers.
    fn explanation(&self, state: &GameState) -> [Note; 3] {
        let (cell, tables) = (self.cursor, state.tables());
        let mut sources = End::ALL.into_iter().filter_map(|end| cell.source(end));
        let working = match self.visibility {
            Visibility::Asking { worked: false } => format!("{} = ?", cell.look_ups(tables)),
            _ if !sources.all(|source| self.is_shown(source)) => "not filled yet".into(),
            _ if !self.is_shown(cell) => format!("{} = ?", cell.working(tables)),
            _ if cell.span.count() == 1 => cell.value(tables).to_string(),
            _ => format!("{} = {}", cell.working(tables), cell.value(tables)),
        };
        [
            Note::new(Role::Base, format!("{cell} is {}", cell.meaning())),
            Note::new(Role::Muted, format!("{cell} = {}", cell.formula())),
            Note::new(Role::Strong, format!("{cell} = {working}")),
        ]
    }

    /// The room in which everything shows whole, with the tables side by side.
    pub(in crate::tui::game_view) fn size(&self) -> Size {
        let (table, panes) = (self.grid.size(), cells(panes(self.cursor.table).len()));
        let below = if self.fixed { 4 } else { 5 };
        Size::new(
            table.width.saturating_add(GAP).saturating_mul(panes) - GAP,
            table.height.saturating_add(below),
        )
    }

    /// The width that the tables need, which is less if they can stand one above the other.
    pub(in crate::tui::game_view) fn width_within(&self, height: u16) -> u16 {
        if self.can_stack(height) { self.grid.size().width } else { self.size().width }
    }

    fn can_stack(&self, height: u16) -> bool {
        self.cursor.table != Table::Margin
            && height > self.size().height.saturating_add(self.grid.size().height)
    }

    pub(in crate::tui::game_view) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        state: &GameState,
    ) {
        let stacked = area.width < self.size().width && self.can_stack(area.height);
        let second_table = if stacked { self.grid.size().height + 1 } else { 0 };
        let explanation = self.explanation(state);
        let rows = |notes: &[Note]| {
            cells(notes.iter().map(|note| widgets::wrap(&note.text, area.width).len()).sum())
        };
        let [all_lines, last_line] = [rows(&explanation), rows(&explanation[2..])];
        area = centre(
            area,
            area.width,
            self.size().height.saturating_add(second_table + all_lines - 3),
        );

        let roomy = area.height >= self.grid.size().height.min(FEW_ROWS) + all_lines;
        if roomy && !self.fixed {
            legend(canvas, take_bottom(&mut area, 1));
        }
        let (notes, lines) =
            if roomy { (&explanation[..], all_lines) } else { (&explanation[2..], last_line) };
        let widest = notes.iter().map(|note| width(&note.text)).max().unwrap_or(0);
        widgets::notes(canvas, centre(take_bottom(&mut area, lines), widest, lines), notes);

        for (table, place) in self.arrange(area, stacked) {
            self.grid.draw(canvas, place, state.tables(), (table, self.cursor.span), |cell| {
                let blank = if cell == self.cursor { "?" } else { "·" };
                let value = self.is_shown(cell).then(|| cell.value(state.tables()).to_string());
                (value.unwrap_or_else(|| blank.into()), self.mark(cell, state))
            });
        }
    }

    /// Where each table goes. If two cannot show a few columns each, only the cursor's is shown.
    fn arrange(&self, area: Rect, stacked: bool) -> Vec<(Table, Rect)> {
        let whole = self.grid.size();
        let fitted = |room: u16| {
            if whole.width <= room { whole.width } else { self.grid.width_of(usize::MAX).min(room) }
        };
        let mut column = centre(area, fitted(area.width), area.height);
        match *panes(self.cursor.table) {
            [first, second] if stacked => {
                vec![(first, take_top(&mut column, whole.height + 1)), (second, column)]
            }
            [first, second] if 2 * self.grid.width_of(3) + GAP <= area.width => {
                let each = fitted((area.width - GAP) / 2);
                let mut both = centre(area, 2 * each + GAP, area.height);
                vec![(first, take_left(&mut both, each)), (second, indent(both, GAP))]
            }
            _ => vec![(self.cursor.table, column)],
        }
    }
}

fn legend(canvas: &mut Canvas<'_>, area: Rect) {
    let total: u16 = Highlight::LEGEND.iter().map(|(_, meaning)| width(meaning) + 4).sum();
    let mut rest = centre(area, total - 2, 1);
    for (mark, meaning) in Highlight::LEGEND {
        let (sign, role) = mark.look();
        rest = canvas.text(rest, sign, role);
        rest = indent(canvas.text(indent(rest, 1), meaning, Role::Muted), 2);
    }
}
