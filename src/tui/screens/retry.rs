//! Retrying a game's mistakes.

use crate::messages::Message;
use crate::state::{RetryCommand, RetryState};
use crate::tui::Key::{Char, Enter};
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;

/// Leaves the screen, after the last mistake.
#[derive(Clone, Copy)]
pub(super) struct Done;

pub(super) struct Retry;

impl BoardMode for Retry {
    type State = RetryState;
    type Own = Done;

    fn about(&self, _: &RetryState) -> Message {
        Message::AboutRetry
    }

    fn bindings(&self, state: &RetryState, context: &Context) -> Vec<Binding<Action<Self>>> {
        let next = if state.is_last() {
            own(&[Char('n'), Enter], Done, Message::KeyRetryDone)
        } else {
            send(&[Char('n'), Enter], RetryCommand::NextMistake, Message::KeyNextMistake)
        };
        let again = send(&[Char('r')], RetryCommand::Again, Message::KeyRetryPosition);
        [again, next, keys::tables()].into_iter().chain(keys::fold_peaks(state, context)).collect()
    }

    fn retry(&self, _: &RetryState) -> Option<Action<Self>> {
        Some(BoardAction::Send(RetryCommand::Again))
    }

    fn update(&mut self, Done: Done, _: &mut GameView<RetryState>, _: &mut Context) -> Transition {
        Transition::Close
    }

    fn page<'a>(&self, view: &'a GameView<RetryState>, context: &Context) -> Page<'a> {
        view.page(view.state().title(), context)
    }
}
