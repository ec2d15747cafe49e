//! Tokens to the pieces of a text: lines of numbers, lists and titles, each under its label.

use super::brackets::{self, Role};
use super::error::{ReadError, Result, excerpt};
use super::labels::{self, Label};
use super::source::INVALID;
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

#[derive(Clone, Debug)]
pub(super) enum Piece {
    Line(Numbers),
    /// With the numbers right before and after it on its line.
    List(Numbers, Vec<Numbers>),
    /// A line with no cards on it: what is wrong with it among cards, and above them.
    Text(ReadError, Option<Title>),
}

/// Text that begins with a word.
#[derive(Clone, Debug)]
pub(super) struct Title {
    last_numbers: usize,
    error: ReadError,
}

impl Piece {
    pub(super) const fn numbers(&self) -> Option<&Numbers> {
        match self {
            Self::Line(numbers) | Self::List(numbers, _) => Some(numbers),
            Self::Text(..) => None,
        }
    }

    /// Passes text as a title, unless it begins with a number or ends in `too_many` of them.
    pub(super) fn skip_as_title(&self, too_many: usize) -> Result<()> {
        match self {
            Self::Text(error, None) => Err(error.clone()),
            Self::Text(_, Some(title)) if title.last_numbers >= too_many => {
                Err(title.error.clone())
            }
            _ => Ok(()),
        }
    }
}

/// How clearly the text says that a piece is the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Context {
    InProse,
    Plain,
    /// After `nums =` or its like.
    Named,
    Input,
}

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
    pub(super) asides: Vec<Numbers>,
    /// The numbers after `amount =` and its like.
    pub(super) aims: Vec<Numbers>,
    /// The likeliest reason why there are no cards.
    pub(super) near_miss: Option<ReadError>,
    /// The error for three numbers or more that stand in a sentence.
    loose_row: Option<ReadError>,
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
        if let Some(error) = outline.loose_row.take().filter(|_| !(labelled || named || plain)) {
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
        let mut outline = Self { is_whole, section, near_miss, ..Self::default() };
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

    fn line(&mut self, line: &[Token]) {
        let (mut start, mut index, mut is_answer) = (0, 0, false);
        while index < line.len() {
            let Some((label, end)) = labels::label_at(line, index) else {
                index += 1;
                continue;
            };
            // Words before a label, such as `Sample`, are part of it.
            if !is_answer && !line[start..index].iter().all(|token| token.word().is_some()) {
                self.part(&line[start..index]);
            }
            is_answer = label != Label::Input && self.section == Section::Input;
            self.section = match (label, self.section) {
                (Label::Input, _) => Section::Input,
                (_, Section::Start | Section::Input) => Section::Start,
                (Label::Remark, Section::Row) => break,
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
        let (mut found, mut is_assigned) = (Vec::new(), false);
        for (index, token) in part.iter().enumerate() {
            let (before, after) = (&part[..index], &part[index + 1..]);
            is_assigned |= token.is_assign();
            match &token.kind {
                Kind::Numbers(numbers) => found.extend(self.bare(before, numbers, after)),
                Kind::List(list, _) => match brackets::role(before, token, after) {
                    Role::Row => found.push(listed(before, token, list, after, is_assigned)),
                    Role::Aside => self.asides.push(list.clone()),
                    Role::Code => {}
                },
                Kind::Word(word, _) if word.contains(INVALID) => {
                    self.near_miss.get_or_insert_with(|| token.unexpected());
                }
                Kind::Word(..) | Kind::Mark(_) => {}
            }
        }
        let letters: usize = part.iter().filter_map(Token::word).map(|word| word.len() + 1).sum();
        let is_sentence = !is_assigned && letters > 15
            || found.iter().any(|(_, context)| *context == Context::InProse);
        if is_sentence && self.section == Section::InputRow && part[0].numbers().is_none() {
            self.section = Section::Prose;
        } else if is_sentence && self.section == Section::Input && found.is_empty() {
            self.section = Section::Start;
        }
        if found.is_empty() {
            found.push((text(part), Context::Plain));
        }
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

    /// Numbers outside brackets are a row at the start of a line, or after a row's name.
    fn bare(
        &mut self,
        before: &[Token],
        numbers: &Numbers,
        after: &[Token],
    ) -> Option<(Piece, Context)> {
        let name = match before {
            [] => None,
            [.., name, mark] if mark.is_assign() => Some(name),
            _ => return self.loose(before, numbers),
        };
        // A comment may divide a line's numbers.
        let more = Vec::from_iter(after.iter().map_while(Token::numbers));
        let mut line = Numbers::joined([numbers].into_iter().chain(more.iter().copied()));
        line.share_a_line |= !more.is_empty();
        let after = &after[more.len()..];
        match (name, after) {
            (Some(name), _) if labels::names_aim(name) => self.aims.push(line),
            (Some(name), _) if !labels::names_row(name) => return self.loose(before, numbers),
            (_, [_, ..]) if line.len() == 1 => {}
            // `Row: 1` may be a title, but `nums = 1` may begin a column.
            (Some(name), [])
                if line.len() == 1
                    && (before.len() > 2 || before[1].is_colon() || name.word() == Some("a")) =>
            {
                self.asides.push(line)
            }
            _ => {
                let is_next_name = after.get(1).is_some_and(Token::is_assign);
                after
                    .first()
                    .filter(|_| !is_next_name)
                    .into_iter()
                    .for_each(|next| line.fail(next.unexpected()));
                return Some((Piece::Line(line), name.map_or(Context::Plain, |_| Context::Named)));
            }
        }
        None
    }

    fn loose(&mut self, before: &[Token], numbers: &Numbers) -> Option<(Piece, Context)> {
        if numbers.len() > 1 && !before.iter().all(|token| token.numbers().is_some()) {
            let error = labelled(before);
            self.loose_row = self.loose_row.take().or((numbers.len() > 2).then(|| error.clone()));
            self.near_miss.get_or_insert(error);
        }
        None
    }
}

fn text(part: &[Token]) -> Piece {
    let first_word = part.iter().find(|token| token.word().is_some()).unwrap_or(&part[0]);
    let begins_with_number = part.iter().find_map(is_number_or_letter) == Some(true);
    let last_numbers = part.last().and_then(Token::numbers).map_or(0, Numbers::len);
    let title = (!begins_with_number).then(|| Title { last_numbers, error: labelled(part) });
    Piece::Text(first_word.unexpected(), title)
}

fn listed(
    before: &[Token],
    token: &Token,
    list: &Numbers,
    after: &[Token],
    is_assigned: bool,
) -> (Piece, Context) {
    let leading = before
        .first()
        .and_then(Token::numbers)
        .filter(|count| before.len() == 1 && count.len() == 1 && !count.is_ordinal);
    let beside = leading.into_iter().chain(after.first().and_then(Token::numbers)).cloned();
    let name = before
        .last()
        .and_then(Token::word)
        .filter(|name| name.contains(char::is_alphabetic) && !name.ends_with('!'));
    let context = match name {
        _ if is_assigned => Context::Named,
        Some(name) if !token.gap.is_empty() || !name.is_ascii() => Context::InProse,
        _ => Context::Plain,
    };
    (Piece::List(list.clone(), beside.collect()), context)
}

/// The error for numbers that follow these tokens.
fn labelled(part: &[Token]) -> ReadError {
    let label =
        |token: &Token| Some(Message::InputLabelled { text: excerpt(token.word()?) }.at(token.at));
    part.iter().find_map(label).unwrap_or_else(|| part[0].unexpected())
}

/// Whether a token begins with a number rather than a letter, symbols apart.
fn is_number_or_letter(token: &Token) -> Option<bool> {
    // One byte of another encoding may be a minus sign or a currency; two make a word.
    let mut invalid = 0;
    let first = token.word().unwrap_or_default().chars().find(|&c| {
        invalid += usize::from(c == INVALID);
        c.is_alphanumeric() || invalid > 1
    });
    if token.is_numeric() { Some(true) } else { first.map(char::is_numeric) }
}
