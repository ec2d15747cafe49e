//! `--compare`: every method on one row.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use serde::{Serialize, Serializer};
use serde_json::json;

use super::columns::{self, Align};
use crate::game::{Card, Seat};
use crate::messages::Message;
use crate::named::Named;
use crate::solve::{Method, Run};

/// Each method's run and its time, unless the row is too long for it.
pub(super) struct Comparison([(Method, Option<(Run, Duration)>); Method::ALL.len()]);

impl Comparison {
    /// The linear method has run already, on cards that may have been too many to keep.
    pub(super) fn new(cards: Option<&[Card]>, linear: (Run, Duration)) -> Result<Self, Message> {
        let time = |method: Method| {
            let started = Instant::now();
            Some((method.run(cards?).ok()?, started.elapsed()))
        };
        let runs = Method::ALL.map(|method| {
            (method, if method == Method::Linear { Some(linear) } else { time(method) })
        });
        for (method, run) in runs {
            if run.is_some_and(|(run, _)| run.solution != linear.0.solution) {
                return Err(Message::MethodsDisagree { method });
            }
        }
        Ok(Self(runs))
    }

    pub(super) fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let lines = self.0.iter().filter_map(|&(method, run)| {
            let (Run { solution, steps }, time) = run?;
            let [first, second] = Seat::ALL.map(|seat| solution.score(seat).to_string());
            let time = format!("{:.3} ms", time.as_secs_f64() * 1e3);
            Some([method.name().into(), first, second, steps.to_string(), time])
        });
        let [first, second] = Seat::ALL.map(|seat| Message::SeatWord { seat });
        let [first, second, steps, time] =
            [first, second, Message::ColumnSteps, Message::ColumnTime]
                .map(|name| (name, Align::Right));
        columns::write(
            out,
            &[(Message::ColumnMethod, Align::Left), first, second, steps, time],
            lines,
        )?;
        for &(method, _) in self.0.iter().filter(|(_, run)| run.is_none()) {
            writeln!(out, "{}", Message::SolveSkipped { method, limit: method.limit() })?;
        }
        Ok(())
    }
}

/// A list of the methods that ran.
impl Serialize for Comparison {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().filter_map(|&(method, run)| {
            let (Run { solution, steps }, time) = run?;
            Some(json!({
                "method": method.name(),
                "first": solution.score(Seat::First),
                "second": solution.score(Seat::Second),
                "steps": steps,
                "seconds": time.as_secs_f64(),
            }))
        }))
    }
}
