//! Which brackets hold a list of cards.

use super::numbers::Numbers;
use super::token::{Kind, Token};
use crate::messages::Message;

/// Functions whose arguments are not cards.
const GENERATORS: &str = "range arange xrange linspace zeros ones full fill repeat replicate rep seq \
    nCopies rand randint randrange min max";

/// Functions that make a row of one card from one argument. Any other is taken to be given a size.
const CONSTRUCTORS: &str = "of asList List list array Seq c";

/// Replaces each pair of brackets around numbers by one token.
pub(super) fn group(mut rest: &[Token], is_whole: bool) -> Vec<Token> {
    let mut grouped = Vec::<Token>::new();
    while let [token, after @ ..] = rest {
        let follows_word = !token.begins_line && grouped.last().and_then(Token::word).is_some();
        let list = list(token, after, follows_word, is_whole);
        let (kind, length) = list.unwrap_or_else(|| (token.kind.clone(), 0));
        grouped.push(Token { kind, ..*token });
        rest = &after[length..];
    }
    grouped
}

/// The list that `open` begins, and how many more tokens it takes.
fn list(open: &Token, rest: &[Token], follows_word: bool, is_whole: bool) -> Option<(Kind, usize)> {
    let closer = open.closer()?;
    let (lines, after) = rest.split_at(rest.iter().map_while(Token::numbers).count());
    let mut list = Numbers::joined(lines.iter().filter_map(Token::numbers));
    let is_closed = after.first().is_some_and(|end| end.is(closer));
    let fault = match after.first() {
        _ if is_closed => doubt(lines, closer),
        // Words in brackets, or a remark such as `(2nd try)` or `a[1..n]`.
        _ if !rest.first()?.is_numeric() => return None,
        _ if list.len() < 2 && (closer == ')' || follows_word) => return None,
        Some(&Token { kind: Kind::Mark(found @ (']' | '}' | ')' | '】')), at, .. }) => {
            Some(Message::InputMismatched { found, expected: closer }.at(at))
        }
        Some(end) => Some(end.unexpected()),
        None => is_whole.then(|| Message::InputUnclosed { closer }.at(open.at)),
    };
    list.fail(fault);
    list.at = open.at;
    Some((Kind::List(list, closer), lines.len() + usize::from(is_closed)))
}

/// Why a closed list may not be what it seems, above all with no commas between its lines.
fn doubt(tokens: &[Token], closer: char) -> Option<Message> {
    let lines = Vec::from_iter(tokens.iter().filter_map(Token::numbers));
    if tokens.first()?.follows_comma {
        return Some(Message::InputEmptyCell.at(tokens[0].at));
    } else if lines.len() < 2 || tokens[1..].iter().any(|line| line.follows_comma) {
        return None;
    }
    // A judge's input that is passed to a function.
    let is_counted = closer == ')' && tokens[0].follows_quote && lines[0].len() == 1;
    let may_be_column = lines.iter().all(|line| !line.share_a_line || line.may_be_one.is_some());
    let comma = lines.iter().find_map(|line| line.may_be_one.clone()).filter(|_| may_be_column);
    comma.or(is_counted.then(|| Message::InputQuoted.at(lines[0].at)))
}

/// How clearly the text says that some numbers are the row.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A size, an index, a placeholder or a recipe for a row.
    Code,
    /// One number, as in `Game (1)` or `nums [7]`, which is the row only if there is no other.
    Aside,
    InProse,
    Plain,
    /// After `nums =` or its like.
    Named,
    /// After an input label.
    Input,
}

/// What a list is, going by its neighbours on the line.
pub(super) fn role(before: &[Token], token: &Token, after: &[Token]) -> Role {
    let Kind::List(list, closer) = &token.kind else { return Role::Code };
    let (prior, next) = (before.last(), after.first());
    let last_word = prior.and_then(Token::word).unwrap_or_default();
    let next_word = next.and_then(Token::word).unwrap_or_default();
    let is_named = last_word.contains(char::is_alphanumeric);
    let is_macro = last_word.ends_with('!');
    let is_call = is_named && token.is_attached && *closer == ')';
    let function = last_word.rsplit('.').next().unwrap_or_default();
    let calls = |names: &str| is_call && names.split(' ').any(|name| name == function);
    let mut words = before.iter().filter_map(Token::word);
    let declares = is_macro || words.clone().any(|word| matches!(word, "let" | "const" | "static"));
    let is_index = |token: &Token| matches!(token.kind, Kind::List(_, ']') | Kind::Mark(']'));
    // A list in prose follows a word as the next word would, which in Chinese needs no space.
    let is_spaced = !token.is_attached || !last_word.is_ascii();
    let row = match before.iter().any(Token::is_assign) {
        _ if last_word.contains(char::is_alphabetic) && !is_macro && is_spaced => Role::InProse,
        true => Role::Named,
        false => Role::Plain,
    };

    match (list.len(), closer) {
        // `5 * [0]`, `[0] * 5`, `range(1, 9)`
        _ if last_word == "*" || next_word.starts_with('*') && next_word != "**" => Role::Code,
        _ if calls(GENERATORS) => Role::Code,
        // `vec![7; 3]`, `let a = [7; 3]`, `vector<int> a(3, 7)`
        (2, _) if list.has_semicolon && declares => Role::Code,
        (2, _) if is_call && words.any(|word| word.contains("vector<")) => Role::Code,
        (length, _) if length > 1 || list.fault.is_some() => row,
        // `a[4] =`, `[]int`, `a[i][2]`
        _ if next.is_some_and(Token::is_assign) => Role::Code,
        _ if next_word.starts_with(char::is_alphabetic) && after[0].is_attached => Role::Code,
        (_, ']') if token.is_attached && prior.is_some_and(is_index) => Role::Code,
        // `"{}"`, `(4) [1, 2, 3, 4]`, `= {0}`
        (_, '}') if [token].into_iter().chain(next).any(|end| end.follows_quote) => Role::Code,
        (_, ')') if next.is_some_and(|next| matches!(next.kind, Kind::List(..))) => Role::Code,
        (1, '}') if list.first == 0 => Role::Aside,
        // `nums = []` and `vec![]`, but not `f()`
        (0, _) if prior.is_none_or(Token::is_assign) => row,
        (0, ']') if is_macro || !is_named => row,
        (0, _) => Role::Code,
        // `List.of(7)`, but not `malloc(7)`
        _ if calls(CONSTRUCTORS) || is_call && function.ends_with("Of") => row,
        _ if is_call => Role::Code,
        // `[7]` and `nums [7]`, but not `new int[7]`
        _ if !is_named || is_macro || *closer == '}' => row,
        _ if before.iter().nth_back(1).is_none_or(|token| token.is(':')) => Role::Aside,
        _ => Role::Code,
    }
}
