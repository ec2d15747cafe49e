//! A game that goes on the player's record: play and practice. The rules for what is help are here.

mod notes;

use jiff::civil::Date;

use super::{
    Activity, Awaiting, BoardChange, BoardCommand, Effect, EndSummary, GameKey, GameState, Mode,
    Note, PlayerHistory, Recorder, SavedGame, Setup, Update,
};
use crate::ai::{Grade, GradedMove, Player, Seed};
use crate::deal::{Deal, Level};
use crate::game::{Margin, Outcome};
use crate::memory::OutOfMemory;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Board(BoardCommand),
    /// The answer to a question about a move or about help.
    Answer {
        yes: bool,
    },
    /// Takes back a person's last move together with the reply to it.
    Undo,
    /// Gives the hints for this move only.
    Hint,
    /// Turns these hints on, or off if they are on.
    Toggle(Hints),
    ToggleTutor,
    TogglePrediction,
    OpenTables,
    /// Explains the move that lost the win.
    Why,
    /// Goes back to just before that move.
    RetryMistake,
    Rematch,
    SwapSeats,
    /// The game is about to be left for a new deal.
    Abandon,
    /// Only saves, as practice must at once, since it shows the answers.
    Save,
}

impl From<BoardCommand> for PlayCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hints {
    Off,
    Folds,
    /// The folds, and the result under each end.
    Results,
}

/// What the player has chosen to see. It carries over to a rematch, apart from hints in play.
#[derive(Clone, Copy, Debug)]
struct Choices {
    hints: Hints,
    tutor: bool,
    prediction: bool,
}

#[derive(Debug)]
pub(crate) struct PlayState {
    game: GameState,
    mode: Mode,
    choices: Choices,
    recorder: Recorder,
    asks_before_help: bool,
    /// The command that is waiting for a yes or a no.
    pending: Option<PlayCommand>,
    /// The index of the move that lost the win, for as long as it stays lost.
    losing_move: Option<usize>,
    /// Once the game is over, the most that could have been made against a rule of thumb.
    best_possible: Option<Margin>,
    /// Once the game is over and the saved games have been read, what it means.
    summary: EndSummary,
    /// Whether this is the player's first game, in which they are told what par is.
    is_newcomer: bool,
}

impl PlayState {
    /// `seed` decides a random opponent's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        Ok(Self::begin(GameState::against(deal, setup.opponent, seed)?, setup.mode, setup.tutor))
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(saved: &SavedGame, tutor: bool) -> Result<Self, OutOfMemory> {
        let mode = if saved.options.practice { Mode::Practice } else { Mode::Play };
        let state = Self::begin(saved.restore()?, mode, tutor);
        let losing_move = state.game.losing_move(usize::MAX);
        Ok(Self { recorder: Recorder::resume(saved), losing_move, ..state })
    }

    /// Plays on from a watched or reviewed position. Its answers have been shown, so it is assisted.
    pub(crate) fn take_over(game: &GameState) -> Self {
        let mut state = Self::begin(game.taken_over(), Mode::Play, false);
        state.recorder.mark_assisted(&state.game);
        state
    }

    fn begin(game: GameState, mode: Mode, tutor: bool) -> Self {
        let practice = mode == Mode::Practice;
        let hints = if practice { Hints::Results } else { Hints::Off };
        Self {
            recorder: Recorder::new(&game, practice),
            game,
            mode,
            choices: Choices { hints, tutor: tutor && practice, prediction: true },
            asks_before_help: true,
            pending: None,
            losing_move: None,
            best_possible: None,
            summary: EndSummary::default(),
            is_newcomer: false,
        }
    }

    /// Without the prediction, par and the cost of moves are hidden too, until the game ends.
    pub(crate) const fn with_prediction(mut self, shown: bool) -> Self {
        self.choices.prediction = shown;
        self
    }

    pub(crate) const fn for_newcomer(mut self, is_newcomer: bool) -> Self {
        self.is_newcomer = is_newcomer;
        self
    }

    /// A script cannot see a question, so it is not asked before help.
    pub(crate) const fn asking_before_help(mut self, asks: bool) -> Self {
        self.asks_before_help = asks;
        self
    }

    /// These players and choices on another deal.
    pub(crate) fn on_deal(&self, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        Ok(self.next_game(GameState::against(deal, self.game.opponent(), seed)?))
    }

    fn next_game(&self, game: GameState) -> Self {
        let hints = if self.mode == Mode::Practice { self.choices.hints } else { Hints::Off };
        let (choices, asks_before_help) =
            (Choices { hints, ..self.choices }, self.asks_before_help);
        Self { choices, asks_before_help, ..Self::begin(game, self.mode, false) }
    }

    pub(crate) const fn key(&self) -> GameKey {
        self.recorder.key()
    }

    pub(crate) const fn is_assisted(&self) -> bool {
        self.recorder.options().assisted
    }

    pub(crate) const fn is_replay(&self) -> bool {
        self.recorder.options().replay
    }

    /// Whether there is a saved game to go on with.
    pub(crate) fn has_begun(&self) -> bool {
        self.recorder.has_begun()
    }

    pub(crate) const fn summary(&self) -> &EndSummary {
        &self.summary
    }

    /// A day's deal adds to the streak only if it is begun on that day.
    pub(crate) fn set_day(&mut self, today: impl FnOnce() -> Date) {
        self.recorder.set_day(&self.game, today);
    }

    /// Learns from the saved games whether a new game is a replay, or what a finished one means.
    /// Returns whether there is anything new to show.
    pub(crate) fn read_history(&mut self, history: &PlayerHistory<'_>) -> bool {
        if self.game.is_over() {
            self.summary = EndSummary::new(self.game.deal(), history);
            return true;
        }
        // Once this game has been saved, only a finished game is sure to be another.
        let is_other = |saved: &SavedGame| {
            !self.recorder.is_saved()
                || self.is_assisted() && saved.is_finished() && !self.recorder.options().conceded
        };
        let is_known = history
            .games
            .iter()
            .any(|saved| saved.deal.is_same(self.game.deal()) && is_other(saved));
        if is_known {
            self.recorder.mark_replay();
        }
        is_known
    }

    /// Against perfect play, the other seat is no game unless it can do as well as this one.
    pub(crate) fn is_worth_swapping(&self) -> bool {
        self.game.opponent() != Player::PERFECT || self.game.par().outcome() != Outcome::Win
    }

    pub(crate) const fn hints(&self) -> Hints {
        self.choices.hints
    }

    /// The setup that gives these players another game.
    pub(crate) fn setup(&self) -> Setup {
        Setup { opponent: self.game.opponent(), ..Setup::new(self.mode, self.choices.tutor) }
    }

    /// The move that lost the win, while the ways out are on offer.
    pub(crate) fn losing_move(&self) -> Option<usize> {
        self.losing_move.filter(|_| self.choices.prediction && !self.game.is_over())
    }

    /// The move that the tutor is asking about.
    pub(crate) fn questioned_move(&self) -> Option<GradedMove> {
        let PlayCommand::Board(BoardCommand::Take(pick)) = self.pending? else { return None };
        self.game.preview(pick)
    }

    /// The tutor asks before a blunder, and a game that counts asks before its answers are shown.
    fn asks_before(&self, command: PlayCommand) -> bool {
        let is_blunder =
            |pick| self.game.preview(pick).is_some_and(|made| made.grade() == Grade::Blunder);
        let counts = self.recorder.is_at_stake() && !self.game.is_over();
        match command {
            PlayCommand::Board(BoardCommand::Take(pick)) => {
                self.choices.tutor && self.game.is_persons_turn() && is_blunder(pick)
            }
            PlayCommand::Undo | PlayCommand::Why | PlayCommand::RetryMistake => false,
            _ => self.asks_before_help && counts && self.is_help(command),
        }
    }

    fn is_help(&self, command: PlayCommand) -> bool {
        use PlayCommand as C;
        match command {
            C::Hint | C::Toggle(_) | C::ToggleTutor => !self.game.is_over(),
            C::OpenTables => !self.game.is_over() && self.game.has_ends(),
            C::Board(BoardCommand::Fold(_)) => self.game.is_persons_turn() && self.game.folds(),
            C::Undo => self.game.has_person_moved(),
            C::Why | C::RetryMistake => self.losing_move().is_some(),
            C::Board(_)
            | C::Answer { .. }
            | C::TogglePrediction
            | C::Rematch
            | C::SwapSeats
            | C::Abandon
            | C::Save => false,
        }
    }

    fn carry_out(&mut self, command: PlayCommand) -> Update {
        let is_help = self.is_help(command);
        let mut consequence = is_help.then(|| self.recorder.mark_assisted(&self.game)).flatten();
        if is_help && self.game.is_over() {
            self.recorder.mark_replay();
            (self.summary, consequence) = (EndSummary::default(), Some(Message::ResultStands));
        }
        let mut update = match command {
            PlayCommand::Board(command) => self.play(command),
            PlayCommand::Answer { .. } | PlayCommand::Save => Update::default(),
            PlayCommand::Abandon => Update {
                notice: self.recorder.concede(&self.game).and(Some(Message::LastConceded)),
                ..Update::default()
            },
            PlayCommand::Undo if self.game.has_person_moved() => {
                while self.game.step_back().is_some_and(|made| !self.game.is_person(made.seat)) {}
                Update::new(BoardChange::Jump, [Message::TakenBack])
            }
            PlayCommand::Undo => Update::notice(Message::NothingToUndo),
            PlayCommand::Hint => Update::new(BoardChange::None, self.game.hints()),
            PlayCommand::Toggle(hints) => {
                self.choices.hints = if self.choices.hints == hints { Hints::Off } else { hints };
                self.game.clear_folds();
                Update::default()
            }
            PlayCommand::ToggleTutor => {
                self.choices.tutor ^= true;
                Update::notice(Message::TutorSwitched { on: self.choices.tutor })
            }
            PlayCommand::TogglePrediction => {
                self.choices.prediction ^= true;
                Update::notice(Message::PredictionSwitched { on: self.choices.prediction })
            }
            PlayCommand::OpenTables => {
                Update { effects: vec![Effect::OpenTables], ..Update::default() }
            }
            PlayCommand::Why => {
                let lines = self.losing_move().map(|index| self.game.mistake_lines(index));
                Update::new(BoardChange::None, lines.unwrap_or_default())
            }
            PlayCommand::RetryMistake => self.losing_move().map_or_else(Update::default, |index| {
                while self.game.moves().len() > index && self.game.step_back().is_some() {}
                Update::new(BoardChange::Jump, [Message::TakenBack])
            }),
            PlayCommand::Rematch => {
                let update = self.restart(self.game.rewound(0));
                self.recorder.mark_replay();
                update
            }
            PlayCommand::SwapSeats => self.restart(self.game.swapped()),
        };
        if update.board == BoardChange::Jump {
            self.losing_move = self.game.losing_move(usize::MAX);
        }
        update.notice = consequence.or(update.notice);
        update
    }

    fn play(&mut self, command: BoardCommand) -> Update {
        let mut update = self.game.update(command);
        if update.board == BoardChange::Move {
            if self.shows_folds() {
                self.game.clear_folds();
            }
            if self.game.is_over() {
                self.best_possible = self.game.best_possible();
            }
            let is_winning = self.game.prediction().outcome() == Outcome::Win;
            let just_lost = self.game.losing_move(1);
            self.losing_move = just_lost.or(self.losing_move).filter(|_| !is_winning);
            if let BoardCommand::Take(_) = command {
                update.events.extend(self.mistake_notes(true).into_iter().map(|note| note.message));
                update.events.extend(just_lost.and(self.losing_move()).and(Some(Message::WinGone)));
            }
        }
        update
    }

    fn restart(&mut self, game: GameState) -> Update {
        *self = self.next_game(game);
        Update::new(BoardChange::NewGame, [])
    }
}

impl Activity for PlayState {
    type Command = PlayCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        if self.pending.is_some() { Awaiting::YesOrNo } else { self.game.awaiting() }
    }

    /// A yes, or the same command again, confirms the one that was questioned.
    fn update(&mut self, command: PlayCommand) -> Update {
        if command == PlayCommand::Save {
            return Update {
                effects: Vec::from_iter(self.recorder.save(&self.game)),
                ..Update::default()
            };
        }
        let confirms =
            |&asked: &_| command == asked || command == PlayCommand::Answer { yes: true };
        let mut update = match self.pending.take().filter(confirms) {
            Some(confirmed) => self.carry_out(confirmed),
            None if self.asks_before(command) => {
                self.pending = Some(command);
                Update::default()
            }
            None => self.carry_out(command),
        };
        update.effects.extend(self.recorder.save(&self.game));
        update
    }

    fn notes(&self) -> Vec<Note> {
        if self.game.is_over() { self.closing_notes() } else { self.running_notes() }
    }

    fn first_win(&self) -> Option<Level> {
        self.summary.first_win
    }

    fn shows_folds(&self) -> bool {
        self.choices.hints != Hints::Off
    }

    fn shows_prediction(&self) -> bool {
        self.choices.prediction || self.game.is_over()
    }
}
