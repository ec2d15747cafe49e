//! The reader's examples and limits. `tests/fixtures/input-forms.jsonl` holds most examples.

mod properties;

use std::io::{self, Read};

use super::lexer::{MOST_CARDS, MOST_NUMBERS, MOST_TEXT};
use super::source::LOOKAHEAD;
use super::{Count, Reader, Sink};
use crate::game::{Card, Row};
use crate::messages::Message;

const FORMS: &str = include_str!("../../../tests/fixtures/input-forms.jsonl");

/// Gives at most `size` bytes a read. Small sizes also keep the fast path from ever starting.
struct ChunkedReader<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for ChunkedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = buffer.len().min(self.size);
        self.bytes.read(&mut buffer[..length])
    }
}

#[derive(Default)]
struct Values(Vec<i64>);

impl Sink for Values {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.0.extend(cards.iter().map(|card| card.value()));
        Ok(())
    }
}

fn read_in(size: usize, bytes: &[u8], count: Option<Count>) -> Result<Vec<i64>, String> {
    let read = Reader::new(ChunkedReader { bytes, size }, count).read(Values::default);
    read.map(|reading| reading.sink.0).map_err(|error| error.to_string())
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<i64>, String> {
    read_in(usize::MAX, bytes.as_ref(), None)
}

fn rows_in(size: usize, bytes: &[u8], count: Option<Count>) -> Result<Vec<Vec<i64>>, String> {
    let read = || -> Result<_, _> {
        let mut rows = Reader::new(ChunkedReader { bytes, size }, count).rows()?;
        let next = || rows.next(Values::default()).map(|row| Some(row?.1.sink.0)).transpose();
        std::iter::from_fn(next).collect()
    };
    read().map_err(|error: Message| error.to_string())
}

fn encodings(text: &str) -> [Vec<u8>; 4] {
    let marked = format!("\u{FEFF}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    [text.into(), marked.clone().into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
}

#[test]
fn every_example_reads_the_same_in_any_encoding_and_byte_by_byte() {
    for line in FORMS.lines() {
        let form: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = form["text"].as_str().unwrap().trim_start_matches('\u{FEFF}');
        let count = form["args"][1].as_str();
        let count = count.map(|which| if which == "first" { Count::First } else { Count::None });
        let whole = read_in(usize::MAX, text.as_bytes(), count);
        let expected: Option<Vec<i64>> = serde_json::from_value(form["cards"].clone()).unwrap();
        assert_eq!(whole.as_ref().ok(), expected.as_ref(), "{line}: {whole:?}");
        for bytes in encodings(text) {
            assert_eq!(read_in(1, &bytes, count), whole, "{line}");
        }
    }
}

#[test]
fn errors_give_the_line_and_the_column_in_characters() {
    let long_line = format!("{}x", "12 ".repeat(50_000));
    let long_column = format!("{}  1.5\r\n", "12\r\n".repeat(50_000));
    let long_list = format!("[\n{}  7, x]", "  12,\n".repeat(50_000));
    let long_page = format!("9\n{}4 x", "1 2 3 4 5 6 7\n".repeat(20_000));
    let long_table = format!("[12|12\n{}]", "202\n".repeat(100));
    for (text, place) in [
        (&*long_page, "line 20002, column 3:"),
        (&long_table, "line 1, column 2:"),
        ("标题\r\n\r\n１，２，x", "line 3, column 5:"),
        ("\u{FEFF}1 x", "line 1, column 3:"),
        ("a\rb\r5 1,5 2", "line 3, column 3:"),
        (&long_line, "line 1, column 150001:"),
        (&long_column, "line 50001, column 3:"),
        (&long_list, "line 50002, column 6:"),
    ] {
        let error = read(text).unwrap_err();
        assert!(error.starts_with(place), "{error}");
    }
}

#[test]
fn bytes_of_another_encoding_are_harmless_in_a_title_and_named_elsewhere() {
    assert_eq!(read(b"\xD3\xCE\xCF\xB7 1\n5 6"), Ok(vec![5, 6]));
    assert_eq!(read(b"\xC9t\xE9\n5 6 # \xFF"), Ok(vec![5, 6]));
    for bytes in [&b"1\xA3\xAC2"[..], b"\x965\n6\n7", b"\xA3\xB1\xA3\xAC", b"\xFF\xFE1\x002"] {
        assert!(read(bytes).unwrap_err().contains("UTF-8"), "{bytes:?}");
    }
}

#[test]
fn an_echoed_word_is_short_and_has_no_control_characters() {
    let error = read(format!("1 2 \x07\u{9B}{}", "x".repeat(100_000))).unwrap_err();
    assert!(error.len() < 200 && !error.contains(char::is_control), "{error}");
}

#[test]
fn a_word_too_long_to_keep_is_never_read_as_its_beginning() {
    for tail in [
        "0".repeat(LOOKAHEAD) + "7",
        format!("1.{}5", "0".repeat(LOOKAHEAD)),
        "\"".repeat(LOOKAHEAD) + "7",
    ] {
        assert!(read(format!("1 2 0{tail}")).is_err(), "{tail}");
    }
}

/// Repeats its text for ever.
struct Endless(&'static str);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.repeat(100).as_bytes().read(buffer)
    }
}

#[test]
fn endless_input_is_refused_at_a_stated_limit() {
    let refusal = |text| Reader::new(Endless(text), None).read(Vec::new).err().unwrap().to_string();
    assert!(refusal("7 ").contains("5,000"));
    for text in ["y\n", "7", " ", "\n", "# a remark\n", "Game 1\n", "["] {
        assert!(refusal(text).contains("8 MB"), "{text}");
        let rows = Reader::new(Endless(text), None).rows();
        assert!(rows.and_then(|mut rows| rows.next(Values::default())).is_err(), "{text}");
    }
}

#[test]
fn each_row_may_follow_as_many_words_as_the_limit_allows() {
    let rows = |text: String| rows_in(usize::MAX, text.as_bytes(), None);
    let after = |words| "6 9\n".to_owned() + &"word\n".repeat(words);
    assert_eq!(rows(after(50_000).repeat(2)), Ok(vec![vec![6, 9]; 2]));
    assert!(rows(after(50_001)).unwrap_err().contains("50,000"));
    assert_eq!(rows(after(0) + &",,\n".repeat(60_000) + "6 9"), Ok(vec![vec![6, 9]; 2]));
}

#[test]
fn a_row_is_found_after_as_many_words_as_the_limit_allows() {
    assert_eq!(read("some words\n".repeat(24_000) + "[6, 9]"), Ok(vec![6, 9]));
    assert!(read("some words\n".repeat(25_000) + "[6, 9]").unwrap_err().contains("50,000"));
}

#[test]
fn endless_numbers_that_are_no_cards_are_refused() {
    let reader = || Reader::new(b"Input: 1 2\nOutput:\n".chain(Endless("1 ")), None);
    assert_eq!(reader().read(Vec::new).err(), Some(Message::InputTooMuchText));
    let mut rows = reader().rows().unwrap();
    assert!(rows.next(Vec::new()).is_ok());
    assert_eq!(rows.next(Vec::new()).err(), Some(Message::InputTooMuchText));
}

#[test]
fn cards_that_were_streamed_and_then_ruled_out_give_no_row() {
    let code = format!("[{}1].repeat(2)", "1,".repeat(MOST_NUMBERS + 100_000));
    let text = format!("{code}\n1000 5");
    assert!(read(&text).is_err());
    assert!(read(format!("x = [7]\nx = {code}")).unwrap_err().contains("a million"));
    assert!(rows_in(usize::MAX, text.as_bytes(), None).unwrap_err().contains("a million"));
}

#[test]
fn long_comments_are_the_row_only_if_none_follows_them() {
    let comments = |cards| "# 1000000000\n".repeat(cards);
    assert!(read(comments(100_000)) == Ok(vec![1_000_000_000; 100_000]));
    assert_eq!(read(comments(100_000) + "6\n9"), Ok(vec![6, 9]));
    assert!(read(format!("# {}\n6\n9", "7 ".repeat(MOST_TEXT / 2))).unwrap_err().contains("8 MB"));
}

#[test]
fn a_row_reads_the_same_at_every_length() {
    for length in [5, 17, 18, 19, 2_049, MOST_CARDS - 1, MOST_CARDS, MOST_CARDS + 1, 40_000] {
        let values = Vec::from_iter((100_001..).take(length));
        let words = Vec::from_iter(values.iter().map(i64::to_string));
        let (line, column) = (words.join(" "), words.join("\n"));
        let (most, last) = (words[..length - 2].join("\n"), words[length - 2..].join(" "));
        for text in [
            format!("{length}\n{most}\n{last}\n"),
            format!("Game 1\n{column}\n"),
            format!("Input:\n{length}\n{line}\nOutput:\n{line}"),
            format!("// {length}\n// {line}"),
            format!("Input: {length}\n{column}"),
            format!("// Input: [1, 2, 3]\n// Output: 4\nids: {line}\nnums = [{line}]"),
            format!("{most}\nN/A\n{most}\nInput:\n{line}"),
            format!("Sorted, they are {line} in all\n[{line}]"),
            format!("nums = [{line}]\nsolve([{line}])"),
            format!("[{}]", words.join(", // one, two\n")),
            format!("a[{length}] = {{\n{}\n}}, {length}", words.join(", // one\n")),
        ] {
            assert!(read(&text).as_ref() == Ok(&values), "{length}: {text:.30}");
        }
        let judged = format!("2\n{length}\n{line}\n{length}\n{line}\n");
        assert!(
            rows_in(usize::MAX, judged.as_bytes(), None) == Ok(vec![values.clone(); 2]),
            "{length}"
        );
        let inline = format!("{length} {line}\n{length} {line}\n0\n");
        assert!(rows_in(usize::MAX, inline.as_bytes(), None) == Ok(vec![values.clone(); 2]));
        assert!(read(format!("{column} n = 3")).is_err(), "{length}");
        let commented = format!("// {line}\n// {line}");
        assert!(rows_in(usize::MAX, commented.as_bytes(), None) == Ok(vec![values.clone(); 2]));
        let uncounted = read(format!("{}\n{column}", length + 1)).unwrap();
        assert_eq!(uncounted[1..], values);
        assert!(read(format!("{length}\n{column}")).unwrap_err().contains("row or the count"));
        let miscounted = read(format!("3\n{column}\n{line}")).unwrap_err();
        assert!(miscounted.contains(&format!("is 3 but the row has {}", 2 * length)), "{length}");
    }
}

#[test]
fn the_length_of_what_is_not_the_row_changes_nothing() {
    for length in [5, MOST_CARDS, 40_000] {
        let sevens = "7 ".repeat(length);
        assert_eq!(read(format!("# {sevens}\nsolve(6, 9)")), Ok(vec![6, 9]), "{length}");
        assert_eq!(read(format!("Sorted: {sevens}first\n# 6 9")), Ok(vec![6, 9]), "{length}");
        assert_eq!(read(format!("1 2\n{sevens}\nInput: 6 9")), Ok(vec![6, 9]), "{length}");
        assert_eq!(read(format!("2]\n{sevens}\nInput\n6\n9")), Ok(vec![6, 9]), "{length}");
        assert_eq!(read(format!("{sevens}\nInput: []")), Ok(vec![]), "{length}");
        assert_eq!(read(format!("[6, 9]\n[6, 9]\nOutput:\n{sevens}")), Ok(vec![6, 9]), "{length}");
        assert_eq!(read(format!("[]\n[]\nOutput:\n{sevens}")), Ok(vec![]), "{length}");
        let text = format!("{sevens}\n[6, 9]\nSorted: {sevens}in all");
        let row = [vec![7; length], vec![6, 9]].concat();
        assert!(read_in(usize::MAX, text.as_bytes(), Some(Count::None)) == Ok(row), "{length}");
    }
}

#[test]
fn a_list_in_a_sentence_is_joined_to_a_line_of_any_length() {
    for length in [5, MOST_CARDS, 40_000] {
        let text = format!("Take the row [1, 2, 3] first\n{}\nnums = [6, 9]", "7 ".repeat(length));
        let row = [vec![1, 2, 3], vec![7; length], vec![6, 9]].concat();
        assert!(read_in(usize::MAX, text.as_bytes(), Some(Count::None)) == Ok(row), "{length}");
    }
}

#[test]
fn a_clear_row_rules_out_a_pair_that_was_joined_to_a_list_of_any_length() {
    let (pair, short) = ("He takes (2, 9) from it\n", "Take the row [1, 2, 3] first\n");
    let joined = |text: String| read_in(usize::MAX, text.as_bytes(), Some(Count::None));
    for length in [5, MOST_NUMBERS + 100_000] {
        let long = format!("Then take the row [{}7] too\n", "7,".repeat(length - 1));
        let row = |before: &[i64], after: &[i64]| Ok([before, &vec![7; length], after].concat());
        assert!(joined(format!("{short}{pair}{long}")) == row(&[1, 2, 3, 2, 9], &[]), "{length}");
        assert!(joined(format!("{short}{pair}{long}[6]")) == row(&[1, 2, 3], &[6]), "{length}");
        assert!(joined(format!("{pair}{long}[6, 9]")) == row(&[], &[6, 9]), "{length}");
    }
}

#[test]
fn a_faulty_line_is_never_left_out_of_joined_lines_because_a_list_follows() {
    let joined = |text: String| read_in(usize::MAX, text.as_bytes(), Some(Count::None));
    for length in [2, 5, 40_000] {
        for sevens in ["7 ".repeat(length), "7\n".repeat(length)] {
            let error = joined(format!("1.5 2 3\n{sevens}\n[6, 9]")).unwrap_err();
            assert!(error.starts_with("line 1, column 1: `1.5`"), "{length}: {error}");
        }
    }
    assert_eq!(joined("486. Predict the Winner\n2\n[6, 9]".into()), Ok(vec![2, 6, 9]));
}

#[test]
fn a_fault_is_named_however_many_cards_follow_it() {
    let error = Reader::new(b"1\nNaN\n".chain(Endless("1\n")), None).read(Values::default).err();
    assert!(error.unwrap().to_string().starts_with("line 2, column 1: `NaN`"));
}

#[test]
fn the_text_field_is_never_told_to_use_a_flag() {
    let parse_row = |text: &str| {
        Ok::<_, Message>(Row::new(Reader::new(text.as_bytes(), None).read(Vec::new)?.sink)?)
    };
    for text in ["3\n30\n25\n10", "1 2\n3 4", "5\n1 2", "[]", ""] {
        let error = parse_row(text).unwrap_err().to_string();
        assert!(!error.contains("--"), "{error}");
    }
    assert_eq!(parse_row("-5 3").unwrap().to_string(), "-5,3");
}

#[test]
fn each_line_or_list_can_be_a_row_of_its_own() {
    let rows = |text: &str, count| rows_in(usize::MAX, text.as_bytes(), count);
    let expected = Ok(vec![vec![1, 2], vec![3], vec![4, 5, 6]]);
    assert_eq!(rows("Game 1\n1 2\n\nGame 2\n3\n4,5,6", None), expected);
    assert_eq!(rows("[]\n[]", None), Ok(vec![vec![]; 2]));
    assert_eq!(rows("[[1,2],[3],\n[4,\n5,6]]", None), expected);
    assert_eq!(rows("a = [1,2],2\nb = List.of(3)\n3. [4,5,6]", None), expected);
    assert_eq!(rows("2\n1 2\n1\n3\n3 4 5 6", Some(Count::First)), expected);
    assert!(rows("2\n1 2\n3\n", Some(Count::First)).unwrap_err().contains("count"));
    assert!(rows("1 2\nO 3 4\n5 6", None).unwrap_err().starts_with("line 2"));
    assert!(rows("1 2\n3.5 4\n", None).unwrap_err().starts_with("line 2"));
    assert!(rows("title\n", None).unwrap_err().contains("no cards"));
}
