//! The ways that a round begins: afresh, from a saved game, or from another round.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Assistance, GameState};
use crate::ai::{Player, Seed, Strategy, Tables};
use crate::deal::Deal;
use crate::game::{BySeat, Game, Seat};
use crate::store::{GameOptions, SavedGame};

impl GameState {
    /// You, in the deal's seat, against an opponent.
    pub(crate) fn against(deal: Deal, opponent: Player, seed: Seed) -> Self {
        let players =
            BySeat::from_fn(|seat| if seat == deal.seat { Player::Human } else { opponent });
        Self::between(deal, players, seed)
    }

    pub(crate) fn between(deal: Deal, players: BySeat<Player>, seed: Seed) -> Self {
        Self {
            tables: Arc::new(Tables::new(&deal.row)),
            game: Game::new(deal.row.clone()),
            deal,
            players,
            seed,
            preset_moves: 0,
            assistance: Assistance::default(),
            assisted: false,
            pending_move: None,
        }
    }

    /// A position to play on from, against the perfect AI.
    pub(crate) fn set_up(game: Game, seat: Seat) -> Self {
        let deal = Deal::own(game.row().clone(), seat);
        Self {
            preset_moves: game.moves().len(),
            game,
            ..Self::against(deal, Player::PERFECT, Seed::default())
        }
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(saved: &SavedGame, tutor: bool) -> Self {
        let GameOptions { opponent, opponent_seed, practice, assisted, preset_moves } =
            saved.options;
        let assistance = if practice { Assistance::practice(tutor) } else { Assistance::default() };
        let fresh = Self::against(saved.deal.clone(), opponent, opponent_seed);
        Self { game: saved.game(), assisted, preset_moves, ..fresh }.with_assistance(assistance)
    }

    pub(crate) fn with_assistance(self, assistance: Assistance) -> Self {
        Self { assistance, assisted: self.assisted || assistance != Assistance::default(), ..self }
    }

    pub(crate) fn to_saved(&self, played: Timestamp) -> SavedGame {
        let options = GameOptions {
            opponent: self.opponent(),
            opponent_seed: self.seed,
            practice: self.assistance.practice,
            assisted: self.assisted,
            preset_moves: self.preset_moves,
        };
        let moves = self.game.ends().collect();
        SavedGame { deal: self.deal.clone(), moves, options, played }
    }

    /// The same deal and players, with no move made and no aid given.
    pub(crate) fn at_the_start(&self) -> Self {
        let game = Game::new(self.row().clone());
        Self {
            game,
            preset_moves: 0,
            assistance: Assistance::default(),
            assisted: false,
            pending_move: None,
            ..self.clone()
        }
    }

    /// A rematch.
    pub(crate) fn again(&self) -> Self {
        self.at_the_start().with_assistance(self.lasting_assistance())
    }

    /// The round as it ends if each seat's AI, or else perfect play, makes the remaining moves.
    pub(crate) fn played_out(&self) -> Self {
        let mut state = self.clone();
        while state.reply().or_else(|| state.move_like(Strategy::Perfect)).is_some() {}
        state
    }

    /// The same row from its start, with the players in each other's seats.
    pub(crate) fn swapped(&self) -> Self {
        let players = BySeat::from_fn(|seat| self.players[seat.other()]);
        // Only a lone person has a seat in the deal.
        let deal = if self.you().is_some() { self.deal.swapped() } else { self.deal.clone() };
        Self { deal, players, ..self.again() }
    }

    /// Practice carries on into the next game. A hint called up in play does not.
    fn lasting_assistance(&self) -> Assistance {
        if self.assistance.practice { self.assistance } else { Assistance::default() }
    }

    /// A game that goes on from here without hints. With no person at it yet, one takes the seat
    /// to move. It counts as assisted, since its answers have been on show.
    pub(crate) fn taken_over(&self) -> Self {
        let mut state =
            Self { preset_moves: self.game.moves().len(), assisted: true, ..self.clone() };
        state.assistance = Assistance::default();
        if let Some(seat) = self.turn().filter(|_| self.is_watched()) {
            state.players[seat] = Player::Human;
            if seat != state.deal.seat {
                state.deal = state.deal.swapped();
            }
        }
        state
    }
}
