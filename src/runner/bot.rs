//! A program that stays running, and answers each line of cards with a move.

use std::mem;
use std::time::Duration;

use super::process::Process;
use super::timer::Timer;
use super::{Cause, Fault, Program, Runner};
use crate::game::{Card, End};
use crate::messages::{Message, shortened, spaced};

/// How long a bot gets to end by itself once its input is closed.
const TIME_TO_END: Duration = Duration::from_millis(200);

/// A bot that times out so often without ever making a move is not started again.
const MOST_TIMEOUTS: usize = 3;

pub(crate) struct Bot {
    runner: Runner,
    program: Program,
    /// It is started for its first move, and again after each fault.
    process: Option<Process>,
    has_moved: bool,
    timeouts_before_moving: Vec<Fault>,
}

impl Bot {
    pub(crate) fn new(runner: &Runner, program: Program) -> Self {
        Self {
            runner: runner.clone(),
            program,
            process: None,
            has_moved: false,
            timeouts_before_moving: Vec::new(),
        }
    }

    pub(crate) fn name(&self) -> String {
        self.program.name()
    }

    pub(crate) fn choose(&mut self, cards: &[Card]) -> Result<End, Fault> {
        if let Some(last) = self.timeouts_before_moving.get(MOST_TIMEOUTS - 1) {
            return Err(last.clone());
        }
        let mut process = match self.process.take() {
            Some(process) => process,
            None => self.runner.start(&self.program)?,
        };
        process.write(spaced(cards) + "\n");
        match read_move(&mut process, self.runner.timeout) {
            Ok(end) => {
                self.process = Some(process);
                self.has_moved = true;
                Ok(end)
            }
            Err(cause) => {
                let is_timeout = matches!(cause, Cause::TimedOut(_) | Cause::NotFlushed(_));
                let fault = process.fail(cause);
                if is_timeout && !self.has_moved {
                    self.timeouts_before_moving.push(fault.clone());
                }
                Err(fault)
            }
        }
    }

    /// Says why it gave no move for these cards.
    pub(crate) fn explain(&self, fault: &Fault, cards: &[Card]) -> Message {
        let sent = Message::BotWasSent { cards: shortened(&spaced(cards), 200) };
        Message::Lines(vec![fault.message(&self.name()), sent])
    }
}

impl Drop for Bot {
    /// A bot may have a log to finish.
    fn drop(&mut self) {
        if let Some(process) = &mut self.process {
            process.close_input();
            process.exit(&mut Timer::new(TIME_TO_END)).ok();
        }
    }
}

fn read_move(process: &mut Process, timeout: Duration) -> Result<End, Cause> {
    let mut timer = Timer::new(timeout);
    match process.read_until(&mut timer, |output| output.trim_start().contains('\n')) {
        Ok(true) => {}
        Ok(false) => return Err(process.cause_of_silence(&mut timer)),
        Err(Cause::TimedOut(_)) if was_holding_answer(process) => {
            return Err(Cause::NotFlushed(timeout));
        }
        Err(cause) => return Err(cause),
    }
    let output = mem::take(&mut process.output);
    let mut lines = output.trim().lines();
    let line = lines.next().unwrap_or_default().trim();
    let end = End::from_word(line).ok_or_else(|| Cause::NoMove(line.into()))?;
    if lines.next().is_none() { Ok(end) } else { Err(Cause::Flooded) }
}

/// A program that holds its answer in a buffer writes it out when its input closes and it ends.
fn was_holding_answer(process: &mut Process) -> bool {
    process.close_input();
    let has_ended = process.read_until(&mut Timer::new(TIME_TO_END), |_| false).is_ok();
    has_ended && !process.output.trim().is_empty()
}
