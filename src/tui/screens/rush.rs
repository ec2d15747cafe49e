//! A rush, and its clock.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Enter, Left, Right};
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::answer_field::AnswerField;
use crate::ai::Seed;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, RushCommand, RushKind, RushState};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, ViewAction};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::Detail;

const TIME: Duration = Duration::from_secs(180);

#[derive(Clone, Copy)]
pub(super) enum RushAction {
    View(ViewAction),
    Send(RushCommand),
    Edit(InputRequest),
    Check,
    Again,
}

pub(super) struct RushScreen {
    view: GameView<RushState>,
    typed: AnswerField,
    /// When the time will be up, while the clock runs. It starts with the first answer.
    ends: Option<Instant>,
}

impl RushScreen {
    pub(super) fn new(kind: RushKind, seed: Option<Seed>, context: &mut Context) -> Self {
        let state = RushState::new(kind, seed, context.fresh_seed(), context.progress());
        Self { view: GameView::new(state, context), typed: AnswerField::default(), ends: None }
    }

    fn wants_number(&self) -> bool {
        self.view.state().awaiting() == Awaiting::Number
    }

    /// Rounded up, so that the clock reads 0:00 only once the time is up.
    fn seconds_left(&self, now: Instant) -> u64 {
        let left = self.ends.map_or(TIME, |ends| ends.saturating_duration_since(now));
        left.as_secs() + u64::from(left.subsec_nanos() > 0)
    }
}

impl Screen for RushScreen {
    type Action = RushAction;

    fn about(&self) -> Message {
        Message::Lines(vec![Message::AboutRush, Message::AboutFolding])
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<RushAction>> {
        let state = self.view.state();
        if state.is_over() {
            // Enter does nothing here, as it may have been meant for the last question.
            let again = Binding::new(&[Char('r')], [RushAction::Again], Message::KeyRushAgain);
            let misses = Binding::pair(&[Left, Right], RushCommand::Miss, Message::KeyMisses);
            (state.miss_count() > 1)
                .then(|| misses.map(RushAction::Send))
                .into_iter()
                .chain([again])
                .collect()
        } else if self.wants_number() {
            vec![Binding::new(&[Enter], [RushAction::Check], Message::KeyCheck)]
        } else {
            self.view.bindings(RushAction::View, [], context)
        }
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyLeave)
    }

    fn clicked(&self, target: Target) -> Option<RushAction> {
        self.view.clicked(target).map(RushAction::View)
    }

    fn edit(&self, edit: InputRequest) -> Option<RushAction> {
        (self.wants_number() && AnswerField::accepts(edit)).then_some(RushAction::Edit(edit))
    }

    fn update(&mut self, action: RushAction, context: &mut Context) -> Transition {
        match action {
            RushAction::View(action) => self.view.update(action, context),
            RushAction::Send(command) => self.view.send(command, context),
            RushAction::Edit(edit) => self.typed.edit(edit),
            RushAction::Check => {
                if let Some(margin) = self.typed.take() {
                    self.view.send(RushCommand::Margin(margin), context);
                }
            }
            RushAction::Again => {
                self.typed.take();
                self.view.send(RushCommand::Again(context.fresh_seed()), context);
            }
        }
        let state = self.view.state();
        let runs = state.kind() == RushKind::Timed && state.has_begun() && !state.is_over();
        self.ends = runs.then(|| self.ends.unwrap_or(context.clock.now + TIME));
        Transition::Stay
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let (state, seconds) = (self.view.state(), self.seconds_left(context.clock.now));
        let title = match state.kind() {
            RushKind::Timed if state.is_over() => Message::TitleRush,
            RushKind::Timed => {
                Message::TitleRushRunning { clock: format!("{}:{:02}", seconds / 60, seconds % 60) }
            }
            RushKind::Untimed => Message::TitleRushUntimed,
        };
        let mut page = self.view.page(title, context);
        page.details = state.facts().into_iter().zip([1, 2, 0]).map(Detail::from).collect();
        page.answer = self.wants_number().then_some(&self.typed.0);
        page.board.shows_players = false;
        page.draw(canvas, area);
    }
}

impl Timed for RushScreen {
    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.ends?.checked_sub(Duration::from_secs(self.seconds_left(now).saturating_sub(1)))
    }

    fn tick(&mut self, context: &mut Context) {
        if self.ends.take_if(|ends| *ends <= context.clock.now).is_some() {
            self.view.send(RushCommand::TimeUp, context);
        }
    }
}
