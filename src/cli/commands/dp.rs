//! `cardrow dp`: the two companion problems.

use std::io::{self, BufWriter, Write};
use std::num::NonZeroU64;

use clap::{Args, Subcommand};
use serde::Serialize;

use super::change_report::{self, Comparison};
use crate::cli::args::parsers::OneOf;
use crate::cli::args::row::{RowArgs, with_receipt};
use crate::cli::output::columns::{self, Align};
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::dp::change::{ChangeMethod, Coins};
use crate::dp::jump::{JumpSolver, Jumps, Step};
use crate::game::{Card, Points, Row};
use crate::input::Sink;
use crate::messages::{Grouped, Message};

const EXAMPLES: &str = "\
Examples:
  cardrow dp change 5,10,25,1 --aim 1000
  cardrow dp jump 2,3,1,1,4";

const CHANGE_EXAMPLES: &str = "\
Examples:
  cardrow dp change 5,10,25,1 --aim 1000
  cardrow dp change 'amount = 5, coins = [1,2,5]'
  cardrow dp change 1,2,5 --aim 10 --tables
  cardrow dp change 1,2,5 --aim 5 --trace
  cardrow dp change 1,2,5,10,20 --aim 500 --compare
  cardrow dp change 1 2 5 --aim 1000000 --modulo 1000000007
  cardrow dp change --file coins.txt --aim 100 --method table --json

Limits: 10,000 coins and an aim of 10 million. The number of coins times the aim may be up to 10^8, \
or 2 * 10^9 with --modulo.";

const JUMP_EXAMPLES: &str = "\
Examples:
  cardrow dp jump 2,3,1,1,4
  cardrow dp jump 2,3,1,1,4 --explain
  cardrow dp jump 'nums = [3,2,1,0,4]' --json

Places are counted from 0. Limits: 200 million places, with values from 0 to 10^12.";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct DpArgs {
    #[command(subcommand)]
    problem: DpCommand,
}

#[derive(Debug, Subcommand)]
enum DpCommand {
    Change(ChangeArgs),
    Jump(JumpArgs),
}

/// Count the ways to pay an amount from unlimited coins, order ignored
#[derive(Debug, Args)]
#[command(after_help = CHANGE_EXAMPLES)]
#[command(mut_arg("row", |arg| arg.value_name("COINS").help("The coins' values, as in 5,10,25,1")))]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
struct ChangeArgs {
    #[command(flatten)]
    coins: RowArgs,

    /// The amount to pay, unless the text has it, as in amount = 5
    #[arg(long, value_name = "N", value_parser = aim)]
    aim: Option<u64>,

    /// Give the remainder of the count after division by M
    #[arg(long, value_name = "M", value_parser = modulus)]
    modulo: Option<NonZeroU64>,

    /// How to count [default: rolling, or recursive with --trace]
    #[arg(long)]
    #[arg(value_parser = OneOf(|method| Message::ChangeMethodAbout { method }))]
    method: Option<ChangeMethod>,

    /// Add the tree of a recursive method's calls (up to 5,000)
    #[arg(long, conflicts_with = "compare")]
    trace: bool,

    /// Add the table of ways, with a line for each coin and a column for each sum
    #[arg(long)]
    tables: bool,

    /// Run every method that fits, and show its answer, steps and time
    #[arg(long, conflicts_with = "method")]
    compare: bool,

    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

/// Find the fewest jumps from the first place to the last
#[derive(Debug, Args)]
#[command(after_help = JUMP_EXAMPLES)]
#[command(mut_arg("row", |arg| arg.help("The longest jump from each place, as in 2,3,1,1,4")))]
struct JumpArgs {
    #[command(flatten)]
    row: RowArgs,

    /// Add the reach after each place (up to 5,000 places)
    #[arg(long)]
    explain: bool,

    /// Print a JSON object
    #[arg(long)]
    json: bool,
}

impl DpArgs {
    pub(super) fn run(&self) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        match &self.problem {
            DpCommand::Change(args) => args.run(&mut out)?,
            DpCommand::Jump(args) => args.run(&mut out)?,
        }
        Ok(out.flush()?)
    }
}

impl Sink for Coins {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        Ok(cards.iter().try_for_each(|card| self.insert(card.value()))?)
    }

    fn receipt(count: usize, coins: String) -> Message {
        Message::InputReadCoins { count, coins }
    }
}

struct JumpCollector {
    solver: JumpSolver,
    places: usize,
    /// With `--explain`, one for each place that can be reached.
    steps: Option<Vec<Step>>,
}

impl Sink for JumpCollector {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.places += cards.len();
        if self.steps.is_some() && self.places > Row::MAX_CARDS {
            return Err(Message::JumpTooLongToExplain { limit: Grouped(Row::MAX_CARDS) });
        }
        for card in cards {
            let step = self.solver.push(card.value())?;
            if let Some(steps) = &mut self.steps {
                steps.extend(step);
            }
        }
        Ok(())
    }

    fn receipt(count: usize, values: String) -> Message {
        Message::InputReadValues { count, values }
    }
}

fn aim(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| Message::AimSyntax.to_string())
}

fn modulus(text: &str) -> Result<NonZeroU64, String> {
    text.parse().map_err(|_| Message::ModulusSyntax.to_string())
}

impl ChangeArgs {
    fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let method = match self.method {
            Some(method) if self.trace && !method.is_recursive() => {
                return Err(Failure::Usage(Message::ChangeTraceNeedsRecursion));
            }
            Some(method) => method,
            None if self.trace => ChangeMethod::Recursive,
            None => ChangeMethod::Rolling,
        };
        let given = self.aim.map(|aim| aim.try_into().unwrap_or(Points::MAX));
        let read = self.coins.open()?.coins(given, Coins::default());
        let (coins, aim) = read.map_err(|error| self.coins.explain_for_dp(error))?;
        let aim = aim.try_into().map_err(|_| Failure::Usage(Message::AimSyntax))?;
        let payment = with_receipt(coins).paying(aim, self.modulo).map_err(Failure::usage)?;

        let calls =
            self.trace.then(|| payment.trace(method)).transpose().map_err(Failure::usage)?;
        let table = self.tables.then(|| payment.table()).transpose().map_err(Failure::usage)?;
        let ways = payment.count(method).map_err(Failure::usage)?.ways;
        let comparison = self.compare.then(|| Comparison::new(&payment));
        if self.json {
            let mut object = serde_json::json!({ "ways": ways.to_string() });
            if let Some(calls) = calls {
                object["calls"] = change_report::trace_json(&payment.coins, &calls);
            }
            if let Some(table) = table {
                object["coins"] = payment.coins.into();
                object["table"] = change_report::table_json(&table);
            }
            if let Some(comparison) = comparison {
                object["methods"] = comparison.json();
            }
            return Ok(json_line(out, &object)?);
        }
        writeln!(out, "{ways}")?;
        if let Some(calls) = calls {
            change_report::trace(out, &payment.coins, &calls, method)?;
        }
        if let Some(table) = table {
            change_report::table(out, &payment.coins, &table)?;
        }
        if let Some(comparison) = comparison {
            comparison.write(out)?;
        }
        Ok(())
    }
}

#[derive(Serialize)]
struct JumpJson<'a> {
    jumps: Option<usize>,
    path: &'a [u32],
    #[serde(skip_serializing_if = "Option::is_none")]
    reach: Option<Vec<Points>>,
}

impl JumpArgs {
    fn run(&self, out: &mut impl Write) -> Result<(), Failure> {
        let steps = self.explain.then(Vec::new);
        let collector = JumpCollector { solver: JumpSolver::default(), places: 0, steps };
        let read =
            self.row.open()?.row(collector).map_err(|error| self.row.explain_for_dp(error))?;
        let JumpCollector { solver, steps, .. } = with_receipt(read);
        let jumps = solver.finish().map_err(Failure::usage)?;

        if self.json {
            let path = if let Jumps::Path(path) = &jumps { &path[..] } else { &[] };
            let reach = steps.map(|steps| steps.iter().map(|step| step.reach).collect());
            return Ok(json_line(
                out,
                &JumpJson { jumps: path.len().checked_sub(1), path, reach },
            )?);
        }
        match jumps {
            Jumps::Path(path) => {
                writeln!(out, "{}", Message::Jumps { count: path.len() - 1 })?;
                write!(out, "{} 0", Message::JumpPath)?;
                for place in &path[1..] {
                    write!(out, " -> {place}")?;
                }
                writeln!(out)?;
            }
            Jumps::StuckAt(place) => writeln!(out, "{}", Message::JumpStuck { place })?,
        }
        if let Some(steps) = steps {
            write_steps(out, &steps)?;
        }
        Ok(())
    }
}

fn write_steps(out: &mut impl Write, steps: &[Step]) -> io::Result<()> {
    writeln!(out, "\n{}", Message::JumpLegend)?;
    let headings = [
        (Message::ColumnPlace, Align::Right),
        (Message::ColumnValue, Align::Right),
        (Message::ColumnReach, Align::Right),
        (Message::ColumnJumps, Align::Right),
    ];
    let lines = steps.iter().map(|Step { place, length, reach, jumps }| {
        [place.to_string(), length.to_string(), reach.to_string(), jumps.to_string()]
    });
    columns::write(out, &headings, lines)
}
