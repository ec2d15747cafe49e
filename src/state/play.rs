//! A game that goes on the player's record: play and practice. The rules for what counts as help
//! and for when to save are here, and nowhere else.

use super::{
    Activity, Awaiting, BoardChange, BoardCommand, Effect, GameKey, GameOptions, GameState, Mode,
    Note, Save, SavedGame, Setup, Tone, Update,
};
use crate::ai::{Grade, Seed};
use crate::deal::Deal;
use crate::game::End;
use crate::messages::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PlayCommand {
    Board(BoardCommand),
    /// The answer to the tutor's question.
    Answer {
        yes: bool,
    },
    /// Takes back a person's last move together with the reply to it.
    Undo,
    /// Gives the hints for this move only.
    Hint,
    ToggleHints,
    ToggleTutor,
    OpenTables,
    Rematch,
    SwapSeats,
}

impl From<BoardCommand> for PlayCommand {
    fn from(command: BoardCommand) -> Self {
        Self::Board(command)
    }
}

/// The help that is switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Assistance {
    /// The game was begun as practice.
    practice: bool,
    hints: bool,
    tutor: bool,
}

impl Assistance {
    const fn new(practice: bool, tutor: bool) -> Self {
        Self { practice, hints: practice, tutor: practice && tutor }
    }
}

#[derive(Debug)]
pub(crate) struct PlayState {
    game: GameState,
    assistance: Assistance,
    /// Whether any help has been used.
    assisted: bool,
    /// The move that the tutor is asking about.
    pending_move: Option<End>,
    key: GameKey,
    /// The number of moves, and whether it was assisted, when the game was last saved.
    saved: Option<(usize, bool)>,
}

impl PlayState {
    /// `seed` decides a random opponent's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Self {
        let assistance = Assistance::new(setup.mode == Mode::Practice, setup.tutor);
        Self::begin(GameState::against(deal, setup.opponent, seed), assistance)
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(saved: &SavedGame, tutor: bool) -> Self {
        let GameOptions { practice, assisted, .. } = saved.options;
        Self {
            assisted: assisted || practice,
            saved: Some((saved.moves.len(), assisted || practice)),
            ..Self::begin(saved.restore(), Assistance::new(practice, tutor))
        }
    }

    /// Plays on from a watched or reviewed position. Its answers have been shown, so it is assisted.
    pub(crate) fn take_over(game: &GameState) -> Self {
        Self { assisted: true, ..Self::begin(game.taken_over(), Assistance::default()) }
    }

    fn begin(game: GameState, assistance: Assistance) -> Self {
        let (assisted, key) = (assistance.practice, GameKey::unique());
        Self { game, assistance, assisted, pending_move: None, key, saved: None }
    }

    pub(crate) const fn key(&self) -> GameKey {
        self.key
    }

    pub(crate) const fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) const fn shows_hints(&self) -> bool {
        self.assistance.hints
    }

    /// The setup that gives these players another game.
    pub(crate) fn setup(&self) -> Setup {
        let mode = if self.assistance.practice { Mode::Practice } else { Mode::Play };
        Setup { opponent: self.game.opponent(), ..Setup::new(mode, self.assistance.tutor) }
    }

    /// The tutor's question, while there is one.
    pub(crate) fn question(&self) -> Option<Message> {
        let preview = self.game.preview(self.pending_move?)?;
        let (card, best, result) = (preview.made.card, preview.best_result(), preview.result);
        Some(Message::TutorQuestion { card, best, result })
    }

    /// The tutor asks once before a blunder. Choosing the same card again takes it.
    fn take(&mut self, end: End) -> Update {
        let is_blunder = self.game.preview(end).is_some_and(|made| made.grade() == Grade::Blunder);
        let asks = self.assistance.tutor && self.game.is_persons_turn() && is_blunder;
        if self.pending_move.take() != Some(end) && asks {
            self.pending_move = Some(end);
            return Update::default();
        }
        let mut update = self.game.update(BoardCommand::Take(end));
        if update.board == BoardChange::Move {
            update.events.extend(self.game.gave_away());
        }
        update
    }

    fn undo(&mut self) -> Update {
        if !self.game.has_person_moved() {
            return Update::notice(Message::NothingToUndo);
        }
        while self.game.step_back().is_some_and(|made| !self.game.is_person(made.seat)) {}
        self.pending_move = None;
        self.with_help(Update::new(BoardChange::Jump, [Message::TakenBack]))
    }

    /// Marks the game as assisted. After the last card, nothing is help.
    fn with_help(&mut self, mut update: Update) -> Update {
        if !self.assisted && !self.game.is_over() {
            self.assisted = true;
            update.notice = Some(Message::NowAssisted);
        }
        update
    }

    /// Practice carries on into the next game. Hints turned on in play do not.
    fn restart(&mut self, game: GameState) -> Update {
        let lasting =
            if self.assistance.practice { self.assistance } else { Assistance::default() };
        *self = Self::begin(game, lasting);
        Update::new(BoardChange::NewGame, [])
    }

    /// Saves every change from a person's first move on. So a deal that was only looked at leaves
    /// no file to displace the game that is waiting to be resumed.
    fn save(&mut self) -> Option<Effect> {
        let now = (self.game.moves().len(), self.assisted);
        if !self.saved.map_or(self.game.has_person_moved(), |saved| saved != now) {
            return None;
        }
        self.saved = Some(now);
        let options = GameOptions {
            opponent: self.game.opponent(),
            opponent_seed: self.game.seed(),
            practice: self.assistance.practice,
            assisted: self.assisted,
            preset_moves: self.game.preset_moves(),
        };
        let (deal, moves) = (self.game.deal().clone(), self.game.history().ends().collect());
        Some(Effect::Save(Save::Game(self.key, SavedGame { deal, moves, options })))
    }
}

impl Activity for PlayState {
    type Command = PlayCommand;

    fn game(&self) -> &GameState {
        &self.game
    }

    fn awaiting(&self) -> Awaiting {
        if self.pending_move.is_some() { Awaiting::YesOrNo } else { self.game.awaiting() }
    }

    fn update(&mut self, command: PlayCommand) -> Update {
        let mut update = match command {
            PlayCommand::Board(BoardCommand::Take(end)) => self.take(end),
            PlayCommand::Board(command @ BoardCommand::AutoMove) => self.game.update(command),
            PlayCommand::Answer { yes } => {
                self.pending_move = self.pending_move.filter(|_| yes);
                self.pending_move.map_or_else(Update::default, |end| self.take(end))
            }
            PlayCommand::Undo => self.undo(),
            PlayCommand::Hint => self.with_help(Update::new(BoardChange::None, self.game.hints())),
            PlayCommand::ToggleHints => {
                self.assistance.hints ^= true;
                self.with_help(Update::default())
            }
            PlayCommand::ToggleTutor => {
                self.assistance.tutor ^= true;
                self.pending_move = None;
                self.with_help(Update::notice(Message::TutorSwitched { on: self.assistance.tutor }))
            }
            PlayCommand::OpenTables => {
                self.with_help(Update { effects: vec![Effect::OpenTables], ..Update::default() })
            }
            PlayCommand::Rematch => self.restart(self.game.rewound(0)),
            PlayCommand::SwapSeats => self.restart(self.game.swapped()),
        };
        update.effects.extend(self.save());
        update
    }

    fn notes(&self) -> Vec<Note> {
        let game = &self.game;
        if let Some(question) = self.question() {
            Note::list([(Tone::Prompt, Some(question)), (Tone::Aside, Some(Message::TutorKeys))])
        } else if game.is_over() {
            let unaided_win = game.beat_perfect_ai() && !self.assisted;
            Note::list([
                (Tone::Good, unaided_win.then_some(Message::BeatPerfectAi)),
                (Tone::Important, Some(game.against_par())),
                (Tone::Aside, game.replay_command(self.setup().mode)),
            ])
        } else {
            let advises = self.assistance.hints && game.is_persons_turn();
            Note::list([
                (Tone::Normal, game.last_move()),
                (Tone::Bad, game.gave_away()),
                (Tone::Important, game.aim()),
                (Tone::Normal, advises.then(|| game.advice()).flatten()),
            ])
        }
    }
}
