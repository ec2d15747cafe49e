//! The ways that a round begins: afresh, from a saved game, or from another round.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Aid, Round};
use crate::ai::{Player, Seed, Strategy, Tables};
use crate::deal::Deal;
use crate::game::{BySeat, Game, Seat};
use crate::store::{SavedGame, Terms};

impl Round {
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
            given: 0,
            aid: Aid::default(),
            assisted: false,
            questioned: None,
        }
    }

    /// A position to play on from, against the perfect AI.
    pub(crate) fn set_up(game: Game, seat: Seat) -> Self {
        let deal = Deal::own(game.row().clone(), seat);
        Self {
            given: game.moves().len(),
            game,
            ..Self::against(deal, Player::PERFECT, Seed::default())
        }
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(saved: &SavedGame, tutor: bool) -> Self {
        let Terms { opponent, opponent_seed, practice, assisted, given } = saved.terms;
        let aid = if practice { Aid::practice(tutor) } else { Aid::default() };
        let fresh = Self::against(saved.deal.clone(), opponent, opponent_seed);
        Self { game: saved.game(), assisted, given, ..fresh }.with_aid(aid)
    }

    pub(crate) fn with_aid(self, aid: Aid) -> Self {
        Self { aid, assisted: self.assisted || aid != Aid::default(), ..self }
    }

    pub(crate) fn to_saved(&self, played: Timestamp) -> SavedGame {
        let terms = Terms {
            opponent: self.opponent(),
            opponent_seed: self.seed,
            practice: self.aid.practice,
            assisted: self.assisted,
            given: self.given,
        };
        let moves = self.game.ends().collect();
        SavedGame { deal: self.deal.clone(), moves, terms, played }
    }

    /// The same deal and players, with no move made and no aid given.
    pub(crate) fn at_the_start(&self) -> Self {
        let game = Game::new(self.row().clone());
        Self {
            game,
            given: 0,
            aid: Aid::default(),
            assisted: false,
            questioned: None,
            ..self.clone()
        }
    }

    /// A rematch.
    pub(crate) fn again(&self) -> Self {
        self.at_the_start().with_aid(self.lasting_aid())
    }

    /// The round as it ends if each seat's AI, or else perfect play, makes the remaining moves.
    pub(crate) fn played_out(&self) -> Self {
        let mut round = self.clone();
        while round.reply().or_else(|| round.move_like(Strategy::Perfect)).is_some() {}
        round
    }

    /// The same row from its start, with the players in each other's seats.
    pub(crate) fn swapped(&self) -> Self {
        let players = BySeat::from_fn(|seat| self.players[seat.other()]);
        // Only a lone person has a seat in the deal.
        let deal = if self.you().is_some() { self.deal.swapped() } else { self.deal.clone() };
        Self { deal, players, ..self.again() }
    }

    /// Practice carries on into the next game. A hint called up in play does not.
    fn lasting_aid(&self) -> Aid {
        if self.aid.practice { self.aid } else { Aid::default() }
    }

    /// A game that goes on from here without hints. With no person at it yet, one takes the seat
    /// to move. It counts as assisted, since its answers have been on show.
    pub(crate) fn taken_over(&self) -> Self {
        let mut round = Self { given: self.game.moves().len(), assisted: true, ..self.clone() };
        round.aid = Aid::default();
        if let Some(seat) = self.turn().filter(|_| self.is_exhibition()) {
            round.players[seat] = Player::Human;
            if seat != round.deal.seat {
                round.deal = round.deal.swapped();
            }
        }
        round
    }
}
