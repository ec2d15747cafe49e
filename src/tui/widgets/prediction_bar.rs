//! The prediction, in words and as a bar.

use std::borrow::Cow;

use ratatui::layout::Rect;

use crate::game::{Margin, Outcome};
use crate::messages::{Form, Message};
use crate::state::GameState;
use crate::tui::canvas::{Canvas, indent};
use crate::tui::text::{cells, width, wrap};
use crate::tui::theme::Role;

/// The cells on each side of the bar's centre line, at most and at least.
const LONGEST: u16 = 10;
const SHORTEST: u16 = 3;

/// The least room between the words and the bar.
const GAP: u16 = 2;

pub(super) fn tone(margin: Margin) -> Role {
    match margin.outcome() {
        Outcome::Win => Role::Good,
        Outcome::Draw => Role::Strong,
        Outcome::Loss => Role::Bad,
    }
}

pub(in crate::tui) struct PredictionBar<'a> {
    game: &'a GameState,
    margin: Margin,
    /// The bar shares the last of them.
    lines: Vec<String>,
}

impl<'a> PredictionBar<'a> {
    /// A `stand_in` gives other words and another margin than the game's own.
    pub(in crate::tui) fn new(
        game: &'a GameState,
        stand_in: Option<(Message, Margin)>,
        room: u16,
    ) -> Self {
        let (standing, margin) =
            stand_in.unwrap_or_else(|| (game.commentary().standing(), game.prediction()));
        let leaves_no_bar = |text: &str| width(text) + GAP + 2 * SHORTEST + 1 > room;
        let mut words = standing.to_string();
        if leaves_no_bar(&words) {
            words = standing.text(Form::Short);
        }
        let mut lines = Vec::from_iter(wrap(&words, room).into_iter().map(Cow::into_owned));
        if lines.last().is_some_and(|last| leaves_no_bar(last)) {
            lines.push(String::new());
        }
        Self { game, margin, lines }
    }

    pub(in crate::tui) fn height(&self) -> u16 {
        cells(self.lines.len())
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let game = self.game;
        let role = if game.you().is_some() { tone(self.margin) } else { Role::Strong };
        let mut rest = Rect::ZERO;
        for (line, row) in self.lines.iter().zip(area.rows()) {
            rest = indent(canvas.text(row, line, role), if line.is_empty() { 0 } else { GAP });
        }

        let [rival, own] = [game.side().other(), game.side()]
            .map(|seat| Message::SeatName { who: game.name(seat) }.to_string());
        let labels = width(&rival) + width(&own) + 2;
        let labelled = rest.width > labels + 2 * (SHORTEST + 1);
        let half =
            (rest.width.saturating_sub(1 + if labelled { labels } else { 0 }) / 2).min(LONGEST);
        if labelled {
            canvas.flush_right(rest, &own, Role::You);
            rest.width -= width(&own) + 1;
            canvas.flush_right(
                Rect { width: rest.width - 2 * half - 2, ..rest },
                &rival,
                Role::Rival,
            );
        }
        self.bar(canvas, indent(rest, rest.width.saturating_sub(2 * half + 1)), half);
    }

    /// The bar is half full at a margin of one large card, and any lead fills at least one cell.
    fn bar(&self, canvas: &mut Canvas<'_>, area: Rect, half: u16) {
        let large_card = self
            .game
            .row()
            .extremes()
            .iter()
            .fold(1, |most, card| card.value().unsigned_abs().max(most));
        let reach = |margin: Margin| {
            let lead = margin.0.unsigned_abs();
            (lead * u64::from(half)).div_ceil(lead + large_card).cast_signed() * margin.0.signum()
        };
        let reach = reach(self.margin);
        let filled = reach.min(0)..=reach.max(0);
        for (place, column) in (-i64::from(half)..).zip(area.columns()) {
            let (glyph, role) = match place {
                0 => ('│', Role::Base),
                _ if filled.contains(&place) => {
                    ('█', if place > 0 { Role::You } else { Role::Rival })
                }
                _ => ('░', Role::Muted),
            };
            canvas.glyph(column.x, column.y, glyph, role);
        }
    }
}
