//! A round on the screen. Play, practice, watching, review, puzzles and lessons all run on this.

mod draw;
mod inspector;
mod rows;
mod transport;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, Left, PageDown, PageUp, Right, Tab, Up};

pub(super) use draw::Scene;
pub(super) use inspector::Inspector;
use transport::Script;
pub(super) use transport::TAKE_OVER;

use super::action::{Action, Step};
use super::context::Context;
use super::keymap::Command;
use super::widgets::{Word, board};
use crate::game::End;
use crate::round::{Attempt, Round};

/// The AI's pause against a person, unless they have chosen another.
const PACE: Duration = Duration::from_millis(600);

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_millis(30);

/// Presses closer together than this are one held key.
const KEY_REPEAT: Duration = Duration::from_millis(120);

const TAKE: Command = Command::new(
    &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')],
    &[Action::Take(End::Left), Action::Take(End::Right)],
    "take the left or the right card; a click does too",
)
.labelled("take");
const HURRY: Command = Command::new(&[Char(' ')], &[Action::Hurry], "skip the AI's pause");
const SCROLL: Command = Command::new(
    &[Up, Down],
    &[Action::Scroll(Step::Back), Action::Scroll(Step::Forward)],
    "look along the row",
)
.labelled("scroll");
const PAGE: Command = Command::new(
    &[PageUp, PageDown],
    &[Action::Page(Step::Back), Action::Page(Step::Forward)],
    "look along it faster",
);
pub(super) const TABLES: Command =
    Command::new(&[Tab], &[Action::ToggleTables], "show the AI's tables").labelled("tables");

pub(super) struct Stage {
    pub(super) round: Round,
    pub(super) inspector: Option<Inspector>,
    /// The moves that the round is to follow. Without one, people and AIs choose their own.
    script: Option<Script>,
    pace: Duration,
    /// When the pause before the next automatic move began.
    waiting_since: Instant,
    /// When the last move was made, for as long as it is being shown.
    moved_at: Option<Instant>,
    /// When a card was last reached for out of turn.
    refused_at: Option<Instant>,
    scroll: usize,
}

impl Stage {
    pub(super) fn new(round: Round, context: &Context) -> Self {
        Self {
            round,
            inspector: None,
            script: None,
            pace: context.preferences.pace.unwrap_or(PACE),
            waiting_since: context.clock.now,
            moved_at: None,
            refused_at: None,
            scroll: 0,
        }
    }

    /// Whether a person can take a card now.
    fn is_live(&self) -> bool {
        self.script.is_none() && self.round.awaits_person()
    }

    /// What the help says: a screen's `own` words, unless the tables are open.
    pub(super) const fn about(&self, own: &'static str) -> &'static str {
        if self.inspector.is_some() { inspector::ABOUT } else { own }
    }

    /// The stage's commands around a screen's `own`. While the tables are open, theirs come first.
    pub(super) fn commands(
        &self,
        own: impl IntoIterator<Item = Command>,
        context: &Context,
    ) -> Vec<Command> {
        let mut commands = self.inspector.as_ref().map(Inspector::commands).unwrap_or_default();
        if self.script.is_none() && !self.round.game().is_over() {
            commands.extend([TAKE, HURRY]);
        }
        commands.extend(own);
        if board::folds(self.round.game(), context.size.width) {
            commands.insert(commands.len().min(2), SCROLL);
            commands.push(PAGE);
        }
        commands
    }

    /// Handles what every screen with a board has in common.
    pub(super) fn update(&mut self, action: Action, context: &Context) {
        let last_card = self.round.remaining().map_or(0, |span| span.count().saturating_sub(2));
        match action {
            Action::Take(end) => self.take(end, context),
            Action::Hurry if self.round.awaits_ai() => self.advance(context),
            Action::Scroll(step) => self.scroll = step.moved(self.scroll, 1, last_card),
            Action::Page(step) => {
                self.scroll = step.moved(self.scroll, (last_card / 50).max(10), last_card);
            }
            Action::ToggleTables if self.inspector.take().is_none() => {
                self.round.consult();
                self.inspector = Some(Inspector::new(&self.round));
            }
            Action::Pause | Action::Step(_) | Action::Jump(_) | Action::Speed(_) => {
                self.steer(action, context);
            }
            _ => {
                if let Some(inspector) = &mut self.inspector {
                    inspector.update(action, &self.round, context.clock.now);
                }
            }
        }
    }

    /// A key pressed in the AI's pause takes nothing, and neither does one held down through it.
    fn take(&mut self, end: End, context: &Context) {
        let now = context.clock.now;
        let held = self.refused_at.is_some_and(|refused| now < refused + KEY_REPEAT);
        if held || !self.is_live() {
            self.refused_at = Some(now);
        } else if let Attempt::Taken(_) = self.round.attempt(end) {
            self.moved(context);
        }
    }

    /// Makes the next automatic move.
    fn advance(&mut self, context: &Context) {
        let made = match &self.script {
            Some(script) => script.next(&self.round).and_then(|end| self.round.force(end)),
            None => self.round.reply(),
        };
        if made.is_some() {
            self.moved(context);
        }
    }

    fn moved(&mut self, context: &Context) {
        self.settle(context);
        self.moved_at = context.preferences.motion().then_some(context.clock.now);
    }

    /// Brings the view into line with a round that has changed.
    pub(super) fn settle(&mut self, context: &Context) {
        (self.waiting_since, self.moved_at, self.scroll) = (context.clock.now, None, 0);
        if let Some(inspector) = &mut self.inspector {
            inspector.follow(&self.round);
        }
    }

    /// When the next automatic move is due, if there is one.
    fn due(&self) -> Option<Instant> {
        let coming = self
            .script
            .as_ref()
            .map_or(self.round.awaits_ai(), |script| script.is_running(&self.round));
        coming.then(|| self.waiting_since + self.pace)
    }

    /// Whether the stage shows a win that a person has just played out.
    fn celebrates(&self) -> bool {
        self.script.is_none() && self.round.is_triumph()
    }

    pub(super) fn alarm(&self, context: &Context) -> Option<Instant> {
        let frame = self.moved_at.map(|_| context.clock.now + FRAME);
        let filling = self.inspector.as_ref().and_then(Inspector::alarm);
        [self.due(), frame, filling].into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, context: &Context) {
        let now = context.clock.now;
        while self.due().is_some_and(|due| due <= now) {
            self.advance(context);
        }
        let showing = if self.celebrates() { Word::FANFARE } else { board::SLIDE };
        self.moved_at = self.moved_at.filter(|&moved| now < moved + showing);
        if let Some(inspector) = &mut self.inspector {
            inspector.tick(&self.round, now);
        }
    }
}
