//! The numbers in a lesson's text and answers. The engine works out each of them.

use crate::ai::{Cell, Table};
use crate::game::Points;
use crate::named::Named;
use crate::solve::{Method, fold_peak};
use crate::state::GameState;

/// Cards are given by their index in the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    Count,
    Par,
    YourScore,
    AiScore,
    Lead,
    /// The total of the odd places.
    Odd,
    Even,
    Card(usize),
    Cell(Table, usize, usize),
    /// What this peak and its neighbours fold to.
    Fold(usize),
    /// The number at this place in the folded row.
    Folded(usize),
    Steps(Method),
}

impl Fact {
    /// The fact that a variable in `lessons.ftl` names, such as `card_3` or `fmap_0_2`.
    pub(super) fn from_variable(name: &str) -> Option<Self> {
        Some(match *name.split('_').collect::<Vec<_>>() {
            ["count"] => Self::Count,
            ["par"] => Self::Par,
            ["you"] => Self::YourScore,
            ["ai"] => Self::AiScore,
            ["lead"] => Self::Lead,
            ["odd"] => Self::Odd,
            ["even"] => Self::Even,
            ["card", index] => Self::Card(index.parse().ok()?),
            ["fold", peak] => Self::Fold(peak.parse().ok()?),
            ["folded", place] => Self::Folded(place.parse().ok()?),
            ["steps", method] => Self::Steps(Method::from_name(method)?),
            [table, left, right] => {
                Self::Cell(Table::from_name(table)?, left.parse().ok()?, right.parse().ok()?)
            }
            _ => return None,
        })
    }

    /// Its value in a game as it stands, if the row has it.
    pub(super) fn value(self, game: &GameState) -> Option<Points> {
        let row = game.row();
        let position = game.position();
        let side = game.side();
        let card = |index: usize| row.cards().get(index).map(|card| card.value());
        Some(match self {
            Self::Count => row.count().try_into().ok()?,
            Self::Par => game.par().0,
            Self::YourScore => position.score(side),
            Self::AiScore => position.score(side.other()),
            Self::Lead => position.margin(side).0,
            Self::Odd => row.alternate_sums(row.whole())[0],
            Self::Even => row.alternate_sums(row.whole())[1],
            Self::Card(index) => game.history().dealt().cards().get(index)?.value(),
            Self::Cell(table, left, right) => {
                Cell { table, span: row.span(left, right)? }.value(game.tables())
            }
            Self::Fold(peak) => {
                fold_peak(card(peak.checked_sub(1)?)?, card(peak)?, card(peak + 1)?)?
            }
            Self::Folded(place) => *game.peaks().folded_row(row.whole()).get(place)?,
            Self::Steps(method) => {
                method.run(row.cards(), game.rules()).ok()?.steps.try_into().ok()?
            }
        })
    }
}
