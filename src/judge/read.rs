//! Reading a judge's input by its exact format.

use super::{InputFormat, JudgeProblem};
use crate::game::{Card, Points};
use crate::messages::{Message, shortened};

impl JudgeProblem {
    /// The cards of each case. The problem's limits are not enforced.
    pub(crate) fn read(self, text: &str) -> Result<Vec<Vec<Card>>, Message> {
        if text.trim().is_empty() {
            return Err(Message::JudgeEmpty);
        }
        // A judge that calls a function shows its arguments, even if it also takes whole programs.
        let shows_arguments = !self.functions.is_empty() && text.contains('[');
        if self.input == InputFormat::List || shows_arguments {
            let lines = numbered_lines(text).filter(|(_, line)| !line.trim().is_empty());
            lines.map(|(number, line)| read_arguments(number, line)).collect()
        } else {
            read_counted(text, self.input.has_several_cases())
        }
    }
}

fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines())
}

/// A count and so many cards, with any white space between them. Several cases end at a count of 0,
/// or with the text.
fn read_counted(text: &str, has_several_cases: bool) -> Result<Vec<Vec<Card>>, Message> {
    let mut words = numbered_lines(text)
        .flat_map(|(line, text)| text.split_whitespace().map(move |word| (line, word)));
    let mut cases = Vec::new();
    while let Some((line, word)) = words.next() {
        let count: usize =
            word.parse().map_err(|_| Message::JudgeNoCount { line, word: excerpt(word) })?;
        if has_several_cases && count == 0 {
            break;
        }
        let cards = words.by_ref().take(count).map(|(line, word)| card(line, word));
        let cards: Vec<Card> = cards.collect::<Result<_, _>>()?;
        if cards.len() < count {
            return Err(Message::JudgeTooFew { line, count, found: cards.len() });
        }
        cases.push(cards);
        if !has_several_cases {
            break;
        }
    }
    match words.next() {
        Some((line, word)) => Err(Message::JudgeLeftOver { line, word: excerpt(word) }),
        None => Ok(cases),
    }
}

/// `[1,5,2]`, perhaps after `nums =` or before its count, as in `[1,5,2],3`.
fn read_arguments(line: usize, text: &str) -> Result<Vec<Card>, Message> {
    let no_list = || Message::JudgeNoList { line };
    let (name, rest) = text.split_once('[').ok_or_else(no_list)?;
    let (list, after) = rest.split_once(']').ok_or_else(no_list)?;
    if !(name.trim().is_empty() || name.trim().ends_with('=')) || list.trim().is_empty() {
        return Err(no_list());
    }
    let cards: Vec<Card> =
        list.split(',').map(|word| card(line, word.trim())).collect::<Result<_, _>>()?;
    let after = after.trim();
    let count = after.strip_prefix(',').and_then(|count| count.trim().parse().ok());
    if after.is_empty() || count == Some(cards.len()) {
        Ok(cards)
    } else {
        Err(Message::JudgeLeftOver { line, word: excerpt(after) })
    }
}

fn card(line: usize, word: &str) -> Result<Card, Message> {
    let card = word.parse::<Points>().ok().and_then(|value| Card::new(value).ok());
    card.ok_or_else(|| Message::JudgeNoCard { line, word: excerpt(word) })
}

fn excerpt(word: &str) -> String {
    shortened(word, 24)
}
