//! One lesson, step by step.

use crossterm::event::KeyCode::{Char, Enter, PageDown, PageUp};
use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use super::{Screen, Transition};
use crate::ai::Table;
use crate::lesson::{self, LESSONS, Question, Show, StepStatus};
use crate::store::ProgressEvent;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TablesView, ViewContent};
use crate::tui::keymap::{self, Binding};
use crate::tui::theme::Role;
use crate::tui::widgets::board::Captions;
use crate::tui::widgets::{Detail, Note};

/// No answer in a lesson is longer.
const LONGEST_ANSWER: usize = 6;

const CHECK: Binding =
    Binding::new(&[Enter], &[Action::Confirm], "check the number that you typed").labelled("check");
const TELL: Binding =
    Binding::new(&[Char('t')], &[Action::Reveal], "be told the answer").labelled("tell me");
const NEXT: Binding = Binding::new(&[Enter, Char(' '), Char('n')], &[Action::Next], "go on");
const RETRY: Binding = Binding::new(&[Char('r'), Enter], &[Action::Again], "start this step again");
const RESTART: Binding =
    Binding::new(&[Char('r')], &[Action::Again], RETRY.help).labelled("restart");
const TURN: Binding = Binding::new(
    &[PageUp, PageDown],
    &[Action::Page(Direction::Back), Action::Page(Direction::Forward)],
    "go back or skip a step",
);

pub(super) struct LessonScreen {
    /// The indices of the lesson and of its step.
    place: (usize, usize),
    view: GameView,
    standing: StepStatus,
    /// The numbers still to be typed, the current one last.
    questions: Vec<Question>,
    answer: Input,
    /// The last move or answer was turned down.
    corrected: bool,
}

impl LessonScreen {
    pub(super) fn new(index: usize, context: &Context) -> Self {
        Self::at((index, 0), context)
    }

    fn at(place: (usize, usize), context: &Context) -> Self {
        let step = &LESSONS[place.0].steps[place.1];
        let view = GameView::new(step.state(), context);
        let questions = step.questions(&view.state).into_iter().rev().collect();
        let mut lesson = Self {
            place,
            view,
            standing: StepStatus::Open,
            questions,
            answer: Input::default(),
            corrected: false,
        };
        lesson.lay_tables();
        lesson
    }

    fn lesson(&self) -> &'static lesson::Lesson {
        &LESSONS[self.place.0]
    }

    fn step(&self) -> &'static lesson::Step {
        &self.lesson().steps[self.place.1]
    }

    fn is_last_step(&self) -> bool {
        self.place.1 + 1 == self.lesson().steps.len()
    }

    fn lay_tables(&mut self) {
        let state = &self.view.state;
        // The first entries come with their look-ups done, and so does one that was got wrong.
        let worked =
            self.corrected || self.questions.len() + 2 > self.step().questions(state).len();
        self.view.tables_view =
            match (self.step().show, self.questions.last().and_then(|question| question.cell)) {
                (_, Some(cell)) => Some(TablesView::asking(state, cell, worked)),
                (Some(Show::Tables), _) => Some(TablesView::fixed(state, Table::Fmap)),
                (Some(Show::Margins), _) => Some(TablesView::fixed(state, Table::Margin)),
                _ => None,
            };
    }

    fn check_answer(&mut self, context: &mut Context) {
        let typed = self.answer.value_and_reset();
        let right =
            self.questions.pop_if(|question| typed.parse() == Ok(question.answer)).is_some();
        self.corrected = !right && !typed.is_empty();
        self.lay_tables();
        if self.questions.is_empty() {
            self.decide(StepStatus::Reached, context);
        }
    }

    fn decide(&mut self, standing: StepStatus, context: &mut Context) {
        self.standing = standing;
        if standing == StepStatus::Reached && self.is_last_step() {
            context.note(ProgressEvent::Lesson(&self.lesson().id));
        }
    }

    fn notes(&self) -> Vec<Note> {
        let text = |standing| Some(self.step().text(standing, &self.view.state));
        Note::collect(match self.standing {
            StepStatus::Open if self.corrected => {
                [(Role::Bad, text(StepStatus::Missed)), (Role::Base, text(StepStatus::Open))]
            }
            StepStatus::Open => [(Role::Base, text(StepStatus::Open)), (Role::Base, None)],
            StepStatus::Missed => [
                (Role::Bad, text(StepStatus::Missed)),
                (Role::Accent, Some("Press Enter to try again.".into())),
            ],
            StepStatus::Reached if self.is_last_step() => [
                (Role::Strong, text(StepStatus::Reached)),
                (Role::Good, Some("✓ Lesson complete.".into())),
            ],
            StepStatus::Reached => [
                (Role::Strong, text(StepStatus::Reached)),
                (Role::Accent, Some("Press Enter to go on.".into())),
            ],
        })
    }
}

impl Screen for LessonScreen {
    fn about(&self) -> &'static str {
        "Do what the words under the board enqueue: take cards, or type a number. Nothing here goes \
         on your record, and any step can be tried again."
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let onward = match (self.is_last_step(), self.place.0 + 1 == LESSONS.len()) {
            (false, _) => "go on",
            (true, false) => "next lesson",
            (true, true) => "finish",
        };
        let mut bindings = match self.standing {
            StepStatus::Open if self.questions.is_empty() => self.view.bindings([RESTART], context),
            StepStatus::Open => vec![CHECK, TELL],
            StepStatus::Missed => vec![RETRY.labelled("try again")],
            StepStatus::Reached => vec![NEXT.labelled(onward), RETRY.labelled("again")],
        };
        bindings.extend([TURN, keymap::BACK.labelled("leave")]);
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let (lesson, step) = self.place;
        match action {
            Action::Next if !self.is_last_step() => *self = Self::at((lesson, step + 1), context),
            Action::Next if lesson + 1 < LESSONS.len() => *self = Self::new(lesson + 1, context),
            Action::Next => return Transition::Close,
            Action::Again => *self = Self::at(self.place, context),
            Action::Page(way) => {
                *self =
                    Self::at((lesson, way.moved(step, 1, self.lesson().steps.len() - 1)), context);
            }
            Action::Edit(InputRequest::InsertChar(_))
                if self.answer.value().len() >= LONGEST_ANSWER => {}
            Action::Edit(edit) => _ = self.answer.handle(edit),
            Action::Confirm => self.check_answer(context),
            Action::Reveal => {
                self.answer = self
                    .questions
                    .last()
                    .map(|question| question.answer.to_string())
                    .unwrap_or_default()
                    .into();
            }
            Action::Take(end)
                if self.view.state.awaits_person()
                    && !self.step().allows(&self.view.state, end) =>
            {
                self.corrected = true;
            }
            _ => {
                self.corrected = false;
                self.view.update(action, context);
            }
        }
        Transition::Stay
    }

    fn accepts(&self, edit: InputRequest) -> bool {
        !self.questions.is_empty()
            && !matches!(edit, InputRequest::InsertChar(typed) if !matches!(typed, '0'..='9' | '-'))
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn after_update(&mut self, context: &mut Context) {
        if self.standing == StepStatus::Open {
            self.decide(self.step().standing(&self.view.state), context);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let (lesson, step) = self.place;
        let details = vec![
            Detail { text: format!("lesson {}", lesson + 1), priority: 0 },
            Detail {
                text: format!("step {} of {}", step + 1, self.lesson().steps.len()),
                priority: 1,
            },
        ];
        let content = ViewContent {
            details,
            captions: (self.step().show == Some(Show::Places)).then_some(Captions::Places),
            question: (!self.questions.is_empty()).then_some(&self.answer),
            notes_first: true,
            frozen: self.standing != StepStatus::Open || !self.questions.is_empty(),
            ..self.view.content(&self.lesson().title, self.notes())
        };
        self.view.draw(canvas, area, &content);
    }
}
