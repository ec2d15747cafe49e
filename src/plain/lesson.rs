//! Lessons in plain text.

use std::io;

use super::console::{Console, read_line, say};
use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::ai::Cell;
use crate::messages::{Form, Message, spaced};
use crate::state::{
    Activity, Awaiting, Direction, Hints, LESSONS, LessonCommand, LessonState, Show, StepStatus,
    TableCursor, Visibility, find_lesson,
};

impl Console {
    /// Lists the lessons, and runs the one that is chosen.
    pub(super) fn choose_lesson(&mut self) -> io::Result<()> {
        let progress = self.session.progress();
        for track in LESSONS.chunk_by(|a, b| a.track == b.track) {
            say([Message::PlainTrack { title: track[0].track.title().into() }])?;
            say(track.iter().map(|lesson| Message::PlainLesson {
                id: lesson.id,
                title: lesson.title().into(),
                done: lesson.is_finished(progress),
                summary: lesson.title().text(Form::About),
            }))?;
        }
        let suggested = progress.next_lesson().unwrap_or(0);
        loop {
            say([Message::AskLesson { id: LESSONS[suggested].id }])?;
            let chosen = match read_line()?.as_deref() {
                None | Some("quit" | "q") => return Ok(()),
                Some("") => Some(suggested),
                Some(name) => find_lesson(name),
            };
            if let Some(index) = chosen {
                return self.run(LessonState::new(index));
            }
        }
    }
}

impl LessonState {
    /// The cell in focus, with the values that the screen would highlight.
    fn cell_lines(&self, cursor: TableCursor) -> Vec<Message> {
        let tables = self.game().tables();
        let [meaning, _, working] = cursor.explanation(tables);
        let value =
            |cell: Cell| Message::CellEquals { cell, formula: cell.value(tables).to_string() };
        let needs_sources = cursor.visibility == Visibility::Asking { worked: false };
        let sources = cursor.sources(tables).filter(|_| needs_sources).map(value);
        [meaning].into_iter().chain(sources).chain([working]).collect()
    }
}

impl Dialogue for LessonState {
    fn introduction(&self) -> Vec<Message> {
        let facts = vec![self.title(), self.progress()];
        vec![Message::PlainHeading { command: "learn", facts }, self.text(StepStatus::Open)]
    }

    fn position(&self, knows_folds: bool) -> Vec<Message> {
        let game = self.game();
        let mut lines = match self.awaiting() {
            Awaiting::Number | Awaiting::Peak => {
                Vec::from_iter(describe::row(game, describe::EACH_END))
            }
            Awaiting::Nothing => return Vec::new(),
            _ => describe::position(game, true),
        };
        match (self.show(), game.remaining()) {
            (Some(Show::Hints), _) if self.awaiting() == Awaiting::Move => {
                lines.extend(game.coach().hint_lines(Hints::Results, knows_folds));
            }
            (Some(Show::Folds), _) if self.awaiting() == Awaiting::Move => {
                lines.extend(game.coach().advice(true));
            }
            (Some(Show::Places), Some(span)) => {
                let [odd, even] = [0, 1].map(|parity| {
                    let places = span.indices().filter(|index| index % 2 == parity);
                    spaced(places.map(|index| &game.row()[index]))
                });
                lines.push(Message::PlainPlaces { odd, even });
            }
            _ => lines.extend(
                self.calls().iter().flat_map(|tree| [vec![tree.legend()], tree.lines()].concat()),
            ),
        }
        lines
    }

    fn prompt(&self) -> Option<Message> {
        let question = match self.status() {
            StepStatus::Open if self.awaiting() == Awaiting::Number => Message::AskNumber,
            StepStatus::Open if self.awaiting() == Awaiting::Peak => Message::AskPeak,
            StepStatus::Open => describe::ask_move(self.game())?,
            StepStatus::Missed => return Some(Message::AskAgain),
            StepStatus::Reached => return self.has_next().then_some(Message::AskNextOrAgain),
        };
        let cell = self.tables().map(|cursor| self.cell_lines(cursor)).unwrap_or_default();
        Some(Message::Lines(cell.into_iter().chain([question]).collect()))
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        let send = Response::Send;
        let back = send(LessonCommand::Skip(Direction::Back));
        let mut keywords = vec![
            Keyword::new(&["next", "n"], send(LessonCommand::Next), Message::WordNextStep),
            Keyword::new(&["again", "a"], send(LessonCommand::Restart), Message::KeyRestartStep),
            Keyword::new(&["back", "b"], back, Message::WordPreviousStep),
        ];
        keywords.extend(self.answer().map(|answer| {
            let tell = Response::Say(Message::PlainAnswer { answer });
            Keyword::new(&["tell", "t"], tell, Message::KeyTell)
        }));
        keywords
    }
}
