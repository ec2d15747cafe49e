//! What one example holds: lists, or else lines of bare numbers.

use super::counts::{self, Count, Found};
use super::judge::{self, Counts, Extent};
use super::lines::{self, Line};
use super::lists::{self, List, Outsider};
use super::span::{Refusal, Span};
use crate::messages::Message;

/// No vector of lists or lines is empty.
pub(super) enum Contents<'a> {
    Lists(Vec<List<'a>>, Vec<Outsider<'a>>),
    Lines(Vec<Line<'a>>),
}

impl<'a> Contents<'a> {
    /// `None` if the example has only titles and comments.
    pub(super) fn of(example: Span<'a>) -> Result<Option<Self>, Refusal> {
        let lists = lists::find(example)?;
        if !lists.is_empty() {
            let outsiders = lists::outsiders(example, &lists);
            return Ok(Some(Self::Lists(lists, outsiders)));
        }
        let lines = lines::find(example)?;
        Ok((!lines.is_empty()).then_some(Self::Lines(lines)))
    }

    pub(super) fn one_row(self, example: Span, count: Option<Count>) -> Result<Found, Refusal> {
        match self {
            Self::Lists(lists, outsiders) => {
                lists::check_no_run(example, &outsiders)?;
                counts::row_of_list(&one_list(lists, count)?, &outsiders, count)
            }
            Self::Lines(lines) => counts::row_of_lines(example, &lines, count).map_err(|refusal| {
                let counts = judge::counts(&lines, None, Extent::Whole);
                if count.is_none()
                    && matches!(counts, Ok(Counts::OfCards | Counts::OfCardsAndCases))
                {
                    let first = lines[0].span;
                    first.refuse(Message::InputJudgesFile { text: first.quote() })
                } else {
                    refusal
                }
            }),
        }
    }

    pub(super) fn each_row(
        self,
        example: Span,
        count: Option<Count>,
    ) -> Result<Vec<Found>, Refusal> {
        match self {
            Self::Lists(lists, outsiders) => each_list(example, lists, &outsiders, count),
            Self::Lines(lines) => judge::rows(&lines, judge::counts(&lines, count, Extent::Whole)?),
        }
    }
}

/// The only list that counts, or with `--count none` all of them joined.
pub(super) fn one_list(mut lists: Vec<List>, count: Option<Count>) -> Result<List, Refusal> {
    lists::keep_assigned(&mut lists);
    let mut row = lists.remove(0);
    for list in lists {
        if count == Some(Count::None) {
            row.cards.extend(list.cards);
        } else if list.cards != row.cards {
            return Err(list.span.refuse(Message::InputSeveralRows { text: list.span.quote() }));
        }
    }
    Ok(row)
}

fn each_list(
    example: Span,
    mut lists: Vec<List>,
    mut outsiders: &[Outsider],
    count: Option<Count>,
) -> Result<Vec<Found>, Refusal> {
    lists::check_no_run(example, outsiders)?;
    // `print("[6, 9] gives", best([6, 9]))` is one row, but equal lines of a file are one each.
    lists.dedup_by(|list, previous| {
        let between = example.slice(previous.span.end()..list.span.start);
        list.cards == previous.cards && between.has_letter() && !between.text.contains('\n')
    });
    if let Some(odd) = lists.iter().find(|list| list.follows_equals != lists[0].follows_equals) {
        return Err(odd.span.refuse(Message::InputMixedLists { text: odd.span.quote() }));
    }
    let mut rows = Vec::new();
    for (index, list) in lists.iter().enumerate() {
        // A list has the numbers up to the end of its line or the next list. The last has the rest.
        let end = lists.get(index + 1).map_or(example.end(), |next| {
            example.slice(list.span.end()..next.span.start).take_while(|c| c != '\n').end()
        });
        let beside;
        (beside, outsiders) =
            outsiders.split_at(outsiders.partition_point(|it| it.span.start < end));
        rows.push(counts::row_of_list(list, beside, count)?);
    }
    Ok(rows)
}
