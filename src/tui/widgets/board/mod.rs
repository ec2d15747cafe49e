//! The board: the row between the two players' lanes, with their scores.
//!
//! A taken card slides into its owner's lane and keeps its column, so nothing jumps and ownership
//! reads without colour.

mod captions;
mod columns;

use std::time::Duration;

use ratatui::layout::Rect;

pub(in crate::tui) use captions::Captions;
pub(in crate::tui) use columns::collapses;
use columns::{Column, ColumnContent, Columns};

use super::Banner;
use super::card::{self, CardFace};
use crate::game::{End, Move, Seat};
use crate::state::{GameState, Name};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, HEAVY, ROUNDED, centre, indent, take_top};
use crate::tui::theme::Role;

/// How long a taken card takes to reach its lane.
pub(in crate::tui) const SLIDE: Duration = Duration::from_millis(150);

/// The heights of a lane and of the row's cards, from roomy to tight.
const HEIGHTS: [(u16, u16); 8] = [(7, 9), (5, 9), (5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (0, 3)];

pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) state: &'a GameState,
    pub(in crate::tui) captions: Captions,
    /// How many cards into a collapsed row the player has scrolled.
    pub(in crate::tui) scroll: usize,
    /// How long ago the last move was made, while it is still being shown.
    pub(in crate::tui) age: Option<Duration>,
    /// Whether a click on an end takes it.
    pub(in crate::tui) live: bool,
    /// Whether the players and their lanes are shown, or only the row.
    pub(in crate::tui) shows_players: bool,
}

/// A board's measurements in the room that it has.
pub(in crate::tui) struct BoardLayout {
    columns: Columns,
    name: u16,
    lane: u16,
    card: u16,
    caption: u16,
}

impl BoardLayout {
    pub(in crate::tui) const fn height(&self) -> u16 {
        2 * (self.name + self.lane) + self.card + self.caption
    }

    pub(in crate::tui) const fn width(&self) -> u16 {
        self.columns.width
    }
}

/// The horizontal bands that cards lie in.
struct Bands {
    top: Rect,
    row: Rect,
    bottom: Rect,
}

impl Board<'_> {
    /// The largest board that fits, or else the smallest there is.
    pub(in crate::tui) fn layout(&self, width: u16, height: u16) -> BoardLayout {
        let layout = |(lane, card): (u16, u16)| {
            let columns = Columns::new(self.state.game(), width, card + 2, self.scroll);
            let essential = lane > 0 || columns.is_collapsed() || self.captions.is_essential();
            let caption = if essential { self.captions.height(self.state, width) } else { 0 };
            let (name, lane) = if self.shows_players { (1, lane) } else { (0, 0) };
            BoardLayout { columns, name, lane, card, caption }
        };
        let candidates = HEIGHTS
            .into_iter()
            .filter(|&(lane, card)| card + if self.shows_players { 2 * lane } else { 0 } < height);
        // A card may not be taller than it is wide.
        let fits = |layout: &BoardLayout| {
            layout.height() <= height && layout.card <= layout.columns.card_width.max(5)
        };
        candidates.map(layout).find(fits).unwrap_or_else(|| layout((0, 3)))
    }

    /// The cards are centred in `area`, and the scores begin at column `margin`.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        margin: u16,
        layout: &BoardLayout,
    ) {
        let side = self.state.side();
        let cards = centre(area, layout.width(), area.height);
        let mut band = |rows| take_top(&mut area, rows);
        let [rival, top, row, caption, bottom, own] =
            [layout.name, layout.lane, layout.card, layout.caption, layout.lane, layout.name]
                .map(&mut band);
        for (seat, line) in [(side.other(), rival), (side, own)] {
            self.score(canvas, indent(line, margin.saturating_sub(line.x)), seat);
        }

        // With no room for lanes, a taken value stays at the top or the foot of its empty place.
        let mut bands = Bands { top, row, bottom };
        if layout.lane == 0 {
            bands.top = Rect { height: 1, ..row };
            bands.bottom = Rect { y: row.bottom().saturating_sub(1), height: 1, ..row };
        }
        let place = |column: &Column, band: Rect| Rect {
            x: cards.x + column.x,
            width: column.width,
            ..band
        };
        if self.state.game().is_over() {
            self.banner(canvas, if layout.lane == 0 { centre(row, row.width, 1) } else { row });
        }
        for (made, column) in layout.columns.taken(self.state.game()) {
            let lane = if made.seat == side { bands.bottom } else { bands.top };
            self.taken_card(
                canvas,
                place(column, self.sliding(made, bands.row, lane)),
                made,
                layout.columns.digits,
            );
        }
        self.row(canvas, &layout.columns, |column| place(column, bands.row));
        let under = |column: &Column| place(column, caption);
        self.captions.draw(canvas, caption, self, &layout.columns, under);
    }

    /// Both scores on one line, for when the board itself has no room.
    pub(in crate::tui) fn draw_scores(&self, canvas: &mut Canvas<'_>, mut line: Rect) {
        for seat in [self.state.side(), self.state.side().other()] {
            line = indent(self.score(canvas, line, seat), 3);
        }
    }

    fn color(&self, seat: Seat) -> Role {
        if seat == self.state.side() { Role::You } else { Role::Rival }
    }

    fn score(&self, canvas: &mut Canvas<'_>, line: Rect, seat: Seat) -> Rect {
        let state = self.state;
        let name = state.name(seat);
        let column = if state.you().is_some() { 3 } else { 6 };
        let mut rest = canvas.text(line, &format!("{name:column$} "), self.color(seat));
        rest = canvas.text(rest, &state.game().position().score(seat).to_string(), Role::Strong);
        if let Some(style) = state.style_of_play(seat) {
            rest = canvas.text(indent(rest, 2), style, Role::Muted);
        }
        if state.turn() == Some(seat) {
            let (words, role) = match name {
                Name::You if self.live => ("◂ your move", Role::Accent),
                _ if self.live => ("◂ to move", Role::Accent),
                _ => ("◂ to move", Role::Muted),
            };
            rest = canvas.text(indent(rest, 2), words, role);
        }
        rest
    }

    /// Where a taken card is on its way from the row to its lane.
    fn sliding(&self, made: &Move, row: Rect, lane: Rect) -> Rect {
        let latest = self.state.game().moves().last() == Some(made);
        let Some(age) = self.age.filter(|&age| latest && age < SLIDE) else { return lane };
        let between = |from: u16, to: u16| {
            let (gone, whole) =
                (age.as_millis() + SLIDE.as_millis() / 3, SLIDE.as_millis() * 4 / 3);
            let blend =
                (u128::from(from) * (whole - gone) + u128::from(to) * gone + whole / 2) / whole;
            u16::try_from(blend).unwrap_or(to)
        };
        Rect { y: between(row.y, lane.y), height: between(row.height, lane.height), ..lane }
    }

    fn taken_card(&self, canvas: &mut Canvas<'_>, area: Rect, made: &Move, longest: u16) {
        let (label, role) = (&made.card.to_string(), self.color(made.seat));
        if area.height >= 3 {
            CardFace { label, suit: self.suit(made.index()), border: ROUNDED, role, longest }
                .draw(canvas, area);
        } else {
            card::label(canvas, area, label, role);
        }
    }

    fn suit(&self, index: usize) -> usize {
        index + usize::from(self.state.row()[index].value().to_le_bytes()[0]) / 2
    }

    fn row(&self, canvas: &mut Canvas<'_>, columns: &Columns, place: impl Fn(&Column) -> Rect) {
        let Some(span) = self.state.remaining() else { return };
        let mut card = |index: usize, column: &Column, end: Option<End>| {
            let area = place(column);
            let role = if end.is_some() && self.live { Role::Open } else { Role::Card };
            let border = if end.is_some() { HEAVY } else { ROUNDED };
            let label = &self.state.row()[index].to_string();
            CardFace { label, suit: self.suit(index), border, role, longest: columns.digits }
                .draw(canvas, area);
            if let Some(end) = end.filter(|_| self.live) {
                canvas.target(area, Action::Take(end));
            }
        };
        for (index, column) in columns.cards().filter(|(index, _)| span.indices().contains(index)) {
            card(index, column, None);
        }
        // The ends go on top, for when cards overlap.
        for end in End::ALL.into_iter().rev() {
            if let Some(column) = columns.column(span.index(end)) {
                card(span.index(end), column, Some(end));
            }
        }
        for column in &columns.columns {
            if let ColumnContent::Hidden { count, towards } = column.content {
                hidden_count(canvas, place(column), count, towards);
            }
        }
    }

    fn banner(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let state = self.state;
        let winner = state.leader();
        let text = match winner.map(|seat| state.name(seat)) {
            None => "DRAW".into(),
            Some(Name::You) => "YOU WIN".into(),
            Some(name) => format!("{name} wins").to_uppercase(),
        };
        let role = if state.beat_perfect_ai() {
            Role::Open
        } else {
            winner.map_or(Role::Card, |seat| self.color(seat))
        };
        Banner { text: &text, role, age: self.age.filter(|_| state.beat_perfect_ai()) }
            .draw(canvas, area);
    }
}

/// The count of the cards that are hidden. A click scrolls into them.
fn hidden_count(canvas: &mut Canvas<'_>, area: Rect, count: usize, towards: Direction) {
    let lines = ["···", &count.to_string(), "more"];
    for (line, row) in lines.into_iter().zip(centre(area, area.width, 3).rows()) {
        canvas.centred(row, line, Role::Muted);
    }
    canvas.target(area, Action::Page(towards));
}
