//! What each line of a text holds, and which of these pieces its labels allow to be the row.

use super::Result;
use super::brackets::{self, Role};
use super::labels::{self, AIM_NAMES, Label, ROW_NAMES, assigned_name, is_one_of};
use super::source::{INVALID, excerpt};
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// Words of so many bytes make a sentence, rather than a title or a slip among the cards.
const SENTENCE: usize = 16;

/// How many tokens before a list can bear on it, so that a line of many lists takes linear time.
const NEARBY: usize = 32;

pub(super) enum Piece {
    Line(Numbers),
    /// With the numbers right before and after it on its line.
    List(Numbers, Vec<Numbers>, Role),
    /// A line with no cards on it.
    Text(Vec<Token>),
}

impl Piece {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        if let Self::Line(numbers) | Self::List(numbers, ..) = self { Some(numbers) } else { None }
    }

    /// The length of a list that stands in a sentence.
    fn in_prose(&self) -> Option<usize> {
        if let Self::List(list, _, Role::InProse) = self { Some(list.len()) } else { None }
    }

    pub(super) const fn is_list(&self) -> bool {
        matches!(self, Self::List(..))
    }
}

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
pub(super) struct Outline {
    pub(super) pieces: Vec<Piece>,
    /// Whether the text ends here, rather than in the middle of a long run.
    pub(super) is_whole: bool,
    pub(super) section: Section,
    pub(super) has_named_row: bool,
    /// Whether an input label has a row, and how many pieces lie before that label.
    pub(super) has_labelled_row: bool,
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
        let is_copy_button = |token: &Token| matches!(token.word(), Some("Copy" | "复制"));
        if part.iter().all(is_copy_button) || self.section == Section::Output {
            return;
        }
        let found = self.pieces_of(part);
        let length: usize = part.iter().filter_map(Token::word).map(|word| word.len() + 1).sum();
        let assigns = part.iter().any(Token::is_assign);
        let has_prose_list = found.iter().any(|piece| piece.in_prose().is_some());
        let is_sentence = length >= SENTENCE && !assigns || has_prose_list;
        // A pair in a sentence is more often a range or a move than the row.
        let is_remark = |piece: &Piece| piece.in_prose() == Some(2) && part[0].begins_line;
        let has_row = found.iter().any(|piece| piece.numbers().is_some() && !is_remark(piece));
        self.section = match self.section {
            Section::InputRow if is_sentence && part[0].numbers().is_none() => Section::Prose,
            Section::Input if has_row => Section::InputRow,
            Section::Input if is_sentence => Section::Start,
            Section::Start if has_row || has_prose_list => Section::Row,
            section => section,
        };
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

    /// Also notes the asides and the aims.
    fn pieces_of(&mut self, line: &[Token]) -> Vec<Piece> {
        let (mut found, aims) = (Vec::new(), self.aims.len());
        for (index, token) in line.iter().enumerate() {
            let (before, after) = (&line[index.saturating_sub(NEARBY)..index], &line[index + 1..]);
            match (token.kind.clone(), brackets::role(before, token, after)) {
                (Kind::Numbers(numbers), _) => found.extend(self.bare(before, numbers, after)),
                (Kind::List(list, _), Role::Aside) => self.asides.push(list),
                (Kind::Word(word), _) if word.contains(INVALID) => {
                    let fault = Some(token.unexpected());
                    self.asides.push(Numbers { fault, ..Numbers::default() });
                }
                (Kind::Word(_) | Kind::Mark(_), _) | (_, Role::Code) => {}
                (Kind::List(list, _), role) => {
                    self.has_named_row |= role == Role::Named && list.len() > 1;
                    found.push(Piece::List(list, beside(before, after), role));
                }
            }
        }
        if found.is_empty() && self.aims.len() == aims {
            found.push(Piece::Text(line.to_vec()));
        }
        found
    }

    /// Numbers outside brackets are a row at the start of a line, or after a row's name.
    fn bare(&mut self, before: &[Token], mut numbers: Numbers, after: &[Token]) -> Option<Piece> {
        let name = assigned_name(before).unwrap_or_default();
        let is_row = before.is_empty() || is_one_of(ROW_NAMES, name);
        // `Row: 1` and `int a = 1` are no rows, but `nums = 1` may begin a column.
        let may_begin_column = matches!(before, [_, mark] if mark.is('=') && name.len() > 1);
        let is_operator = |word: &str| !word.contains(char::is_alphabetic);
        match (numbers.len(), after) {
            // `sum = 0` starts an accumulator.
            _ if numbers.first == 0 && is_one_of("sum total", name) => {}
            _ if is_one_of(AIM_NAMES, name) => {
                let operator = after.first().filter(|next| next.word().is_some_and(is_operator));
                numbers.fail(operator.map(Token::unexpected));
                self.aims.push(numbers);
            }
            (1, _) if !is_row || !after.is_empty() => {}
            (1, _) if !before.is_empty() && !may_begin_column => self.asides.push(numbers),
            _ if !is_row => self.asides.push(Numbers { fault: Some(labelled(before)), ..numbers }),
            _ => {
                let ends = numbers.share_a_line && after.get(1).is_some_and(Token::is_assign);
                numbers.fail(after.first().filter(|_| !ends).map(Token::unexpected));
                self.has_named_row |= !before.is_empty() && numbers.len() > 1;
                return Some(Piece::Line(numbers));
            }
        }
        None
    }
}

/// The numbers next to a list, but not the `1.` of an item or the other arguments of a call.
fn beside(before: &[Token], after: &[Token]) -> Vec<Numbers> {
    let is_count = |count: &&Numbers| before.len() == 1 && count.len() == 1 && !count.is_ordinal;
    let is_argument = before.iter().any(|token| token.is('('));
    let leading = before.first().and_then(Token::numbers).filter(is_count);
    let trailing = after.first().and_then(Token::numbers).filter(|_| !is_argument);
    leading.into_iter().chain(trailing).cloned().collect()
}

/// Passes text as a title, unless it begins with a number or ends in more than `most` of them.
pub(super) fn check_title(text: &[Token], most: usize) -> Result<()> {
    // One byte of another encoding may be a minus sign or a currency; two make a word.
    let is_number = |token: &Token| {
        let word = token.word().unwrap_or_default().replacen(INVALID, "", 1);
        let first = word.chars().find(|&c| c.is_alphanumeric() || c == INVALID);
        if token.is_numeric() { Some(true) } else { first.map(char::is_numeric) }
    };
    match text.last().and_then(Token::numbers) {
        _ if text.iter().find_map(is_number) == Some(true) => Err(among_cards(text)),
        Some(numbers) if numbers.len() > most => Err(labelled(text)),
        _ => Ok(()),
    }
}

/// The error for finding this text among cards.
pub(super) fn among_cards(text: &[Token]) -> Message {
    text.iter().find(|token| token.word().is_some()).unwrap_or(&text[0]).unexpected()
}

/// The error for numbers that follow this text.
fn labelled(text: &[Token]) -> Message {
    let error =
        |token: &Token| Some(Message::InputLabelled { text: excerpt(token.word()?) }.at(token.at));
    let mut label = text.iter().take_while(|token| !token.is_numeric());
    label.find_map(error).unwrap_or_else(|| text[0].unexpected())
}
