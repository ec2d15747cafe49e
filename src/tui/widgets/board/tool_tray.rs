//! The gauntlet's tools, which lie beside the player's score.

use ratatui::layout::Rect;

use crate::deal::Tool;
use crate::messages::Message;
use crate::tui::canvas::{Canvas, indent};
use crate::tui::target::Target;
use crate::tui::text::width;
use crate::tui::theme::Role;

pub(in crate::tui) struct TrayItem {
    pub(in crate::tui) tool: Tool,
    pub(in crate::tui) count: usize,
    pub(in crate::tui) can_select: bool,
    pub(in crate::tui) is_selected: bool,
}

impl TrayItem {
    fn label(&self) -> (String, Role) {
        let name = Message::GauntletToolCount { tool: self.tool, count: self.count };
        match self {
            Self { is_selected: true, .. } => (format!("‹{name}›"), Role::Selected),
            Self { can_select: true, .. } => (format!(" {name} "), Role::Strong),
            Self { can_select: false, .. } => (format!(" {name} "), Role::Muted),
        }
    }
}

/// Draws the items at the right of a line.
pub(super) fn draw(canvas: &mut Canvas<'_>, line: Rect, items: &[TrayItem]) {
    let labels = Vec::from_iter(items.iter().map(TrayItem::label));
    let total: u16 = labels.iter().map(|(label, _)| width(label)).sum();
    let mut rest = indent(line, line.width.saturating_sub(total));
    for (item, (label, role)) in items.iter().zip(labels) {
        canvas.target(Rect { width: width(&label), ..rest }, Target::Tool(item.tool));
        rest = canvas.text(rest, &label, role);
    }
}
