//! A program that stays running, and answers each line of cards with a move.

use std::time::{Duration, Instant};

use super::process::Process;
use super::{Cause, Fault, Program, Runner};
use crate::game::{Card, End};

/// How long a bot gets to end by itself once its input is closed.
const LAST_CHANCE: Duration = Duration::from_millis(200);

/// A bot that hangs so often before its first move is not waited for again.
const MOST_HANGS: usize = 3;

pub(crate) struct Bot<'a> {
    runner: &'a Runner,
    program: Program,
    /// It is started for its first move, and again after each fault.
    process: Option<Process<'a>>,
    /// Its timeouts, for as long as it has never made a move.
    hangs: Option<Vec<Fault>>,
}

impl<'a> Bot<'a> {
    pub(crate) const fn new(runner: &'a Runner, program: Program) -> Self {
        Self { runner, program, process: None, hangs: Some(Vec::new()) }
    }

    pub(crate) fn name(&self) -> String {
        self.program.name()
    }

    pub(crate) fn choose(&mut self, cards: &[Card]) -> Result<End, Fault> {
        if let Some(last) = self.hangs.as_ref().and_then(|hangs| hangs.get(MOST_HANGS - 1)) {
            return Err(last.clone());
        }
        let mut process =
            self.process.take().map_or_else(|| self.runner.start(&self.program), Ok)?;
        process.write(Vec::from_iter(cards.iter().map(Card::to_string)).join(" ") + "\n");
        match answer(&mut process, Instant::now() + self.runner.timeout) {
            Ok(end) => {
                (self.process, self.hangs) = (Some(process), None);
                Ok(end)
            }
            Err(cause) => {
                let fault = process.fail(cause);
                if let (Some(hangs), Cause::TimedOut(_) | Cause::NotFlushed(_)) =
                    (&mut self.hangs, &fault.cause)
                {
                    hangs.push(fault.clone());
                }
                Err(fault)
            }
        }
    }
}

impl Drop for Bot<'_> {
    /// A bot may have a log to finish.
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close_input();
            process.exit(Instant::now() + LAST_CHANCE).ok();
        }
    }
}

fn answer(process: &mut Process<'_>, deadline: Instant) -> Result<End, Cause> {
    let has_line = |output: &[u8]| output.trim_ascii_start().contains(&b'\n');
    match process.read_until(deadline, has_line) {
        Ok(true) => {}
        Ok(false) => return Err(process.exit(deadline).err().unwrap_or(Cause::NoAnswer)),
        Err(Cause::TimedOut(limit)) => {
            // A program that holds its answer in a buffer gives it up as it ends.
            process.close_input();
            let has_ended = process.read_until(Instant::now() + LAST_CHANCE, |_| false).is_ok();
            let is_held = has_ended && !process.output.trim_ascii().is_empty();
            return Err(if is_held { Cause::NotFlushed(limit) } else { Cause::TimedOut(limit) });
        }
        Err(cause) => return Err(cause),
    }
    let output = std::mem::take(&mut process.output);
    let text = String::from_utf8_lossy(&output);
    let (line, rest) = text.trim().split_once('\n').unwrap_or((text.trim(), ""));
    let end = End::from_word(line.trim()).ok_or_else(|| Cause::NoMove(line.trim().into()))?;
    if rest.is_empty() { Ok(end) } else { Err(Cause::Flooded) }
}
