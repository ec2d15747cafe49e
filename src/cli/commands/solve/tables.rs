//! `--tables` and `--margins`: for reading, as JSON and as CSV.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::ai::{Cell, Table, Tables};
use crate::game::{Points, Rules};
use crate::messages::Message;
use crate::named::Named;

/// A table's cells for every right end, with `None` below the diagonal.
fn line(tables: &Tables, table: Table, left: usize) -> impl Iterator<Item = Option<Points>> {
    let row = tables.row();
    (0..row.count())
        .map(move |right| Some(Cell { table, span: row.span(left, right)? }.value(tables)))
}

pub(in crate::cli) fn aligned(
    out: &mut impl Write,
    tables: &Tables,
    shown: &[Table],
) -> io::Result<()> {
    const CORNER: &str = "L\\R";

    let count = tables.row().count();
    let index_width = (count - 1).to_string().len();
    let side = index_width.max(CORNER.len());
    let cells =
        (0..count).flat_map(|left| shown.iter().map(move |&table| line(tables, table, left)));
    let mut least = 0;
    let mut most = 0;
    for cell in cells.flatten().flatten() {
        least = least.min(cell);
        most = most.max(cell);
    }
    let width = 2 + index_width.max(least.to_string().len()).max(most.to_string().len());

    for &table in shown {
        writeln!(out, "\n{}", Message::SolveTable { table })?;
        write_recurrence(out, table, tables.rules())?;
        write!(out, "{CORNER:>side$}")?;
        (0..count).try_for_each(|right| write!(out, "{right:>width$}"))?;
        for left in 0..count {
            write!(out, "\n{left:>side$}{}", " ".repeat(left * width))?;
            line(tables, table, left)
                .flatten()
                .try_for_each(|cell| write!(out, "{cell:>width$}"))?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn write_recurrence(out: &mut impl Write, table: Table, rules: Rules) -> io::Result<()> {
    if rules.takes_several() {
        let rule = match table {
            Table::Fmap => "max(sum(L, L+k-1) + gmap[L+k][R], sum(R-k+1, R) + gmap[L][R-k])",
            Table::Gmap => "min(fmap[L+k][R], fmap[L][R-k])",
            Table::Margin => "max(sum(L, L+k-1) - d[L+k][R], sum(R-k+1, R) - d[L][R-k])",
        };
        writeln!(out, "  {}[L][R] = {rule}", symbol(table))?;
        return writeln!(out, "  {}", Message::SolveEveryTake);
    }
    let (one_card, rule) = match table {
        Table::Fmap => ("card[i]", "max(card[L] + gmap[L+1][R], card[R] + gmap[L][R-1])"),
        Table::Gmap => ("0", "min(fmap[L+1][R], fmap[L][R-1])"),
        Table::Margin => ("card[i]", "max(card[L] - d[L+1][R], card[R] - d[L][R-1])"),
    };
    writeln!(out, "  {0}[i][i] = {one_card}\n  {0}[L][R] = {rule}", symbol(table))
}

/// What a table is called in a recurrence.
fn symbol(table: Table) -> &'static str {
    if table == Table::Margin { "d" } else { table.name() }
}

/// A line for each span.
pub(super) fn csv(
    out: &mut impl Write,
    tables: Option<&Tables>,
    shown: &[Table],
) -> io::Result<()> {
    writeln!(
        out,
        "left,right,{}",
        Vec::from_iter(shown.iter().map(|table| table.name())).join(",")
    )?;
    let Some(tables) = tables else { return Ok(()) };
    let row = tables.row();
    for left in 0..row.count() {
        for (right, span) in (left..).map_while(|right| Some((right, row.span(left, right)?))) {
            write!(out, "{left},{right}")?;
            shown
                .iter()
                .try_for_each(|&table| write!(out, ",{}", Cell { table, span }.value(tables)))?;
            writeln!(out)?;
        }
    }
    Ok(())
}

/// A square JSON array, indexed `[L][R]`, with `null` below the diagonal.
pub(super) struct Matrix<'a>(pub(super) Option<&'a Tables>, pub(super) Table);

impl Serialize for Matrix<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(tables, table) = self;
        serializer.collect_seq(tables.iter().flat_map(|tables| {
            (0..tables.row().count()).map(|left| line(tables, *table, left).collect::<Vec<_>>())
        }))
    }
}
