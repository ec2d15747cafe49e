//! A short numbered list to choose from.

use crossterm::event::KeyCode::{self, Char, Enter};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::messages::Message;
use crate::state::Direction;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::keymap::{self, Binding};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;

#[rustfmt::skip]
const DIGITS: &[KeyCode] = &[
    Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7'), Char('8'), Char('9'),
];

#[derive(Clone, Copy)]
pub(in crate::tui) enum MenuAction {
    Select(Direction),
    OpenSelected,
    Open(usize),
}

pub(in crate::tui) struct MenuItem {
    pub(in crate::tui) name: String,
    pub(in crate::tui) detail: StyledText,
}

/// Which of up to nine items is selected.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Menu {
    selected: usize,
}

impl Menu {
    pub(in crate::tui) const fn at(selected: usize) -> Self {
        Self { selected }
    }

    pub(in crate::tui) fn bindings(count: usize) -> Vec<Binding<MenuAction>> {
        let by_number = Vec::from_iter((0..count).map(MenuAction::Open));
        vec![
            Binding::new(&[Enter, Char(' ')], [MenuAction::OpenSelected], Message::KeyStart),
            keymap::select(MenuAction::Select),
            Binding::new(&DIGITS[..count], by_number, Message::KeyStartByNumber).help_only(),
        ]
    }

    pub(in crate::tui) const fn clicked(target: Target) -> Option<MenuAction> {
        if let Target::Item(index) = target { Some(MenuAction::Open(index)) } else { None }
    }

    /// The item, out of `count`, that an action opens, if it opens one.
    pub(in crate::tui) fn update(&mut self, action: MenuAction, count: usize) -> Option<usize> {
        match action {
            MenuAction::Select(direction) => {
                self.selected = direction.cycled(self.selected, &Vec::from_iter(0..count));
                return None;
            }
            MenuAction::Open(index) => self.selected = index,
            MenuAction::OpenSelected => {}
        }
        Some(self.selected)
    }

    /// Details stand beside their items where all fit. Else only the selected one's shows, below.
    pub(in crate::tui) fn draw(self, canvas: &mut Canvas<'_>, area: Rect, items: &[MenuItem]) {
        let widest =
            |of: fn(&MenuItem) -> &str| items.iter().map(|item| width(of(item))).max().unwrap_or(0);
        let names = usize::from(widest(|item| &item.name));
        let (narrow, details) = (cells(names) + 6, widest(|item| &item.detail.text) + 2);
        let beside = narrow + details <= area.width;
        let spacing = 1 + usize::from(area.height >= cells(2 * items.len() + 2));
        let [list, below] =
            Layout::vertical([Length(cells(items.len() * spacing)), Fill(1)]).areas(area);

        for ((index, item), row) in items.iter().enumerate().zip(list.rows().step_by(spacing)) {
            let line = centre(row, if beside { narrow + details } else { narrow }, 1);
            let (number, name) = (index + 1, format!("{:names$} ", item.name));
            canvas.target(line, Target::Item(index));
            let after = if index == self.selected {
                canvas.text(line, &format!("▸ {number}  {name}"), Role::Selected)
            } else {
                let after = canvas.text(line, &format!("  {number}  "), Role::Muted);
                canvas.text(after, &name, Role::Strong)
            };
            if beside {
                canvas.text(after, &format!("  {}", item.detail.text), item.detail.role);
            }
        }
        if !beside {
            let lines: Vec<_> = items[self.selected].detail.lines(below.width).collect();
            let gap = usize::from(below.height > cells(lines.len()));
            for ((line, role), row) in lines.into_iter().zip(below.rows().skip(gap)) {
                canvas.centred(row, &line, role);
            }
        }
    }
}
