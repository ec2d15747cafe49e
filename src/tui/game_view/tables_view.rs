//! The tables beside a game: moving the cursor, and showing the filling step by step.

use std::time::Duration;

use super::tables_layout::{TablesLayout, TablesRole};
use crate::ai::{Cell, Table};
use crate::game::End;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Direction, GameState, TableCursor, Visibility};
use crate::tui::Instant;
use crate::tui::Key::{Char, Down, Esc, Left, PageDown, PageUp, Right, Tab, Up};
use crate::tui::keymap::Binding;

/// The filling of a short row takes this long a diagonal, and that of any row about `WHOLE_FILL`.
const DIAGONAL: Duration = Duration::from_millis(500);
const WHOLE_FILL: Duration = Duration::from_secs(12);

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum TablesAction {
    /// Moves one end of the cursor's span.
    Cursor(End, Direction),
    /// Moves both ends at once, towards the short or the long spans.
    Skip(Direction),
    Point(Cell),
    NextTable,
    Fill,
    Diagonal(Direction),
}

pub(super) struct TablesView {
    layout: TablesLayout,
    /// When the next diagonal appears, while the filling is playing.
    next_diagonal: Option<Instant>,
}

impl TablesView {
    pub(super) fn new(game: &GameState) -> Self {
        let cursor = TableCursor::at_position(Table::Fmap, game);
        Self {
            layout: TablesLayout::new(game.tables(), cursor, TablesRole::Explored),
            next_diagonal: None,
        }
    }

    pub(super) const fn layout(&self) -> TablesLayout {
        self.layout
    }

    pub(super) fn bindings<A>(&self, close: A, wrap: fn(TablesAction) -> A) -> [Binding<A>; 7] {
        let cursor = |end| move |direction| wrap(TablesAction::Cursor(end, direction));
        let skip = Binding::pair(&[PageUp, PageDown], TablesAction::Skip, Message::KeyCellSkip);
        let step =
            Binding::pair(&[Char('['), Char(']')], TablesAction::Diagonal, Message::KeyFillStep);
        [
            Binding::pair(&[Left, Right], cursor(End::Right), Message::KeyCellAcross),
            Binding::pair(&[Up, Down], cursor(End::Left), Message::KeyCellUpDown).help_only(),
            skip.map(wrap).help_only(),
            Binding::new(&[Tab, Esc], [close], Message::KeyCloseTables),
            Binding::new(&[Char('m')], [wrap(TablesAction::NextTable)], Message::KeyNextTable),
            Binding::new(&[Char('f')], [wrap(TablesAction::Fill)], Message::KeyFill),
            step.map(wrap).footer_if(self.filled().is_some()),
        ]
    }

    /// Moves the cursor to where the game now stands.
    pub(super) fn follow(&mut self, game: &GameState) {
        self.layout.cursor = TableCursor::at_position(self.layout.cursor.cell.table, game);
        self.next_diagonal = None;
    }

    /// How many diagonals are shown, unless all are.
    const fn filled(&self) -> Option<usize> {
        if let Visibility::UpTo(filled) = self.layout.cursor.visibility {
            Some(filled)
        } else {
            None
        }
    }

    pub(super) fn update(&mut self, action: TablesAction, game: &GameState, now: Instant) {
        let row = game.row();
        let filled = self.filled();
        let cell = &mut self.layout.cursor.cell;
        let span = cell.span;
        let last = row.count() - 1;
        let [left, right] = End::ALL.map(|end| span.index(end));
        let one_more = filled.map_or(1, |filled| filled + 1);
        match action {
            TablesAction::Cursor(end, direction) => {
                // Pushing one end past the other slides both along the diagonal.
                let to = direction.moved(span.index(end), 1, last);
                let moved = match end {
                    End::Left => row.span(to, right.max(to)),
                    End::Right => row.span(left.min(to), to),
                };
                cell.span = moved.unwrap_or(span);
            }
            TablesAction::Skip(direction) => {
                let distance = (last / 50).max(5);
                let right = direction.moved(right, distance, last).max(left);
                let left = direction.reversed().moved(left, distance, right);
                cell.span = row.span(left, right).unwrap_or(span);
            }
            TablesAction::Point(pointed) => *cell = pointed,
            TablesAction::NextTable => {
                cell.table = Direction::Forward.cycled(cell.table, Table::ALL);
                self.layout =
                    TablesLayout::new(game.tables(), self.layout.cursor, TablesRole::Explored);
            }
            TablesAction::Fill if self.next_diagonal.is_some() => {
                self.fill(row.count(), None, game);
            }
            TablesAction::Fill => self.fill(one_more, Some(now), game),
            TablesAction::Diagonal(Direction::Forward) => self.fill(one_more, None, game),
            TablesAction::Diagonal(Direction::Back) => {
                self.fill((filled.unwrap_or(row.count()) - 1).max(1), None, game);
            }
        }
    }

    /// Shows so many diagonals, with the cursor on the newest. With a time, more are to follow.
    fn fill(&mut self, diagonals: usize, from: Option<Instant>, game: &GameState) {
        let row = game.row();
        let cursor = &mut self.layout.cursor;
        let is_partial = diagonals < row.count();
        let pause = DIAGONAL.min(WHOLE_FILL / u32::try_from(row.count()).unwrap_or(1));
        cursor.cell.span = row.span(0, diagonals - 1).unwrap_or(row.whole());
        cursor.visibility = if is_partial { Visibility::UpTo(diagonals) } else { Visibility::All };
        self.next_diagonal = from.filter(|_| is_partial).map(|from| from + pause);
    }

    pub(super) const fn deadline(&self) -> Option<Instant> {
        self.next_diagonal
    }

    pub(super) fn tick(&mut self, game: &GameState, now: Instant) {
        while let (Some(filled), Some(due)) = (self.filled(), self.next_diagonal)
            && due <= now
        {
            self.fill(filled + 1, Some(due), game);
        }
    }
}
