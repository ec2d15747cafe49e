//! Playing a list of moves like a recording: pause, step, jump and speed.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, Enter, Home, Left, Right};

use super::Stage;
use crate::game::End;
use crate::round::Round;
use crate::tui::action::{Action, Step};
use crate::tui::context::Context;
use crate::tui::keymap::Command;

/// The pauses that +/- step through, in milliseconds.
const SPEEDS: [u64; 9] = [6_000, 4_000, 2_500, 1_500, 1_000, 600, 300, 100, 20];

/// Long enough to read a move's reason.
const READING_PACE: Duration = Duration::from_millis(1_500);

const PAUSE: Command = Command::new(&[Char(' ')], &[Action::Pause], "pause or go on");
const STEP: Command = Command::new(
    &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')],
    &[Action::Step(Step::Back), Action::Step(Step::Forward)],
    "step back or forward a move",
)
.labelled("step");
const JUMP: Command = Command::new(
    &[Home, KeyCode::End],
    &[Action::Jump(Step::Back), Action::Jump(Step::Forward)],
    "jump to the start or the end",
);
const SPEED: Command = Command::new(
    &[Char('+'), Char('-'), Char('='), Char('_')],
    &[Action::Speed(Step::Forward), Action::Speed(Step::Back)],
    "go faster or slower",
)
.labelled("speed");
pub(in crate::tui) const TAKE_OVER: Command =
    Command::new(&[Enter], &[Action::TakeOver], "take over, and play on from here");

/// A game's moves from its very first.
pub(super) struct Script {
    ends: Vec<End>,
    paused: bool,
}

impl Script {
    pub(super) fn next(&self, round: &Round) -> Option<End> {
        self.ends.get(round.game().moves().len()).copied()
    }

    pub(super) fn is_running(&self, round: &Round) -> bool {
        !self.paused && self.next(round).is_some()
    }
}

impl Stage {
    /// A stage that replays a round from its start.
    pub(in crate::tui) fn replaying(played: &Round, context: &Context) -> Self {
        let mut stage = Self::new(played.at_the_start(), context);
        stage.pace = context.preferences.pace.unwrap_or(READING_PACE);
        stage.follow(played);
        stage
    }

    /// From here on, the round goes as `ahead` has gone.
    pub(in crate::tui) fn follow(&mut self, ahead: &Round) {
        self.script = Some(Script { ends: ahead.game().ends().collect(), paused: false });
    }

    pub(in crate::tui) fn is_running(&self) -> bool {
        self.script.as_ref().is_some_and(|script| script.is_running(&self.round))
    }

    pub(in crate::tui) const fn pace(&self) -> Duration {
        self.pace
    }

    /// Pause, step, speed and jump.
    pub(in crate::tui) fn transport_commands(&self) -> [Command; 4] {
        [PAUSE.labelled(if self.is_running() { "pause" } else { "play" }), STEP, SPEED, JUMP]
    }

    /// Pauses with this many moves made, or as near to that as the script goes.
    pub(in crate::tui) fn seek(&mut self, moves: usize, context: &Context) {
        let Some(script) = &mut self.script else { return };
        script.paused = true;
        while self.round.game().moves().len() > moves && self.round.step_back().is_some() {}
        while self.round.game().moves().len() < moves
            && let Some(end) = script.next(&self.round)
        {
            self.round.force(end);
        }
        self.settle(context);
    }

    pub(super) fn steer(&mut self, action: Action, context: &Context) {
        let made = self.round.game().moves().len();
        match action {
            Action::Step(Step::Back) => self.seek(made.saturating_sub(1), context),
            Action::Step(Step::Forward) => {
                self.seek(made, context);
                self.advance(context);
            }
            Action::Jump(step) => self.seek(step.moved(made, usize::MAX, usize::MAX), context),
            Action::Pause if self.is_running() => self.seek(made, context),
            Action::Pause => {
                // At the end there is nothing to go on to but the start.
                let finished =
                    self.script.as_ref().is_some_and(|script| script.next(&self.round).is_none());
                self.seek(if finished { 0 } else { made }, context);
                self.script.iter_mut().for_each(|script| script.paused = false);
            }
            Action::Speed(step) => {
                let mut speeds = SPEEDS.into_iter().map(Duration::from_millis);
                let next = match step {
                    Step::Forward => speeds.find(|&pace| pace < self.pace),
                    Step::Back => speeds.rfind(|&pace| pace > self.pace),
                };
                self.pace = next.unwrap_or(self.pace);
            }
            _ => {}
        }
    }
}
