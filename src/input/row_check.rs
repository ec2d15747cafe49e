//! Whether what was read as one of many rows may be a header, an answer, an index or an end mark.

use std::mem::{replace, take};

use super::labels::leaves_index_unnamed;
use super::token::{Run, Token};
use crate::game::Card;
use crate::messages::Message;

#[derive(Default)]
pub(super) struct RowCheck {
    /// The line of text above the first row.
    pub(super) title: Vec<Token>,
    has_unnamed_index: bool,
    rows: usize,
    latest: Run,
    /// The numbers of the latest row, if it is the first and may be a header such as `4 2`.
    header: Option<[Card; 2]>,
    /// How many of the latest rows begin with 0, 1, 2 or 1, 2, 3 in turn, and have one length.
    numbered: usize,
}

impl RowCheck {
    /// Notes the next row, which begins with these cards. Returns a warning if it needs one.
    pub(super) fn push(&mut self, row: Run, cards: &[Card]) -> Option<Message> {
        let above = replace(&mut self.latest, row);
        let row = &self.latest;
        self.rows += 1;
        self.has_unnamed_index |= leaves_index_unnamed(&take(&mut self.title), row);
        self.numbered = match row.first {
            _ if row.is_list || row.len() < 3 => 0,
            first if self.numbered > 0 && first == above.first + 1 && row.len() == above.len() => {
                self.numbered + 1
            }
            first => usize::from(matches!(first, 0 | 1)),
        };
        let may_be_header = self.rows == 1 && !row.is_list && row.separator == Some(' ');
        let header = replace(&mut self.header, cards.try_into().ok().filter(|_| may_be_header));
        let is_length = |number: &Card| number.value().try_into() == Ok(row.len());
        // As `3` or `(3, 5)` under `>>> solve([1, 5, 2])`.
        let is_unlike_above = !row.is_list || row.at.column == 1 && above.at.column > 2;
        if row.len() > 2 && header.iter().flatten().any(is_length) {
            Some(Message::InputHeaderAsRow)
        } else if above.is_list && row.len() <= above.len().min(2) && is_unlike_above {
            Some(Message::InputAnswerAsRow { line: row.at.line })
        } else {
            None
        }
    }

    /// The warning that only the last row can give. A table's first row may be its column numbers.
    pub(super) fn finish(&self) -> Option<Message> {
        if self.has_unnamed_index || self.numbered > 1 && self.numbered + 1 >= self.rows {
            Some(Message::InputIndexAsCard)
        } else {
            (self.rows > 1 && self.latest.may_be_end_mark()).then_some(Message::InputEndMarkAsRow)
        }
    }
}
