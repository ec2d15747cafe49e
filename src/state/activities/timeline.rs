//! A list of moves, played like a recording.

use crate::game::Pick;
use crate::state::{
    Awaiting, BoardChange, BoardCommand, Direction, FoldCommand, GameState, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TimelineCommand {
    Board(BoardCommand),
    TogglePause,
    Step(Direction),
    /// To the start or the end.
    Jump(Direction),
    /// To the position after this many moves.
    Seek(usize),
    /// A move of a game that is still being played has come in.
    Append(Pick),
}

impl From<BoardCommand> for TimelineCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Debug)]
pub(crate) struct Timeline {
    game: GameState,
    /// The game's moves from its very first.
    picks: Vec<Pick>,
    paused: bool,
}

impl Timeline {
    /// Runs from the position of `game` to that of `ahead`.
    pub(crate) fn new(game: GameState, ahead: &GameState) -> Self {
        Self { game, picks: ahead.history().picks().collect(), paused: false }
    }

    pub(crate) fn paused(self) -> Self {
        Self { paused: true, ..self }
    }

    pub(crate) const fn game(&self) -> &GameState {
        &self.game
    }

    fn next(&self) -> Option<Pick> {
        self.picks.get(self.game.moves().len()).copied()
    }

    pub(crate) fn awaiting(&self) -> Awaiting {
        match self.next() {
            _ if self.paused => Awaiting::Nothing,
            Some(_) => Awaiting::AutoMove,
            None if self.game.has_bot() && !self.game.is_over() => Awaiting::Bot,
            None => Awaiting::Nothing,
        }
    }

    /// Stepping, jumping and folding leave the playback paused.
    pub(crate) fn update(&mut self, command: TimelineCommand) -> Update {
        let made = self.game.moves().len();
        match command {
            TimelineCommand::Append(pick) => {
                self.picks.push(pick);
                Update::default()
            }
            TimelineCommand::Board(BoardCommand::Fold(FoldCommand::Step(direction))) => {
                self.paused = true;
                self.game.fold(FoldCommand::Step(direction))
            }
            TimelineCommand::Board(BoardCommand::Fold(_)) => {
                self.game.clear_folds();
                Update::default()
            }
            TimelineCommand::Board(BoardCommand::AutoMove) => self.advance(),
            TimelineCommand::Board(_) => Update::default(),
            TimelineCommand::Step(Direction::Forward) => {
                self.paused = true;
                self.advance()
            }
            TimelineCommand::Step(Direction::Back) => self.seek(made.saturating_sub(1)),
            TimelineCommand::Jump(Direction::Back) => self.seek(0),
            TimelineCommand::Jump(Direction::Forward) => self.seek(self.picks.len()),
            TimelineCommand::Seek(moves) => self.seek(moves),
            TimelineCommand::TogglePause => {
                let was_running = self.awaiting() != Awaiting::Nothing;
                let is_at_end =
                    self.next().is_none() && (self.game.is_over() || !self.game.has_bot());
                let update = self.seek(if is_at_end { 0 } else { made });
                self.paused = was_running;
                update
            }
        }
    }

    fn advance(&mut self) -> Update {
        self.game.clear_folds();
        match self.next().and_then(|pick| self.game.take(pick)) {
            Some(_) => Update::new(BoardChange::Move, self.game.commentary().last_move()),
            None => Update::default(),
        }
    }

    fn seek(&mut self, moves: usize) -> Update {
        self.paused = true;
        self.game.clear_folds();
        while self.game.moves().len() > moves && self.game.step_back().is_some() {}
        while self.game.moves().len() < moves
            && let Some(pick) = self.next()
        {
            self.game.take(pick);
        }
        Update::new(BoardChange::Jump, [])
    }
}
