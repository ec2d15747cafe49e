//! A ring before its opening: the cards run clockwise round an oval, from its left.

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::Board;
use super::captions::BEST;
use crate::game::Pick;
use crate::messages::Message;
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::card::{self, CardFace};
use crate::tui::widgets::prediction_bar::tone;

/// The height of a card, and how many rows the oval bulges by, from roomy to tight.
const HEIGHTS: [(u16, u16); 9] =
    [(11, 8), (7, 6), (5, 5), (5, 3), (3, 4), (3, 3), (3, 2), (3, 1), (1, 1)];

#[derive(Clone, Copy)]
pub(super) struct RingLayout {
    card_width: u16,
    card_height: u16,
    /// From one card's left edge to the next one's.
    pitch: u16,
    bulge: u16,
    /// How many places the oval has. Unless every card has one, the last counts the others.
    places: u16,
}

impl RingLayout {
    /// The rows for a card's number above it. A card of one row has its number beside its value.
    const fn number_rows(self) -> u16 {
        if self.card_height > 1 { 1 } else { 0 }
    }

    /// Each card also has a line for its result.
    pub(super) const fn height(self) -> u16 {
        2 * (self.number_rows() + self.card_height + 1 + self.bulge) - 2
    }

    pub(super) const fn width(self) -> u16 {
        self.places.div_ceil(2) * self.pitch
    }

    /// The rectangle of the card in a place: along the top from the left, and then back along the foot.
    fn place(self, area: Rect, place: u16) -> Rect {
        let upper = self.places.div_ceil(2);
        let (count, step) = if place < upper {
            (upper, place)
        } else {
            (self.places - upper, self.places - 1 - place)
        };
        // In half steps from the middle, so that a shorter lower arc is centred.
        let offset = (2 * step + 1).abs_diff(count);
        let [offset, reach, bulge] = [offset, upper.max(2) - 1, self.bulge - 1].map(u32::from);
        let sag =
            u16::try_from((bulge * offset.pow(2) + reach.pow(2) / 2) / reach.pow(2)).unwrap_or(0);
        let x = (2 * step + upper - count) * self.pitch / 2 + (self.pitch - self.card_width) / 2;
        let y = if place < upper {
            self.number_rows() + sag
        } else {
            self.height() - self.card_height - 1 - sag
        };
        Rect::new(area.x + x, area.y + y, self.card_width, self.card_height)
    }
}

impl Board<'_> {
    /// The largest oval that fits, or else the smallest there is.
    pub(super) fn ring_layout(&self, room: u16, height: u16, digits: u16) -> RingLayout {
        let count = cells(self.game.row().count());
        let layout = |(card_height, bulge): (u16, u16)| {
            let card_width = match card_height {
                1 => width(&count.to_string()) + 1 + digits,
                _ => (digits + 2).max(card_height + 2) | 1,
            };
            let pitch = (room / count.div_ceil(2)).clamp(card_width + 1, card_width + 4);
            let places = count.min((room / pitch).max(2) * 2);
            RingLayout { card_width, card_height, pitch, bulge, places }
        };
        let fits = |layout: &RingLayout| {
            layout.height() <= height && (layout.places == count || layout.card_height <= 3)
        };
        HEIGHTS.into_iter().map(layout).find(fits).unwrap_or_else(|| layout((1, 1)))
    }

    pub(super) fn draw_ring(&self, canvas: &mut Canvas<'_>, area: Rect, layout: RingLayout) {
        let area = centre(area, layout.width(), layout.height());
        let count = self.game.row().count();
        let hides_some = usize::from(layout.places) < count;
        let shown = layout.places - u16::from(hides_some);
        let focus = self.chosen_card().unwrap_or(0);
        let first = if hides_some { focus + count - usize::from(layout.places / 4) } else { 0 };

        for place in 0..layout.places {
            join(
                canvas,
                [place, (place + 1) % layout.places].map(|place| layout.place(area, place)),
            );
        }
        let words = Message::RingCentre.to_string();
        // A small ring has no room for words between its cards.
        if layout.bulge > 2 && width(&words) + 2 * layout.card_width <= layout.width() {
            let middle = Rect { y: area.y + layout.height() / 2 - 1, height: 1, ..area };
            canvas.centred(middle, &words, Role::Muted);
        }
        for place in 0..shown {
            self.ring_card(canvas, layout.place(area, place), (first + usize::from(place)) % count);
        }
        if hides_some {
            let hidden = format!("+{}", count - usize::from(shown));
            card::label(canvas, layout.place(area, shown), &hidden, Role::Muted);
        }
    }

    /// The card under the cursor, or the one that the notes say was taken.
    fn chosen_card(&self) -> Option<usize> {
        if self.live { Some(self.selected) } else { self.taken?.opening() }
    }

    /// Cards are numbered, since values repeat and the advice must name one.
    fn ring_card(&self, canvas: &mut Canvas<'_>, area: Rect, index: usize) {
        let pick = Pick::Opening(index);
        let value = self.game.row()[index];
        let is_chosen = self.chosen_card() == Some(index);
        let (border, role) = if is_chosen {
            (BorderType::Thick, Role::Open)
        } else {
            (BorderType::Rounded, Role::Card)
        };
        let number = index + 1;
        let line = |y| Rect::new(area.x.saturating_sub(1), y, area.width + 2, 1);
        let face = if area.height > 1 {
            area
        } else {
            let room = width(&self.game.row().count().to_string());
            canvas.flush_right(Rect { width: room, ..area }, &number.to_string(), Role::Muted);
            indent(area, room)
        };
        CardFace {
            label: &value.to_string(),
            suit: index,
            border,
            has_sides: area.height > 1,
            role,
        }
        .draw(canvas, face);
        match (area.height > 1, is_chosen) {
            (true, true) => {
                card::label(canvas, line(area.y - 1), &format!("‹{number}›"), Role::Accent);
            }
            (true, false) => {
                card::label(canvas, line(area.y - 1), &number.to_string(), Role::Muted);
            }
            (false, true) => {
                canvas.glyph(line(area.y).left(), area.y, '‹', Role::Accent);
                canvas.glyph(area.right(), area.y, '›', Role::Accent);
            }
            (false, false) => {}
        }
        if self.shows_results() {
            let result = self.game.result(pick);
            let mark = self.game.is_best(pick).then_some(BEST);
            let text = format!("{}{result}", mark.unwrap_or_default());
            card::label(canvas, line(area.bottom()), &text, tone(result));
        }
        if self.live {
            canvas.target(Rect { height: area.height + 1, ..area }, Target::Move(pick));
        }
    }
}

/// A dotted line from the middle of one card to the middle of the next.
fn join(canvas: &mut Canvas<'_>, cards: [Rect; 2]) {
    let [(x0, y0), (x1, y1)] =
        cards.map(|card| (card.x + card.width / 2, card.y + card.height / 2));
    let steps = x0.abs_diff(x1).max(y0.abs_diff(y1)).max(1);
    for step in 0..=steps {
        let between = |from: u16, to: u16| {
            let gone = (from.abs_diff(to) * step + steps / 2) / steps;
            if to > from { from + gone } else { from - gone }
        };
        canvas.glyph(between(x0, x1), between(y0, y1), '·', Role::Muted);
    }
}
