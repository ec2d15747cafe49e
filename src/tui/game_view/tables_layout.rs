//! Laying the tables out, with the cursor's cell explained beneath them.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::ai::{Cell, Table, Tables};
use crate::game::Span;
use crate::messages::Form;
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
    role: TablesRole,
}

/// What the tables are on the screen for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum TablesRole {
    /// The player moves the cursor, and its cell is explained.
    Explored,
    /// The lesson moves the cursor, and says itself what the marks mean.
    Lesson,
    /// There is no cursor. They show what the mover looks up.
    Watched,
}

/// The tables that are shown together with this one.
const fn panes(table: Table) -> &'static [Table] {
    match table {
        Table::Fmap | Table::Gmap => &[Table::Fmap, Table::Gmap],
        Table::Margin => &[Table::Margin],
    }
}

impl TablesLayout {
    pub(super) fn new(tables: &Tables, cursor: TableCursor, role: TablesRole) -> Self {
        Self { cursor, grid: Grid::new(tables, panes(cursor.cell.table)), role }
    }

    /// The tables of a game that is being watched.
    pub(super) fn following(game: &GameState) -> Self {
        Self::new(game.tables(), TableCursor::at_position(Table::Fmap, game), TablesRole::Watched)
    }

    /// The marks that get a legend.
    fn legend(&self) -> &'static [Highlight] {
        use Highlight::{Cursor, Now, Path, Source};
        match self.role {
            TablesRole::Explored => &[Cursor, Source, Now, Path],
            TablesRole::Watched => &[Source, Now, Path],
            TablesRole::Lesson => &[],
        }
    }

    fn highlight(&self, cell: Cell, sources: &[Cell], game: &GameState) -> Option<Highlight> {
        // The game passed through at most one span of each length.
        let passed = |span: Span| {
            let index = game.moves().partition_point(|made| made.span.count() > span.count());
            game.moves().get(index).is_some_and(|made| made.span == span)
        };
        let is_asking = matches!(self.cursor.visibility, Visibility::Asking { .. });
        if cell == self.cursor.cell && self.role != TablesRole::Watched {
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
        let table = self.grid.size();
        let panes = cells(panes(self.cursor.cell.table).len());
        let below = if self.role == TablesRole::Watched { 2 } else { 4 };
        Size::new(
            table.width.saturating_add(GAP).saturating_mul(panes) - GAP,
            table.height.saturating_add(below),
        )
    }

    /// The width of one whole table, if two do not fit in `room`, and it leaves enough for the
    /// explanation to stand beside it.
    fn lone_width(&self, room: u16) -> Option<u16> {
        let one = self.grid.width_of(usize::MAX);
        let has_room = one.saturating_add(SIDE + 4) <= room;
        (self.role == TablesRole::Explored && has_room && 2 * one + GAP > room).then_some(one)
    }

    /// The rows in which everything shows whole in a column of this width.
    pub(super) fn height_within(&self, width: u16) -> u16 {
        if self.lone_width(width).is_some() { self.grid.size().height } else { self.size().height }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, game: &GameState) {
        let roles = [Role::Base, Role::Muted, Role::Strong].into_iter();
        let explanation: Vec<_> = (roles.zip(self.cursor.explanation(game.tables())))
            .map(|(role, message)| StyledText::new(role, &message))
            .collect();
        let places = if let Some(one) = self.lone_width(area.width) {
            let area = centre(area, area.width - 2, self.grid.size().height);
            let [table, side] = Layout::horizontal([Length(one), Fill(1)]).spacing(2).areas(area);
            self.explain_beside(canvas, side, &explanation);
            vec![(self.cursor.cell.table, table)]
        } else if self.role == TablesRole::Watched {
            let [grids, legend] = Layout::vertical([Fill(1), Length(1)]).areas(area);
            self.draw_legend(canvas, legend);
            self.arrange(grids)
        } else {
            self.arrange(self.explain_below(canvas, area, &explanation))
        };

        let sources = match self.role {
            TablesRole::Watched => game.reasons().looked_up_cells(),
            _ => Vec::from_iter(self.cursor.sources(game.tables())),
        };
        for (table, place) in places {
            self.grid.draw(canvas, place, game.tables(), (table, self.cursor.cell.span), |cell| {
                let blank = if cell == self.cursor.cell { "?" } else { "·" };
                let value = self.cursor.shows(cell).then(|| cell.value(game.tables()).to_string());
                (value.unwrap_or_else(|| blank.into()), self.highlight(cell, &sources, game))
            });
        }
    }

    /// The legend comes before all of the explanation but its last line, the formula in numbers.
    fn explain_beside(&self, canvas: &mut Canvas<'_>, area: Rect, explanation: &[StyledText]) {
        let legend = Vec::from_iter(self.legend().iter().map(|highlight| {
            let (sign, role) = highlight.look();
            StyledText { role, text: format!("{sign} {}", highlight.meaning()) }
        }));
        let room = area.height.saturating_sub(cells(legend.len()) + 1);
        let gap = StyledText::new(Role::Base, &"");
        let notes = [ending(explanation, area.width, room), &[gap], &legend].concat();
        widgets::notes(canvas, area, &notes);
    }

    /// Writes the legend and what there is room for of the explanation. Returns the room above them.
    fn explain_below(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        explanation: &[StyledText],
    ) -> Rect {
        let whole = self.grid.size().height;
        let legend = u16::from(!self.legend().is_empty());
        let area =
            centre(area, area.width, whole.saturating_add(height(explanation, area.width) + 1));
        // A table that can be shown whole comes before all but the formula in numbers.
        let least = if whole < area.height { whole } else { whole.min(FEW_ROWS) };
        let notes = ending(explanation, area.width, area.height.saturating_sub(least + legend));
        let [grids, legend, text] =
            Layout::vertical([Fill(1), Length(legend), Length(height(notes, area.width))])
                .areas(area);
        self.draw_legend(canvas, legend);
        let widest = notes.iter().map(|note| width(&note.text)).max().unwrap_or(0);
        widgets::notes(canvas, centre(text, widest, text.height), notes);
        grids
    }

    /// Where each table goes. If two cannot show a few columns each, only the cursor's is shown.
    fn arrange(&self, area: Rect) -> Vec<(Table, Rect)> {
        let whole = self.grid.size();
        let fitted = |room: u16| {
            if whole.width <= room { whole.width } else { self.grid.width_of(usize::MAX).min(room) }
        };
        let tables = panes(self.cursor.cell.table);
        if tables.len() == 1 || 2 * self.grid.width_of(3) + GAP > area.width {
            return vec![(self.cursor.cell.table, centre(area, fitted(area.width), area.height))];
        }
        let each = fitted((area.width - GAP) / 2);
        let both = centre(area, 2 * each + GAP, area.height);
        let places: [Rect; 2] = Layout::horizontal([each, each]).spacing(GAP).areas(both);
        tables.iter().copied().zip(places).collect()
    }

    fn draw_legend(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let form = if area.width < 60 { Form::Short } else { Form::Usual };
        let entries = self.legend().iter().map(|it| (it.look(), it.meaning().text(form)));
        let entries = Vec::from_iter(entries);
        let total: u16 = entries.iter().map(|(_, meaning)| width(meaning) + 4).sum();
        let mut rest = centre(area, total.saturating_sub(2), area.height);
        for ((sign, role), meaning) in entries {
            rest = canvas.text(rest, sign, role);
            rest = indent(canvas.text(indent(rest, 1), &meaning, Role::Muted), 2);
        }
    }
}

/// As many of the last paragraphs as fit in so many rows, and at least the very last.
fn ending(paragraphs: &[StyledText], columns: u16, rows: u16) -> &[StyledText] {
    let last = paragraphs.len() - 1;
    let first = (0..last).find(|&first| height(&paragraphs[first..], columns) <= rows);
    &paragraphs[first.unwrap_or(last)..]
}
