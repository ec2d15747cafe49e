//! The messages that say how a game stands.

use crate::ai::{Grade, Player};
use crate::deal::Origin;
use crate::game::{Move, Pick, Seat};
use crate::messages::{Message, Name};
use crate::state::GameState;

/// What can be said of how a game stands.
#[derive(Clone, Copy)]
pub(crate) struct Commentary<'a> {
    pub(in crate::state::game) game: &'a GameState,
}

impl Commentary<'_> {
    pub(crate) fn took(self, who: Name, made: Move) -> Message {
        match made.span.count() {
            1 => Message::TookLast { who, card: made.card },
            _ => Message::Took { who, card: self.game.taken(made), pick: made.pick },
        }
    }

    fn leader_name(self) -> Name {
        self.game.name(self.game.leader().unwrap_or(self.game.side()))
    }

    /// The prediction, or the result once the game is over.
    pub(crate) fn standing(self) -> Message {
        let score = |seat| self.game.position().score(seat);
        let may_err =
            |seat| Some(seat) != self.game.you() && self.game.player(seat) != Player::PERFECT;
        let who = self.leader_name();
        match self.game.leader() {
            _ if !self.game.is_over() => {
                let assumed = Seat::ALL.into_iter().any(may_err);
                Message::Prediction { who, lead: self.game.prediction(), assumed }
            }
            Some(winner) => Message::Won { who, high: score(winner), low: score(winner.other()) },
            None => Message::Drawn { score: score(Seat::First) },
        }
    }

    /// The same as a sentence, for lines of text.
    pub(crate) fn standing_sentence(self) -> Message {
        Message::PlainResult { result: self.standing().into() }
    }

    /// The result against par, for a finished game.
    pub(crate) fn against_par(self) -> Message {
        let par = self.game.par();
        let who = self.game.name(self.game.side());
        match self.game.prediction().0 - par.0 {
            0 => Message::MadePar { who, par },
            short @ ..0 => Message::ShortOfPar { who, points: -short, par },
            points => Message::BeatPar { who, par, points },
        }
    }

    /// What there is to play for, until a person has moved.
    pub(crate) fn aim(self) -> Option<Message> {
        let result = self.game.prediction();
        let seat =
            self.game.you().filter(|_| !self.game.has_person_moved() && !self.game.is_over())?;
        Some(if self.game.preset_moves() > 0 {
            Message::AimTakenOver { seat, result }
        } else {
            Message::AimPar { result: self.game.par() }
        })
    }

    pub(crate) fn last_move(self) -> Option<Message> {
        self.game.moves().last().map(|&made| self.took(self.game.name(made.seat), made))
    }

    /// What the move with this index gave away, and the AI's reply if that was the latest move.
    pub(crate) fn mistake(self, index: usize) -> Message {
        let graded = self.game.graded(self.game.moves()[index]);
        let who = self.game.name(graded.made.seat);
        let card = self.game.taken(graded.made);
        let loss = match graded.grade() {
            Grade::Blunder => Message::GaveOutcomeAway { who, card, best: graded.best_result() },
            Grade::Best | Grade::Slip => Message::GavePointsAway { who, card, cost: graded.cost() },
        };
        match self.game.moves()[index..] {
            [_, reply] => {
                Message::MistakeAndReply { loss: loss.into(), card: self.game.taken(reply) }
            }
            _ => Message::Mistake { loss: loss.into() },
        }
    }

    /// A move as it is typed: `left`, `left 2`, or `card 5` with its value.
    pub(crate) fn move_name(self, pick: Pick) -> Message {
        match pick.opening() {
            Some(index) => Message::MoveOpeningWithValue {
                number: index + 1,
                card: self.game.history().dealt()[index],
            },
            None => Message::move_name(self.game.rules(), pick),
        }
    }

    /// A move as a sentence names it: `the left`, `left 2`, or `card 5` with its value.
    pub(crate) fn move_phrase(self, pick: Pick) -> Message {
        match pick {
            Pick::Cards(end, _) if !self.game.rules().takes_several() => Message::TheEnd { end },
            _ => self.move_name(pick),
        }
    }

    /// Par, and whose it is.
    pub(crate) fn whose_par(self) -> Message {
        Message::ParOf { who: self.game.name(self.game.side()), par: self.game.par() }
    }

    /// The rules, unless they are the plain ones.
    pub(crate) fn notable_rules(self) -> Option<Message> {
        self.game.rules().flag().map(|_| Message::RulesName { rules: self.game.rules() })
    }

    /// The level and the seed of a dealt row.
    pub(crate) fn origin(self) -> Option<[Message; 2]> {
        let spec = self.game.deal().spec()?;
        let level = match self.game.deal().origin {
            Origin::Swapped(_) => Message::LevelSwapped { level: spec.level },
            _ if spec.seed.day().is_some() => Message::LevelDaily { level: spec.level },
            _ => Message::LevelName { level: spec.level },
        };
        Some([level, Message::Seed { seed: spec.seed }])
    }
}
