//! Why a move is best, or was not: by folding, which a person can check.

use super::Coach;
use crate::ai::{GradedMove, Strategy};
use crate::game::{End, Move, Pick, Points, Span};
use crate::messages::{Message, Name, listed};
use crate::solve::{self, Fold, Folding};
use crate::state::GameState;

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
}

pub(super) struct ByFolding<'a>(pub(super) &'a GameState);

impl Coach for ByFolding<'_> {
    fn advice(&self, span: Span) -> Option<Message> {
        let folded = self.0.folded_row(span);
        Some(verdict(&folded, listed(&folded)))
    }

    /// A mistake is always on the folded row's smaller side.
    fn why(&self, graded: &GradedMove, who: Name) -> Message {
        let row = listed(&self.0.folded_row(graded.made.span));
        match graded.cost() {
            0 => Message::FoldedToBest { row },
            _ => Message::FoldedTo { row, end: graded.made.end.other(), who },
        }
    }

    fn working(&self, mistake: &GradedMove, number: usize) -> Vec<Message> {
        let (row, span) = (self.0.row(), mistake.made.span);
        let heading = Message::RowAtMove { number, row: listed(&Folding::new(row, span).values()) };
        let folds = Folding::complete(row, span);
        let sums = folds.folds().iter().map(|fold| Message::FoldSum { sum: fold_sum(fold) });
        [heading].into_iter().chain(sums).collect()
    }

    fn motive(&self, strategy: Strategy, made: Move) -> Message {
        let (Self(game), Move { span, end, pick, .. }) = (self, made);
        let (who, card) = (game.name(made.seat), game.taken(made));
        let score = |end: End| strategy.score(game.row(), made.before.rules(), span, end.into());
        let (taken, passed) = (score(end), score(end.other()));
        match strategy {
            Strategy::Perfect => {
                let folded = game.folded_row(span);
                let is_bigger = solve::bigger_end(&folded) == Some(end);
                Message::TookBest { who, card, pick, row: listed(&folded), is_bigger }
            }
            Strategy::Lookahead => Message::TookLookingAhead { who, card, pick, taken, passed },
            _ => Message::TookBigger { who, card, pick, equal: taken == passed },
        }
    }

    fn reply(&self, _: Move) -> Option<Pick> {
        None
    }

    fn compares_ends(&self) -> bool {
        true
    }
}
