use std::fmt;

use super::solve_spans;
use crate::game::{End, Margin, Pick, Points, Position, Row, Rules, Seat, Span};
#[cfg(feature = "app")]
use crate::memory::{self, OutOfMemory};

/// The solution of a row: `fmap` and `gmap` for each of its spans.
///
/// For the cards `L..=R`, `fmap` is the best total of the player about to move (the mover) and
/// `gmap` that of the other player:
///
/// ```text
/// fmap[i][i] = card[i]    fmap[L][R] = max(card[L] + gmap[L+1][R], card[R] + gmap[L][R-1])
/// gmap[i][i] = 0          gmap[L][R] = min(fmap[L+1][R], fmap[L][R-1])
/// ```
///
/// Every answer is a constant-time read. Whatever is asked about a [`Span`] is the mover's view of
/// those cards alone; whatever is asked about a [`Position`] includes the scores so far.
///
/// Spans and positions index the tables as numbers index a slice: one that lies beyond the row
/// panics. For a ring or taking several cards, use an [`Analysis`](super::Analysis).
pub struct Tables {
    row: Row,
    /// Never `Rules::Ring`: a ring's tables are those of the plain row that its opening leaves.
    rules: Rules,
    /// Both hold diagonal after diagonal, from the single cards to the whole row.
    fmap: Vec<Points>,
    gmap: Vec<Points>,
    /// How many cards each span's best move takes, if it may take several. Finding that again
    /// would mean trying thousands of moves.
    best_counts: Vec<u16>,
}

impl Tables {
    /// Fills both tables, diagonal by diagonal, in time and space quadratic in the row's length.
    pub fn new(row: &Row) -> Self {
        Self::with_rules(row, Rules::Plain)
    }

    pub(crate) fn with_rules(row: &Row, rules: Rules) -> Self {
        let cells = cell_count(row);
        let best_counts = vec![0; if rules.takes_several() { cells } else { 0 }];
        let fmap = vec![0; cells];
        let gmap = vec![0; cells];
        Self { row: row.clone(), rules: rules.after_move(), fmap, gmap, best_counts }.filled()
    }

    /// As [`Self::with_rules`], but a lack of memory does not end the process.
    #[cfg(feature = "app")]
    pub(crate) fn try_new(row: &Row, rules: Rules) -> Result<Self, OutOfMemory> {
        let cells = cell_count(row);
        let best_counts = memory::try_zeroed(if rules.takes_several() { cells } else { 0 })?;
        let fmap = memory::try_zeroed(cells)?;
        let gmap = memory::try_zeroed(cells)?;
        Ok(Self { row: row.clone(), rules: rules.after_move(), fmap, gmap, best_counts }.filled())
    }

    fn filled(mut self) -> Self {
        if self.rules.takes_several() {
            self.fill_several();
        } else {
            self.fill_plain();
        }
        self
    }

    fn fill_plain(&mut self) {
        let cards = self.row.cards();
        for (f, card) in self.fmap.iter_mut().zip(cards) {
            *f = card.value();
        }

        let mut start = 0;
        for reach in 1..cards.len() {
            // The diagonal before this one is a cell longer, and its spans are a card shorter.
            let count = cards.len() - reach;
            let (shorter_f, f) = self.fmap[start..].split_at_mut(count + 1);
            let (shorter_g, g) = self.gmap[start..].split_at_mut(count + 1);
            for left in 0..count {
                let take_left = cards[left].value() + shorter_g[left + 1];
                let take_right = cards[left + reach].value() + shorter_g[left];
                f[left] = take_left.max(take_right);
                g[left] = shorter_f[left + 1].min(shorter_f[left]);
            }
            start += count + 1;
        }
    }

    fn fill_several(&mut self) {
        let mut place = 0;
        solve_spans(&self.row, self.rules.limit(), |span| {
            self.fmap[place] = span.fmap;
            self.gmap[place] = span.gmap;
            self.best_counts[place] = span.best_count.try_into().expect("a row's length fits");
            place += 1;
        });
    }

    pub(crate) const fn rules(&self) -> Rules {
        self.rules
    }

    /// The row that these tables solve.
    pub const fn row(&self) -> &Row {
        &self.row
    }

    /// The mover's total from these cards under perfect play.
    pub fn fmap(&self, span: Span) -> Points {
        self.fmap[place(&self.row, span)]
    }

    /// The other player's total from these cards under perfect play.
    pub fn gmap(&self, span: Span) -> Points {
        self.gmap[place(&self.row, span)]
    }

    /// The mover's margin on these cards under perfect play: `fmap - gmap`.
    pub fn value(&self, span: Span) -> Margin {
        Margin(self.fmap(span) - self.gmap(span))
    }

    /// The mover's margin on these cards after a legal move, with perfect play from then on.
    pub fn move_value(&self, span: Span, pick: impl Into<Pick>) -> Margin {
        let pick = pick.into();
        let rest = pick.rest(span).map(|rest| self.value(rest));
        Margin(pick.points(&self.row, span)) - rest.unwrap_or_default()
    }

    /// The end to take from, and the left one on a tie.
    pub fn best_move(&self, span: Span) -> End {
        let count = self.best_count(span);
        End::best_by(|end| self.move_value(span, Pick::Cards(end, count)))
    }

    /// How many cards to take from that end, and the fewest on a tie.
    pub(crate) fn best_count(&self, span: Span) -> usize {
        if self.rules.takes_several() { self.best_counts[place(&self.row, span)].into() } else { 1 }
    }

    /// The margin that a legal move gives away against the best one; 0 for a best move.
    pub fn cost(&self, span: Span, pick: impl Into<Pick>) -> Points {
        self.value(span).0 - self.move_value(span, pick).0
    }

    /// The final margin of `seat` if both sides play perfectly from this position.
    pub fn prediction(&self, position: Position, seat: Seat) -> Margin {
        let rest = position.remaining().map(|span| self.value(span));
        let rest = rest.unwrap_or_default();
        let moving = position.turn() == Some(seat);
        position.margin(seat) + if moving { rest } else { -rest }
    }

    /// The final margin of `seat` if both sides play perfectly from the start.
    pub fn par(&self, seat: Seat) -> Margin {
        self.prediction(Position::start(&self.row, self.rules), seat)
    }

    /// The moves with which perfect play clears these cards.
    pub fn best_line(&self, span: Span) -> impl Iterator<Item = End> {
        let mut remaining = Some(span);
        std::iter::from_fn(move || {
            let end = self.best_move(remaining?);
            remaining = remaining?.without(end);
            Some(end)
        })
    }
}

pub(super) fn place(row: &Row, span: Span) -> usize {
    let cards = row.count();
    let before = span.count() - 1;
    assert!(span.index(End::Right) < cards, "{span:?} is not a span of this row");
    // The earlier diagonals hold `cards`, `cards - 1`, ... cells.
    before * (2 * cards + 1 - before) / 2 + span.index(End::Left)
}

pub(super) fn cell_count(row: &Row) -> usize {
    row.count() * (row.count() + 1) / 2
}

/// Leaves out the cells, of which there can be millions.
impl fmt::Debug for Tables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Tables").field("row", &self.row).finish_non_exhaustive()
    }
}
