//! ASCII stand-ins for every glyph. They are swapped in on the finished frame, so none is missed.

use ratatui::buffer::Buffer;

pub(super) fn convert(buffer: &mut Buffer) {
    for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
        cell.set_char(cell.symbol().chars().next().map_or('?', stand_in));
    }
}

const fn stand_in(glyph: char) -> char {
    match glyph {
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
        '▒' | '✗' => 'x',
        '•' | '★' => '*',
        '◆' => '@',

        '¶' => '/',
        '♠' | '♥' | '♦' | '♣' => ' ',
        _ => '?',
    }
}
