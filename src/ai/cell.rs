//! One entry of the tables, and the sum that produced it.

use std::fmt;

use super::Tables;
use crate::game::{End, Pick, Points, Span};
use crate::named::Named;

/// A formula with more moves than this shows only the best.
const MOST_TERMS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Table {
    Fmap,
    Gmap,
    /// `fmap - gmap`.
    Margin,
}

impl Table {
    /// The table whose cells this one's are computed from.
    const fn source(self) -> Self {
        match self {
            Self::Fmap => Self::Gmap,
            Self::Gmap => Self::Fmap,
            Self::Margin => Self::Margin,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub(crate) table: Table,
    pub(crate) span: Span,
}

impl Cell {
    pub(crate) fn value(self, tables: &Tables) -> Points {
        match self.table {
            Table::Fmap => tables.fmap(self.span),
            Table::Gmap => tables.gmap(self.span),
            Table::Margin => tables.value(self.span).0,
        }
    }

    /// The cell that a move leads to. One that takes the last card has none.
    pub(crate) fn source(self, pick: Pick) -> Option<Self> {
        pick.rest(self.span).map(|span| Self { table: self.table.source(), span })
    }

    /// The moves that its formula spells out.
    pub(crate) fn moves(self, tables: &Tables) -> Vec<Pick> {
        let moves = Vec::from_iter(tables.rules().distinct_moves(self.span));
        if moves.len() > MOST_TERMS {
            return vec![Pick::Cards(tables.best_move(self.span), tables.best_count(self.span))];
        }
        moves
    }

    /// Its formula with names: `max(card[0] + gmap[1][3], card[3] + gmap[0][2])`.
    pub(crate) fn formula(self, tables: &Tables) -> String {
        let name = |pick: Pick| match pick.indices(self.span) {
            cards if cards.len() == 1 => format!("card[{}]", cards.start),
            cards => format!("sum[{}][{}]", cards.start, cards.end - 1),
        };
        self.spell(tables, name, |cell| cell.to_string())
    }

    /// Its formula with the cards filled in: `max(1 + gmap[1][3], 4 + gmap[0][2])`.
    pub(crate) fn look_ups(self, tables: &Tables) -> String {
        self.spell(
            tables,
            |pick| pick.points(tables.row(), self.span).to_string(),
            |cell| cell.to_string(),
        )
    }

    /// Its formula with numbers: `max(1 + 100, 4 + 3)`.
    pub(crate) fn working(self, tables: &Tables) -> String {
        let operand = |cell: Self| match cell.value(tables) {
            value @ ..0 if self.table != Table::Gmap => format!("({value})"),
            value => value.to_string(),
        };
        self.spell(tables, |pick| pick.points(tables.row(), self.span).to_string(), operand)
    }

    fn spell(
        self,
        tables: &Tables,
        cards: impl Fn(Pick) -> String,
        cell: impl Fn(Self) -> String,
    ) -> String {
        let term = |pick| match (self.table, self.source(pick).map(&cell)) {
            (Table::Fmap, Some(rest)) => format!("{} + {rest}", cards(pick)),
            (Table::Margin, Some(rest)) => format!("{} - {rest}", cards(pick)),
            (Table::Gmap, rest) => rest.unwrap_or_else(|| "0".into()),
            (Table::Fmap | Table::Margin, None) => cards(pick),
        };
        let terms = Vec::from_iter(self.moves(tables).into_iter().map(term));
        let function = if self.table == Table::Gmap { "min" } else { "max" };
        match &terms[..] {
            [only] if self.span.count() == 1 => only.clone(),
            [best] => format!("{function}({best}, ...)"),
            _ => format!("{function}({})", terms.join(", ")),
        }
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [left, right] = End::ALL.map(|end| self.span.index(end));
        write!(f, "{}[{left}][{right}]", self.table.name())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Row;

    #[test]
    fn formulas_are_spelled_with_the_real_numbers() {
        let tables = Tables::new(&Row::from_values([1, 2, 100, 4]).unwrap());
        for (table, formula, working, value) in [
            (
                Table::Fmap,
                "max(card[0] + gmap[1][3], card[3] + gmap[0][2])",
                "max(1 + 100, 4 + 2)",
                101,
            ),
            (Table::Gmap, "min(fmap[1][3], fmap[0][2])", "min(6, 101)", 6),
            (
                Table::Margin,
                "max(card[0] - margin[1][3], card[3] - margin[0][2])",
                "max(1 - (-94), 4 - 99)",
                95,
            ),
        ] {
            let cell = Cell { table, span: tables.row().whole() };
            assert_eq!(
                (&*cell.formula(&tables), &*cell.working(&tables), cell.value(&tables)),
                (formula, working, value)
            );
        }
    }
}
