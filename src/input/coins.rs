//! Coins, and the amount to pay with them.

use super::amount::{self, may_spell};
use super::labels::{AIM_NAMES, is_one_of};
use super::layout::Layout;
use super::lexer::Stop;
use super::outline::Outline;
use super::role::Role;
use super::token::{self, Places, Run, Token};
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
        let tokens = &lexer.tokens;
        let outline = &Outline::of_one_row(&tokens.list, self.count);
        let named = Vec::from_iter(outline.others.iter().filter(|other| other.role == Role::Aim));
        let others = named.iter().filter(|aim| !given.is_some_and(|it| may_spell(aim, it, tokens)));
        let mut aims = others.map(|aim| amount::value(aim, tokens)).collect::<Result<Vec<_>>>()?;
        let layout = Layout { outline, count: self.count, is_whole: true };
        let mut coins = layout.row(tokens).map(|mut rows| rows.remove(0));
        // What could be a list's count is the aim if nothing else is, or if the text speaks of one.
        let names_aim = tokens.list.iter().any(|token| is_one_of(AIM_NAMES, &token.text));
        let lacks_aim = named.is_empty() && (given.is_none() || names_aim);
        let is_open = coins.is_err() || lacks_aim && outline.list().is_some();
        let is_sound = outline.list().is_some() || layout.lines().is_ok();
        let may_guess = is_open && is_sound && self.count.is_none();
        if may_guess && let Some((lines, aim)) = with_bare_aim(outline, tokens) {
            coins = Ok(lines);
            aims.push(aim);
        } else if named.is_empty() {
            aims.extend(outline.list().and_then(|list| aim_beside(list, tokens)));
        }
        let coins = coins?;
        let mut reading = Reading::new(Coins::default());
        reading.send(&coins, tokens)?;
        let aim = given.or(aims.first().copied()).ok_or(Message::InputNoAim)?;
        if let Some(&second) = aims.iter().find(|&&other| other != aim) {
            return Err(Message::InputTwoAims { first: aim, second });
        }
        // In `3 8 2 4 5`, the count and the aim may have lost their line break.
        let may_have_header = matches!(reading.quoted[..], [count, second, _, _, ..]
            if count.value().try_into() == Ok(reading.length - 2) && second.value() == aim);
        let has_aim = !named.is_empty() || !aims.is_empty();
        if has_aim || may_have_header || reading.needs_note(&coins, tokens, outline) {
            reading.notes = vec![reading.summary(), Message::InputReadAim { aim }];
        }
        Ok((reading, aim))
    }
}

/// Coins with an unnamed aim. Where two numbers stand beside them, one must be their count.
fn with_bare_aim(outline: &Outline, tokens: &Tokens) -> Option<(Vec<Places>, Points)> {
    let runs = outline.runs().flat_map(|run| [Some(run), run.beside.as_deref()]).flatten();
    let mut places = Vec::from_iter(runs.clone().map(|run| run.places.clone()));
    let lengths = Vec::from_iter(places.iter().map(Places::len));
    let lines = match (runs.clone().position(|run| run.is_list), &lengths[..]) {
        _ if outline.runs().any(|run| run.fault.is_some() || run.len() == 0) => return None,
        (Some(list), _) if runs.filter(|run| run.is_list).count() == 1 => list..list + 1,
        (None, [2, _, ..] | [1, (2..)]) => 1..lengths.len(),
        (None, [1, 1, (2..), ..]) => 2..lengths.len(),
        (None, [1, _, .., 1]) => 1..lengths.len() - 1,
        (None, [(3..), 1]) => 0..1,
        _ => return None,
    };
    let coins = Vec::from_iter(places.drain(lines));
    let is_count = |it: Points| it.try_into() == Ok(coins.iter().map(Places::len).sum::<usize>());
    match values(places, tokens)[..] {
        [count, aim] | [aim, count] if is_count(count) => Some((coins, aim)),
        [aim] => Some((coins, aim)),
        _ => None,
    }
}

/// The only number beside a list, other than its count, if it is an argument of the same call or
/// is named N, S or V: `change(8, [2, 4])`, or `coins = [2, 4], V = 8`.
fn aim_beside(list: &Run, tokens: &Tokens) -> Option<Points> {
    let find_list = |line: &[Token]| line.iter().position(|token| token.at == list.at);
    let (line, open) =
        token::lines(&tokens.list).find_map(|line| Some((line, find_list(line)?)))?;
    let before = line[..open].rsplit(|token| token.text == "(").next()?;
    let [_open, _coins, _close, rest @ ..] = &line[open..] else { return None };
    let after = rest.split(|token| token.text == ")").next()?;
    let parts = [before, after].map(|side| side.split_inclusive(|token| token.run.is_some()));
    let numbers = parts.into_iter().flatten().filter_map(|part| {
        let (end, label) = part.split_last()?;
        let run = end.run.as_ref().filter(|it| it.len() > 1 || it.count() != Some(list.len()))?;
        Some((label, run))
    });
    let [(label, aim)] = Vec::from_iter(numbers)[..] else { return None };
    let is_argument = label.is_empty() && before.len() < open;
    let is_named =
        matches!(label, [.., name, mark] if mark.is_assign() && is_one_of("n s v", &name.text));
    // A 0 is more often where a search or a sum starts.
    (aim.len() == 1 && aim.first > 0 && (is_argument || is_named)).then_some(aim.first)
}

fn values(runs: impl IntoIterator<Item = Places>, tokens: &Tokens) -> Vec<Points> {
    runs.into_iter().flat_map(|places| tokens.at(&places)).map(|card| card.value()).collect()
}
