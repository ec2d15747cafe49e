//! Coins, and the amount to pay with them.

use super::error::Result;
use super::layout::{self, Count};
use super::outline::Outline;
use super::pieces::Piece;
use super::token::{Cards, Numbers, Places};
use crate::game::Points;
use crate::messages::Message;

/// The places of the coins, and the aim. Every aim, in the text or `given`, must be the same.
pub(super) fn choose(
    outline: &Outline,
    count: Option<Count>,
    given: Option<Points>,
    cards: &Cards,
) -> Result<(Places, Points)> {
    let mut aims = Vec::from_iter(given);
    for named in &outline.clues.aims {
        aims.extend(cards.at(&named.sound()?.places).flatten().map(|card| card.value()));
    }
    let plain = layout::choose(outline, count, cards).map(|mut choices| choices.remove(0));
    let has_list = outline.pieces.iter().any(Piece::is_list);
    // A number beside a list that could be its count is the aim if nothing else is.
    let is_open = count.is_none() && (plain.is_err() || has_list && aims.is_empty());
    let coins = match is_open.then(|| with_bare_aim(&outline.pieces, has_list, cards)).flatten() {
        Some((coins, aim)) => {
            aims.push(aim);
            coins.sound()?.places.clone()
        }
        None => plain?,
    };
    let first = *aims.first().ok_or(Message::InputNoAim)?;
    match aims.into_iter().find(|&other| other != first) {
        Some(second) => Err(Message::InputTwoAims { first, second }.into()),
        None => Ok((coins, first)),
    }
}

/// Coins with an unnamed aim, and perhaps their count, before or after them in either order.
fn with_bare_aim(pieces: &[Piece], has_list: bool, cards: &Cards) -> Option<(Numbers, Points)> {
    let mut parts = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Line(line) => parts.push((line, false)),
            Piece::List(list, beside) => {
                parts.extend(beside.iter().map(|line| (line, false)).chain([(list, true)]));
            }
            Piece::Text(..) if !has_list && !parts.is_empty() => return None,
            Piece::Text(..) => {}
        }
    }
    let last = parts.len().checked_sub(1)?;
    let spans = match Vec::from_iter((0..=last).filter(|&index| parts[index].1))[..] {
        [] => vec![1..last + 1, 1..last, 0..last, 2..last + 1],
        [index] => Vec::from_iter(Some(index..index + 1)),
        _ => return None,
    };
    let reading = |span: &std::ops::Range<usize>| {
        let coins = Numbers::joined(parts.get(span.clone())?.iter().map(|part| part.0));
        let others = parts[..span.start].iter().chain(&parts[span.end..]);
        let others = others.flat_map(|(numbers, _)| cards.at(&numbers.places).flatten());
        let is_count = |value: Points| usize::try_from(value) == Ok(coins.len());
        match Vec::from_iter(others.map(|card| card.value()))[..] {
            _ if coins.len() == 0 => None,
            [count, aim] | [aim, count] if is_count(count) => Some((true, coins, aim)),
            [aim] if span.len() == 1 && (coins.len() > 1 || parts[span.start].1) => {
                Some((false, coins, aim))
            }
            _ => None,
        }
    };
    // A count that matches is the better evidence.
    let (_, coins, aim) =
        spans.iter().filter_map(reading).min_by_key(|(is_counted, ..)| !is_counted)?;
    Some((coins, aim))
}
