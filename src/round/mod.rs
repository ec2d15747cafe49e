//! One game in progress: seats, turns, undo and hints, and the words for them.
//!
//! Both front ends and every mode play through [`Round`].

pub(crate) mod listing;
mod phrases;
mod reasons;
mod recap;
mod setup;
mod start;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub(crate) use phrases::{Name, hint};
pub(crate) use recap::Recap;
pub(crate) use setup::{Mode, Setup};

use crate::ai::{Grade, Graded, Player, Seed, Strategy, Tables};
use crate::deal::Deal;
use crate::game::{BySeat, End, Game, Margin, Move, Points, Row, Seat, Span};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    deal: Deal,
    tables: Arc<Tables>,
    game: Game,
    players: BySeat<Player>,
    /// Decides a random player's moves.
    seed: Seed,
    /// The opening moves that were made before the players sat down. Undo leaves them in place.
    given: usize,
    aid: Aid,
    /// Whether any aid has been used.
    assisted: bool,
    /// The move that the tutor is asking about.
    questioned: Option<End>,
}

/// The help that is switched on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Aid {
    /// The game was begun as practice.
    pub(crate) practice: bool,
    pub(crate) hints: bool,
    pub(crate) tutor: bool,
}

impl Aid {
    pub(crate) const fn practice(tutor: bool) -> Self {
        Self { practice: true, hints: true, tutor }
    }
}

/// What came of a person's reaching for a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    Taken(Move),
    /// The tutor asks first. Reaching for the same card again takes it.
    Questioned,
    OutOfTurn,
}

impl Round {
    pub(crate) fn tables(&self) -> &Tables {
        &self.tables
    }

    pub(crate) const fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) const fn row(&self) -> &Row {
        self.game.row()
    }

    pub(crate) const fn aid(&self) -> Aid {
        self.aid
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
    pub(crate) fn is_exhibition(&self) -> bool {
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
    pub(crate) fn preview(&self, end: End) -> Option<Graded> {
        self.game.preview(end).ok().map(|made| Graded::new(&self.tables, made))
    }

    /// The moves made since the given opening, latest first.
    fn recent(&self) -> impl Iterator<Item = Graded> {
        let moves = self.game.moves().iter().skip(self.given);
        moves.rev().map(|&made| Graded::new(&self.tables, made))
    }

    /// The latest move by a person, or by anyone in an exhibition, if it cost something.
    pub(crate) fn last_mistake(&self) -> Option<Graded> {
        let latest =
            self.recent().find(|last| self.is_exhibition() || self.is_person(last.made.seat));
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
        if self.aid.tutor && preview.grade() == Grade::Blunder && self.questioned != Some(end) {
            self.questioned = Some(end);
            return Attempt::Questioned;
        }
        self.force(end).map_or(Attempt::OutOfTurn, Attempt::Taken)
    }

    pub(crate) const fn questioned(&self) -> Option<End> {
        self.questioned
    }

    pub(crate) const fn reconsider(&mut self) {
        self.questioned = None;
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
        self.force(strategy.pick(&self.tables, self.remaining()?, self.seed))
    }

    /// A move for whoever's turn it is, with no questions asked.
    pub(crate) fn force(&mut self, end: End) -> Option<Move> {
        self.questioned = None;
        self.game.take(end).ok()
    }

    /// Takes back one move, whoever made it.
    pub(crate) fn step_back(&mut self) -> Option<Move> {
        self.questioned = None;
        if self.game.moves().len() > self.given { self.game.undo() } else { None }
    }

    /// Whether a person has made a move. Until then there is nothing to undo, or worth saving.
    pub(crate) fn is_begun(&self) -> bool {
        self.recent().take(2).any(|last| self.is_person(last.made.seat))
    }

    /// Takes back a person's last move together with the reply to it, if there is one to take.
    pub(crate) fn undo(&mut self) -> bool {
        let possible = self.is_begun();
        if possible {
            while self.step_back().is_some_and(|made| !self.is_person(made.seat)) {}
            self.assisted = true;
        }
        possible
    }

    /// Notes that the player has seen the answers. After the last card, that is no help.
    pub(crate) const fn consult(&mut self) {
        self.assisted |= !self.game.is_over();
    }

    pub(crate) const fn toggle_hints(&mut self) {
        self.aid.hints = !self.aid.hints;
        self.consult();
    }

    pub(crate) const fn toggle_tutor(&mut self) {
        self.aid.tutor = !self.aid.tutor;
        self.reconsider();
        self.consult();
    }
}
