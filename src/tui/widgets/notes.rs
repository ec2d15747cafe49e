//! Paragraphs, wrapped to fit.

use ratatui::layout::Rect;

use crate::messages::Message;
use crate::tui::canvas::Canvas;
use crate::tui::text::{StyledText, width, wrap};
use crate::tui::theme::Role;

/// Draws as many notes as fit. If some do not, the last line points to the help, which has them.
pub(in crate::tui) fn notes(canvas: &mut Canvas<'_>, area: Rect, notes: &[StyledText]) {
    let lines: Vec<_> = notes.iter().flat_map(|note| note.lines(area.width)).collect();
    let clipped = lines.len() > area.height.into();
    for ((line, role), row) in lines.into_iter().zip(area.rows()) {
        if clipped && row.bottom() == area.bottom() {
            let more = format!(" {}", Message::MoreInHelp);
            let start = wrap(&line, row.width.saturating_sub(width(&more))).swap_remove(0);
            let rest = canvas.text(row, &start, role);
            canvas.text(rest, &more, Role::Muted);
        } else {
            canvas.text(row, &line, role);
        }
    }
    if clipped {
        canvas.report_clipped(notes);
    }
}
