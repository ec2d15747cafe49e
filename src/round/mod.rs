//! One game in progress: seats, turns, undo and hints, and the words for them.
//!
//! Both front ends and every mode play through [`Round`].

pub(crate) mod listing;
mod phrases;
mod reasons;
mod recap;
mod setup;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use jiff::Timestamp;

pub(crate) use phrases::{Name, counted, hint, sentence_case};
pub(crate) use recap::Recap;
pub(crate) use setup::{Mode, Setup};

use crate::ai::{Grade, Graded, Player, Seed, Strategy, Tables};
use crate::deal::{Deal, Level, Order, Refusal};
use crate::game::{BySeat, End, Game, Margin, Move, Row, Seat, Span};
use crate::store::{SavedGame, Terms};

#[derive(Clone, Debug)]
pub(crate) struct Round {
    deal: Deal,
    tables: Arc<Tables>,
    game: Game,
    players: BySeat<Player>,
    /// Decides a random player's moves.
    seed: Seed,
    /// The opening moves that were given, and that undo leaves in place.
    floor: usize,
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
            floor: 0,
            aid: Aid::default(),
            assisted: false,
            questioned: None,
        }
    }

    /// A position to play on from, against the perfect AI.
    pub(crate) fn set_up(game: Game, seat: Seat) -> Self {
        let deal = Deal::own(game.row().clone(), seat);
        Self {
            floor: game.moves().len(),
            game,
            ..Self::against(deal, Player::PERFECT, Seed::default())
        }
    }

    /// `tutor` is the player's setting, which applies if the game is practice.
    pub(crate) fn resume(saved: &SavedGame, tutor: bool) -> Self {
        let Terms { opponent, opponent_seed, practice, assisted } = saved.terms;
        let aid = if practice { Aid::practice(tutor) } else { Aid::default() };
        let fresh = Self::against(saved.deal.clone(), opponent, opponent_seed);
        Self { game: saved.game(), assisted, ..fresh }.with_aid(aid)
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
        };
        let moves = self.game.ends().collect();
        SavedGame { deal: self.deal.clone(), moves, terms, played }
    }

    /// The same deal and players, with no move made and no aid given.
    pub(crate) fn at_the_start(&self) -> Self {
        let game = Game::new(self.row().clone());
        Self {
            game,
            floor: 0,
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
        Self { deal: self.deal.swapped(), players, ..self.again() }
    }

    /// The same players on another deal of this kind, or of `level` if this row was not dealt.
    pub(crate) fn redealt(&self, level: Level, seed: Seed) -> Result<Self, Refusal> {
        let deal = Order { seed, ..self.deal.order().unwrap_or(Order::new(level, seed)) }.deal()?;
        let round = match self.you() {
            Some(_) => Self::against(deal, self.opponent(), seed),
            None => Self::between(deal, self.players, seed),
        };
        Ok(round.with_aid(self.lasting_aid()))
    }

    /// Practice carries on into the next game. A hint called up in play does not.
    fn lasting_aid(&self) -> Aid {
        if self.aid.practice { self.aid } else { Aid::default() }
    }

    /// A game that goes on from here without hints. With no person at it yet, one takes the seat
    /// to move. It counts as assisted, since its answers have been on show.
    pub(crate) fn taken_over(&self) -> Self {
        let mut round = Self { floor: self.game.moves().len(), assisted: true, ..self.clone() };
        round.aid = Aid::default();
        if let Some(seat) = self.turn().filter(|_| self.is_exhibition()) {
            round.players[seat] = Player::Human;
            if seat != round.deal.seat {
                round.deal = round.deal.swapped();
            }
        }
        round
    }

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
        let moves = self.game.moves().iter().skip(self.floor);
        moves.rev().map(|&made| Graded::new(&self.tables, made))
    }

    /// The latest move by a person, or by anyone in an exhibition, if it cost something.
    pub(crate) fn last_mistake(&self) -> Option<Graded> {
        let latest =
            self.recent().find(|last| self.is_exhibition() || self.is_person(last.made.seat));
        latest.filter(|last| last.grade() != Grade::Best)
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
        if self.game.moves().len() > self.floor { self.game.undo() } else { None }
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.recent().take(2).any(|last| self.is_person(last.made.seat))
    }

    /// Takes back a person's last move together with the reply to it, if there is one to take.
    pub(crate) fn undo(&mut self) -> bool {
        let possible = self.can_undo();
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
