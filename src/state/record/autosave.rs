//! When a game in progress is saved.

use super::{Attempt, Entry, GameKey, Save, SavedGame};
use crate::state::GameState;

#[derive(Debug)]
pub(crate) struct Autosave {
    key: GameKey,
    /// The game as it was last saved, or as it was dealt.
    latest: SavedGame,
    attempt: Attempt,
    written: Written,
    /// The word that the game has begun or been resumed, until it has been sent.
    opening: Option<Save>,
}

/// What the game has left among the player's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Written {
    Nothing,
    /// Only a note that the deal's answers were shown.
    Note,
    Game,
}

impl Autosave {
    pub(crate) fn new(game: &GameState, is_practice: bool) -> Self {
        let mut attempt = Attempt::against(game.opponent());
        if is_practice {
            attempt.note_help(&[]);
        }
        let latest = SavedGame {
            deal: game.deal().clone(),
            moves: game.history().picks().collect(),
            preset_moves: game.preset_moves(),
            opponent: game.opponent(),
            opponent_seed: game.seed(),
            is_practice,
            attempt: attempt.clone(),
        };
        let key = GameKey::unique();
        let opening = Some(Save::Begin(key, latest.deal.clone()));
        Self { key, latest, attempt, written: Written::Nothing, opening }
    }

    /// A file from elsewhere is left as it is, and the game goes on in a new one.
    pub(crate) fn resume(entry: Entry) -> Self {
        let key = GameKey::unique();
        let mut latest = entry.saved.clone();
        latest.attempt.note_resumed();
        let opening = if entry.is_own {
            Save::Resume(key, entry.into())
        } else {
            Save::Begin(key, latest.deal.clone())
        };
        let attempt = latest.attempt.clone();
        Self { key, latest, attempt, written: Written::Game, opening: Some(opening) }
    }

    pub(crate) const fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub(crate) const fn latest(&self) -> &SavedGame {
        &self.latest
    }

    /// Whether there is a saved game to go on with.
    pub(crate) fn has_begun(&self) -> bool {
        self.written == Written::Game
    }

    /// Whether the player's last move has been made, which settles the result.
    pub(crate) fn is_final(&self) -> bool {
        self.latest.is_finished()
    }

    /// Help with a finished game leaves that game as it was, and what follows is a replay.
    pub(crate) fn note_help(&mut self) {
        self.attempt.note_help(&self.latest.moves);
        if self.is_final() {
            self.attempt.note_replay();
        }
    }

    pub(crate) fn note_replay(&mut self) {
        self.attempt.note_replay();
    }

    pub(crate) fn note_new_deal(&mut self) {
        if !self.is_final() {
            self.attempt.note_new_deal();
        }
    }

    /// Returns whether the verdict was about this game. Its file has the verdict already.
    pub(crate) fn accept(&mut self, key: GameKey, verdict: &Attempt) -> bool {
        if key == self.key {
            self.attempt.accept(verdict);
            self.latest.attempt.accept(verdict);
        }
        key == self.key
    }

    /// What there is to save since the last call.
    pub(crate) fn saves(&mut self, game: &GameState) -> Vec<Save> {
        let opening = self.opening.take();
        opening.into_iter().chain(self.change(game)).collect()
    }

    /// A deal that was only looked at leaves no game, so it does not displace the one that is
    /// waiting to be resumed.
    fn change(&mut self, game: &GameState) -> Option<Save> {
        if game.has_person_moved() {
            self.attempt.note_prediction(game.prediction(), game.par());
        } else if self.written != Written::Game {
            if self.written == Written::Note || !self.attempt.is_helped() {
                return None;
            }
            self.written = Written::Note;
            return Some(Save::Seen(game.deal().clone()));
        }
        // Saving the AI's closing move ahead of its pause means that leaving then loses no result.
        let moves = Vec::from_iter(game.history().picks().chain(game.closing_reply()));
        if moves == self.latest.moves && self.attempt == self.latest.attempt {
            return None;
        }
        self.written = Written::Game;
        self.latest.moves = moves;
        self.latest.attempt = self.attempt.clone();
        Some(Save::Game(self.key, self.latest.clone().into()))
    }
}
