//! `cardrow solve`.

mod answer;
mod columns;
mod compare;
mod explain;
mod report;
mod tables;

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::Args;

use super::failure::Failure;
use super::parsers::one_of;
use super::row_args::{RowArgs, noted};
use crate::messages::Message;
use crate::solve::Method;
use answer::{Answer, Request, RowCollector};
use report::PrintValue;

const EXAMPLES: &str = "\
Examples:
  cardrow solve 1,2,100,4                     scores, winner and best first move
  cardrow solve -5 3 8 --moves                a whole game of best moves
  cardrow solve 4,5,8,1,6,0 --explain         why, by folding peaks
  cardrow solve 'nums = [1,5,2]' --tables     fmap and gmap
  cardrow solve --print first < judge.txt     one value, as a judge wants it
  cardrow solve --file rows.txt --each-line --json
  cardrow solve 5,7,4,5,8,1,6,0,3 --compare   every method, with its steps and time

With no ROW and no --file, the row is read from standard input.
Limits: 200 million cards, each within ±10^12, with magnitudes that add up to less than 2^63.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct SolveArgs {
    #[command(flatten)]
    row: RowArgs,

    /// Solve each line, each list, or each case of a judge's file
    #[arg(long)]
    each_line: bool,

    /// How to work out the scores
    #[arg(long, default_value = "linear")]
    #[arg(value_parser = one_of(|method| Message::MethodAbout { method, limit: Method::limit(method) }))]
    method: Method,

    /// Run every method that fits the row, and show its answer, steps and time
    #[arg(long, conflicts_with_all = ["method", "moves", "tables", "csv", "print"])]
    compare: bool,

    /// Add a whole game of best moves
    #[arg(long)]
    moves: bool,

    /// Add the folds that explain the answer (up to 5,000 cards)
    #[arg(long, conflicts_with_all = ["print", "csv"])]
    explain: bool,

    /// Add the fmap and gmap tables (up to 5,000 cards)
    #[arg(long)]
    tables: bool,

    /// Print only these values, on one line, as in first,second
    #[arg(long, value_name = "VALUES", value_delimiter = ',', conflicts_with_all = ["json", "moves", "tables", "csv"])]
    print: Vec<PrintValue>,

    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,

    /// With --tables, print only the tables, as CSV
    #[arg(long, requires = "tables", conflicts_with_all = ["json", "moves", "each_line", "method"])]
    csv: bool,
}

impl SolveArgs {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if self.each_line {
            self.solve_each_line(&mut out)?;
        } else {
            let read = self.row.open()?.read(|| self.collector());
            let collector = noted(read.map_err(|error| self.row.explain(&error))?);
            self.write(&mut out, &collector.finish()?, None)?;
        }
        Ok(out.flush()?)
    }

    const fn collector(&self) -> RowCollector {
        let Self { method, compare, moves, tables, explain, .. } = *self;
        RowCollector::new(Request { method, compare, moves, tables, explain })
    }

    fn solve_each_line(&self, out: &mut impl Write) -> Result<(), Failure> {
        let is_watched = io::stdout().is_terminal();
        let reader = if is_watched { self.row.open_quietly()? } else { self.row.open()? };
        let explain = |error| self.row.explain(&error);
        let mut rows = reader.rows().map_err(explain)?;
        while let Some((line, reading)) = rows.next(self.collector()).map_err(explain)? {
            self.write(out, &noted(reading).finish()?, Some(line))?;
            if is_watched {
                out.flush()?;
            }
        }
        Ok(())
    }

    /// `line` is where the row began, if it is one of many.
    fn write(&self, out: &mut impl Write, answer: &Answer, line: Option<usize>) -> io::Result<()> {
        match &self.print[..] {
            values @ [_, ..] => report::values(out, &answer.solution, values),
            [] if self.json => report::json(out, answer, line),
            [] if self.csv => tables::csv(out, answer.tables.as_ref()),
            [] => report::text(out, answer, line),
        }
    }
}
