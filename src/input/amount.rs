//! The ways to write an amount to pay: `the amount is $11`, `3,500元`, `5 thousand`, `10**3`.

use super::Result;
use super::labels::{AIM_NAMES, is_one_of};
use super::numeral::{self, ascii};
use super::source::excerpt;
use super::token::{self, Run, Token};
use super::tokens::Tokens;
use crate::game::{Card, Points};
use crate::messages::Message;

const CURRENCIES: [char; 10] = ['$', '¥', '￥', '€', '£', '₹', '元', '块', '円', '원'];
const CURRENCY_NAMES: &str =
    "usd eur gbp cny rmb jpy inr rs krw cad aud chf dollars cents euros pounds rupees yuan yen";
const MULTIPLIERS: [(&str, f64); 9] = [
    ("dozen", 12.0),
    ("hundred hundert 百 백", 1e2),
    ("thousand grand k tausend mil mille mila тыс тысяча тысячи тысяч 千 천", 1e3),
    ("万 萬 만", 1e4),
    ("lakh", 1e5),
    ("million m millionen millones millions milioni млн", 1e6),
    ("crore", 1e7),
    ("亿 億 억", 1e8),
    ("billion bn", 1e9),
];

/// Whether this word may stand beside an amount, as in `$ 15`, `USD 15` or `15 元`.
pub(super) fn is_currency(word: &str) -> bool {
    word.trim_end_matches(['.', '。']).ends_with(CURRENCIES) || is_one_of(CURRENCY_NAMES, word)
}

/// Whether the rest of a line is a currency and no more, unlike `500元`, `万元` and `€ + 5`.
pub(super) fn is_only_currency(rest: &[Token]) -> bool {
    let [Token { text, .. }] = rest else { return false };
    is_currency(text) && !text.contains(char::is_numeric) && !is_multiplier(text)
}

fn is_multiplier(word: &str) -> bool {
    is_one_of("x times", word) || MULTIPLIERS.iter().any(|(names, _)| is_one_of(names, word))
}

/// Whether these words end in the like of `amount is` or `金额为`. `sum is` more often totals a row.
pub(super) fn is_introduced_by(words: &[&str]) -> bool {
    match words {
        [.., name, "is"] => is_one_of("aim amount target", name),
        [.., name, "is", unit] if is_currency(unit) => is_introduced_by(&[name, "is"]),
        [.., name] => {
            let name = name.trim_end_matches(CURRENCIES);
            name.ends_with(['为', '為', '是']) && is_one_of(AIM_NAMES, name)
        }
        [] => false,
    }
}

/// Splits an amount from its name and its currency, as in `金额为8元` or `amount is $8`, and returns
/// the first part. Any other word is returned whole.
pub(super) fn first_part<'a>(before: &[Token], word: &'a str) -> &'a str {
    // Most words are cards, which need no search for a currency.
    if word.bytes().all(|byte| byte.is_ascii_digit()) {
        return word;
    }
    let (name, rest) = word.split_at(word.find(char::is_numeric).unwrap_or_default());
    let number = rest.split(CURRENCIES).next().unwrap_or(rest);
    let part = if name.is_empty() { number } else { name };
    let recent = before[before.len().saturating_sub(2)..].iter().map(|token| token.text.as_str());
    let words = recent.chain(Some(name).filter(|name| !name.is_empty()));
    let splits =
        part != word && numeral::parse(number).is_ok() && is_introduced_by(&Vec::from_iter(words));
    if splits { part } else { word }
}

/// The number with which a word begins, unless it is a script's argument, as in `amount=$1`.
pub(super) fn leading_number(word: &Token) -> Option<Points> {
    let is_argument = word.gap.is_empty() && matches!(word.text.as_bytes(), [b'$', _]);
    leading_digits(&word.text).parse().ok().filter(|_| !is_argument)
}

/// Whether this word may change the amount before it: more digits, an operator or a multiplier.
pub(super) fn is_continued_by(word: &Token) -> bool {
    let has_letters = word.text.contains(char::is_alphabetic);
    let is_number = leading_number(word).is_some();
    word.is_word() && (is_number || !has_letters || is_multiplier(&word.text))
}

/// Refuses several numbers, since `1,500` may be one amount or two.
pub(super) fn value(aim: &Run, tokens: &Tokens) -> Result<Points> {
    match tokens.at(&aim.cards()?) {
        [only] => Ok(only.value()),
        several => {
            let numbers = Vec::from_iter(several.iter().map(Card::to_string));
            let text = excerpt(&numbers.join(&String::from_iter(aim.separator)));
            Err(Message::InputUnclearAim { text }.at(aim.at))
        }
    }
}

/// Whether this aim may be `amount`. Where its value is not worked out, the first digits must
/// agree, unless they tell nothing, as in `900 + 100`.
pub(super) fn may_spell(aim: &Run, amount: Points, tokens: &Tokens) -> bool {
    let written = written(aim, tokens);
    let bare = written.trim_end_matches('.').trim_matches(CURRENCIES);
    let is_arithmetic =
        bare.split(['+', '-', '/']).skip(1).any(|it| it.starts_with(char::is_numeric));
    let digits = |text: &str| leading_digits(text).trim_start_matches('0').to_owned();
    // With zeros after it, 1500 also begins with the digits of `1500.00`.
    let decimals_agree = format!("{amount:0<15}").starts_with(&digits(&bare.replace('.', "")));
    // `5万5` and `5万美元` are at least `5万`.
    let least = bare.split_inclusive(|c: char| !c.is_ascii()).next().and_then(multiple);
    match power(bare).or(multiple(bare)).or(bare.parse().ok()) {
        Some(value) => value == amount,
        None if is_arithmetic => true,
        None if least.is_some_and(|least| amount < least) => false,
        None if bare.parse::<f64>().is_ok() => is_decimal_of(amount, bare),
        None => amount.to_string().starts_with(&digits(bare)) && decimals_agree,
    }
}

/// Whether `1.50` is this amount in whole units or in cents, or `1.500` in groups of thousands.
fn is_decimal_of(amount: Points, decimal: &str) -> bool {
    let may_be_grouped = decimal.split_once('.').is_some_and(|(_, group)| group.len() == 3);
    let mut places = [0, 2].into_iter().chain(may_be_grouped.then_some(3));
    places.any(|places| format!("{amount}e-{places}").parse::<f64>() == decimal.parse())
}

/// The aim and what continues it, with no gaps. Its numbers are taken for groups of three digits.
fn written(aim: &Run, tokens: &Tokens) -> String {
    let start = tokens.list.iter().take_while(|token| token.at != aim.at).count();
    let line = token::lines(&tokens.list[start..]).next().unwrap_or_default();
    let group = |card: &Card| format!("{:03}", card.value());
    String::from_iter(line.iter().map_while(|token| match token.numbers() {
        Some(run) => Some(String::from_iter(tokens.at(&run.places).iter().map(group))),
        None if aim.fault.is_some() && is_continued_by(token) => {
            Some(token.text.chars().map(ascii).collect())
        }
        None => None,
    }))
}

/// The value of `2**10`, `5*10^3` or `5e3`.
fn power(word: &str) -> Option<Points> {
    let word = word.replace("**", "^").replace(['e', 'E'], "*10^");
    let (factor, power) = word.split_once('*').unwrap_or(("1", &word));
    let (base, exponent) = power.split_once('^')?;
    let power = base.parse::<Points>().ok()?.saturating_pow(exponent.parse().ok()?);
    Some(power.saturating_mul(factor.parse().ok()?))
}

/// The value of `1.5k` or `5万`, but not of `5万5`.
fn multiple(word: &str) -> Option<Points> {
    let (number, name) = word.split_at(word.find(char::is_alphabetic)?);
    let is_name = |it| it == name.to_lowercase();
    let (_, factor) = MULTIPLIERS.iter().find(|(names, _)| names.split(' ').any(is_name))?;
    format!("{:.0}", number.parse::<f64>().ok()? * factor).parse().ok()
}

fn leading_digits(text: &str) -> String {
    let bare = text.trim_start_matches(CURRENCIES);
    bare.chars().map(ascii).take_while(char::is_ascii_digit).take(15).collect()
}
