//! The interface between the state and the front ends.

use crate::deal::Level;
use crate::game::{Pick, Points};
use crate::messages::Message;
use crate::state::{
    Attempt, Comparison, FoldCommand, GameKey, GameState, Hints, ProgressEvent, Record, RunLog,
    Save, Session,
};

/// Something that is played or shown on a board. Only [`Activity::update`] makes a move.
pub(crate) trait Activity {
    type Command: Copy + From<BoardCommand>;

    fn game(&self) -> &GameState;

    fn awaiting(&self) -> Awaiting;

    /// A command that does not apply now changes nothing.
    fn update(&mut self, command: Self::Command) -> Update;

    /// What there is to say about how things stand. Folds come up only if the player knows them.
    fn notes(&self, knows_folds: bool) -> Vec<Note>;

    /// Called once, when it is put before the player.
    fn begin(&mut self) -> Update {
        Update::default()
    }

    /// Returns whether the verdict was about this game.
    fn receive_verdict(&mut self, _key: GameKey, _verdict: &Attempt) -> bool {
        false
    }

    fn receive_record(&mut self, _record: &Record, _session: &Session) {}

    /// Hears what the player's files hold of a run through the gauntlet, once it has been saved.
    /// `None` if that changes nothing.
    fn receive_run(&mut self, _saved: &RunLog) -> Option<Update> {
        None
    }

    /// Whether the moves are being replayed rather than chosen.
    fn is_playback(&self) -> bool {
        false
    }

    /// How much the board gives away about the next move.
    fn hints(&self) -> Hints {
        Hints::Off
    }

    /// Whether there is a move for [`BoardCommand::Why`] to explain.
    fn can_explain(&self) -> bool {
        false
    }

    /// Whether a game has just been won, or a lesson finished.
    fn celebrates(&self) -> bool {
        false
    }

    /// Whether folding on the board is allowed.
    fn can_fold(&self) -> bool {
        self.game().folds()
    }

    /// Whether the prediction, par and the cost of moves are shown.
    fn shows_prediction(&self) -> bool {
        true
    }

    /// Whether the player is held to folding, so that there is no way to stop.
    fn only_folds(&self) -> bool {
        false
    }

    /// The level at which the game that has just ended was the player's first win.
    fn first_win(&self) -> Option<Level> {
        None
    }

    /// The move that was made from this position, if the notes are about it.
    fn marked_move(&self) -> Option<Pick> {
        None
    }
}

/// The commands that every activity takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BoardCommand {
    /// A person's move.
    Take(Pick),
    /// The AI's move, or the next one in a playback. The front end decides when.
    AutoMove,
    Fold(FoldCommand),
    /// The number that was asked for.
    Answer(Points),
    /// Asks why a move was a mistake.
    Why,
}

/// What has to happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Awaiting {
    Move,
    AutoMove,
    /// A bot is still thinking about the next move of a playback.
    Bot,
    /// The player is choosing a peak to fold.
    Peak,
    YesOrNo,
    Number,
    /// It has ended or is paused.
    Nothing,
}

/// What a command did.
#[derive(Debug, Default)]
#[must_use]
pub(crate) struct Update {
    pub(crate) board: BoardChange,
    /// A remark on the command itself, which neither the board nor the notes would show.
    pub(crate) notice: Option<Message>,
    /// What happened, for a front end that cannot redraw the board and the notes.
    pub(crate) events: Vec<Message>,
    pub(crate) effects: Vec<Effect>,
}

impl Update {
    pub(crate) fn new(board: BoardChange, events: impl IntoIterator<Item = Message>) -> Self {
        Self { board, events: Vec::from_iter(events), ..Self::default() }
    }

    pub(crate) fn saving(saves: impl IntoIterator<Item = Save>) -> Self {
        Self { effects: saves.into_iter().map(Effect::Save).collect(), ..Self::default() }
    }

    pub(crate) fn notice(notice: Message) -> Self {
        Self { notice: Some(notice), ..Self::default() }
    }

    pub(crate) fn explain(comparison: Option<Comparison>) -> Self {
        let effects = comparison.map(|comparison| Effect::Explain(comparison.into()));
        Self { effects: Vec::from_iter(effects), ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum BoardChange {
    #[default]
    None,
    /// One move was made.
    Move,
    /// The same game, at another position.
    Jump,
    /// Another game, or a fresh start at this one.
    NewGame,
}

/// Something for the front end to do.
#[derive(Clone, Debug)]
pub(crate) enum Effect {
    Save(Save),
    /// The answer comes to [`Activity::receive_record`].
    ReadRecord,
    OpenTables,
    Explain(Box<Comparison>),
}

impl From<ProgressEvent> for Effect {
    fn from(event: ProgressEvent) -> Self {
        Self::Save(Save::Progress(event))
    }
}

/// A paragraph under the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Note {
    pub(crate) tone: Tone,
    pub(crate) message: Message,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tone {
    Normal,
    Aside,
    Important,
    /// It asks the player to do something.
    Prompt,
    Good,
    Bad,
}

impl Note {
    pub(crate) const fn new(tone: Tone, message: Message) -> Self {
        Self { tone, message }
    }

    /// A note for each message that there is.
    pub(crate) fn list(notes: impl IntoIterator<Item = (Tone, Option<Message>)>) -> Vec<Self> {
        let note = |(tone, message): (_, Option<_>)| Some(Self { tone, message: message? });
        notes.into_iter().filter_map(note).collect()
    }
}
