//! Playing a list of moves like a recording: pause, step, jump and speed.

use std::time::Duration;

use crossterm::event::KeyCode::{self, Char, Enter, Home, Left, Right};

use super::GameView;
use crate::game::End;
use crate::state::GameState;
use crate::tui::action::{Action, Direction};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;

/// The pauses that +/- step through, in milliseconds.
const SPEEDS: [u64; 9] = [6_000, 4_000, 2_500, 1_500, 1_000, 600, 300, 100, 20];

/// Long enough to read a move's reason.
const READING_PACE: Duration = Duration::from_millis(1_500);

const PAUSE: Binding = Binding::new(&[Char(' ')], &[Action::Pause], "pause or go on");
const STEP: Binding = Binding::new(
    &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')],
    &[Action::Step(Direction::Back), Action::Step(Direction::Forward)],
    "step back or forward a move",
)
.labelled("step");
const JUMP: Binding = Binding::new(
    &[Home, KeyCode::End],
    &[Action::Jump(Direction::Back), Action::Jump(Direction::Forward)],
    "jump to the start or the end",
);
const SPEED: Binding = Binding::new(
    &[Char('+'), Char('-'), Char('='), Char('_')],
    &[Action::Speed(Direction::Forward), Action::Speed(Direction::Back)],
    "go faster or slower",
)
.labelled("speed");
pub(in crate::tui) const TAKE_OVER: Binding =
    Binding::new(&[Enter], &[Action::TakeOver], "take over, and play on from here");

/// A game's moves from its very first.
pub(super) struct Playback {
    ends: Vec<End>,
    paused: bool,
}

impl Playback {
    pub(super) fn next(&self, state: &GameState) -> Option<End> {
        self.ends.get(state.game().moves().len()).copied()
    }

    pub(super) fn is_running(&self, state: &GameState) -> bool {
        !self.paused && self.next(state).is_some()
    }
}

impl GameView {
    /// A stage that replays a round from its start.
    pub(in crate::tui) fn replaying(played: &GameState, context: &Context) -> Self {
        let mut view = Self::new(played.at_the_start(), context);
        view.pace = context.preferences.pace.unwrap_or(READING_PACE);
        view.follow(played);
        view
    }

    /// From here on, the round goes as `ahead` has gone.
    pub(in crate::tui) fn follow(&mut self, ahead: &GameState) {
        self.playback = Some(Playback { ends: ahead.game().ends().collect(), paused: false });
    }

    pub(in crate::tui) fn is_running(&self) -> bool {
        self.playback.as_ref().is_some_and(|playback| playback.is_running(&self.state))
    }

    pub(in crate::tui) const fn pace(&self) -> Duration {
        self.pace
    }

    /// Pause, step, speed and jump.
    pub(in crate::tui) fn playback_bindings(&self) -> [Binding; 4] {
        [PAUSE.labelled(if self.is_running() { "pause" } else { "play" }), STEP, SPEED, JUMP]
    }

    /// Pauses with this many moves made, or as near to that as the script goes.
    pub(in crate::tui) fn seek(&mut self, moves: usize, context: &Context) {
        let Some(playback) = &mut self.playback else { return };
        playback.paused = true;
        while self.state.game().moves().len() > moves && self.state.step_back().is_some() {}
        while self.state.game().moves().len() < moves
            && let Some(end) = playback.next(&self.state)
        {
            self.state.apply_move(end);
        }
        self.reset_view(context);
    }

    pub(super) fn handle_playback(&mut self, action: Action, context: &Context) {
        let made = self.state.game().moves().len();
        match action {
            Action::Step(Direction::Back) => self.seek(made.saturating_sub(1), context),
            Action::Step(Direction::Forward) => {
                self.seek(made, context);
                self.advance(context);
            }
            Action::Jump(step) => self.seek(step.moved(made, usize::MAX, usize::MAX), context),
            Action::Pause if self.is_running() => self.seek(made, context),
            Action::Pause => {
                // At the end there is nothing to go on to but the start.
                let finished = self
                    .playback
                    .as_ref()
                    .is_some_and(|playback| playback.next(&self.state).is_none());
                self.seek(if finished { 0 } else { made }, context);
                self.playback.iter_mut().for_each(|playback| playback.paused = false);
            }
            Action::Speed(step) => {
                let mut speeds = SPEEDS.into_iter().map(Duration::from_millis);
                let next = match step {
                    Direction::Forward => speeds.find(|&pace| pace < self.pace),
                    Direction::Back => speeds.rfind(|&pace| pace > self.pace),
                };
                self.pace = next.unwrap_or(self.pace);
            }
            _ => {}
        }
    }
}
