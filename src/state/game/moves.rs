//! Moves chosen by people and AIs, which games, lessons, puzzles and retries all have.

use crate::state::{
    Awaiting, BoardChange, BoardCommand, FoldCommand, GameState, ProgressEvent, Update,
};

impl GameState {
    pub(crate) fn awaiting(&self) -> Awaiting {
        match self.turn() {
            None => Awaiting::Nothing,
            Some(_) if self.is_choosing_peak() => Awaiting::Peak,
            Some(seat) if self.is_person(seat) => Awaiting::Move,
            Some(_) => Awaiting::AutoMove,
        }
    }

    /// Makes a move or a fold, unless it is out of turn.
    pub(crate) fn update(&mut self, command: BoardCommand) -> Update {
        let made = match command {
            BoardCommand::Take(pick) if self.is_persons_turn() => self.take(pick),
            BoardCommand::Fold(command) if self.is_persons_turn() => return self.fold(command),
            BoardCommand::AutoMove => self.ai_move(),
            _ => None,
        };
        made.map_or_else(Update::default, |_| Update::new(BoardChange::Move, self.last_move()))
    }

    pub(crate) fn fold(&mut self, command: FoldCommand) -> Update {
        self.update_folds(command);
        let events = self.folding_notes().into_iter().map(|note| note.message).collect();
        Update { events, effects: vec![ProgressEvent::AskedForFolds.into()], ..Update::default() }
    }
}
