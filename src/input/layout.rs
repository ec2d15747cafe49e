//! Pieces to one row: which numbers are cards, and which one is their count.

use super::cases;
use super::error::Result;
use super::outline::Outline;
use super::pieces::Piece;
use super::token::{Cards, Numbers, Places};
use crate::messages::Message;
use crate::solve::Solver;

/// What the user has said about the first number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    /// It says how many cards follow.
    First,
    /// It is a card, and all lines and lists make one row.
    None,
}

/// A title may end in a number or two, such as a date. This many look like a row with a label.
const NUMBERS_IN_A_ROW: usize = 3;

/// The places of the cards. Part of a text may leave two possibilities, and a whole one never does.
pub(super) fn choose(
    outline: &Outline,
    count: Option<Count>,
    cards: &Cards,
) -> Result<Vec<Places>> {
    let pieces = &outline.pieces[..];
    let first_list = pieces.iter().position(Piece::is_list);
    if let Some(index) = first_list.filter(|_| count != Some(Count::None)) {
        return Ok(vec![one_list(outline, index, count, cards)?]);
    }

    let mut previous = None;
    for piece in pieces {
        match (piece, previous) {
            (Piece::Text(error, _), Some(&Piece::Line(_))) => return Err(error.clone()),
            (Piece::Text(..), None) if first_list.is_some() => {}
            (Piece::Text(..), _) => piece.skip_as_title(NUMBERS_IN_A_ROW)?,
            (Piece::List(list, beside), _) if outline.is_whole => check_counts(beside, list.len())?,
            _ => {}
        }
        previous = piece.numbers().and(Some(piece)).or(previous);
    }
    let lines = Vec::from_iter(pieces.iter().filter_map(Piece::numbers));
    let all = match (&lines[..], &outline.clues.asides[..]) {
        ([], [aside]) if count != Some(Count::First) && outline.clues.near_miss.is_none() => {
            aside.clone()
        }
        ([], _) if !outline.is_whole => return Err(Message::InputTooMuchText.into()),
        ([], _) => {
            return Err(outline.clues.near_miss.clone().unwrap_or(Message::InputNoCards.into()));
        }
        _ => Numbers::joined(lines.iter().copied()),
    };
    let (with_first, rest) = (all.sound()?.places.clone(), all.places.without_first());
    let is_count = all.counts(rest.len());
    Ok(vec![match (count, &lines[..]) {
        (Some(Count::First), _) if outline.is_whole => {
            all.check_count(rest.len()).map(|()| rest)?
        }
        (Some(Count::First), _) => rest,
        (Some(Count::None), _) | (None, [] | [_]) => with_first,
        (None, [first, second, ..]) if first.len() > 1 => {
            let comma = lines.iter().find_map(|line| line.may_be_one.clone());
            return Err(comma.unwrap_or(several(pieces, Message::InputSeveralRows).at(second.at)));
        }
        _ if all.share_a_line && (is_count || !outline.is_whole) => rest,
        _ if all.share_a_line => {
            let mistake = Message::InputWrongCountAbove { stated: all.first, found: rest.len() };
            return Err(several(pieces, mistake).at(all.at));
        }
        _ if outline.is_whole && is_count => {
            return Err(Message::InputCountOrCard { number: all.first }.at(all.at));
        }
        _ if !outline.is_whole
            && all
                .as_count()
                .is_some_and(|count| (rest.len()..=Solver::MAX_CARDS).contains(&count)) =>
        {
            return Ok(vec![rest, with_first]);
        }
        _ => with_first,
    }])
}

/// A list makes a label of all the text around it, and of one number under such text.
fn one_list(
    outline: &Outline,
    index: usize,
    count: Option<Count>,
    cards: &Cards,
) -> Result<Places> {
    let values = |numbers: &Numbers| cards.at(&numbers.places).flatten().collect::<Vec<_>>();
    let (mut row, mut counts) = (None::<&Numbers>, Vec::new());
    for (place, piece) in outline.pieces.iter().enumerate() {
        let is_answer = place > index && matches!(outline.pieces[place - 1], Piece::Text(..));
        match (piece, row) {
            (Piece::Text(..), _) => {}
            (Piece::Line(line), _) if line.len() == 1 && is_answer => {}
            (Piece::Line(line), _) if line.len() == 1 && (place > index || counts.is_empty()) => {
                counts.push(line.clone());
            }
            (Piece::List(list, beside), None) => {
                row = Some(list.sound()?);
                counts.extend_from_slice(beside);
            }
            (Piece::List(again, _), Some(row))
                if again.sound()?.len() == row.len()
                    && values(row).len() == row.len()
                    && values(again) == values(row) => {}
            (Piece::Line(other) | Piece::List(other, _), _) => {
                return Err(
                    several(&outline.pieces, Message::InputSeveralRows).at(other.sound()?.at)
                );
            }
        }
    }
    let row = row.ok_or(Message::InputNoCards)?;
    let leads = count == Some(Count::First)
        && !counts.iter().any(|count| count.at < row.at)
        && row.len() > 0;
    let places = if leads { row.places.without_first() } else { row.places.clone() };
    if outline.is_whole {
        check_counts(&counts, places.len())?;
        leads.then(|| row.check_count(places.len())).transpose()?;
    }
    Ok(places)
}

pub(super) fn check_counts(counts: &[Numbers], found: usize) -> Result<()> {
    counts.iter().try_for_each(|count| match count.len() {
        1 => count.check_count(found),
        _ => Err(Message::InputOutside.at(count.at)),
    })
}

/// A judge's cases get their own error, since the advice for any other would be wrong for them.
fn several(pieces: &[Piece], otherwise: Message) -> Message {
    if cases::look_like_cases(pieces) { Message::InputSeveralCases } else { otherwise }
}
