//! Measuring and wrapping text.

use std::borrow::Cow;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::Role;
use crate::messages::Form;
use crate::state::{Note, Tone};

/// A word that is longer than this may not fit in the smallest window.
const LONGEST_WORD: usize = 36;

/// A paragraph in one style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct StyledText {
    pub(super) role: Role,
    pub(super) text: String,
}

impl StyledText {
    pub(super) fn new(role: Role, text: &impl ToString) -> Self {
        Self { role, text: text.to_string() }
    }

    pub(super) fn lines(&self, columns: u16) -> impl Iterator<Item = (Cow<'_, str>, Role)> {
        wrap(&self.text, columns).into_iter().map(|line| (line, self.role))
    }
}

impl From<Note> for StyledText {
    fn from(note: Note) -> Self {
        Self::of_note(&note, Form::Usual)
    }
}

impl StyledText {
    fn of_note(note: &Note, form: Form) -> Self {
        let role = match note.tone {
            Tone::Normal => Role::Base,
            Tone::Aside => Role::Muted,
            Tone::Important => Role::Strong,
            Tone::Prompt => Role::Accent,
            Tone::Good => Role::Good,
            Tone::Bad => Role::Bad,
        };
        Self { role, text: note.message.text(form) }
    }
}

/// Fits notes into so many rows: first by their short forms, and then by leaving out the least
/// important. One always stays. Returns those to show, and those that were left out.
pub(super) fn fit(notes: &[Note], columns: u16, rows: u16) -> (Vec<StyledText>, Vec<StyledText>) {
    let importance = |note: &Note| match note.tone {
        Tone::Aside => 0,
        Tone::Normal => 1,
        Tone::Important | Tone::Good | Tone::Bad => 2,
        Tone::Prompt => 3,
    };
    let mut shown = Vec::from_iter(notes.iter().cloned().map(StyledText::from));
    if height(&shown, columns) > rows {
        for (text, note) in shown.iter_mut().zip(notes) {
            if width(&text.text) > columns {
                *text = StyledText::of_note(note, Form::Short);
            }
        }
    }
    let mut kept = notes.to_vec();
    let mut left_out = Vec::new();
    while kept.len() > 1
        && height(&shown, columns) > rows
        && let Some(least) = (0..kept.len()).rev().min_by_key(|&index| importance(&kept[index]))
    {
        shown.remove(least);
        left_out.push(kept.remove(least).into());
    }
    (shown, left_out)
}

/// A count as a distance on the screen.
pub(super) fn cells(count: usize) -> u16 {
    u16::try_from(count).unwrap_or(u16::MAX)
}

pub(super) fn width(text: &str) -> u16 {
    cells(if text.is_ascii() { text.len() } else { text.width() })
}

/// The rows that these paragraphs take when wrapped.
pub(super) fn height(notes: &[StyledText], columns: u16) -> u16 {
    cells(notes.iter().flat_map(|note| note.lines(columns)).count())
}

/// Breaks text at spaces, never at a hyphen or a minus sign. Chinese has no spaces, and breaks by
/// Unicode's rules, which keep punctuation from beginning a line.
pub(super) fn wrap(text: &str, columns: u16) -> Vec<Cow<'_, str>> {
    let has_wide = !text.is_ascii() && text.chars().any(|character| character.width() == Some(2));
    let separator =
        if has_wide { WordSeparator::UnicodeBreakProperties } else { WordSeparator::Custom(words) };
    let options = Options::new(columns.into())
        .word_separator(separator)
        .word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
}

/// A long row such as `10,200,3000` may break after a comma, so that no number is cut in two.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    Box::new(line.split_inclusive(' ').flat_map(|word| {
        word.split_inclusive(move |character| character == ',' && word.len() > LONGEST_WORD)
            .map(Word::from)
    }))
}

#[cfg(test)]
mod tests {
    use super::wrap;

    #[test]
    fn text_breaks_at_spaces_then_commas_then_anywhere() {
        assert_eq!(wrap("take the --left-most card", 12), ["take the", "--left-most", "card"]);
        assert_eq!(wrap(&"3000,".repeat(8), 24), ["3000,3000,3000,3000,"; 2]);
        assert_eq!(wrap("输入输入", 5), ["输入", "输入"]);
    }

    #[test]
    fn chinese_breaks_between_characters_but_not_before_punctuation_or_in_a_number() {
        assert_eq!(wrap("先手获胜，领先 -12 分", 8), ["先手获", "胜，领先", "-12 分"]);
    }
}
