//! `cardrow solve` and the library's solver, against known answers and brute force.

use std::process::{Command, Stdio};

use cardrow::game::{Card, End, Seat};
use cardrow::solve::Solver;
use serde_json::{Value, json};

use crate::support::command::{assert_refused, json, printed, spaced};
use crate::support::rows::{KNOWN_ANSWERS, brute_force, every_row};

const METHODS: [&str; 7] =
    ["recursive", "memo", "table", "margin", "linear", "margin-recursive", "margin-memo"];

/// The row of Project Euler's problem 477.
fn euler(count: usize) -> Vec<i64> {
    std::iter::successors(Some(0), |s| Some((s * s + 45) % 1_000_000_007)).take(count).collect()
}

#[test]
fn the_solver_agrees_with_brute_force_on_every_short_row() {
    for values in every_row(&[-2, -1, 0, 1, 3], 6) {
        let mut solver = Solver::new();
        for &value in &values {
            solver.push(&[Card::new(value).unwrap()]).unwrap();
        }
        let solution = solver.solution();
        let (first, second) = brute_force(&values);
        assert_eq!(Seat::ALL.map(|seat| solution.score(seat)), [first, second], "{values:?}");

        let left_is_best = values[0] + brute_force(&values[1..]).1 == first;
        let best = if left_is_best { End::Left } else { End::Right };
        assert_eq!(solution.best_move(), Some(best), "{values:?}");
    }
}

#[test]
fn every_method_gives_the_known_answers() {
    let rows = KNOWN_ANSWERS.map(|(values, ..)| spaced(values.iter().copied())).join("\n");
    let expected = KNOWN_ANSWERS.map(|(_, first, _)| format!("{first}\n")).concat();
    for method in METHODS {
        let args = format!("solve --each-line --method {method} --print first");
        assert_eq!(printed(&args, &*rows), expected, "{method}");
    }
}

#[test]
fn long_rows_give_project_eulers_answers() {
    for method in METHODS.iter().filter(|method| !method.ends_with("recursive")) {
        let args = format!("solve --method {method} --print first");
        assert_eq!(printed(&args, spaced(euler(100))), "26365463243\n", "{method}");
    }
    assert_eq!(printed("solve --print first", spaced(euler(10_000))), "2495838522951\n");
}

#[test]
fn the_moves_of_a_long_row_reach_its_known_score() {
    let row = euler(10_000);
    let answer = json("solve --moves", spaced(row.clone()));
    let mut rest = std::collections::VecDeque::from(row);
    let take = |end| if end == 'L' { rest.pop_front() } else { rest.pop_back() }.unwrap();
    let taken: Vec<i64> = answer["moves"].as_str().unwrap().chars().map(take).collect();
    assert_eq!((taken.len(), taken.iter().step_by(2).sum()), (10_000, 2_495_838_522_951_i64));
}

#[test]
fn a_long_valley_is_won_by_taking_the_bigger_end() {
    // The cards are 1 to 100,000, and the first player gets the even ones.
    let valley = (1..=50_000).rev().map(|n| 2 * n).chain((1..=50_000).map(|n| 2 * n - 1));
    assert_eq!(json("solve", spaced(valley))["first"], 50_000 * 50_001_i64);
}

#[test]
fn the_answer_reads_as_sentences() {
    let answer = |row| printed(&format!("solve {row}"), "");
    assert_eq!(answer("1,2,100,4"), "First wins 101 to 6, by 95.\nBest first move: left.\n");
    assert_eq!(answer("1,5,2"), "Second wins 5 to 3, by 2.\nBest first move: left.\n");
    assert_eq!(answer("4,4"), "Draw, 4 each.\nBest first move: left.\n");
    assert_eq!(answer("[]"), "Draw, 0 each.\nThe row has no cards.\n");
}

#[test]
fn json_has_the_keys_that_scripts_rely_on() {
    let expected = json!({
        "count": 4, "total": 107, "first": 101, "second": 6, "margin": 95, "winner": "first",
        "winner_score": 101, "best_move": "right", "moves": "RLLL",
    });
    assert_eq!(json("solve 4,100,2,1 --moves", ""), expected);
    assert_eq!(json("solve -7", "")["winner"], "second");
}

#[test]
fn an_empty_row_scores_nothing_whatever_is_asked() {
    let expected = json!({
        "count": 0, "total": 0, "first": 0, "second": 0, "margin": 0, "winner": "draw",
        "winner_score": 0, "best_move": null, "moves": "", "fmap": [], "gmap": [],
    });
    for method in METHODS {
        assert_eq!(json(&format!("solve [] --moves --tables --method {method}"), ""), expected);
    }
}

#[test]
fn print_gives_one_value_and_counts_a_draw_as_a_win() {
    let values = ["first", "second", "margin", "winner-score", "first-wins"];
    let print = |row| values.map(|value| printed(&format!("solve {row} --print {value}"), ""));
    assert_eq!(print("1,5,2"), ["3\n", "5\n", "-2\n", "5\n", "false\n"]);
    assert_eq!(print("4,4"), ["4\n", "4\n", "0\n", "4\n", "true\n"]);
}

#[test]
fn tables_come_aligned_as_json_and_as_csv() {
    let answer = json("solve 1,-50,2 --tables", "");
    assert_eq!(answer["fmap"], json!([[1, 1, -48], [null, -50, 2], [null, null, 2]]));
    assert_eq!(answer["gmap"], json!([[0, -50, 1], [null, 0, -50], [null, null, 0]]));
    let csv = printed("solve 1,-50 --tables --csv", "");
    assert_eq!(csv, "left,right,fmap,gmap\n0,0,1,0\n0,1,1,-50\n1,1,-50,0\n");
    let text = printed("solve 1,-50 --tables", "");
    assert!(text.contains("L\\R    0    1\n  0    1    1\n  1       -50\n"), "{text}");
}

#[test]
fn compare_runs_the_methods_that_fit_and_names_the_others() {
    let ran = |count| {
        let answer = json("solve --compare", spaced(vec![1; count]));
        let runs = answer["methods"].as_array().unwrap();
        assert!(runs.iter().all(|run| run["first"] == count / 2 && run["steps"].is_u64()));
        runs.iter().map(|run| run["method"].clone()).collect::<Value>()
    };
    assert_eq!(ran(10), json!(METHODS));
    assert_eq!(ran(100), json!(["memo", "table", "margin", "linear", "margin-memo"]));
    assert_eq!(ran(60_000), json!(["linear"]));
    assert!(printed("solve --compare", spaced(0..100)).contains("Skipped recursive"));
}

#[test]
fn a_slow_method_refuses_a_long_row_and_names_one_that_fits() {
    for method in &METHODS[..4] {
        assert_refused(&format!("solve --method {method}"), spaced(0..50_001), "--method linear");
    }
    assert_refused("solve --tables", spaced(0..5_001), "--tables");
}

#[test]
fn flags_that_would_be_ignored_are_refused() {
    for flags in [
        "--print first --json",
        "--print first --moves",
        "--print first --tables",
        "--print first --csv",
        "--compare --method memo",
        "--compare --print first",
        "--compare --csv",
        "--tables --csv --json",
        "--tables --csv --moves",
        "--tables --csv --each-line",
    ] {
        assert_refused(&format!("solve 1,2 {flags}"), "", "cannot be used with");
    }
    assert_refused("solve 1,2 --csv", "", "--tables");
}

#[test]
fn each_line_answers_by_line_and_refuses_a_text_with_a_bad_one() {
    let expected = "Line 2: First wins 2 to 1, by 1. Best first move: right.\n\
                    Line 4: First wins 7 to 3, by 4. Best first move: left.\n";
    assert_eq!(printed("solve --each-line", "# rows\n1 2\n\n7 3\n"), expected);
    assert_refused("solve --each-line", "1 2\n7 3\n3 x\n", "line 3, column 3");
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    for format in [&[][..], &["--json"], &["--csv"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_cardrow"));
        command.args(["solve", "--tables", &spaced(0..300)]).args(format);
        let output = command.stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &*output.stderr), (Some(0), &[][..]), "{format:?}");
    }
}

#[test]
fn explain_gives_folds_that_can_be_replayed_to_the_folded_row() {
    let answer = json("solve 4,5,8,1,6,0,3,4,6,1 --explain", "");
    let folds = [(2, -2), (2, -8), (4, -1), (2, -12)]
        .map(|(at, value)| json!({ "at": at, "value": value }));
    assert_eq!((&answer["folds"], &answer["folded"]), (&json!(folds), &json!([4, -12])));
    assert_eq!(json("solve [] --explain", "")["folded"], json!([]));

    let mut row = euler(5_000);
    let answer = json("solve --explain", spaced(row.clone()));
    for fold in answer["folds"].as_array().unwrap() {
        let at = usize::try_from(fold["at"].as_u64().unwrap()).unwrap();
        let [x, m, y] = [row[at - 1], row[at], row[at + 1]];
        assert!(m >= x.max(y) && fold["value"] == x - m + y);
        row.splice(at - 1..=at + 1, [x - m + y]);
    }
    assert_eq!(answer["folded"], json!(row));
    assert!(row.windows(3).all(|three| three[1] < three[0].max(three[2])));
    assert_refused("solve --explain", spaced(0..5_001), "--explain");
}

#[test]
fn a_trace_lists_each_call_and_cuts_a_memo_hit_short() {
    let calls =
        |method| json(&format!("solve 1,2,100,4 --trace --method {method}"), "")["calls"].clone();
    let repeats = |calls: &Value| {
        calls.as_array().unwrap().iter().filter(|call| call["repeated"] == true).count()
    };
    // Four cards have ten runs. The middle pair is reached twice, and with it both of its cards.
    for (method, count, root) in [
        ("recursive", 15, 101),
        ("memo", 13, 101),
        ("margin-recursive", 15, 95),
        ("margin-memo", 13, 95),
    ] {
        let calls = calls(method);
        assert_eq!(
            (calls.as_array().unwrap().len(), repeats(&calls)),
            (count, count - 10),
            "{method}"
        );
        assert_eq!(calls[0]["value"], root);
    }
    assert!(
        printed("solve 1,2,100,4 --trace --method memo", "")
            .contains("f(1,2) = 100  (from the memo)\n")
    );
    assert_eq!(json("solve 1,2,100,4 --trace", "")["calls"], calls("recursive"));
    assert_refused("solve 1,2 --trace --method table", "", "--method recursive");
    assert_refused("solve --trace --method recursive", spaced(0..13), "up to 12");
}

#[test]
fn the_margins_come_as_text_as_csv_and_as_json() {
    assert_eq!(
        json("solve 1,5,2 --margins", "")["margins"],
        json!([[1, 4, -2], [null, 5, 3], [null, null, 2]])
    );
    assert_eq!(
        printed("solve 1,5 --margins --csv", ""),
        "left,right,margin\n0,0,1\n0,1,4\n1,1,5\n"
    );
    assert!(printed("solve 1,5 --margins --tables --csv", "").ends_with("0,1,5,1,4\n1,1,5,0,5\n"));
    assert!(printed("solve 1,5,2 --margins", "").contains("  0   1   4  -2\n"));
}

#[test]
fn each_table_stands_under_the_recurrence_of_its_rules() {
    let plain = printed("solve 1,5,2 --tables --margins", "");
    for recurrence in [
        "fmap[L][R] = max(card[L] + gmap[L+1][R], card[R] + gmap[L][R-1])\nL\\R",
        "gmap[i][i] = 0\n  gmap[L][R] = min(fmap[L+1][R], fmap[L][R-1])\nL\\R",
        "d[L][R] = max(card[L] - d[L+1][R], card[R] - d[L][R-1])\nL\\R",
    ] {
        assert!(plain.contains(recurrence), "{plain}");
    }
    let several = printed("solve 1,5,2 --tables --take 2", "");
    assert!(several.contains("min(fmap[L+k][R], fmap[L][R-k])") && !several.contains("[L+1]"));
}

#[test]
fn explain_gives_the_odd_and_even_sums_of_an_even_row_only() {
    let text = printed("solve 4,7,2,9,5,2 --explain", "");
    assert!(text.contains("add up to 11, and the 2nd, 4th, ... to 18"), "{text}");
    assert!(text.ends_with("at least 7.\n"), "{text}");
    let answer = json("solve 4,7,2,9,5,2 --explain", "");
    assert_eq!([&answer["odd_sum"], &answer["even_sum"]], [11, 18]);
    assert!(!printed("solve 1,5,2 --explain", "").contains("1st"));
}
