//! The line under the row.

use ratatui::layout::Rect;

use super::Board;
use super::columns::{Column, Columns};
use crate::game::End;
use crate::state::GameState;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, indent, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{card, prediction_bar};

/// What is written under the cards. The keys are those that take the left and the right end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::tui) enum Captions {
    Keys([&'static str; 2]),
    Hints([&'static str; 2]),
    /// Whether each card's place is odd or even.
    Places,
}

impl Captions {
    fn hints(state: &GameState, [left, right]: [&str; 2]) -> Option<[String; 2]> {
        let (on_left, on_right) = (state.hint_phrase(End::Left)?, state.hint_phrase(End::Right)?);
        Some([format!("{left} {on_left}"), format!("{on_right} {right}")])
    }

    /// The footer names the keys too, so a tight board can do without them.
    pub(super) const fn is_essential(self) -> bool {
        !matches!(self, Self::Keys(_))
    }

    /// Two hints of many digits need a line each.
    pub(super) fn height(self, state: &GameState, room: u16) -> u16 {
        let hints = if let Self::Hints(keys) = self { Self::hints(state, keys) } else { None };
        1 + u16::from(hints.is_some_and(|[left, right]| width(&left) + width(&right) + 1 > room))
    }

    pub(super) fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        board: &Board<'_>,
        columns: &Columns,
        under: impl Fn(&Column) -> Rect,
    ) {
        let state = board.state;
        let Some(span) = state.remaining() else { return };
        let [Some(left), Some(right)] =
            End::ALL.map(|end| columns.column(span.index(end)).map(&under))
        else {
            return;
        };
        match self {
            // Even where no card fits between the ends, each can be read here.
            _ if board.scroll > 0 && columns.is_collapsed() => {
                let index = (span.index(End::Left) + board.scroll).min(span.index(End::Right));
                let text = format!(
                    "card {} of {}: {}",
                    index + 1,
                    state.row().count(),
                    state.row()[index]
                );
                canvas.centred(area, &text, Role::Accent);
            }
            Self::Keys(_) | Self::Hints(_) if !board.live => {}
            Self::Keys(keys) => {
                card::label(canvas, right, keys[1], Role::Accent);
                card::label(canvas, left, keys[0], Role::Accent);
            }
            Self::Hints(keys) => {
                if let Some(hints) = Self::hints(state, keys) {
                    draw_hints(canvas, area, board, &hints, left.union(right));
                }
            }
            Self::Places => {
                for (index, column) in
                    columns.cards().filter(|(index, _)| span.indices().contains(index))
                {
                    let (place, role) = [("odd", Role::Muted), ("even", Role::Accent)][index % 2];
                    card::label(canvas, under(column), place, role);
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
        let role = board
            .state
            .preview(end)
            .map_or(Role::Base, |preview| prediction_bar::tone(preview.result));
        canvas.text(place, hint, role);
        canvas.target(place, Action::Take(end));
    }
}
