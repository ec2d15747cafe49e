//! A ring before its opening: the cards run clockwise round an oval, from its left.

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use crate::game::Pick;
use crate::messages::Message;
use crate::state::GameState;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::card::{self, CardFace};
use crate::tui::widgets::prediction_bar::tone;

/// The height of a card, and how many rows the oval bulges by, from roomy to tight.
const HEIGHTS: [(u16, u16); 8] = [(7, 6), (5, 5), (5, 3), (3, 4), (3, 3), (3, 2), (3, 1), (1, 1)];

pub(super) struct Ring<'a> {
    pub(super) game: &'a GameState,
    /// The card under the cursor, if a person is choosing.
    pub(super) cursor: Option<usize>,
    /// The card that was taken, if the notes are about that move.
    pub(super) taken: Option<usize>,
    pub(super) shows_results: bool,
}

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
    /// Each card has a line for its caption.
    pub(super) const fn height(self) -> u16 {
        2 * (self.card_height + 1 + self.bulge) - 2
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
        let y = if place < upper { sag } else { self.height() - self.card_height - 1 - sag };
        Rect::new(area.x + x, area.y + y, self.card_width, self.card_height)
    }
}

impl Ring<'_> {
    /// The largest oval that fits, or else the smallest there is.
    pub(super) fn layout(&self, width: u16, height: u16, digits: u16) -> RingLayout {
        let count = cells(self.game.row().count());
        let layout = |(card_height, bulge): (u16, u16)| {
            let card_width = (digits + 2).max(card_height + 2) | 1;
            let pitch = (width / count.div_ceil(2)).clamp(card_width + 1, card_width + 4);
            let places = count.min((width / pitch).max(2) * 2);
            RingLayout { card_width, card_height, pitch, bulge, places }
        };
        let fits = |layout: &RingLayout| {
            layout.height() <= height && (layout.places == count || layout.card_height <= 3)
        };
        HEIGHTS.into_iter().map(layout).find(fits).unwrap_or_else(|| layout((1, 1)))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, layout: RingLayout) {
        let (area, count) =
            (centre(area, layout.width(), layout.height()), self.game.row().count());
        let hides_some = usize::from(layout.places) < count;
        let shown = layout.places - u16::from(hides_some);
        let focus = self.cursor.or(self.taken).unwrap_or(0);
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
        let best = self.game.best_pick().and_then(Pick::opening);
        for place in 0..shown {
            let (area, index) = (layout.place(area, place), (first + usize::from(place)) % count);
            self.card(canvas, area, index);
            // The advice names the best card by its number, since values repeat.
            if self.shows_results && best == Some(index) && area.height >= 3 {
                card::label(
                    canvas,
                    Rect { height: 1, ..area },
                    &format!("#{}", index + 1),
                    Role::Open,
                );
            }
        }
        if hides_some {
            let hidden = format!("+{}", count - usize::from(shown));
            card::label(canvas, layout.place(area, shown), &hidden, Role::Muted);
        }
    }

    fn card(&self, canvas: &mut Canvas<'_>, area: Rect, index: usize) {
        let (pick, label) = (Pick::Opening(index), &self.game.row()[index].to_string());
        let is_chosen = self.cursor.or(self.taken) == Some(index);
        let (border, role) = if is_chosen {
            (BorderType::Thick, Role::Open)
        } else {
            (BorderType::Rounded, Role::Card)
        };
        CardFace { label, suit: index, border, role }.draw(canvas, area);

        let result = self.game.result(pick);
        let (caption, role) = match (self.shows_results, is_chosen) {
            (true, true) => (format!("▸{result}◂"), tone(result)),
            (true, false) => (result.to_string(), tone(result)),
            (false, true) => ("▲".into(), Role::Accent),
            (false, false) => (String::new(), Role::Base),
        };
        let below = Rect::new(area.x.saturating_sub(1), area.bottom(), area.width + 2, 1);
        card::label(canvas, below, &caption, role);
        if self.cursor.is_some() {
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
