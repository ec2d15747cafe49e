//! Going back to a game's mistakes, with the answers hidden. Like a puzzle, it is an exercise:
//! nothing is saved, and the game that it comes from stays as it was.

use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Comparison, GameState, Note, Report, Tone,
    Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RetryCommand {
    Board(BoardCommand),
    Again,
    NextMistake,
}

impl From<BoardCommand> for RetryCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Debug)]
pub(crate) struct RetryState {
    played: GameState,
    /// The indices of the moves to retry.
    mistakes: Vec<usize>,
    current: usize,
    game: GameState,
}

impl RetryState {
    /// Starts at the first mistake from the move with index `from` on, or else at the last.
    /// `None` if no person made one.
    pub(crate) fn new(report: &Report, from: usize) -> Option<Self> {
        let played = report.game().clone();
        let mistakes = Vec::from_iter(report.own_mistakes());
        let last = mistakes.len().checked_sub(1)?;
        let current = mistakes.iter().position(|&index| index >= from).unwrap_or(last);
        let game = played.rewound(mistakes[current]).taken_over();
        Some(Self { played, mistakes, current, game })
    }

    pub(crate) const fn title(&self) -> Message {
        Message::TitleRetry { number: self.current + 1, count: self.mistakes.len() }
    }

    pub(crate) const fn is_last(&self) -> bool {
        self.current + 1 == self.mistakes.len()
    }

    fn start(&mut self, current: usize) -> Update {
        self.current = current.min(self.mistakes.len() - 1);
        self.game = self.played.rewound(self.mistakes[self.current]).taken_over();
        Update::new(BoardChange::NewGame, [])
    }
}

impl Activity for RetryState {
    type Command = RetryCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        self.game.awaiting()
    }

    fn update(&mut self, command: RetryCommand) -> Update {
        match command {
            RetryCommand::Board(BoardCommand::Why) => {
                let mistake = self.game.last_mistake();
                Update::explain(mistake.and_then(|index| Comparison::of_move(&self.game, index)))
            }
            RetryCommand::Board(command) => self.game.update(command),
            RetryCommand::Again => self.start(self.current),
            RetryCommand::NextMistake => self.start(self.current + 1),
        }
    }

    fn notes(&self, _: bool) -> Vec<Note> {
        let game = &self.game;
        if game.is_folding() {
            return game.peaks().folding_notes();
        }
        let seat = self.played.moves()[self.mistakes[self.current]].seat;
        let verdict = match (game.given_away(seat), game.is_over()) {
            _ if !game.has_person_moved() => Note::new(Tone::Important, Message::RetryTask),
            (0, false) => Note::new(Tone::Good, Message::RetryRightSoFar),
            (0, true) => Note::new(Tone::Good, Message::RetryPutRight),
            (cost, _) => Note::new(Tone::Bad, Message::RetryGaveAway { cost }),
        };
        let last_move = game.commentary().last_move().filter(|_| !game.is_over());
        Note::list([(Tone::Normal, last_move), (verdict.tone, Some(verdict.message))])
    }

    fn can_explain(&self) -> bool {
        self.game.last_mistake().is_some()
    }
}
