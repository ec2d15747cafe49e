//! The prediction, in words and as a bar.

use ratatui::layout::Rect;

use super::wrap;
use crate::game::{Margin, Outcome};
use crate::state::GameState;
use crate::tui::canvas::{Canvas, cells, indent, width};
use crate::tui::theme::Role;

/// The cells on each side of the bar's centre line, at most and at least.
const LONGEST: u16 = 10;
const SHORTEST: u16 = 3;

pub(super) fn tone(margin: Margin) -> Role {
    match margin.outcome() {
        Outcome::Win => Role::Good,
        Outcome::Draw => Role::Strong,
        Outcome::Loss => Role::Bad,
    }
}

pub(in crate::tui) struct PredictionBar<'a> {
    state: &'a GameState,
    words: String,
    /// Where the prediction stood before the latest mistake moved it.
    was: Option<Margin>,
}

impl<'a> PredictionBar<'a> {
    pub(in crate::tui) fn new(state: &'a GameState) -> Self {
        if state.game().is_over() {
            return Self { state, words: state.result_phrase(), was: None };
        }
        let mistake = state.last_mistake();
        let own = mistake.is_some_and(|mistake| mistake.made.seat == state.side());
        let shift =
            mistake.map(|mistake| format!(" {}{}", if own { '▼' } else { '▲' }, mistake.cost()));
        let words = state.prediction_phrase() + &shift.unwrap_or_default();
        let was =
            mistake.map(|mistake| if own { mistake.best_result() } else { -mistake.best_result() });
        Self { state, words, was }
    }

    /// The bar shares the last line of the words if it can.
    fn lines(&self, room: u16) -> Vec<&str> {
        let mut lines = wrap(&self.words, room);
        if lines.last().is_some_and(|last| width(last) + 2 * SHORTEST + 2 > room) {
            lines.push("");
        }
        lines
    }

    pub(in crate::tui) fn height(&self, room: u16) -> u16 {
        cells(self.lines(room).len())
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let state = self.state;
        let role = if state.you().is_some() { tone(state.prediction()) } else { Role::Strong };
        let mut rest = Rect::ZERO;
        for (line, row) in self.lines(area.width).into_iter().zip(area.rows()) {
            let (words, shift) = line.split_at(line.find(['▼', '▲']).unwrap_or(line.len()));
            rest = canvas.text(row, words, role);
            rest = indent(canvas.text(rest, shift, Role::Bad), 1);
        }

        let [rival, own] =
            [state.side().other(), state.side()].map(|seat| state.name(seat).label());
        let labels = width(rival) + width(own) + 2;
        let labelled = rest.width > labels + 2 * (SHORTEST + 1);
        let half =
            (rest.width.saturating_sub(1 + if labelled { labels } else { 0 }) / 2).min(LONGEST);
        if labelled {
            canvas.flush_right(rest, own, Role::You);
            rest.width -= width(own) + 1;
            canvas.flush_right(
                Rect { width: rest.width - 2 * half - 2, ..rest },
                rival,
                Role::Rival,
            );
        }
        self.bar(canvas, indent(rest, rest.width.saturating_sub(2 * half + 1)), half);
    }

    /// The bar is half full at a margin of one large card, and any lead fills at least one cell.
    fn bar(&self, canvas: &mut Canvas<'_>, area: Rect, half: u16) {
        let large_card = self
            .state
            .row()
            .extremes()
            .iter()
            .fold(1, |most, card| card.value().unsigned_abs().max(most));
        let reach = |margin: Margin| {
            let lead = margin.0.unsigned_abs();
            (lead * u64::from(half)).div_ceil(lead + large_card).cast_signed() * margin.0.signum()
        };
        let covers = |reach: i64, place: i64| (reach.min(0)..=reach.max(0)).contains(&place);
        let (now, was) = (reach(self.state.prediction()), self.was.map_or(0, reach));
        for (place, column) in (-i64::from(half)..).zip(area.columns()) {
            let (glyph, role) = match place {
                0 => ('│', Role::Base),
                _ if covers(now, place) => ('█', if place > 0 { Role::You } else { Role::Rival }),
                _ if covers(was, place) => ('▒', Role::Bad),
                _ => ('░', Role::Muted),
            };
            canvas.glyph(column.x, column.y, glyph, role);
        }
    }
}
