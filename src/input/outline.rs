//! What each line of a text holds, and which of these pieces its labels allow to be the row.

use super::labels::{self, Label};
use super::role::Role;
use super::token::{EMPTY_CELLS, Run, Token, lines};
use super::{Count, candidate};
use crate::messages::Message;

/// Words of so many bytes make a sentence, rather than a title or a slip among the cards.
const SENTENCE: usize = 16;

pub(super) enum Piece<'a> {
    Numbers(Box<Run>),
    /// A line with no cards on it.
    Text(&'a [Token]),
    /// Empty cells or a remark. These may follow a row, and lines that go on after them get this error.
    Break(Message),
}

impl Piece<'_> {
    pub(super) fn run(&self) -> Option<&Run> {
        if let Self::Numbers(run) = self { Some(run) } else { None }
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Section {
    #[default]
    Start,
    /// After a row with no label.
    Row,
    /// After an input label, before its row.
    Input,
    InputRow,
    /// After a labelled row and a sentence, or any row and a line with its answer.
    Remarks,
    Output,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) pieces: Vec<Piece<'a>>,
    pub(super) section: Section,
    /// How many pieces lie before the latest label, and before the first input label with a row.
    before_label: usize,
    before_input: Option<usize>,
    /// The aims, and numbers that are too unclear to be pieces.
    pub(super) others: Vec<Run>,
}

impl<'a> Outline<'a> {
    /// Every piece of some lines that begin in this section.
    pub(super) fn new(section: Section, tokens: &'a [Token]) -> Self {
        let mut outline = Self { section, ..Self::default() };
        lines(tokens).for_each(|line| outline.line(line));
        outline
    }

    /// For a text that holds one row: without what a label or a clearer row rules out.
    pub(super) fn of_one_row(tokens: &'a [Token], count: Option<Count>) -> Self {
        let mut outline = Self::new(Section::Start, tokens);
        outline.pieces.drain(..outline.before_input.unwrap_or(0));
        let roles = outline.runs().filter(|row| !row.is_lone_number()).map(|row| row.role);
        // Joined rows are handed on as they come, so the first clear one decides for the rest.
        let joined = roles.clone().find(|&role| count == Some(Count::None) && role > Role::InProse);
        let least = match joined.or(roles.max()) {
            Some(Role::Named) => Role::Plain,
            // `The row 6 9 1 2 gives (2, 9)` has no row.
            _ if outline.others.iter().any(|other| other.len() > 2) => Role::Arguments,
            Some(Role::Arguments | Role::Plain) => Role::InProse,
            _ => Role::Short,
        };
        outline.pieces.retain(|piece| piece.run().is_none_or(|row| row.role >= least));
        outline
    }

    pub(super) fn runs(&self) -> impl Iterator<Item = &Run> + Clone {
        self.pieces.iter().filter_map(Piece::run)
    }

    pub(super) fn list(&self) -> Option<&Run> {
        self.runs().find(|run| run.is_list)
    }

    /// `is_answer` is whether the latest label on the line makes what follows it no row.
    fn line(&mut self, line: &'a [Token]) {
        let (mut start, mut is_answer) = (0, false);
        let label_at = |index| Some((index, labels::label_at(line, index)?));
        while let Some((index, (label, end))) = (start..line.len()).find_map(label_at) {
            // Words before a label, such as `Sample`, are part of it.
            if !is_answer && line[start..index].iter().any(|token| token.run.is_some()) {
                self.part(&line[start..index]);
            }
            self.before_label = self.pieces.len();
            let has_list = line[end..].iter().flat_map(|token| &token.run).any(|run| run.is_list);
            is_answer = label != Label::Input && (self.section != Section::Start || !has_list);
            let may_have_row = self.others.iter().any(|other| other.role > Role::Aim);
            self.section = match (label, self.section) {
                (Label::Input, _) => Section::Input,
                (Label::Output, Section::Start) if may_have_row => Section::Output,
                (_, Section::Start | Section::Input) => Section::Start,
                (Label::Output, _) if end == line.len() => Section::Output,
                (_, Section::Row | Section::Remarks) => Section::Remarks,
                _ => Section::Output,
            };
            start = end;
        }
        if !is_answer {
            self.part(&line[start..]);
        } else if self.section == Section::Remarks {
            self.pieces.push(Piece::Break(Message::InputSeveralCases));
        }
    }

    /// A line, or what lies between two of its labels.
    fn part(&mut self, part: &'a [Token]) {
        let is_copy_button = |token: &Token| matches!(&*token.text, "Copy" | "复制");
        if part.iter().all(is_copy_button) || self.section == Section::Output {
            return;
        } else if part[0].text == EMPTY_CELLS {
            return self.pieces.push(Piece::Break(Message::InputEmptyCell));
        }
        let mut found = candidate::in_line(part);
        let best = found.iter().map(|row| row.role).max().unwrap_or_default();
        let is_aim = best == Role::Aim && part[0].run.is_none();
        self.others.extend(found.extract_if(.., |other| other.role < Role::Short));
        // `takes (2, 9)` is part of a sentence, whereas `x = [7]` may be the next row.
        let has_pair = best == Role::Short && found.iter().any(|row| row.len() == 2);
        let is_sentence = has_pair || best == Role::InProse || is_sentence(part);
        // A line such as `Each card is in [1, 200]` describes the input.
        let has_row = best > Role::Short || best == Role::Short && !part[0].begins_line;
        self.section = match self.section {
            Section::Start if !found.is_empty() => Section::Row,
            Section::Input if has_row => Section::InputRow,
            Section::InputRow if is_sentence => Section::Remarks,
            section => section,
        };
        let labelled = &self.pieces[self.before_label..];
        let follows_count = matches!(labelled, [Piece::Numbers(run)] if run.is_lone_number());
        match self.section {
            Section::Remarks if found.is_empty() || is_sentence && !follows_count => {
                return self.pieces.push(Piece::Break(Message::InputRowAfterText));
            }
            _ if found.is_empty() && !is_aim => self.pieces.push(Piece::Text(part)),
            Section::InputRow => {
                self.before_input.get_or_insert(self.before_label);
                let plain = found.iter_mut().filter(|row| row.role > Role::InProse);
                plain.for_each(|row| row.role = Role::Named);
            }
            _ => {}
        }
        self.pieces.extend(found.into_iter().map(Box::new).map(Piece::Numbers));
    }
}

fn is_sentence(part: &[Token]) -> bool {
    let words = part.iter().filter(|token| token.is_word());
    let length: usize = words.map(|word| word.text.len() + 1).sum();
    length >= SENTENCE && part[0].run.is_none() && !part.iter().any(Token::is_assign)
}
