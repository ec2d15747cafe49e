//! `dp change --tables` and `--compare`.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use num_bigint::BigUint;
use serde_json::{Value, json};

use super::columns::{self, Align};
use crate::dp::change::{ChangeMethod, Count, Payment};
use crate::messages::Message;
use crate::named::Named;

/// A line for no coin at all, and then one for each coin added.
pub(super) fn table(
    out: &mut impl Write,
    coins: &[usize],
    ways: &[Vec<BigUint>],
) -> io::Result<()> {
    let sums = Vec::from_iter((0..ways[0].len()).map(BigUint::from));
    let labels = [Message::ChangeCorner.to_string(), Message::ChangeNoCoin.to_string()];
    let labels = labels.into_iter().chain(coins.iter().map(|coin| format!("+{coin}")));
    let lines = labels.zip([&sums].into_iter().chain(ways)).map(|(label, cells)| {
        Vec::from_iter([label].into_iter().chain(cells.iter().map(BigUint::to_string)))
    });
    writeln!(out, "\n{}", Message::ChangeTable)?;
    columns::write_lines(out, &vec![Align::Right; sums.len() + 1], &Vec::from_iter(lines))
}

/// Counts are strings, since they outgrow the numbers that most JSON readers have.
pub(super) fn table_json(ways: &[Vec<BigUint>]) -> Value {
    ways.iter().map(|line| line.iter().map(BigUint::to_string).collect::<Value>()).collect()
}

/// Each method, with its count and its time unless the problem is too large for it.
pub(super) struct Comparison(Vec<(ChangeMethod, Option<(Count, Duration)>)>);

impl Comparison {
    pub(super) fn new(payment: &Payment) -> Self {
        let time = |&method: &ChangeMethod| {
            let started = Instant::now();
            (method, payment.count(method).ok().map(|count| (count, started.elapsed())))
        };
        Self(ChangeMethod::ALL.iter().map(time).collect())
    }

    fn runs(&self) -> impl Iterator<Item = (&'static str, &Count, Duration)> {
        self.0.iter().filter_map(|(method, run)| {
            run.as_ref().map(|(count, time)| (method.name(), count, *time))
        })
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let headings = [
            (Message::ColumnMethod, Align::Left),
            (Message::ColumnWays, Align::Right),
            (Message::ColumnSteps, Align::Right),
            (Message::ColumnTime, Align::Right),
        ];
        let lines = self.runs().map(|(name, Count { ways, steps }, time)| {
            [name.into(), ways.to_string(), steps.to_string(), columns::milliseconds(time)]
        });
        writeln!(out)?;
        columns::write(out, &headings, lines)?;
        let mut skipped = self.0.iter().filter(|(_, run)| run.is_none());
        skipped.try_for_each(|&(method, _)| writeln!(out, "{}", Message::ChangeSkipped { method }))
    }

    pub(super) fn json(&self) -> Value {
        let run = |(name, Count { ways, steps }, time): (_, &Count, Duration)| json!({ "method": name, "ways": ways.to_string(), "steps": steps, "seconds": time.as_secs_f64() });
        self.runs().map(run).collect()
    }
}
