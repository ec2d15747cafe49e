//! The pieces of a whole text, and which of them its labels allow to be the row.

use super::brackets::{self, Role};
use super::labels::{self, Label};
use super::numbers::Numbers;
use super::pieces::Piece;
use super::token::{Kind, Token};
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
    roles: Vec<Role>,
    /// Whether the text ends here, rather than in the middle of a long run.
    pub(super) is_whole: bool,
    pub(super) section: Section,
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
        let rows = outline.pieces.iter().zip(&outline.roles).filter(|&(piece, &role)| {
            piece.numbers().is_some_and(|row| row.len() > 1 || role != Role::Named)
        });
        let has_loose_row = outline.asides.iter().any(|numbers| numbers.len() > 2);
        let least = match rows.map(|(_, &role)| role).max() {
            Some(Role::Input) => Role::Input,
            // `The row 6 9 1 2 gives (2, 9)` has no row.
            Some(Role::InProse) if has_loose_row => Role::Plain,
            Some(Role::Named) => Role::Plain,
            _ => Role::InProse,
        };
        let mut roles = outline.roles.iter();
        outline.pieces.retain(|_| roles.next() >= Some(&least));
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
            is_answer = label != Label::Input && self.section != Section::Start;
            self.section = match (label, self.section) {
                (Label::Input, _) => Section::Input,
                (_, Section::Start | Section::Input) => Section::Start,
                (Label::Remark, Section::Row) if has_colon => Section::Row,
                (Label::Remark, Section::Row) => return self.part(&line[start..]),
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
        let is_sentence = length >= SENTENCE && !part.iter().any(Token::is_assign)
            || found.iter().any(|(_, role)| *role == Role::InProse);
        let has_row = found.iter().any(|(piece, _)| piece.numbers().is_some());
        self.section = match self.section {
            Section::InputRow if is_sentence && part[0].numbers().is_none() => Section::Prose,
            Section::Input if has_row => Section::InputRow,
            Section::Input if is_sentence => Section::Start,
            Section::Start if has_row => Section::Row,
            section => section,
        };
        for (mut piece, role) in found {
            match &mut piece {
                _ if self.section != Section::Prose => {}
                Piece::Line(line) => line.fail(Some(Message::InputSeveralRows.at(line.at))),
                _ if role != Role::Named => continue,
                _ => {}
            }
            let is_labelled = !matches!(self.section, Section::Start | Section::Row);
            self.roles.push(if is_labelled { Role::Input } else { role });
            self.pieces.push(piece);
        }
    }
}
