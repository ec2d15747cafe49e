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

#[test]
fn every_example_gives_its_cards_or_its_error() {
    for line in include_str!("../fixtures/input-forms.jsonl").lines() {
        let form: Value = serde_json::from_str(line).unwrap();
        let args: Option<Vec<String>> = serde_json::from_value(form["args"].clone()).unwrap();
        let (args, text) = (args.unwrap_or_default().join(" "), form["text"].as_str().unwrap());
        match form["error"].as_str() {
            Some(word) => assert_refused(&format!("solve {args}"), text, word),
            None => assert_eq!(cards(&args, text), form["cards"], "{line}"),
        }
    }
}

/// What a command prints, on one line, and what it says besides.
fn answer(args: &str, input: &str) -> (String, String) {
    let [printed, said] = outputs(args, input);
    (printed.lines().collect::<Vec<_>>().join(" "), said)
}

#[test]
fn what_was_read_is_said_whenever_a_number_other_than_the_count_is_left_out() {
    let long = format!("Game 9\n{}", "5 ".repeat(20));
    for (input, said) in [
        ("Input: 6 9 1 2\nOutput: 11", "Read 4 cards: 6 9 1 2\n"),
        ("6 9 1 2 # 7", "Read 4 cards: 6 9 1 2\n"),
        (&long, "Read 20 cards: 5 5 5 5 5 5 5 5 5 5 5 5 ...\n"),
        ("9,1,5\n\"\",\"\",\"\"\n", "Read 3 cards: 9 1 5\n"),
        ("[1, 1, 3, 3]\nOutput: 4", "Read 4 cards: 1 1 3 3\n"),
        ("数组为6\n9\n1", "Read 2 cards: 9 1\n"),
        ("value\n-\n9\n1\n5", "Read 3 cards: 9 1 5\n"),
        ("6\n9\n\n1\n2", "Read 4 cards: 6 9 1 2\n"),
        ("6\r\n\r\n9\r\n1", "Read 3 cards: 6 9 1\n"),
        ("6\n\n9", "Read 2 cards: 6 9\n"),
        ("6\r9\r\r1", "Read 3 cards: 6 9 1\n"),
        ("brak\n6\n9", "Read 2 cards: 6 9\n"),
        ("Game #1: [6, 9]", "Read 2 cards: 6 9\n"),
        ("，9，1，5", "Read 3 cards: 9 1 5\n"),
        ("Input: 3\n1\n5\n2", "Read 3 cards: 1 5 2\n"),
        ("—\n9\n1\n5", "Read 3 cards: 9 1 5\n"),
        ("[7; 3]", "Read 2 cards: 7 3\n"),
        ("return dfs(0, 3);", "Read 2 cards: 0 3\n"),
        ("x = dp[0, 3]", "Read 2 cards: 0 3\n"),
        ("best = {0, 0}", "Read 2 cards: 0 0\n"),
        ("int dx[] = {-1, 0, 1, 0};", "Read 4 cards: -1 0 1 0\n"),
        ("dfs(2, 3, 1)", "Read 3 cards: 2 3 1\n"),
        ("x = dp[0, 1, 2]", "Read 3 cards: 0 1 2\n"),
        ("nums = [6, 9]\nreturn dfs(0, 1, 1)", "Read 2 cards: 6 9\n"),
        ("List.of(2, 3, 1)", ""),
        ("nums = [0, 0]", ""),
        ("test = [0, 5]", ""),
        ("[0, 0]", ""),
        (",9,1,5", "Read 3 cards: 9 1 5\n"),
        ("9,1,5,", "Read 3 cards: 9 1 5\n"),
        ("\"\" 9 1 5", "Read 3 cards: 9 1 5\n"),
        ("6 9 1 2\t11", "Read 5 cards: 6 9 1 2 11\n"),
        ("nums = [6,9,1,2]\nnums.append(4)", "Read 4 cards: 6 9 1 2\n"),
        ("[1, 1, 3, 3]\n4", "Read 4 cards: 1 1 3 3\n"),
        ("### 6 9 1", "Read 3 cards: 6 9 1\n"),
        ("6 9 1 ###", "Read 3 cards: 6 9 1\n"),
        (",a,b,c\n0,6,9,1\n", "Read 4 cards: 0 6 9 1\n"),
        ("   a  b  c\n0  6  9  1", "Read 4 cards: 0 6 9 1\n"),
        ("\"\",\"V1\",\"V2\",\"V3\"\n\"1\",6,9,2", "Read 4 cards: 1 6 9 2\n"),
        (",a,b,c\n42,6,9,1", "Read 4 cards: 42 6 9 1\n"),
        ("The first game\n42 6 9 1", ""),
        ("a,b,c,d\n0,6,9,1", ""),
        ("[6,9,1,2],4", ""),
        ("# title\n\n6\n9\n1\n\n", ""),
        ("title\n\"6\",\"9\"", ""),
        ("4\n6 9 1 2", ""),
        ("N = 4, a[4] = {6, 9, 1, 2}", ""),
    ] {
        assert_eq!(answer("solve --print first", input).1, said, "{input}");
    }
    for input in ["Input: 1 5 2\nOutput: 3", "3\n1 5 2\n-1"] {
        let said = answer("solve --each-line --print first", input).1;
        assert_eq!(said, "The numbers after the last row were not read as cards.\n");
    }
}

#[test]
fn a_row_that_may_be_code_or_lack_a_cell_is_pointed_out_among_other_rows() {
    for (code, said) in [
        ("res = []", "Read an empty row"),
        ("nums = []", "Read an empty row"),
        ("seen = [7]", "Read 1 card: 7"),
        ("return dfs(0, 3)", "Read 2 cards: 0 3"),
        ("return dfs(0, 3, 1)", "Read 3 cards: 0 3 1"),
        ("dy = [0, 1, 0, -1]", "Read 4 cards: 0 1 0 -1"),
        ("[7; 3]", "Read 2 cards: 7 3"),
        (",5,233,7", "Read 3 cards: 5 233 7"),
        ("5;233;7;", "Read 3 cards: 5 233 7"),
        ("\t5\t233\t7", "Read 3 cards: 5 233 7"),
    ] {
        let notes = answer("solve --each-line", &format!("[6,9,1,2]\n{code}\n[1,5,2]")).1;
        assert!(notes.starts_with(said) && notes.lines().count() == 1, "{notes}");
    }
}

#[test]
fn counts_that_might_be_cards_are_pointed_out_once() {
    for (input, said) in [
        ("2 7 9\n3 1 5 2", "If those numbers are cards, use --count none."),
        ("7\n1 5 2\n1 5 233 7", "If those numbers are cards"),
        ("4\n5 3 7 10\n5\n8 15 3 7\n0", "If those numbers are cards"),
        ("2\n5 3 7 10\n1 5 2", "the number of rows"),
        ("4\n5 3 7\n3\n1 5 2", "not all of them fit"),
        ("4 5 3 7 10\n3 1 5\n0", "not all of them fit"),
    ] {
        let warnings = answer("solve --each-line", input).1;
        assert!(warnings.contains(said) && warnings.lines().count() == 1, "{warnings}");
        assert_eq!(answer("solve --each-line --count none", input).1, "");
    }
    assert_eq!(answer("solve --each-line", "4\n5 3 7 10\n3\n1 5 2").1, "");
    let said = answer("solve --each-line", "3 1 5 2 # 7\n2 5 6").1;
    assert!(said.ends_with("--count none.\nRead 3 cards: 1 5 2\n"), "{said}");
}

/// The rows are the known examples of `1 5 2`, `5 3 7 10` and `8 15 3 7`.
#[test]
fn a_judges_file_is_read_by_its_shape() {
    for (flags, input, expected) in [
        ("", "2\n4\n5 3 7 10\n4\n8 15 3 7\n", "15 22"),
        ("", "4\n5 3\n7 10\n3\n1 5 2\n0\n", "15 3"),
        ("", "2\n4 5 3 7 10\n3 1 5 2\n", "15 3"),
        ("", "4 5 3 7 10\n3 1 5 2\n0\n", "15 3"),
        ("", "4\n5 3 7 10\n3\n1 5 2\n-1\n", "15 3"),
        ("", "2\n4 5 3 7 10\n3 1 5 2\n-1\n", "15 3"),
        ("", r#"[{"a":[1,5,2],"expected":[3,5]},{"output":[22,11],"a":[8,15,3,7]}]"#, "3 22"),
        ("", "Input: 1 5 2\nOutput: 3\nInput: 8 15 3 7\nOutput: 22", "3 22"),
        ("", "// 1 5 2\n// 8 15 3 7", "3 22"),
        ("", "2\n5 3 7 10\n1 5 2\n", "15 3"),
        ("", "2\n[5,3,7,10]\n[7]\n", "15 7"),
        ("--count none", "2\n5 3 7 10\n1 5 2\n", "2 15 3"),
        ("", "3\n5\n6\n", "3 5 6"),
        ("", "2\n3\n1\n5\n2\n4\n8\n15\n3\n7\n", "3 22"),
        ("", "nums = [1,5,2]\nOutput: 3\nExplanation: 2, then 1\nx = [8,15,3,7]", "3 22"),
        ("", "1 5 2\nOutput: 3\n8 15 3 7\nOutput: 22", "3 22"),
        ("", "x = [1,5,2]\nAnswer: 3\nx = [7]", "3 7"),
        ("", "{\"row\":[1,5,2],\"output\":3}\n{\"expected\":22,\"row\":[8,15,3,7]}", "3 22"),
        ("", "1 5\n1 7\n", "5 7"),
        ("", "7\n1,5,2\n8,15,3,7", "7 3 22"),
        ("", "[2,5,6]\n[2,1,1]", "8 3"),
        ("", "3,1,5,2\n3,9,1,2", "8 11"),
        ("", "[[2],[5,6]]", "2 6"),
        ("", "[(1,2),(3,4)]", "2 4"),
        ("", "3\t1\t5\t2\n3\t9\t1\t2", "8 11"),
        ("", "assert f([1,5,2]) == (3,5)\nassert f([8,15,3,7]) == (22,11)", "3 22"),
        ("", "assert a == [1,5,2]\nassert b == [8,15,3,7]", "3 22"),
        ("--count first", "1\n3\n1 5 2\n", "3"),
        ("--count none", "3\n1 5 2\n0\n", "3 3 0"),
    ] {
        let args = format!("solve --each-line --print first {flags}");
        assert_eq!(answer(&args, input).0, expected, "{input}");
    }
    let said = answer("solve --each-line --count first", "3\n1 5 2\n-1\n2\n6 9").1;
    assert!(said.contains("line 3, column 1: the count is -1"), "{said}");
    // The lines that decide would also fit one case of 40,000 cards.
    for case in ["3\n1 5 2\n", "3 1 5 2\n", "1,5,2\n"] {
        let many = format!("40000\n{}", case.repeat(40_000));
        let [scores, said] = outputs("solve --each-line --print first", &many);
        assert!(scores == "3\n".repeat(40_000));
        assert_eq!(said.is_empty(), !case.contains(','), "{said}");
    }
}

#[test]
fn a_late_case_that_is_laid_out_in_another_way_is_pointed_out() {
    for odd in ["8\n5 3 7 10\n3\n4 9 2\n", "2 6 9\n"] {
        let input = "3\n5 6 7\n".repeat(5_000) + odd;
        assert!(answer("solve --each-line", &input).1.contains("If those numbers are cards"));
        assert_eq!(answer("solve --each-line --count first", &input).1, "");
    }
}

/// 8 is 2+2+2+2, 2+2+4 or 4+4.
#[test]
fn change_takes_its_aim_from_the_text() {
    for input in [
        "amount = 8, coins = [2,4,5]",
        "coins = 2,4,5, target = 8",
        "arr[2,4,5],aim=8",
        "输入：金额 = 8, coins = [2,4,5]\n输出：3",
        "3 8\n2 4 5",
        "8 3\n2 4 5",
        "3 8\n2\n4\n5",
        "3\n2 4 5\n8",
        "3\n8\n2 4 5",
        "2 4 5\n8",
        "8\n[2,4,5]",
        "[2,4,5],3,8",
        "3 [2,4,5] 8",
        "amount =\n8\ncoins =\n[2,4,5]",
        "coins: 2 4 5\ntarget: 8",
        "long amount = 8L;\ncoins = [2,4,5]",
        "[2,4,5] amount 8",
        "goal = 8, coins = [2,4,5]",
        "int targetAmount = 8;\nint[] coins = {2, 4, 5};",
        "let amount: i32 = 8;\nlet sum = 0;\nlet coins = [2, 4, 5];",
        "def change(amount=0):\n    pass\namount = 8\ncoins = [2,4,5]",
        "amount = 8\ncoins = [2,4,5]\nif amount == 0: pass",
        "coins <- c(2,4,5); amount <- 8",
        "硬币 [2,4,5]，总金额为 8",
        "硬币面值为[2,4,5]，总金额为8。",
        "2 4 5\n目标是 8",
        "coins = [2,4,5]\nThe amount is 8.",
        "硬币面值为[2,4,5]，总金额为8元。",
        "2 4 5\n金额是 8 元",
        "2 4 5\n金额为￥8",
        "coins = [2,4,5]\nThe amount is $8.",
        "coins = [2,4,5]\nThe amount is 8€",
        "coins = [2,4,5]\nThe target is 8 dollars.",
        "change(8, [2,4,5])\nThe amount is USD 8",
        "coins = [2,4,5], amount = 8 €",
        "Münzen: [2,4,5], Betrag: 8",
        "Combination Sum 4\ncoins [2,4,5], target 8",
        "amount := 8\ncoins := []int{2, 4, 5}",
        "assert change(8, [2,4,5]) == 3",
        "assertEquals(2, coinChange(new int[]{2, 4, 5}, 8));",
        "change(8, listOf(2, 4, 5))",
        "Input: coins[] = {2, 4, 5}, V = 8\nOutput: 3",
        "N = 8, M = 3, S[] = {2, 4, 5}",
    ] {
        for flags in ["", "--aim 8"] {
            let (printed, said) = answer(&format!("dp change {flags}"), input);
            assert_eq!(
                (&*printed, &*said),
                ("3", "Read 3 coins: 2 4 5\nThe aim is 8\n"),
                "{input}"
            );
        }
        assert_refused("dp change --aim 7", input, "two aims, 7 and 8");
    }
    assert_refused("dp change --aim 7", "amount =\n3\ncoins =\n[1,2,5]", "two aims, 7 and 3");
    assert_refused("dp change", "3 8\n2 4", "second row");
    assert_refused("dp change", "3 8\n2", "second row");
    assert_refused("dp change", "8\n[]", "count");
    assert_refused("dp change --aim 5", "#REF!\n1\n2\n5", "missing value");
    assert_refused("dp change", "3 11\n1\n,,\n2\n5", "empty cell");
    assert_refused("dp change", "2 4 5", "--aim");
    assert_refused("dp change", "[2,4,5]\n3,000", "thousands");
    assert_refused("dp change", "3\nkinds = 2 4 5, amount = 8", "`kinds`");
    assert_refused("dp change", "coins = [2,4,5]\namount = 1 << 3", "`<<`");
    assert_refused("dp change", "coins = [2,4,5]\namount = 10 million", "`million`");
    assert_refused("dp change --aim 7", "coins = [2,4,5]\namount = 1000L", "7 and 1000");
    assert_eq!(answer("dp change --aim 8", "long sum = 0L;\ncoins = [2,4,5]").0, "3");
    assert_refused("dp change --aim 7", "coins = [2,4,5]\nsum = 1_000", "7 and 1000");
    assert_eq!(answer("dp change --aim 1000", "coins = [500]\namount = 1_000").0, "1");
    assert!(!answer("dp jump", "1\n3\n2 1 1").1.contains("solve"));
    assert!(!answer("dp change", "4 8 1\n2 4 5").1.contains("--count"));
}

#[test]
fn other_numbers_beside_the_coins_are_not_taken_for_the_aim() {
    for input in [
        "assertEquals(4, count([2,4,5]))",
        "count([2,4,5], 3)",
        "check(8, [2,4,5], 4)",
        "N = 3, coins = [2,4,5]",
        "coins = [2,4,5], mod = 1000000007",
        "Example 1: [2,4,5]",
        "search([2,4,5], 0)",
        "for (int i = 1; i < n; i++) {\n[2,4,5]",
        "k = 2\ncoins = [2,4,5]",
        "coins = [2,4,5], whose sum is 11",
        "coins = [2,4,5]\nIf the amount is 0\nthere is one way.",
        "coins = [2,4,5]\nIf the amount is 1, there is none.",
        "coins = [2,4,5]\n总金额为0时只有一种方法",
        "coins = [2,4,5]\n总金额为1元时没有办法",
        "coins = [2,4,5]\nIf the amount is $1, there is none.",
    ] {
        assert_eq!(answer("dp change --aim 8", input).0, "3", "{input}");
        assert_refused("dp change", input, "no amount");
    }
    let said = answer("dp change --aim 8", "3 8 2 4 5").1;
    assert_eq!(said, "Read 5 coins: 3 8 2 4 5\nThe aim is 8\n");
    assert_eq!(answer("dp change --aim 9", "3 8 2 4 5").1, "");
}

#[test]
fn an_aim_that_is_no_plain_number_needs_the_flag() {
    let input = |written| format!("1\n[500]\namount = {written}");
    for (written, aim, cause) in [
        ("10**3", 1000, "`10**3`"),
        ("1e3", 1000, "`1e3`"),
        ("2*10^3", 2000, "`2*10^3`"),
        ("1 thousand", 1000, "`thousand`"),
        ("1 lakh", 100_000, "`lakh`"),
        ("2 Tausend", 2000, "`Tausend`"),
        ("2 mil", 2000, "`mil`"),
        ("2 тыс.", 2000, "`тыс.`"),
        ("2 만원", 20_000, "`만원`"),
        ("1000元", 1000, "`1000元`"),
        ("1,000元", 1000, "`000元`"),
        ("1,000元 = two notes", 1000, "`000元`"),
        ("1,500円", 1500, "`500円`"),
        ("$1000", 1000, "`$1000`"),
        ("€1,500", 1500, "`€1`"),
        ("$1 thousand", 1000, "`$1`"),
        ("1.5k", 1500, "`1.5k`"),
        ("1,000", 1000, "thousands"),
        ("1,500", 1500, "`1,500` makes the amount"),
        ("$ 1,500", 1500, "`1,500` makes the amount"),
        ("1 500", 1500, "`1 500` makes the amount"),
        ("500,500", 500_500, "`500,500` makes the amount"),
    ] {
        assert_refused("dp change", input(written), cause);
        let said = format!("Read 1 coin: 500\nThe aim is {aim}\n");
        assert_eq!(answer(&format!("dp change --aim {aim}"), &input(written)), ("1".into(), said));
        assert_refused("dp change --aim 500", input(written), cause);
    }
    assert_eq!(answer("dp change --aim 1024", &input("2**10")).0, "0");
    for sum in ["900 + 600", "2000-500", "3000 / 2", "10**3 + 500"] {
        assert_refused("dp change", input(sum), "line 3");
        assert_eq!(answer("dp change --aim 1500", &input(sum)).0, "1", "{sum}");
    }
    assert_eq!(answer("dp change --aim 1500", &input("$1500.00")).0, "1");
    assert_refused("dp change", "[500]\n总金额为 5 万元", "no amount");
    assert_refused("dp change", input("1500 € + 500"), "unclear");
    assert_refused("dp change", "[500]\n金额为1元和2元", "no amount");
    assert_refused("dp change", "[500]\n总金额为1,500元", "no amount");
    assert_refused("dp change", "[500]\nThe amount is $1,500", "no amount");
    assert_refused("dp change --aim 15", input("1e4"), "`1e4`");
    assert_refused("dp change --aim 100", input("10^3"), "`10^3`");
    assert_refused("dp change --aim 9", input("9**999"), "`9**999`");
    assert_refused("dp change --aim 1000000", input("1,000,000,000"), "thousands");
    assert_refused("dp change --aim 1000", input("1,500"), "`1,500` makes the amount");
    assert_refused("dp change --aim 1500", input("1,000"), "thousands");
}

#[test]
fn a_sum_of_money_must_equal_the_flag_and_not_only_begin_like_it() {
    let cause = "makes the amount to pay unclear";
    let forms = ["1500元", "１５００元。", "1,500元", "$1500", "¥1,500", "1 500 €", "1,500"];
    for written in forms {
        let input = format!("coins = [500], amount = {written}");
        assert_eq!(answer("dp change --aim 1500", &input).0, "1", "{written}");
        for other in [1, 15_000, 15_001] {
            assert_refused(&format!("dp change --aim {other}"), &*input, cause);
        }
    }
    assert_refused("dp change --aim 500", "硬币：[500]，金额：$1500", "`$1500` makes the amount");
    assert_eq!(answer("dp change --aim 8", "amount=$1\ncoins=(2 4 5)").0, "3");
}

/// This amount is accepted beside `--aim same`, and refused beside each of the others.
fn assert_amount_agrees(written: &str, same: u32, others: [u32; 3]) {
    let input = format!("coins = [1], amount = {written}");
    assert_eq!(answer(&format!("dp change --aim {same}"), &input).0, "1", "{written}");
    for other in others {
        assert_refused(&format!("dp change --aim {other}"), &*input, "amount to pay unclear");
    }
}

#[test]
fn an_amount_with_a_multiplier_must_equal_the_flag() {
    for (written, same, others) in [
        ("1.5k", 1500, [15, 150, 1000]),
        ("$2.01K", 2010, [201, 2009, 20_100]),
        ("5 dozen", 60, [5, 50, 500]),
        ("0.5 million dollars", 500_000, [5, 500, 50_000]),
        ("2 Tausend.", 2000, [2, 200, 2001]),
        ("5万", 50_000, [5, 5000, 55_000]),
        ("１．２万元。", 12_000, [12, 1200, 120_000]),
        ("3 만원", 30_000, [3, 3000, 300_000]),
    ] {
        assert_amount_agrees(written, same, others);
    }
    for (written, same) in
        [("5万5", 55_000), ("5万5千", 55_000), ("5万美元", 50_000), ("5百万", 5_000_000)]
    {
        let input = format!("coins = [1000], amount = {written}");
        assert_eq!(answer(&format!("dp change --aim {same}"), &input).0, "1", "{written}");
        assert_refused("dp change --aim 5", &*input, "unclear");
    }
    assert_eq!(answer("dp change --aim 5", "coins = [1], amount = 5kr").0, "1");
}

#[test]
fn a_decimal_amount_must_equal_the_flag_in_whole_units_or_in_cents() {
    for (written, same, others) in [
        ("1.50", 150, [1, 15, 1500]),
        ("$1.5", 150, [1, 15, 1500]),
        ("0.29", 29, [2, 290, 2900]),
        ("$15.00", 15, [1, 150, 15_000]),
        ("$15.00", 1500, [1, 150, 15_000]),
        ("1,500.25元", 150_025, [1500, 15_002, 1_500_250]),
        ("1.500 €", 1500, [1, 15, 15_000]),
    ] {
        assert_amount_agrees(written, same, others);
    }
}

#[test]
fn an_amount_after_its_currency_is_the_aim() {
    for currency in ["$", "US$", "¥", "USD", "Rs."] {
        let input = format!("coins = [2,4,5], amount = {currency} 8");
        assert_eq!(answer("dp change", &input).0, "3", "{currency}");
        assert_refused("dp change --aim 7", input, "two aims");
    }
    assert_eq!(answer("dp change --aim 8", "coins = [2,4,5]\namount = n -1").0, "3");
}

#[test]
fn no_flag_is_advised_that_would_make_a_count_a_card() {
    let long = format!("40000 2\n{}", "7 ".repeat(40_000));
    for (input, cause) in [
        ("4 2\n6 9 1 2", "another number"),
        ("4 2\n6\n9\n1\n2", "another number"),
        (&long, "another number"),
        ("5\n6 9 1 2", "the count is 5"),
        ("4\n6 9 1 2\n11", "the count is 4"),
        ("2\n5 3 7 10\n8 15 3 7", "the count is 2"),
        ("2\n4\n5 3 7 10\n5\n8 15 3 7", "the count is 2"),
    ] {
        let (printed, said) = answer("solve", input);
        assert!(printed.is_empty() && said.contains(cause) && !said.contains("--"), "{said}");
    }
    assert_refused("solve", "2 1\n100 4", "--count none");
}

#[test]
fn no_flag_is_advised_that_would_make_an_answer_or_an_index_a_card() {
    let long = "7 ".repeat(40_000) + "\n140000";
    for (input, cause) in [
        ("6 9 1 2\n11", "may be the answer"),
        ("6 9 1 2\n11 7", "may be the answer"),
        ("[6, 9, 1, 2]\n11 7", "may be the answer"),
        (&long, "may be the answer"),
        ("   cards\n0  6\n1  9\n2  1\n3  2", "number the lines"),
        ("1\t6\n2\t9\n3\t1\n4\t2", "number the lines"),
    ] {
        let (printed, said) = answer("solve", input);
        assert!(printed.is_empty() && said.contains(cause) && !said.contains("--"), "{said}");
    }
    assert_refused("solve", "6 9 1 2\n5 3 7", "--count none");
    assert_refused("solve", "1 6\n2 9\n5 1", "--count none");
    assert_refused("solve", "1 2 3\n2 3 4\n3 4 5", "--each-line");
}

#[test]
fn rows_with_an_answer_or_a_sentence_between_them_get_no_advice_to_join_them() {
    for (args, input, cause) in [
        ("solve", "6 9 1\nOutput: 7\n5 3 7", "--each-line"),
        ("solve", "[6, 9, 1]\nanswer: 7\n[5, 3, 7]", "--each-line"),
        ("solve --count none", "6 9 1\nOutput: 7\n5 3 7", "--each-line"),
        ("solve", "Input: 6 9 1\nThe first player wins\n5 3 7", "the text above it"),
    ] {
        let said = answer(args, input).1;
        assert!(said.contains(cause) && !said.contains("--count"), "{said}");
    }
    assert_refused("solve", "6 9 1\n5 3 7\nOutput: 19", "--count none");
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
