//! Numbers three rows high, for the cards of a very large window.

use ratatui::layout::Rect;

use crate::tui::canvas::{Canvas, centre};
use crate::tui::text::cells;
use crate::tui::theme::Role;

const CHARACTERS: &str = "0123456789-";
const WIDTH: usize = 3;

#[rustfmt::skip]
const ROWS: [[&str; CHARACTERS.len()]; 3] = [
    ["┏━┓", "╺┓ ", "┏━┓", "┏━┓", "╻ ╻", "┏━╸", "┏━╸", "╺━┓", "┏━┓", "┏━┓", "   "],
    ["┃ ┃", " ┃ ", "┏━┛", " ━┫", "┗━┫", "┗━┓", "┣━┓", "  ┃", "┣━┫", "┗━┫", "╺━╸"],
    ["┗━┛", "╺┻╸", "┗━╸", "┗━┛", "  ╹", "┗━┛", "┗━┛", "  ╹", "┗━┛", "╺━┛", "   "],
];

/// Writes a number in the middle of `area`. Returns false if it is no number, or does not fit.
pub(super) fn draw(canvas: &mut Canvas<'_>, area: Rect, number: &str, role: Role) -> bool {
    let glyphs: Option<Vec<_>> = number.chars().map(|digit| CHARACTERS.find(digit)).collect();
    let wide = cells(number.len() * WIDTH);
    let Some(glyphs) = glyphs.filter(|_| canvas.unicode && wide <= area.width) else {
        return false;
    };
    for (pieces, row) in ROWS.iter().zip(centre(area, wide, cells(ROWS.len())).rows()) {
        canvas.text(row, &String::from_iter(glyphs.iter().map(|&glyph| pieces[glyph])), role);
    }
    true
}
