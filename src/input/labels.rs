//! Labels such as `Input:` and `Output:`, and the examples between them.

use super::numeral;
use super::span::{Refusal, Span};
use crate::messages::Message;

const INPUT: &str = "input stdin 输入 輸入 入力 입력 ввод входные entrada eingabe entrée wejście \
    ingresso invoer indata vstup bemenet intrare girdi masukan vào вхідні вход ورودی";
const OUTPUT: &str = "output stdout expected answer 输出 輸出 返回 答案 出力 출력 вывод выходные salida \
    saída ausgabe sortie wyjście uscita uitvoer utdata výstup kimenet çıktı keluaran вихідні خروجی";
const EXPLANATION: &str = "explanation 解释 解釋";

/// A heading such as `OUTPUT FORMAT` describes the output, and is none itself.
const FORMAT: &str = "format 格式";

/// Anything longer is a sentence: a heading in words, and a Chinese or Japanese one in characters.
const HEADING_WORDS: usize = 5;
const HEADING_CHARACTERS: usize = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Input,
    /// With the word of the table, since `Output` and `Expected` may both follow one example.
    Output(&'static str),
    Explanation,
}

struct Label<'a> {
    kind: Kind,
    span: Span<'a>,
}

/// A part of the text in which to look for a row.
#[derive(Clone, Copy)]
pub(super) struct Example<'a> {
    pub(super) text: Span<'a>,
    /// The label that ends it, unless the text does.
    pub(super) end: Option<Span<'a>>,
}

/// What follows each input label, or else the start of the text, up to the next label.
pub(super) fn examples(text: Span<'_>) -> Result<Vec<Example<'_>>, Refusal> {
    let mut labels = Vec::new();
    for line in text.lines().filter(|line| line.has_letter()) {
        let inline = labels_before_colons(line);
        if inline.is_empty() {
            labels.extend(heading(line)?);
        }
        labels.extend(inline);
    }
    check_outputs(&labels)?;

    let example = |start: usize, next: Option<&Label<'_>>| {
        let end = next.map(|label| text.slice(label.span.start..label.span.end()));
        Example { text: text.slice(start..end.map_or(text.end(), |end| end.start)), end }
    };
    let mut examples = Vec::new();
    for (index, label) in labels.iter().enumerate() {
        if label.kind == Kind::Input {
            examples.push(example(label.span.end(), labels.get(index + 1)));
        }
    }
    if examples.is_empty() {
        examples.push(example(text.start, labels.first()));
    }
    Ok(examples)
}

/// A second output after one example may belong to a row that has no label, and would be missed.
fn check_outputs(labels: &[Label]) -> Result<(), Refusal> {
    let mut outputs = Vec::new();
    for label in labels {
        match label.kind {
            Kind::Input => outputs.clear(),
            Kind::Output(word) if outputs.contains(&word) => {
                let text = label.span.quote();
                return Err(label.span.refuse(Message::InputSpareOutput { text }));
            }
            Kind::Output(word) => outputs.push(word),
            Kind::Explanation => {}
        }
    }
    Ok(())
}

/// `Input:`, `**Input:**` or `Input 2:`, anywhere on a line.
fn labels_before_colons(line: Span<'_>) -> Vec<Label<'_>> {
    let mut labels: Vec<Label> = Vec::new();
    for word in line.stretches(char::is_alphabetic) {
        let after = line.from(word.end()).skip_while(|c| " *#".contains(c) || c.is_ascii_digit());
        if after.text.starts_with(':')
            && let Some(kind) = kind(word.text)
        {
            // The `// Sample` of `// Sample Output:` is part of the label, but a row before it is not.
            let is_first = labels.is_empty()
                && !line.until(word.start).text.contains(|c: char| c.is_ascii_digit());
            let start = if is_first { line.start } else { word.start };
            let end = after.skip_while(|c| ":* \t".contains(c)).start;
            labels.push(Label { kind, span: line.slice(start..end) });
        }
    }
    labels
}

/// A short line such as `### Sample Input 2`, `[输入]` or `SAMPLE INPUT (file game1.in)`.
fn heading(line: Span<'_>) -> Result<Option<Label<'_>>, Refusal> {
    let name = line.take_while(|c| c != '(');
    let words = Vec::from_iter(name.stretches(char::is_alphabetic).take(HEADING_WORDS + 1));
    let has_bracketed_number = line.text.split(['[', '{']).skip(1).any(numeral::starts_with_number);
    let holds_data = line.text.contains('=') || has_bracketed_number || numeral::has_run(line);
    if words.len() > HEADING_WORDS || holds_data {
        return Ok(None);
    }
    let has = |table| words.iter().any(|word| find(table, word.text).is_some());
    if has(INPUT) && has(OUTPUT) {
        return Err(line.refuse(Message::InputBothLabels { text: line.quote() }));
    }
    Ok(match words.iter().find_map(|word| kind(word.text)) {
        Some(Kind::Output(_)) if has(FORMAT) => Some(Label { kind: Kind::Explanation, span: line }),
        kind => kind.map(|kind| Label { kind, span: line }),
    })
}

fn kind(word: &str) -> Option<Kind> {
    if find(EXPLANATION, word).is_some() {
        Some(Kind::Explanation)
    } else if let Some(name) = find(OUTPUT, word) {
        Some(Kind::Output(name))
    } else {
        find(INPUT, word).map(|_| Kind::Input)
    }
}

/// The entry of `table` that `word` is. Chinese has no spaces, so there it may be part of the word.
fn find(table: &'static str, word: &str) -> Option<&'static str> {
    let word = word.to_lowercase();
    // Codeforces has a button that sticks to its labels.
    let word = word.strip_suffix("copy").unwrap_or(&word);
    let is_short = word.chars().count() <= HEADING_CHARACTERS;
    let is_unspaced = |name: &str| name.starts_with(|c| c > '\u{3000}');
    table
        .split(' ')
        .find(|&name| name == word || is_short && is_unspaced(name) && word.contains(name))
}
