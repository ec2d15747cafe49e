//! An endless run of puzzles.

use crate::messages::Message;
use crate::state::{PuzzleCommand, PuzzleState, PuzzleStatus};
use crate::tui::Key::{Char, Enter};
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::widgets::Detail;

#[derive(Clone, Copy)]
pub(super) struct NextPuzzle;

pub(super) struct Puzzles;

impl BoardMode for Puzzles {
    type State = PuzzleState;
    type Own = NextPuzzle;

    fn about(&self, _: &PuzzleState) -> Message {
        Message::AboutPuzzle
    }

    fn bindings(&self, state: &PuzzleState, _: &Context) -> Vec<Binding<Action<Self>>> {
        let next = own(&[Char('n'), Enter], NextPuzzle, Message::KeyNextPuzzle);
        let retry = send(&[Char('r'), Enter], PuzzleCommand::Retry, Message::KeyRetryPuzzle);
        match state.status() {
            PuzzleStatus::Open => vec![own(&[Char('n')], NextPuzzle, Message::KeySkipPuzzle)],
            PuzzleStatus::Solved => vec![next, retry, keys::tables()],
            PuzzleStatus::Missed => vec![retry, next, keys::tables()],
        }
    }

    fn retry(&self, _: &PuzzleState) -> Option<Action<Self>> {
        Some(BoardAction::Send(PuzzleCommand::Retry))
    }

    fn update(
        &mut self,
        NextPuzzle: NextPuzzle,
        view: &mut GameView<PuzzleState>,
        context: &mut Context,
    ) -> Transition {
        view.send(PuzzleCommand::Next(context.session.fresh_seed()), context);
        Transition::Stay
    }

    fn page<'a>(&self, view: &'a GameView<PuzzleState>, context: &Context) -> Page<'a> {
        let mut page = view.page(Message::TitlePuzzle, context);
        let [rank, seed, solved, streak] = &view.state().facts();
        page.details = vec![
            Detail::new(rank, 3),
            Detail::new(seed, 0),
            Detail::new(solved, 1),
            Detail::new(streak, 2),
        ];
        page
    }
}
