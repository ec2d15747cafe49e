//! Where comments begin, and how to tell them from a spreadsheet's failed cells.

use super::gap::{is_gap, is_line_end};
use super::labels::{Label, label};
use super::numeral::is_missing;
use super::source::prefix;

/// What may end the name of a spreadsheet's error.
const ERROR_MARKS: [char; 4] = ['!', '?', '！', '？'];

/// What to make of the text inside comments.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Comments {
    #[default]
    Skip,
    /// Their marks only part lines, as the text has no row outside them.
    Read,
}

/// The marks with which `text` begins, first on its line or not, and what closes their comment.
pub(super) fn marks(text: &str, is_first: bool) -> Option<(&str, Option<&'static str>)> {
    let line = text.starts_with(['#', '/', '*', '>']).then(|| prefix(text, 40, is_line_end))?;
    let last_word = || line.split(' ').rfind(|word| word.contains(char::is_alphabetic));
    let is_label = || last_word().and_then(label).is_some_and(|label| label != Label::Remark);
    let closer = match line.as_bytes() {
        // A bullet, a mark of quotation, or the marks of a Markdown heading that is a label.
        [b'*' | b'>', b' ', ..] if is_first => None,
        [b'#', b'#', ..] if is_first && is_label() => None,
        [b'*', b'/', ..] => None,
        [b'/', b'*', ..] => Some("*/"),
        [b'/', b'/', ..] => Some("\n"),
        // `Game #1: [1, 2]` goes on after its `#`.
        [b'#', b'0'..=b'9', ..] if !is_first => return None,
        [b'#', ..] if !is_failed_cell(line) => Some("\n"),
        _ => return None,
    };
    Some((prefix(line, line.len(), |c| !matches!(c, '#' | '/' | '*' | '>' | '!')), closer))
}

/// Whether the comment with which `text` begins may be a failed cell, as `####` or `#why?` may.
pub(super) fn is_doubtful_cell(text: &str) -> bool {
    let name = prefix(text, 40, is_line_end).trim_end().strip_prefix('#').unwrap_or_default();
    let is_marked_word = name.ends_with(ERROR_MARKS) && !name.contains([' ', '\t']);
    name.len() > 1 && (is_marked_word || name.chars().all(|c| c == '#' || c.is_uppercase()))
}

/// Whether text begins with what a spreadsheet leaves in a cell that failed, in any language:
/// `#SPILL!`, `#NV`, `#ЗНАЧ!`, `#名称?`. Taken for a comment, it would drop cards.
pub(super) fn is_failed_cell(text: &str) -> bool {
    let Some(text) = text.strip_prefix('#') else { return false };
    let (name, rest) = text.split_at(text.find(is_gap).unwrap_or(text.len()));
    let is_in_capitals = name.contains(char::is_uppercase) && !name.contains(char::is_lowercase);
    // Only this spelling is a spreadsheet's own, so `#easy!` at the end of a line is a comment.
    let is_marked = name.ends_with(['!', '?']) && !name.starts_with(char::is_lowercase);
    let is_code = is_in_capitals && (is_marked || name.contains(['/', '_']));
    match rest.chars().find(|&c| !is_gap(c)) {
        _ if name.chars().count() < 2 => false,
        Some(next) if next.is_alphabetic() => is_code,
        Some(_) if is_in_capitals || name.ends_with(ERROR_MARKS) => true,
        Some(_) if rest.starts_with([',', ';', '\t']) => true,
        _ => is_code || is_marked || is_missing(name),
    }
}
