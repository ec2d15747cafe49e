//! A short row's recursion as a tree, with each call written as the cards that it is about.

use ratatui::layout::Rect;

use crate::game::Row;
use crate::messages::spaced;
use crate::state::CallTree;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::text::{cells, width};
use crate::tui::theme::Role;

/// The most columns that a call on a single card gets.
const WIDEST_LEAF: u16 = 8;

/// The rows that the tree takes with a line of branches between its levels.
pub(in crate::tui) fn height(row: &Row) -> u16 {
    2 * cells(row.count()) - 1
}

/// Each call has half of the width of the one that made it.
pub(in crate::tui) fn draw(canvas: &mut Canvas<'_>, area: Rect, row: &Row, tree: &CallTree) {
    let leaves = 1 << (row.count() - 1);
    let area = centre(area, (area.width / leaves).min(WIDEST_LEAF) * leaves, area.height);
    let pitch = 1 + u16::from(area.height >= height(row));
    // Where the next call at each depth begins.
    let mut starts = vec![area.x; row.count() + 1];
    for (index, call) in tree.calls().iter().enumerate() {
        let x = starts[call.depth];
        let room = area.width >> call.depth;
        starts[call.depth] = x + room;
        starts[call.depth + 1] = x;
        let middle = x + room / 2;
        let y = area.y + cells(call.depth) * pitch;
        let cards = spaced(&row.cards()[call.span.indices()]);
        let (mark, role) = match (call.is_repeat, tree.has_memo()) {
            (false, _) => ("", Role::Strong),
            (true, false) => ("*", Role::Bad),
            (true, true) => ("*", Role::Good),
        };
        let place = Rect::new(middle - width(&cards) / 2, y, room, 1).intersection(area);
        canvas.text(place, &(cards + mark), role);
        if pitch > 1 && tree.calls().get(index + 1).is_some_and(|next| next.depth > call.depth) {
            let left = x + room / 4;
            let right = x + room / 2 + room / 4;
            (left..right).for_each(|x| canvas.glyph(x, y + 1, '─', Role::Muted));
            for (x, glyph) in [(left, '╭'), (middle, '┴'), (right, '╮')] {
                canvas.glyph(x, y + 1, glyph, Role::Muted);
            }
        }
    }
}
