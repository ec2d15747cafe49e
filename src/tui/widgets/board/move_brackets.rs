//! The results of moves that take several cards. A bracket joins the cards that each one takes.
//!
//! ```text
//! │ -6│ │ 6 │ │ 2 │ │ -3│ │ 5 │ │ 6 │ │ 4 │ │ 1 │
//! ╰───╯ ← lose by 13           lose by 15 → ╰───╯
//! ╰─────────╯ ★ win by 1    lose by 7 ╰─────────╯
//! ```

use std::ops::Range;

use ratatui::layout::{Margin, Rect};

use super::Board;
use super::columns::{Column, Columns};
use crate::game::{End, Pick};
use crate::tui::canvas::Canvas;
use crate::tui::target::Target;
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

struct Bracket {
    pick: Pick,
    /// The columns of the screen that its cards cover.
    cards: Range<u16>,
    label: (String, Role),
}

/// Where a bracket has found room.
struct Place<'a> {
    bracket: &'a Bracket,
    line: u16,
    label_x: u16,
}

impl Place<'_> {
    /// The columns that the bracket and its label cover together.
    fn extent(&self) -> Range<u16> {
        let Bracket { cards, label, .. } = self.bracket;
        cards.start.min(self.label_x)..cards.end.max(self.label_x + width(&label.0))
    }

    fn is_clear_of(&self, other: &Self) -> bool {
        let own = self.extent();
        let theirs = other.extent();
        self.line != other.line || own.end < theirs.start || theirs.end < own.start
    }
}

impl Board<'_> {
    pub(super) fn draw_move_brackets(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        columns: &Columns,
        under: impl Fn(&Column) -> Rect,
    ) {
        let Some(span) = self.game.remaining() else { return };
        let bracket = |pick: Pick| {
            let taken = pick.indices(span);
            let [first, last] = [taken.start, taken.end - 1].map(|index| columns.column(index));
            let cards = under(first?).left()..under(last?).right();
            Some(Bracket { pick, cards, label: self.keyed_result_label(pick) })
        };
        let picks = self.game.position().rules().distinct_moves(span);
        let mut brackets = Vec::from_iter(picks.filter_map(bracket));
        brackets.sort_by_key(|bracket| bracket.pick.count());
        // If not all have room, the moves that the player is thinking about go first.
        if arrange(&brackets, area).len() < brackets.len() {
            brackets.sort_by_key(|&Bracket { pick, .. }| {
                let is_chosen = self.live && pick.count() == self.selected + 1;
                (!self.game.is_best(pick), self.taken != Some(pick), !is_chosen)
            });
        }
        for place in arrange(&brackets, area) {
            let Bracket { pick, cards, label: (text, role) } = place.bracket;
            let y = area.y + place.line;
            cards.clone().for_each(|x| canvas.glyph(x, y, '─', *role));
            canvas.glyph(cards.start, y, '╰', *role);
            canvas.glyph(cards.end - 1, y, '╯', *role);
            let label = Rect::new(place.label_x, y, width(text), 1);
            if cards.contains(&label.x) {
                canvas.fill(label.outer(Margin::new(1, 0)), Role::Base);
            }
            canvas.text(label, text, *role);
            let extent = place.extent();
            canvas.target(Rect::new(extent.start, y, cells(extent.len()), 1), Target::Move(*pick));
        }
    }
}

/// Gives each bracket in turn the highest line on which it has room, if any has.
fn arrange(brackets: &[Bracket], area: Rect) -> Vec<Place<'_>> {
    let mut places: Vec<Place<'_>> = Vec::new();
    for bracket in brackets {
        let cards = &bracket.cards;
        let label_width = width(&bracket.label.0);
        let inside = cells(cards.len())
            .checked_sub(label_width + 4)
            .map(|spare| cards.start + 2 + spare / 2);
        let before = cards.start.checked_sub(label_width + 1).filter(|&x| x >= area.x);
        let after = Some(cards.end + 1).filter(|x| x + label_width <= area.right());
        let spots = match bracket.pick.end() {
            End::Left => [inside, before, after],
            End::Right => [inside, after, before],
        };
        let mut candidates = (0..area.height).flat_map(|line| {
            spots.into_iter().flatten().map(move |label_x| Place { bracket, line, label_x })
        });
        let free = candidates.find(|place| places.iter().all(|other| place.is_clear_of(other)));
        places.extend(free);
    }
    places
}
