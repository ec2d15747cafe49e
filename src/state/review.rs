//! Stepping through a reviewed game.

use super::{
    Activity, Awaiting, BoardCommand, Direction, GameReview, GameState, Note, Playback,
    PlaybackCommand, Tone, Update,
};
use crate::ai::Grade;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReviewCommand {
    Playback(PlaybackCommand),
    /// To the next or the previous mistake. Past the last comes the summary.
    Mistake(Direction),
}

impl From<BoardCommand> for ReviewCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Playback(command.into())
    }
}

impl From<PlaybackCommand> for ReviewCommand {
    fn from(command: PlaybackCommand) -> Self {
        Self::Playback(command)
    }
}

#[derive(Debug)]
pub(crate) struct ReviewState {
    review: GameReview,
    playback: Playback,
}

impl ReviewState {
    pub(crate) fn new(played: GameState) -> Self {
        let playback = Playback::new(played.rewound(0), &played).paused();
        Self { review: GameReview::new(played), playback }
    }

    pub(crate) const fn review(&self) -> &GameReview {
        &self.review
    }
}

impl Activity for ReviewState {
    type Command = ReviewCommand;

    fn game(&self) -> &GameState {
        self.playback.game()
    }

    fn awaiting(&self) -> Awaiting {
        self.playback.awaiting()
    }

    fn update(&mut self, command: ReviewCommand) -> Update {
        let command = match command {
            ReviewCommand::Playback(command) => command,
            ReviewCommand::Mistake(direction) => {
                let here = self.game().moves().len();
                let mut after_mistakes = self.review.mistakes().iter().map(|index| index + 1);
                let found = match direction {
                    Direction::Forward => after_mistakes.find(|&moves| moves > here),
                    Direction::Back => after_mistakes.rfind(|&moves| moves < here),
                };
                PlaybackCommand::Seek(found.unwrap_or(0))
            }
        };
        self.playback.update(command)
    }

    fn notes(&self) -> Vec<Note> {
        let review = &self.review;
        let [sum, accuracy, turning] = review.summary().clone().map(Some);
        let Some(index) = self.game().moves().len().checked_sub(1) else {
            let keys = Message::ReviewKeys { mistakes: review.mistakes().len() };
            return Note::list([
                (Tone::Important, sum),
                (Tone::Normal, accuracy),
                (Tone::Normal, turning),
                (Tone::Aside, Some(keys)),
            ]);
        };
        let graded = &review.grades().moves()[index];
        let tone = if graded.grade() == Grade::Best { Tone::Normal } else { Tone::Bad };
        let mut sentences = vec![review.graded(graded)];
        sentences.extend((review.turning_point() == Some(index)).then_some(Message::TurnedHere));
        Note::list([
            (tone, Some(Message::Paragraph(sentences))),
            (Tone::Normal, review.better(graded)),
            (Tone::Aside, sum.filter(|_| self.game().is_over())),
        ])
    }

    fn is_playback(&self) -> bool {
        true
    }
}
