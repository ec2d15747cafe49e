//! When a game is saved, and what help does to its place on the record.

use jiff::civil::Date;

use crate::game::Outcome;
use crate::messages::Message;
use crate::state::{Effect, GameKey, GameOptions, GameState, Save, SavedGame};

#[derive(Debug)]
pub(crate) struct Autosave {
    key: GameKey,
    options: GameOptions,
    /// The number of moves and the options when the game was last saved.
    saved: Option<(usize, GameOptions)>,
}

impl Autosave {
    pub(crate) fn new(game: &GameState, practice: bool) -> Self {
        let options = GameOptions {
            practice,
            assisted: practice,
            preset_moves: game.preset_moves(),
            ..GameOptions::new(game.opponent(), game.seed())
        };
        Self { key: GameKey::unique(), options, saved: None }
    }

    pub(crate) fn resume(saved: &SavedGame) -> Self {
        let options = GameOptions {
            assisted: saved.options.assisted || saved.options.practice,
            ..saved.options
        };
        Self { key: GameKey::unique(), options, saved: Some((saved.moves.len(), options)) }
    }

    pub(crate) const fn key(&self) -> GameKey {
        self.key
    }

    pub(crate) const fn options(&self) -> GameOptions {
        self.options
    }

    pub(crate) const fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub(crate) fn has_begun(&self) -> bool {
        self.saved.is_some_and(|(_, options)| !options.only_seen)
    }

    /// Whether the game counts, and can still be won.
    pub(crate) fn is_at_stake(&self) -> bool {
        self.options.is_counted() && !self.options.conceded
    }

    pub(crate) fn set_day(&mut self, game: &GameState, today: impl FnOnce() -> Date) {
        if !self.is_saved() && self.options.day.is_none() {
            self.options.day = game.deal().spec().and_then(|spec| spec.seed.day()).map(|_| today());
        }
    }

    pub(crate) const fn mark_replay(&mut self) {
        self.options.replay = true;
    }

    /// Notes that help was taken, and says what that has changed.
    pub(crate) fn mark_assisted(&mut self, game: &GameState) -> Option<Message> {
        self.concede(game);
        let is_first = !std::mem::replace(&mut self.options.assisted, true);
        (is_first && !self.options.conceded).then_some(Message::NowAssisted)
    }

    /// Counts the game as a loss, if its win has gone. On a row whose par is a draw, the draw
    /// stands for the win.
    pub(crate) fn concede(&mut self, game: &GameState) {
        let outcome = game.prediction().outcome();
        let is_gone = outcome == Outcome::Loss || outcome < game.par().outcome();
        let concedes = is_gone && self.is_at_stake() && game.has_person_moved() && !game.is_over();
        self.options.conceded |= concedes;
    }

    /// Saves every change from a person's first move on. A deal that was only looked at leaves no
    /// file, and one whose answers were shown leaves only a note of that, so neither displaces the
    /// game that is waiting to be resumed.
    pub(crate) fn save(&mut self, game: &GameState) -> Option<Effect> {
        let has_begun = game.has_person_moved() || self.has_begun();
        let options = GameOptions { only_seen: !has_begun, ..self.options };
        let now = (if has_begun { game.moves().len() } else { game.preset_moves() }, options);
        if self.saved == Some(now) || !has_begun && !options.assisted {
            return None;
        }
        self.saved = Some(now);
        let (deal, moves) = (game.deal().clone(), game.history().picks().take(now.0).collect());
        Some(Effect::Save(Save::Game(self.key, SavedGame { deal, moves, options }.into())))
    }
}
