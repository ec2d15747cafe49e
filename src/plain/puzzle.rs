//! Puzzles in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::ai::Seed;
use crate::messages::Message;
use crate::state::{Activity, PuzzleCommand, PuzzleState, PuzzleStatus};

impl Dialogue for PuzzleState {
    fn introduction(&self) -> Vec<Message> {
        let heading = Message::PlainHeading { command: "puzzle", facts: self.facts().into() };
        vec![heading, Message::PuzzleTask]
    }

    fn prompt(&self) -> Option<Message> {
        match self.status() {
            PuzzleStatus::Open => describe::ask_move(self.game()),
            PuzzleStatus::Missed => Some(Message::AskAgain),
            PuzzleStatus::Solved => Some(Message::AskNextOrAgain),
        }
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        let next = Response::Send(PuzzleCommand::Next(Seed::fresh()));
        let mut keywords = vec![Keyword::new(&["next", "n"], next, Message::KeyNextPuzzle)];
        if self.status() != PuzzleStatus::Open {
            let retry = Response::Send(PuzzleCommand::Retry);
            keywords.push(Keyword::new(&["again", "a", "retry"], retry, Message::KeyRetryPuzzle));
        }
        keywords
    }
}
