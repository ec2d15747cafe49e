//! The pieces of a whole text, and which of them its labels allow to be the row.

use super::brackets;
use super::labels::{self, Label};
use super::pieces::Piece;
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
    /// After a labelled row and a sentence, or any row and a line with its answer.
    Prose,
    /// After a row with no label.
    Row,
    Output,
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub(super) struct Outline {
    pub(super) pieces: Vec<Piece>,
    /// Whether the text ends here, rather than in the middle of a long run.
    pub(super) is_whole: bool,
    pub(super) section: Section,
    /// Whether any piece is more than a pair in a sentence, which is often a range or a move.
    pub(super) has_row: bool,
    pub(super) has_named_row: bool,
    /// Whether an input label has a row, and how many pieces lie before that label.
    has_labelled_row: bool,
    before_label: usize,
    /// Numbers in the text. A single one is the row if there is no other, and several never are.
    pub(super) asides: Vec<Numbers>,
    /// The numbers after `amount =` and its like.
    pub(super) aims: Vec<Numbers>,
}

impl Outline {
    /// Every piece of some lines that begin in this section.
    pub(super) fn new(section: Section, tokens: &[Token], is_whole: bool) -> Self {
        let mut outline = Self { is_whole, section, ..Self::default() };
        for line in brackets::group(tokens, is_whole).chunk_by(|_, next| !next.begins_line) {
            outline.line(line);
        }
        outline
    }

    /// For a text that holds one row: without the pieces that its labels and names rule out.
    pub(super) fn of_one_row(tokens: &[Token], is_whole: bool) -> Self {
        let mut outline = Self::new(Section::Start, tokens, is_whole);
        if outline.has_labelled_row {
            outline.pieces.drain(..outline.before_label);
        } else if outline.has_named_row || outline.asides.iter().any(|loose| loose.len() > 2) {
            // `The row 6 9 1 2 gives (2, 9)` has no row.
            outline.pieces.retain(|piece| piece.in_prose().is_none());
        }
        outline
    }

    /// `is_answer` is whether the latest label on the line makes what follows it no row.
    fn line(&mut self, line: &[Token]) {
        let (mut start, mut is_answer) = (0, false);
        let has_colon = line.iter().any(|token| token.is(':'));
        let label_at = |index| Some((index, labels::label_at(line, index)?));
        while let Some((index, (label, end))) = (start..line.len()).find_map(label_at) {
            // Words before a label, such as `Sample`, are part of it.
            let is_text = |token: &Token| matches!(token.kind, Kind::Word(_) | Kind::Mark(_));
            if !is_answer && !line[start..index].iter().all(is_text) {
                self.part(&line[start..index]);
            }
            if !self.has_labelled_row {
                self.before_label = self.pieces.len();
            }
            is_answer = label != Label::Input && self.section != Section::Start;
            self.section = match (label, self.section) {
                (Label::Input, _) => Section::Input,
                (Label::Output, Section::Start) if !self.asides.is_empty() => Section::Output,
                (_, Section::Start | Section::Input) => Section::Start,
                (Label::Remark, Section::Row) if !has_colon => return self.part(&line[start..]),
                (Label::Remark, Section::Row | Section::Prose) => Section::Prose,
                (_, Section::Row | Section::Prose) if end < line.len() => Section::Prose,
                _ => Section::Output,
            };
            start = end;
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
        let found = self.pieces_of(part);
        let length: usize = part.iter().filter_map(Token::word).map(|word| word.len() + 1).sum();
        let assigns = part.iter().any(Token::is_assign);
        let has_prose_list = found.iter().any(|piece| piece.in_prose().is_some());
        let is_sentence = length >= SENTENCE && !assigns || has_prose_list;
        let is_remark = |piece: &Piece| piece.in_prose() == Some(2) && part[0].begins_line;
        let has_row = found.iter().any(|piece| piece.numbers().is_some() && !is_remark(piece));
        self.section = match self.section {
            Section::InputRow if is_sentence && part[0].numbers().is_none() => Section::Prose,
            Section::Input if has_row => Section::InputRow,
            Section::Input if is_sentence => Section::Start,
            Section::Start if has_row || has_prose_list => Section::Row,
            section => section,
        };
        self.has_row |= has_row;
        self.has_labelled_row |= self.section == Section::InputRow;
        for mut piece in found {
            let labelled = &self.pieces[self.before_label..];
            let follows_count = matches!(labelled, [Piece::Line(count)] if count.len() == 1);
            match &mut piece {
                _ if self.section != Section::Prose => {}
                Piece::Line(line) => line.cut_off = Some(Message::InputSeveralRows.at(line.at)),
                Piece::List(..) if part.len() == 1 || assigns && !is_sentence || follows_count => {}
                _ => continue,
            }
            self.pieces.push(piece);
        }
    }
}
