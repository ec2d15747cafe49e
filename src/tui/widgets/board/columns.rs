//! Which cards are on show, and in which columns.
//!
//! Cards shrink first, then lose their sides; only then is the middle of the row hidden. No two
//! cards touch, no value is ever cut short, and both ends are always in view.

use crate::game::{Card, End, Game, Move, Row, Span};
use crate::state::{Direction, GameState};
use crate::tui::text::cells;

/// Wide enough for a count of four digits with a space on each side.
const HIDDEN_WIDTH: u16 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ColumnContent {
    /// The place of the card with this index, whether or not it has been taken.
    Card(usize),
    Hidden {
        count: usize,
        towards: Direction,
    },
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Column {
    pub(super) content: ColumnContent,
    pub(super) x: u16,
    pub(super) width: u16,
}

#[derive(Debug)]
pub(super) struct Columns {
    pub(super) list: Vec<Column>,
    pub(super) width: u16,
    /// The width of the widest card.
    pub(super) card_width: u16,
    /// The length of the row's longest value.
    pub(super) digits: u16,
}

/// The blank columns between two cards.
const GAP: u16 = 1;

/// A card keeps at least its corners.
const NARROWEST: u16 = 2;

/// Whether part of the row is out of sight in this many columns.
pub(in crate::tui) fn collapses(game: &GameState, width: u16) -> bool {
    game.has_ends() && Columns::new(game.history(), width, 0, 0).is_collapsed()
}

impl Columns {
    /// `widest` limits how far cards grow beyond the width that their values need.
    pub(super) fn new(game: &Game, room: u16, widest: u16, scroll: usize) -> Self {
        let row = game.row();
        let digits = row.extremes().into_iter().map(length).max().unwrap_or(1);
        Self::whole(row, room, widest, digits)
            .unwrap_or_else(|| Self::part(game, room, widest, digits, scroll))
    }

    fn whole(row: &Row, room: u16, widest: u16, digits: u16) -> Option<Self> {
        if row.count() * 2 > room.into() {
            return None;
        }
        let every = || row.whole().indices().map(ColumnContent::Card);
        let tight = digits + 2;
        // A value can be centred only if its length and the card's width are both odd or both even.
        let centred = |width: &u16| width % 2 == 1 || digits.is_multiple_of(2);
        // A roomy row also keeps clear of the screen's edges.
        let clear = |&width: &u16| row.count() * usize::from(width + GAP) < room.into();
        let roomy = (tight + 1..=widest.max(tight + 2)).rev().filter(centred).filter(clear);
        let widths = roomy.chain((digits.max(NARROWEST)..=tight).rev());
        let uniform = widths.map(|width| Self::lay(every(), |_| width, digits));
        let own_widths = Self::lay(every(), |index| length(row[index]).max(NARROWEST), digits);
        uniform.chain([own_widths]).find(|columns| columns.width <= room)
    }

    /// Only the cards that remain, once the whole row is too long.
    fn part(game: &Game, room: u16, widest: u16, digits: u16, scroll: usize) -> Self {
        let width = match room {
            ..70 => digits + 1,
            70..120 => (digits + 2) | 1,
            120.. => (digits + 2).max(widest) | 1,
        };
        let fitting = |collapses: u16| {
            let for_cards = (room + GAP).saturating_sub(collapses * (HIDDEN_WIDTH + GAP));
            usize::from(for_cards / (width + GAP))
        };
        let lay = |contents: Vec<ColumnContent>| Self::lay(contents, |_| width, digits);

        // From the move at which the rest first fitted, the cards keep their columns again.
        let first_fit = game.moves().partition_point(|made| made.span.count() > fitting(0).max(2));
        let settled = game.moves().get(first_fit);
        let span = settled
            .map(|made| made.span)
            .or(game.position().remaining())
            .unwrap_or(game.row().whole());
        if span.count() <= fitting(0).max(2) {
            lay(span.indices().map(ColumnContent::Card).collect())
        } else if scroll == 0 || fitting(2) < 3 {
            let shown = fitting(1).max(2);
            lay(collapsed(span, [shown.div_ceil(2), shown / 2], None))
        } else {
            let shown = fitting(2) - 2;
            let inner = span.count() - 2;
            let start = span.index(End::Left) + 1 + (scroll - 1).min(inner.saturating_sub(shown));
            lay(collapsed(span, [1, 1], Some(start..start + shown.min(inner))))
        }
    }

    /// Sets columns side by side.
    fn lay(
        contents: impl IntoIterator<Item = ColumnContent>,
        card_width: impl Fn(usize) -> u16,
        digits: u16,
    ) -> Self {
        let mut columns = Self { list: Vec::new(), width: 0, card_width: 0, digits };
        for content in contents {
            let x = if columns.list.is_empty() { 0 } else { columns.width.saturating_add(GAP) };
            let width = match content {
                ColumnContent::Card(index) => card_width(index),
                ColumnContent::Hidden { .. } => HIDDEN_WIDTH,
            };
            if matches!(content, ColumnContent::Card(_)) {
                columns.card_width = columns.card_width.max(width);
            }
            columns.list.push(Column { content, x, width });
            columns.width = x.saturating_add(width);
        }
        columns
    }

    /// Whether the cards are wide enough for a border on each side of any value.
    pub(super) const fn have_sides(&self) -> bool {
        self.card_width >= self.digits + 2
    }

    pub(super) fn is_collapsed(&self) -> bool {
        self.cards().count() < self.list.len()
    }

    pub(super) fn cards(&self) -> impl Iterator<Item = (usize, &Column)> {
        self.list.iter().filter_map(|column| match column.content {
            ColumnContent::Card(index) => Some((index, column)),
            ColumnContent::Hidden { .. } => None,
        })
    }

    pub(super) fn column(&self, index: usize) -> Option<&Column> {
        self.list.iter().find(|column| column.content == ColumnContent::Card(index))
    }

    /// The taken cards on show, oldest first, each with its index and its column. While the row is collapsed, each
    /// player's latest card lies by the end that it came from.
    pub(super) fn taken<'a>(
        &'a self,
        game: &'a Game,
    ) -> impl Iterator<Item = (&'a Move, usize, &'a Column)> {
        let collapsed = self.is_collapsed();
        let shown = if collapsed { 2 } else { self.list.len() };
        let latest = &game.moves()[game.moves().len().saturating_sub(shown)..];
        let cards = latest.iter().flat_map(|made| made.indices().map(move |index| (made, index)));
        cards.filter_map(move |(made, index)| {
            let column = match made.end {
                _ if !collapsed => self.column(index),
                _ if index != made.index() => None,
                End::Left => self.list.first(),
                End::Right => self.list.last(),
            };
            Some((made, index, column?))
        })
    }
}

/// Some cards at each end and perhaps a window between them, with a count for each hidden run.
fn collapsed(
    span: Span,
    [left, right]: [usize; 2],
    window: Option<std::ops::Range<usize>>,
) -> Vec<ColumnContent> {
    let start = span.index(End::Left);
    let end = span.index(End::Right) + 1;
    let runs = [
        Some((start..start + left, Direction::Back)),
        window.map(|run| (run, Direction::Back)),
        Some((end - right..end, Direction::Forward)),
    ];
    let mut contents = Vec::new();
    let mut next = start;
    for (run, towards) in runs.into_iter().flatten() {
        contents.extend(
            (run.start > next).then(|| ColumnContent::Hidden { count: run.start - next, towards }),
        );
        next = run.end;
        contents.extend(run.map(ColumnContent::Card));
    }
    contents
}

fn length(card: Card) -> u16 {
    let digits = card.value().unsigned_abs().checked_ilog10().unwrap_or(0) + 1;
    cells(digits as usize) + u16::from(card.value() < 0)
}
