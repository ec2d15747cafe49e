//! The line under the row.

use ratatui::layout::Rect;

use super::columns::{Column, Columns};
use crate::game::End;
use crate::messages::Message;
use crate::state::GameState;
use crate::tui::canvas::{Canvas, indent};
use crate::tui::target::Target;
use crate::tui::text::width;
use crate::tui::theme::Role;
use crate::tui::widgets::{card, prediction_bar};

/// What is written under the cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Captions {
    /// The keys that take the ends.
    Keys,
    /// Those, with the result under each end.
    Hints,
    /// Whether each card's place is odd or even.
    Places,
    /// The end that was taken from this position.
    Taken(End),
}

pub(super) struct CaptionLine<'a> {
    pub(super) game: &'a GameState,
    pub(super) captions: Captions,
    pub(super) keys: [&'static str; 2],
    pub(super) scroll: usize,
    pub(super) live: bool,
}

impl CaptionLine<'_> {
    fn hints(&self) -> Option<[String; 2]> {
        let hint = |end| self.game.hint(end);
        let ([left, right], Captions::Hints) = (self.keys, self.captions) else { return None };
        Some([format!("{left} {}", hint(End::Left)?), format!("{} {right}", hint(End::Right)?)])
    }

    /// Two hints of many digits need a line each.
    pub(super) fn height(&self, room: u16) -> u16 {
        1 + u16::from(
            self.hints().is_some_and(|[left, right]| width(&left) + width(&right) + 1 > room),
        )
    }

    pub(super) fn draw(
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
        match self.captions {
            // Even where no card fits between the ends, each can be read here.
            _ if self.scroll > 0 && columns.is_collapsed() => {
                let index = (span.index(End::Left) + self.scroll).min(span.index(End::Right));
                let (count, card) = (self.game.row().count(), self.game.row()[index]);
                let text = Message::ScrolledCard { number: index + 1, count, card };
                canvas.centred(area, &text.to_string(), Role::Accent);
            }
            Captions::Keys | Captions::Hints if !self.live => {}
            Captions::Keys => {
                card::label(canvas, right, self.keys[1], Role::Accent);
                card::label(canvas, left, self.keys[0], Role::Accent);
            }
            Captions::Hints => self.draw_hints(canvas, area, left.union(right)),
            Captions::Taken(end) => {
                let (text, card) =
                    (Message::TakenHere.to_string(), if end == End::Left { left } else { right });
                let x = (card.x + card.width / 2).min(area.right().saturating_sub(width(&text)));
                canvas.text(indent(area, x - area.x), &text, Role::Accent);
            }
            Captions::Places => {
                let places = [(Message::PlaceOdd, Role::Muted), (Message::PlaceEven, Role::Accent)];
                for (index, column) in
                    columns.cards().filter(|(index, _)| span.indices().contains(index))
                {
                    let (place, role) = &places[index % 2];
                    card::label(canvas, under(column), &place.to_string(), *role);
                }
            }
        }
    }

    /// Each hint starts under its own end, and is pushed outward as the ends draw together.
    fn draw_hints(&self, canvas: &mut Canvas<'_>, area: Rect, cards: Rect) {
        let Some(hints) = self.hints() else { return };
        let [left, right] = [width(&hints[0]), width(&hints[1])];
        let needed = if area.height > 1 { left.max(right) } else { left + right + 3 };
        let wide = needed.max(cards.width).min(area.width);
        let x =
            (cards.x + cards.width / 2).saturating_sub(wide / 2).clamp(area.x, area.right() - wide);
        let line = Rect { x, width: wide, height: 1, ..area };
        let last_line = Rect { y: area.bottom().saturating_sub(1), ..line };
        let places = [Rect { width: left, ..line }, indent(last_line, wide.saturating_sub(right))];
        for ((end, hint), place) in End::ALL.into_iter().zip(hints).zip(places) {
            let result = self.game.preview(end).map(|preview| preview.result);
            canvas.text(place, &hint, result.map_or(Role::Base, prediction_bar::tone));
            canvas.target(place, Target::End(end));
        }
    }
}
