//! The little that must be known of a source file: where a function is, and in which class.
//!
//! This reads words and braces, which is enough for a solution and the same in every language.

/// A function that a file defines.
pub(super) struct Function {
    pub(super) name: &'static str,
    /// The class, struct or `impl` block around it.
    pub(super) owner: Option<String>,
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn words(code: &str) -> impl DoubleEndedIterator<Item = &str> {
    code.split(|character| !is_word_character(character)).filter(|word| !word.is_empty())
}

/// The text without its comments, and without the lines of Python and C++ that begin with `#`.
pub(super) fn code(text: &str) -> String {
    let mut code = String::new();
    let mut rest = text;
    while let Some((start, _)) = rest
        .match_indices('/')
        .find(|&(index, _)| rest[index..].starts_with("//") || rest[index..].starts_with("/*"))
    {
        code.push_str(&rest[..start]);
        let end = if rest[start..].starts_with("//") { "\n" } else { "*/" };
        rest = rest[start + 2..].split_once(end).map_or("", |(_, after)| after);
        code.push('\n');
    }
    code.push_str(rest);
    Vec::from_iter(code.lines().filter(|line| !line.trim_start().starts_with('#'))).join("\n")
}

/// The first of these functions that the code defines.
pub(super) fn find_function(code: &str, names: &[&'static str]) -> Option<Function> {
    names.iter().find_map(|&name| {
        let (start, _) = code
            .match_indices(name)
            .find(|&(start, _)| is_definition(&code[..start], &code[start + name.len()..]))?;
        Some(Function { name, owner: owner(&code[..start]) })
    })
}

/// Whether a name between these texts is being defined, as in `bool name(` or `var name =`, and is
/// not a part of `solution.name(` or `new name(`.
fn is_definition(before: &str, after: &str) -> bool {
    let is_member_or_suffix =
        before.ends_with(|last| is_word_character(last) || matches!(last, '.' | ':'));
    let is_class = matches!(before.split_whitespace().next_back(), Some("new" | "class"));
    after.trim_start().starts_with(['(', '=']) && !is_member_or_suffix && !is_class
}

/// The class whose block is the innermost one that is open at the end of this code.
fn owner(before: &str) -> Option<String> {
    let mut open_braces = Vec::new();
    for (index, brace) in before.match_indices(['{', '}']) {
        if brace == "{" {
            open_braces.push(index);
        } else {
            open_braces.pop();
        }
    }
    let heading = before[..open_braces.pop()?].rsplit([';', '{', '}']).next()?;
    words(heading)
        .skip_while(|word| !matches!(*word, "class" | "struct" | "impl"))
        .nth(1)
        .map(Into::into)
}

/// The name of the public class at the top level of a Java file.
pub(super) fn public_class(code: &str) -> Option<String> {
    code.match_indices("public").find_map(|(start, _)| {
        let mut heading = words(&code[start..]).skip(1).skip_while(|&word| word == "final");
        let is_class = heading.next() == Some("class") && owner(&code[..start]).is_none();
        heading.next().filter(|_| is_class).map(Into::into)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn found(text: &str) -> Option<(&'static str, Option<String>)> {
        find_function(&code(text), &["win", "Win"]).map(|function| (function.name, function.owner))
    }

    #[test]
    fn a_function_is_found_with_the_class_around_it() {
        let in_class = |name, class: &str| Some((name, Some(class.into())));
        assert_eq!(found("class A { int f() { } public: bool win(int) {"), in_class("win", "A"));
        assert_eq!(found("fn main() { A::win(); } impl A { fn win() {"), in_class("win", "A"));
        assert_eq!(found("class B /* { */ {\n // }\n bool Win() {"), in_class("Win", "B"));
        assert_eq!(found("struct Memo { int a; }; bool win(int) {"), Some(("win", None)));
        assert_eq!(found("var win = function"), Some(("win", None)));
    }

    #[test]
    fn a_comment_a_class_or_a_longer_name_is_no_function() {
        assert_eq!(found("# win(a)\n/* win() */ // win()\nclass Win(object): twin() wins()"), None);
    }

    #[test]
    fn a_nested_class_does_not_name_a_java_file() {
        let text = "class A { public class B {} } public final class C {}";
        assert_eq!(public_class(text).as_deref(), Some("C"));
    }
}
