//! AI against AI.

use super::{
    Activity, Awaiting, BoardChange, Dailies, Effect, GameState, Mode, Note, Playback,
    PlaybackCommand, Save, Setup, Tone, Update,
};
use crate::ai::{Player, Seed};
use crate::deal::Deal;
use crate::game::{BySeat, Game, Move, Seat};
use crate::memory::OutOfMemory;
use crate::messages::Message;

#[derive(Debug)]
pub(crate) struct WatchState {
    playback: Playback,
    /// Watching a day's deal gives its answers away, which is noted once.
    unsaved: Option<Save>,
}

impl WatchState {
    /// `seed` decides a random player's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        let players = BySeat { first: setup.opponent, second: setup.second };
        GameState::new(deal, players, seed).map(Self::begin)
    }

    /// A game that has already been played.
    pub(crate) fn recorded(
        deal: Deal,
        players: BySeat<Player>,
        seed: Seed,
        played: Game,
    ) -> Result<Self, OutOfMemory> {
        let game = GameState::new(deal, players, seed)?;
        Ok(Self::showing(game.clone(), &game.with_moves(played, 0)))
    }

    fn begin(game: GameState) -> Self {
        let finished = game.played_out();
        Self::showing(game, &finished)
    }

    fn showing(game: GameState, finished: &GameState) -> Self {
        let unsaved = Dailies::identify(game.deal()).map(|_| Save::seen(&game));
        Self { playback: Playback::new(game, finished), unsaved }
    }

    /// The first update saves this too, but a screen shows the answers before that.
    pub(crate) const fn take_unsaved(&mut self) -> Option<Save> {
        self.unsaved.take()
    }

    /// The same row with the AIs in each other's seats.
    pub(crate) fn swapped(&self) -> Self {
        Self::begin(self.game().swapped())
    }

    /// The setup that gives these AIs another game.
    pub(crate) fn setup(&self) -> Setup {
        let [opponent, second] = Seat::ALL.map(|seat| self.game().player(seat));
        Setup { mode: Mode::Watch, opponent, second, tutor: false }
    }

    fn last_reason(&self) -> Option<Message> {
        self.game().moves().last().map(|&made| self.game().reason(made))
    }
}

impl Activity for WatchState {
    type Command = PlaybackCommand;

    fn game(&self) -> &GameState {
        self.playback.game()
    }

    fn awaiting(&self) -> Awaiting {
        self.playback.awaiting()
    }

    fn update(&mut self, command: PlaybackCommand) -> Update {
        let board = self.playback.update(command).board;
        let seen = self.take_unsaved().map(Effect::Save);
        let reason = self.last_reason().filter(|_| board == BoardChange::Move);
        Update { effects: Vec::from_iter(seen), ..Update::new(board, reason) }
    }

    fn notes(&self) -> Vec<Note> {
        let game = self.game();
        if game.is_folding() {
            return game.coaching(true);
        }
        // A perfect AI's reason was shown before it moved, so only its move is told.
        let is_perfect = |made: &Move| game.player(made.seat) == Player::PERFECT;
        let last_move = if game.moves().last().is_some_and(is_perfect) {
            game.last_move()
        } else {
            self.last_reason()
        };
        Note::list([
            (Tone::Important, game.is_over().then(|| game.against_par())),
            (Tone::Normal, last_move),
            (Tone::Important, game.advice()),
            (Tone::Aside, game.is_over().then(|| game.replay_command(Mode::Watch)).flatten()),
        ])
    }

    fn shows_folds(&self) -> bool {
        true
    }

    fn is_playback(&self) -> bool {
        true
    }
}
