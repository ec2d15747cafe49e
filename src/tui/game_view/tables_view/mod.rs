//! The tables beside a game: a cursor, each cell's formula, and the filling step by step.

mod draw;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, Esc, Left, PageDown, PageUp, Right, Tab, Up};

use crate::ai::{Cell, Table};
use crate::game::End;
use crate::state::GameState;
use crate::tui::action::{Action, Direction};
use crate::tui::keymap::Binding;
use crate::tui::widgets::Grid;

/// The filling of a short row takes this long a diagonal, and that of any row about `WHOLE_FILL`.
const DIAGONAL: Duration = Duration::from_millis(500);
const WHOLE_FILL: Duration = Duration::from_secs(12);

pub(super) const ABOUT: &str = "The AI has solved every run of cards in advance. A table has a \
    row for each place where a run can start, and a column for each where it can end; both are \
    headed by the place and its card. fmap is the total that the player to move gets from the \
    run, gmap is what the other player gets, and the margin is the difference. Each cell comes \
    from two shorter runs.";

const ACROSS: Binding = Binding::new(
    &[Left, Right],
    &[Action::Cursor(End::Right, Direction::Back), Action::Cursor(End::Right, Direction::Forward)],
    "move the cursor across; a click does too",
)
.labelled("cell");
const UP_DOWN: Binding = Binding::new(
    &[Up, Down],
    &[Action::Cursor(End::Left, Direction::Back), Action::Cursor(End::Left, Direction::Forward)],
    "move the cursor up or down",
);
const SKIP: Binding = Binding::new(
    &[PageUp, PageDown],
    &[Action::Skip(Direction::Back), Action::Skip(Direction::Forward)],
    "leap towards the short or the long runs",
);
const CLOSE: Binding =
    Binding::new(&[Tab, Esc], &[Action::ToggleTables], "close the tables").labelled("close");
const VIEW: Binding =
    Binding::new(&[Char('m')], &[Action::SwitchView], "go to the next table: fmap, gmap, margin")
        .labelled("view");
const FILL: Binding =
    Binding::new(&[Char('f')], &[Action::Fill], "watch the tables fill, or skip to the end")
        .labelled("fill");
const STEP: Binding = Binding::new(
    &[Char('['), Char(']')],
    &[Action::Diagonal(Direction::Back), Action::Diagonal(Direction::Forward)],
    "step the filling a diagonal at a time",
);

/// How much of the tables is on show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Visibility {
    All,
    /// The spans of up to this many cards. With a time, the next diagonal comes then.
    Filling(usize, Option<Instant>),
    /// The cells that are filled before the cursor's, which the player is being asked for. The
    /// formula may come with those cells already `worked` into it.
    Asking {
        worked: bool,
    },
}

pub(in crate::tui) struct TablesView {
    cursor: Cell,
    visibility: Visibility,
    grid: Grid,
    /// In a lesson the tables are display only.
    fixed: bool,
}

impl TablesView {
    pub(super) fn new(state: &GameState) -> Self {
        Self { fixed: false, ..Self::fixed(state, Table::Fmap) }
    }

    pub(in crate::tui) fn fixed(state: &GameState, table: Table) -> Self {
        let cursor = Cell { table, span: state.remaining().unwrap_or(state.row().whole()) };
        Self {
            cursor,
            visibility: Visibility::All,
            grid: Grid::new(state.tables(), panes(table)),
            fixed: true,
        }
    }

    pub(in crate::tui) fn asking(state: &GameState, cursor: Cell, worked: bool) -> Self {
        Self {
            cursor,
            visibility: Visibility::Asking { worked },
            ..Self::fixed(state, cursor.table)
        }
    }

    pub(super) const fn is_interactive(&self) -> bool {
        !self.fixed
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let step = if self.visibility == Visibility::All { STEP } else { STEP.labelled("step") };
        if self.fixed { Vec::new() } else { vec![ACROSS, UP_DOWN, SKIP, CLOSE, VIEW, FILL, step] }
    }

    /// Moves the cursor to where the game now stands.
    pub(super) fn follow(&mut self, state: &GameState) {
        self.cursor.span = state.remaining().unwrap_or(state.row().whole());
        self.visibility = Visibility::All;
    }

    pub(super) fn update(&mut self, action: Action, state: &GameState, now: Instant) {
        if self.fixed {
            return;
        }
        let (row, span) = (state.row(), self.cursor.span);
        let [left, right] = End::ALL.map(|end| span.index(end));
        let last = row.count() - 1;
        let filled =
            if let Visibility::Filling(filled, _) = self.visibility { Some(filled) } else { None };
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
            Action::Skip(step) => {
                let (distance, inward) = (
                    (last / 50).max(5),
                    if step == Direction::Back { Direction::Forward } else { Direction::Back },
                );
                let right = step.moved(right, distance, last).max(left);
                self.cursor.span = moved(inward.moved(left, distance, right), right);
            }
            Action::Point(cell) => self.cursor = cell,
            Action::SwitchView => {
                self.cursor.table = Direction::Forward
                    .cycled(self.cursor.table, &[Table::Fmap, Table::Gmap, Table::Margin]);
                self.grid = Grid::new(state.tables(), panes(self.cursor.table));
            }
            Action::Fill if self.deadline().is_some() => self.fill_to(row.count(), None, state),
            Action::Fill => self.fill_to(filled.map_or(1, |filled| filled + 1), Some(now), state),
            Action::Diagonal(Direction::Forward) => {
                self.fill_to(filled.map_or(1, |filled| filled + 1), None, state);
            }
            Action::Diagonal(Direction::Back) => {
                self.fill_to((filled.unwrap_or(row.count()) - 1).max(1), None, state);
            }
            _ => {}
        }
    }

    /// Shows so many diagonals, with the cursor on the newest. With a time, more are to follow.
    fn fill_to(&mut self, diagonals: usize, from: Option<Instant>, state: &GameState) {
        let row = state.row();
        let pause = DIAGONAL.min(WHOLE_FILL / u32::try_from(row.count()).unwrap_or(1));
        self.cursor.span = row.span(0, diagonals - 1).unwrap_or(row.whole());
        self.visibility = if diagonals < row.count() {
            Visibility::Filling(diagonals, from.map(|from| from + pause))
        } else {
            Visibility::All
        };
    }

    pub(super) const fn deadline(&self) -> Option<Instant> {
        if let Visibility::Filling(_, next) = self.visibility { next } else { None }
    }

    pub(super) fn tick(&mut self, state: &GameState, now: Instant) {
        while let Visibility::Filling(filled, Some(due)) = self.visibility
            && due <= now
        {
            self.fill_to(filled + 1, Some(due), state);
        }
    }

    fn is_shown(&self, cell: Cell) -> bool {
        let order =
            |cell: Cell| (cell.span.count(), cell.span.index(End::Left), cell.table == Table::Gmap);
        match self.visibility {
            Visibility::All => true,
            Visibility::Filling(filled, _) => cell.span.count() <= filled,
            Visibility::Asking { .. } => order(cell) < order(self.cursor),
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
