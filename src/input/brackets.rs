//! Which brackets hold a list of cards.

use super::error::ReadError;
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// Functions whose arguments describe a row, and are not its cards.
const GENERATORS: [&str; 16] = [
    "range",
    "arange",
    "xrange",
    "linspace",
    "zeros",
    "ones",
    "full",
    "fill",
    "repeat",
    "replicate",
    "rep",
    "seq",
    "nCopies",
    "rand",
    "randint",
    "randrange",
];

/// Functions that make a row of one card from one argument. Any other is taken to be given a size.
const CONSTRUCTORS: [&str; 7] = ["of", "asList", "List", "list", "array", "Seq", "c"];

/// Replaces each pair of brackets around numbers by one token. Returns also the first reason why
/// something like a list was not one.
pub(super) fn group(mut rest: &[Token], is_whole: bool) -> (Vec<Token>, Option<ReadError>) {
    let (mut grouped, mut near_miss) = (Vec::<Token>::new(), None);
    while let [open, after @ ..] = rest {
        rest = after;
        let Some(closer) = open.closer() else {
            grouped.push(open.clone());
            continue;
        };
        let lines = Vec::from_iter(after.iter().map_while(Token::numbers));
        let (mut list, end) = (Numbers::joined(lines.iter().copied()), after.get(lines.len()));
        let follows_word = grouped
            .last()
            .is_some_and(|name| name.word().is_some() && name.last_line == open.at.line);
        let fault = match end.map(|end| (&end.kind, end)) {
            Some((&Kind::Mark(found), _)) if found == closer => None,
            // Words in brackets, or a remark such as `(2nd try)` or `a[1..n]`.
            _ if !after.first().is_some_and(Token::is_numeric)
                || list.len() < 2
                    && (closer == ')' || follows_word)
                    && (is_whole || end.is_some()) =>
            {
                near_miss =
                    near_miss.or(end.filter(|_| after[0].is_numeric()).map(Token::unexpected));
                grouped.push(open.clone());
                continue;
            }
            Some((&Kind::Mark(found @ (']' | '}' | ')' | '】')), end)) => {
                Some(Message::InputMismatched { found, expected: closer }.at(end.at))
            }
            Some((_, end)) => Some(end.unexpected()),
            None => is_whole.then(|| Message::InputUnclosed { closer }.at(open.at)),
        };
        let length = lines.len() + usize::from(fault.is_none() && end.is_some());
        let doubt = doubt(&lines, &after[..lines.len()], &list, closer);
        list.fault = list.fault.or(fault).or(doubt);
        list.at = open.at;
        let last_line = after[..length].last().unwrap_or(open).last_line;
        grouped.push(Token { kind: Kind::List(list, closer), last_line, ..open.clone() });
        rest = &after[length..];
    }
    (grouped, near_miss)
}

/// Why a closed list may not be what it seems.
fn doubt(lines: &[&Numbers], tokens: &[Token], list: &Numbers, closer: char) -> Option<ReadError> {
    let has_bare_lines = lines.len() > 1 && !tokens[1..].iter().any(|line| line.gap.contains(b','));
    if has_bare_lines
        && list.share_a_line
        && lines.iter().all(|line| line.len() == 1 || line.may_be_one.is_some())
    {
        return lines.iter().find_map(|line| line.may_be_one.clone());
    }
    // A judge's input that is passed to a function, perhaps with its answer.
    let is_counted = has_bare_lines && lines[0].len() == 1 && tokens[0].gap.has_wrapper;
    (closer == ')' && (is_counted || list.has_quoted_comma && list.has_space))
        .then(|| Message::InputQuoted.at(list.at))
}

/// What a list is, going by its neighbours on the line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Row,
    /// One number, as in `Game (1)` or `nums [7]`, which is the row only if there is no other.
    Aside,
    /// A size, an index, a placeholder or a recipe for a row.
    Code,
}

pub(super) fn role(before: &[Token], token: &Token, after: &[Token]) -> Role {
    let Kind::List(list, closer) = &token.kind else { return Role::Code };
    let word = before.last().and_then(Token::word);
    let name = word.filter(|word| word.contains(char::is_alphanumeric));
    let function = name
        .filter(|_| *closer == ')' && token.gap.is_empty())
        .and_then(|name| name.rsplit('.').next());
    let is_macro = name.is_some_and(|name| name.ends_with('!'));
    let mentions = |is_it: fn(&str) -> bool| before.iter().filter_map(Token::word).any(is_it);
    let is_repeated = word == Some("*")
        || after
            .first()
            .and_then(Token::word)
            .is_some_and(|word| word.starts_with('*') && word != "**");
    let is_recipe = list.len() == 2
        && (list.has_semicolon
            && (is_macro || mentions(|word| matches!(word, "let" | "const" | "static")))
            || function.is_some() && mentions(|word| word.contains("vector<")));
    if is_repeated || is_recipe || function.is_some_and(|name| GENERATORS.contains(&name)) {
        return Role::Code;
    } else if list.len() > 1 || list.fault.is_some() {
        return Role::Row;
    }

    let declares = after.first().is_some_and(|next| {
        next.is_assign()
            || next.gap.is_empty()
                && next.word().is_some_and(|word| word.starts_with(char::is_alphabetic))
    });
    let is_index = token.gap.is_empty()
        && before
            .last()
            .is_some_and(|last| matches!(last.kind, Kind::List(_, ']') | Kind::Mark(']')))
        && *closer == ']';
    let is_placeholder = *closer == '}'
        && (token.gap.has_wrapper || after.first().is_some_and(|next| next.gap.has_wrapper));
    let stands_alone = before.last().is_none_or(Token::is_assign);
    match (list.len(), function) {
        _ if declares || is_index || is_placeholder => Role::Code,
        (0, _) if stands_alone || *closer == ']' && (is_macro || name.is_none()) => Role::Row,
        (0, _) => Role::Code,
        (_, Some(name)) if CONSTRUCTORS.contains(&name) || name.ends_with("Of") => Role::Row,
        (_, Some(_)) => Role::Code,
        _ if name.is_none() || is_macro || *closer == '}' => Role::Row,
        _ if before.iter().rev().nth(1).is_none_or(Token::is_colon) => Role::Aside,
        _ => Role::Code,
    }
}
