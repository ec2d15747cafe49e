//! A lesson in progress.

use super::course::{LESSONS, Lesson, Track};
use super::facts::Fact;
use super::step::{Goal, Question, Show, Step, StepStatus};
use crate::game::Points;
use crate::messages::{self, Message};
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, CallTree, Direction, FoldCommand, GameState,
    Hints, Note, ProgressEvent, TableCursor, Tone, Update, Visibility,
};

/// So many entries of the tables come with their look-ups done, to show how it goes.
const WORKED_QUESTIONS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LessonCommand {
    Board(BoardCommand),
    Restart,
    /// On to the next step, or after the last to the next lesson.
    Next,
    /// To another step of this lesson.
    Skip(Direction),
}

impl From<BoardCommand> for LessonCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Debug)]
pub(crate) struct LessonState {
    lesson: usize,
    step: usize,
    game: GameState,
    status: StepStatus,
    questions: Vec<Question>,
    answered: usize,
    /// The last move or answer was refused.
    corrected: bool,
}

impl LessonState {
    /// The first step of the lesson at this index in [`LESSONS`].
    pub(crate) fn new(lesson: usize) -> Self {
        Self::at(lesson, 0)
    }

    pub(super) fn at(lesson: usize, step: usize) -> Self {
        let exercise = &LESSONS[lesson].steps[step];
        let mut game = exercise.game();
        if exercise.goal == Goal::Fold {
            game.update_folds(FoldCommand::Begin);
        }
        let questions = exercise.questions(&game);
        let status = StepStatus::Open;
        Self { lesson, step, game, status, questions, answered: 0, corrected: false }
    }

    const fn lesson(&self) -> &'static Lesson {
        &LESSONS[self.lesson]
    }

    const fn step(&self) -> &'static Step {
        &self.lesson().steps[self.step]
    }

    pub(crate) fn title(&self) -> Message {
        self.lesson().title()
    }

    pub(crate) const fn progress(&self) -> Message {
        Message::LessonStep { number: self.step + 1, count: self.lesson().steps.len() }
    }

    pub(crate) const fn status(&self) -> StepStatus {
        self.status
    }

    pub(crate) const fn show(&self) -> Option<Show> {
        self.step().show
    }

    pub(crate) const fn is_last_step(&self) -> bool {
        self.step + 1 == self.lesson().steps.len()
    }

    /// Whether any step or lesson follows this one in its track.
    pub(crate) fn has_next(&self) -> bool {
        let next = LESSONS.get(self.lesson + 1);
        !self.is_last_step() || next.is_some_and(|next| next.track == self.lesson().track)
    }

    pub(crate) fn track(&self) -> Track {
        self.lesson().track
    }

    /// Whether the step is played against the AI, rather than answered or folded.
    pub(crate) fn is_played(&self) -> bool {
        self.questions.is_empty() && self.step().goal != Goal::Fold
    }

    /// The number that is being asked for, if one is.
    pub(crate) fn answer(&self) -> Option<Points> {
        self.questions.get(self.answered).map(|question| question.answer)
    }

    /// The tables, if the step shows them.
    pub(crate) fn tables(&self) -> Option<TableCursor> {
        let Some(Show::Table(table)) = self.show() else { return None };
        Some(if let Some(cell) = self.questions.get(self.answered).and_then(|asked| asked.cell) {
            let worked = self.corrected || self.answered < WORKED_QUESTIONS;
            TableCursor { cell, visibility: Visibility::Asking { worked } }
        } else {
            TableCursor::at_position(table, &self.game)
        })
    }

    /// The tree of calls, if the step shows one.
    pub(crate) fn calls(&self) -> Option<CallTree> {
        let Some(Show::Calls(method)) = self.show() else { return None };
        Some(CallTree::new(method.trace(self.game.row(), self.game.rules()).ok()?, method))
    }

    /// What the step says at this status.
    pub(crate) fn text(&self, status: StepStatus) -> Message {
        let part = match status {
            StepStatus::Open => "task",
            StepStatus::Missed => "miss",
            StepStatus::Reached => "done",
        };
        let id = format!("lesson-{}-{}-{part}", self.lesson().id, self.step + 1);
        let number = |name| Some((name, Fact::from_variable(name)?.value(&self.game)?));
        let numbers = messages::variables(&id).into_iter().filter_map(number).collect();
        Message::Lesson { id, numbers }
    }

    fn go_to(&mut self, lesson: usize, step: usize) -> Update {
        *self = Self::at(lesson, step);
        Update::new(BoardChange::NewGame, [])
    }

    /// What is said after a move or an answer that is refused.
    fn correction(&self) -> Message {
        let advice = self.game.coach().advice(true).filter(|_| self.step().goal == Goal::Coached);
        Message::Paragraph([self.text(StepStatus::Missed)].into_iter().chain(advice).collect())
    }

    fn correct(&mut self) -> Update {
        self.corrected = true;
        if self.step().goal == Goal::Coached {
            self.game.clear_folds();
        }
        Update::new(BoardChange::None, [self.correction()])
    }

    fn play(&mut self, command: BoardCommand) -> Update {
        match command {
            BoardCommand::Answer(number) => return self.check(number),
            BoardCommand::Why => return Update::default(),
            BoardCommand::Take(_) if self.game.awaiting() == Awaiting::AutoMove => {
                return Update::default();
            }
            BoardCommand::Take(_) if self.status != StepStatus::Open => return Update::default(),
            BoardCommand::Take(pick) if self.game.preview(pick).is_none() => {
                return Update::default();
            }
            BoardCommand::Take(pick) if !self.step().allows(&self.game, pick) => {
                return self.correct();
            }
            BoardCommand::Fold(_) if !self.can_fold() => return Update::default(),
            BoardCommand::Fold(FoldCommand::Stop) if self.only_folds() => return Update::default(),
            BoardCommand::Take(_) | BoardCommand::Fold(_) | BoardCommand::AutoMove => {}
        }
        self.corrected = false;
        let update = self.game.update(command);
        if update.board == BoardChange::Move && self.hints() == Hints::Folds {
            self.game.clear_folds();
        }
        self.with_status(self.step().status(&self.game), update)
    }

    fn check(&mut self, number: Points) -> Update {
        match self.answer() {
            None => Update::default(),
            Some(answer) if answer != number => self.correct(),
            Some(_) => {
                self.answered += 1;
                self.corrected = false;
                let status = self.answer().map_or(StepStatus::Reached, |_| StepStatus::Open);
                self.with_status(status, Update::default())
            }
        }
    }

    /// A step is decided once, and finishing the last one finishes the lesson.
    fn with_status(&mut self, status: StepStatus, mut update: Update) -> Update {
        if self.status == StepStatus::Open && status != StepStatus::Open {
            self.status = status;
            update.events.push(self.text(status));
            if status == StepStatus::Reached && self.is_last_step() {
                update.events.push(Message::LessonComplete);
                update.effects.push(ProgressEvent::Lesson(self.lesson().id).into());
            }
        }
        update
    }
}

impl Activity for LessonState {
    type Command = LessonCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        match self.game.awaiting() {
            _ if self.answer().is_some() => Awaiting::Number,
            Awaiting::Move if self.status != StepStatus::Open => Awaiting::Nothing,
            awaiting => awaiting,
        }
    }

    fn update(&mut self, command: LessonCommand) -> Update {
        let lesson = self.lesson;
        let step = self.step;
        match command {
            LessonCommand::Board(command) => self.play(command),
            LessonCommand::Restart => self.go_to(lesson, step),
            LessonCommand::Next if !self.has_next() => Update::default(),
            LessonCommand::Next if self.is_last_step() => self.go_to(lesson + 1, 0),
            LessonCommand::Next => self.go_to(lesson, step + 1),
            LessonCommand::Skip(direction) => {
                self.go_to(lesson, direction.moved(step, 1, self.lesson().steps.len() - 1))
            }
        }
    }

    fn notes(&self, _: bool) -> Vec<Note> {
        let game = &self.game;
        let text = self.text(self.status);
        match self.status {
            StepStatus::Open if self.corrected => Note::list([
                (Tone::Bad, Some(self.correction())),
                (Tone::Normal, (self.step().goal != Goal::Coached).then_some(text)),
            ]),
            StepStatus::Open if self.step().goal == Goal::Fold => {
                let mut notes = game.peaks().folding_notes();
                notes.retain(|note| note.tone != Tone::Prompt);
                notes.push(Note::new(Tone::Normal, text));
                notes
            }
            StepStatus::Open if game.is_folding() => game.peaks().folding_notes(),
            StepStatus::Open => vec![Note::new(Tone::Normal, text)],
            StepStatus::Missed => vec![Note::new(Tone::Bad, text)],
            StepStatus::Reached => Note::list([
                (Tone::Important, Some(text)),
                (Tone::Good, self.is_last_step().then_some(Message::LessonComplete)),
            ]),
        }
    }

    fn hints(&self) -> Hints {
        let is_coaching = self.corrected && self.step().goal == Goal::Coached;
        match self.show() {
            _ if is_coaching && self.game.folds() => Hints::Folds,
            _ if is_coaching => Hints::Results,
            Some(Show::Folds) => Hints::Folds,
            Some(Show::Hints) => Hints::Results,
            Some(Show::Places | Show::Table(_) | Show::Calls(_)) | None => Hints::Off,
        }
    }

    fn only_folds(&self) -> bool {
        self.step().goal == Goal::Fold
    }

    fn celebrates(&self) -> bool {
        self.status == StepStatus::Reached && self.is_last_step()
    }

    fn can_fold(&self) -> bool {
        let is_open = self.status == StepStatus::Open && self.game.folds();
        is_open && self.questions.is_empty() && self.tables().is_none()
    }

    /// In a step that is not played, the prediction would give the answer away.
    fn shows_prediction(&self) -> bool {
        self.is_played()
            || self.status == StepStatus::Reached
                && self.step().goal != Goal::Fold
                && !matches!(self.show(), Some(Show::Calls(_)))
    }
}
