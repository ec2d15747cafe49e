//! The bottom line: the keys that matter most right now. Each can be clicked.

use ratatui::layout::Rect;

use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, centre, indent, width};
use crate::tui::keymap::Keymap;
use crate::tui::theme::Role;

struct FooterItem {
    keys: String,
    label: &'static str,
    actions: &'static [Action],
}

fn span(entries: &[FooterItem], gap: u16) -> u16 {
    let total: u16 =
        entries.iter().map(|entry| width(&entry.keys) + 1 + width(entry.label) + gap).sum();
    total.saturating_sub(gap)
}

pub(in crate::tui) fn footer(canvas: &mut Canvas<'_>, area: Rect, keymap: &Keymap) {
    let entries = keymap.bindings().iter().filter_map(|binding| {
        let command = binding.command;
        Some(FooterItem {
            keys: binding.names().next()?,
            label: command.label?,
            actions: command.actions,
        })
    });
    let mut entries: Vec<_> = entries.collect();

    let gap = if span(&entries, 3) + 2 <= area.width { 3 } else { 2 };
    if span(&entries, gap) > area.width {
        for entry in &mut entries {
            entry.label = entry.label.split(' ').next().unwrap_or_default();
        }
    }
    // The help key is never dropped, since it lists whatever is dropped here.
    while span(&entries, gap) > area.width
        && let Some(last) = entries.iter().rposition(|entry| entry.actions != [Action::Help])
    {
        entries.remove(last);
    }

    canvas.fill(area, Role::Base);
    let mut rest = centre(area, span(&entries, gap), 1);
    for entry in entries {
        let start = rest;
        rest = canvas.text(rest, &entry.keys, Role::Accent);
        rest = canvas.text(indent(rest, 1), entry.label, Role::Muted);
        match *entry.actions {
            [only] => canvas.target(Rect { width: start.width - rest.width, ..start }, only),
            [back, forward] => {
                let half = width(&entry.keys) / 2;
                canvas.target(Rect { width: start.width - rest.width, ..start }, forward);
                canvas.target(Rect { width: half, ..start }, back);
            }
            _ => {}
        }
        rest = indent(rest, gap);
    }
}
