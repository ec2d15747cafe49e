//! One lesson, step by step.

use crossterm::event::KeyCode::{Char, Enter, PageDown, PageUp};
use ratatui::layout::Rect;
use tui_input::{Input, InputRequest};

use super::{Flow, Screen};
use crate::ai::Table;
use crate::lesson::{self, LESSONS, Question, Show, Standing};
use crate::store::Milestone;
use crate::tui::action::{Action, Step};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::{self, Command};
use crate::tui::stage::{Inspector, Scene, Stage};
use crate::tui::theme::Role;
use crate::tui::widgets::board::Captions;
use crate::tui::widgets::{Detail, Note};

/// No answer in a lesson is longer.
const LONGEST_ANSWER: usize = 6;

const CHECK: Command =
    Command::new(&[Enter], &[Action::Confirm], "check the number that you typed").labelled("check");
const TELL: Command =
    Command::new(&[Char('t')], &[Action::Reveal], "be told the answer").labelled("tell me");
const NEXT: Command = Command::new(&[Enter, Char(' '), Char('n')], &[Action::Next], "go on");
const RETRY: Command = Command::new(&[Char('r'), Enter], &[Action::Again], "start this step again");
const RESTART: Command =
    Command::new(&[Char('r')], &[Action::Again], RETRY.help).labelled("restart");
const TURN: Command = Command::new(
    &[PageUp, PageDown],
    &[Action::Page(Step::Back), Action::Page(Step::Forward)],
    "go back or skip a step",
);

pub(super) struct Lesson {
    /// The indices of the lesson and of its step.
    place: (usize, usize),
    stage: Stage,
    standing: Standing,
    /// The numbers still to be typed, the current one last.
    questions: Vec<Question>,
    answer: Input,
    /// The last move or answer was turned down.
    corrected: bool,
}

impl Lesson {
    pub(super) fn new(index: usize, context: &Context) -> Self {
        Self::at((index, 0), context)
    }

    fn at(place: (usize, usize), context: &Context) -> Self {
        let step = &LESSONS[place.0].steps[place.1];
        let stage = Stage::new(step.round(), context);
        let questions = step.questions(&stage.round).into_iter().rev().collect();
        let mut lesson = Self {
            place,
            stage,
            standing: Standing::Open,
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
        let round = &self.stage.round;
        // The first entries come with their look-ups done, and so does one that was got wrong.
        let worked =
            self.corrected || self.questions.len() + 2 > self.step().questions(round).len();
        self.stage.inspector =
            match (self.step().show, self.questions.last().and_then(|question| question.cell)) {
                (_, Some(cell)) => Some(Inspector::asking(round, cell, worked)),
                (Some(Show::Tables), _) => Some(Inspector::fixed(round, Table::Fmap)),
                (Some(Show::Margins), _) => Some(Inspector::fixed(round, Table::Margin)),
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
            self.decide(Standing::Reached, context);
        }
    }

    fn decide(&mut self, standing: Standing, context: &mut Context) {
        self.standing = standing;
        if standing == Standing::Reached && self.is_last_step() {
            context.note(Milestone::Lesson(&self.lesson().id));
        }
    }

    fn notes(&self) -> Vec<Note> {
        let text = |standing| Some(self.step().text(standing, &self.stage.round));
        Note::those_given(match self.standing {
            Standing::Open if self.corrected => {
                [(Role::Bad, text(Standing::Missed)), (Role::Base, text(Standing::Open))]
            }
            Standing::Open => [(Role::Base, text(Standing::Open)), (Role::Base, None)],
            Standing::Missed => [
                (Role::Bad, text(Standing::Missed)),
                (Role::Accent, Some("Press Enter to try again.".into())),
            ],
            Standing::Reached if self.is_last_step() => [
                (Role::Strong, text(Standing::Reached)),
                (Role::Good, Some("✓ Lesson complete.".into())),
            ],
            Standing::Reached => [
                (Role::Strong, text(Standing::Reached)),
                (Role::Accent, Some("Press Enter to go on.".into())),
            ],
        })
    }
}

impl Screen for Lesson {
    fn about(&self) -> &'static str {
        "Do what the words under the board ask: take cards, or type a number. Nothing here goes \
         on your record, and any step can be tried again."
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let onward = match (self.is_last_step(), self.place.0 + 1 == LESSONS.len()) {
            (false, _) => "go on",
            (true, false) => "next lesson",
            (true, true) => "finish",
        };
        let mut commands = match self.standing {
            Standing::Open if self.questions.is_empty() => self.stage.commands([RESTART], context),
            Standing::Open => vec![CHECK, TELL],
            Standing::Missed => vec![RETRY.labelled("try again")],
            Standing::Reached => vec![NEXT.labelled(onward), RETRY.labelled("again")],
        };
        commands.extend([TURN, keymap::BACK.labelled("leave")]);
        commands
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        let (lesson, step) = self.place;
        match action {
            Action::Next if !self.is_last_step() => *self = Self::at((lesson, step + 1), context),
            Action::Next if lesson + 1 < LESSONS.len() => *self = Self::new(lesson + 1, context),
            Action::Next => return Flow::Close,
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
                if self.stage.round.awaits_person()
                    && !self.step().allows(&self.stage.round, end) =>
            {
                self.corrected = true;
            }
            _ => {
                self.corrected = false;
                self.stage.update(action, context);
            }
        }
        Flow::Stay
    }

    fn accepts(&self, edit: InputRequest) -> bool {
        !self.questions.is_empty()
            && !matches!(edit, InputRequest::InsertChar(typed) if !matches!(typed, '0'..='9' | '-'))
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn take_stock(&mut self, context: &mut Context) {
        if self.standing == Standing::Open {
            self.decide(self.step().standing(&self.stage.round), context);
        }
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let (lesson, step) = self.place;
        let details = vec![
            Detail { text: format!("lesson {}", lesson + 1), need: 0 },
            Detail { text: format!("step {} of {}", step + 1, self.lesson().steps.len()), need: 1 },
        ];
        let scene = Scene {
            details,
            captions: (self.step().show == Some(Show::Places)).then_some(Captions::Places),
            question: (!self.questions.is_empty()).then_some(&self.answer),
            wordy: true,
            frozen: self.standing != Standing::Open || !self.questions.is_empty(),
            ..self.stage.scene(&self.lesson().title, self.notes())
        };
        self.stage.draw(canvas, area, &scene);
    }
}
