//! The help: what a screen is for, and every key in force on it.

use ratatui::layout::{Margin, Rect, Size};
use ratatui::widgets::BorderType;

use crate::messages::Message;
use crate::state::Direction;
use crate::tui::Key::{self, Char, Down, Enter, Esc, F1, Up};
use crate::tui::Platform;
use crate::tui::canvas::{Canvas, centre, indent};
use crate::tui::keymap::{Binding, Keymap};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width, wrap};
use crate::tui::theme::Role;

const WIDEST: u16 = 76;

#[derive(Clone, Copy)]
pub(in crate::tui) enum HelpAction {
    Close,
    Scroll(Direction),
    Quit,
}

pub(in crate::tui) struct Help {
    paragraphs: Vec<StyledText>,
    keys: Vec<ListedKey>,
    footnote: Message,
    scroll: usize,
}

struct ListedKey {
    names: String,
    description: String,
    /// What a click on it presses. A browser may have no keyboard.
    key: Option<Key>,
}

/// A line of the help: keys, if it begins a binding, and text.
struct HelpLine<'a> {
    keys: &'a str,
    key: Option<Key>,
    indent: u16,
    text: StyledText,
}

impl Help {
    /// `clipped` is whatever the screen had no room to say.
    pub(in crate::tui) fn new(
        clipped: &[StyledText],
        about: &Message,
        keymap: &Keymap<()>,
        platform: &Platform,
    ) -> Self {
        let paragraphs = clipped
            .iter()
            .cloned()
            .chain(about.to_string().lines().map(|text| StyledText::new(Role::Base, &text)))
            .collect();
        let keys = keymap.bindings().iter().map(|binding| ListedKey {
            names: Vec::from_iter(binding.key_names()).join(" "),
            description: binding.description.to_string(),
            key: match binding.main_keys() {
                &[key] if platform.is_browser() => Some(key),
                _ => None,
            },
        });
        let footnote =
            if platform.is_browser() { Message::HelpBrowser } else { Message::HelpTerminal };
        Self { paragraphs, keys: keys.collect(), footnote, scroll: 0 }
    }

    pub(in crate::tui) fn keymap(platform: &Platform) -> Keymap<HelpAction> {
        let close = &[Esc, Char('?'), F1, Enter, Char(' ')];
        let mut bindings = vec![
            Binding::new(close, [HelpAction::Close], Message::KeyCloseHelp),
            Binding::pair(&[Up, Down], HelpAction::Scroll, Message::KeyScrollHelp),
        ];
        if !platform.is_browser() {
            bindings.push(Binding::new(&[Char('q')], [HelpAction::Quit], Message::KeyQuit));
        }
        Keymap::new(bindings, |_| false)
    }

    pub(in crate::tui) fn scroll(&mut self, direction: Direction, screen: Size) {
        let (frame, lines) = self.layout(screen.into());
        let last = lines.len().saturating_sub(frame.height.saturating_sub(2).into());
        self.scroll = direction.moved(self.scroll.min(last), 1, last);
    }

    /// The frame, which stays clear of the footer, and the lines that scroll in it.
    fn layout(&self, screen: Rect) -> (Rect, Vec<HelpLine<'_>>) {
        let columns = screen.width.min(WIDEST).saturating_sub(4);
        let plain = |text: &str, role| HelpLine {
            keys: "",
            key: None,
            indent: 0,
            text: StyledText::new(role, &text),
        };
        let mut lines = Vec::new();
        for paragraph in &self.paragraphs {
            lines.extend(paragraph.lines(columns).map(|(text, role)| plain(&text, role)));
            lines.push(plain("", Role::Base));
        }
        let indent = self.keys.iter().map(|listed| width(&listed.names) + 2).max().unwrap_or(0);
        for ListedKey { names, description, key } in &self.keys {
            let mut keys = names.as_str();
            for text in wrap(description, columns.saturating_sub(indent)) {
                lines.push(HelpLine { keys, key: *key, indent, ..plain(&text, Role::Base) });
                keys = "";
            }
        }
        lines.push(plain("", Role::Muted));
        let footnote = self.footnote.to_string();
        lines.extend(wrap(&footnote, columns).iter().map(|text| plain(text, Role::Muted)));
        let above_footer = Rect { height: screen.height.saturating_sub(1), ..screen };
        (centre(above_footer, WIDEST, cells(lines.len() + 2)), lines)
    }

    /// The rows that it needs in a window of this size, with the footer.
    pub(in crate::tui) fn height(&self, screen: Rect) -> u16 {
        self.layout(screen).0.height + 1
    }

    pub(in crate::tui) fn draw(&self, canvas: &mut Canvas<'_>, screen: Rect) {
        let (frame, lines) = self.layout(screen);
        // A click anywhere but on a key only closes the help.
        canvas.target(screen, Target::Key(Esc));
        canvas.border(frame, BorderType::Rounded, Role::Muted);
        canvas.text(indent(frame, 2), &format!(" {} ", Message::HelpTitle), Role::Strong);

        let inner = frame.inner(Margin::new(2, 1));
        let last = lines.len().saturating_sub(inner.height.into());
        for (line, row) in lines.iter().skip(self.scroll.min(last)).zip(inner.rows()) {
            canvas.text(row, line.keys, Role::Accent);
            canvas.text(indent(row, line.indent), &line.text.text, line.text.role);
            if let Some(key) = line.key {
                canvas.target(row, Target::KeyInHelp(key));
            }
        }
        if self.scroll < last {
            let bottom = Rect { y: inner.bottom(), height: 1, ..inner };
            canvas.flush_right(bottom, &format!(" {} ", Message::HelpMore), Role::Accent);
        }
    }
}
