//! Numerals three cells square, for the faces of large cards.

pub(super) const SIZE: u16 = 3;

const DIGITS: [[&str; 3]; 10] = [
    ["┏━┓", "┃ ┃", "┗━┛"],
    ["╺┓ ", " ┃ ", "╺┻╸"],
    ["┏━┓", "┏━┛", "┗━╸"],
    ["╺━┓", " ━┫", "╺━┛"],
    ["╻ ╻", "┗━┫", "  ╹"],
    ["┏━╸", "┗━┓", "╺━┛"],
    ["┏━╸", "┣━┓", "┗━┛"],
    ["╺━┓", "  ┃", "  ╹"],
    ["┏━┓", "┣━┫", "┗━┛"],
    ["┏━┓", "┗━┫", "╺━┛"],
];

const MINUS: [&str; 3] = ["   ", "╺━╸", "   "];

/// The rows of a whole number written large.
pub(super) fn large(number: &str) -> [String; 3] {
    let shape =
        |character: char| character.to_digit(10).map_or(MINUS, |digit| DIGITS[digit as usize]);
    [0, 1, 2].map(|row| number.chars().map(|character| shape(character)[row]).collect())
}
