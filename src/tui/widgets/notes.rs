//! Sentences, wrapped to fit.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthChar;

use crate::tui::canvas::{Canvas, width};
use crate::tui::theme::Role;

/// A paragraph in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::tui) struct Note {
    pub(in crate::tui) role: Role,
    pub(in crate::tui) text: String,
}

impl Note {
    pub(in crate::tui) fn new(role: Role, text: impl Into<String>) -> Self {
        Self { role, text: text.into() }
    }

    /// A note for each text that there is.
    pub(in crate::tui) fn collect(
        texts: impl IntoIterator<Item = (Role, Option<String>)>,
    ) -> Vec<Self> {
        texts.into_iter().filter_map(|(role, text)| Some(Self::new(role, text?))).collect()
    }

    pub(super) fn lines(&self, columns: u16) -> impl Iterator<Item = (&str, Role)> {
        wrap(&self.text, columns).into_iter().map(|line| (line, self.role))
    }
}

/// Draws as many notes as fit. If some do not, the last line points to the help, which has them.
pub(in crate::tui) fn notes(canvas: &mut Canvas<'_>, area: Rect, notes: &[Note]) {
    const MORE: &str = " … ? more";
    let lines: Vec<_> = notes.iter().flat_map(|note| note.lines(area.width)).collect();
    let clipped = lines.len() > area.height.into();
    for ((line, role), row) in lines.into_iter().zip(area.rows()) {
        if clipped && row.bottom() == area.bottom() {
            let start = wrap(line, row.width.saturating_sub(width(MORE))).first().copied();
            let rest = canvas.text(row, start.unwrap_or_default(), role);
            canvas.text(rest, MORE, Role::Muted);
        } else {
            canvas.text(row, line, role);
        }
    }
    if clipped {
        canvas.info.clipped.extend_from_slice(notes);
    }
}

/// Breaks text at spaces. A word that is longer than a line breaks after a comma if it can.
pub(in crate::tui) fn wrap(text: &str, columns: u16) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() {
        let mut used = 0;
        let overflow = rest.char_indices().find(|&(place, character)| {
            used += character.width().unwrap_or(0);
            used > columns.into() && place > 0
        });
        let end = match overflow {
            None => rest.len(),
            Some((place, ' ')) => place,
            Some((place, _)) => rest[..place]
                .rfind(' ')
                .or_else(|| Some(rest[..place].rfind(',')? + 1))
                .unwrap_or(place),
        };
        lines.push(rest[..end].trim_end());
        rest = rest[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn text_breaks_at_spaces_then_commas_then_anywhere() {
        assert_eq!(wrap("take the left card", 8), ["take the", "left", "card"]);
        assert_eq!(wrap("10,200,3000", 8), ["10,200,", "3000"]);
        assert_eq!(wrap("输入输入", 5), ["输入", "输入"]);
        assert_eq!(wrap("ab", 0), ["a", "b"]);
    }
}
