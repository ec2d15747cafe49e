//! Passing over titles and labels while watching for a list among them.

use super::{Element, Scanner, Sequence};
use crate::game::Card;
use crate::input::error::{Excerpt, Problem, ReadError, Result};
use crate::input::source::INVALID;
use crate::input::token::{Bracket, Punctuation, Token};

/// A line that holds no cards, as far as can be told.
pub(in crate::input) struct TextLine {
    /// The first word, or the first token of a line that has none.
    first_word: Token,
    opening: Option<LineStart>,
    /// How many numbers end the line.
    run: usize,
    /// The number in `Game (1)` or `nums [7]`, which is the row only if there is no other.
    pub(in crate::input) aside: Option<Card>,
}

/// What comes first on a line, symbols apart.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineStart {
    Letter,
    Number,
}

impl LineStart {
    fn of(token: &Token) -> Option<Self> {
        if token.is_numeric() {
            return Some(Self::Number);
        }
        // One byte of another encoding may be a minus sign or a currency; two make a word.
        let mut invalid = 0;
        token.word()?.chars().find_map(|c| {
            invalid += usize::from(c == INVALID);
            let is_letter = c.is_alphabetic() || invalid > 1;
            if c.is_numeric() { Some(Self::Number) } else { is_letter.then_some(Self::Letter) }
        })
    }
}

impl TextLine {
    /// What is wrong with the line if it stands among cards.
    pub(in crate::input) fn error(&self) -> ReadError {
        self.first_word.unexpected()
    }

    /// Passes the line as a title, unless it begins with a number or ends in `too_many` of them.
    pub(in crate::input) fn skip_as_title(&self, too_many: usize) -> Result<()> {
        if self.opening == Some(LineStart::Number) {
            Err(self.error())
        } else if self.run >= too_many {
            Err(self.labelled())
        } else {
            Ok(())
        }
    }

    fn labelled(&self) -> ReadError {
        let label = self.first_word.word().map(Excerpt::new);
        label.map_or_else(|| self.error(), |label| Problem::Labelled(label).at(self.first_word.at))
    }

    fn note(&mut self, token: &Token) {
        self.opening = self.opening.or_else(|| LineStart::of(token));
        if token.word().is_some() && self.first_word.word().is_none() {
            self.first_word = token.clone();
        }
        if token.is_number() {
            self.run += 1;
            self.aside = None;
        } else {
            self.run = 0;
        }
    }
}

/// What an opening bracket in text turns out to be.
enum Bracketed {
    List,
    /// Part of a name or a type, as in `a[4] =`, `[]int` or `f()`. It has been consumed.
    Declaration,
    /// One number that follows a word. It has been consumed.
    Aside(Card),
    /// Words, or an outer bracket.
    Prose,
}

impl Scanner<'_> {
    /// Scans from `first` to a list, or else to the end of the line.
    pub(super) fn text(&mut self, first: Token, opening: Option<LineStart>) -> Result<Element> {
        let mut text = TextLine { first_word: first.clone(), opening, run: 0, aside: None };
        let mut name: Option<Token> = None;
        let mut next = Some(first);
        while let Some(token) = next {
            text.note(&token);
            if text.run > 1 {
                self.likely_error.get_or_insert_with(|| text.labelled());
            } else if token.word().is_some_and(|word| word.contains(INVALID)) {
                self.likely_error.get_or_insert_with(|| token.unexpected());
            }
            if let Some(Punctuation::Open(bracket)) = token.mark() {
                match self.bracketed(&token, bracket, name.as_ref())? {
                    Bracketed::List => {
                        let list = Sequence {
                            at: token.at,
                            bracket: Some(bracket),
                            count: None,
                            runs_on: true,
                        };
                        return Ok(Element::Sequence(list));
                    }
                    Bracketed::Declaration => {}
                    Bracketed::Aside(card) => text.aside = Some(card),
                    Bracketed::Prose => name = None,
                }
            } else {
                name = Some(token).filter(|token| token.mark().is_none());
            }
            next = self.lexer.next_on_line()?;
        }
        Ok(Element::TextLine(text))
    }

    /// Looks two tokens past `open`. `name` is the word just before it, if any.
    fn bracketed(
        &mut self,
        open: &Token,
        bracket: Bracket,
        name: Option<&Token>,
    ) -> Result<Bracketed> {
        let closes = |token: &Token| token.mark() == Some(Punctuation::Close(bracket));
        let first = self.lexer.next()?;
        let second =
            if first.as_ref().is_some_and(Token::is_number) { self.lexer.next()? } else { None };
        let card = first.as_ref().and_then(Token::numeral).map(|numeral| numeral.card);
        let last = second.as_ref().or(first.as_ref());

        let verdict = if last.is_some_and(closes) {
            let declares = self.next_on_line_is(|next| {
                let is_name = next.gap.is_empty() && LineStart::of(next) == Some(LineStart::Letter);
                is_name || next.mark() == Some(Punctuation::Assign)
            })?;
            let is_macro = name.and_then(Token::word).is_some_and(|word| word.ends_with('!'));
            let is_call = bracket == Bracket::GameState && open.gap.is_empty() && card.is_some();
            if declares {
                return Ok(Bracketed::Declaration);
            } else if name.is_some() && bracket != Bracket::Curly && !is_macro && !is_call {
                return Ok(card.map_or(Bracketed::Declaration, Bracketed::Aside));
            }
            Bracketed::List
        } else if second.as_ref().is_some_and(Token::is_number) {
            Bracketed::List
        } else if first.as_ref().is_some_and(Token::is_numeric) {
            // A broken list, unless it could be a remark such as `(2nd try)` or `a[1..n]`.
            let is_remark = bracket == Bracket::GameState || name.is_some();
            if let Some(first_word) = last.filter(|token| is_remark && !token.is_number()) {
                self.likely_error.get_or_insert_with(|| first_word.unexpected());
            }
            if is_remark { Bracketed::Prose } else { Bracketed::List }
        } else {
            Bracketed::Prose
        };
        self.lexer.put_back([first, second]);
        Ok(verdict)
    }
}
