//! Explaining a move: two lines of play, card by card, and then how to see it coming.

use std::time::Duration;

use ratatui::layout::Rect;

use super::Page;
use crate::messages::Message;
use crate::state::{Comparison, Direction, GameState, Hints, Note, Tone};
use crate::tui::Instant;
use crate::tui::canvas::{Canvas, bands, centre};
use crate::tui::text::{StyledText, height, width};
use crate::tui::widgets::board::Board;
use crate::tui::widgets::{self, LinesOfPlay};

/// The time between two moves while the lines play themselves out.
const STEP: Duration = Duration::from_millis(350);

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum WhyAction {
    Step(Direction),
    /// Between the lines of play and the method.
    Switch,
}

pub(super) struct WhyView {
    comparison: Comparison,
    /// How many moves of each line have been made.
    steps: usize,
    /// When the next is made, until a key takes over.
    next_step: Option<Instant>,
    /// While the method is shown, the position with as many folds as the player has stepped to.
    method: Option<GameState>,
}

impl WhyView {
    /// With a time, the lines start playing then. Without, they are shown played out.
    pub(super) fn new(comparison: Comparison, start: Option<Instant>) -> Self {
        let steps = if start.is_some() { 1 } else { comparison.steps() };
        Self { comparison, steps, next_step: start.map(|start| start + 2 * STEP), method: None }
    }

    pub(super) const fn shows_method(&self) -> bool {
        self.method.is_some()
    }

    pub(super) fn has_steps(&self) -> bool {
        self.method.as_ref().is_none_or(|game| game.peaks().first_peak().is_some())
    }

    pub(super) fn update(&mut self, action: WhyAction) {
        self.next_step = None;
        match (action, &mut self.method) {
            (WhyAction::Step(direction), Some(game)) => game.step_folds(direction),
            (WhyAction::Step(direction), None) => {
                self.steps = direction.moved(self.steps, 1, self.comparison.steps());
            }
            (WhyAction::Switch, Some(_)) => self.method = None,
            (WhyAction::Switch, None) => {
                self.steps = self.comparison.steps();
                self.method = Some(self.comparison.before().clone());
            }
        }
    }

    pub(super) const fn deadline(&self) -> Option<Instant> {
        self.next_step
    }

    pub(super) fn tick(&mut self, now: Instant) {
        while let Some(due) = self.next_step.filter(|&due| due <= now) {
            self.steps = (self.steps + 1).min(self.comparison.steps());
            self.next_step = (self.steps < self.comparison.steps()).then_some(due + STEP);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let number = self.comparison.before().moves().len() + 1;
        if let Some(game) = &self.method {
            let is_stepping = game.own_folds().is_some();
            let board = Board {
                hints: if is_stepping { Hints::Off } else { Hints::Results },
                shows_folds: game.folds(),
                taken: self.comparison.taken(),
                ..Board::at_rest(game)
            };
            let mut page = Page::new(Message::MethodTitle { number }, board);
            page.shows_prediction = false;
            page.notes =
                if is_stepping { game.peaks().folding_notes() } else { self.comparison.method() };
            page.notes.retain(|note| note.tone != Tone::Prompt);
            page.draw(canvas, area);
            return;
        }

        let [header, body] = bands(area, [1, u16::MAX]);
        widgets::header(canvas, header, &Message::WhyTitle { number }, &[]);
        let sentence = [StyledText::from(Note::new(Tone::Important, self.comparison.difference()))];
        let room = centre(body, body.width - 2, body.height);
        let sentence_rows = height(&sentence, room.width);
        let lines = LinesOfPlay::new(&self.comparison, room.width, room.height - sentence_rows);
        let gap = u16::from(lines.height() + sentence_rows < room.height);
        let wide = lines.width().max(width(&sentence[0].text));
        let all = centre(room, wide, lines.height() + gap + sentence_rows);
        let [picture, _, text] = bands(all, [lines.height(), gap, sentence_rows]);
        lines.draw(canvas, picture, self.steps);
        widgets::notes(canvas, text, &sentence);
    }
}
