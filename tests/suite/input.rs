//! Giving a row to the command: as arguments, in a file, or on standard input.

use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;

use crate::support::command::{assert_refused, outputs, printed, run};

/// The cards that the command read, which are the diagonal of fmap.
fn cards(args: &str, input: &str) -> Value {
    let output = run(&format!("solve {args} --tables --json"), input);
    let answer: Value =
        serde_json::from_slice(&output.stdout).unwrap_or_else(|_| panic!("{input}: {output:?}"));
    answer["fmap"].as_array().unwrap().iter().enumerate().map(|(i, line)| line[i].clone()).collect()
}

fn solve_file(flag: &[&str], path: &Path) -> assert_cmd::assert::Assert {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cardrow"));
    command.args(["solve", "--print", "first"]).args(flag).arg(path).assert()
}

fn message(assert: &assert_cmd::assert::Assert) -> String {
    String::from_utf8_lossy(&assert.get_output().stderr).into()
}

/// What a command prints, on one line, and what it says besides.
fn answer(args: &str, input: &str) -> (String, String) {
    let [printed, said] = outputs(args, input);
    (printed.lines().collect::<Vec<_>>().join(" "), said)
}

#[test]
fn a_receipt_follows_whenever_a_number_other_than_a_count_is_passed_over() {
    let long = format!("Game 9\n{}", "5 ".repeat(20));
    for (input, said) in [
        ("Input: 6 9 1 2\nOutput: 11", "Read 4 cards: 6 9 1 2\n"),
        ("Input: 6 9 1 2\nOutput: 4", "Read 4 cards: 6 9 1 2\n"),
        ("# 2026\n6 9 1 2", "Read 4 cards: 6 9 1 2\n"),
        ("nums = [6,9,1,2]\nThen [9,1,2] is left.", "Read 4 cards: 6 9 1 2\n"),
        (&long, "Read 20 cards: 5 5 5 5 5 5 5 5 5 5 5 5 ...\n"),
        ("4\n6 9 1 2", ""),
        ("[6,9,1,2],4", ""),
        ("N = 4, row2[4] = {6, 9, 1, 2}", ""),
        ("title\n6.0\n\n9.0\n", ""),
    ] {
        assert_eq!(answer("solve --print first", input).1, said, "{input}");
    }
    let examples = "Input: 1 5 2\nOutput: 3\nInput: 5 3\nOutput: 5";
    assert_eq!(answer("solve --each-line", examples).1, "Read 3 cards: 1 5 2\nRead 2 cards: 5 3\n");
    assert_eq!(answer("solve --each-line", "2\n3\n1 5 2\n2\n5 3\n0").1, "");
}

#[test]
fn a_refusal_gives_the_place_and_quotes_what_is_in_the_way() {
    for (input, expected) in [
        ("标题\r\n\r\n１，２，x", "line 3, column 5: `x` is not a number"),
        ("cards 5 3 7 10 (4)", "line 1, column 1: `cards 5 3 7 10 (4)` mixes words and numbers"),
        ("week,a,b,c\n1,5,3,7", "line 1, column 1: `week,a,b,c` names several columns"),
        ("6,9,1,2 11", "line 1, column 9: the separator changes at `11`"),
        ("[1,200, 2,500]", "line 1, column 9: the separator changes at `2`"),
        ("1,000", "line 1, column 3: `000` may be the end of a number"),
        ("\"1,200\"", "line 1, column 1: the quotes at `\"1`"),
        ("1.000 2", "line 1, column 1: the point in `1.000`"),
        ("5 1.2E+11", "line 1, column 3: `1.2E+11` may have been rounded"),
        ("1. 5 3", "line 1, column 4: `1.` at the start may number the line"),
        ("\t5\t3", "line 1, column 1: there is an empty cell"),
        ("value\nabout 12\n6\n9", "line 2, column 1: `about 12` may be a title or"),
        ("NaN\n6\n9", "line 1, column 1: `NaN` stands for a missing value"),
        ("6\n#WERT!\n9", "line 2, column 1: `#WERT!` stands for a missing value"),
        ("6\n9\n# 1", "line 3, column 3: only some of the numbers are in comments"),
        ("k = 2\n6\n9\n1", "line 1, column 5: `2` has a name"),
        ("[6, 9, ...]", "line 1, column 8: `...` is not a number: a list must hold"),
        ("a = [6, 9", "line 1, column 5: the list `[6, 9` is not closed"),
        ("[0] * 5", "line 1, column 1: `[0]` is part of an expression"),
        ("[6, 9].repeat(2)", "line 1, column 1: `[6, 9]` is part of an expression"),
        ("dfs(0, 3)", "line 1, column 4: `(0, 3)` may be code"),
        ("n in [1, 20]\n6 9", "line 2, column 1: `6 9` lies outside the list"),
        ("x = [[1, 2], [3, 4]]", "line 1, column 14: `[3, 4]` seems to begin a second row"),
        ("a = {1, 2};\nb = new int[] {3, 4};", "line 2, column 15: `{3, 4}` seems to begin"),
        ("6 9\nOutput: 9\n5 3\nOutput: 5", "line 4, column 1: `Output:` is a second output"),
        ("Input / Output\n6 9", "line 1, column 1: `Input / Output` names both"),
        ("Output: 9\n6 9", "line 1, column 1: no row comes before `Output:`"),
    ] {
        assert_refused("solve", input, expected);
    }
}

#[test]
fn the_flag_that_a_refusal_names_settles_it() {
    for (flags, input, advice, scores) in [
        ("", "3\n30\n25\n10", "--count first", "40"),
        ("", "1 2\n100 4", "--count none", "101"),
        ("", "[1,5,2]\n[5,3]", "--each-line", "3 5"),
        ("", "Input: 1 5 2\nOutput: 3\nInput: 5 3", "--each-line", "3 5"),
        ("", "2\n3\n1 5 2\n2\n5 3", "--each-line", "3 5"),
        ("--each-line", "2 5 3\n3 1 5 2", "--count first", "5 3"),
        ("--each-line", "4\n5 3\n7 10\n3\n1 5 2\n0", "--count first", "15 3"),
        ("--each-line", "7\n1 5 2", "--count none", "7 3"),
    ] {
        assert_refused(&format!("solve {flags}"), input, advice);
        assert_eq!(answer(&format!("solve --print first {flags} {advice}"), input).0, scores);
    }
}

#[test]
fn no_flag_is_advised_that_would_make_a_count_or_an_answer_a_card() {
    for (input, cause) in [
        ("4 2\n6 9 1 2", "another number"),
        ("5\n6 9 1 2", "the count is 5"),
        ("4\n6 9 1 2\n11", "the count is 4"),
        ("6 9 1 2\n11", "may be the answer"),
    ] {
        let (printed, said) = answer("solve", input);
        assert!(printed.is_empty() && said.contains(cause) && !said.contains("--"), "{said}");
    }
}

/// The rows are the known examples of `1 5 2`, `5 3 7 10` and `8 15 3 7`.
#[test]
fn each_line_reads_lines_lists_and_a_judges_cases() {
    for (input, expected) in [
        ("2\n4\n5 3 7 10\n4\n8 15 3 7\n", "15 22"),
        ("2\n4 5 3 7 10\n3 1 5 2\n", "15 3"),
        ("4 5 3 7 10\n3 1 5 2\n0\n", "15 3"),
        ("4\n5 3 7 10\n3\n1 5 2\n-1\n", "15 3"),
        ("// 1 5 2\n// 8 15 3 7", "3 22"),
        ("[1,5,2],3\n[1,5,2],3\n[8,15,3,7],4", "3 3 22"),
        ("a = [1,5,2]\nb = [8,15,3,7]", "3 22"),
    ] {
        assert_eq!(answer("solve --each-line --print first", input).0, expected, "{input}");
    }
    assert_refused("solve --each-line", "a = [1,5,2]\nf([5,3])", "some lists follow a `=`");
    assert_refused("solve --each-line --count first", "3\n1 5 2\n3\n6 9", "line 3, column 1");
}

/// 8 is 2+2+2+2, 2+2+4 or 4+4.
#[test]
fn change_takes_its_aim_from_the_text_and_checks_it_against_the_flag() {
    for input in [
        "amount = 8, coins = [2,4,5]",
        "coins = 2,4,5, target = 8",
        "coins: 2 4 5\ntarget: 8",
        "amount =\n8\ncoins =\n[2,4,5]",
        "int sum = 0;\nint aim = 8;\nint[] coins = {2, 4, 5};",
        "3 8\n2 4 5",
        "8 3\n2\n4\n5",
        "2 4 5\n8",
        "8\n[2,4,5]",
        "[2,4,5],3,8",
    ] {
        for flags in ["", "--aim 8"] {
            let (printed, said) = answer(&format!("dp change {flags}"), input);
            assert_eq!(printed, "3", "{input}: {said}");
            assert_eq!(said, "Read 3 coins: 2 4 5\nThe aim is 8\n", "{input}");
        }
        assert_refused("dp change --aim 7", input, "two aims, 7 and 8");
    }
}

#[test]
fn a_number_that_may_be_something_else_is_not_taken_for_the_aim() {
    for input in ["count([2,4,5], 3)", "check(8, [2,4,5], 4)", "Example 1: [2,4,5]", "3\n2 4 5"] {
        assert_refused("dp change", input, "no amount");
        assert_eq!(answer("dp change --aim 8", input).0, "3", "{input}");
    }
}

#[test]
fn an_aim_in_any_other_spelling_is_refused() {
    for written in ["1,000", "1 000", "1e3", "1.5k", "$8", "5万", "10 million", "1 << 3", "n"] {
        let input = format!("coins = [2,4,5], amount = {written}");
        let expected = format!("column 27: `{written}` is not a plain amount");
        assert_refused("dp change --aim 1000", input, &expected);
    }
}

#[test]
fn several_values_are_printed_on_one_line() {
    assert_eq!(printed("solve 4,7,2,9,5,2 --print first,second,best-move", ""), "18 11 right\n");
}

#[test]
fn a_row_may_begin_with_a_minus_wherever_the_flags_stand() {
    for args in ["-5 3 -8", "-5,3,-8", "--moves -5 3 -8", "-5 --count none 3 --moves -8"] {
        assert_eq!(cards(args, ""), serde_json::json!([-5, 3, -8]), "{args}");
    }
    assert_eq!(printed("solve --print margin -- -5 3", ""), "8\n");
    assert_refused("solve -5,x", "", "line 1, column 4");
}

#[test]
fn a_negative_row_hides_no_mistyped_flag_and_steals_no_value() {
    assert_refused("solve -5,3 --jsno", "", "--json");
    assert_refused("solve -5,3 -x", "", "unexpected argument '-x'");
    assert_refused("solve 1,2 --method -5", "", "invalid value '-5'");
}

#[test]
fn a_row_comes_from_one_place_only() {
    assert_refused("solve 1,2 --file -", "3,4", "cannot be used with");
    assert_eq!(cards("--file -", "3,4"), serde_json::json!([3, 4]));
}

#[test]
fn a_file_is_read_and_named_in_its_errors() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("row.txt");
    assert!(message(&solve_file(&["--file"], &path).code(2)).contains("row.txt"));
    assert!(message(&solve_file(&["--file"], folder.path()).code(2)).contains("directory"));

    std::fs::write(&path, "4\n1 2 100 4\n").unwrap();
    solve_file(&["--file"], &path).success().stdout("101\n");
    assert!(message(&solve_file(&[], &path).code(2)).contains("--file"));

    std::fs::write(&path, "1\n2\nx\n").unwrap();
    assert!(message(&solve_file(&["--file"], &path).code(2)).contains("row.txt: line 3, column 1"));
}

#[test]
#[cfg(unix)]
fn on_a_terminal_a_missing_row_is_explained_rather_than_awaited() {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_cardrow"));
    command.arg("solve");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    // Dropping the writer types an end of file, so a command that does wait fails instead of hanging.
    let mut screen = terminal.master.try_clone_reader().unwrap();
    drop(terminal.master.take_writer());
    let mut shown = String::new();
    screen.read_to_string(&mut shown).unwrap();
    assert_eq!(child.wait().unwrap().exit_code(), 2);
    assert!(shown.contains("no row given"), "{shown}");
}
