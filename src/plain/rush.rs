//! An untimed rush in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword};
use crate::messages::Message;
use crate::state::{Activity, RushState};

impl Dialogue for RushState {
    fn introduction(&self) -> Vec<Message> {
        let heading =
            Message::PlainHeading { command: "puzzle --rush", facts: self.facts()[1..].into() };
        vec![heading, self.rules()]
    }

    fn position(&self, _: bool) -> Vec<Message> {
        describe::row(self.game(), usize::MAX).filter(|_| !self.is_over()).into_iter().collect()
    }

    fn prompt(&self) -> Option<Message> {
        (!self.is_over()).then(|| self.task())
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        Vec::new()
    }

    fn ending(&self, _: bool, knows_folds: bool) -> Vec<Message> {
        [vec![self.result()], self.miss_lines(knows_folds)].concat()
    }
}
