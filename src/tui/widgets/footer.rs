//! The bottom line: the keys that matter most right now. Each can be clicked.

use ratatui::layout::Rect;

use crate::messages::{Form, Message};
use crate::tui::Key;
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::keymap::Keymap;
use crate::tui::target::Target;
use crate::tui::text::width;
use crate::tui::theme::Role;

/// The help lists the rest.
const MOST_ITEMS: usize = 6;

struct FooterItem<'a> {
    keys: &'static [Key],
    key_names: String,
    description: &'a Message,
    label: String,
}

fn total_width(items: &[FooterItem<'_>], gap: u16) -> u16 {
    let widths = items.iter().map(|item| width(&item.key_names) + 1 + width(&item.label) + gap);
    widths.sum::<u16>().saturating_sub(gap)
}

pub(in crate::tui) fn footer<A: Copy>(canvas: &mut Canvas<'_>, area: Rect, keymap: &Keymap<A>) {
    let bindings = keymap.bindings().iter().filter(|binding| binding.in_footer);
    let mut items = Vec::from_iter(bindings.map(|binding| FooterItem {
        keys: binding.main_keys(),
        key_names: binding.key_names().next().unwrap_or_default(),
        description: &binding.description,
        label: binding.description.text(Form::Label),
    }));

    // The help key is never dropped, since it lists whatever is dropped here. Nor is the way back.
    let can_go =
        |item: &FooterItem<'_>| *item.description != Message::KeyHelp && item.keys != [Key::Esc];
    while items.len() > MOST_ITEMS
        && let Some(last) =
            items.iter().rposition(|item| can_go(item) && *item.description != Message::KeyQuit)
    {
        items.remove(last);
    }
    let gap = if total_width(&items, 3) + 2 <= area.width { 3 } else { 2 };
    if total_width(&items, gap) > area.width {
        for item in &mut items {
            item.label = item.description.text(Form::Short);
        }
    }
    while total_width(&items, gap) > area.width
        && let Some(last) = items.iter().rposition(can_go)
    {
        items.remove(last);
    }

    let mut rest = centre(area, total_width(&items, gap), 1);
    for item in items {
        let start = rest;
        rest = canvas.text(rest, &item.key_names, Role::Accent);
        rest = canvas.text(indent(rest, 1), &item.label, Role::Muted);
        // Of a pair such as `←/→`, only the first key's own name stands for it.
        let widths = [start.width - rest.width, width(&item.key_names) / 2];
        for (&key, width) in item.keys.iter().rev().zip(widths) {
            canvas.target(Rect { width, ..start }, Target::Key(key));
        }
        rest = indent(rest, gap);
    }
}
