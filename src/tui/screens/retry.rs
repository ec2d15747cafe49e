//! Retrying a game's mistakes.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use crate::messages::Message;
use crate::state::{RetryCommand, RetryState};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;

#[derive(Clone, Copy)]
pub(super) enum RetryAction {
    View(ViewAction),
    Send(RetryCommand),
    Done,
}

pub(super) struct RetryScreen(GameView<RetryState>);

impl RetryScreen {
    pub(super) fn new(state: RetryState, context: &Context) -> Self {
        Self(GameView::new(state, context))
    }
}

impl Screen for RetryScreen {
    type Action = RetryAction;

    fn about(&self) -> Message {
        self.0.about(Message::AboutRetry)
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<RetryAction>> {
        let (next, description) = if self.0.state().is_last() {
            (RetryAction::Done, Message::KeyRetryDone)
        } else {
            (RetryAction::Send(RetryCommand::NextMistake), Message::KeyNextMistake)
        };
        let again = RetryAction::Send(RetryCommand::Again);
        let own = [
            Binding::new(&[Char('n'), Enter], [next], description),
            Binding::new(&[Char('r')], [again], Message::KeyRetryPosition),
            tables_key(RetryAction::View(ViewAction::OpenTables)),
        ];
        self.0.bindings(RetryAction::View, own, context)
    }

    fn clicked(&self, target: Target) -> Option<RetryAction> {
        self.0.clicked(target).map(RetryAction::View)
    }

    fn update(&mut self, action: RetryAction, context: &mut Context) -> Transition {
        match action {
            RetryAction::View(action) => self.0.update(action, context),
            RetryAction::Send(command) => self.0.send(command, context),
            RetryAction::Done => return Transition::Close,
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
        self.0.page(self.0.state().title(), context).draw(canvas, area);
    }
}
