//! Two lines of play, one above the other. Each card goes up or down to whoever takes it, and those
//! that change hands between the lines stand out.
//!
//! ```text
//! You took the right ────── lose by 95
//! AI       2  ┃100┃            102
//! You  1             ┃ 4 ┃       5
//! ```

use ratatui::layout::Rect;
use ratatui::widgets::BorderType;

use super::card::{self, CardFace};
use super::prediction_bar::tone;
use crate::game::Seat;
use crate::messages::Message;
use crate::state::{Comparison, Line};
use crate::tui::canvas::{Canvas, bands, indent};
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// The heights of a lane and of the row between the lanes, from roomy to tight.
const HEIGHTS: [(u16, u16); 5] = [(7, 3), (5, 1), (3, 1), (1, 1), (1, 0)];

/// A narrower picture would crowd a heading against its result.
const LEAST_WIDTH: u16 = 44;

pub(in crate::tui) struct LinesOfPlay<'a> {
    comparison: &'a Comparison,
    /// The place of the card in each column. `None` stands for cards that are left out.
    columns: Vec<Option<usize>>,
    card_width: u16,
    /// The length of the longest value.
    digits: u16,
    lane: u16,
    row: u16,
    /// The blank rows between the two lines.
    gap: u16,
    name_width: u16,
    width: u16,
}

impl<'a> LinesOfPlay<'a> {
    /// The largest picture that fits. If not every card does, it has the ones that matter most.
    pub(in crate::tui) fn new(comparison: &'a Comparison, room: u16, height: u16) -> Self {
        let game = comparison.before();
        let lines = comparison.lines();
        let fits = |&(lane, row): &(u16, u16)| 2 * (1 + 2 * lane + row) + row.min(1) <= height;
        let (lane, row) = HEIGHTS.into_iter().find(fits).unwrap_or((1, 0));
        let names = Seat::ALL.map(|seat| Message::SeatName { who: game.name(seat) });
        let name_width = longest(names) + 1;
        let totals = lines.iter().flat_map(|line| {
            Seat::ALL.map(|seat| comparison.score(line, seat, comparison.steps()))
        });
        let margins = name_width + longest(totals) + 1;
        let digits = longest(game.row().extremes());

        let count = lines[0].cards.len();
        let for_cards = room.saturating_sub(margins);
        let widest = if lane == 1 { digits + 1 } else { (digits + 2).max(lane + 2) };
        let holds_all = |&card_width: &u16| count * usize::from(card_width + 1) <= for_cards.into();
        let card_width = (digits..=widest).rev().find(holds_all).unwrap_or(widest.min(digits + 2));
        let columns = choose_columns(comparison, for_cards, card_width + 1);
        let used: u16 = columns.iter().map(|column| column_width(*column, card_width + 1)).sum();
        let width = (margins + used).max(LEAST_WIDTH).min(room);
        let gap = u16::from(2 * (1 + 2 * lane + row) < height);
        Self { comparison, columns, card_width, digits, lane, row, gap, name_width, width }
    }

    pub(in crate::tui) const fn width(&self) -> u16 {
        self.width
    }

    pub(in crate::tui) const fn height(&self) -> u16 {
        2 * (1 + 2 * self.lane + self.row) + self.gap
    }

    /// Draws both lines as they stand after so many steps.
    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, steps: usize) {
        let each = 1 + 2 * self.lane + self.row;
        let [first, _, second] = bands(Rect { width: self.width, ..area }, [each, self.gap, each]);
        let lines = self.comparison.lines().iter().zip(self.comparison.headings());
        for ((line, heading), area) in lines.zip([first, second]) {
            let [title, cards] = bands(area, [1, u16::MAX]);
            let rest = canvas.text(title, &heading.to_string(), Role::Strong);
            let result = Message::Ends { result: line.result }.to_string();
            if let Some(rule) = rest.width.checked_sub(width(&result) + 2) {
                canvas.text(indent(rest, 1), &"─".repeat(rule.into()), Role::Muted);
                canvas.flush_right(rest, &result, tone(line.result));
            }
            self.draw_lanes(canvas, cards, line, steps);
        }
    }

    fn draw_lanes(&self, canvas: &mut Canvas<'_>, area: Rect, line: &Line, steps: usize) {
        let game = self.comparison.before();
        let [top, row, bottom] = bands(area, [self.lane, self.row, self.lane]);
        let lane_of = |seat| if seat == game.side() { bottom } else { top };
        let colour = |seat| if seat == game.side() { Role::You } else { Role::Rival };
        for seat in Seat::ALL {
            let middle = Rect { y: lane_of(seat).y + self.lane / 2, height: 1, ..area };
            let name = Message::SeatName { who: game.name(seat) };
            canvas.text(middle, &name.to_string(), colour(seat));
            let score = self.comparison.score(line, seat, steps);
            canvas.flush_right(middle, &score.to_string(), Role::Strong);
        }

        let mut rest = indent(area, self.name_width);
        for &column in &self.columns {
            let within = |band: Rect| Rect { x: rest.x, width: self.card_width, ..band };
            match column.map(|place| (place, line.cards[place])) {
                None => {
                    for lane in [top, bottom] {
                        canvas.glyph(rest.x, lane.y + self.lane / 2, '…', Role::Muted);
                    }
                }
                Some((_, it)) if !Comparison::is_taken(it, steps) => {
                    card::label(canvas, within(row), &it.card.to_string(), Role::Base);
                }
                Some((place, it)) if !self.comparison.changes_hands(place) => {
                    card::label(
                        canvas,
                        within(lane_of(it.owner)),
                        &it.card.to_string(),
                        Role::Muted,
                    );
                }
                Some((place, it)) => {
                    let face = CardFace {
                        label: &it.card.to_string(),
                        suit: place,
                        border: BorderType::Thick,
                        has_sides: self.card_width >= self.digits + 2,
                        role: Role::Open,
                    };
                    face.draw(canvas, within(lane_of(it.owner)));
                }
            }
            rest = indent(rest, column_width(column, self.card_width + 1));
        }
    }
}

fn longest<T: ToString>(items: impl IntoIterator<Item = T>) -> u16 {
    items.into_iter().map(|item| width(&item.to_string())).max().unwrap_or(0)
}

const fn column_width(column: Option<usize>, pitch: u16) -> u16 {
    if column.is_some() { pitch } else { 2 }
}

/// As many cards as fit: first those that change hands, and of each kind the first to be taken.
fn choose_columns(comparison: &Comparison, room: u16, pitch: u16) -> Vec<Option<usize>> {
    let [first, second] = comparison.lines();
    let count = first.cards.len();
    let mut wanted = Vec::from_iter(0..count);
    wanted.sort_by_key(|&place| {
        (!comparison.changes_hands(place), first.cards[place].turn.min(second.cards[place].turn))
    });
    let with_gaps = |shown: usize| {
        let mut places = wanted[..shown].to_vec();
        places.sort_unstable();
        let mut columns = Vec::new();
        let mut next = 0;
        for place in places {
            columns.extend((place > next).then_some(None));
            columns.push(Some(place));
            next = place + 1;
        }
        columns.extend((next < count).then_some(None));
        columns
    };
    let fits = |columns: &Vec<_>| {
        columns.iter().map(|&column| column_width(column, pitch)).sum::<u16>() <= room
    };
    let most = cells(count).min(room / pitch);
    (0..=most.into()).rev().map(with_gaps).find(fits).unwrap_or_default()
}
