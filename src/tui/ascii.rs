//! ASCII stand-ins for every glyph. They are swapped in on the finished frame, so none is missed.

use ratatui::buffer::Buffer;

use crate::messages::Language;

/// A character with no stand-in, such as one that was pasted, becomes `?` if the game is in English.
/// In another language it stays, since that language's own text is not ASCII.
pub(super) fn convert(buffer: &mut Buffer) {
    let unknown = (Language::current() == Language::ENGLISH).then_some('?');
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        if let Some(ascii) = cell.symbol().chars().next().and_then(stand_in).or(unknown) {
            cell.set_char(ascii);
        }
    }
}

const fn stand_in(glyph: char) -> Option<char> {
    Some(match glyph {
        '╭' | '╮' | '╰' | '╯' | '┤' | '┴' | '✓' => '+',
        '┏' | '┓' | '┗' | '┛' | '█' | '○' => '#',
        '─' | '·' => '-',
        '━' => '=',
        '│' | '┃' => '|',
        '←' | '◂' | '‹' => '<',
        '→' | '▸' | '›' => '>',
        '↑' | '▲' => '^',
        '↓' | '▼' => 'v',
        '░' | '┄' | '…' => '.',
        '✗' | '×' => 'x',
        '•' | '★' => '*',
        '◆' => '@',
        '¶' | '↔' => '/',
        '♠' | '♥' | '♦' | '♣' => ' ',
        _ => return None,
    })
}
