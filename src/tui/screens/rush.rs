//! A rush, and its clock.

use std::time::Duration;

use crate::messages::Message;
use crate::state::{RushCommand, RushKind, RushState};
use crate::tui::Instant;
use crate::tui::Key::{Char, Left, Right};
use crate::tui::context::Context;
use crate::tui::game_view::keys::own;
use crate::tui::game_view::{Action, BoardAction, BoardMode, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::widgets::Detail;

const TIME: Duration = Duration::from_mins(3);

#[derive(Clone, Copy)]
pub(super) struct AnotherRun;

#[derive(Default)]
pub(super) struct Rush {
    /// When the time will be up, while the clock runs. It starts with the first answer.
    ends: Option<Instant>,
}

impl Rush {
    /// Rounded up, so that the clock reads 0:00 only once the time is up.
    fn seconds_left(&self, now: Instant) -> u64 {
        let left = self.ends.map_or(TIME, |ends| ends.saturating_duration_since(now));
        left.as_secs() + u64::from(left.subsec_nanos() > 0)
    }
}

impl BoardMode for Rush {
    type State = RushState;
    type Own = AnotherRun;

    fn about(&self, _: &RushState) -> Message {
        Message::AboutRush
    }

    fn bindings(&self, state: &RushState, _: &Context) -> Vec<Binding<Action<Self>>> {
        let mut bindings = Vec::new();
        if state.is_over() {
            if state.miss_count() > 1 {
                let misses = Binding::pair(&[Left, Right], RushCommand::Miss, Message::KeyMisses);
                bindings.push(misses.map(BoardAction::Send));
            }
            // Enter does nothing here, as it may have been meant for the last question.
            bindings.push(own(&[Char('r')], AnotherRun, Message::KeyRushAgain));
        }
        bindings
    }

    fn back_key(&self, _: &RushState) -> Option<Message> {
        Some(Message::KeyLeave)
    }

    fn update(
        &mut self,
        AnotherRun: AnotherRun,
        view: &mut GameView<RushState>,
        context: &mut Context,
    ) -> Transition {
        view.send(RushCommand::Again(context.session.fresh_seed()), context);
        Transition::Stay
    }

    fn refresh(&mut self, view: &mut GameView<RushState>, context: &mut Context) {
        if self.ends.is_some_and(|ends| ends <= context.clock.now) {
            view.send(RushCommand::TimeUp, context);
        }
        let state = view.state();
        let runs = state.kind() == RushKind::Timed && state.has_begun() && !state.is_over();
        self.ends = runs.then(|| self.ends.unwrap_or(context.clock.now + TIME));
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        let next_to_show = Duration::from_secs(self.seconds_left(now).saturating_sub(1));
        Some(Instant(self.ends?.0.saturating_sub(next_to_show)))
    }

    fn page<'a>(&self, view: &'a GameView<RushState>, context: &Context) -> Page<'a> {
        let state = view.state();
        let seconds = self.seconds_left(context.clock.now);
        let title = match state.kind() {
            RushKind::Timed if state.is_over() => Message::TitleRush,
            RushKind::Timed => {
                Message::TitleRushRunning { clock: format!("{}:{:02}", seconds / 60, seconds % 60) }
            }
            RushKind::Untimed => Message::TitleRushUntimed,
        };
        let mut page = view.page(title, context);
        let [score, lives, best] = &state.facts();
        page.details = vec![Detail::new(score, 1), Detail::new(lives, 2), Detail::new(best, 0)];
        page.board.shows_players = false;
        page
    }
}
