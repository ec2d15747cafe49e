//! The line under the row.

use ratatui::layout::Rect;

use super::columns::{Column, Columns};
use crate::game::{End, Pick};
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
    /// The move that was made from this position.
    Taken(Pick),
}

pub(super) struct CaptionLine<'a> {
    pub(super) game: &'a GameState,
    pub(super) captions: Captions,
    pub(super) keys: [&'static str; 2],
    pub(super) scroll: usize,
    pub(super) live: bool,
    pub(super) selected: usize,
    pub(super) shows_results: bool,
}

impl CaptionLine<'_> {
    fn hints(&self) -> Option<[String; 2]> {
        let hint = |end: End| self.game.hint(end.into());
        let ([left, right], Captions::Hints) = (self.keys, self.captions) else { return None };
        Some([format!("{left} {}", hint(End::Left)?), format!("{} {right}", hint(End::Right)?)])
    }

    /// Whether there is a choice of how many cards to take, and so a line of moves for each end.
    const fn lists_moves(&self) -> bool {
        self.game.rules().limit() > 1
    }

    pub(super) fn is_essential(&self) -> bool {
        self.captions != Captions::Keys || self.lists_moves()
    }

    /// The ends also have a line each if their hints have many digits.
    pub(super) fn height(&self, room: u16) -> u16 {
        1 + u16::from(
            self.lists_moves()
                || self
                    .hints()
                    .is_some_and(|[left, right]| width(&left) + width(&right) + 1 > room),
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
            _ if self.lists_moves() => self.draw_moves(canvas, area, columns, under),
            Captions::Keys | Captions::Hints if !self.live => {}
            Captions::Keys => {
                card::label(canvas, right, self.keys[1], Role::Accent);
                card::label(canvas, left, self.keys[0], Role::Accent);
            }
            Captions::Hints => self.draw_hints(canvas, area, left.union(right)),
            Captions::Taken(pick) => {
                let (text, card) = (
                    Message::TakenHere.to_string(),
                    if pick.end() == End::Left { left } else { right },
                );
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

    /// Under each card within reach, the move that takes up to it: those from the left on the
    /// first line, and those from the right on the second.
    fn draw_moves(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        columns: &Columns,
        under: impl Fn(&Column) -> Rect,
    ) {
        let Some(span) = self.game.remaining() else { return };
        let shows_results = self.shows_results || self.captions == Captions::Hints;
        let is_playback = !self.live && shows_results && !matches!(self.captions, Captions::Hints);
        for ((end, key), line) in End::ALL.into_iter().zip(self.keys).zip(area.rows()) {
            for (index, column) in
                columns.cards().filter(|(index, _)| span.indices().contains(index))
            {
                let count = span.index(end).abs_diff(index) + 1;
                let pick = Pick::Cards(end, count);
                if count > self.game.rules().limit() || !(self.live || is_playback) {
                    continue;
                }
                let is_chosen = self.live && count == self.selected + 1
                    || self.captions == Captions::Taken(pick);
                let result = self.game.result(pick);
                let (text, role) = match (shows_results, is_chosen) {
                    (true, _) => (result.to_string(), prediction_bar::tone(result)),
                    (false, true) => (count.to_string(), Role::Accent),
                    (false, false) => (count.to_string(), Role::Muted),
                };
                let gap = if column.width > width(&text) + 1 { " " } else { "" };
                let text = match end {
                    _ if !is_chosen
                        && (self.live || count > 1 || self.captions != Captions::Keys) =>
                    {
                        text
                    }
                    End::Left => format!("{key}{gap}{text}"),
                    End::Right => format!("{text}{gap}{key}"),
                };
                let place = Rect { y: line.y, height: 1, ..under(column) };
                // A result is never cut short, even where it is wider than its card.
                let place = Rect { width: place.width.max(width(&text)), ..place };
                card::label(canvas, place, &text, role);
                canvas.target(place, Target::Move(pick));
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
            let result = self.game.preview(end.into()).map(|preview| preview.result);
            canvas.text(place, &hint, result.map_or(Role::Base, prediction_bar::tone));
            canvas.target(place, Target::Move(end.into()));
        }
    }
}
