//! What lies between two tokens: spaces, commas, quotes and line ends.

pub(super) const fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// A comma or its like, of which two enclose an empty cell.
pub(super) const fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '|' | '，' | '、' | '；')
}

/// A quote, a thin space, a zero-width character or DOS's end of file. These wrap a number but
/// never split one: `1'000` is not two cards.
pub(super) const fn is_wrapper(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\\' | '“' | '”' | '‘' | '’' | '\x1A' | '\u{2009}')
        || matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202F}' | '\u{2060}' | '\u{FEFF}')
}

pub(super) const fn splits_words(c: char) -> bool {
    is_separator(c) || c.is_whitespace() && !is_wrapper(c)
}

pub(super) const fn is_gap(c: char) -> bool {
    splits_words(c) || is_wrapper(c)
}

pub(super) fn has_blank_line(gap: &str) -> bool {
    gap.matches(is_line_end).count() - gap.matches("\r\n").count() > 1
}

/// Whether the gap encloses an empty cell: between two separators, or a spreadsheet's two tabs, or
/// as `""`. Quotes that touch a token belong to it, so the gap's first and last parts do not count.
pub(super) fn has_empty_cell(gap: &str) -> bool {
    let is_tabs = || gap.contains("\t\t") && gap.chars().all(|c| c == '\t' || is_wrapper(c));
    let parts = || gap.rsplit_once(splits_words).unwrap_or_default().0.split(splits_words).skip(1);
    let is_quotes = || parts().any(|part| part.matches(['"', '\'', '“', '”']).count() == 2);
    gap.len() > 1 && (gap.matches(is_separator).count() > 1 || is_tabs() || is_quotes())
}

/// The same for a gap with no card on one side, where a single separator or `""` is enough.
pub(super) fn has_empty_edge(gap: &str) -> bool {
    !gap.is_empty() && has_empty_cell(&format!(",{gap} "))
}
