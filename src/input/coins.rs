//! Coins, and the amount to pay with them.

use super::labels::{AIM_NAMES, is_one_of};
use super::layout::places;
use super::lexer::{Cards, Stop};
use super::outline::{Outline, Piece};
use super::token::{Numbers, Token};
use super::{Reader, Reading, Result, Sink};
use crate::game::Points;
use crate::messages::Message;

impl Reader<'_> {
    /// Reads coins, and the amount to pay. Every amount, in the text or `given`, must be the same.
    pub(crate) fn coins<S: Sink>(
        mut self,
        sink: S,
        given: Option<Points>,
    ) -> Result<(Reading<S>, Points)> {
        let mut lexer = self.lexer()?;
        if lexer.read(&mut self.source, false)? != Stop::End {
            return Err(Message::TooManyCoins);
        }
        let (outline, cards) = (Outline::of_one_row(&lexer.tokens, true), &lexer.cards);
        outline.aims.iter().try_for_each(Numbers::check)?;
        let mut aims = values(&outline.aims, cards);
        let mut coins = outline.row(self.count, cards).map(|mut rows| rows.remove(0));
        // A number beside a list that could be its count is the aim if nothing else is, or if the
        // text speaks of one.
        let mut words = lexer.tokens.iter().filter_map(Token::word);
        let wants_aim = given.is_none() || words.any(|word| is_one_of(AIM_NAMES, word));
        let lacks_aim = outline.has_list() && wants_aim && aims.is_empty();
        let is_open = self.count.is_none() && (coins.is_err() || lacks_aim);
        if let Some((others, aim)) = with_bare_aim(&outline, cards).filter(|_| is_open) {
            coins = places(&others);
            aims.push(aim);
        }
        let coins = coins?;
        let mut reading = Reading::new(sink, coins[0].start);
        reading.send(&coins, cards)?;
        let aim = given.or(aims.first().copied()).ok_or(Message::InputNoAim)?;
        if let Some(&second) = aims.iter().find(|&&other| other != aim) {
            return Err(Message::InputTwoAims { first: aim, second });
        } else if reading.omits(&lexer, &outline, aims.len()) {
            reading.notes = vec![reading.summary(), Message::InputReadAim { aim }];
        }
        Ok((reading, aim))
    }
}

/// Coins with an unnamed aim, and perhaps their count, before or after them in either order.
fn with_bare_aim<'a>(outline: &'a Outline, cards: &Cards) -> Option<(Vec<&'a Numbers>, Points)> {
    let (mut parts, mut list_at) = (Vec::new(), None);
    for piece in &outline.pieces {
        match piece {
            Piece::Line(line) => parts.push(line),
            Piece::List(list, beside, _) if list_at.is_none() => {
                list_at = Some(parts.len());
                parts.extend([list].into_iter().chain(beside));
            }
            Piece::Text(_) if outline.has_list() || parts.is_empty() => {}
            Piece::List(..) | Piece::Text(_) => return None,
        }
    }
    let (end, last) = (parts.len(), parts.len().checked_sub(1)?);
    let reading = |(from, to): (usize, usize)| {
        let coins = parts.get(from..to)?.to_vec();
        let length: usize = coins.iter().map(|line| line.len()).sum();
        let may_count = from > 0 || list_at.is_some();
        let is_count = |value: Points| may_count && usize::try_from(value) == Ok(length);
        let stand_apart = to == from + 1 && (length > 1 || list_at.is_some());
        match values(parts[..from].iter().chain(&parts[to..]).copied(), cards)[..] {
            _ if length == 0 => None,
            // A count that matches is the better evidence.
            [count, aim] | [aim, count] if is_count(count) => Some((0, (coins, aim))),
            [aim] if stand_apart => Some((1, (coins, aim))),
            _ => None,
        }
    };
    let any_lines = vec![(1, end), (1, last), (0, last), (2, end)];
    let spans = list_at.map_or(any_lines, |at| vec![(at, at + 1)]);
    spans.into_iter().filter_map(reading).min_by_key(|(rank, _)| *rank).map(|(_, best)| best)
}

fn values<'a>(runs: impl IntoIterator<Item = &'a Numbers>, cards: &Cards) -> Vec<Points> {
    runs.into_iter().flat_map(|run| cards.at(&run.places)).map(|card| card.value()).collect()
}
