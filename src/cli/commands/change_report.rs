//! `dp change --trace`, `--tables` and `--compare`.

use std::io::{self, Write};
use std::iter;
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use serde_json::{Value, json};

use crate::cli::output::columns::{self, Align};
use crate::dp::change::{Call, ChangeMethod, Count, Payment};
use crate::messages::{Message, listed};
use crate::named::Named;
use crate::state::CallTree;

/// A line for each call, indented under the one that made it.
pub(super) fn trace(
    out: &mut impl Write,
    coins: &[usize],
    calls: &[Call],
    method: ChangeMethod,
) -> io::Result<()> {
    let has_memo = method == ChangeMethod::Memo;
    writeln!(out, "\n{}", Message::ChangeTraceLegend)?;
    for (call, branch) in calls.iter().zip(CallTree::branches(calls, |call| call.depth)) {
        let Call { aim, ways, is_repeat, .. } = call;
        let coins = listed(coins_of(call, coins));
        let text = format!("{branch}ways([{coins}], {aim}) = {ways}");
        writeln!(out, "{}", Message::TraceCall { text, is_repeat: *is_repeat, has_memo })?;
    }
    let repeats = calls.iter().filter(|call| call.is_repeat).count();
    writeln!(out, "{}", Message::TraceCount { count: calls.len(), repeats, has_memo })
}

pub(super) fn trace_json(coins: &[usize], calls: &[Call]) -> Value {
    let describe = |call: &Call| {
        json!({
            "depth": call.depth,
            "coins": coins_of(call, coins),
            "aim": call.aim,
            "ways": call.ways.to_string(),
            "repeated": call.is_repeat,
        })
    };
    calls.iter().map(describe).collect()
}

/// The coins that a call may still use, out of all of them, smallest first.
fn coins_of<'a>(call: &Call, coins: &'a [usize]) -> &'a [usize] {
    &coins[..coins.len() - call.depth]
}

/// A line for no coin at all, and then one for each coin added.
pub(super) fn table(
    out: &mut impl Write,
    coins: &[usize],
    ways: &[Vec<BigUint>],
) -> io::Result<()> {
    let sums = 0..ways[0].len();
    let mut heading = vec![Message::ChangeCorner.to_string()];
    heading.extend(sums.map(|sum| sum.to_string()));
    let aligns = vec![Align::Right; heading.len()];

    let mut labels = vec![Message::ChangeNoCoin.to_string()];
    labels.extend(coins.iter().map(|coin| format!("+{coin}")));
    let mut lines = vec![heading];
    for (label, counts) in labels.into_iter().zip(ways) {
        lines.push(iter::once(label).chain(counts.iter().map(BigUint::to_string)).collect());
    }
    writeln!(out, "\n{}", Message::ChangeTable)?;
    columns::write_lines(out, &aligns, &lines)
}

/// Counts are strings, since they outgrow the numbers that most JSON readers have.
pub(super) fn table_json(ways: &[Vec<BigUint>]) -> Value {
    ways.iter().map(|line| line.iter().map(BigUint::to_string).collect::<Value>()).collect()
}

/// Every method on one problem.
pub(super) struct Comparison {
    runs: Vec<Run>,
    /// The methods that the problem is too large for.
    skipped: Vec<ChangeMethod>,
}

struct Run {
    method: ChangeMethod,
    count: Count,
    time: Duration,
}

impl Comparison {
    pub(super) fn new(payment: &Payment) -> Self {
        let mut comparison = Self { runs: Vec::new(), skipped: Vec::new() };
        for &method in ChangeMethod::ALL {
            let started = Instant::now();
            match payment.count(method) {
                Ok(count) => comparison.runs.push(Run { method, count, time: started.elapsed() }),
                Err(_) => comparison.skipped.push(method),
            }
        }
        comparison
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let headings = [
            (Message::ColumnMethod, Align::Left),
            (Message::ColumnWays, Align::Right),
            (Message::ColumnSteps, Align::Right),
            (Message::ColumnTime, Align::Right),
        ];
        let lines = self.runs.iter().map(|Run { method, count, time }| {
            let time = columns::milliseconds(*time);
            [method.name().into(), count.ways.to_string(), count.steps.to_string(), time]
        });
        writeln!(out)?;
        columns::write(out, &headings, lines)?;
        for &method in &self.skipped {
            writeln!(out, "{}", Message::ChangeSkipped { method })?;
        }
        Ok(())
    }

    pub(super) fn json(&self) -> Value {
        let describe = |run: &Run| {
            json!({
                "method": run.method.name(),
                "ways": run.count.ways.to_string(),
                "steps": run.count.steps,
                "seconds": run.time.as_secs_f64(),
            })
        };
        self.runs.iter().map(describe).collect()
    }
}
