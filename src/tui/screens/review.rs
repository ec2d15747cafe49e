//! A game gone through move by move, with each move's exact cost.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use crate::ai::Grade;
use crate::game::Margin;
use crate::messages::Message;
use crate::state::{
    Activity, Direction, GameState, PlayState, RetryState, ReviewCommand, ReviewState,
};
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, PlaybackKeys, Priority, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::Graph;

#[derive(Clone, Copy)]
pub(super) enum ReviewAction {
    View(ViewAction),
    Send(ReviewCommand),
    Retry,
    TakeOver,
}

pub(super) struct ReviewScreen {
    view: GameView<ReviewState>,
    predictions: Vec<i64>,
    /// `?` under each slip and `??` under each blunder, as chess writes them.
    signs: Vec<(usize, &'static str)>,
}

impl ReviewScreen {
    pub(super) fn new(played: GameState, at: Option<usize>, context: &Context) -> Self {
        let mut state = ReviewState::new(played);
        let _ = state.update(ReviewCommand::Show(at.map_or(0, |index| index + 1)));
        let review = state.review();
        let sign = |&index: &usize| {
            (
                index + 1,
                if review.grades().moves()[index].grade() == Grade::Slip { "?" } else { "??" },
            )
        };
        Self {
            predictions: review.predictions().map(|margin| margin.0).collect(),
            signs: review.mistakes().iter().map(sign).collect(),
            view: GameView::new(state, context),
        }
    }
}

impl Screen for ReviewScreen {
    type Action = ReviewAction;

    fn about(&self) -> Message {
        self.view.about(Message::AboutReview)
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<ReviewAction>> {
        let state = self.view.state();
        let PlaybackKeys { pause, step, speed, jump } = PlaybackKeys::new(
            state,
            |command| ReviewAction::Send(ReviewCommand::Playback(command)),
            ReviewAction::View,
        );
        let next_first =
            |way: Direction| ReviewAction::Send(ReviewCommand::Mistake(way.reversed()));
        let mistakes = Binding::pair(&[Char('n'), Char('p')], next_first, Message::KeyMistakes);
        let retry = Binding::new(&[Char('r')], [ReviewAction::Retry], Message::KeyRetryMistakes);
        let take_over = Binding::new(&[Enter], [ReviewAction::TakeOver], Message::KeyTakeOver);
        let own = [
            Some(step),
            (!self.signs.is_empty()).then_some(mistakes),
            state.review().own_mistakes().next().and(Some(retry)),
            Some(tables_key(ReviewAction::View(ViewAction::OpenTables))),
            (!self.view.game().is_over()).then_some(take_over.help_only()),
        ];
        let own = own.into_iter().flatten().chain([pause.help_only(), speed.help_only(), jump]);
        self.view.bindings(ReviewAction::View, own, context)
    }

    fn back_key(&self) -> Option<Message> {
        (!self.view.state().review().game().is_over()).then_some(Message::KeyBack)
    }

    fn clicked(&self, target: Target) -> Option<ReviewAction> {
        match target {
            Target::Item(place) => Some(ReviewAction::Send(ReviewCommand::Show(place))),
            target => self.view.clicked(target).map(ReviewAction::View),
        }
    }

    fn update(&mut self, action: ReviewAction, context: &mut Context) -> Transition {
        match action {
            ReviewAction::View(action) => self.view.update(action, context),
            ReviewAction::Send(command) => self.view.send(command, context),
            ReviewAction::Retry => {
                let retry = RetryState::new(self.view.state().review());
                return retry.map(Route::Retry).map_or(Transition::Stay, Transition::open);
            }
            ReviewAction::TakeOver => {
                // This pauses the review, so that it is found as it was left.
                self.view.send(ReviewCommand::Show(self.view.state().place()), context);
                return Transition::open(Route::Play(PlayState::take_over(self.view.game())));
            }
        }
        Transition::Stay
    }

    fn is_tall(&self) -> bool {
        self.view.is_tall()
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(&mut self.view)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let place = self.view.state().place();
        let mut page = self.view.page(Message::TitleReview, context);
        page.panel_rows = (area.height / 4).clamp(5, 9);
        page.priority = if place == 0 { Priority::Panel } else { Priority::Board };
        let panel = page.draw(canvas, area);

        let values = self.predictions.iter();
        let (low, high) =
            values.fold((0, 0), |(low, high), &value| (value.min(low), value.max(high)));
        let graph = Graph {
            points: &self.predictions,
            range: low..=high,
            label: |value| Margin(value).to_string(),
            signs: &self.signs,
            cursor: Some(place.min(self.predictions.len() - 1)),
        };
        graph.draw(canvas, panel);
    }
}
