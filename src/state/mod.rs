//! One game in progress: seats, turns, undo and hints, and the words for them.
//!
//! Both front ends and every mode play through [`GameState`].

pub(crate) mod listing;
mod phrases;
mod reasons;
mod review;
mod setup;
mod start;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use phrases::{Name, hint};
pub(crate) use review::GameReview;
pub(crate) use setup::{Mode, Setup};

use crate::ai::{Grade, GradedMove, Player, Seed, Strategy, Tables};
use crate::deal::Deal;
use crate::game::{BySeat, End, Game, Margin, Move, Points, Row, Seat, Span};

#[derive(Clone, Debug)]
pub(crate) struct GameState {
    deal: Deal,
    tables: Arc<Tables>,
    game: Game,
    players: BySeat<Player>,
    /// Decides a random player's moves.
    seed: Seed,
    /// The opening moves that were made before a person took over. Undo leaves them in place.
    preset_moves: usize,
    assistance: Assistance,
    /// Whether any aid has been used.
    assisted: bool,
    /// The move that the tutor is asking about.
    pending_move: Option<End>,
}

/// The help that is switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Assistance {
    /// The game was begun as practice.
    pub(crate) practice: bool,
    pub(crate) hints: bool,
    pub(crate) tutor: bool,
}

impl Assistance {
    pub(crate) const fn practice(tutor: bool) -> Self {
        Self { practice: true, hints: true, tutor }
    }
}

/// The result of a person's move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Taken(Move),
    /// The tutor asks first. Choosing the same card again takes it.
    Questioned,
    OutOfTurn,
}

impl GameState {
    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn row(&self) -> &Row {
        self.game.row()
    }

    pub(crate) const fn assistance(&self) -> Assistance {
        self.assistance
    }

    pub(crate) const fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) const fn remaining(&self) -> Option<Span> {
        self.game.position().remaining()
    }

    pub(crate) fn turn(&self) -> Option<Seat> {
        self.game.position().turn()
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        self.players[seat]
    }

    /// Who plays against the deal's seat.
    pub(crate) fn opponent(&self) -> Player {
        self.players[self.deal.seat.other()]
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.players[seat] == Player::Human
    }

    /// Whether no person is playing.
    pub(crate) fn is_watched(&self) -> bool {
        !Seat::ALL.into_iter().any(|seat| self.is_person(seat))
    }

    /// The seat of the one person playing, unless there are two or none.
    pub(crate) fn you(&self) -> Option<Seat> {
        Seat::ALL.into_iter().find(|&seat| self.is_person(seat) && !self.is_person(seat.other()))
    }

    /// The seat whose side par, the prediction and the margin are told from.
    pub(crate) fn side(&self) -> Seat {
        self.you().unwrap_or(Seat::First)
    }

    pub(crate) fn par(&self) -> Margin {
        self.tables.par(self.side())
    }

    /// Once the game is over, this is its result.
    pub(crate) fn prediction(&self) -> Margin {
        self.tables.prediction(self.game.position(), self.side())
    }

    /// What taking `end` would come to for the mover.
    pub(crate) fn preview(&self, end: End) -> Option<GradedMove> {
        self.game.preview(end).ok().map(|made| GradedMove::new(&self.tables, made))
    }

    /// The moves made since the given opening, latest first.
    fn recent(&self) -> impl Iterator<Item = GradedMove> {
        let moves = self.game.moves().iter().skip(self.preset_moves);
        moves.rev().map(|&made| GradedMove::new(&self.tables, made))
    }

    /// The latest move by a person, or by anyone in an exhibition, if it cost something.
    pub(crate) fn last_mistake(&self) -> Option<GradedMove> {
        let latest = self.recent().find(|last| self.is_watched() || self.is_person(last.made.seat));
        latest.filter(|last| last.grade() != Grade::Best)
    }

    /// What a seat's moves have cost since the given opening.
    pub(crate) fn given_away(&self, seat: Seat) -> Points {
        self.recent().filter(|graded| graded.made.seat == seat).map(|graded| graded.cost()).sum()
    }

    pub(crate) fn awaits_person(&self) -> bool {
        self.turn().is_some_and(|seat| self.is_person(seat))
    }

    pub(crate) fn awaits_ai(&self) -> bool {
        self.turn().is_some_and(|seat| !self.is_person(seat))
    }

    /// A person's move.
    pub(crate) fn attempt(&mut self, end: End) -> Attempt {
        let Some(preview) = self.preview(end).filter(|_| self.awaits_person()) else {
            return Attempt::OutOfTurn;
        };
        if self.assistance.tutor
            && preview.grade() == Grade::Blunder
            && self.pending_move != Some(end)
        {
            self.pending_move = Some(end);
            return Attempt::Questioned;
        }
        self.apply_move(end).map_or(Attempt::OutOfTurn, Attempt::Taken)
    }

    pub(crate) const fn pending_move(&self) -> Option<End> {
        self.pending_move
    }

    pub(crate) const fn cancel_move(&mut self) {
        self.pending_move = None;
    }

    /// The AI's move, if it is an AI's turn.
    pub(crate) fn reply(&mut self) -> Option<Move> {
        match self.players[self.turn()?] {
            Player::Ai(strategy) => self.move_like(strategy),
            Player::Human => None,
        }
    }

    /// The move that `strategy` would make, whoever's turn it is.
    fn move_like(&mut self, strategy: Strategy) -> Option<Move> {
        self.apply_move(strategy.pick(&self.tables, self.remaining()?, self.seed))
    }

    /// A move for whoever's turn it is, with no questions asked.
    pub(crate) fn apply_move(&mut self, end: End) -> Option<Move> {
        self.pending_move = None;
        self.game.take(end).ok()
    }

    /// Takes back one move, whoever made it.
    pub(crate) fn step_back(&mut self) -> Option<Move> {
        self.pending_move = None;
        if self.game.moves().len() > self.preset_moves { self.game.undo() } else { None }
    }

    /// Whether a person has made a move. Until then there is nothing to undo, or worth saving.
    pub(crate) fn has_person_moved(&self) -> bool {
        self.recent().take(2).any(|last| self.is_person(last.made.seat))
    }

    /// Takes back a person's last move together with the reply to it, if there is one to take.
    pub(crate) fn undo(&mut self) -> bool {
        let possible = self.has_person_moved();
        if possible {
            while self.step_back().is_some_and(|made| !self.is_person(made.seat)) {}
            self.assisted = true;
        }
        possible
    }

    /// Notes that the player has seen the answers. After the last card, that is no help.
    pub(crate) const fn mark_assisted(&mut self) {
        self.assisted |= !self.game.is_over();
    }

    pub(crate) const fn toggle_hints(&mut self) {
        self.assistance.hints = !self.assistance.hints;
        self.mark_assisted();
    }

    pub(crate) const fn toggle_tutor(&mut self) {
        self.assistance.tutor = !self.assistance.tutor;
        self.cancel_move();
        self.mark_assisted();
    }
}
