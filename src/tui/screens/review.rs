//! A game gone through move by move, with each move's exact cost.

use ratatui::layout::Rect;

use crate::ai::Grade;
use crate::game::Margin;
use crate::messages::Message;
use crate::state::{
    Activity, Direction, GameState, PlayState, RetryState, ReviewCommand, ReviewState,
};
use crate::tui::Key::{Char, Enter};
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own};
use crate::tui::game_view::{
    Action, BoardAction, BoardMode, BoardScreen, GameView, Page, Priority,
};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::target::Target;
use crate::tui::widgets::Graph;

#[derive(Clone, Copy)]
pub(super) enum ReviewAction {
    Retry,
    TakeOver,
}

pub(super) struct Review {
    predictions: Vec<i64>,
    /// `?` under each slip and `??` under each blunder, as chess writes them.
    signs: Vec<(usize, &'static str)>,
}

pub(super) fn open(played: GameState, context: &mut Context) -> BoardScreen<Review> {
    let predictions = played.predictions().map(|margin| margin.0).collect();
    let state = ReviewState::new(played);
    let report = state.report();
    let sign = |&index: &usize| match report.grades().moves()[index].grade() {
        Grade::Slip => (index + 1, "?"),
        Grade::Best | Grade::Blunder => (index + 1, "??"),
    };
    let signs = report.mistakes().iter().map(sign).collect();
    BoardScreen::new(Review { predictions, signs }, state, context)
}

impl BoardMode for Review {
    type State = ReviewState;
    type Own = ReviewAction;

    fn about(&self, _: &ReviewState) -> Message {
        Message::AboutReview
    }

    fn bindings(&self, state: &ReviewState, context: &Context) -> Vec<Binding<Action<Self>>> {
        let [pause, step, speed, jump] = keys::playback(state, ReviewCommand::Timeline);
        let next_first = |way: Direction| BoardAction::Send(ReviewCommand::Mistake(way.reversed()));
        let mistakes = Binding::pair(&[Char('n'), Char('p')], next_first, Message::KeyMistakes);
        let retry = |retry| Binding::new(&[Char('r')], [retry], Message::KeyRetryMistakes);
        let take_over = own(&[Enter], ReviewAction::TakeOver, Message::KeyTakeOver);
        let keys = [
            Some(step),
            (!self.signs.is_empty()).then_some(mistakes),
            self.retry(state).map(retry),
            Some(keys::tables()),
            keys::fold_peaks(state, context),
            (!state.game().is_over()).then_some(take_over.help_only()),
        ];
        keys.into_iter().flatten().chain([pause.help_only(), speed, jump]).collect()
    }

    fn retry(&self, state: &ReviewState) -> Option<Action<Self>> {
        state.report().own_mistakes().next().map(|_| BoardAction::Own(ReviewAction::Retry))
    }

    fn clicked(&self, _: &ReviewState, target: Target) -> Option<Action<Self>> {
        let Target::Item(place) = target else { return None };
        Some(BoardAction::Send(ReviewCommand::Show(place)))
    }

    fn update(
        &mut self,
        action: ReviewAction,
        view: &mut GameView<ReviewState>,
        context: &mut Context,
    ) -> Transition {
        match action {
            ReviewAction::Retry => {
                let retry = RetryState::new(view.state().report(), view.game().moves().len());
                retry.map(Route::Retry).map_or(Transition::Stay, Transition::open)
            }
            ReviewAction::TakeOver => {
                // This pauses the review, so that it is found as it was left.
                view.send(ReviewCommand::Show(view.state().place()), context);
                Transition::open(Route::Play(PlayState::take_over(view.game())))
            }
        }
    }

    fn page<'a>(&self, view: &'a GameView<ReviewState>, context: &Context) -> Page<'a> {
        let mut page = view.page(Message::TitleReview, context);
        page.panel_rows = (context.size.height / 4).clamp(5, 9);
        page.priority = if view.state().place() == 0 { Priority::Panel } else { Priority::Board };
        page
    }

    fn draw_panel(&self, state: &ReviewState, canvas: &mut Canvas<'_>, area: Rect) {
        let graph = Graph {
            signs: &self.signs,
            cursor: Some(state.place().min(self.predictions.len() - 1)),
            ..Graph::new(&self.predictions, |value| Margin(value).to_string())
        };
        graph.draw(canvas, area);
    }
}
