//! One lesson, step by step.

use ratatui::layout::Rect;

use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::messages::Message;
use crate::state::{Activity, LessonCommand, LessonState, Mode, Setup, Show, StepStatus, Track};
use crate::tui::Key::{Char, Enter, PageDown, PageUp};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, GameView, Page, Priority};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::widgets::{Detail, call_diagram};

#[derive(Clone, Copy)]
pub(super) enum LessonAction {
    Tell,
    PlayHardDeal,
    Finish,
}

pub(super) struct Lesson;

impl BoardMode for Lesson {
    type State = LessonState;
    type Own = LessonAction;

    fn about(&self, _: &LessonState) -> Message {
        Message::AboutLesson
    }

    fn bindings(&self, state: &LessonState, context: &Context) -> Vec<Binding<Action<Self>>> {
        let restart = |keys, message| send(keys, LessonCommand::Restart, message);
        let mut bindings = match state.status() {
            StepStatus::Open if state.answer().is_some() => {
                vec![own(&[Char('t')], LessonAction::Tell, Message::KeyTell)]
            }
            StepStatus::Open => {
                let fold = keys::fold_peaks(state, context).into_iter();
                fold.chain([restart(&[Char('r')], Message::KeyRestartStep)]).collect()
            }
            StepStatus::Missed => vec![restart(&[Enter, Char('r')], Message::KeyTryStepAgain)],
            StepStatus::Reached => {
                let keys = &[Enter, Char(' '), Char('n')];
                let onward = match (state.is_last_step(), state.has_next()) {
                    (false, _) => send(keys, LessonCommand::Next, Message::KeyNextStep),
                    (true, true) => send(keys, LessonCommand::Next, Message::KeyNextLesson),
                    (true, false) if state.track() == Track::Winning => {
                        own(keys, LessonAction::PlayHardDeal, Message::KeyPlayHardDeal)
                    }
                    (true, false) => own(keys, LessonAction::Finish, Message::KeyFinishLessons),
                };
                vec![onward, restart(&[Char('r')], Message::KeyRepeatStep)]
            }
        };
        let skip = Binding::pair(&[PageUp, PageDown], LessonCommand::Skip, Message::KeySkipStep);
        bindings.push(skip.map(BoardAction::Send).help_only());
        bindings
    }

    fn back_key(&self, _: &LessonState) -> Option<Message> {
        Some(Message::KeyLeave)
    }

    fn update(
        &mut self,
        action: LessonAction,
        view: &mut GameView<LessonState>,
        context: &mut Context,
    ) -> Transition {
        match action {
            LessonAction::Tell => {
                if let Some(answer) = view.state().answer() {
                    view.type_answer(answer);
                }
                Transition::Stay
            }
            LessonAction::PlayHardDeal => {
                let spec = DealSpec::new(Level::Hard, context.session.fresh_seed());
                let route = new_deal::route(Setup::new(Mode::Play, false), spec, context);
                route.map_or(Transition::Stay, Transition::replace)
            }
            LessonAction::Finish => Transition::Close,
        }
    }

    fn page<'a>(&self, view: &'a GameView<LessonState>, context: &Context) -> Page<'a> {
        let state = view.state();
        let mut page = view.page(state.title(), context);
        page.details = vec![Detail::new(&state.progress(), 0)];
        page.is_lesson = true;
        page.board.shows_players = state.shows_prediction();
        page.board.shows_places = state.show() == Some(Show::Places);
        if let Some(cursor) = state.tables() {
            page.show_tables(cursor);
        }
        if let Some(Show::Calls(_)) = state.show() {
            page.priority = Priority::Panel;
            page.panel_rows = call_diagram::height(state.game().row());
        }
        page
    }

    fn draw_panel(&self, state: &LessonState, canvas: &mut Canvas<'_>, area: Rect) {
        if let Some(tree) = state.calls() {
            call_diagram::draw(canvas, area, state.game().row(), &tree);
        }
    }
}
