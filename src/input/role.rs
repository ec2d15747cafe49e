//! How clearly the rest of its line says that a run of numbers is the row.

use super::amount::{is_currency, is_introduced_by, is_only_currency};
use super::gap::is_wrapper;
use super::labels::{AIM_NAMES, Label, ROW_NAMES, is_one_of, label};
use super::token::{Run, Token};

/// Functions whose few arguments are sizes and limits. An array maker may be given them as a list.
const GENERATORS: &str = "range arange xrange rangeclosed linspace seq replicate rep repmat new \
    repeat_n ncopies filled duplicate array_fill vector assign calloc slice nextint min max \
    integers matrix from_element ofdim tabulate";
const ARRAY_MAKERS: &str =
    "zeros ones empty full fill ndarray tile repeat reshape resize rand randn random";

/// Functions that make a row of one card from one argument. Any other is taken to be given a size.
const CONSTRUCTORS: [&str; 7] = ["of", "asList", "List", "list", "array", "Seq", "c"];

/// After one of these and a name, brackets hold a size.
const DECLARERS: &str = "new dim int long short char unsigned float double ll vi vll";

/// From the least clear to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// A size, an index, a placeholder, a recipe for a row, or a number in a sentence.
    #[default]
    Other,
    /// After `amount =` or its like.
    Aim,
    /// Numbers after an unknown label, which may be the row but cannot be taken for it.
    Unsure,
    /// The row only if there is no other, as in `Game (1)`, `nums [7]` or `row == [6, 9]`.
    Aside,
    /// More often a range, a move or a start value: `takes (2, 9)`, `dfs(0, 0)`, `sums = [0]`.
    Short,
    InProse,
    /// Three numbers that touch an unknown name: `dfs(0, 3, 1)`, `dp[0, 1, 2]`.
    Arguments,
    Plain,
    /// After `nums =` or its like.
    Named,
}

/// Numbers outside brackets are a row at the start of a line, or after a row's name.
pub(super) fn of_numbers(before: &[&str], numbers: &Run, after: &[Token]) -> Role {
    let ends_line = after.is_empty();
    let ends_amount = ends_line || is_only_currency(after);
    let name = match *before {
        [.., name, ":", _, "="] if is_one_of(AIM_NAMES, name) => name,
        [.., name, ":" | "=", unit] if is_currency(unit) && is_one_of(AIM_NAMES, name) => name,
        [.., "]", name] if ends_line && is_one_of(AIM_NAMES, name) => name,
        [.., name, ":", "="] | [.., name, ":" | "=" | "<-"] => name,
        _ => "",
    };
    let names_row = is_one_of(ROW_NAMES, name);
    match (before, numbers.len()) {
        // `sum = 0` starts an accumulator, and `def change(amount=0)` has a default.
        _ if is_one_of("sum total", name) && numbers.first == 0 => Role::Other,
        (["def", ..], _) => Role::Other,
        _ if is_one_of(AIM_NAMES, name) => Role::Aim,
        // `if the amount is 0` begins a base case.
        (_, 1) if ends_amount && numbers.first > 0 && is_introduced_by(before) => Role::Aim,
        (_, ..=1) if !ends_line => Role::Other,
        ([], _) => Role::Plain,
        (_, 2..) if names_row => Role::Named,
        (_, 2..) => Role::Unsure,
        // `nums = 1` may begin a column, unlike `Row: 1` and `a = 1`.
        _ if !names_row || name.len() == 1 => Role::Other,
        ([_, "="], _) => Role::Plain,
        _ => Role::Aside,
    }
}

pub(super) fn of_list(before: &[&str], open: &Token, list: &Run, next: Option<&Token>) -> Role {
    let (bracket, length) = (if open.text == "【" { "[" } else { &open.text }, list.len());
    let (next_word, next_gap) = next.map_or(("", ""), |next| (&next.text, &next.gap));
    let is_call = bracket == "(" && open.gap.is_empty();
    // Scala writes a call's type in square brackets: `Array[Int](7)`, `Array.ofDim[Int](3, 4)`.
    let (before, is_typed) = match before {
        [path @ .., "[", kind, "]"] if is_call && kind.starts_with(char::is_uppercase) => {
            (path, true)
        }
        _ => (before, false),
    };
    let function = function(before, open);
    // The word before the bracket. That of `vec![7]` or `List.of(7)` says that this is a row.
    let has_items = (length > 1 || is_typed) && matches!(function, "Array" | "Vector");
    let constructs = CONSTRUCTORS.contains(&function) || function.ends_with("Of") || has_items;
    // A bracket begins a terminal's colour code after the escape character, and a range after `∈`.
    let is_name =
        |word: &&str| word.contains(char::is_alphanumeric) || word.ends_with(['\x1B', '∈']);
    let name = before.last().copied().filter(|it| is_name(it) && !it.ends_with('!') && !constructs);
    // Chinese needs no space.
    let is_in_prose = name.is_some_and(|word| !open.gap.is_empty() || !word.is_ascii());
    let is_assigned = before.contains(&"=") || before.contains(&":");
    let is_named = is_assigned && before.iter().any(|word| is_one_of(ROW_NAMES, word));
    let is_type = |word: &str| name.is_some() && (word.contains('<') || is_one_of(DECLARERS, word));
    let generates = is_one_of(GENERATORS, function) || function.to_lowercase().contains("rand");
    let is_emphasis = next_word.len() > 1 && next_word.ends_with('*') || before.ends_with(&["*"]);
    let touches_word = next_word.starts_with(char::is_alphabetic) && next_gap.is_empty();
    let is_quoted = open.gap.contains(is_wrapper) || next_gap.contains(is_wrapper);
    let is_code = |it: &&str| it.ends_with(['!', '&', '(']) || is_one_of("let const static", it);
    let repeats = list.separator == Some(';') && (before.iter().any(is_code) || list.first == 0);
    let follows_call = before.windows(2).any(|pair| matches!(pair, ["]" | "}", ")"]));
    // As in `(int[]){6, 9}`.
    let follows_cast = before.ends_with(&["]", ")"]) && bracket == "{" && !open.gap.contains(',');
    let is_factor = |word: &str| word.starts_with(char::is_numeric) && word.ends_with('*');
    let is_capital = |c: char| c.is_alphabetic() && !c.is_lowercase();
    match (before, bracket, length) {
        // Recipes: `5 * [0]`, `3*[1, 2]`, `vec![7; 3]`, `range(1, 9)`, `a[9] = {0}`, `int[5]{}`.
        ([.., operand, "*" | "+"], ..) if *operand != "(" => Role::Other,
        _ if next_word.starts_with(['*', '+']) && !is_emphasis => Role::Other,
        _ if next_word == ".repeat" || name.is_some_and(is_factor) => Role::Other,
        ([_, ..], "[", 2) | ([.., "vec!"], _, 2) if repeats => Role::Other,
        (_, "(", ..=3) if generates && name.is_some() => Role::Other,
        (_, "(" | "[", ..=3) if is_one_of(ARRAY_MAKERS, function) => Role::Other,
        ([.., "shape", "="], "(" | "[", ..=3)
        | ([.., "size", "="], "(", ..=3)
        | ([.., "new", _], "(", 1) => Role::Other,
        ([.., size, "]", "="], "{", ..=1) if *size != "[" && list.first == 0 => Role::Other,
        ([.., size, "]"], "{", 0) if *size != "[" => Role::Other,
        ([.., kind, _], "[" | "(", ..=2) if is_type(kind) => Role::Other,
        ([.., "new", _], "[", 3) if name.is_some() => Role::Other,
        // Kotlin's `IntArray(5) { 7 }` and Perl's `(7) x 3`. In `before`, numbers have no text.
        (_, "{", 1) if before.ends_with(&["(", "", ")"]) => Role::Other,
        (_, "(", 1) if (next_gap, next_word) == (" ", "x") => Role::Other,
        // The scores that a test expects: `f(a) == (11, 7)`, `([6, 9, 1, 2], (11, 7))`.
        ([.., ")", "=", "="], _, 2) => Role::Other,
        ([.., "]"], "(", 2) if !open.gap.is_empty() => Role::Other,
        (_, _, 2) if follows_call && !constructs && !follows_cast => Role::Other,

        // A broken list, unless it is a range such as `a[1..n]` or may be a remark: `(2nd try)`.
        (_, _, ..=1) if list.fault.is_some() && name.is_some() => Role::Other,
        (_, "(", ..=1) if list.fault.is_some() => Role::Aside,
        (_, _, ..=1) if list.fault.is_some() => Role::Plain,
        // LaTeX: `x^{2}`, `a_{1}`.
        ([.., base], "{", 1) if base.ends_with(['^', '_']) => Role::Other,
        // Parts of code: `[4] =`, `[]int`, `"{}"`, `return (0, 0)`, `memo = {}`, `a = list()`.
        (_, _, ..=1) if next.is_some_and(Token::is_assign) || touches_word => Role::Other,
        (_, "{", ..=1) if is_quoted => Role::Other,
        ([.., "return"], _, ..=2) if list.first <= 0 => Role::Other,
        ([_, ..], "{" | "(", 0) if !is_named => Role::Other,
        (_, _, 0) if name.is_some() || constructs && bracket == "(" => Role::Other,

        // `the array [7]`, `= {0}`, `[877] Stone Game`, `"output": [11, 7]`, `f(a) == [2]`.
        (_, "[" | "(", 1) if is_in_prose => Role::Aside,
        (_, "{", 1) if list.first == 0 => Role::Aside,
        ([], "[", 1) if next_word.starts_with(is_capital) => Role::Aside,
        ([.., key, ":"], ..) if label(key).is_some_and(|it| it != Label::Input) => Role::Aside,
        ([.., ")", "=", "="], ..) | ([.., "=" | "expected", "="], _, 2) => Role::Aside,
        // One card in Dart, SQL and Perl: `<int>[7]`, `ARRAY[7]`, `qw(7)`.
        ([.., kind], "[", 1) if kind.starts_with('<') => Role::Short,
        ([.., "ARRAY"], "[", 1) | ([.., "qw"], "(", 1) => Role::Short,
        // `malloc(7)`, `dp[7]`, `dp[i][0]`, and the length in a browser's `(2) [6, 9]`.
        (_, "[" | "(", 1) if name.is_some() || bracket == "(" && next_word == "[" => Role::Other,
        ([.., "]" | ")"], "[" | "(", ..=1) if open.gap.is_empty() => Role::Other,

        (_, _, 2) if is_in_prose || name.is_some() && bracket != "{" => Role::Short,
        _ if is_in_prose => Role::InProse,
        _ if length >= 2 && is_named => Role::Named,
        (_, "(" | "[", 3) if name.is_some() => Role::Arguments,
        _ if length < 2 && is_assigned && !is_named => Role::Short,
        _ => Role::Plain,
    }
}

/// The function that is called with this list, if any: `zeros` in `np.zeros([3, 4])`.
fn function<'a>(before: &[&'a str], open: &Token) -> &'a str {
    let is_call = open.gap.is_empty() && (open.text == "(" || before.ends_with(&["("]));
    let path = before.iter().rfind(|word| is_call && **word != "(").unwrap_or(&"");
    // A type may stand after the name or before it: `listOf<Int>`, `List<int>.filled`.
    let name = if path.ends_with('>') { path.split('<').next() } else { Some(*path) };
    name.and_then(|name| name.rsplit(['.', '>']).next()).unwrap_or_default()
}
