//! Passing over titles and labels while watching for a list among them.

use super::text_line::{LineStart, TextLine};
use super::{Element, Scanner, Sequence};
use crate::game::Card;
use crate::input::error::Result;
use crate::input::source::INVALID;
use crate::input::token::{Bracket, Punctuation, Token};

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
