//! AI against AI.

use crate::ai::{Player, Seed};
use crate::deal::Deal;
use crate::game::{BySeat, Seat};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, Dailies, GameState, Mode, Note, Save, Setup, Timeline,
    TimelineCommand, Tone, Update,
};

#[derive(Debug)]
pub(crate) struct WatchState {
    timeline: Timeline,
}

impl WatchState {
    /// `seed` decides a random player's moves.
    pub(crate) fn new(setup: Setup, deal: Deal, seed: Seed) -> Result<Self, OutOfMemory> {
        let players = BySeat { first: setup.opponent, second: setup.second };
        GameState::new(deal, players, seed).map(Self::played_out)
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

    fn played_out(game: GameState) -> Self {
        let finished = game.played_out();
        Self::showing(game, &finished)
    }

    fn showing(game: GameState, finished: &GameState) -> Self {
        Self { timeline: Timeline::new(game, finished) }
    }

    /// The same row with the AIs in each other's seats.
    pub(crate) fn swapped(&self) -> Self {
        Self::played_out(self.game().swapped())
    }

    /// The setup that gives these AIs another game.
    pub(crate) fn setup(&self) -> Setup {
        let [opponent, second] = Seat::ALL.map(|seat| self.game().player(seat));
        Setup { mode: Mode::Watch, opponent, second, tutor: false }
    }

    fn last_reason(&self) -> Option<Message> {
        self.game().moves().last().map(|&made| self.game().reasons().reason(made))
    }
}

impl Activity for WatchState {
    type Command = TimelineCommand;

    fn game(&self) -> &GameState {
        self.timeline.game()
    }

    fn awaiting(&self) -> Awaiting {
        self.timeline.awaiting()
    }

    /// Watching a day's deal gives its answers away.
    fn begin(&mut self) -> Update {
        let deal = self.game().deal();
        if Dailies::identify(deal).is_none() {
            return Update::default();
        }
        Update { notice: Some(Message::NowSeen), ..Update::saving([Save::Seen(deal.clone())]) }
    }

    fn update(&mut self, command: TimelineCommand) -> Update {
        let mut update = self.timeline.update(command);
        if update.board == BoardChange::Move {
            update.events = Vec::from_iter(self.last_reason());
        }
        update
    }

    fn notes(&self, _: bool) -> Vec<Note> {
        let game = self.game();
        if game.is_folding() {
            return game.peaks().folding_notes();
        }
        let outlook = game.reasons().look_ups().unwrap_or_else(|| game.commentary().against_par());
        Note::list([
            (Tone::Normal, self.last_reason().or(Some(Message::GmapMeans))),
            (Tone::Important, Some(outlook)),
        ])
    }

    fn is_playback(&self) -> bool {
        true
    }
}
