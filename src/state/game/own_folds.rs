//! The folds that the player makes, or steps through, on the cards that remain.

use crate::game::{Points, Row, Span};
use crate::messages::Message;
use crate::solve::{Fold, Folding, NotAPeak};
use crate::state::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FoldCommand {
    /// Starts choosing peaks with a cursor.
    Begin,
    /// Stops choosing. The folds stay.
    Stop,
    Cursor(Direction),
    AtCursor,
    /// Folds at the card with this index, or at the group that holds it.
    AtCard(usize),
    /// Folds the first peak that has this value.
    AtValue(Points),
    /// Makes the next fold for the player, or takes back the last.
    Step(Direction),
}

#[derive(Clone, Debug)]
pub(crate) struct OwnFolds {
    folding: Folding,
    /// The place under the cursor, while peaks are being chosen.
    cursor: Option<usize>,
    /// The sum of the latest fold, or why it was refused.
    latest: Option<Result<Fold, Message>>,
}

impl OwnFolds {
    pub(crate) fn new(row: &Row, span: Span) -> Self {
        Self { folding: Folding::new(row, span), cursor: None, latest: None }
    }

    /// The folds that still hold after a move, if any do.
    pub(crate) fn within(&self, row: &Row, span: Span) -> Option<Self> {
        let folding = self.folding.within(row, span);
        (!folding.folds().is_empty()).then_some(Self { folding, cursor: None, latest: None })
    }

    pub(crate) const fn folding(&self) -> &Folding {
        &self.folding
    }

    /// With no peak left there is nothing to choose, and the arrows take cards again.
    pub(crate) fn cursor(&self) -> Option<usize> {
        self.cursor.filter(|_| !self.is_complete())
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.folding.first_peak().is_none()
    }

    pub(crate) const fn latest(&self) -> Option<&Result<Fold, Message>> {
        self.latest.as_ref()
    }

    pub(crate) fn update(&mut self, command: FoldCommand) {
        let groups = self.folding.groups();
        let last = groups.len() - 1;
        self.latest = None;
        match command {
            FoldCommand::Begin => self.cursor = Some(1),
            FoldCommand::Stop => self.cursor = None,
            FoldCommand::Cursor(direction) => {
                self.cursor = self.cursor.map(|place| direction.moved(place, 1, last));
            }
            FoldCommand::AtCursor => self.cursor.into_iter().for_each(|place| self.fold(place)),
            FoldCommand::AtCard(index) => {
                let place = self.folding.place_of(index).min(last);
                self.cursor = Some(place);
                self.fold(place);
            }
            FoldCommand::AtValue(value) => {
                let places = (0..=last).filter(|&place| groups[place].value == value);
                match places.min_by_key(|&place| self.folding.preview(place).is_err()) {
                    Some(place) => self.fold(place),
                    None => self.latest = Some(Err(Message::NotInRow { value })),
                }
            }
            FoldCommand::Step(Direction::Forward) => {
                self.folding.first_peak().into_iter().for_each(|place| self.fold(place));
            }
            FoldCommand::Step(Direction::Back) => {
                let undone = self.folding.undo();
                self.cursor = self.cursor.map(|place| undone.map_or(place, |fold| fold.at));
                self.latest = self.folding.folds().last().copied().map(Ok);
            }
        }
        let last_inner = self.folding.groups().len().saturating_sub(2);
        self.cursor = self.cursor.map(|place| place.min(last_inner).max(1));
    }

    fn fold(&mut self, place: usize) {
        let result = self.folding.fold(place).map_err(|refusal| match refusal {
            NotAPeak::AtEnd { value } => Message::EndIsNoPeak { value },
            NotAPeak::Smaller { value, neighbour } => Message::NotAPeak { value, neighbour },
        });
        if result.is_ok() {
            self.cursor = self.cursor.and(Some(place - 1));
        }
        self.latest = Some(result);
    }
}
