//! A short numbered list to choose from.

use crossterm::event::KeyCode::{self, Char, Enter};
use ratatui::layout::Rect;

use super::Note;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, centre, take_top, width};
use crate::tui::keymap::{self, Binding};
use crate::tui::theme::Role;

const DIGITS: &[KeyCode] = &[
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
    Char('9'),
];
const CHOICES: &[Action] = &{
    let mut choices = [Action::Choose(0); DIGITS.len()];
    let mut index = 0;
    while index < choices.len() {
        choices[index] = Action::Choose(index);
        index += 1;
    }
    choices
};

pub(in crate::tui) struct MenuItem {
    pub(in crate::tui) name: String,
    pub(in crate::tui) detail: Note,
}

/// Which of `COUNT` items is selected.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Menu<const COUNT: usize> {
    pub(in crate::tui) selected: usize,
}

impl<const COUNT: usize> Menu<COUNT> {
    pub(in crate::tui) fn bindings() -> Vec<Binding> {
        vec![
            Binding::new(&[Enter, Char(' ')], &[Action::Confirm], "start what is selected")
                .labelled("start"),
            keymap::SELECT,
            Binding::new(&DIGITS[..COUNT], &CHOICES[..COUNT], "start one by its number"),
        ]
    }

    /// The item that an action opens, if it opens one.
    pub(in crate::tui) fn update(&mut self, action: Action) -> Option<usize> {
        match action {
            Action::Select(step) => {
                self.selected = step.cycled(self.selected, &(0..COUNT).collect::<Vec<_>>());
            }
            Action::Choose(index) => self.selected = index,
            _ => {}
        }
        matches!(action, Action::Choose(_) | Action::Confirm).then_some(self.selected)
    }

    /// Details stand beside their items where all fit. Else only the selected one's shows, below.
    pub(in crate::tui) fn draw(
        self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        items: &[MenuItem; COUNT],
    ) {
        let widest =
            |of: fn(&MenuItem) -> &str| items.iter().map(|item| width(of(item))).max().unwrap_or(0);
        let names = usize::from(widest(|item| &item.name));
        let (narrow, details) = (cells(names) + 6, widest(|item| &item.detail.text) + 2);
        let beside = narrow + details <= area.width;
        let spacing = 1 + u16::from(area.height >= cells(2 * COUNT + 2));

        let mut rest = area;
        for (index, item) in items.iter().enumerate() {
            let row = Rect { height: 1, ..take_top(&mut rest, spacing) };
            let line = centre(row, if beside { narrow + details } else { narrow }, 1);
            canvas.target(line, Action::Choose(index));
            let after = if index == self.selected {
                canvas.text(
                    line,
                    &format!("▸ {}  {:names$} ", index + 1, item.name),
                    Role::Selected,
                )
            } else {
                let after = canvas.text(line, &format!("  {}  ", index + 1), Role::Muted);
                canvas.text(after, &format!("{:names$} ", item.name), Role::Strong)
            };
            if beside {
                canvas.text(after, &format!("  {}", item.detail.text), item.detail.role);
            }
        }
        if !beside {
            let lines: Vec<_> = items[self.selected].detail.lines(rest.width).collect();
            let spare = u16::from(rest.height > cells(lines.len()));
            take_top(&mut rest, spare);
            lines
                .into_iter()
                .zip(rest.rows())
                .for_each(|((line, role), row)| canvas.centred(row, line, role));
        }
    }
}
