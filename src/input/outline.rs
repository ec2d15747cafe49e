//! The pieces of a whole text, and which of them its labels allow to be the row.

use super::brackets;
use super::labels::{self, Label};
use super::pieces::{Clues, Context, Piece};
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// Words of so many bytes make a sentence, rather than a title or a slip among the cards.
const SENTENCE: usize = 16;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Start,
    /// After an input label, before its row.
    Input,
    InputRow,
    /// After a labelled row and a sentence.
    Prose,
    /// After a row with no label.
    Row,
    Output,
}

#[derive(Default)]
pub(super) struct Outline {
    pub(super) pieces: Vec<Piece>,
    contexts: Vec<Context>,
    /// Whether the text ends here.
    pub(super) is_whole: bool,
    pub(super) section: Section,
    pub(super) clues: Clues,
}

impl Outline {
    /// A text that holds one row. Comments count only if it is nowhere else, and labels settle
    /// which pieces it can be in.
    pub(super) fn of(tokens: &[Token], is_whole: bool) -> Self {
        let mut outline = Self::continuing(Section::Start, tokens, false, is_whole);
        if !outline.has_row() {
            let commented = Self::continuing(Section::Start, tokens, true, is_whole);
            outline = if commented.has_row() { commented } else { outline };
        }
        let has = |context| {
            outline.rows().any(|(row, found)| {
                found == context && (context != Context::Named || row.len() > 1)
            })
        };
        let (labelled, named, plain) =
            (has(Context::Input), has(Context::Named), has(Context::Plain));
        let mut contexts = outline.contexts.iter();
        outline.pieces.retain(|_| match contexts.next() {
            context if labelled => context == Some(&Context::Input),
            context => !named || context != Some(&Context::InProse),
        });
        // `The row 6 9 1 2 gives (2, 9)`.
        if let Some(error) =
            outline.clues.loose_row.take().filter(|_| !(labelled || named || plain))
        {
            outline.pieces = vec![Piece::Text(error, None)];
        }
        outline
    }

    /// Every piece of some lines that begin in this section.
    pub(super) fn continuing(
        section: Section,
        tokens: &[Token],
        with_comments: bool,
        is_whole: bool,
    ) -> Self {
        let tokens = tokens.iter().filter(|token| with_comments || !token.in_comment);
        let (tokens, near_miss) = brackets::group(&Vec::from_iter(tokens.cloned()), is_whole);
        let mut outline = Self { is_whole, section, ..Self::default() };
        outline.clues.near_miss = near_miss;
        for line in tokens.chunk_by(|a, b| a.last_line == b.at.line) {
            outline.line(line);
        }
        outline
    }

    fn rows(&self) -> impl Iterator<Item = (&Numbers, Context)> {
        let pieces = self.pieces.iter().zip(&self.contexts);
        pieces.filter_map(|(piece, &context)| Some((piece.numbers()?, context)))
    }

    pub(super) fn has_row(&self) -> bool {
        self.rows().next().is_some()
    }

    /// `is_answer` is whether the latest label on the line makes what follows it no row.
    fn line(&mut self, line: &[Token]) {
        let (mut start, mut index, mut is_answer) = (0, 0, false);
        while index < line.len() {
            let Some((label, end)) = labels::label_at(line, index) else {
                index += 1;
                continue;
            };
            // Words before a label, such as `Sample`, are part of it.
            let has_numbers =
                |token: &Token| matches!(token.kind, Kind::Numbers(_) | Kind::List(..));
            if !is_answer && line[start..index].iter().any(has_numbers) {
                self.part(&line[start..index]);
            }
            is_answer = label != Label::Input && self.section != Section::Start;
            self.section = match (label, self.section) {
                (Label::Input, _) => Section::Input,
                (_, Section::Start | Section::Input) => Section::Start,
                (Label::Remark, Section::Row) if line.iter().any(Token::is_colon) => Section::Row,
                (Label::Remark, Section::Row) => return self.part(&line[start..]),
                _ => Section::Output,
            };
            (start, index) = (end, end);
        }
        if !is_answer {
            self.part(&line[start..]);
        }
    }

    /// A line, or what lies between two of its labels.
    fn part(&mut self, part: &[Token]) {
        if part.is_empty() || self.section == Section::Output {
            return;
        }
        let found = self.clues.pieces(part);
        let length: usize = part.iter().filter_map(Token::word).map(|word| word.len() + 1).sum();
        let is_sentence = length >= SENTENCE && !part.iter().any(Token::is_assign)
            || found.iter().any(|(_, context)| *context == Context::InProse);
        self.section = match (self.section, &found[..]) {
            (Section::InputRow, _) if is_sentence && part[0].numbers().is_none() => Section::Prose,
            (Section::Input, [(Piece::Text(..), _)]) if is_sentence => Section::Start,
            (section, _) => section,
        };
        for (piece, context) in found {
            self.push(piece, context);
        }
    }

    fn push(&mut self, mut piece: Piece, context: Context) {
        match (self.section, &mut piece) {
            (Section::Prose, Piece::Line(numbers)) => {
                numbers.fail(Message::InputSeveralRows.at(numbers.at));
            }
            (Section::Prose, _) if context != Context::Named => return,
            (Section::Input, Piece::Line(_) | Piece::List(..)) => self.section = Section::InputRow,
            (Section::Start, Piece::Line(_) | Piece::List(..)) => self.section = Section::Row,
            _ => {}
        }
        let is_labelled =
            matches!(self.section, Section::Input | Section::InputRow | Section::Prose);
        self.contexts.push(if is_labelled { Context::Input } else { context });
        self.pieces.push(piece);
    }
}
