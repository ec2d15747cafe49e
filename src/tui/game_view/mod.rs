//! A round on the screen. Play, practice, watching, review, puzzles and lessons all run on this.

mod draw;
mod playback;
mod row_budget;
mod tables_view;

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, Left, PageDown, PageUp, Right, Tab, Up};

pub(super) use draw::ViewContent;
use playback::Playback;
pub(super) use playback::TAKE_OVER;
pub(super) use tables_view::TablesView;

use super::action::{Action, Direction};
use super::context::Context;
use super::keymap::Binding;
use super::widgets::{Banner, board};
use crate::game::End;
use crate::state::{Attempt, GameState};

/// The AI's pause against a person, unless they have chosen another.
const PACE: Duration = Duration::from_millis(600);

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_millis(30);

/// Presses closer together than this are one held key.
const KEY_REPEAT: Duration = Duration::from_millis(120);

const TAKE: Binding = Binding::new(
    &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')],
    &[Action::Take(End::Left), Action::Take(End::Right)],
    "take the left or the right card; a click does too",
)
.labelled("take");
const SKIP_PAUSE: Binding = Binding::new(&[Char(' ')], &[Action::SkipPause], "skip the AI's pause");
const SCROLL: Binding = Binding::new(
    &[Up, Down],
    &[Action::Scroll(Direction::Back), Action::Scroll(Direction::Forward)],
    "look along the row",
)
.labelled("scroll");
const PAGE: Binding = Binding::new(
    &[PageUp, PageDown],
    &[Action::Page(Direction::Back), Action::Page(Direction::Forward)],
    "look along it faster",
);
pub(super) const TABLES: Binding =
    Binding::new(&[Tab], &[Action::ToggleTables], "show the AI's tables").labelled("tables");

pub(super) struct GameView {
    pub(super) state: GameState,
    pub(super) tables_view: Option<TablesView>,
    /// The moves that the round is to follow. Without one, people and AIs choose their own.
    playback: Option<Playback>,
    pace: Duration,
    /// When the pause before the next automatic move began.
    waiting_since: Instant,
    /// When the last move was made, for as long as it is being shown.
    moved_at: Option<Instant>,
    /// When a move was last tried out of turn.
    refused_at: Option<Instant>,
    scroll: usize,
}

impl GameView {
    pub(super) fn new(state: GameState, context: &Context) -> Self {
        Self {
            state,
            tables_view: None,
            playback: None,
            pace: context.preferences.pace.unwrap_or(PACE),
            waiting_since: context.clock.now,
            moved_at: None,
            refused_at: None,
            scroll: 0,
        }
    }

    /// Whether a person can take a card now.
    fn is_live(&self) -> bool {
        self.playback.is_none() && self.state.awaits_person()
    }

    /// What the help says: a screen's `own` words, unless the tables are open.
    pub(super) const fn about(&self, own: &'static str) -> &'static str {
        if self.tables_view.is_some() { tables_view::ABOUT } else { own }
    }

    /// The stage's commands around a screen's `own`. While the tables are open, theirs come first.
    pub(super) fn bindings(
        &self,
        own: impl IntoIterator<Item = Binding>,
        context: &Context,
    ) -> Vec<Binding> {
        let mut bindings = self.tables_view.as_ref().map(TablesView::bindings).unwrap_or_default();
        if self.playback.is_none() && !self.state.game().is_over() {
            bindings.extend([TAKE, SKIP_PAUSE]);
        }
        bindings.extend(own);
        if board::collapses(self.state.game(), context.size.width) {
            bindings.insert(bindings.len().min(2), SCROLL);
            bindings.push(PAGE);
        }
        bindings
    }

    /// Handles what every screen with a board has in common.
    pub(super) fn update(&mut self, action: Action, context: &Context) {
        let last_card = self.state.remaining().map_or(0, |span| span.count().saturating_sub(2));
        match action {
            Action::Take(end) => self.take(end, context),
            Action::SkipPause if self.state.awaits_ai() => self.advance(context),
            Action::Scroll(step) => self.scroll = step.moved(self.scroll, 1, last_card),
            Action::Page(step) => {
                self.scroll = step.moved(self.scroll, (last_card / 50).max(10), last_card);
            }
            Action::ToggleTables if self.tables_view.take().is_none() => {
                self.state.mark_assisted();
                self.tables_view = Some(TablesView::new(&self.state));
            }
            Action::Pause | Action::Step(_) | Action::Jump(_) | Action::Speed(_) => {
                self.handle_playback(action, context);
            }
            _ => {
                if let Some(tables_view) = &mut self.tables_view {
                    tables_view.update(action, &self.state, context.clock.now);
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
        } else if let Attempt::Taken(_) = self.state.attempt(end) {
            self.moved(context);
        }
    }

    /// Makes the next automatic move.
    fn advance(&mut self, context: &Context) {
        let made = match &self.playback {
            Some(playback) => playback.next(&self.state).and_then(|end| self.state.apply_move(end)),
            None => self.state.reply(),
        };
        if made.is_some() {
            self.moved(context);
        }
    }

    fn moved(&mut self, context: &Context) {
        self.reset_view(context);
        self.moved_at = context.preferences.motion().then_some(context.clock.now);
    }

    /// Brings the view into line with a round that has changed.
    pub(super) fn reset_view(&mut self, context: &Context) {
        (self.waiting_since, self.moved_at, self.scroll) = (context.clock.now, None, 0);
        if let Some(tables_view) = &mut self.tables_view {
            tables_view.follow(&self.state);
        }
    }

    /// When the next automatic move is due, if there is one.
    fn due(&self) -> Option<Instant> {
        let coming = self
            .playback
            .as_ref()
            .map_or(self.state.awaits_ai(), |playback| playback.is_running(&self.state));
        coming.then(|| self.waiting_since + self.pace)
    }

    /// Whether the stage shows a win that a person has just played out.
    fn celebrates(&self) -> bool {
        self.playback.is_none() && self.state.beat_perfect_ai()
    }

    pub(super) fn deadline(&self, context: &Context) -> Option<Instant> {
        let frame = self.moved_at.map(|_| context.clock.now + FRAME);
        let filling = self.tables_view.as_ref().and_then(TablesView::deadline);
        [self.due(), frame, filling].into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, context: &Context) {
        let now = context.clock.now;
        while self.due().is_some_and(|due| due <= now) {
            self.advance(context);
        }
        let showing = if self.celebrates() { Banner::CELEBRATION } else { board::SLIDE };
        self.moved_at = self.moved_at.filter(|&moved| now < moved + showing);
        if let Some(tables_view) = &mut self.tables_view {
            tables_view.tick(&self.state, now);
        }
    }
}
