//! The grammar, long texts and encodings. Messages and flags are tested through the command.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde::Deserialize;

use super::source::HEAD;
use super::{Count, Reader, Sink};
use crate::game::{Card, Points};
use crate::messages::Message;

#[derive(Default)]
struct Values(Vec<Points>);

impl Sink for Values {
    fn take(&mut self, cards: &[Card]) -> Result<(), Message> {
        self.0.extend(cards.iter().map(|card| card.value()));
        Ok(())
    }
}

/// Gives one byte a read, as a slow pipe may.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(&mut buffer[..1])
    }
}

fn row(bytes: impl Read, count: Option<Count>) -> Result<Vec<Points>, Message> {
    Ok(Reader::new(bytes, count).row(Values::default())?.sink.0)
}

fn rows(text: &str, count: Option<Count>) -> Result<Vec<Vec<Points>>, Message> {
    let mut reader = Reader::new(text.as_bytes(), count).rows()?;
    let mut rows = Vec::new();
    while let Some((_, reading)) = reader.next(Values::default())? {
        rows.push(reading.sink.0);
    }
    Ok(rows)
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    row(bytes.as_ref(), None).map(|row| row.len()).unwrap_err().to_string()
}

fn joined(values: &[Points], gap: &str) -> String {
    Vec::from_iter(values.iter().map(Points::to_string)).join(gap)
}

/// A model-written text, most in the shape of one found in public. With no `rows` it is refused.
#[derive(Deserialize)]
struct Sample {
    args: Vec<String>,
    text: String,
    rows: Option<Vec<Vec<Points>>>,
    aim: Option<Points>,
    #[serde(default)]
    or_refused: bool,
}

impl Sample {
    fn flag(&self, name: &str) -> Option<&str> {
        let index = self.args.iter().position(|arg| arg == name)?;
        Some(self.args.get(index + 1).map_or("", String::as_str))
    }

    fn read(&self) -> Result<(Vec<Vec<Points>>, Option<Points>), Message> {
        let count =
            self.flag("--count").map(|it| if it == "first" { Count::First } else { Count::None });
        if self.flag("change").is_some() {
            let given = self.flag("--aim").map(|aim| aim.parse().unwrap());
            let reader = Reader::new(self.text.as_bytes(), count);
            let (reading, aim) = reader.coins(given, Values::default())?;
            Ok((vec![reading.sink.0], Some(aim)))
        } else if self.flag("--each-line").is_some() {
            Ok((rows(&self.text, count)?, None))
        } else {
            Ok((vec![row(self.text.as_bytes(), count)?], None))
        }
    }
}

#[test]
fn every_sample_gives_its_rows_or_is_refused() {
    for line in include_str!("../../tests/fixtures/rows.jsonl").lines() {
        let sample: Sample = serde_json::from_str(line).unwrap();
        match sample.read() {
            Ok((rows, aim)) => assert_eq!((Some(rows), aim), (sample.rows, sample.aim), "{line}"),
            Err(error) => assert!(sample.rows.is_none() || sample.or_refused, "{line}: {error}"),
        }
    }
}

/// `ROW` stands for the cards, and `COUNT` for their number.
const WRAPPINGS: [&str; 16] = [
    "ROW",
    "COUNT\nROW\n",
    "cards: ROW",
    "N = COUNT\narr = ROW",
    "Week 12\r\n\r\nROW\r\n",
    "// COUNT\n// ROW",
    "/*\nROW\n*/",
    "# 2026\n```\nROW\n```",
    "### Sample Input 2\nCopy\nCOUNT\nROW\n### Sample Output 2\n11 7",
    "输入：ROW\n输出：3\n解释：先手取 [1, 2]",
    "[ROW]",
    "[ROW],COUNT",
    "arr=【ROW】。先手取走后剩下[1,2,3]",
    "int a[COUNT] = {ROW}; // 2 players",
    "assert_eq!(best(vec![ROW]), 11);",
    "Example 1:\n**Input:** nums = (ROW)\n**Output:** true",
];
const GAPS: [&str; 9] = [" ", "  ", "\t", ",", ", ", ";", " | ", "，", "、"];
const SPELLINGS: [&str; 6] = ["N", "N.0", "NL", "\"N\"", "'N'", "N.00"];

proptest! {
    #![proptest_config(Config {
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..Config::with_cases(1_000)
    })]

    #[test]
    fn a_row_in_any_wrapping_is_read_as_that_row(
        values in prop::collection::vec(prop_oneof![-9..=999_i64, -Card::LIMIT..=Card::LIMIT], 3..60),
        wrapping in select(&WRAPPINGS[..]),
        gap in select(&GAPS[..]),
        spelling in select(&SPELLINGS[..]),
    ) {
        let words = Vec::from_iter(values.iter().map(|it| spelling.replace('N', &it.to_string())));
        let text = wrapping.replace("COUNT", &values.len().to_string());
        let text = text.replace("ROW", &words.join(gap));
        prop_assert_eq!(row(text.as_bytes(), None), Ok(values), "{}", text);
    }
}

#[test]
fn a_card_may_be_padded_grouped_or_given_in_full_with_an_exponent() {
    let text = "003 +4 3_000 5. 1.050e+02 7i64 −８";
    assert_eq!(row(text.as_bytes(), None), Ok(vec![3, 4, 3_000, 5, 105, 7, -8]));
}

#[test]
fn a_byte_order_mark_is_followed_however_the_bytes_arrive() {
    let text = "\u{FEFF}标题\r\n１，２，100\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(bytes));
    for bytes in [text.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(row(&bytes[..], None), Ok(vec![1, 2, 100]));
        assert_eq!(row(Trickle(&bytes), None), Ok(vec![1, 2, 100]));
    }
    let error = row(Trickle(b"a\r\n\r\n1 x"), None).unwrap_err().to_string();
    assert!(error.starts_with("line 3, column 3:"), "{error}");
}

#[test]
fn bytes_of_another_encoding_are_harmless_in_a_title_and_named_elsewhere() {
    assert_eq!(row(&b"\xD3\xCE\xCF\xB7 1\n5 6"[..], None), Ok(vec![5, 6]));
    for bytes in [&b"1\xA3\xAC2"[..], b"\x965\n6\n7", b"\xA3\xB1\xA3\xAC", b"1\x002\x00"] {
        assert!(refusal(bytes).contains("UTF-8"), "{bytes:?}");
    }
}

#[test]
fn a_quoted_word_is_short_and_has_no_control_characters() {
    let error = refusal(format!("1 2 \x07\u{9B}{}", "x".repeat(100_000)));
    assert!(error.len() < 200 && !error.contains(char::is_control), "{error}");
}

/// Cards of every length and both signs, which take more than `HEAD` to write.
fn long_row() -> Vec<Points> {
    (1..=150_000_i64)
        .map(|n| (n * n * 7_919 % 1_999_999_999_999 - Card::LIMIT) >> (n % 40))
        .collect()
}

#[test]
fn a_long_row_is_streamed_in_each_layout() {
    let values = long_row();
    let page = Vec::from_iter(values.chunks(10).map(|line| joined(line, " "))).join("\n");
    for (text, count) in [
        (joined(&values, " "), None),
        (format!("value\r\n{}\r\n", joined(&values, "\r\n")), None),
        (format!("Input:\n150000\n{page}\n"), None),
        (format!("150000\nnums = [{}];\n", joined(&values, ", ")), None),
        (format!("150000 {page}"), Some(Count::First)),
        (page, Some(Count::None)),
    ] {
        assert!(text.len() > HEAD);
        assert!(row(text.as_bytes(), count).unwrap() == values, "{text:.30}");
    }
}

#[test]
fn a_long_text_is_refused_at_the_place_of_its_fault() {
    let line = "123456789 ".repeat(120_000);
    let column = "123456789\n".repeat(120_000);
    for (text, expected) in [
        (format!("{line}x"), "line 1, column 1200001: `x`"),
        (format!("{line}1,2"), "line 1, column 1200003: the separator changes"),
        (format!("{line}\n11"), "line 2, column 1: `11` seems to begin a second row"),
        (format!("{column}11 7"), "line 120001, column 4: `7` seems to begin a second row"),
        (format!("120000\n{column}"), "line 1, column 1: 120000 may be part of the row"),
        (format!("7\n{line}"), "line 1, column 1: the count is 7"),
        (format!("a = [{line}"), "line 1, column 5: the list"),
        (format!("[{line}]\nOutput: 3"), "line 2, column 1: `Output: 3` follows the row"),
    ] {
        let error = refusal(text);
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn the_rows_of_a_long_text_are_streamed_in_each_shape() {
    let values = long_row();
    let cases = Vec::from_iter(values.chunks(30));
    let file = |case: &str| {
        String::from_iter(cases.iter().map(|cards| case.replace("ROW", &joined(cards, " "))))
    };
    for text in [
        file("ROW\n"),
        file("[ROW]\n"),
        format!("[{}]", file("[ROW],")),
        format!("5000\n{}", file("30\nROW\n")),
        format!("{}0\n", file("30 ROW\n")).replacen("30 ", "5000\n30 ", 1),
    ] {
        assert!(rows(&text, None).unwrap() == cases, "{text:.30}");
    }
    let error = rows(&format!("5001\n{}", file("30\nROW\n")), None).unwrap_err().to_string();
    assert!(error.contains("given as 5001, but there are 5000"), "{error}");
    let one_case = format!("1\n150000\n{}", joined(&values, " "));
    assert!(rows(&one_case, None).unwrap() == [values]);
}

#[test]
fn endless_input_with_no_card_is_refused() {
    for byte in *b" \n\0y#,[\"7" {
        assert!(row(io::repeat(byte), None).is_err(), "{byte}");
        assert!(Reader::new(io::repeat(byte), None).rows().is_err(), "{byte}");
    }
}
