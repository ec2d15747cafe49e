//! Turning a frame into escape codes, with only the colours that the terminal has.
//!
//! ratatui's crossterm back end cannot be used, because it writes even the first eight colours as
//! `38;5;N`.

use std::io::{self, Write};

use anstyle::{Ansi256Color, AnsiColor, Effects, RgbColor};
use anstyle_lossy::palette::VGA;
use anstyle_lossy::{color_to_ansi, color_to_xterm};
use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use unicode_width::UnicodeWidthStr;

/// The colour codes that a terminal understands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Palette {
    None,
    /// `3N` and `4N`.
    Eight,
    /// Also the bright `9N` and `10N`.
    Sixteen,
    /// The 256 colours of `38;5;N`.
    Indexed,
    /// Also `38;2;R;G;B`.
    Rgb,
}

const EFFECTS: [(Modifier, Effects); 5] = [
    (Modifier::BOLD, Effects::BOLD),
    (Modifier::DIM, Effects::DIMMED),
    (Modifier::ITALIC, Effects::ITALIC),
    (Modifier::UNDERLINED, Effects::UNDERLINE),
    (Modifier::REVERSED, Effects::INVERT),
];

/// Writes what changes the screen from `shown` to `next`. It begins and ends in the plain style.
pub(super) fn changes(
    out: &mut Vec<u8>,
    shown: &Buffer,
    next: &Buffer,
    palette: Palette,
) -> io::Result<()> {
    let mut cursor = None;
    let mut current_style = anstyle::Style::new();
    for (x, y, cell) in shown.diff(next) {
        if cursor != Some((x, y)) {
            queue!(out, MoveTo(x, y))?;
        }
        let style = palette.style(cell);
        if style != current_style {
            write!(out, "{}{style}", current_style.render_reset())?;
            current_style = style;
        }
        out.extend(cell.symbol().as_bytes());
        // A wide glyph is not followed by the cell at `x + 1`, so the cursor is then placed anew.
        cursor = Some((x + 1, y));
    }
    write!(out, "{}", current_style.render_reset())
}

/// Not every terminal clears the second half of a wide character when the first is written over.
/// This makes the next frame write that cell too.
pub(super) fn forget_covered_cells(shown: &mut Buffer) {
    for index in 1..shown.content.len() {
        if shown.content[index - 1].symbol().width() > 1 {
            shown.content[index].set_symbol("");
        }
    }
}

impl Palette {
    fn style(self, cell: &Cell) -> anstyle::Style {
        let mut style = anstyle::Style::new();
        for (modifier, effect) in EFFECTS {
            if cell.modifier.contains(modifier) {
                style |= effect;
            }
        }
        let text = convert(cell.fg);
        let background = convert(cell.bg);
        match self {
            Self::None => style,
            Self::Eight | Self::Sixteen => self.with_basic_colours(style, text, background),
            Self::Indexed => {
                let nearest = |colour| color_to_xterm(colour).into();
                style.fg_color(text.map(nearest)).bg_color(background.map(nearest))
            }
            Self::Rgb => style.fg_color(text).bg_color(background),
        }
    }

    fn with_basic_colours(
        self,
        mut style: anstyle::Style,
        text: Option<anstyle::Color>,
        background: Option<anstyle::Color>,
    ) -> anstyle::Style {
        let mut basic_text = text.map(|colour| color_to_ansi(colour, VGA));
        let mut basic_background = background.map(|colour| color_to_ansi(colour, VGA));
        if self == Self::Eight {
            // These terminals draw bold text in the bright form of its colour.
            if basic_text.is_some_and(AnsiColor::is_bright) {
                style = style.bold();
            }
            basic_text = basic_text.map(|colour| colour.bright(false));
            basic_background = basic_background.map(|colour| colour.bright(false));
        }
        if are_alike(basic_text, basic_background) && text != background {
            basic_text = Some(match basic_background {
                Some(AnsiColor::Black | AnsiColor::Blue | AnsiColor::Red) => AnsiColor::White,
                _ => AnsiColor::Black,
            });
        }
        style.fg_color(basic_text.map(Into::into)).bg_color(basic_background.map(Into::into))
    }
}

/// Whether text in one of these colours cannot be read on the other.
fn are_alike(first: Option<AnsiColor>, second: Option<AnsiColor>) -> bool {
    use AnsiColor::{Cyan, Green};
    first == second
        || matches!((first, second), (Some(Cyan), Some(Green)) | (Some(Green), Some(Cyan)))
}

/// `None` is the terminal's own colour. A named colour becomes its index, which bold never changes.
fn convert(colour: Color) -> Option<anstyle::Color> {
    let index = match colour {
        Color::Reset => return None,
        Color::Rgb(red, green, blue) => return Some(RgbColor(red, green, blue).into()),
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    };
    Some(Ansi256Color(index).into())
}

#[cfg(test)]
mod tests {
    use ratatui::style::Style;

    use super::*;

    /// The parameters of the codes that set this style.
    fn codes(style: Style, palette: Palette) -> String {
        let mut cell = Cell::new("x");
        cell.set_style(style);
        palette.style(&cell).to_string().replace("\x1b[", "").replace('m', " ").trim().to_owned()
    }

    #[test]
    fn a_colour_is_written_as_the_nearest_that_the_terminal_has() {
        let style = Style::new().underlined().fg(Color::Rgb(255, 255, 95)).bg(Color::Indexed(19));
        for (palette, expected) in [
            (Palette::None, "4"),
            (Palette::Eight, "1 4 33 44"),
            (Palette::Sixteen, "4 93 44"),
            (Palette::Indexed, "4 38;5;227 48;5;19"),
            (Palette::Rgb, "4 38;2;255;255;95 48;5;19"),
        ] {
            assert_eq!(codes(style, palette), expected, "{palette:?}");
        }
    }

    #[test]
    fn text_stays_visible_when_its_colour_and_its_background_become_alike() {
        assert_eq!(codes(Style::new().light_green().on_green(), Palette::Eight), "1 30 42");
        assert_eq!(codes(Style::new().light_cyan().on_green(), Palette::Eight), "1 30 42");
        let navy_on_blue = Style::new().fg(Color::Indexed(18)).on_blue();
        assert_eq!(codes(navy_on_blue, Palette::Sixteen), "37 44");
    }

    #[test]
    fn any_line_is_drawn_correctly_over_any_other() {
        let lines = ["abcdef", "中文ab", "a中文b", "中 文 ", "      ", "ab中文"];
        for first in lines {
            for second in lines {
                let frames = ["      ", first, second].map(|line| Buffer::with_lines([line]));
                let mut bytes = Vec::new();
                for pair in frames.windows(2) {
                    changes(&mut bytes, &pair[0], &pair[1], Palette::Rgb).unwrap();
                }
                let mut terminal = vt100::Parser::default();
                terminal.process(&bytes);
                let drawn = terminal.screen().contents();
                assert_eq!(drawn.trim_end(), second.trim_end(), "over {first}");
            }
        }
    }

    #[test]
    fn both_halves_of_a_wide_character_are_erased() {
        let mut shown = Buffer::with_lines(["中文"]);
        forget_covered_cells(&mut shown);
        let mut bytes = Vec::new();
        changes(&mut bytes, &shown, &Buffer::with_lines(["a 文"]), Palette::None).unwrap();
        assert_eq!(bytes, b"\x1b[1;1Ha ");
    }
}
