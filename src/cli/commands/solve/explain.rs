//! `--explain`: the folds, the folded row and how it is shared out. Under other rules, every
//! first move with its result.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};

use crate::game::{End, Points, Row, Rules};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::solve::{self, Folding, Solution};
use crate::state::{GameState, fold_sum, share_sum, verdict};

/// Up to this many cards, each fold is followed by the row that it leaves.
const SHORT_ROW: usize = 40;

#[derive(Serialize)]
pub(super) struct FoldJson {
    at: usize,
    value: Points,
}

/// The keys `folds` and `folded`. An empty row has no [`Row`].
pub(super) fn json(row: Option<&Row>) -> (Vec<FoldJson>, Vec<Points>) {
    let Some(folding) = row.map(|row| Folding::complete(row, row.whole())) else {
        return Default::default();
    };
    let folds =
        folding.folds().iter().map(|fold| FoldJson { at: fold.at, value: fold.result.value });
    (folds.collect(), folding.values())
}

fn list<'a>(values: impl IntoIterator<Item = &'a Points>) -> String {
    values.into_iter().map(Points::to_string).collect::<Vec<_>>().join(", ")
}

pub(super) fn text(out: &mut impl Write, row: &Row, solution: &Solution) -> io::Result<()> {
    let complete = Folding::complete(row, row.whole());
    let sums: Vec<_> = complete.folds().iter().map(fold_sum).collect();
    let width = sums.iter().map(String::len).max().unwrap_or(0);
    writeln!(
        out,
        "\n{}",
        if sums.is_empty() { Message::ExplainNoPeak } else { Message::ExplainFolds }
    )?;
    let mut folding = Folding::new(row, row.whole());
    for (fold, sum) in complete.folds().iter().zip(sums) {
        if row.count() <= SHORT_ROW && folding.fold(fold.at).is_ok() {
            writeln!(out, "  {sum:width$}    {}", list(&folding.values()))?;
        } else {
            writeln!(out, "  {sum}")?;
        }
    }

    let folded = complete.values();
    let mut conclusion = vec![verdict(&folded, list(&folded))];
    // The best move above is the left one on a tie, which folding does not always see.
    if (solve::bigger_end(&folded), solution.best_move()) == (Some(End::Right), Some(End::Left)) {
        conclusion.push(Message::ExplainEitherWay);
    }
    let shares: Vec<_> = solve::share_out(&folded).collect();
    let [first, second] = [0, 1].map(|seat| list(shares.iter().skip(seat).step_by(2)));
    let lines = vec![
        Message::Paragraph(conclusion),
        Message::ExplainShares { first, count: shares.len(), second },
        Message::ExplainMargin { sum: share_sum(&folded) },
    ];
    writeln!(out, "{}", Message::Lines(lines))?;
    if let Some([odd, even]) = odd_and_even_sums(row) {
        writeln!(out, "\n{}", Message::ExplainOddEven { odd, even, lead: (odd - even).abs() })?;
    }
    Ok(())
}

/// The sums of the 1st, 3rd, ... cards and of the others, if the first player can take either set.
pub(super) fn odd_and_even_sums(row: &Row) -> Option<[Points; 2]> {
    row.count().is_multiple_of(2).then(|| row.alternate_sums(row.whole()))
}

pub(super) fn options_text(row: &Row, rules: Rules) -> Result<Message, OutOfMemory> {
    let game = GameState::at_start(row.clone(), rules)?;
    let line = |pick| {
        let why = game.reasons().consequence(game.history().preview(pick)?).into();
        Some(Message::SolveOption {
            name: game.commentary().move_name(pick).into(),
            result: game.result(pick),
            why,
        })
    };
    Ok(Message::Lines(game.position().legal_moves().filter_map(line).collect()))
}

pub(super) fn options_json(row: Option<&Row>, rules: Rules) -> Result<Vec<Value>, Message> {
    let Some(row) = row else { return Ok(Vec::new()) };
    let game = GameState::at_start(row.clone(), rules)?;
    let option = |pick| json!({ "move": format!("{pick}"), "margin": game.result(pick).0 });
    Ok(game.position().legal_moves().map(option).collect())
}
