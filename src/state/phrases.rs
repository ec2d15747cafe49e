//! What both front ends say about a round. It is all ASCII, so that any terminal can show it.

use std::fmt;

use super::GameState;
use crate::ai::Player;
use crate::deal::{FirstMover, Origin};
use crate::game::{Margin, Move, Outcome, Seat};
use crate::named::Named;

/// What a seat is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Name {
    You,
    Ai,
    First,
    Second,
}

impl Name {
    /// At the start of a sentence.
    pub(super) const fn subject(self) -> &'static str {
        match self {
            Self::Ai => "The AI",
            _ => self.label(),
        }
    }

    /// Inside a sentence.
    pub(super) const fn possessive(self) -> &'static str {
        match self {
            Self::You => "your",
            Self::Ai => "the AI's",
            Self::First => "First's",
            Self::Second => "Second's",
        }
    }

    pub(crate) const fn label(self) -> &'static str {
        match self {
            Self::You => "You",
            Self::Ai => "AI",
            Self::First => "First",
            Self::Second => "Second",
        }
    }
}

impl From<Seat> for Name {
    fn from(seat: Seat) -> Self {
        match seat {
            Seat::First => Self::First,
            Seat::Second => Self::Second,
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.label())
    }
}

/// `win by 7`, `lose by 3` or `draw`.
pub(crate) fn hint(margin: Margin) -> String {
    match margin.outcome() {
        Outcome::Win => format!("win by {}", margin.0),
        Outcome::Loss => format!("lose by {}", -margin.0),
        Outcome::Draw => "draw".into(),
    }
}

/// `a win by 7`, `a loss by 3` or `a draw`.
pub(super) fn verdict(margin: Margin) -> String {
    match margin.outcome() {
        Outcome::Loss => format!("a loss by {}", -margin.0),
        Outcome::Win | Outcome::Draw => format!("a {}", hint(margin)),
    }
}

/// `the 7 on the left`, or `the last card, the 7`.
pub(super) fn card_taken(made: Move) -> String {
    match made.span.count() {
        1 => format!("the last card, the {}", made.card),
        _ => format!("the {} on the {}", made.card, made.end),
    }
}

impl GameState {
    pub(crate) fn name(&self, seat: Seat) -> Name {
        match self.you() {
            Some(you) if you == seat => Name::You,
            Some(_) => Name::Ai,
            None => seat.into(),
        }
    }

    /// The strategy of a seat, where that is worth saying: a lone AI is perfect unless told.
    pub(crate) fn style_of_play(&self, seat: Seat) -> Option<&'static str> {
        let player = self.player(seat);
        let usual = player == Player::Human || player == Player::PERFECT && !self.is_watched();
        (!usual).then(|| player.name())
    }

    /// The seat that the prediction favours. Once the game is over, it has won.
    pub(crate) fn leader(&self) -> Option<Seat> {
        self.prediction().leader(self.side())
    }

    /// `you win by 7`, `AI wins by 3` or `a draw`.
    fn forecast(&self) -> String {
        let lead = self.prediction().0.abs();
        match self.leader().map(|seat| self.name(seat)) {
            None => "a draw".into(),
            Some(Name::You) => format!("you win by {lead}"),
            Some(name) => format!("{name} wins by {lead}"),
        }
    }

    /// It says what it rests on when an opponent may not live up to that.
    pub(crate) fn prediction_phrase(&self) -> String {
        let fallible = |seat| Some(seat) != self.you() && self.player(seat) != Player::PERFECT;
        let caveat =
            if Seat::ALL.into_iter().any(fallible) { ", assuming perfect play" } else { "" };
        format!("Prediction: {}{caveat}", self.forecast())
    }

    /// `You win 32 to 25`, `AI wins 32 to 25` or `Draw, 9 each`, for a finished game.
    pub(crate) fn result_phrase(&self) -> String {
        let score = |seat| self.game.position().score(seat);
        let Some(winner) = self.leader() else {
            return format!("Draw, {} each", score(Seat::First));
        };
        let name = self.name(winner);
        let verb = if name == Name::You { "win" } else { "wins" };
        format!("{name} {verb} {} to {}", score(winner), score(winner.other()))
    }

    /// Whether a person has just beaten the perfect AI.
    pub(crate) fn beat_perfect_ai(&self) -> bool {
        let won = self.game.is_over() && self.prediction().outcome() == Outcome::Win;
        won && self.you().is_some() && self.opponent() == Player::PERFECT
    }

    /// The result against par, for a finished game.
    pub(crate) fn par_phrase(&self) -> String {
        let (par, who) = (self.par(), self.name(self.side()));
        match self.prediction().0 - par.0 {
            0 => format!("{who} made par ({par})."),
            short @ ..0 => format!("{who} finished {} short of par ({par}).", -short),
            over => format!("{who} beat par ({par}) by {over}."),
        }
    }

    /// What there is to play for, until a person has moved.
    pub(crate) fn aim_phrase(&self) -> Option<String> {
        if self.has_person_moved() || self.game.is_over() {
            return None;
        }

        Some(match self.you() {
            None => format!("With perfect play it ends: {}.", self.forecast()),
            Some(seat) if self.preset_moves > 0 => format!(
                "You take over the {seat} seat. Perfect play from here gives {}.",
                verdict(self.prediction())
            ),
            Some(_) if self.par().outcome() == Outcome::Win => {
                format!("You can win this row. Perfect play wins by {}: that is par.", self.par().0)
            }
            Some(_) => format!(
                "You cannot win this row against perfect play. Aim for par: {}.",
                hint(self.par())
            ),
        })
    }

    pub(crate) fn last_move_phrase(&self) -> Option<String> {
        self.game.moves().last().map(|&made| self.move_phrase(made))
    }

    /// `The AI took the 7 on the left.`
    pub(crate) fn move_phrase(&self, made: Move) -> String {
        format!("{} took {}.", self.name(made.seat).subject(), card_taken(made))
    }

    /// How the latest move by a person shifted the prediction, if it did.
    pub(crate) fn shift_phrase(&self) -> Option<String> {
        let mistake = self.last_mistake()?;
        let (made, cost) = (mistake.made, mistake.cost());
        let mover = self.name(made.seat).subject();
        let (before, after) = (verdict(mistake.best_result()), verdict(mistake.result));
        Some(format!(
            "{mover} gave away {cost} by taking the {}: from {before} to {after}.",
            made.card
        ))
    }

    /// The tutor's question, while there is one.
    pub(crate) fn tutor_phrase(&self) -> Option<String> {
        let preview = self.preview(self.pending_move?)?;
        let (before, after) = (verdict(preview.best_result()), verdict(preview.result));
        Some(format!("The {} turns {before} into {after}. Take it anyway?", preview.made.card))
    }

    /// The level and seed of a dealt row.
    pub(crate) fn origin_phrases(&self) -> Option<[String; 2]> {
        let spec = self.deal.spec()?;
        let remark = match self.deal.origin {
            Origin::Swapped(_) => ", swapped",
            _ if spec.seed.is_daily() => ", daily",
            _ => "",
        };
        Some([format!("{}{remark}", spec.level.name()), format!("seed {}", spec.seed)])
    }

    /// The command that starts this very game again, unless the row is too long to be copied.
    pub(crate) fn replay_phrase(&self) -> Option<String> {
        const LONGEST: usize = 100;
        let spelled_out = !matches!(self.deal.origin, Origin::Dealt(_));
        (!spelled_out || self.row().count() <= LONGEST)
            .then(|| format!("Replay: {}", self.replay_command()))
    }

    fn replay_command(&self) -> String {
        let mut words = vec![format!("cardrow {}", self.mode().name())];
        if let Origin::Dealt(spec) = self.deal.origin {
            words.push(spec.flags());
        } else {
            words.push(self.row().to_string());
            if self.you() == Some(Seat::Second) {
                words.push(format!("--first {}", FirstMover::Ai.name()));
            }
            if Seat::ALL.into_iter().any(|seat| self.player(seat) == Player::RANDOM) {
                words.push(format!("--seed {}", self.seed));
            }
        }
        let opponents = if self.is_watched() {
            Seat::ALL.map(|seat| self.player(seat)).to_vec()
        } else {
            vec![self.opponent()]
        };
        if opponents.iter().any(|&player| player != Player::PERFECT) {
            let names: Vec<_> = opponents.iter().map(|player| player.name()).collect();
            words.push(format!("--opponent {}", names.join(",")));
        }
        words.join(" ")
    }
}
