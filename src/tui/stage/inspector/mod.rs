//! The tables beside a game: a cursor, each cell's formula, and the filling step by step.

mod draw;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, Esc, Left, PageDown, PageUp, Right, Tab, Up};

use crate::ai::{Cell, Table};
use crate::game::End;
use crate::round::Round;
use crate::tui::action::{Action, Step};
use crate::tui::keymap::Command;
use crate::tui::widgets::Grid;

/// The filling of a short row takes this long a diagonal, and that of any row about `WHOLE_FILL`.
const DIAGONAL: Duration = Duration::from_millis(500);
const WHOLE_FILL: Duration = Duration::from_secs(12);

pub(super) const ABOUT: &str = "The AI has solved every run of cards in advance. A table has a \
    row for each place where a run can start, and a column for each where it can end; both are \
    headed by the place and its card. fmap is the total that the player to move gets from the \
    run, gmap is what the other player gets, and the margin is the difference. Each cell comes \
    from two shorter runs.";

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
    /// The cells that are filled before the cursor's, which the player is being asked for. The
    /// formula may come with those cells already `worked` into it.
    Asking {
        worked: bool,
    },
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

    pub(in crate::tui) fn asking(round: &Round, cursor: Cell, worked: bool) -> Self {
        Self { cursor, veil: Veil::Asking { worked }, ..Self::fixed(round, cursor.table) }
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
            Veil::Asking { .. } => order(cell) < order(self.cursor),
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
