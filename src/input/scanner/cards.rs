//! Reading the cards of a line or a list.

use super::{Group, Scanner, Stated};
use crate::input::batch::Batch;
use crate::input::error::{Fault, Result};
use crate::input::gap::Gap;
use crate::input::marks::Marks;
use crate::input::token::{Kind, Mark, Token};

impl Scanner<'_> {
    /// Reads a group's cards into `batch`. With `leading`, its first number goes there instead.
    pub(in crate::input) fn read(
        &mut self,
        group: Group,
        mut leading: Option<&mut Option<Stated>>,
        batch: &mut Batch<'_>,
    ) -> Result<()> {
        let before = batch.count();
        let mut line: Option<Marks> = None;
        let mut wrap = Gap::default();
        loop {
            let token = match group.bracket {
                None if line.is_none() => self.lexer.next()?,
                None => self.lexer.next_on_line()?,
                Some(bracket) => {
                    let unclosed = || Fault::Unclosed(bracket.closer()).at(group.at);
                    Some(self.lexer.next()?.ok_or_else(unclosed)?)
                }
            };
            let Some(token) = token else { break };
            let numeral = match (&token.kind, group.bracket) {
                (Kind::Number(numeral), _) => *numeral,
                (Kind::Mark(Mark::Close(found), _), Some(open)) if *found == open => break,
                (&Kind::Mark(Mark::Close(_), found), Some(open)) => {
                    return Err(Fault::Mismatched { found, expected: open.closer() }.at(token.at));
                }
                _ => return Err(token.unexpected()),
            };
            if line.is_some() && token.gap.has_empty_cell() {
                return Err(Fault::EmptyCell.at(token.at));
            }
            let is_steady = match &mut line {
                Some(marks) if token.gap.lines == 0 => marks.push(&token.gap, token.at, numeral)?,
                _ => {
                    wrap = token.gap;
                    let ended = line.replace(Marks::new(&token.gap, token.at, numeral));
                    ended.map(Marks::finish).transpose()?.is_some()
                }
            };
            match leading.take() {
                Some(slot) => *slot = Some(Stated { card: numeral.card, at: token.at }),
                None => batch.push(numeral.card)?,
            }
            if is_steady {
                if group.runs_on {
                    self.lexer.repeat_lines(&wrap, batch)?;
                }
                self.lexer.repeat(batch)?;
            }
        }
        let doubt = line.map(Marks::finish).transpose()?.flatten();
        if group.bracket.is_some() {
            return self.close_list(group, batch.count() - before);
        }
        self.doubt = self.doubt.or(doubt);
        Ok(())
    }

    /// Checks the counts on either side of a list that held `found` cards.
    fn close_list(&mut self, list: Group, found: usize) -> Result<()> {
        self.after_list = true;
        list.count.map_or(Ok(()), |count| count.check(found))?;
        let token = self.lexer.next_on_line()?;
        let count = token.as_ref().and_then(|token| Some((token.numeral()?.card, token.at)));
        let Some((card, at)) = count else {
            self.lexer.put_back([token]);
            return Ok(());
        };
        if self.next_on_line_is(Token::is_number)? {
            return Err(Fault::Outside.at(at));
        }
        Stated { card, at }.check(found)
    }
}
