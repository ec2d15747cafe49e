//! Why a move is best, or was not: by folding, which a person can check.

use super::{GameState, Note, Tone};
use crate::ai::GradedMove;
use crate::game::{End, Points, Rules, Span};
use crate::messages::{Message, Name, listed};
use crate::solve::{self, Fold, Folding};

/// A number that follows a plus or a minus sign.
fn operand(value: Points) -> String {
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

impl GameState {
    pub(crate) fn folded_row(&self, span: Span) -> Vec<Points> {
        solve::folded_row(&self.row().cards()[span.indices()])
    }

    /// Which move to make, and why.
    pub(crate) fn advice(&self) -> Option<Message> {
        let span = self.remaining()?;
        if span.count() == 1 {
            return Some(Message::OnlyCard { card: self.row().at(span, End::Left) });
        } else if !self.folds() {
            return self.best_option();
        }
        let folded = self.folded_row(span);
        Some(verdict(&folded, listed(&folded)))
    }

    /// The hints and the advice, as lines of text.
    pub(crate) fn hints(&self) -> Vec<Message> {
        self.hint_lines().into_iter().chain(self.advice()).collect()
    }

    /// What the row folded to when a mistake was made. A mistake is always on its smaller side.
    pub(super) fn why_wrong(&self, mistake: &GradedMove, who: Name) -> Message {
        if mistake.made.before.rules() != Rules::Plain {
            return self.why_option(mistake);
        }
        let row = listed(&self.folded_row(mistake.made.span));
        Message::FoldedTo { row, end: mistake.made.end.other(), who }
    }

    /// A mistake's position, its folds and its better end, as lines of text.
    pub(super) fn mistake_lines(&self, index: usize) -> Vec<Message> {
        let mistake = self.graded(self.moves()[index]);
        let (span, who) = (mistake.made.span, self.name(mistake.made.seat));
        if mistake.made.before.rules() != Rules::Plain {
            return vec![self.gave_away(&mistake), self.why_option(&mistake)];
        }
        let row = listed(&Folding::new(self.row(), span).values());
        let folds = Folding::complete(self.row(), span);
        let sums = folds.folds().iter().map(|fold| Message::FoldSum { sum: fold_sum(fold) });
        let heading = Message::RowAtMove { number: index + 1, row };
        [heading].into_iter().chain(sums).chain([self.why_wrong(&mistake, who)]).collect()
    }

    /// The notes on the player's own folds if there are any, and else the advice if it is `wanted`.
    pub(super) fn coaching(&self, wanted: bool) -> Vec<Note> {
        let Some(own) = self.own_folds() else {
            return Note::list([(Tone::Important, wanted.then(|| self.advice()).flatten())]);
        };
        let latest = match own.latest() {
            Some(Ok(fold)) => (Tone::Important, Some(Message::FoldSum { sum: fold_sum(fold) })),
            Some(Err(refusal)) => (Tone::Bad, Some(refusal.clone())),
            None => (Tone::Normal, None),
        };
        let row = || listed(&own.folding().values());
        let next = if own.is_complete() {
            (Tone::Important, self.advice())
        } else if own.cursor().is_some() {
            (Tone::Prompt, Some(Message::ChoosePeak { row: row() }))
        } else {
            (Tone::Prompt, Some(Message::PeaksLeft { row: row() }))
        };
        Note::list([latest, next])
    }
}
