//! The tables beside a game: a cursor, each cell's formula, and the filling step by step.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, Esc, Left, PageDown, PageUp, Right, Tab, Up};
use ratatui::layout::{Rect, Size};

use crate::ai::{Cell, Table};
use crate::game::{End, Span};
use crate::round::Round;
use crate::tui::action::{Action, Step};
use crate::tui::canvas::{Canvas, cells, centre, indent, take_bottom, take_left, take_top, width};
use crate::tui::keymap::Command;
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Grid, Mark, Note};

/// The filling of a short row takes this long a diagonal, and that of any row about `WHOLE_FILL`.
const DIAGONAL: Duration = Duration::from_millis(500);
const WHOLE_FILL: Duration = Duration::from_secs(12);

/// The columns between two tables.
const GAP: u16 = 4;

const ACROSS: Command = Command::new(
    &[Left, Right],
    &[Action::Cursor(End::Right, Step::Back), Action::Cursor(End::Right, Step::Forward)],
    "move the cursor across; a click does too",
)
.labelled("cell");
const UP_DOWN: Command = Command::new(
    &[Up, Down],
    &[Action::Cursor(End::Left, Step::Back), Action::Cursor(End::Left, Step::Forward)],
    "move the cursor up or down",
);
const LEAP: Command = Command::new(
    &[PageUp, PageDown],
    &[Action::Leap(Step::Back), Action::Leap(Step::Forward)],
    "leap towards the short or the long runs",
);
const CLOSE: Command =
    Command::new(&[Tab, Esc], &[Action::ToggleTables], "close the tables").labelled("close");
const VIEW: Command =
    Command::new(&[Char('m')], &[Action::SwitchView], "go to the next table: fmap, gmap, margin")
        .labelled("view");
const FILL: Command =
    Command::new(&[Char('f')], &[Action::Fill], "watch the tables fill, or skip to the end")
        .labelled("fill");
const STEP: Command = Command::new(
    &[Char('['), Char(']')],
    &[Action::Diagonal(Step::Back), Action::Diagonal(Step::Forward)],
    "step the filling a diagonal at a time",
);

/// How much of the tables is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Veil {
    Lifted,
    /// The spans of up to this many cards. With a time, the next diagonal comes then.
    Filling(usize, Option<Instant>),
    /// The cells that are filled before the cursor's, which the player is being asked for.
    Asking,
}

pub(in crate::tui) struct Inspector {
    cursor: Cell,
    veil: Veil,
    grid: Grid,
    /// A lesson has laid these tables out, and keeps the keys.
    fixed: bool,
}

impl Inspector {
    pub(super) fn new(round: &Round) -> Self {
        Self { fixed: false, ..Self::fixed(round, Table::Fmap) }
    }

    pub(in crate::tui) fn fixed(round: &Round, table: Table) -> Self {
        let cursor = Cell { table, span: round.remaining().unwrap_or(round.row().whole()) };
        Self {
            cursor,
            veil: Veil::Lifted,
            grid: Grid::new(round.tables(), panes(table)),
            fixed: true,
        }
    }

    pub(in crate::tui) fn asking(round: &Round, cursor: Cell) -> Self {
        Self { cursor, veil: Veil::Asking, ..Self::fixed(round, cursor.table) }
    }

    pub(super) const fn has_the_arrows(&self) -> bool {
        !self.fixed
    }

    pub(super) fn commands(&self) -> Vec<Command> {
        let step = if self.veil == Veil::Lifted { STEP } else { STEP.labelled("step") };
        if self.fixed { Vec::new() } else { vec![ACROSS, UP_DOWN, LEAP, CLOSE, VIEW, FILL, step] }
    }

    /// Moves the cursor to where the game now stands.
    pub(super) fn follow(&mut self, round: &Round) {
        self.cursor.span = round.remaining().unwrap_or(round.row().whole());
        self.veil = Veil::Lifted;
    }

    pub(super) fn update(&mut self, action: Action, round: &Round, now: Instant) {
        if self.fixed {
            return;
        }
        let (row, span) = (round.row(), self.cursor.span);
        let [left, right] = End::ALL.map(|end| span.index(end));
        let last = row.count() - 1;
        let filled = if let Veil::Filling(filled, _) = self.veil { Some(filled) } else { None };
        // Pushing one end past the other slides both along the diagonal.
        let moved = |left: usize, right: usize| row.span(left, right).unwrap_or(span);
        match action {
            Action::Cursor(end, step) => {
                let to = step.moved(span.index(end), 1, last);
                self.cursor.span = if end == End::Left {
                    moved(to, right.max(to))
                } else {
                    moved(left.min(to), to)
                };
            }
            Action::Leap(step) => {
                let (distance, inward) = (
                    (last / 50).max(5),
                    if step == Step::Back { Step::Forward } else { Step::Back },
                );
                let right = step.moved(right, distance, last).max(left);
                self.cursor.span = moved(inward.moved(left, distance, right), right);
            }
            Action::Point(cell) => self.cursor = cell,
            Action::SwitchView => {
                self.cursor.table = Step::Forward
                    .cycled(self.cursor.table, &[Table::Fmap, Table::Gmap, Table::Margin]);
                self.grid = Grid::new(round.tables(), panes(self.cursor.table));
            }
            Action::Fill if self.alarm().is_some() => self.fill_to(row.count(), None, round),
            Action::Fill => self.fill_to(filled.map_or(1, |filled| filled + 1), Some(now), round),
            Action::Diagonal(Step::Forward) => {
                self.fill_to(filled.map_or(1, |filled| filled + 1), None, round);
            }
            Action::Diagonal(Step::Back) => {
                self.fill_to((filled.unwrap_or(row.count()) - 1).max(1), None, round);
            }
            _ => {}
        }
    }

    /// Shows so many diagonals, with the cursor on the newest. With a time, more are to follow.
    fn fill_to(&mut self, diagonals: usize, from: Option<Instant>, round: &Round) {
        let row = round.row();
        let pause = DIAGONAL.min(WHOLE_FILL / u32::try_from(row.count()).unwrap_or(1));
        self.cursor.span = row.span(0, diagonals - 1).unwrap_or(row.whole());
        self.veil = if diagonals < row.count() {
            Veil::Filling(diagonals, from.map(|from| from + pause))
        } else {
            Veil::Lifted
        };
    }

    pub(super) const fn alarm(&self) -> Option<Instant> {
        if let Veil::Filling(_, next) = self.veil { next } else { None }
    }

    pub(super) fn tick(&mut self, round: &Round, now: Instant) {
        while let Veil::Filling(filled, Some(due)) = self.veil
            && due <= now
        {
            self.fill_to(filled + 1, Some(due), round);
        }
    }

    fn is_shown(&self, cell: Cell) -> bool {
        let order =
            |cell: Cell| (cell.span.count(), cell.span.index(End::Left), cell.table == Table::Gmap);
        match self.veil {
            Veil::Lifted => true,
            Veil::Filling(filled, _) => cell.span.count() <= filled,
            Veil::Asking => order(cell) < order(self.cursor),
        }
    }

    fn mark(&self, cell: Cell, round: &Round) -> Option<Mark> {
        // The game passed through at most one span of each length.
        let passed = |span: Span| {
            round
                .game()
                .moves()
                .get(round.row().count() - span.count())
                .is_some_and(|made| made.span == span)
        };
        if cell == self.cursor {
            Some(Mark::Cursor)
        } else if End::ALL.into_iter().any(|end| self.cursor.source(end) == Some(cell)) {
            Some(Mark::Source)
        } else if round.remaining() == Some(cell.span) && self.veil != Veil::Asking {
            Some(Mark::Now)
        } else {
            passed(cell.span).then_some(Mark::Path)
        }
    }

    /// The cursor's formula by name and then in numbers.
    fn formulas(&self, round: &Round) -> [Note; 2] {
        let (cell, tables) = (self.cursor, round.tables());
        let sources_shown = End::ALL
            .into_iter()
            .filter_map(|end| cell.source(end))
            .all(|source| self.is_shown(source));
        let numbers = match cell.span.count() {
            _ if !sources_shown => "not filled yet".into(),
            _ if !self.is_shown(cell) => format!("{} = ?", cell.working(tables)),
            1 => cell.value(tables).to_string(),
            _ => format!("{} = {}", cell.working(tables), cell.value(tables)),
        };
        [
            Note::new(Role::Muted, format!("{cell} = {}", cell.formula())),
            Note::new(Role::Strong, format!("{cell} = {numbers}")),
        ]
    }

    /// The room in which everything shows whole, with the tables side by side.
    pub(super) fn size(&self) -> Size {
        let (table, panes) =
            (self.grid.size(), if self.cursor.table == Table::Margin { 1 } else { 2 });
        let below = if self.fixed { 2 } else { 4 };
        Size::new(
            table.width.saturating_add(GAP).saturating_mul(panes) - GAP,
            table.height.saturating_add(below),
        )
    }

    /// The width that the tables need, which is less if they can stand one above the other.
    pub(super) fn width_within(&self, height: u16) -> u16 {
        if self.can_stack(height) { self.grid.size().width } else { self.size().width }
    }

    fn can_stack(&self, height: u16) -> bool {
        height > self.size().height.saturating_add(self.grid.size().height)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, round: &Round) {
        let (table, shown) = (self.grid.size(), panes(self.cursor.table));
        let stacked =
            shown.len() == 2 && area.width < self.size().width && self.can_stack(area.height);
        let wanted =
            if stacked { self.size().height + table.height + 1 } else { self.size().height };

        // The cells matter most, then the working, then the formula by name, then the legend.
        let [named, numbers] = self.formulas(round);
        let rows = |note: &Note| cells(widgets::wrap(&note.text, area.width).len());
        let (working, formula) = (rows(&numbers), rows(&named));
        area = centre(area, area.width, wanted.saturating_add(working + formula - 2));
        let roomy = area.height >= table.height.min(8) + working + formula;
        if roomy && !self.fixed {
            legend(canvas, take_bottom(&mut area, 1));
        }
        let text = take_bottom(&mut area, working + if roomy { formula } else { 0 });
        let notes = &[named, numbers][usize::from(!roomy)..];
        let widest = notes.iter().map(|note| width(&note.text)).max().unwrap_or(0);
        widgets::notes(canvas, centre(text, widest, text.height), notes);

        let side_by_side =
            shown.len() == 2 && !stacked && 2 * self.grid.width_of(3) + GAP <= area.width;
        let shown =
            if stacked || side_by_side { shown } else { std::slice::from_ref(&self.cursor.table) };
        let fitted = |pane: u16| {
            if table.width <= pane { table.width } else { self.grid.width_of(usize::MAX) }
        };
        let wide = if side_by_side {
            fitted((area.width - GAP) / 2).saturating_mul(2).saturating_add(GAP)
        } else {
            fitted(area.width)
        };
        area = centre(area, wide, area.height);
        let half = area.width.saturating_sub(GAP) / 2;
        for &pane in shown {
            let place = match (stacked, side_by_side) {
                (true, _) => take_top(&mut area, table.height + 1),
                (_, true) => Rect { width: half, ..take_left(&mut area, half + GAP) },
                _ => area,
            };
            self.grid.draw(canvas, place, round.tables(), (pane, self.cursor.span), |cell| {
                let blank = if cell == self.cursor { "?" } else { "·" };
                let text = if self.is_shown(cell) {
                    cell.value(round.tables()).to_string()
                } else {
                    blank.into()
                };
                (text, self.mark(cell, round))
            });
        }
    }
}

/// The tables that are shown together with this one.
const fn panes(table: Table) -> &'static [Table] {
    match table {
        Table::Fmap | Table::Gmap => &[Table::Fmap, Table::Gmap],
        Table::Margin => &[Table::Margin],
    }
}

fn legend(canvas: &mut Canvas<'_>, area: Rect) {
    let total: u16 = Mark::LEGEND.iter().map(|(_, meaning)| width(meaning) + 4).sum();
    let mut rest = centre(area, total - 2, 1);
    for (mark, meaning) in Mark::LEGEND {
        let (sign, role) = mark.look();
        rest = canvas.text(rest, sign, role);
        rest = indent(canvas.text(indent(rest, 1), meaning, Role::Muted), 2);
    }
}
