//! A cell of the tables in focus, and how much of the tables is shown around it.

use crate::ai::{Cell, Table, Tables};
use crate::game::End;
use crate::messages::Message;
use crate::state::GameState;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Visibility {
    All,
    /// The spans of up to this many cards.
    UpTo(usize),
    /// The cells that are filled before the cursor's, which the player is being asked for. The
    /// formula may have their values already `worked` into it.
    Asking {
        worked: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TableCursor {
    pub(crate) cell: Cell,
    pub(crate) visibility: Visibility,
}

impl TableCursor {
    /// On the cards that remain, or on the whole row once the game is over.
    pub(crate) fn at_position(table: Table, game: &GameState) -> Self {
        let span = game.remaining().unwrap_or(game.row().whole());
        Self { cell: Cell { table, span }, visibility: Visibility::All }
    }

    pub(crate) fn shows(self, cell: Cell) -> bool {
        let order =
            |cell: Cell| (cell.span.count(), cell.span.index(End::Left), cell.table == Table::Gmap);
        match self.visibility {
            Visibility::All => true,
            Visibility::UpTo(cards) => cell.span.count() <= cards,
            Visibility::Asking { .. } => order(cell) < order(self.cell),
        }
    }

    /// The cells that the cursor's formula names. A single card has none.
    pub(crate) fn sources(self, tables: &Tables) -> impl Iterator<Item = Cell> + use<> {
        self.cell.moves(tables).into_iter().filter_map(move |pick| self.cell.source(pick))
    }

    /// What the cell means, its formula by name, and its formula in numbers.
    pub(crate) fn explanation(self, tables: &Tables) -> [Message; 3] {
        let cell = self.cell;
        let equals = |formula| Message::CellEquals { cell, formula };
        let working = match self.visibility {
            Visibility::Asking { worked: false } => equals(cell.look_ups(tables) + " = ?"),
            _ if !self.sources(tables).all(|source| self.shows(source)) => {
                Message::CellNotFilled { cell }
            }
            _ if !self.shows(cell) => equals(cell.working(tables) + " = ?"),
            _ if cell.span.count() == 1 => equals(cell.value(tables).to_string()),
            _ => equals(format!("{} = {}", cell.working(tables), cell.value(tables))),
        };
        let [left, right] = End::ALL.map(|end| cell.span.index(end));
        let table = cell.table;
        let count = cell.span.count();
        [
            Message::CellMeaning { cell, table, count, left, right },
            equals(cell.formula(tables)),
            working,
        ]
    }
}
