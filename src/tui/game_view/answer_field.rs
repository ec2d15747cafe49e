//! The field into which a lesson's or a rush's answer is typed.

use tui_input::{Input, InputRequest};

use crate::game::Points;

/// No answer is longer.
const LONGEST: usize = 6;

#[derive(Default)]
pub(super) struct AnswerField(pub(super) Input);

impl AnswerField {
    /// Letters stay free to be commands.
    pub(super) const fn accepts(edit: InputRequest) -> bool {
        !matches!(edit, InputRequest::InsertChar(typed) if !matches!(typed, '0'..='9' | '-'))
    }

    pub(super) fn edit(&mut self, edit: InputRequest) {
        if self.0.value().len() < LONGEST || !matches!(edit, InputRequest::InsertChar(_)) {
            self.0.handle(edit);
        }
    }

    /// Empties the field, and gives the number if it held one.
    pub(super) fn take(&mut self) -> Option<Points> {
        self.0.value_and_reset().parse().ok()
    }
}
