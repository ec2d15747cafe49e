//! The numbers in a lesson's text. Each is a `{placeholder}` that the engine fills in.

use crate::ai::alternate_sums;
use crate::game::Points;
use crate::solve::{Method, fold_peak};
use crate::state::GameState;

/// The number that a placeholder names, given the round as it stands.
pub(super) fn fact(name: &str, state: &GameState) -> Option<Points> {
    let (row, tables, position) = (state.row(), state.tables(), state.game().position());
    let card = |index: usize| row.cards().get(index).map(|card| card.value());
    let span = |left: &str, right: &str| row.span(left.parse().ok()?, right.parse().ok()?);
    Some(match *name.split(' ').collect::<Vec<_>>() {
        ["count"] => row.count().try_into().ok()?,
        ["par"] => state.par().0,
        ["you"] => position.score(state.side()),
        ["ai"] => position.score(state.side().other()),
        ["lead"] => position.margin(state.side()).0,
        ["odd"] => alternate_sums(row, row.whole())[0],
        ["even"] => alternate_sums(row, row.whole())[1],
        ["card", index] => card(index.parse().ok()?)?,
        ["fmap", left, right] => tables.fmap(span(left, right)?),
        ["gmap", left, right] => tables.gmap(span(left, right)?),
        ["margin", left, right] => tables.value(span(left, right)?).0,
        ["fold", peak] => {
            let peak: usize = peak.parse().ok()?;
            fold_peak(card(peak.checked_sub(1)?)?, card(peak)?, card(peak + 1)?)?
        }
        ["steps", method] => {
            let method = Method::ALL.into_iter().find(|known| known.name() == method)?;
            method.run(row.cards()).ok()?.steps.try_into().ok()?
        }
        _ => return None,
    })
}

/// The text with its placeholders filled in. One that names nothing stays as it is.
pub(super) fn fill_in(template: &str, state: &GameState) -> String {
    let mut pieces = template.split('{');
    let opening = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(opening, |text, piece| {
        let filled =
            piece.split_once('}').and_then(|(name, rest)| Some((fact(name, state)?, rest)));
        match filled {
            Some((value, rest)) => format!("{text}{value}{rest}"),
            None => format!("{text}{{{piece}"),
        }
    })
}
