//! Which numbers of a text with one row are its cards, and which is their count.

use super::outline::{Outline, Piece};
use super::role::Role;
use super::token::{self, EMPTY_QUOTES, Places, Run};
use super::tokens::Tokens;
use super::{Count, Result, judge, labels};
use crate::messages::Message;
use crate::solve::Solver;

pub(super) struct Layout<'a> {
    pub(super) outline: &'a Outline<'a>,
    pub(super) count: Option<Count>,
    /// Whether the text ends here, rather than in the middle of a long run.
    pub(super) is_whole: bool,
}

impl Layout<'_> {
    /// The places of the cards. Part of a text may leave two possibilities, but a whole one never.
    pub(super) fn row(&self, tokens: &Tokens) -> Result<Vec<Vec<Places>>> {
        if let Some(list) = self.outline.list().filter(|_| self.count != Some(Count::None)) {
            return Ok(vec![vec![self.one_list(list, tokens)?]]);
        }
        let lines = self.lines()?;
        let &first = lines.first().ok_or_else(|| labels::no_row(&tokens.list))?;
        let all: Vec<_> = lines.iter().map(|line| line.cards()).collect::<Result<_>>()?;
        let mut rest = all.clone();
        rest[0].start += 1;
        let (stated, found) = (first.first, rest.iter().map(Places::len).sum());
        let is_column = token::is_column(lines.iter().copied());
        let is_count = first.count() == Some(found);
        let follows_label = tokens.list.iter().any(|it| it.at == first.at && !it.begins_line);
        let may_count = (found..=Solver::MAX_CARDS).contains(&first.count().unwrap_or(0));
        // A judge's header `n k`, where `n` counts the numbers below. `found` includes `k`.
        let fits_below = first.count() == found.checked_sub(1) || may_count && !self.is_whole;
        let is_header = first.len() == 2 && first.may_be_one.is_none() && found > 3 && fits_below;
        let clearest = lines.iter().map(|line| line.role).max();
        let wrong_count = Message::InputWrongCount { stated, found };
        match (self.count, &lines[..]) {
            (Some(Count::First), _) => self.check_counts(&[first], found).map(|()| vec![rest]),
            // A clearer row further on would rule out `takes (2, 9)`, but not the longer lists.
            (Some(Count::None), _) if !self.is_whole && clearest == Some(Role::InProse) => {
                let longer = lines.iter().filter(|line| line.role == Role::InProse);
                Ok(vec![longer.map(|line| line.places.clone()).collect(), all])
            }
            (Some(Count::None), _) | (None, [_]) => Ok(vec![all]),
            _ if is_header => Err(Message::InputCountAndMore.at(first.at)),
            (None, [_, second, ..]) if first.len() > 1 || stated < 0 && !is_column => {
                let comma = lines.iter().find_map(|line| line.may_be_one.as_deref()).cloned();
                Err(comma.unwrap_or(self.diagnose(Message::InputSeveralRows).at(second.at)))
            }
            _ if !is_column && (is_count || !self.is_whole) => Ok(vec![rest]),
            _ if !is_column => Err(self.diagnose(wrong_count).at(first.at)),
            _ if !self.is_whole && may_count => Ok(vec![rest, all]),
            _ if is_count && follows_label => Ok(vec![rest]),
            _ if is_count => Err(Message::InputCountOrCard { number: stated }.at(first.at)),
            _ => Ok(vec![all]),
        }
    }

    /// The lines and lists. Text may stand above them and under a list, but not under a line.
    pub(super) fn lines(&self) -> Result<Vec<&Run>> {
        let (pieces, mut lines) = (&self.outline.pieces, Vec::<&Run>::new());
        let past_count = self.outline.runs().take(2).find(|run| !run.is_lone_number());
        let begins_with_list = past_count.is_some_and(|run| run.is_list);
        for (index, piece) in pieces.iter().enumerate() {
            match (piece, pieces.get(index + 1).and_then(Piece::run), &lines[..]) {
                (Piece::Numbers(run), ..) => {
                    self.check_counts(run.beside.as_deref().as_slice(), run.len())?;
                    lines.push(run);
                }
                (Piece::Break(_), Some(row), [count]) if count.len() == 1 && row.len() > 1 => {}
                (Piece::Break(error), Some(next), [_, ..]) if !next.is_list => {
                    return Err(error.clone().at(next.at));
                }
                (Piece::Break(_), ..) => {}
                (Piece::Text(text), _, [.., last]) if !last.is_list => {
                    return Err(labels::first_word(text).unexpected());
                }
                (Piece::Text(_), _, []) if begins_with_list => {}
                // Above a header, `""` is a blank line rather than a missing card.
                (Piece::Text(text), None, []) if text[0].text == EMPTY_QUOTES => {}
                // A title may end in two numbers, such as a date. More look like a row.
                (Piece::Text(text), ..) => labels::check_title(text, 2)?,
            }
        }
        let others = Vec::from_iter(self.outline.others.iter().filter(|it| it.role > Role::Aim));
        let is_aside = matches!(others[..], [only] if only.role == Role::Aside);
        let takes_aside = is_aside && lines.is_empty() && self.count != Some(Count::First);
        Ok(if takes_aside { others } else { lines })
    }

    /// A list makes a label of all the text around it, and of one number under such text.
    fn one_list(&self, list: &Run, tokens: &Tokens) -> Result<Places> {
        let (mut row, mut counts) = (list.cards()?, Vec::from_iter(list.beside.as_deref()));
        let is_known = tokens.at(&row).len() == row.len();
        let is_repeat =
            |it: Places| is_known && it.len() == row.len() && tokens.at(&it) == tokens.at(&row);
        for (index, piece) in self.outline.pieces.iter().enumerate() {
            let Some(run) = piece.run().filter(|run| run.at != list.at) else { continue };
            if !(run.is_lone_number() || is_repeat(run.cards()?) && run.is_list) {
                return Err(self.diagnose(Message::InputSeveralRows).at(run.at));
            }
            let is_label = run.at > list.at && self.outline.pieces[index - 1].run().is_none();
            counts.extend(Some(run).filter(|run| run.is_lone_number() && !is_label));
        }
        let is_counted = counts.iter().any(|count| count.at < list.at);
        if self.count == Some(Count::First) && !is_counted && row.next().is_some() {
            counts.push(list);
        }
        self.check_counts(&counts, row.len()).map(|()| row)
    }

    fn check_counts(&self, counts: &[&Run], found: usize) -> Result<()> {
        counts.iter().filter(|_| self.is_whole).try_for_each(|count| count.check_count(found))
    }

    /// Cases, an answer and an index column get errors that do not advise joining the lines.
    fn diagnose(&self, error: Message) -> Message {
        // Only the first lines are kept apart.
        let first = Vec::from_iter(self.outline.runs().take(12));
        let is_all = self.outline.runs().count() == first.len();
        let is_clear = |shape: judge::Shape| is_all || shape.cases > 1 || shape.has_header;
        let are_cases = judge::shape(&first, is_all).is_some_and(is_clear);
        let are_named = first.iter().all(|run| run.is_list && run.role == Role::Named);
        let is_next_case = |pair: &[Piece]| {
            matches!(pair, [Piece::Break(Message::InputSeveralCases), Piece::Numbers(_)])
        };
        let has_next_case = self.outline.pieces.windows(2).any(is_next_case);
        let is_numbered_from =
            |start| first.iter().zip(start..).all(|(it, n)| it.first == n && it.len() == 2);
        match first[..] {
            _ if are_cases || are_named || has_next_case => Message::InputSeveralCases,
            [row, last] if row.len() > 3 && last.len() <= 2 && !last.is_list => {
                Message::InputAnswerOrCards
            }
            [_, _, _, ..] if is_numbered_from(0) || is_numbered_from(1) => {
                Message::InputNumberedLines
            }
            _ => error,
        }
    }
}
