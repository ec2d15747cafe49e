//! The folds, drawn under the cards.
//!
//! Each fold is a bracket that hangs from its two outer parts, with its value under the peak, and
//! its arithmetic where that fits. The last line is the row as it now stands. With too few lines
//! for every level, the last one's brackets gather all that is left of their groups.
//!
//! ```text
//!  4   5   8   1   6   0   3   4   6   1
//!  │   ╰─ -2 ──╯   │   │   │   ╰─ -1 ──╯
//!  │       ╰-2-6+0 = -8╯   │       │
//! ★4               ╰───── -12 ─────╯
//! ```

use ratatui::layout::Rect;

use super::captions::BEST;
use super::columns::Columns;
use crate::game::{End, Points, Span};
use crate::messages::Message;
use crate::solve::{Folding, Group};
use crate::state::{GameState, OwnFolds, operand};
use crate::tui::canvas::{Canvas, centre, indent, window_start};
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// What singles out a number of the row as it stands. Each has a sign as well as a style.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Emphasis {
    None,
    Cursor,
    BestEnd,
}

impl Emphasis {
    fn label(self, value: Points) -> (String, Role) {
        match self {
            Self::None => (format!(" {value} "), Role::Strong),
            Self::Cursor => (format!("‹{value}›"), Role::Selected),
            Self::BestEnd => (format!("{BEST}{value} "), Role::Good),
        }
    }
}

pub(super) struct FoldDiagram<'a> {
    pub(super) game: &'a GameState,
    pub(super) columns: &'a Columns,
    /// The column at which the cards begin.
    pub(super) left: u16,
    /// Whether a row with no peak left has a mark on its best end.
    pub(super) marks_best: bool,
}

impl FoldDiagram<'_> {
    /// Draws the player's own folds, or else all of them. Returns how many lines that took.
    pub(super) fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, span: Span) -> u16 {
        let own = self.game.own_folds();
        if self.columns.is_collapsed() {
            let values = own
                .map_or_else(|| self.game.peaks().folded_row(span), |own| own.folding().values());
            self.draw_list(canvas, area, &values);
            return 1;
        }
        match own {
            Some(own) => self.draw_tree(canvas, area, own.folding()),
            None => self.draw_tree(canvas, area, &Folding::complete(self.game.row(), span)),
        }
    }

    fn emphasis(&self, values: &[Points]) -> impl Fn(usize) -> Emphasis {
        let own = self.game.own_folds();
        let cursor = own.and_then(OwnFolds::cursor);
        let last = values.len() - 1;
        let [left, right] = End::ALL.map(|end| self.game.is_best(end.into()));
        let marks_best = self.marks_best && own.is_none_or(OwnFolds::is_complete);
        move |place| {
            let is_best = place == 0 && left || place == last && right;
            match cursor {
                Some(cursor) if cursor == place => Emphasis::Cursor,
                _ if marks_best && is_best => Emphasis::BestEnd,
                _ => Emphasis::None,
            }
        }
    }

    fn draw_tree(&self, canvas: &mut Canvas<'_>, area: Rect, folding: &Folding) -> u16 {
        let deepest = folding.groups().iter().map(|group| group.depth).max().unwrap_or(0);
        let lines = cells(deepest).clamp(1, area.height);
        let area = Rect { height: lines, ..area };
        let last = usize::from(lines) - 1;
        let values = folding.values();
        let emphasis = self.emphasis(&values);

        // The folds that have a line of their own, and then whatever hangs down to the last line.
        let is_whole = |group: &Group| folding.groups()[folding.place_of(group.peak)] == *group;
        let is_drawn = |group: &Group| group.depth == 0 || group.depth <= last && !is_whole(group);
        let mut loose = Vec::new();
        for fold in folding.folds() {
            if is_drawn(&fold.result) {
                let label = (format!(" {} ", fold.result.value), Role::Base);
                self.bracket(canvas, area, fold.result.depth - 1, &fold.parts, &fold.result, label);
            } else {
                loose.extend(fold.parts.into_iter().filter(is_drawn));
            }
        }
        loose.sort_by_key(|part| part.peak);
        for (place, group) in folding.groups().iter().enumerate() {
            let is_inside = |part: &&Group| (group.first..=group.last).contains(&part.peak);
            let parts: Vec<_> = loose.iter().filter(is_inside).copied().collect();
            let parts = if group.depth == 0 { vec![*group] } else { parts };
            self.bracket(canvas, area, last, &parts, group, emphasis(place).label(group.value));
        }
        lines
    }

    /// Joins `parts` on a line, each hanging from where its own value is written.
    fn bracket(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        line: usize,
        parts: &[Group],
        result: &Group,
        (label, role): (String, Role),
    ) {
        let y = area.y + cells(line);
        let xs: Vec<_> = parts.iter().map(|part| self.middle(part.peak)).collect();
        for (part, &x) in parts.iter().zip(&xs) {
            (area.y + cells(part.depth)..y).for_each(|y| canvas.glyph(x, y, '│', Role::Muted));
        }
        if let [first, ref inner @ .., last] = xs[..] {
            (first..last).for_each(|x| canvas.glyph(x, y, '─', Role::Muted));
            inner.iter().filter(|_| line > 0).for_each(|&x| canvas.glyph(x, y, '┴', Role::Muted));
            canvas.glyph(first, y, '╰', Role::Muted);
            canvas.glyph(last, y, '╯', Role::Muted);
        }
        // Between narrow cards, a blank beside one number would cover its neighbour's sign.
        let mut label = if parts.len() == 1 { label.trim() } else { &label };
        let centred = self.middle(result.peak).saturating_sub(width(label) / 2);
        let mut x = centred.min(area.right().saturating_sub(width(label))).max(area.x);
        if let ([left, peak, right], &[first, _, last]) = (parts, &xs[..]) {
            let sum = format!("{}-{}+{} = ", left.value, operand(peak.value), operand(right.value));
            let whole = width(&sum) + width(label.trim());
            if let Some(spare) = (last - first - 1).checked_sub(whole) {
                let pad = if spare >= 2 { " " } else { "" };
                let start = first + 1 + spare / 2 - width(pad);
                let line = Rect::new(start, y, last - start, 1);
                let rest = canvas.text(line, &format!("{pad}{sum}"), Role::Muted);
                label = label.trim();
                x = rest.x;
                canvas.text(indent(rest, width(label)), pad, Role::Muted);
            }
        }
        let place = Rect::new(x, y, width(label), 1);
        canvas.text(place, label, role);
        canvas.target(place, Target::Card(result.peak));
    }

    /// The middle column of a card, where its last digit is if it has one or two.
    fn middle(&self, card: usize) -> u16 {
        self.left + self.columns.column(card).map_or(0, |column| column.x + column.width / 2)
    }

    /// With part of the row out of sight, the folded row is a list: both its ends, or else the
    /// part around the cursor.
    fn draw_list(&self, canvas: &mut Canvas<'_>, area: Rect, values: &[Points]) {
        let emphasis = self.emphasis(values);
        let widest = [values.iter().min(), values.iter().max()].into_iter().flatten();
        let each = widest.map(|value| width(&value.to_string()) + 2).max().unwrap_or(1);
        let heading = format!("{} ", Message::FoldedRowLabel);
        let heading = if 2 * each + width(&heading) + 2 <= area.width { &heading } else { "" };
        let count = values.len();
        let room = area.width.saturating_sub(width(heading) + 2);
        let shown = usize::from(room / each).max(2).min(count);
        let places: Vec<_> = match self.game.own_folds().and_then(OwnFolds::cursor) {
            Some(cursor) => (window_start(cursor, shown, count)..).take(shown).collect(),
            None => (0..shown.div_ceil(2)).chain(count - shown / 2..count).collect(),
        };

        let mut pieces = vec![(heading.to_owned(), Role::Muted)];
        let mut next = 0;
        for place in places.into_iter().chain([count]) {
            pieces.extend((place > next).then(|| ("…".into(), Role::Muted)));
            pieces.extend(values.get(place).map(|&value| emphasis(place).label(value)));
            next = place + 1;
        }
        let total = pieces.iter().map(|(text, _)| width(text)).sum();
        let mut rest = indent(area, centre(area, total, 1).x - area.x);
        for (text, role) in pieces {
            rest = canvas.text(rest, &text, role);
        }
    }
}
