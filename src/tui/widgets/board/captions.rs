//! The line under the row: the keys that take each end, and what each leads to.

use ratatui::layout::Rect;

use super::Board;
use super::columns::{Column, Columns};
use crate::game::{End, Pick};
use crate::messages::Message;
use crate::state::Hints;
use crate::tui::canvas::{Canvas, indent};
use crate::tui::target::Target;
use crate::tui::text::width;
use crate::tui::theme::Role;
use crate::tui::widgets::{card, prediction_bar};

/// The mark of a best move, which marks nothing else.
pub(super) const BEST: &str = "★";

impl Board<'_> {
    /// Where a move leads, with the marks for the best move and the one that was taken.
    pub(super) fn result_label(&self, pick: Pick) -> (String, Role) {
        let result = self.game.result(pick);
        let words = if self.taken == Some(pick) {
            Message::TakenHere { result }
        } else {
            Message::Ends { result }
        };
        let text =
            if self.game.is_best(pick) { format!("{BEST} {words}") } else { words.to_string() };
        (text, prediction_bar::tone(result))
    }

    /// The same beside the key that makes the move, if a key does.
    pub(super) fn keyed_result_label(&self, pick: Pick) -> (String, Role) {
        let (text, role) = self.result_label(pick);
        let is_keyed = self.live && pick.count() == self.selected + 1;
        let text = match pick.end() {
            _ if !is_keyed => text,
            End::Left => format!("{} {text}", self.keys[0]),
            End::Right => format!("{text} {}", self.keys[1]),
        };
        (text, role)
    }

    /// Where a move may take several cards, the results have brackets instead.
    fn has_results_under_ends(&self) -> bool {
        self.hints == Hints::Results && self.game.folds()
    }

    /// Whether the line says something that the footer does not.
    pub(super) fn needs_captions(&self) -> bool {
        self.has_results_under_ends() || self.hints == Hints::Nudge || self.shows_places
    }

    /// The ends have a line each if their results have many digits.
    pub(super) fn caption_height(&self, room: u16) -> u16 {
        let both = || End::ALL.map(|end| width(&self.keyed_result_label(end.into()).0));
        1 + u16::from(self.has_results_under_ends() && both().iter().sum::<u16>() >= room)
    }

    pub(super) fn draw_captions(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        columns: &Columns,
        under: impl Fn(&Column) -> Rect,
    ) {
        let Some(span) = self.game.remaining() else { return };
        let [Some(left), Some(right)] =
            End::ALL.map(|end| columns.column(span.index(end)).map(&under))
        else {
            return;
        };
        if self.scroll > 0 && columns.is_collapsed() {
            // Even where no card fits between the ends, each can be read here.
            let index = (span.index(End::Left) + self.scroll).min(span.index(End::Right));
            let count = self.game.row().count();
            let card = self.game.row()[index];
            let text = Message::ScrolledCard { number: index + 1, count, card };
            canvas.centred(area, &text.to_string(), Role::Accent);
        } else if self.shows_places {
            let places = [(Message::PlaceOdd, Role::Muted), (Message::PlaceEven, Role::Accent)];
            for (index, column) in columns.cards().filter(|(at, _)| span.indices().contains(at)) {
                let (place, role) = &places[index % 2];
                card::label(canvas, under(column), &place.to_string(), *role);
            }
        } else if self.shows_results() {
            if self.has_results_under_ends() && span.count() > 1 {
                self.draw_results(canvas, area, left.union(right));
            }
        } else if self.live {
            card::label(canvas, right, self.keys[1], Role::Accent);
            card::label(canvas, left, self.keys[0], Role::Accent);
            let peak =
                (self.hints == Hints::Nudge).then(|| self.game.peaks().first_peak()).flatten();
            if let Some(column) = peak.and_then(|index| columns.column(index)) {
                card::label(canvas, under(column), "▲", Role::Accent);
            }
        }
    }

    /// Each result starts under its own end, and is pushed outward as the ends draw together.
    fn draw_results(&self, canvas: &mut Canvas<'_>, area: Rect, cards: Rect) {
        let labels = End::ALL.map(|end| self.keyed_result_label(end.into()));
        let [left, right] = labels.each_ref().map(|(text, _)| width(text));
        let needed = if area.height > 1 { left.max(right) } else { left + right + 3 };
        let wide = needed.max(cards.width).min(area.width);
        let x =
            (cards.x + cards.width / 2).saturating_sub(wide / 2).clamp(area.x, area.right() - wide);
        let line = Rect { x, width: wide, height: 1, ..area };
        let last_line = Rect { y: area.bottom().saturating_sub(1), ..line };
        let places = [Rect { width: left, ..line }, indent(last_line, wide.saturating_sub(right))];
        for ((end, (text, role)), place) in End::ALL.into_iter().zip(labels).zip(places) {
            canvas.text(place, &text, role);
            canvas.target(place, Target::Move(end.into()));
        }
    }
}
