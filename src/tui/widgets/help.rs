//! The help: what a screen is for, and every key in force on it.

use crossterm::event::KeyCode::{Char, Down, Enter, Esc, F, Up};
use ratatui::layout::{Margin, Rect, Size};

use super::{Note, wrap};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{Canvas, ROUNDED, cells, centre, indent, take_bottom, width};
use crate::tui::keymap::{self, Binding, Keymap};
use crate::tui::theme::Role;

const WIDEST: u16 = 76;

const COMMANDS: [Binding; 3] = [
    Binding::new(&[Esc, Char('?'), F(1), Enter, Char(' ')], &[Action::Help], "").labelled("close"),
    Binding::new(
        &[Up, Down],
        &[Action::Select(Direction::Back), Action::Select(Direction::Forward)],
        "",
    )
    .labelled("scroll"),
    keymap::QUIT,
];

pub(in crate::tui) struct Help {
    paragraphs: Vec<Note>,
    keys: Vec<(String, &'static str)>,
    scroll: usize,
}

/// A line of the help: keys, if it begins a command, and words.
struct HelpLine<'a> {
    keys: &'a str,
    indent: u16,
    words: &'a str,
    role: Role,
}

impl Help {
    /// `clipped` is whatever the screen had no room to say.
    pub(in crate::tui) fn new(mut clipped: Vec<Note>, about: &str, keymap: &Keymap) -> Self {
        clipped.push(Note::new(Role::Base, about));
        let keys = keymap
            .bindings()
            .iter()
            .map(|binding| (binding.names().collect::<Vec<_>>().join(" "), binding.command.help));
        Self { paragraphs: clipped, keys: keys.collect(), scroll: 0 }
    }

    pub(in crate::tui) fn keymap() -> Keymap {
        Keymap::new(COMMANDS, |_| false)
    }

    pub(in crate::tui) fn scroll(&mut self, step: Direction, screen: Size) {
        let (frame, lines) = self.layout(screen.into());
        let last = lines.len().saturating_sub(frame.height.saturating_sub(2).into());
        self.scroll = step.moved(self.scroll.min(last), 1, last);
    }

    fn layout(&self, mut screen: Rect) -> (Rect, Vec<HelpLine<'_>>) {
        take_bottom(&mut screen, 1);
        let columns = screen.width.min(WIDEST).saturating_sub(4);
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            let wrapped = paragraph.lines(columns).chain([("", Role::Base)]);
            lines.extend(wrapped.map(|(words, role)| HelpLine {
                keys: "",
                indent: 0,
                words,
                role,
            }));
        }
        let indent = self.keys.iter().map(|(keys, _)| width(keys) + 2).max().unwrap_or(0);
        for (keys, help) in &self.keys {
            let keys = std::iter::once(keys.as_str()).chain(std::iter::repeat(""));
            let wrapped = keys.zip(wrap(help, columns.saturating_sub(indent)));
            lines.extend(wrapped.map(|(keys, words)| HelpLine {
                keys,
                indent,
                words,
                role: Role::Base,
            }));
        }
        (centre(screen, WIDEST, cells(lines.len() + 2)), lines)
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect) {
        let (frame, lines) = self.layout(screen);
        canvas.fill(screen, Role::Base);
        canvas.border(frame, ROUNDED, Role::Muted);
        canvas.text(indent(frame, 2), " Help ", Role::Strong);

        let inner = frame.inner(Margin::new(2, 1));
        let last = lines.len().saturating_sub(inner.height.into());
        for (line, row) in lines.iter().skip(self.scroll.min(last)).zip(inner.rows()) {
            canvas.text(row, line.keys, Role::Accent);
            canvas.text(indent(row, line.indent), line.words, line.role);
        }
        if self.scroll < last {
            canvas.flush_right(
                Rect { y: inner.bottom(), height: 1, ..inner },
                " ↓ more ",
                Role::Accent,
            );
        }
    }
}
