//! Help with the move that is to be made, in steps.

use crate::game::{End, Rules};
use crate::messages::{Message, listed};
use crate::solve;
use crate::state::GameState;

/// Of more moves than this, a list of results has only the best ones.
const MOST_RESULTS: usize = 24;

/// How much help is shown. Each step tells more than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Hints {
    Off,
    /// Where to start thinking, without the answer.
    Nudge,
    Folds,
    /// Each move's result. Practice opens with this.
    #[default]
    Results,
}

impl Hints {
    /// The next step. There is none for folds where the rules make them useless.
    pub(crate) const fn next(self, rules: Rules) -> Self {
        match self {
            Self::Off => Self::Nudge,
            Self::Nudge if rules.folds() => Self::Folds,
            Self::Nudge | Self::Folds => Self::Results,
            Self::Results => Self::Off,
        }
    }

    /// The results come with the folds only for a player who has met them.
    pub(crate) fn shows_folds(self, knows_folds: bool) -> bool {
        self == Self::Folds || self == Self::Results && knows_folds
    }
}

/// Help with the move that is to be made.
#[derive(Clone, Copy)]
pub(crate) struct Coach<'a> {
    pub(in crate::state::game) game: &'a GameState,
}

impl Coach<'_> {
    /// The sentence that goes with a step of help.
    pub(crate) fn hint(self, hints: Hints, knows_folds: bool) -> Option<Message> {
        match hints {
            Hints::Off => None,
            Hints::Nudge => self.nudge(),
            Hints::Folds if !self.game.folds() => self.nudge(),
            Hints::Folds | Hints::Results => self.advice(hints.shows_folds(knows_folds)),
        }
    }

    /// A step of help where there is no board to draw it on.
    pub(crate) fn hint_lines(self, hints: Hints, knows_folds: bool) -> Vec<Message> {
        let mut lines = match hints {
            Hints::Off | Hints::Nudge => Vec::new(),
            Hints::Folds => self.game.peaks().fold_sums(),
            Hints::Results => self.result_lines(),
        };
        lines.extend(self.hint(hints, knows_folds));
        lines
    }

    fn nudge(self) -> Option<Message> {
        let span = self.game.remaining()?;
        Some(match (self.game.position().rules(), self.game.peaks().first_peak()) {
            _ if span.count() == 1 => return self.advice(false),
            (Rules::Ring, _) => Message::NudgeRing,
            (Rules::Take(_), _) => Message::NudgeTake,
            (Rules::Plain, Some(index)) => Message::NudgePeak { card: self.game.row()[index] },
            (Rules::Plain, None) => Message::NudgeNoPeak,
        })
    }

    /// Which move is best, and for whom. `with_folds` adds what the row folds to.
    pub(crate) fn advice(self, with_folds: bool) -> Option<Message> {
        let span = self.game.remaining()?;
        let who = self.game.name(self.game.turn()?);
        if span.count() == 1 {
            return Some(Message::OnlyCard { card: self.game.row().at(span, End::Left) });
        }
        let is_tie =
            self.game.folds() && End::ALL.into_iter().all(|end| self.game.is_best(end.into()));
        let folded = (with_folds && self.game.folds()).then(|| self.game.peaks().folded_row(span));
        let best = if is_tie {
            // The smaller end of a folded row is sometimes as good, which folding cannot tell.
            let is_luck = folded.as_deref().and_then(solve::bigger_end).is_some();
            Message::EitherEndFor { who, is_luck }
        } else {
            Message::BestFor {
                who,
                name: self.game.commentary().move_phrase(self.game.best_move()?).into(),
            }
        };
        Some(match folded {
            Some(folded) => Message::FoldsToAdvice { row: listed(&folded), advice: best.into() },
            None => best,
        })
    }

    /// A line for each move, with its result.
    pub(super) fn result_lines(self) -> Vec<Message> {
        let mut picks = Vec::from_iter(self.game.position().legal_moves());
        if picks.len() > MOST_RESULTS {
            picks.sort_by_key(|&pick| -self.game.result(pick));
            picks.truncate(MOST_RESULTS);
        }
        let line = |pick| Message::PlainHint {
            name: self.game.commentary().move_name(pick).into(),
            result: self.game.result(pick),
            best: self.game.is_best(pick),
        };
        picks.into_iter().map(line).collect()
    }
}
