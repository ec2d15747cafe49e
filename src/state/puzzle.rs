//! An endless run of puzzles.

use super::{
    Activity, Awaiting, BoardChange, BoardCommand, Effect, GameState, Note, Playback,
    PlaybackCommand, Progress, ProgressEvent, Save, Tone, Update,
};
use crate::ai::{GradedMove, Seed};
use crate::deal::{Puzzle, Rank};
use crate::game::{Outcome, Pick, Seat};
use crate::messages::{Message, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleCommand {
    /// A move, or after a miss a step through its refutation.
    Playback(PlaybackCommand),
    Retry,
    /// On to this seed's puzzle at the player's rank.
    Next(Seed),
}

impl From<BoardCommand> for PuzzleCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Playback(command.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PuzzleStatus {
    Open,
    Missed,
    Solved,
}

#[derive(Debug)]
enum Attempt {
    Playing(GameState),
    /// With the move that lost the win. The board goes back to just before it, and perfect
    /// play from there can be stepped through.
    Missed(GradedMove, Playback),
}

#[derive(Debug)]
pub(crate) struct PuzzleState {
    puzzle: Puzzle,
    attempt: Attempt,
    /// Only the first try at a puzzle counts.
    first_try: bool,
    /// Whether this try has raised the player's rank.
    promoted: bool,
    progress: Progress,
}

impl PuzzleState {
    /// Without a `rank`, the player's own is used.
    pub(crate) fn new(rank: Option<Rank>, seed: Seed, progress: Progress) -> Self {
        let puzzle = Puzzle::new(rank.unwrap_or(progress.rank), seed);
        Self { attempt: attempt(&puzzle), puzzle, first_try: true, promoted: false, progress }
    }

    pub(crate) const fn status(&self) -> PuzzleStatus {
        match &self.attempt {
            Attempt::Missed(..) => PuzzleStatus::Missed,
            Attempt::Playing(game) if game.is_over() => PuzzleStatus::Solved,
            Attempt::Playing(_) => PuzzleStatus::Open,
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

    fn play(&mut self, command: PlaybackCommand) -> Update {
        let (game, command) = match (&mut self.attempt, command) {
            (Attempt::Missed(_, playback), _) => return playback.update(command),
            (
                Attempt::Playing(game),
                PlaybackCommand::Board(command @ (BoardCommand::Take(_) | BoardCommand::AutoMove)),
            ) => (game, command),
            (Attempt::Playing(_), _) => return Update::default(),
        };
        let mut update = game.update(command);
        let is_lost = game.prediction().outcome() != Outcome::Win;
        let event = if let Some(miss) = game.last_mistake().filter(|_| is_lost) {
            let refutation = game.played_out();
            game.step_back();
            self.attempt = Attempt::Missed(miss, Playback::new(game.clone(), &refutation).paused());
            update.board = BoardChange::Jump;
            ProgressEvent::Missed
        } else if game.is_over() && update.board == BoardChange::Move {
            ProgressEvent::Solved
        } else {
            return update;
        };
        if self.first_try {
            let before = self.progress.rank;
            self.progress.apply(event);
            self.promoted = self.progress.rank > before;
            update.effects.push(Effect::Save(Save::Progress(event)));
        }
        update.events.extend(self.notes().into_iter().map(|note| note.message));
        update
    }
}

fn attempt(puzzle: &Puzzle) -> Attempt {
    Attempt::Playing(GameState::from_position(puzzle.game.clone(), Seat::First))
}

impl Activity for PuzzleState {
    type Command = PuzzleCommand;

    fn game(&self) -> &GameState {
        match &self.attempt {
            Attempt::Playing(game) => game,
            Attempt::Missed(_, playback) => playback.game(),
        }
    }

    fn awaiting(&self) -> Awaiting {
        match &self.attempt {
            Attempt::Playing(game) => game.awaiting(),
            Attempt::Missed(_, playback) => playback.awaiting(),
        }
    }

    fn update(&mut self, command: PuzzleCommand) -> Update {
        match command {
            PuzzleCommand::Playback(command) => return self.play(command),
            PuzzleCommand::Retry => {
                self.first_try &= !self.game().has_person_moved() && !self.is_playback();
                (self.attempt, self.promoted) = (attempt(&self.puzzle), false);
            }
            PuzzleCommand::Next(seed) => *self = Self::new(None, seed, self.progress.clone()),
        }
        Update::new(BoardChange::NewGame, [])
    }

    fn notes(&self) -> Vec<Note> {
        let game = self.game();
        match self.attempt {
            _ if game.is_folding() => game.coaching(true),
            Attempt::Missed(miss, _) if self.marked_move().is_some() => {
                let (card, end, result) = (miss.made.card, miss.made.end, miss.result);
                Note::list([
                    (Tone::Bad, Some(Message::PuzzleMissed { card, end, result })),
                    (Tone::Normal, Some(game.why(&miss, Name::You))),
                ])
            }
            Attempt::Missed(..) => {
                Note::list([(Tone::Normal, game.last_move()), (Tone::Important, game.advice())])
            }
            Attempt::Playing(_) if game.is_over() => {
                let solved = if self.first_try {
                    Message::PuzzleSolvedFirstTry
                } else {
                    Message::PuzzleSolved
                };
                let promotion = Message::PuzzlePromotion { rank: self.progress.rank.number() };
                let promotion = self.promoted.then_some(promotion);
                Note::list([(Tone::Good, Some(solved)), (Tone::Important, promotion)])
            }
            Attempt::Playing(_) if game.has_person_moved() => Note::list([
                (Tone::Normal, game.last_move()),
                (Tone::Important, Some(Message::PuzzleStillWinning)),
            ]),
            Attempt::Playing(_) => Note::list([(Tone::Important, Some(Message::PuzzleTask))]),
        }
    }

    fn is_playback(&self) -> bool {
        self.status() == PuzzleStatus::Missed
    }

    fn shows_folds(&self) -> bool {
        self.is_playback()
    }

    fn can_fold(&self) -> bool {
        self.is_playback() && !self.game().is_over()
    }

    fn marked_move(&self) -> Option<Pick> {
        let Attempt::Missed(miss, playback) = &self.attempt else { return None };
        (playback.game().remaining() == Some(miss.made.span)).then_some(miss.made.pick)
    }
}
