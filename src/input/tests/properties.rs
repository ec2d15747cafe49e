//! What holds for generated rows and texts.

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use super::{Count, encodings, read, read_in, rows_in};

fn values() -> impl Strategy<Value = Vec<i64>> {
    let value = (0..=12_u32).prop_flat_map(|digits| -(10_i64.pow(digits))..=10_i64.pow(digits));
    prop::collection::vec(value, 2..120)
}

/// The ways to write one number.
const SPELLINGS: [fn(i64) -> String; 6] = [
    |value| format!("{value}"),
    |value| format!("{value:+}"),
    |value| format!("{value}.0"),
    |value| format!("\"{value}\""),
    |value| value.to_string().replace('-', "−"),
    |value| {
        let wide = |c: char| char::from_u32(u32::from(c) + 0xFEE0).unwrap();
        value.to_string().chars().map(wide).collect()
    },
];

/// The ways to lay out a row: `@` is the cards and `%` their count.
const FRAMES: [&str; 12] = [
    "@",
    "@\n",
    "%\n@\n",
    "# note\n\nGame 1 🎴\n@\n\n",
    "[@]",
    "[@],%",
    "Input: nums = [@]\nOutput: true",
    "int a[%] = {@};",
    "N = %, arr[] = {\n@\n}",
    "(@)",
    "输入：【@】。",
    "%\n[@]",
];

/// A row, and one of the accepted ways to write it.
fn written_row() -> impl Strategy<Value = (Vec<i64>, String)> {
    let gaps = [" ", "   ", "\t", ",", ", ", " , ", ";", "; ", "，", "、", "；", "\n", ",\n  "];
    let style = (select(&SPELLINGS[..]), select(gaps.to_vec()), select(&FRAMES[..]));
    (values(), style, select(&["\n", "\r\n", "\r"][..]))
        .prop_filter("a column with a count needs a flag", |(values, (_, gap, frame), _)| {
            let looks_counted = usize::try_from(values[0]) == Ok(values.len() - 1);
            !(gap.contains('\n') && (looks_counted || frame.starts_with("%\n@")))
        })
        .prop_map(|(values, (spell, gap, frame), line_end)| {
            let cards = values.iter().copied().map(spell).collect::<Vec<_>>().join(gap);
            let text = frame.replace('%', &values.len().to_string()).replace('@', &cards);
            (values, text.replace('\n', line_end))
        })
}

/// A row in any mixture of labels, comments, counts and prose, which need not make sense together.
fn wrapped_in_text() -> impl Strategy<Value = (Vec<i64>, String)> {
    let above = [
        "",
        "Example 1:\n",
        "486. Predict the Winner\n",
        "// see (3, 4)\n",
        "int d[50];\n",
        "N = %\n",
    ];
    let label =
        ["", "Input: ", "Input:\n", "输入：", "Sample Input 1\n", "nums = ", "Input: nums = "];
    let count = ["", "%\n"];
    let brackets = ["@", "[@]", "{@}", "(@)", "vec![@]", "f(\"{}\", [@])"];
    let below = [
        "",
        " # best of 3",
        "\nOutput: 11",
        " 输出：11",
        "\nSample Output\n11 7",
        "\nThe first player takes (2, 9).",
        "\nExplanation: [5, 2] is left.\n1 <= n <= 20",
        "\n/* 1 2 3 */",
    ];
    let gap = select(vec![" ", ",", ", ", "\t", "，", "; ", "\n"]);
    let parts = [&above[..], &label, &count, &brackets, &below].map(|part| select(part.to_vec()));
    // A first card that equals the count of the rest is the likeliest to be misread.
    let row = (prop::collection::vec(-99..=99_i64, 2..11), prop::option::of(-99..=99_i64))
        .prop_map(|(rest, first)| {
            [vec![first.unwrap_or(rest.len().try_into().unwrap())], rest].concat()
        });
    (row, gap, parts, select(vec!["", "", "// ", "# ", " * "])).prop_map(
        |(values, gap, parts, mark)| {
            let cards = values.iter().map(i64::to_string).collect::<Vec<_>>().join(gap);
            let text = parts.concat().replace('%', &values.len().to_string()).replace('@', &cards);
            (values, Vec::from_iter(text.lines().map(|line| format!("{mark}{line}"))).join("\n"))
        },
    )
}

/// Long regular runs, which the fast path takes, broken by anything at all.
fn nearly_a_row() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "7",
        "-12",
        "123",
        "000",
        "123456789",
        "9999999999999",
        "1.5",
        ".",
        "-",
        "x",
        ",",
        " ",
        ";",
        "\t",
        "\n",
        "\r",
        "[",
        "]",
        "(",
        "{",
        "=",
        "#",
        "\"",
        "，",
        "\u{A0}",
    ];
    let cards = ["0", "5", "-40", "200", "12345678", "1000000000000"];
    let gaps = [" ", ",", ", ", "\t", "\n", "\r\n", ",\n", "\n\n", "\",\""];
    let run = (select(cards.to_vec()), select(gaps.to_vec()), 1..70_usize)
        .prop_map(|(card, gap, times)| format!("{card}{gap}").repeat(times).into_bytes());
    let piece = select(pieces.to_vec()).prop_map(Vec::from);
    let part = prop_oneof![5 => run, 6 => piece, 1 => prop::collection::vec(any::<u8>(), 1..4)];
    prop::collection::vec(part, 0..8).prop_map(|parts| parts.concat())
}

/// A row wrapped over lines, and the same with one byte changed.
fn wrapped_row() -> impl Strategy<Value = (Vec<i64>, String, Vec<u8>)> {
    let gaps =
        select(vec![(" ", "\n"), (" ", " \r\n"), (",", "\n"), (",", ",\n"), (", ", ",\n  ")]);
    let slip = (any::<prop::sample::Index>(), select(&b" ,;\n\r0-x\""[..]));
    (values(), gaps, 2..9_usize, select(vec!["%\n@\n", "[@]"]), slip).prop_map(
        |(values, (inline, wrap), width, frame, (place, byte))| {
            let words: Vec<String> = values.iter().map(i64::to_string).collect();
            let lines: Vec<String> = words.chunks(width).map(|line| line.join(inline)).collect();
            let text = frame.replace('%', &words.len().to_string()).replace('@', &lines.join(wrap));
            let mut slipped = text.clone().into_bytes();
            *place.get_mut(&mut slipped) = byte;
            (values, text, slipped)
        },
    )
}

fn any_count() -> impl Strategy<Value = Option<Count>> {
    select(vec![None, Some(Count::First), Some(Count::None)])
}

proptest! {
    #![proptest_config(Config {
        cases: 1_500,
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn a_row_in_any_accepted_form_reads_back_wherever_reads_end(
        (values, text) in written_row(),
        encoding in 0..4_usize,
        size in prop_oneof![1..300_usize, Just(usize::MAX)],
    ) {
        prop_assert_eq!(read_in(size, &encodings(&text)[encoding], None), Ok(values), "{}", text);
    }

    #[test]
    fn a_row_in_any_text_is_read_or_refused_but_never_misread((values, text) in wrapped_in_text()) {
        // `Input: 2` above two cards is how a count is written.
        let count = values.len() - 1;
        prop_assume!(![": ", "：", "= "].iter().any(|mark| text.contains(&format!("{mark}{count}\n"))));
        prop_assert_eq!(read(&text).unwrap_or_else(|_| values.clone()), values, "{}", text);
    }

    #[test]
    fn the_fast_path_changes_no_card_and_no_error(bytes in nearly_a_row(), count in any_count()) {
        prop_assert_eq!(read_in(usize::MAX, &bytes, count), read_in(1, &bytes, count));
        prop_assert_eq!(rows_in(usize::MAX, &bytes, count), rows_in(1, &bytes, count));
    }

    #[test]
    fn a_wrapped_row_reads_back_and_a_slip_in_it_is_not_skimmed_over(
        (values, text, slipped) in wrapped_row(),
    ) {
        // Lines that are all like `1,5` may be a column of decimals.
        let is_doubtful = |error: &String| error.contains("decimal comma") && text.starts_with('[');
        if !read(&text).is_err_and(|error| is_doubtful(&error)) {
            prop_assert_eq!(read(&text), Ok(values), "{}", text);
        }
        prop_assert_eq!(read(&slipped), read_in(1, &slipped, None));
    }

    #[test]
    fn arbitrary_bytes_give_cards_or_a_clean_message(
        mark in select(vec![&b""[..], b"\xFF\xFE", b"\xFE\xFF"]),
        bytes in prop::collection::vec(any::<u8>(), 0..60),
        count in any_count(),
    ) {
        if let Err(message) = read_in(7, &[mark, &bytes].concat(), count) {
            prop_assert!(!message.contains(char::is_control), "{:?}", message);
        }
    }
}
