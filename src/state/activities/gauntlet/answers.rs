//! After a round: the uses that turn its row, and the folds that explain each.

use super::run::board;
use crate::deal::{Round, Win};
use crate::messages::{Message, listed};
use crate::state::{Direction, GameState, share_sum};

#[derive(Debug)]
pub(super) struct Answers {
    round: Round,
    /// The index of the win that is on the board.
    shown: usize,
    pub(super) game: GameState,
}

impl Answers {
    /// Starts at the use that wins by most.
    pub(super) fn new(round: Round) -> Self {
        let best = (0..round.wins.len()).min_by_key(|&index| -round.wins[index].par);
        let shown = best.unwrap_or(0);
        Self { game: board(&round, round.wins[shown].row.clone()), round, shown }
    }

    pub(super) const fn round(&self) -> &Round {
        &self.round
    }

    pub(super) fn shown(&self) -> &Win {
        &self.round.wins[self.shown]
    }

    pub(super) fn browse(&mut self, direction: Direction) {
        self.shown = direction.cycled(self.shown, &Vec::from_iter(0..self.round.wins.len()));
        self.game = board(&self.round, self.shown().row.clone());
    }

    fn name(&self, win: &Win) -> Message {
        let index = win.tool_use.index;
        Message::GauntletUseName {
            tool: win.tool_use.tool,
            number: index + 1,
            card: self.round.row[index],
            changed: win.row[index],
        }
    }

    /// Every winning use, with the one on the board marked.
    pub(super) fn list(&self) -> Message {
        let name = |win: &Win| match self.name(win) {
            name if win == self.shown() => Message::GauntletChoice { name: name.into() },
            name => name,
        };
        Message::GauntletWins {
            uses: self.round.wins.iter().map(name).collect(),
            shown: self.name(self.shown()).into(),
            number: self.shown + 1,
            count: self.round.wins.len(),
        }
    }

    /// Why the use on the board wins.
    pub(super) fn explanation(&self) -> Message {
        let folded = self.game.peaks().folded_row(self.game.row().whole());
        Message::GauntletSharedOut {
            seat: self.round.seat,
            row: listed(&folded),
            sum: share_sum(&folded),
        }
    }

    /// All of it, for a front end that has no board.
    pub(super) fn as_text(&self, knows_folds: bool) -> Vec<Message> {
        let win = self.shown();
        let cards = Vec::from_iter(win.row.values().map(|value| value.to_string())).join(" ");
        let best = Message::GauntletBestUse { name: self.name(win).into(), cards, result: win.par };
        let mut lines = vec![self.list(), best];
        if knows_folds {
            lines.extend(self.game.peaks().fold_sums());
            lines.push(self.explanation());
        }
        lines
    }
}
