//! Which brackets hold a list of cards.

use super::error::ReadError;
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// Functions whose arguments are not cards.
const GENERATORS: &str = "range arange xrange linspace zeros ones full fill repeat replicate rep seq \
    nCopies rand randint randrange min max";

/// Functions that make a row of one card from one argument. Any other is taken to be given a size.
const CONSTRUCTORS: &str = "of asList List list array Seq c";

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
    // A judge's input that is passed to a function.
    let is_counted = has_bare_lines && lines[0].len() == 1 && tokens[0].gap.has_wrapper;
    (closer == ')' && is_counted).then(|| Message::InputQuoted.at(list.at))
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
    let (prior, next) = (before.last(), after.first());
    let [last_word, next_word] =
        [prior, next].map(|token| token.and_then(Token::word).unwrap_or_default());
    let is_attached = token.gap.is_empty();
    let (is_named, is_macro) =
        (last_word.contains(char::is_alphanumeric), last_word.ends_with('!'));
    let is_call = is_named && is_attached && *closer == ')';
    let function = last_word.rsplit('.').next().unwrap_or_default();
    let calls = |names: &str| is_call && names.split(' ').any(|name| name == function);
    let mut words = before.iter().filter_map(Token::word);
    let follows_index =
        prior.is_some_and(|prior| matches!(prior.kind, Kind::List(_, ']') | Kind::Mark(']')));

    match (list.len(), closer) {
        // `5 * [0]`, `[0] * 5`, `range(1, 9)`
        _ if last_word == "*" || next_word.starts_with('*') && next_word != "**" => Role::Code,
        _ if calls(GENERATORS) => Role::Code,
        // `vec![7; 3]`, `let a = [7; 3]`, `vector<int> a(3, 7)`
        (2, _) if list.has_semicolon && is_macro => Role::Code,
        (2, _)
            if list.has_semicolon
                && words.any(|word| matches!(word, "let" | "const" | "static")) =>
        {
            Role::Code
        }
        (2, _) if is_call && words.any(|word| word.contains("vector<")) => Role::Code,
        (2.., _) => Role::Row,
        _ if list.fault.is_some() => Role::Row,
        // `a[4] =`, `[]int`, `a[i][2]`
        _ if next.is_some_and(Token::is_assign) => Role::Code,
        _ if next_word.starts_with(char::is_alphabetic) && after[0].gap.is_empty() => Role::Code,
        (_, ']') if is_attached && follows_index => Role::Code,
        // `"{}"`, `(4) [1, 2, 3, 4]`, `= {0}`
        (_, '}') if token.gap.has_wrapper || next.is_some_and(|next| next.gap.has_wrapper) => {
            Role::Code
        }
        (_, ')') if next.is_some_and(|next| matches!(next.kind, Kind::List(..))) => Role::Code,
        (1, '}') if list.first == 0 => Role::Aside,
        // `nums = []` and `vec![]`, but not `f()`
        (0, _) if prior.is_none_or(Token::is_assign) => Role::Row,
        (0, ']') if is_macro || !is_named => Role::Row,
        (0, _) => Role::Code,
        // `List.of(7)`, but not `malloc(7)`
        _ if calls(CONSTRUCTORS) || is_call && function.ends_with("Of") => Role::Row,
        _ if is_call => Role::Code,
        // `[7]` and `nums [7]`, but not `new int[7]`
        _ if !is_named || is_macro || *closer == '}' => Role::Row,
        _ if before.iter().nth_back(1).is_none_or(Token::is_colon) => Role::Aside,
        _ => Role::Code,
    }
}
