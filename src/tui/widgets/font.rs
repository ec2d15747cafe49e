//! Characters three cells square, for the faces of large cards.

pub(super) const SIZE: u16 = 3;

/// The digits, and the letters of the words that are spelled in cards.
const fn shape(character: char) -> [&'static str; 3] {
    match character {
        '0' | 'O' => ["┏━┓", "┃ ┃", "┗━┛"],
        '1' => ["╺┓ ", " ┃ ", "╺┻╸"],
        '2' => ["┏━┓", "┏━┛", "┗━╸"],
        '3' => ["╺━┓", " ━┫", "╺━┛"],
        '4' => ["╻ ╻", "┗━┫", "  ╹"],
        '5' | 'S' => ["┏━╸", "┗━┓", "╺━┛"],
        '6' => ["┏━╸", "┣━┓", "┗━┛"],
        '7' => ["╺━┓", "  ┃", "  ╹"],
        '8' => ["┏━┓", "┣━┫", "┗━┛"],
        '9' => ["┏━┓", "┗━┫", "╺━┛"],
        'A' => ["┏━┓", "┣━┫", "╹ ╹"],
        'C' => ["┏━╸", "┃  ", "┗━╸"],
        'D' => ["╺┳┓", " ┃┃", "╺┻┛"],
        'E' => ["┏━╸", "┣╸ ", "┗━╸"],
        'F' => ["┏━╸", "┣╸ ", "╹  "],
        'I' => ["╺┳╸", " ┃ ", "╺┻╸"],
        'L' => ["╻  ", "┃  ", "┗━╸"],
        'N' => ["┏┓╻", "┃┃┃", "╹┗┛"],
        'R' => ["┏━┓", "┣┳┛", "╹┗╸"],
        'T' => ["╺┳╸", " ┃ ", " ╹ "],
        'U' => ["╻ ╻", "┃ ┃", "┗━┛"],
        'W' => ["╻ ╻", "┃╻┃", "┗┻┛"],
        'Y' => ["╻ ╻", "┗┳┛", " ╹ "],
        _ => ["   ", "╺━╸", "   "],
    }
}

/// The rows of a label written large.
pub(super) fn large(label: &str) -> [String; 3] {
    [0, 1, 2].map(|row| label.chars().map(|character| shape(character)[row]).collect())
}
