//! Reading the cards of a line or a list.

use super::{LocatedNumber, Scanner, Sequence};
use crate::input::batch::Batch;
use crate::input::comma_ambiguity::CommaEvidence;
use crate::input::error::Result;
use crate::input::separator::Separator;
use crate::input::token::{Kind, Punctuation, Token};
use crate::messages::Message;

impl Scanner<'_> {
    /// Reads a group's cards into `batch`. With `leading`, its first number goes there instead.
    pub(in crate::input) fn read(
        &mut self,
        group: Sequence,
        mut leading: Option<&mut Option<LocatedNumber>>,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let before = batch.count();
        let mut line: Option<CommaEvidence> = None;
        let mut wrap = Separator::default();
        loop {
            let token = match group.bracket {
                None if line.is_none() => self.lexer.next()?,
                None => self.lexer.next_on_line()?,
                Some(bracket) => {
                    let unclosed =
                        || Message::InputUnclosed { closer: bracket.closer() }.at(group.at);
                    Some(self.lexer.next()?.ok_or_else(unclosed)?)
                }
            };
            let Some(token) = token else { break };
            let numeral = match (&token.kind, group.bracket) {
                (Kind::Number(numeral), _) => *numeral,
                (Kind::Punctuation(Punctuation::Close(found), _), Some(open)) if *found == open => {
                    break;
                }
                (&Kind::Punctuation(Punctuation::Close(_), found), Some(open)) => {
                    return Err(
                        Message::InputMismatched { found, expected: open.closer() }.at(token.at)
                    );
                }
                _ => return Err(token.unexpected()),
            };
            if line.is_some() && token.gap.has_empty_cell() {
                return Err(Message::InputEmptyCell.at(token.at));
            }
            let is_steady = match &mut line {
                Some(evidence) if token.gap.lines == 0 => {
                    evidence.push(&token.gap, token.at, numeral)?
                }
                _ => {
                    wrap = token.gap;
                    let ended = line.replace(CommaEvidence::new(&token.gap, token.at, numeral));
                    ended.map(CommaEvidence::finish).transpose()?.is_some()
                }
            };
            match leading.take() {
                Some(slot) => *slot = Some(LocatedNumber { card: numeral.card, at: token.at }),
                None => batch.push(numeral.card)?,
            }
            if is_steady {
                if group.runs_on {
                    self.lexer.repeat_lines(&wrap, batch)?;
                }
                self.lexer.repeat(batch)?;
            }
        }
        let ambiguous = line.map(CommaEvidence::finish).transpose()?.flatten();
        if group.bracket.is_some() {
            return self.close_list(group, batch.count() - before);
        }
        self.ambiguous = self.ambiguous.or(ambiguous);
        Ok(())
    }

    /// Checks the counts on either side of a list that held `found` cards.
    fn close_list(&mut self, list: Sequence, found: usize) -> Result<()> {
        self.after_list = true;
        list.count.map_or(Ok(()), |count| count.check(found))?;
        let token = self.lexer.next_on_line()?;
        let count = token.as_ref().and_then(|token| Some((token.numeral()?.card, token.at)));
        let Some((card, at)) = count else {
            self.lexer.put_back([token]);
            return Ok(());
        };
        if self.next_on_line_is(Token::is_number)? {
            return Err(Message::InputOutside.at(at));
        }
        LocatedNumber { card, at }.check(found)
    }
}
