//! `cardrow solve`.

mod answer;
mod compare;
mod explain;
mod json;
mod judge;
mod report;
pub(super) mod tables;
mod trace;

use std::io::{self, BufWriter, IsTerminal, Write};

use clap::{ArgGroup, Args};

use crate::ai::Table;
use crate::cli::args::parsers::OneOf;
use crate::cli::args::print_value::PrintValue;
use crate::cli::args::row::{RowArgs, with_receipt};
use crate::cli::args::rules::ProblemArgs;
use crate::cli::output::failure::Failure;
use crate::game::Rules;
use crate::messages::{Grouped, Message};
use crate::solve::Method;
use answer::{Answer, Request, RowCollector};

const EXAMPLES: &str = "\
Examples:
  cardrow solve 1,2,100,4                     scores, winner and best first move
  cardrow solve -5 3 8 --moves                a whole game of best moves
  cardrow solve 4,5,8,1,6,0 --explain         why, by folding peaks
  cardrow solve 'nums = [1,5,2]' --tables     fmap and gmap
  cardrow solve 1,2,100,4 --trace             the tree of recursive calls
  cardrow solve 4,-10,-20,7 --take any        other rules: also --ring and --against
  cardrow solve --problem cses-1097 < in.txt  a judge's input and output
  cardrow solve --file rows.txt --each-line --json
  cardrow solve 5,7,4,5,8,1,6,0,3 --compare   every method, with its steps and time

With no ROW and no --file, the row is read from standard input.
Limits: 200 million cards, each within ±10^12, with magnitudes that add up to less than 2^63.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
#[command(group = ArgGroup::new("table").multiple(true).conflicts_with("against"))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub(super) struct SolveArgs {
    #[command(flatten)]
    row: RowArgs,

    #[command(flatten)]
    judge: judge::JudgeArgs,

    /// Solve each line, each list, or each case of a judge's file
    #[arg(long)]
    each_line: bool,

    /// How to work out the scores [default: linear; table under other rules; recursive with --trace]
    #[arg(long, conflicts_with = "against")]
    #[arg(value_parser = OneOf(about_method))]
    method: Option<Method>,

    /// Add the tree of a recursive method's calls, for a short row
    #[arg(long, conflicts_with_all = ["print", "csv", "compare", "against"])]
    trace: bool,

    /// Run every method that fits the row, and show its answer, steps and time
    #[arg(long, conflicts_with_all = ["method", "moves", "table", "csv", "print", "against"])]
    compare: bool,

    /// Add a whole game of best moves
    #[arg(long)]
    moves: bool,

    /// Add the reason: the folds, or under other rules each move's result (up to 5,000 cards)
    #[arg(long, conflicts_with_all = ["print", "csv", "against"])]
    explain: bool,

    /// Add the fmap and gmap tables (up to 5,000 cards)
    #[arg(long, group = "table")]
    tables: bool,

    /// Add the table of margins, fmap - gmap (up to 5,000 cards)
    #[arg(long, group = "table")]
    margins: bool,

    /// Print only these values, on one line, as in first,second
    #[arg(long, value_name = "VALUES", value_delimiter = ',', conflicts_with_all = ["json", "moves", "table", "csv"])]
    print: Vec<PrintValue>,

    /// Print one JSON object for each row
    #[arg(long)]
    json: bool,

    /// With --tables or --margins, print only the tables, as CSV
    #[arg(long, requires = "table", conflicts_with_all = ["json", "moves", "each_line", "method"])]
    csv: bool,

    #[command(flatten)]
    problem: ProblemArgs,
}

fn about_method(method: Method) -> Message {
    Message::MethodAbout { method, limit: Grouped(method.max_cards(Rules::Plain)) }
}

impl SolveArgs {
    pub(super) fn run(&self) -> Result<(), Failure> {
        if let Some(judge) = self.judge.judge {
            return judge::solve(judge, &self.row);
        }
        let request = self.request()?;
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        if self.each_line {
            self.solve_each_line(&mut out, request)?;
        } else {
            let read = self.row.open()?.row(RowCollector::new(request));
            let collector = with_receipt(read.map_err(|error| self.row.explain(error))?);
            self.write(&mut out, &collector.finish()?, None)?;
        }
        Ok(out.flush()?)
    }

    fn request(&self) -> Result<Request, Failure> {
        let Self { compare, moves, explain, trace, .. } = *self;
        let problem = self.problem.problem()?;
        let default = if trace { Method::Recursive } else { Method::fastest(problem.rules) };
        let method = self.method.unwrap_or(default);
        if !method.suits(problem.rules) {
            return Err(Failure::Usage(Message::MethodTakesOne { method }));
        } else if trace && method.recursion().is_none() {
            return Err(Failure::Usage(Message::TraceNeedsRecursion));
        }
        let tables = match (self.tables, self.margins) {
            (true, true) => &[Table::Fmap, Table::Gmap, Table::Margin][..],
            (true, false) => &[Table::Fmap, Table::Gmap],
            (false, true) => &[Table::Margin],
            (false, false) => &[],
        };
        Ok(Request { problem, method, compare, moves, tables, explain, trace })
    }

    fn solve_each_line(&self, out: &mut impl Write, request: Request) -> Result<(), Failure> {
        let is_watched = io::stdout().is_terminal();
        let reader = if is_watched { self.row.open_quietly()? } else { self.row.open()? };
        let explain = |error| self.row.explain(error);
        let mut rows = reader.rows().map_err(explain)?;
        while let Some((line, reading)) = rows.next(RowCollector::new(request)).map_err(explain)? {
            self.write(out, &with_receipt(reading).finish()?, Some(line))?;
            if is_watched {
                out.flush()?;
            }
        }
        Ok(())
    }

    /// `line` is where the row began, if it is one of many.
    fn write(
        &self,
        out: &mut impl Write,
        answer: &Answer,
        line: Option<usize>,
    ) -> Result<(), Failure> {
        let spell =
            |value: &PrintValue| value.of(&answer.run.solution, answer.request.problem.rules);
        match &self.print[..] {
            values @ [_, ..] => {
                writeln!(out, "{}", Vec::from_iter(values.iter().map(spell)).join(" "))?;
            }
            [] if self.json => json::write(out, answer, line)?,
            [] if self.csv => tables::csv(out, answer.tables.as_ref(), answer.request.tables)?,
            [] => report::text(out, answer, line)?,
        }
        Ok(())
    }
}
