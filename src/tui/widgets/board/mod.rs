//! The board: the row between the two players' lanes, with their scores.
//!
//! A taken card slides into its owner's lane and keeps its column, so nothing jumps and ownership
//! reads without colour.

mod captions;
mod columns;

use std::time::Duration;

use ratatui::layout::Rect;

pub(in crate::tui) use captions::Captions;
pub(in crate::tui) use columns::folds;
use columns::{Columns, Content, Slot};

use super::Word;
use super::card::{self, Face};
use crate::game::{End, Move, Seat};
use crate::round::{Name, Round};
use crate::tui::action::{Action, Step};
use crate::tui::canvas::{Canvas, HEAVY, ROUNDED, centre, indent, take_top};
use crate::tui::theme::Role;

/// How long a taken card takes to reach its lane.
pub(in crate::tui) const SLIDE: Duration = Duration::from_millis(150);

/// The heights of a lane and of the row's cards, from roomy to tight.
const BUILDS: [(u16, u16); 8] = [(7, 9), (5, 9), (5, 7), (3, 7), (3, 5), (1, 5), (1, 3), (0, 3)];

pub(in crate::tui) struct Board<'a> {
    pub(in crate::tui) round: &'a Round,
    pub(in crate::tui) captions: Captions,
    /// How many cards into a folded row the player has scrolled.
    pub(in crate::tui) scroll: usize,
    /// How long ago the last move was made, while it is still being shown.
    pub(in crate::tui) age: Option<Duration>,
    /// Whether a click on an end takes it.
    pub(in crate::tui) live: bool,
    /// Whether the players and their lanes are shown, or only the row.
    pub(in crate::tui) seated: bool,
}

/// A board's measurements in the room that it has.
pub(in crate::tui) struct Plan {
    columns: Columns,
    name: u16,
    lane: u16,
    card: u16,
    caption: u16,
}

impl Plan {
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
    pub(in crate::tui) fn plan(&self, width: u16, height: u16) -> Plan {
        let plan = |(lane, card): (u16, u16)| {
            let columns = Columns::new(self.round.game(), width, card + 2, self.scroll);
            let essential = lane > 0 || columns.is_folded() || self.captions.is_essential();
            let caption = if essential { self.captions.height(self.round, width) } else { 0 };
            let (name, lane) = if self.seated { (1, lane) } else { (0, 0) };
            Plan { columns, name, lane, card, caption }
        };
        let candidates = BUILDS
            .into_iter()
            .filter(|&(lane, card)| card + if self.seated { 2 * lane } else { 0 } < height);
        // Tall cards need some width to look like cards.
        let fits =
            |plan: &Plan| plan.height() <= height && plan.card <= plan.columns.card_width.max(5);
        candidates.map(plan).find(fits).unwrap_or_else(|| plan((0, 3)))
    }

    /// The cards are centred in `area`, and the scores begin at column `margin`.
    pub(in crate::tui) fn draw(
        &self,
        canvas: &mut Canvas<'_>,
        mut area: Rect,
        margin: u16,
        plan: &Plan,
    ) {
        let side = self.round.side();
        let cards = centre(area, plan.width(), area.height);
        let mut band = |rows| take_top(&mut area, rows);
        let [rival, top, row, caption, bottom, own] =
            [plan.name, plan.lane, plan.card, plan.caption, plan.lane, plan.name].map(&mut band);
        for (seat, line) in [(side.other(), rival), (side, own)] {
            self.score(canvas, indent(line, margin.saturating_sub(line.x)), seat);
        }

        // With no room for lanes, a taken value stays at the top or the foot of its empty place.
        let mut bands = Bands { top, row, bottom };
        if plan.lane == 0 {
            bands.top = Rect { height: 1, ..row };
            bands.bottom = Rect { y: row.bottom().saturating_sub(1), height: 1, ..row };
        }
        let place =
            |slot: &Slot, band: Rect| Rect { x: cards.x + slot.x, width: slot.width, ..band };
        if self.round.game().is_over() {
            self.banner(canvas, if plan.lane == 0 { centre(row, row.width, 1) } else { row });
        }
        for (made, slot) in plan.columns.taken(self.round.game()) {
            let lane = if made.seat == side { bands.bottom } else { bands.top };
            self.taken_card(
                canvas,
                place(slot, self.sliding(made, bands.row, lane)),
                made,
                plan.columns.digits,
            );
        }
        self.row(canvas, &plan.columns, |slot| place(slot, bands.row));
        let under = |slot: &Slot| place(slot, caption);
        self.captions.draw(canvas, caption, self, &plan.columns, under);
    }

    /// Both scores on one line, for when the board itself has no room.
    pub(in crate::tui) fn draw_scores(&self, canvas: &mut Canvas<'_>, mut line: Rect) {
        for seat in [self.round.side(), self.round.side().other()] {
            line = indent(self.score(canvas, line, seat), 3);
        }
    }

    fn ink(&self, seat: Seat) -> Role {
        if seat == self.round.side() { Role::You } else { Role::Rival }
    }

    fn score(&self, canvas: &mut Canvas<'_>, line: Rect, seat: Seat) -> Rect {
        let round = self.round;
        let name = round.name(seat);
        let column = if round.you().is_some() { 3 } else { 6 };
        let mut rest = canvas.text(line, &format!("{name:column$} "), self.ink(seat));
        rest = canvas.text(rest, &round.game().position().score(seat).to_string(), Role::Strong);
        if let Some(style) = round.style_of_play(seat) {
            rest = canvas.text(indent(rest, 2), style, Role::Muted);
        }
        if round.turn() == Some(seat) {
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
        let latest = self.round.game().moves().last() == Some(made);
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
        let (label, role) = (&made.card.to_string(), self.ink(made.seat));
        if area.height >= 3 {
            Face { label, suit: self.suit(made.index()), border: ROUNDED, role, longest }
                .draw(canvas, area);
        } else {
            card::label(canvas, area, label, role);
        }
    }

    fn suit(&self, index: usize) -> usize {
        index + usize::from(self.round.row()[index].value().to_le_bytes()[0]) / 2
    }

    fn row(&self, canvas: &mut Canvas<'_>, columns: &Columns, place: impl Fn(&Slot) -> Rect) {
        let Some(span) = self.round.remaining() else { return };
        let mut card = |index: usize, slot: &Slot, end: Option<End>| {
            let area = place(slot);
            let role = if end.is_some() && self.live { Role::Open } else { Role::Card };
            let border = if end.is_some() { HEAVY } else { ROUNDED };
            let label = &self.round.row()[index].to_string();
            Face { label, suit: self.suit(index), border, role, longest: columns.digits }
                .draw(canvas, area);
            if let Some(end) = end.filter(|_| self.live) {
                canvas.target(area, Action::Take(end));
            }
        };
        for (index, slot) in columns.cards().filter(|(index, _)| span.indices().contains(index)) {
            card(index, slot, None);
        }
        // The ends go on top, for when cards overlap.
        for end in End::ALL.into_iter().rev() {
            if let Some(slot) = columns.slot(span.index(end)) {
                card(span.index(end), slot, Some(end));
            }
        }
        for slot in &columns.slots {
            if let Content::Fold { count, towards } = slot.content {
                fold(canvas, place(slot), count, towards);
            }
        }
    }

    fn banner(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let round = self.round;
        let winner = round.leader();
        let text = match winner.map(|seat| round.name(seat)) {
            None => "DRAW".into(),
            Some(Name::You) => "YOU WIN".into(),
            Some(name) => format!("{name} wins").to_uppercase(),
        };
        let role = if round.is_triumph() {
            Role::Open
        } else {
            winner.map_or(Role::Card, |seat| self.ink(seat))
        };
        Word { text: &text, role, age: self.age.filter(|_| round.is_triumph()) }.draw(canvas, area);
    }
}

/// The count of the cards that are folded away. A click scrolls into them.
fn fold(canvas: &mut Canvas<'_>, area: Rect, count: usize, towards: Step) {
    let lines = ["···", &count.to_string(), "more"];
    for (line, row) in lines.into_iter().zip(centre(area, area.width, 3).rows()) {
        canvas.centred(row, line, Role::Muted);
    }
    canvas.target(area, Action::Page(towards));
}
