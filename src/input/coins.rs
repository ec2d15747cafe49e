//! Coins, and the amount to pay with them.

use super::lexer::Stop;
use super::numbers::{Cards, Numbers};
use super::outline::Outline;
use super::pieces::Piece;
use super::{Reader, Reading, Result, Sink, leaves_out};
use crate::game::Points;
use crate::messages::Message;

impl Reader<'_> {
    /// Reads coins, and the amount to pay. Every amount, in the text or `given`, must be the same.
    pub(crate) fn coins<S: Sink>(
        mut self,
        sink: S,
        given: Option<Points>,
    ) -> Result<(Reading<S>, Points)> {
        let (mut lexer, mut reading) = (self.lexer()?, Reading::new(sink));
        if lexer.read(&mut self.source, false)? != Stop::End {
            return Err(Message::TooManyCoins);
        }
        let (outline, cards) = (Outline::of_one_row(&lexer.tokens, true), &lexer.cards);
        let mut aims = cards.values(&Numbers::joined(outline.aims.iter()).as_cards()?);
        let mut coins = outline.row(self.count, cards).map(|mut rows| rows.remove(0));
        // A number beside a list that could be its count is the aim if nothing else is.
        let lacks_aim = outline.has_list() && given.is_none() && aims.is_empty();
        let is_open = self.count.is_none() && (coins.is_err() || lacks_aim);
        if let Some((others, aim)) = with_bare_aim(&outline, cards).filter(|_| is_open) {
            coins = others.as_cards();
            aims.push(aim);
        }
        reading.send(&coins?, cards)?;
        let aim = given.or(aims.first().copied()).ok_or(Message::InputNoAim)?;
        if let Some(&second) = aims.iter().find(|&&other| other != aim) {
            return Err(Message::InputTwoAims { first: aim, second });
        } else if leaves_out(&lexer, &reading.sent, aims.len()) {
            reading.notes = vec![reading.summary(), Message::InputReadAim { aim }];
        }
        Ok((reading, aim))
    }
}

/// Coins with an unnamed aim, and perhaps their count, before or after them in either order.
fn with_bare_aim(outline: &Outline, cards: &Cards) -> Option<(Numbers, Points)> {
    let (mut parts, mut list_at) = (Vec::new(), None);
    for piece in &outline.pieces {
        match piece {
            Piece::Line(line) => parts.push(line),
            Piece::List(list, beside) if list_at.is_none() => {
                list_at = Some(parts.len());
                parts.extend([list].into_iter().chain(beside));
            }
            Piece::Text(_) if outline.has_list() || parts.is_empty() => {}
            Piece::List(..) | Piece::Text(_) => return None,
        }
    }
    let (end, last) = (parts.len(), parts.len().checked_sub(1)?);
    let any_lines = vec![(1, end), (1, last), (0, last), (2, end)];
    let reading = |(from, to): (usize, usize)| {
        let coins = Numbers::joined(parts.get(from..to)?.iter().copied());
        let others = Numbers::joined(parts[..from].iter().chain(&parts[to..]).copied());
        let is_count = |value: Points| usize::try_from(value) == Ok(coins.len());
        let stand_apart = to == from + 1 && (coins.len() > 1 || list_at.is_some());
        match cards.values(&others.places)[..] {
            _ if coins.len() == 0 => None,
            // A count that matches is the better evidence.
            [count, aim] | [aim, count] if is_count(count) => Some((0, (coins, aim))),
            [aim] if stand_apart => Some((1, (coins, aim))),
            _ => None,
        }
    };
    let spans = list_at.map_or(any_lines, |at| vec![(at, at + 1)]);
    spans.into_iter().filter_map(reading).min_by_key(|(rank, _)| *rank).map(|(_, best)| best)
}
