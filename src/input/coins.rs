//! Coins, and the amount to pay with them.

use super::labels::{AIM_NAMES, is_one_of};
use super::layout::Layout;
use super::lexer::Stop;
use super::outline::Outline;
use super::role::Role;
use super::token::{Places, Run};
use super::tokens::Tokens;
use super::{Reader, Reading, Result};
use crate::dp::change::Coins;
use crate::game::Points;
use crate::messages::Message;

impl Reader<'_> {
    /// Reads coins, and the amount to pay. Every amount, in the text or `given`, must be the same.
    pub(crate) fn coins(mut self, given: Option<Points>) -> Result<(Reading<Coins>, Points)> {
        let mut lexer = self.lexer()?;
        if lexer.read(&mut self.source, false)? != Stop::End {
            return Err(Message::TooManyCoins);
        }
        let (tokens, outline) = (&lexer.tokens, &Outline::of_one_row(&lexer.tokens.list));
        let named = outline.others.iter().filter(|other| other.role == Role::Aim).map(Run::cards);
        let mut aims = values(named.collect::<Result<Vec<_>>>()?, tokens);
        let layout = Layout { outline, count: self.count, is_whole: true };
        let mut coins = layout.row(tokens).map(|mut rows| rows.remove(0));
        // What could be a list's count is the aim if nothing else is, or if the text speaks of one.
        let names_aim = tokens.list.iter().any(|token| is_one_of(AIM_NAMES, &token.text));
        let lacks_aim = aims.is_empty() && (given.is_none() || names_aim);
        let is_open = coins.is_err() || lacks_aim && outline.list().is_some();
        let is_sound = outline.list().is_some() || layout.lines().is_ok();
        let may_guess = is_open && is_sound && self.count.is_none();
        if may_guess && let Some((lines, aim)) = with_bare_aim(outline, tokens) {
            coins = Ok(lines);
            aims.push(aim);
        }
        let coins = coins?;
        let mut reading = Reading::new(Coins::default(), coins[0].start);
        reading.send(&coins, tokens)?;
        let aim = given.or(aims.first().copied()).ok_or(Message::InputNoAim)?;
        if let Some(&second) = aims.iter().find(|&&other| other != aim) {
            return Err(Message::InputTwoAims { first: aim, second });
        } else if !aims.is_empty() || reading.needs_note(tokens, outline) {
            reading.notes = vec![reading.summary(), Message::InputReadAim { aim }];
        }
        Ok((reading, aim))
    }
}

/// Coins with an unnamed aim, and perhaps their count, before or after them in either order.
fn with_bare_aim(outline: &Outline, tokens: &Tokens) -> Option<(Vec<Places>, Points)> {
    let parts = outline.runs().flat_map(|run| [Some(run), run.beside.as_deref()]);
    let parts = Vec::from_iter(parts.flatten());
    let (list, end) = (parts.iter().position(|part| part.is_list), parts.len());
    let reading = |(from, to): (usize, usize)| {
        let (coins, others) = (parts.get(from..to)?, [&parts[..from], &parts[to..]].concat());
        let stand_apart = matches!(coins, [line] if !line.is_lone_number());
        let coins = Vec::from_iter(coins.iter().map(|line| line.places.clone()));
        let length: usize = coins.iter().map(Places::len).sum();
        let is_count = |it: Points| (from > 0 || list.is_some()) && it.try_into() == Ok(length);
        match values(others.iter().map(|other| other.places.clone()), tokens)[..] {
            _ if length == 0 || others.iter().any(|other| other.is_list) => None,
            // A count that matches is the better evidence.
            [count, aim] | [aim, count] if is_count(count) => Some((0, (coins, aim))),
            [aim] if stand_apart => Some((1, (coins, aim))),
            _ => None,
        }
    };
    let spans = match list {
        _ if outline.runs().any(|run| run.fault.is_some()) => return None,
        Some(at) => vec![(at, at + 1)],
        None => vec![(1, end), (1, end.checked_sub(1)?), (0, end - 1), (2, end)],
    };
    spans.into_iter().filter_map(reading).min_by_key(|(rank, _)| *rank).map(|(_, best)| best)
}

fn values(runs: impl IntoIterator<Item = Places>, tokens: &Tokens) -> Vec<Points> {
    runs.into_iter().flat_map(|places| tokens.at(&places)).map(|card| card.value()).collect()
}
