//! A short numbered list to choose from.

use ratatui::layout::Rect;

use crate::messages::Message;
use crate::state::Direction;
use crate::tui::Key::{Char, Enter};
use crate::tui::canvas::{Canvas, bands, centre, indent, window_start};
use crate::tui::keymap::{self, Binding, DIGITS};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;

/// The widths of the longest name and the longest detail that a choice can have.
const CHOICE_WIDTHS: (u16, u16) = (20, 49);

#[derive(Clone, Copy)]
pub(in crate::tui) enum MenuAction {
    Select(Direction),
    OpenSelected,
    Open(usize),
}

enum MenuLine<'a> {
    Heading(&'a str),
    Item(usize),
    Blank,
}

pub(in crate::tui) struct MenuItem {
    /// The title of the section that this item begins.
    pub(in crate::tui) heading: Option<String>,
    pub(in crate::tui) number: Option<usize>,
    pub(in crate::tui) name: String,
    /// A setting of the item that ← and → change.
    pub(in crate::tui) choice: Option<String>,
    pub(in crate::tui) detail: StyledText,
}

impl MenuItem {
    pub(in crate::tui) fn new(name: &impl ToString, detail: StyledText) -> Self {
        Self { heading: None, number: None, name: name.to_string(), choice: None, detail }
    }

    fn label(&self) -> String {
        self.choice
            .as_ref()
            .map_or_else(|| self.name.clone(), |choice| format!("{} ‹ {choice} ›", self.name))
    }
}

/// Which item is selected.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::tui) struct Menu {
    selected: usize,
}

impl Menu {
    pub(in crate::tui) const fn at(selected: usize) -> Self {
        Self { selected }
    }

    pub(in crate::tui) const fn selected(self) -> usize {
        self.selected
    }

    /// The first `numbered` items can be opened by their number.
    pub(in crate::tui) fn bindings(numbered: usize) -> Vec<Binding<MenuAction>> {
        let mut bindings = vec![
            Binding::new(&[Enter, Char(' ')], [MenuAction::OpenSelected], Message::KeyStart),
            keymap::select(MenuAction::Select),
        ];
        if numbered > 0 {
            let actions = Vec::from_iter((0..numbered).map(MenuAction::Open));
            bindings.push(
                Binding::new(&DIGITS[..numbered], actions, Message::KeyStartByNumber).help_only(),
            );
        }
        bindings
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

    /// The rows that a menu takes in this much room, with two for the selected item's detail.
    pub(in crate::tui) fn height(items: &[MenuItem], room: u16) -> u16 {
        cells(Self::lines(items, room).len() + 2)
    }

    /// The menu's lines from the top, with as many blank ones as `room` allows.
    fn lines(items: &[MenuItem], room: u16) -> Vec<MenuLine<'_>> {
        let lines = |gap_after_item: bool, gap_before_heading: bool| {
            let mut lines = Vec::new();
            for (index, item) in items.iter().enumerate() {
                if let Some(heading) = &item.heading {
                    lines.extend((gap_before_heading && index > 0).then_some(MenuLine::Blank));
                    lines.push(MenuLine::Heading(heading));
                }
                lines.push(MenuLine::Item(index));
                lines.extend(gap_after_item.then_some(MenuLine::Blank));
            }
            lines
        };
        let mut choices = [lines(true, false), lines(false, true)].into_iter();
        choices.find(|lines| cells(lines.len() + 2) <= room).unwrap_or_else(|| lines(false, false))
    }

    /// Details stand beside their items where all fit. Else only the selected one's shows, below.
    pub(in crate::tui) fn draw(self, canvas: &mut Canvas<'_>, area: Rect, items: &[MenuItem]) {
        let is_numbered = items.iter().any(|item| item.number.is_some());
        // A choice and its detail get room for their longest, so that changing it moves nothing.
        let has_choice = items.iter().any(|item| item.choice.is_some());
        let (least_name, least_detail) = if has_choice { CHOICE_WIDTHS } else { (0, 0) };
        let names = items.iter().map(|item| width(&item.label())).fold(least_name, u16::max);
        let narrow = names + if is_numbered { 6 } else { 3 };
        let details =
            items.iter().map(|item| width(&item.detail.text)).fold(least_detail, u16::max) + 2;
        let beside = narrow + details <= area.width;
        let lines = Self::lines(items, area.height);
        let detail_rows =
            if beside { 0 } else { cells(items[self.selected].detail.lines(area.width).count()) };
        let list_rows = cells(lines.len()).min(area.height.saturating_sub(detail_rows));
        let [list, below] = bands(area, [list_rows, u16::MAX]);
        let is_selected =
            |line: &MenuLine<'_>| matches!(line, MenuLine::Item(index) if *index == self.selected);
        let focus = lines.iter().position(is_selected).unwrap_or(0);
        let start = window_start(focus, list.height.into(), lines.len());
        for (line, row) in lines.into_iter().skip(start).zip(list.rows()) {
            let row = centre(row, if beside { narrow + details } else { narrow }, 1);
            let (index, item) = match line {
                MenuLine::Item(index) => (index, &items[index]),
                MenuLine::Heading(heading) => {
                    canvas.text(row, heading, Role::Accent);
                    continue;
                }
                MenuLine::Blank => continue,
            };
            let number = item.number.map(|number| format!("{number}  ")).unwrap_or_default();
            let label = item.label();
            let name = format!("{label}{} ", " ".repeat((names - width(&label)).into()));
            canvas.target(row, Target::Item(index));
            if item.choice.is_some() {
                let start = 2 + width(&number);
                let arrows = [width(&item.name), width(&label) - 2];
                for (direction, x) in Direction::BOTH.into_iter().zip(arrows) {
                    let arrow = Rect { width: 3, ..indent(row, start + x) };
                    canvas.target(arrow, Target::Choice(index, direction));
                }
            }
            let after = if index == self.selected {
                canvas.text(row, &format!("▸ {number}{name}"), Role::Selected)
            } else {
                let after = canvas.text(row, &format!("  {number}"), Role::Muted);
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
