//! An endless run of puzzles.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use crate::ai::Seed;
use crate::deal::Rank;
use crate::messages::Message;
use crate::state::{PuzzleCommand, PuzzleState, PuzzleStatus};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, PlaybackKeys, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::Detail;

#[derive(Clone, Copy)]
pub(super) enum PuzzleAction {
    View(ViewAction),
    Send(PuzzleCommand),
    Next,
}

pub(super) struct PuzzleScreen(GameView<PuzzleState>);

impl PuzzleScreen {
    pub(super) fn new(rank: Option<Rank>, seed: Option<Seed>, context: &mut Context) -> Self {
        let seed = seed.unwrap_or_else(|| context.fresh_seed());
        Self(GameView::new(PuzzleState::new(rank, seed, context.progress().clone()), context))
    }
}

impl Screen for PuzzleScreen {
    type Action = PuzzleAction;

    fn about(&self) -> Message {
        self.0.about(Message::AboutPuzzle)
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<PuzzleAction>> {
        let state = self.0.state();
        let next = Binding::new(&[Char('n'), Enter], [PuzzleAction::Next], Message::KeyNextPuzzle);
        let retry = [PuzzleAction::Send(PuzzleCommand::Retry)];
        let retry = Binding::new(&[Char('r'), Enter], retry, Message::KeyRetryPuzzle);
        let tables = tables_key(PuzzleAction::View(ViewAction::OpenTables));
        let own = match state.status() {
            PuzzleStatus::Open => {
                vec![Binding::new(&[Char('n')], [PuzzleAction::Next], Message::KeySkipPuzzle)]
            }
            PuzzleStatus::Solved => vec![next, retry, tables],
            PuzzleStatus::Missed => {
                let send = |command| PuzzleAction::Send(PuzzleCommand::Playback(command));
                let step = PlaybackKeys::new(state, send, PuzzleAction::View).step;
                vec![retry, next, step, tables]
            }
        };
        self.0.bindings(PuzzleAction::View, own, context)
    }

    fn clicked(&self, target: Target) -> Option<PuzzleAction> {
        self.0.clicked(target).map(PuzzleAction::View)
    }

    fn update(&mut self, action: PuzzleAction, context: &mut Context) -> Transition {
        match action {
            PuzzleAction::View(action) => self.0.update(action, context),
            PuzzleAction::Send(command) => self.0.send(command, context),
            PuzzleAction::Next => self.0.send(PuzzleCommand::Next(context.fresh_seed()), context),
        }
        Transition::Stay
    }

    fn is_tall(&self) -> bool {
        self.0.is_tall()
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(&mut self.0)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let mut page = self.0.page(Message::TitlePuzzle, context);
        page.details =
            self.0.state().facts().into_iter().zip([3, 0, 1, 2]).map(Detail::from).collect();
        page.draw(canvas, area);
    }
}
