//! Why a move is best, or was not: by folding, which a person can check.

use crate::ai::GradedMove;
use crate::game::{End, Points, Span};
use crate::messages::{Message, listed};
use crate::solve::{self, Fold, Folding};
use crate::state::{GameState, Note, Tone};

/// More folds than this are not read out one by one.
const MOST_SUMS: usize = 24;

/// A number that follows a plus or a minus sign.
pub(crate) fn operand(value: Points) -> String {
    if value < 0 { format!("({value})") } else { value.to_string() }
}

/// `5 - 8 + 1 = -2`.
pub(crate) fn fold_sum(fold: &Fold) -> String {
    let [x, m, y] = fold.parts.map(|part| part.value);
    format!("{x} - {} + {} = {}", operand(m), operand(y), fold.result.value)
}

/// `8 - 4 + (-1) = 3`: a folded row as the players share it out.
pub(crate) fn share_sum(folded: &[Points]) -> String {
    let mut shares = solve::share_out(folded);
    let mut margin = shares.next().unwrap_or(0);
    let mut sum = margin.to_string();
    for (share, (sign, factor)) in shares.zip([(" - ", -1), (" + ", 1)].into_iter().cycle()) {
        sum.extend([sign, &operand(share)]);
        margin += factor * share;
    }
    if folded.len() > 1 { format!("{sum} = {margin}") } else { sum }
}

/// Which end a folded row says to take. `row` is the row as it is to be shown.
pub(crate) fn verdict(folded: &[Points], row: String) -> Message {
    match solve::bigger_end(folded) {
        Some(end) => Message::FoldsTo { row, end },
        None => Message::FoldsToEither { row, count: folded.len() },
    }
}

/// A game as folding sees it.
#[derive(Clone, Copy)]
pub(crate) struct Peaks<'a> {
    pub(in crate::state::game) game: &'a GameState,
}

impl Peaks<'_> {
    pub(crate) fn folded_row(self, span: Span) -> Vec<Points> {
        solve::folded_row(&self.game.row().cards()[span.indices()])
    }

    /// The index of the leftmost peak among the cards that remain.
    pub(crate) fn first_peak(self) -> Option<usize> {
        let span = self.game.remaining().filter(|_| self.game.folds())?;
        Some(span.index(End::Left) + Folding::new(self.game.row(), span).first_peak()?)
    }

    /// The sum of each fold of the cards that remain.
    pub(crate) fn fold_sums(self) -> Vec<Message> {
        let Some(span) = self.game.remaining().filter(|_| self.game.folds()) else {
            return Vec::new();
        };
        let folding = Folding::complete(self.game.row(), span);
        if folding.folds().len() > MOST_SUMS {
            return Vec::new();
        }
        folding.folds().iter().map(|fold| Message::FoldSum { sum: fold_sum(fold) }).collect()
    }

    /// What the row folded to before a mistake, which is always on that row's smaller side.
    pub(crate) fn folded_before(self, mistake: &GradedMove) -> Option<Message> {
        let made = mistake.made;
        (mistake.cost() > 0 && made.before.rules().folds()).then(|| Message::FoldedTo {
            row: listed(&self.folded_row(made.span)),
            end: made.end.other(),
        })
    }

    /// The player's latest fold, and what is left to do. There are none until they fold.
    pub(crate) fn folding_notes(self) -> Vec<Note> {
        let Some(own) = self.game.own_folds() else { return Vec::new() };
        let latest = own.latest().map(|latest| match latest {
            Ok(fold) => Note::new(Tone::Important, Message::FoldSum { sum: fold_sum(fold) }),
            Err(refusal) => Note::new(Tone::Bad, refusal.clone()),
        });
        let row = listed(&own.folding().values());
        let next = if own.is_complete() {
            self.game.coach().advice(true).map(|advice| Note::new(Tone::Important, advice))
        } else if own.cursor().is_some() {
            Some(Note::new(Tone::Prompt, Message::ChoosePeak { row }))
        } else {
            Some(Note::new(Tone::Prompt, Message::PeaksLeft { row }))
        };
        latest.into_iter().chain(next).collect()
    }
}
