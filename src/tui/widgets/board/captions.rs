//! The line under the row.

use ratatui::layout::Rect;

use super::Board;
use super::columns::{Columns, Slot};
use crate::game::End;
use crate::round::Round;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, indent, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{card, meter};

/// What is written under the cards. The keys are those that take the left and the right end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Captions {
    Keys([&'static str; 2]),
    Hints([&'static str; 2]),
    /// Whether each card's place is odd or even.
    Places,
}

impl Captions {
    fn hints(round: &Round, [left, right]: [&str; 2]) -> Option<[String; 2]> {
        let (on_left, on_right) = (round.hint_phrase(End::Left)?, round.hint_phrase(End::Right)?);
        Some([format!("{left} {on_left}"), format!("{on_right} {right}")])
    }

    /// The footer names the keys too, so a tight board can do without them.
    pub(super) const fn is_essential(self) -> bool {
        !matches!(self, Self::Keys(_))
    }

    /// Two hints of many digits need a line each.
    pub(super) fn height(self, round: &Round, room: u16) -> u16 {
        let hints = if let Self::Hints(keys) = self { Self::hints(round, keys) } else { None };
        1 + u16::from(hints.is_some_and(|[left, right]| width(&left) + width(&right) + 1 > room))
    }

    pub(super) fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        board: &Board<'_>,
        columns: &Columns,
        under: impl Fn(&Slot) -> Rect,
    ) {
        let round = board.round;
        let Some(span) = round.remaining() else { return };
        let [Some(left), Some(right)] =
            End::ALL.map(|end| columns.slot(span.index(end)).map(&under))
        else {
            return;
        };
        match self {
            // Even where no card fits between the ends, each can be read here.
            _ if board.scroll > 0 && columns.is_folded() => {
                let index = (span.index(End::Left) + board.scroll).min(span.index(End::Right));
                let text = format!(
                    "card {} of {}: {}",
                    index + 1,
                    round.row().count(),
                    round.row()[index]
                );
                canvas.centred(area, &text, Role::Accent);
            }
            Self::Keys(_) | Self::Hints(_) if !board.live => {}
            Self::Keys(keys) => {
                card::label(canvas, right, keys[1], Role::Accent);
                card::label(canvas, left, keys[0], Role::Accent);
            }
            Self::Hints(keys) => {
                if let Some(hints) = Self::hints(round, keys) {
                    draw_hints(canvas, area, board, &hints, left.union(right));
                }
            }
            Self::Places => {
                for (index, slot) in
                    columns.cards().filter(|(index, _)| span.indices().contains(index))
                {
                    let (place, role) = [("odd", Role::Muted), ("even", Role::Accent)][index % 2];
                    card::label(canvas, under(slot), place, role);
                }
            }
        }
    }
}

/// Each hint starts under its own end, and is pushed outward as the ends draw together.
fn draw_hints(
    canvas: &mut Canvas<'_>,
    area: Rect,
    board: &Board<'_>,
    hints: &[String; 2],
    cards: Rect,
) {
    let [left, right] = [width(&hints[0]), width(&hints[1])];
    let needed = if area.height > 1 { left.max(right) } else { left + right + 3 };
    let wide = needed.max(cards.width).min(area.width);
    let x = (cards.x + cards.width / 2).saturating_sub(wide / 2).clamp(area.x, area.right() - wide);
    let line = Rect { x, width: wide, height: 1, ..area };
    let last_line = Rect { y: area.bottom().saturating_sub(1), ..line };
    let places = [Rect { width: left, ..line }, indent(last_line, wide.saturating_sub(right))];
    for ((end, hint), place) in End::ALL.into_iter().zip(hints).zip(places) {
        let role =
            board.round.preview(end).map_or(Role::Base, |preview| meter::tone(preview.result));
        canvas.text(place, hint, role);
        canvas.target(place, Action::Take(end));
    }
}
