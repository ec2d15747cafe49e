//! Coins, and the amount to pay with them.

use super::counts::{self, Count, Found, is_count};
use super::example::{Contents, one_list};
use super::lines::Line;
use super::lists::{self, Outsider};
use super::span::{Refusal, Span};
use crate::game::Points;
use crate::messages::Message;

const NAMES: [&str; 4] = ["amount", "aim", "target", "sum"];

/// An amount that the text gives.
#[derive(Clone, Copy)]
struct Aim {
    value: Points,
    offset: usize,
}

/// The coins of an example and the aim, if there is one. `given` is that of `--aim`.
pub(super) fn coins(
    example: Span,
    count: Option<Count>,
    given: Option<Points>,
) -> Result<Option<(Found, Option<Points>)>, Refusal> {
    let (mut aims, phrases) = named_aims(example)?;
    let rest = example.without(phrases);
    let rest = Span { text: &rest, start: example.start };
    let coins = match Contents::of(rest)? {
        None => return Ok(None),
        Some(Contents::Lists(lists, mut outsiders)) => {
            let list = one_list(lists, count)?;
            let is_needed = given.is_none() && aims.is_empty();
            aims.extend(take_aim_beside_list(rest, &mut outsiders, list.cards.len(), is_needed));
            lists::check_no_run(rest, &outsiders)?;
            counts::row_of_list(&list, &outsiders, count)?
        }
        Some(Contents::Lines(lines)) => match aim_among_lines(&lines) {
            Some((aim, coins)) if count.is_none() => {
                aims.push(aim);
                counts::join(coins)?
            }
            _ => counts::row_of_lines(rest, &lines, count)?,
        },
    };

    let Some(first) = given.or(aims.first().map(|aim| aim.value)) else {
        return Ok(Some((coins, None)));
    };
    match aims.iter().find(|aim| aim.value != first) {
        Some(&Aim { value: second, offset }) => {
            Err(Refusal { offset, problem: Message::InputTwoAims { first, second } })
        }
        None => Ok(Some((coins, Some(first)))),
    }
}

/// Each `amount = 5`: its value, and its text with any comma that follows.
fn named_aims(example: Span<'_>) -> Result<(Vec<Aim>, Vec<Span<'_>>), Refusal> {
    let mut aims = Vec::new();
    let mut phrases = Vec::new();
    for name in example.stretches(|c| c.is_ascii_alphanumeric() || c == '_') {
        if !NAMES.iter().any(|known| known.eq_ignore_ascii_case(name.text)) {
            continue;
        }
        let sign =
            example.from(name.end()).skip_while(|c| c == ' ').take_while(|c| "=:".contains(c));
        if !matches!(sign.text, "=" | ":" | ":=") {
            continue;
        }
        let written = example.from(sign.end()).skip_while(char::is_whitespace);
        let Some((aim, after)) = plain_number(written) else {
            return Err(written.refuse(Message::InputUnclearAim { text: written.quote() }));
        };
        // `sum = 0` is where a program starts adding.
        if aim.value != 0 || !name.text.eq_ignore_ascii_case("sum") {
            aims.push(aim);
        }
        phrases.push(example.slice(name.start..after.skip_while(|c| ",;".contains(c)).start));
    }
    Ok((aims, phrases))
}

/// The whole number with which `text` begins, and what follows it, unless that may change its value:
/// `1,000`, `1.5`, `5万`, `10 million`, `1 << 3`.
fn plain_number(text: Span<'_>) -> Option<(Aim, Span<'_>)> {
    let digits = text.take_while(|c| c.is_ascii_digit());
    let after = text.from(digits.end());
    let next = after.skip_while(|c| c == ' ' || c == '\t');
    let ends_plainly = match next.text.chars().next() {
        None | Some('\n' | ';' | ')' | '}' | '[' | '`' | '#') => true,
        Some(',' | '.') => !next.text[1..].starts_with(|c: char| c.is_ascii_digit()),
        Some('/') => next.text.starts_with("//"),
        // A word is no unit if it leads to the coins, as in `sum = 4 and coins = [1, 2]`.
        Some(c) if c.is_ascii_alphabetic() && next.start > after.start => {
            let words = next.take_while(|c| c.is_ascii_alphabetic() || c == ' ');
            next.from(words.end()).text.starts_with(['=', '[', '{'])
        }
        Some(_) => false,
    };
    let aim = Aim { value: digits.text.parse().ok()?, offset: text.start };
    ends_plainly.then_some((aim, after))
}

/// Of a judge's two numbers, one must be the count of the coins, and the other is then the aim.
fn aim_of_header([first, second]: [Points; 2], coins: usize) -> Option<Points> {
    if is_count(first, coins) { Some(second) } else { is_count(second, coins).then_some(first) }
}

/// Takes a judge's header or the only number out of `outsiders`. A number on a line with words may
/// be something else, so it is the aim only if one `is_needed`.
fn take_aim_beside_list(
    example: Span,
    outsiders: &mut Vec<Outsider>,
    coins: usize,
    is_needed: bool,
) -> Option<Aim> {
    let aim = match outsiders[..] {
        [first, second] if first.is_bare && first.begins_run => {
            let header = [first.span.text.parse().ok()?, second.span.text.parse().ok()?];
            let has_thousands = second.span.text.len() > 1 && second.span.text.starts_with('0');
            let value = aim_of_header(header, coins).filter(|_| !has_thousands)?;
            Aim { value, offset: first.span.start }
        }
        [only] if only.is_bare || is_needed => {
            let (aim, _) = plain_number(example.from(only.span.start))?;
            (aim.value > 0 && !is_count(aim.value, coins)).then_some(aim)?
        }
        _ => return None,
    };
    outsiders.clear();
    Some(aim)
}

/// The aim in a judge's header or on a line of its own, and the lines that hold the coins.
fn aim_among_lines<'l, 'a>(lines: &'l [Line<'a>]) -> Option<(Aim, &'l [Line<'a>])> {
    let [first, below @ ..] = lines else { return None };
    let numbers_below = below.iter().map(|line| line.cards.len()).sum();
    if let [one, other] = first.cards[..]
        && numbers_below > 0
        && let Some(value) = aim_of_header([one.value(), other.value()], numbers_below)
    {
        // `5 1` above `7` may also be two coins above their aim.
        return (numbers_below > 1).then_some((Aim { value, offset: first.span.start }, below));
    }
    let (aim, coins) = match lines {
        [aim, _] if aim.is_lone_number() => (aim, below),
        [_, aim] if aim.is_lone_number() => (aim, &lines[..1]),
        _ => return None,
    };
    let is_clear = !coins[0].is_lone_number() && !is_count(aim.first(), coins[0].cards.len());
    is_clear.then_some((Aim { value: aim.first(), offset: aim.span.start }, coins))
}
