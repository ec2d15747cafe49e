//! A game that goes on the player's record: play and practice. The rules for what is help are here.

mod notes;

use crate::ai::{Grade, GradedMove, Player, Seed};
use crate::deal::{Deal, Level};
use crate::game::{Margin, Outcome};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::state::{
    Activity, Attempt, Autosave, Awaiting, BoardChange, BoardCommand, Comparison, Effect,
    EndSummary, Entry, GameKey, GameState, Hints, Mode, Note, ProgressEvent, Record, SavedGame,
    Session, Setup, Update,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Board(BoardCommand),
    /// The answer to a question about a move, about help or about leaving.
    Confirm {
        yes: bool,
    },
    /// Takes back a person's last move together with the reply to it.
    Undo,
    /// Goes to the next step of help.
    Hint,
    ToggleTutor,
    TogglePrediction,
    OpenTables,
    /// Goes back to just before the mistake that is being talked about.
    RetryMistake,
    Rematch,
    SwapSeats,
    /// Another deal of this kind, or at this level if the row was the player's own.
    NewDeal(Level, Seed),
}

impl From<BoardCommand> for PlayCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

/// What the player has chosen to see. It carries over to a rematch, apart from hints in play.
#[derive(Clone, Copy, Debug)]
struct Choices {
    hints: Hints,
    tutor: bool,
    /// Without the prediction, par and the cost of moves are hidden too, until the game ends.
    prediction: bool,
}

#[derive(Debug)]
pub(crate) struct PlayState {
    game: GameState,
    mode: Mode,
    choices: Choices,
    autosave: Autosave,
    asks_before_help: bool,
    /// The command that is waiting for a yes or a no.
    pending: Option<PlayCommand>,
    /// The index of the move that lost the win, for as long as it stays lost.
    losing_move: Option<usize>,
    /// Once the game is over, the most that could have been made against a rule of thumb.
    best_possible: Option<Margin>,
    /// Once the game is over and the saved games have been read, what it means.
    summary: Option<EndSummary>,
    /// Whether this is the player's first game, in which they are told what par is.
    is_newcomer: bool,
    /// Whether it stopped counting through something that was done in another window.
    has_lost_its_count: bool,
}

impl PlayState {
    /// `seed` decides a random opponent's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        Ok(Self::with_game(
            GameState::against(deal, setup.opponent, seed)?,
            setup.mode,
            setup.tutor,
        ))
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(entry: Entry, tutor: bool) -> Result<Self, OutOfMemory> {
        let mode = if entry.saved.is_practice { Mode::Practice } else { Mode::Play };
        let state = Self::with_game(entry.saved.restore()?, mode, tutor);
        let losing_move = state.game.losing_move();
        Ok(Self { autosave: Autosave::resume(entry), losing_move, ..state })
    }

    /// Plays on from a watched or reviewed position. Its answers have been shown, which is help.
    pub(crate) fn take_over(game: &GameState) -> Self {
        let mut state = Self::with_game(game.taken_over(), Mode::Play, false);
        state.autosave.note_help();
        state
    }

    fn with_game(game: GameState, mode: Mode, tutor: bool) -> Self {
        let practice = mode == Mode::Practice;
        let hints = if practice { Hints::default() } else { Hints::Off };
        Self {
            autosave: Autosave::new(&game, practice),
            game,
            mode,
            choices: Choices { hints, tutor: tutor && practice, prediction: true },
            asks_before_help: true,
            pending: None,
            losing_move: None,
            best_possible: None,
            summary: None,
            is_newcomer: false,
            has_lost_its_count: false,
        }
    }

    /// The game as this player likes it.
    pub(crate) fn in_session(mut self, session: &Session) -> Self {
        // Two people at one screen would otherwise be told each other's mistakes.
        let is_alone = self.game.you().is_some();
        self.choices.prediction = session.preferences.prediction.unwrap_or(is_alone);
        if self.mode == Mode::Practice {
            self.choices.hints = session.progress().hints;
        }
        self.is_newcomer = !session.has_played();
        self.asks_before_help = session.preferences.asks_first;
        self
    }

    /// These players on another deal.
    fn next_deal(&self, level: Level, seed: Seed) -> Result<GameState, Message> {
        let deal = Deal::from_spec(self.game.next_spec(level, seed))?;
        Ok(GameState::against(deal, self.game.opponent(), seed)?)
    }

    fn next_game(&self, game: GameState) -> Self {
        let hints = if self.mode == Mode::Practice { self.choices.hints } else { Hints::Off };
        let choices = Choices { hints, ..self.choices };
        let asks_before_help = self.asks_before_help;
        Self { choices, asks_before_help, ..Self::with_game(game, self.mode, false) }
    }

    /// The game as it was last saved.
    pub(crate) const fn saved(&self) -> &SavedGame {
        self.autosave.latest()
    }

    pub(crate) const fn attempt(&self) -> &Attempt {
        self.autosave.attempt()
    }

    /// Whether the player still has a move to make. The AI's closing move decides nothing.
    fn is_running(&self) -> bool {
        !self.game.is_over() && !self.autosave.is_final()
    }

    /// Whether there is a saved game to go on with.
    pub(crate) fn has_begun(&self) -> bool {
        self.autosave.has_begun()
    }

    /// `None` until the game is over and the record has been read.
    pub(crate) const fn summary(&self) -> Option<&EndSummary> {
        self.summary.as_ref()
    }

    /// Against perfect play, the other seat is no game unless it can do as well as this one.
    pub(crate) fn is_worth_swapping(&self) -> bool {
        self.game.opponent() != Player::PERFECT || self.game.par().outcome() != Outcome::Win
    }

    /// The setup that gives these players another game.
    pub(crate) fn setup(&self) -> Setup {
        Setup { opponent: self.game.opponent(), ..Setup::new(self.mode, self.choices.tutor) }
    }

    /// The index of the mistake that the player can ask about: the one that lost the win, or else
    /// their latest move.
    fn mistake(&self) -> Option<usize> {
        self.losing_move.or_else(|| self.game.last_mistake()).filter(|_| self.shows_prediction())
    }

    /// Whether the question is about leaving for a new deal.
    pub(crate) const fn asks_to_leave(&self) -> bool {
        matches!(self.pending, Some(PlayCommand::NewDeal(..)))
    }

    /// The move that the tutor is asking about.
    pub(crate) fn questioned_move(&self) -> Option<GradedMove> {
        let PlayCommand::Board(BoardCommand::Take(pick)) = self.pending? else { return None };
        self.game.preview(pick)
    }

    /// The tutor asks before a blunder, a game that can still be won asks before its answers are shown, and
    /// any game that is not over asks before it is left.
    fn asks_before(&self, command: PlayCommand) -> bool {
        let is_blunder =
            |pick| self.game.preview(pick).is_some_and(|made| made.grade() == Grade::Blunder);
        let can_ask = self.asks_before_help && self.is_running();
        match command {
            PlayCommand::Board(BoardCommand::Take(pick)) => {
                self.choices.tutor && self.game.is_persons_turn() && is_blunder(pick)
            }
            PlayCommand::NewDeal(..) => can_ask,
            PlayCommand::Undo | PlayCommand::RetryMistake => false,
            _ => can_ask && *self.attempt() == Attempt::Unaided && self.is_help(command),
        }
    }

    fn is_help(&self, command: PlayCommand) -> bool {
        let is_running = self.is_running();
        match command {
            PlayCommand::Hint | PlayCommand::ToggleTutor => is_running,
            PlayCommand::OpenTables => is_running && self.game.has_ends(),
            PlayCommand::Board(BoardCommand::Fold(_)) => {
                self.game.is_persons_turn() && self.game.folds()
            }
            PlayCommand::Board(BoardCommand::Why) => is_running && self.can_explain(),
            PlayCommand::Undo => self.game.has_person_moved(),
            PlayCommand::RetryMistake => self.can_explain(),
            PlayCommand::Board(_)
            | PlayCommand::Confirm { .. }
            | PlayCommand::TogglePrediction
            | PlayCommand::Rematch
            | PlayCommand::SwapSeats
            | PlayCommand::NewDeal(..) => false,
        }
    }

    fn carry_out(&mut self, command: PlayCommand) -> Update {
        let consequence = if self.is_help(command) { self.take_help() } else { None };
        let mut update = match command {
            PlayCommand::Board(BoardCommand::Why) => {
                Update::explain(self.mistake().and_then(|at| Comparison::of_move(&self.game, at)))
            }
            PlayCommand::Board(command) => self.play(command),
            PlayCommand::Confirm { .. } => Update::default(),
            PlayCommand::NewDeal(level, seed) => match self.next_deal(level, seed) {
                Ok(game) => {
                    self.autosave.note_new_deal();
                    let effects = self.saves().effects;
                    Update { effects, ..self.restart(game) }
                }
                Err(problem) => Update::notice(problem),
            },
            PlayCommand::Undo if self.game.has_person_moved() => {
                while self.game.step_back().is_some_and(|made| !self.game.is_person(made.seat)) {}
                Update::new(BoardChange::Jump, [Message::TakenBack])
            }
            PlayCommand::Undo => Update::notice(Message::NothingToUndo),
            PlayCommand::Hint => self.next_hint(),
            PlayCommand::ToggleTutor => {
                self.choices.tutor = !self.choices.tutor;
                Update::notice(Message::TutorSwitched { on: self.choices.tutor })
            }
            PlayCommand::TogglePrediction => {
                self.choices.prediction = !self.choices.prediction;
                Update::notice(Message::PredictionSwitched { on: self.choices.prediction })
            }
            PlayCommand::OpenTables => {
                Update { effects: vec![Effect::OpenTables], ..Update::default() }
            }
            PlayCommand::RetryMistake => self.mistake().map_or_else(Update::default, |index| {
                while self.game.moves().len() > index && self.game.step_back().is_some() {}
                Update::new(BoardChange::Jump, [Message::TakenBack])
            }),
            PlayCommand::Rematch => {
                let update = self.restart(self.game.rewound(0));
                self.autosave.note_replay();
                update
            }
            PlayCommand::SwapSeats => self.restart(self.game.swapped()),
        };
        if update.board == BoardChange::Jump {
            self.losing_move = self.game.losing_move();
        }
        update.notice = consequence.or(update.notice);
        update
    }

    /// Notes that help was taken, and says what that has changed.
    fn take_help(&mut self) -> Option<Message> {
        let consequence = if self.autosave.is_final() {
            Some(Message::ResultStands)
        } else {
            (*self.attempt() == Attempt::Unaided).then_some(Message::NowHelped)
        };
        self.summary = None;
        self.autosave.note_help();
        consequence
    }

    fn saves(&mut self) -> Update {
        Update::saving(self.autosave.saves(&self.game))
    }

    fn next_hint(&mut self) -> Update {
        let hints = self.choices.hints.next(self.game.position().rules());
        self.choices.hints = hints;
        self.game.clear_folds();
        let mut update = match hints {
            Hints::Off => Update::new(BoardChange::None, [Message::HintsOff]),
            // The step before the results has shown the folds.
            _ => Update::new(BoardChange::None, self.game.coach().hint_lines(hints, true)),
        };
        if hints == Hints::Folds {
            update.effects.push(ProgressEvent::AskedForFolds.into());
        }
        if self.mode == Mode::Practice {
            update.effects.push(ProgressEvent::ChoseHints(hints).into());
        }
        update
    }

    fn play(&mut self, command: BoardCommand) -> Update {
        let mut update = self.game.update(command);
        if update.board != BoardChange::Move {
            return update;
        }
        if matches!(self.choices.hints, Hints::Folds | Hints::Results) {
            self.game.clear_folds();
        }
        if self.game.is_over() {
            self.best_possible = self.game.best_possible();
        }
        let latest = self.game.moves().len() - 1;
        if self.game.prediction().outcome() == Outcome::Win {
            self.losing_move = None;
        } else if self.game.is_losing_move(latest) {
            self.losing_move = Some(latest);
        }
        if self.game.last_mistake() == Some(latest) && self.shows_prediction() {
            update.events.push(self.game.commentary().mistake(latest));
            update.events.extend((self.losing_move == Some(latest)).then_some(Message::WaysOut));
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

    /// A yes confirms the command that was questioned. So does that command again, unless it would
    /// leave the game: two presses of one key are too easily made.
    fn update(&mut self, command: PlayCommand) -> Update {
        let is_repeat = self.pending == Some(command) && !self.asks_to_leave();
        let confirms = is_repeat || command == PlayCommand::Confirm { yes: true };
        let mut update = match self.pending.take().filter(|_| confirms) {
            // The question has said what help does to the game.
            Some(confirmed) if self.is_help(confirmed) => {
                Update { notice: None, ..self.carry_out(confirmed) }
            }
            Some(confirmed) => self.carry_out(confirmed),
            None if self.asks_before(command) => {
                self.pending = Some(command);
                Update::default()
            }
            None => self.carry_out(command),
        };
        update.effects.extend(self.saves().effects);
        if update.board == BoardChange::Move && self.game.is_over() {
            update.effects.push(Effect::ReadRecord);
        }
        update
    }

    fn begin(&mut self) -> Update {
        self.saves()
    }

    fn receive_verdict(&mut self, key: GameKey, verdict: &Attempt) -> bool {
        let did_count = self.attempt().counts() && self.has_begun();
        let is_ours = self.autosave.accept(key, verdict);
        self.has_lost_its_count |= did_count && !self.attempt().counts();
        is_ours
    }

    fn receive_record(&mut self, record: &Record, session: &Session) {
        if self.game.is_over() {
            let saved = self.autosave.latest();
            let is_ascii = session.preferences.is_ascii();
            self.summary = Some(EndSummary::new(saved, record, session.progress(), is_ascii));
        }
    }

    fn notes(&self, knows_folds: bool) -> Vec<Note> {
        if self.game.is_over() { self.closing_notes() } else { self.running_notes(knows_folds) }
    }

    fn first_win(&self) -> Option<Level> {
        self.summary()?.first_win
    }

    fn hints(&self) -> Hints {
        self.choices.hints
    }

    fn can_explain(&self) -> bool {
        self.mistake().is_some()
    }

    fn celebrates(&self) -> bool {
        self.game.is_won()
    }

    fn shows_prediction(&self) -> bool {
        self.choices.prediction || self.game.is_over()
    }
}
