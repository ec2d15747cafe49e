//! AI against AI.

use crate::ai::{Player, Seed};
use crate::deal::Deal;
use crate::game::{BySeat, Seat};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, Dailies, Effect, GameState, Mode, Note, Save, Setup, Timeline,
    TimelineCommand, Tone, Update,
};

#[derive(Debug)]
pub(crate) struct WatchState {
    playback: Timeline,
    /// Watching a day's deal gives its answers away, which is noted once.
    unsaved: Option<Save>,
}

impl WatchState {
    /// `seed` decides a random player's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        let players = BySeat { first: setup.opponent, second: setup.second };
        GameState::new(deal, players, seed).map(Self::begin)
    }

    /// A game with a bot in it. Its moves come in as [`TimelineCommand::Append`].
    pub(crate) fn with_bots(
        deal: Deal,
        players: BySeat<Player>,
        names: BySeat<Option<Message>>,
        seed: Seed,
    ) -> Result<Self, OutOfMemory> {
        let game = GameState::new(deal, players, seed)?.with_bot_names(names);
        Ok(Self::showing(game.clone(), &game))
    }

    fn begin(game: GameState) -> Self {
        let finished = game.played_out();
        Self::showing(game, &finished)
    }

    fn showing(game: GameState, finished: &GameState) -> Self {
        let unsaved = Dailies::identify(game.deal()).map(|_| Save::seen(&game));
        Self { playback: Timeline::new(game, finished), unsaved }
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
    type Command = TimelineCommand;

    fn game(&self) -> &GameState {
        self.playback.game()
    }

    fn awaiting(&self) -> Awaiting {
        self.playback.awaiting()
    }

    fn update(&mut self, command: TimelineCommand) -> Update {
        let mut update = self.playback.update(command);
        if update.board == BoardChange::Move {
            update.events = Vec::from_iter(self.last_reason());
        }
        update.effects.extend(self.take_unsaved().map(Effect::Save));
        update
    }

    fn notes(&self, _: bool) -> Vec<Note> {
        let game = self.game();
        if game.is_folding() {
            return game.folding_notes();
        }
        let outlook = game.look_ups().unwrap_or_else(|| game.against_par());
        Note::list([(Tone::Normal, self.last_reason()), (Tone::Important, Some(outlook))])
    }

    fn is_playback(&self) -> bool {
        true
    }
}
