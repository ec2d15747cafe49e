//! A line of text that can be typed and pasted into.

use ratatui::layout::Rect;
use tui_input::Input;
use unicode_width::UnicodeWidthChar;

use crate::tui::canvas::Canvas;
use crate::tui::theme::Role;

pub(in crate::tui) fn paste(input: &mut Input, text: &str) {
    let mut characters: Vec<_> = input.value().chars().collect();
    let cursor = input.cursor();
    characters.splice(cursor..cursor, text.chars());
    *input =
        Input::new(characters.into_iter().collect()).with_cursor(cursor + text.chars().count());
}

/// Draws the text around the cursor, and gives back the rest of the line.
pub(in crate::tui) fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    input: &Input,
    focused: bool,
) -> Rect {
    let visible = |character: char| match character {
        '\n' | '\r' => '¶',
        _ if character.width().unwrap_or(0) == 0 => ' ',
        _ => character,
    };
    let characters: Vec<_> = input.value().chars().map(visible).collect();
    let (before, after) = characters.split_at(if focused { input.cursor() } else { 0 });

    let mut room = usize::from(area.width.saturating_sub(2));
    let fits = |character: &&char| {
        room.checked_sub(character.width().unwrap_or(1)).map(|left| room = left).is_some()
    };
    let shown = before.iter().rev().take_while(fits).count();
    let mut rest =
        canvas.text(area, &String::from_iter(&before[before.len() - shown..]), Role::Strong);
    let mut after = after.iter();
    if focused {
        rest = canvas.text(rest, &after.next().unwrap_or(&' ').to_string(), Role::Selected);
    }
    canvas.text(rest, &after.take(area.width.into()).collect::<String>(), Role::Strong)
}
