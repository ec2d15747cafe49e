//! An endless run of puzzles.

use crate::ai::{GradedMove, Seed};
use crate::deal::{Puzzle, Rank};
use crate::game::{Outcome, Pick, Seat};
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Comparison, GameState, Hints, Note, Progress,
    ProgressEvent, Tone, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleCommand {
    Board(BoardCommand),
    Retry,
    /// On to this seed's puzzle at the player's rank.
    Next(Seed),
}

impl From<BoardCommand> for PuzzleCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStatus {
    Open,
    Missed,
    Solved,
}

#[derive(Debug)]
pub(crate) struct PuzzleState {
    puzzle: Puzzle,
    game: GameState,
    /// The move that lost the win. The board has gone back to just before it.
    miss: Option<GradedMove>,
    first_try: bool,
    /// Whether its first try moves the player's rank.
    is_ranked: bool,
    /// Whether this try has raised the player's rank.
    promoted: bool,
    progress: Progress,
}

impl PuzzleState {
    /// Without a `rank`, the player's own is used. A puzzle that was `chosen` by its seed can be
    /// learned by heart, and one below the player's rank proves nothing, so neither moves the rank.
    pub(crate) fn new(
        rank: Option<Rank>,
        chosen: Option<Seed>,
        fresh: Seed,
        progress: Progress,
    ) -> Self {
        let puzzle = Puzzle::new(rank.unwrap_or(progress.rank), chosen.unwrap_or(fresh));
        Self {
            game: start(&puzzle),
            is_ranked: chosen.is_none() && puzzle.rank >= progress.rank,
            puzzle,
            miss: None,
            first_try: true,
            promoted: false,
            progress,
        }
    }

    pub(crate) const fn status(&self) -> PuzzleStatus {
        match self.miss {
            Some(_) => PuzzleStatus::Missed,
            None if self.game.is_over() => PuzzleStatus::Solved,
            None => PuzzleStatus::Open,
        }
    }

    /// The puzzle's rank and seed, and the player's total and streak.
    pub(crate) const fn facts(&self) -> [Message; 4] {
        [
            Message::PuzzleRank { rank: self.puzzle.rank.number(), top: Rank::TOP },
            Message::Seed { seed: self.puzzle.seed },
            Message::PuzzlesSolved { count: self.progress.solved },
            Message::PuzzleStreak { count: self.progress.streak },
        ]
    }

    fn play(&mut self, command: BoardCommand) -> Update {
        let mut update = self.game.update(command);
        if update.board != BoardChange::Move {
            return update;
        }
        let event = if self.game.prediction().outcome() != Outcome::Win {
            self.miss = self.game.step_back().map(|made| self.game.graded(made));
            update.board = BoardChange::Jump;
            ProgressEvent::Missed
        } else if self.game.is_over() {
            ProgressEvent::Solved
        } else {
            return update;
        };
        if self.first_try && self.is_ranked {
            let before = self.progress.rank;
            self.progress.apply(event);
            self.promoted = self.progress.rank > before;
            update.effects.push(event.into());
        }
        let notes = self.notes(self.progress.knows_folds());
        update.events.extend(notes.into_iter().map(|note| note.message));
        update
    }
}

fn start(puzzle: &Puzzle) -> GameState {
    GameState::from_position(puzzle.game.clone(), Seat::First)
}

impl Activity for PuzzleState {
    type Command = PuzzleCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        if self.miss.is_some() { Awaiting::Nothing } else { self.game.awaiting() }
    }

    fn update(&mut self, command: PuzzleCommand) -> Update {
        match (command, self.miss) {
            (PuzzleCommand::Board(BoardCommand::Why), Some(miss)) => {
                Update::explain(Comparison::new(self.game.clone(), Some(miss.made.pick)))
            }
            (PuzzleCommand::Board(BoardCommand::Fold(_)), _)
            | (PuzzleCommand::Board(_), Some(_)) => Update::default(),
            (PuzzleCommand::Board(command), None) => self.play(command),
            (PuzzleCommand::Retry, _) => {
                self.first_try &= !self.game.has_person_moved() && self.miss.is_none();
                self.game = start(&self.puzzle);
                self.miss = None;
                self.promoted = false;
                Update::new(BoardChange::NewGame, [])
            }
            (PuzzleCommand::Next(seed), _) => {
                *self = Self::new(None, None, seed, self.progress.clone());
                Update::new(BoardChange::NewGame, [])
            }
        }
    }

    fn notes(&self, knows_folds: bool) -> Vec<Note> {
        let game = &self.game;
        if let Some(miss) = &self.miss {
            let card = miss.made.card;
            let end = miss.made.end;
            Note::list([
                (Tone::Bad, Some(Message::PuzzleMissed { card, end })),
                (Tone::Normal, game.peaks().folded_before(miss).filter(|_| knows_folds)),
            ])
        } else if game.is_over() {
            let solved =
                if self.first_try { Message::PuzzleSolvedFirstTry } else { Message::PuzzleSolved };
            let promotion = Message::PuzzlePromotion { rank: self.progress.rank.number() };
            let promotion = self.promoted.then_some(promotion);
            Note::list([(Tone::Good, Some(solved)), (Tone::Important, promotion)])
        } else if game.has_person_moved() {
            Note::list([
                (Tone::Normal, game.commentary().last_move()),
                (Tone::Important, Some(Message::PuzzleStillWinning)),
            ])
        } else {
            vec![Note::new(Tone::Important, Message::PuzzleTask)]
        }
    }

    fn is_playback(&self) -> bool {
        self.miss.is_some()
    }

    fn hints(&self) -> Hints {
        if self.miss.is_some() { Hints::Results } else { Hints::Off }
    }

    fn can_explain(&self) -> bool {
        self.miss.is_some()
    }

    fn can_fold(&self) -> bool {
        false
    }

    fn marked_move(&self) -> Option<Pick> {
        self.miss.map(|miss| miss.made.pick)
    }
}
