//! Stepping through a reviewed game. It opens on a summary, and then stops before each move, so
//! that the board, its folds and the move's grade are all about one position.

use crate::ai::{Grade, GradedMove};
use crate::game::Pick;
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Comparison, Direction, GameState, Hints, Note,
    Report, Timeline, TimelineCommand, Tone, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
    Timeline(TimelineCommand),
    /// To the next or the previous mistake. Past the last comes the summary.
    Mistake(Direction),
    /// To the move with this number, or with 0 to the summary.
    Show(usize),
}

impl From<BoardCommand> for ReviewCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Timeline(command.into())
    }
}

#[derive(Debug)]
pub(crate) struct ReviewState {
    report: Report,
    timeline: Timeline,
    is_at_summary: bool,
}

impl ReviewState {
    pub(crate) fn new(played: GameState) -> Self {
        let timeline = Timeline::new(played.rewound(0), &played).paused();
        Self { report: Report::new(played), timeline, is_at_summary: true }
    }

    pub(crate) const fn report(&self) -> &Report {
        &self.report
    }

    /// The number of the move that is about to be made, or 0 at the summary.
    pub(crate) fn place(&self) -> usize {
        if self.is_at_summary { 0 } else { self.game().moves().len() + 1 }
    }

    fn coming_move(&self) -> Option<&GradedMove> {
        self.report.grades().moves().get(self.place().checked_sub(1)?)
    }

    /// The index of the coming move if it was a choice, or else of the first that mattered.
    fn explained_move(&self) -> Option<usize> {
        match self.coming_move() {
            Some(graded) => (graded.made.span.count() > 1).then(|| self.game().moves().len()),
            None => self.report.turning_point().or(self.report.mistakes().first().copied()),
        }
    }

    fn show(&mut self, place: usize) -> Update {
        self.is_at_summary = place == 0;
        self.timeline.update(TimelineCommand::Seek(place.saturating_sub(1)))
    }
}

impl Activity for ReviewState {
    type Command = ReviewCommand;

    fn game(&self) -> &GameState {
        self.timeline.game()
    }

    fn awaiting(&self) -> Awaiting {
        self.timeline.awaiting()
    }

    fn update(&mut self, command: ReviewCommand) -> Update {
        use TimelineCommand::{Board, Jump, Step};
        let here = self.place();
        match command {
            ReviewCommand::Show(place) => self.show(place),
            ReviewCommand::Mistake(direction) => {
                let mut places = self.report.mistakes().iter().map(|index| index + 1);
                let found = match direction {
                    Direction::Forward => places.find(|&place| place > here),
                    Direction::Back => places.rfind(|&place| place < here),
                };
                found.map_or_else(
                    || Update::notice(Message::NoMoreMistakes),
                    |place| self.show(place),
                )
            }
            ReviewCommand::Timeline(Step(Direction::Back)) => self.show(here.saturating_sub(1)),
            ReviewCommand::Timeline(Jump(Direction::Back)) => self.show(0),
            ReviewCommand::Timeline(Step(Direction::Forward)) if here == 0 => self.show(1),
            ReviewCommand::Timeline(Board(BoardCommand::Take(_))) => Update::default(),
            ReviewCommand::Timeline(Board(BoardCommand::Why)) => {
                let played = self.report.game();
                Update::explain(
                    self.explained_move().and_then(|at| Comparison::of_move(played, at)),
                )
            }
            ReviewCommand::Timeline(command) => {
                let update = self.timeline.update(command);
                let board = if self.is_at_summary { BoardChange::Jump } else { update.board };
                self.is_at_summary = false;
                Update { board, ..update }
            }
        }
    }

    fn notes(&self, knows_folds: bool) -> Vec<Note> {
        let report = &self.report;
        let game = self.game();
        if game.is_folding() {
            return game.peaks().folding_notes();
        }
        let Some(graded) = self.coming_move() else {
            let [sum, accuracy, turning] = report.summary().clone();
            return vec![
                Note::new(Tone::Important, Message::Paragraph(vec![turning, accuracy])),
                Note::new(Tone::Normal, sum),
            ];
        };
        let tone = if graded.grade() == Grade::Best { Tone::Important } else { Tone::Bad };
        let mut sentences = vec![report.graded(graded)];
        let turned = report.turning_point() == Some(game.moves().len());
        sentences.extend(turned.then_some(Message::TurnedHere));
        Note::list([
            (tone, Some(Message::Paragraph(sentences))),
            (Tone::Normal, game.peaks().folded_before(graded).filter(|_| knows_folds)),
        ])
    }

    fn is_playback(&self) -> bool {
        true
    }

    fn hints(&self) -> Hints {
        if self.is_at_summary { Hints::Off } else { Hints::Results }
    }

    fn can_explain(&self) -> bool {
        self.explained_move().is_some()
    }

    fn marked_move(&self) -> Option<Pick> {
        self.coming_move().map(|graded| graded.made.pick)
    }
}
