//! After a round: the uses that turn its row, and the folds that explain each.

use super::run::board;
use crate::deal::{Round, Tool, ToolUse, Win};
use crate::messages::{Message, listed, spaced};
use crate::state::{Direction, GameState, share_sum};

#[derive(Debug)]
pub(super) struct Answers {
    round: Round,
    /// The use with which the player turned the row, if they did.
    own: Option<ToolUse>,
    /// The index of the win that is on the board.
    shown: usize,
    pub(super) game: GameState,
}

impl Answers {
    /// Starts at the player's own use, or else at the one that wins by most.
    pub(super) fn new(round: Round, own: Option<ToolUse>) -> Self {
        let best = (0..round.wins.len()).min_by_key(|&index| -round.wins[index].par);
        let shown =
            round.wins.iter().position(|win| Some(win.tool_use) == own).or(best).unwrap_or(0);
        Self { game: board(&round, round.wins[shown].row.clone()), round, own, shown }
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

    /// A use is named by its cards, and also by its place if equal cards leave that in doubt.
    fn name(&self, win: &Win) -> Message {
        let ToolUse { tool, index } = win.tool_use;
        let row = &self.round.row;
        let card = row[index];
        let changed = win.row[index];
        let is_alike = |&other: &usize| {
            row[other] == card && (tool != Tool::Swap || row[other + 1] == changed)
        };
        let needs_place = (0..tool.places(row)).filter(is_alike).count() > 1;
        let name = Message::GauntletUseName { tool, number: index + 1, card, changed, needs_place };
        if Some(win.tool_use) == self.own {
            Message::GauntletOwnUse { name: name.into() }
        } else {
            name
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
        let cards = spaced(win.row.cards());
        let best = Message::GauntletBestUse { name: self.name(win).into(), cards, result: win.par };
        let mut lines = vec![self.list(), best];
        if knows_folds {
            lines.extend(self.game.peaks().fold_sums());
            lines.push(self.explanation());
        }
        lines
    }
}
