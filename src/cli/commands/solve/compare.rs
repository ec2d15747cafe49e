//! `--compare`: every method on one row.

use std::cmp::Reverse;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::cli::output::columns::{self, Align};
use crate::game::{Card, Rules, Seat};
use crate::messages::{Grouped, Message};
use crate::named::Named;
use crate::solve::{Method, Run};

pub(super) struct Comparison {
    runs: Vec<(Method, Run, Duration)>,
    /// The methods that the row is too long for, with their limits.
    skipped: Vec<(Method, usize)>,
}

impl Comparison {
    /// The `linear` method may have run already, on cards that were too many to keep.
    pub(super) fn new(
        cards: Option<&[Card]>,
        rules: Rules,
        expected: &Run,
        linear: Option<&(Run, Duration)>,
    ) -> Result<Self, Message> {
        let time = |method: Method| {
            let started = Instant::now();
            Some((method.run(cards?, rules).ok()?, started.elapsed()))
        };
        let mut runs = Vec::new();
        let mut skipped = Vec::new();
        for &method in Method::ALL.iter().filter(|method| method.suits(rules)) {
            let timed = match linear {
                Some(timed) if method == Method::Linear => Some(timed.clone()),
                _ => time(method),
            };
            match timed {
                Some((run, _)) if run.solution != expected.solution => {
                    return Err(Message::MethodsDisagree { method });
                }
                Some((run, time)) => runs.push((method, run, time)),
                None => skipped.push((method, method.max_cards(rules))),
            }
        }
        Ok(Self { runs, skipped })
    }

    /// The method with the most steps comes first.
    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let mut runs = Vec::from_iter(&self.runs);
        runs.sort_by_key(|(_, run, _)| Reverse(run.steps));
        let lines = runs.into_iter().map(|(method, run, time)| {
            let [first, second] = Seat::ALL.map(|seat| run.solution.score(seat).to_string());
            [
                method.name().into(),
                first,
                second,
                run.steps.to_string(),
                columns::milliseconds(*time),
            ]
        });
        let headings = [
            (Message::ColumnMethod, Align::Left),
            (Message::SeatWord { seat: Seat::First }, Align::Right),
            (Message::SeatWord { seat: Seat::Second }, Align::Right),
            (Message::ColumnSteps, Align::Right),
            (Message::ColumnTime, Align::Right),
        ];
        columns::write(out, &headings, lines)?;
        for &(method, limit) in &self.skipped {
            writeln!(out, "{}", Message::SolveSkipped { method, limit: Grouped(limit) })?;
        }
        Ok(())
    }
}

/// A list of the methods that ran.
impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.runs.iter().map(|(method, run, time)| {
            json!({
                "method": method.name(),
                "first": run.solution.score(Seat::First),
                "second": run.solution.score(Seat::Second),
                "steps": run.steps,
                "seconds": time.as_secs_f64(),
            })
        }))
    }
}
