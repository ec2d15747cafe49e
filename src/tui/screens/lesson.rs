//! One lesson, step by step.

use crossterm::event::KeyCode::{Char, Enter, PageDown, PageUp};
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::answer_field::AnswerField;
use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::messages::Message;
use crate::state::{Activity, LessonCommand, LessonState, Mode, Setup, Show, StepStatus, Track};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, Priority, ViewAction};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::board::Captions;
use crate::tui::widgets::call_diagram;

#[derive(Clone, Copy)]
pub(super) enum LessonAction {
    View(ViewAction),
    Send(LessonCommand),
    Edit(InputRequest),
    Check,
    Tell,
    PlayHardDeal,
    Finish,
}

pub(super) struct LessonScreen {
    view: GameView<LessonState>,
    typed: AnswerField,
}

impl LessonScreen {
    pub(super) fn new(index: usize, context: &Context) -> Self {
        Self {
            view: GameView::new(LessonState::new(index), context),
            typed: AnswerField::default(),
        }
    }
}

impl Screen for LessonScreen {
    type Action = LessonAction;

    fn about(&self) -> Message {
        Message::AboutLesson
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<LessonAction>> {
        let state = self.view.state();
        let restart = |keys, message| {
            Binding::new(keys, [LessonAction::Send(LessonCommand::Restart)], message)
        };
        let mut bindings = match state.status() {
            StepStatus::Open if state.answer().is_some() => vec![
                Binding::new(&[Enter], [LessonAction::Check], Message::KeyCheck),
                Binding::new(&[Char('t')], [LessonAction::Tell], Message::KeyTell),
            ],
            StepStatus::Open => {
                let own = [restart(&[Char('r')], Message::KeyRestartStep)];
                self.view.bindings(LessonAction::View, own, context)
            }
            StepStatus::Missed => vec![restart(&[Char('r'), Enter], Message::KeyTryStepAgain)],
            StepStatus::Reached => {
                let next = LessonAction::Send(LessonCommand::Next);
                let (action, message) = match (state.is_last_step(), state.has_next()) {
                    (false, _) => (next, Message::KeyNextStep),
                    (true, true) => (next, Message::KeyNextLesson),
                    (true, false) if state.track() == Track::Winning => {
                        (LessonAction::PlayHardDeal, Message::KeyPlayHardDeal)
                    }
                    (true, false) => (LessonAction::Finish, Message::KeyFinishLessons),
                };
                let onward = Binding::new(&[Enter, Char(' '), Char('n')], [action], message);
                vec![onward, restart(&[Char('r')], Message::KeyRepeatStep)]
            }
        };
        // In a step of folding there is nothing to stop folding for, so Esc leaves as usual.
        bindings
            .retain(|binding| state.is_played() || binding.description != Message::KeyStopFolding);
        let skip = Binding::pair(&[PageUp, PageDown], LessonCommand::Skip, Message::KeySkipStep);
        bindings.push(skip.map(LessonAction::Send).help_only());
        bindings
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyLeave)
    }

    fn clicked(&self, target: Target) -> Option<LessonAction> {
        self.view.clicked(target).map(LessonAction::View)
    }

    fn edit(&self, edit: InputRequest) -> Option<LessonAction> {
        (self.view.state().answer().is_some() && AnswerField::accepts(edit))
            .then_some(LessonAction::Edit(edit))
    }

    fn update(&mut self, action: LessonAction, context: &mut Context) -> Transition {
        match action {
            LessonAction::View(action) => self.view.update(action, context),
            LessonAction::Send(command) => {
                self.typed.take();
                self.view.send(command, context);
            }
            LessonAction::Edit(edit) => self.typed.edit(edit),
            LessonAction::Check => {
                if let Some(number) = self.typed.take() {
                    self.view.send(LessonCommand::Answer(number), context);
                }
            }
            LessonAction::Tell => {
                let answer = self.view.state().answer();
                self.typed.0 = answer.map(|answer| answer.to_string()).unwrap_or_default().into();
            }
            LessonAction::PlayHardDeal => {
                let spec = DealSpec::new(Level::Hard, context.fresh_seed());
                let route = new_deal::route(Setup::new(Mode::Play, false), spec, context);
                return route.map_or(Transition::Stay, Transition::replace);
            }
            LessonAction::Finish => return Transition::Close,
        }
        Transition::Stay
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(&mut self.view)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let state = self.view.state();
        let mut page = self.view.page(state.title(), context);
        page.details = vec![(state.progress(), 0).into()];
        page.priority = Priority::Notes;
        page.answer = state.answer().and(Some(&self.typed.0));
        page.board.shows_players = state.shows_prediction();
        page.board.captions = match state.show() {
            Some(Show::Hints) => Captions::Hints,
            Some(Show::Places) => Captions::Places,
            Some(Show::Table(_) | Show::Folds | Show::Calls(_)) | None => Captions::Keys,
        };
        if let Some(cursor) = state.tables() {
            page.show_tables(cursor);
        }
        let (calls, row) = (state.calls(), state.game().row());
        if calls.is_some() {
            (page.priority, page.panel_rows) = (Priority::Panel, call_diagram::height(row));
        }
        let panel = page.draw(canvas, area);
        if let Some(tree) = &calls {
            call_diagram::draw(canvas, panel, row, tree);
        }
    }
}
