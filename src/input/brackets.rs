//! Which brackets hold a list of cards.

use super::gap::{has_empty_cell, is_wrapper};
use super::labels::{ROW_NAMES, is_one_of};
use super::token::{Kind, Numbers, Token};
use crate::messages::Message;

/// Functions whose few arguments are sizes and limits rather than cards.
const GENERATORS: &str = "range arange xrange rangeclosed linspace seq zeros ones full fill repeat \
    replicate rep ncopies new vector assign resize nextint min max";

/// Functions that make a row of one card from one argument. Any other is taken to be given a size.
const CONSTRUCTORS: &str = "of asList List list array Seq c";

/// After one of these and a name, brackets hold a size.
const DECLARERS: &str = "new dim int long short char unsigned float double ll vi vll";

/// Replaces each pair of brackets around numbers by one token.
pub(super) fn group(mut rest: &[Token], is_whole: bool) -> Vec<Token> {
    let mut grouped = Vec::<Token>::new();
    while let [token, after @ ..] = rest {
        let follows_word = !token.begins_line && grouped.last().and_then(Token::word).is_some();
        let list = list(token, after, follows_word, is_whole);
        let (kind, length) = list.unwrap_or_else(|| (token.kind.clone(), 0));
        grouped.push(Token { kind, gap: token.gap.clone(), ..*token });
        rest = &after[length..];
    }
    grouped
}

/// The list that `open` begins, and how many more tokens it takes.
fn list(open: &Token, rest: &[Token], follows_word: bool, is_whole: bool) -> Option<(Kind, usize)> {
    let closer = open.closer()?;
    let (lines, after) = rest.split_at(rest.iter().map_while(Token::numbers).count());
    let mut list = Numbers::joined(&Vec::from_iter(lines.iter().filter_map(Token::numbers)));
    let is_closed = after.first().is_some_and(|end| end.is(closer));
    let fault = match after.first() {
        Some(end) if is_closed => doubt(lines, end),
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
fn doubt(tokens: &[Token], end: &Token) -> Option<Message> {
    let lines = Vec::from_iter(tokens.iter().filter_map(Token::numbers));
    let edges = [(tokens.first()?, format!(",{}", tokens[0].gap)), (end, format!("{} ", end.gap))];
    if let Some((token, _)) = edges.iter().find(|(_, gap)| has_empty_cell(gap)) {
        return Some(Message::InputEmptyCell.at(token.at));
    } else if lines.len() < 2 || tokens[1..].iter().any(|line| line.gap.contains(',')) {
        return None;
    }
    // A judge's input that is passed to a function.
    let is_counted = end.is(')') && tokens[0].gap.contains(is_wrapper) && lines[0].len() == 1;
    let may_be_column = lines.iter().all(|line| !line.share_a_line || line.may_be_one.is_some());
    let comma = lines.iter().find_map(|line| line.may_be_one.clone()).filter(|_| may_be_column);
    comma.or(is_counted.then(|| Message::InputRowAndMore.at(lines[0].at)))
}

/// How clearly the text says that some numbers are the row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    /// A size, an index, a placeholder or a recipe for a row.
    Code,
    /// The row only if there is no other, as in `Game (1)`, `nums [7]` or a test's expected value.
    Aside,
    InProse,
    Plain,
    /// After `nums =` or its like.
    Named,
}

/// What a list is, going by its neighbours on the line.
pub(super) fn role(before: &[Token], token: &Token, after: &[Token]) -> Role {
    let Kind::List(list, closer) = &token.kind else { return Role::Code };
    let (prior, second, next) = (before.last(), before.iter().nth_back(1), after.first());
    let callee = before.iter().rfind(|token| !token.is('('));
    let [last_word, second_word, next_word, path] =
        [prior, second, next, callee].map(|token| token.and_then(Token::word).unwrap_or_default());
    let function = path.split('<').next().and_then(|path| path.rsplit('.').next()).unwrap_or(path);
    let builds = CONSTRUCTORS.split(' ').any(|name| name == function) || function.ends_with("Of");
    let (is_attached, is_macro) = (token.gap.is_empty(), last_word.ends_with('!'));
    let is_named = last_word.contains(char::is_alphanumeric) && !is_macro;
    let is_call = is_attached && *closer == ')' && !builds && !function.is_empty();
    let is_declared = second_word.contains('<') || is_one_of(DECLARERS, second_word);
    let is_capital = |c: char| c.is_alphabetic() && !c.is_lowercase();
    let is_index = |token: &Token| matches!(token.kind, Kind::List(_, ']') | Kind::Mark(']'));
    let is_quoted = [token].into_iter().chain(next).any(|end| end.gap.contains(is_wrapper));
    let follows_operator = matches!(last_word, "*" | "+") && second.is_some_and(|t| !t.is('('));
    let precedes_operator = next_word.starts_with(['*', '+']) && next_word != "**";
    let names_row = || before.iter().filter_map(Token::word).any(|word| is_one_of(ROW_NAMES, word));
    // A list in prose follows a word as the next word would, which in Chinese needs no space.
    let is_spaced = !is_attached || !last_word.is_ascii();
    let row = match before {
        [.., first, second] if first.is('=') && second.is('=') => Role::Aside,
        [.., end] if list.len() == 2 && end.is(')') && token.gap.contains(',') => Role::Aside,
        [.., end] if list.len() == 2 && end.is('=') && second_word == "expected" => Role::Aside,
        _ if last_word.contains(char::is_alphabetic) && is_named && is_spaced => Role::InProse,
        _ if before.iter().any(Token::is_assign) && names_row() => Role::Named,
        _ => Role::Plain,
    };

    match (list.len(), closer) {
        // `5 * [0]` and `[0] + a`, but not `f(*[1, 2])` or `*[1, 2]*`
        _ if follows_operator || precedes_operator && last_word != "*" => Role::Code,
        // `range(1, 9)`, `zeros((3, 4))`, `vi a(3, 7)`, `vec![7; 3]`, `new int[3, 4]`
        (..=3, _) if is_call && is_one_of(GENERATORS, function) => Role::Code,
        (..=3, _) if is_call && function.to_lowercase().contains("rand") => Role::Code,
        (2, ']') if list.gap.contains(';') && prior.is_some() => Role::Code,
        (..=2, ']' | ')') if is_named && is_declared && !builds => Role::Code,
        (length, _) if length > 1 || list.fault.is_some() => row,
        // `malloc(7)`, `a[4] =`, `[]int`, `a[i][2]`
        _ if is_call || next.is_some_and(Token::is_assign) => Role::Code,
        _ if next_word.starts_with(char::is_alphabetic) && after[0].gap.is_empty() => Role::Code,
        (_, ']') if is_attached && prior.is_some_and(is_index) => Role::Code,
        // `"{}"`, `(4) [1, 2, 3, 4]`, `= {0}`, `[486] Predict the Winner`
        (_, '}') if is_quoted => Role::Code,
        (_, ')') if next.is_some_and(|next| matches!(next.kind, Kind::List(..))) => Role::Code,
        (1, '}') if list.first == 0 => Role::Aside,
        (1, ']') if prior.is_none() && next_word.starts_with(is_capital) => Role::Aside,
        // `int[]`, `memo = {}`, `main() {}`
        (0, _) if is_named || *closer != ']' && prior.is_some() && row != Role::Named => Role::Code,
        // `[7]`, `List.of(7)`, `nums[7]` and `the array [7]`, but not `= a[7]`
        _ if !is_named || *closer == '}' || builds && is_attached && *closer == ')' => row,
        _ if is_spaced || second.is_none_or(|token| token.is(':')) => Role::Aside,
        _ => Role::Code,
    }
}
