//! The messages that say how a game stands.

use crate::ai::{Grade, Player};
use crate::deal::{FirstMover, Origin};
use crate::game::{End, Move, Pick, Seat};
use crate::messages::{Message, Name, Taken};
use crate::named::Named;
use crate::state::{GameState, Mode};

/// A row of one's own that is longer than this gets no replay command.
const LONGEST_REPLAY: usize = 100;

impl GameState {
    pub(crate) fn took(&self, who: Name, made: Move) -> Message {
        match made.span.count() {
            1 => Message::TookLast { who, card: made.card },
            _ => Message::Took { who, card: self.taken(made), pick: made.pick },
        }
    }

    pub(crate) fn name(&self, seat: Seat) -> Name {
        match self.you() {
            Some(you) if you == seat => Name::You,
            Some(_) => Name::Ai,
            None => seat.into(),
        }
    }

    fn leader_name(&self) -> Name {
        self.name(self.leader().unwrap_or(self.side()))
    }

    /// The prediction, or the result once the game is over.
    pub(crate) fn standing(&self) -> Message {
        let score = |seat| self.position().score(seat);
        let may_err = |seat| Some(seat) != self.you() && self.player(seat) != Player::PERFECT;
        let who = self.leader_name();
        match self.leader() {
            _ if !self.is_over() => {
                let assumed = Seat::ALL.into_iter().any(may_err);
                Message::Prediction { who, lead: self.prediction(), assumed }
            }
            Some(winner) => Message::Won { who, high: score(winner), low: score(winner.other()) },
            None => Message::Drawn { score: score(Seat::First) },
        }
    }

    /// The result against par, for a finished game.
    pub(crate) fn against_par(&self) -> Message {
        let (par, who) = (self.par(), self.name(self.side()));
        match self.prediction().0 - par.0 {
            0 => Message::MadePar { who, par },
            short @ ..0 => Message::ShortOfPar { who, points: -short, par },
            points => Message::BeatPar { who, par, points },
        }
    }

    /// What there is to play for, until a person has moved.
    pub(crate) fn aim(&self) -> Option<Message> {
        let result = self.prediction();
        let seat = self.you().filter(|_| !self.has_person_moved() && !self.is_over())?;
        Some(if self.preset_moves() > 0 {
            Message::AimTakenOver { seat, result }
        } else {
            Message::AimPar { result: self.par() }
        })
    }

    pub(crate) fn last_move(&self) -> Option<Message> {
        self.moves().last().map(|&made| self.took(self.name(made.seat), made))
    }

    /// What the move with this index gave away, and the AI's reply if that was the latest move.
    pub(crate) fn mistake(&self, index: usize) -> Message {
        let graded = self.graded(self.moves()[index]);
        let (who, card) = (self.name(graded.made.seat), self.taken(graded.made));
        let loss = match graded.grade() {
            Grade::Blunder => Message::GaveOutcomeAway { who, card, best: graded.best_result() },
            Grade::Best | Grade::Slip => Message::GavePointsAway { who, card, cost: graded.cost() },
        };
        match self.moves()[index..] {
            [_, reply] => Message::MistakeAndReply { loss: loss.into(), card: self.taken(reply) },
            _ => Message::Mistake { loss: loss.into() },
        }
    }

    /// The cards that a move takes, from the end inwards.
    pub(crate) fn taken(&self, made: Move) -> Taken {
        let cards = match made.pick {
            Pick::Opening(_) => return Taken(vec![made.card]),
            Pick::Cards(..) => self.row().cards()[made.indices()].iter().copied(),
        };
        Taken(if made.end == End::Left { cards.collect() } else { cards.rev().collect() })
    }

    /// A move as it is typed: `left`, `left 2`, or `card 5` with its value.
    pub(crate) fn move_name(&self, pick: Pick) -> Message {
        match pick.opening() {
            Some(index) => Message::MoveOpeningWithValue {
                number: index + 1,
                card: self.history().dealt()[index],
            },
            None => Message::move_name(self.rules(), pick),
        }
    }

    /// A move as a sentence names it: `the left`, `left 2`, or `card 5` with its value.
    pub(crate) fn move_phrase(&self, pick: Pick) -> Message {
        match pick {
            Pick::Cards(end, _) if !self.rules().takes_several() => Message::TheEnd { end },
            _ => self.move_name(pick),
        }
    }

    /// Par, and whose it is.
    pub(crate) fn whose_par(&self) -> Message {
        Message::ParOf { who: self.name(self.side()), par: self.par() }
    }

    /// The rules, unless they are the plain ones.
    pub(crate) fn notable_rules(&self) -> Option<Message> {
        self.rules().flag().map(|_| Message::RulesName { rules: self.rules() })
    }

    /// The level and the seed of a dealt row.
    pub(crate) fn origin(&self) -> Option<[Message; 2]> {
        let spec = self.deal().spec()?;
        let level = match self.deal().origin {
            Origin::Swapped(_) => Message::LevelSwapped { level: spec.level },
            _ if spec.seed.day().is_some() => Message::LevelDaily { level: spec.level },
            _ => Message::LevelName { level: spec.level },
        };
        Some([level, Message::Seed { seed: spec.seed }])
    }

    /// The command that starts this very game again.
    pub(crate) fn replay_command(&self, mode: Mode) -> Option<Message> {
        let mut words = vec![format!("cardrow {}", mode.name())];
        if self.has_bot() {
            return None;
        } else if let Origin::Dealt(spec) = self.deal().origin {
            words.push(spec.flags());
        } else if self.row().count() > LONGEST_REPLAY {
            return None;
        } else {
            words.push(self.deal().row.to_string());
            words.extend(self.rules().flag());
            if self.you() == Some(Seat::Second) {
                words.push(format!("--first {}", FirstMover::Ai.name()));
            }
            if Seat::ALL.into_iter().any(|seat| self.player(seat) == Player::RANDOM) {
                words.push(format!("--seed {}", self.seed()));
            }
        }
        let opponents = match mode {
            Mode::Watch => Seat::ALL.map(|seat| self.player(seat)).to_vec(),
            Mode::Play | Mode::Practice => vec![self.opponent()],
        };
        if opponents.iter().any(|&player| player != Player::PERFECT) {
            let names: Vec<_> = opponents.iter().map(|player| player.name()).collect();
            words.push(format!("--opponent {}", names.join(",")));
        }
        Some(Message::ReplayCommand { command: words.join(" ") })
    }
}
