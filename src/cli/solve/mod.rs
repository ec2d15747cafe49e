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
use super::output::warn;
use super::parsers::one_of;
use super::row_args::RowArgs;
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

/// Scores and best moves for a row of any length
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct SolveArgs {
    #[command(flatten)]
    row: RowArgs,

    /// Solve each line, or each list, as a row of its own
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

    /// Print one value and nothing else
    #[arg(long, value_name = "VALUE", conflicts_with_all = ["json", "moves", "tables", "csv"])]
    print: Option<PrintValue>,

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
            let mut collector = self.collector();
            let read = self.row.open()?.stream(|cards| collector.push(cards));
            read.map_err(|error| self.row.explain(&error))?;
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
        let mut reader = if is_watched { self.row.open_quietly()? } else { self.row.open()? };
        let mut possible_count = None;
        for index in 0_u64.. {
            let mut collector = self.collector();
            let read = reader.stream_next(|cards| collector.push(cards));
            let Some(line) = read.map_err(|error| self.row.explain(&error))? else { break };
            let answer = collector.finish()?;

            let (count, total) = (answer.solution.count(), answer.solution.total());
            if index == 0 && count == 1 && !self.row.says_whether_counted() {
                possible_count = usize::try_from(total).ok().filter(|&cards| cards > 1);
            } else if possible_count.take() == Some(count) {
                warn(&Message::SolvedCountAsRow);
            }
            self.write(out, &answer, Some(line))?;
            if is_watched {
                out.flush()?;
            }
        }
        Ok(())
    }

    /// `line` is where the row began, if it is one of many.
    fn write(&self, out: &mut impl Write, answer: &Answer, line: Option<usize>) -> io::Result<()> {
        match self.print {
            Some(value) => report::value(out, &answer.solution, value),
            None if self.json => report::json(out, answer, line),
            None if self.csv => tables::csv(out, answer.tables.as_ref()),
            None => report::text(out, answer, line),
        }
    }
}
