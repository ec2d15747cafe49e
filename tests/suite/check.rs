//! `check -- COMMAND`: its verdicts and its reports. The programs are in awk and sh.

use std::fs;

use serde_json::{Value, json};

use crate::support::command::{CARDROW, Home};
use crate::support::rows::{brute_force, every_row};

/// The two tables, with a switch for each usual mistake. It leaves `first`, `second` and `total`,
/// `odd` for the odd places, and `greedy` for the first player's total if both are greedy.
const SOLUTION: &str = r#"
function max(x, y) { return x > y ? x : y }
function min(x, y) { return x < y ? x : y }
function wrap(x) { if (!narrow) return x; x %= 2^32; return x >= 2^31 ? x - 2^32 : x < -2^31 ? x + 2^32 : x }
NR == 2 {
    for (step = 0; step < NF; step++) {
        i = upwards ? step + 1 : NF - step
        f[i, i] = $i; g[i, i] = single ? $i : 0; total += $i; if (i % 2) odd += $i
        for (j = i + 1; j <= NF; j++) {
            f[i, j] = max(wrap($i + g[i + 1, j]), wrap($j + g[i, j - 1]))
            if (from_zero) f[i, j] = max(f[i, j], 0)
            g[i, j] = min(f[i + 1, j] + 0, f[i, j - 1])
            if (both_max) g[i, j] = max(f[i + 1, j], f[i, j - 1])
            if (greedy_opponent) g[i, j] = $i >= $j ? f[i + 1, j] : f[i, j - 1]
        }
    }
    first = f[1, NF]; second = g[1, NF]
    l = 1; r = NF
    for (turn = 0; l <= r; turn++) { card = $l >= $r ? $(l++) : $(r--); if (turn % 2 == 0) greedy += card }
    printf "The answer is %s\n", ANSWER
}"#;

/// Two Ends, with a switch for each usual mistake.
const TWO_ENDS: &str = r#"
function max(x, y) { return x > y ? x : y }
function reply(i, j) { return $i > $j || ($i == $j && !ties_right) ? lead(i + 1, j) - $i : lead(i, j - 1) - $j }
function lead(i, j) {
    if (i > j) return 0
    if (!((i, j) in memo)) { best = max($i + reply(i + 1, j), $j + reply(i, j - 1)); memo[i, j] = best }
    return memo[i, j]
}
$1 > 0 {
    if (!keeps_memo) split("", memo)
    printf "In game %d, the greedy strategy might lose by as many as %d points.\n", NR - from_zero, lead(2, NF)
}"#;

const PROBLEMS: [&str; 8] = [
    "leetcode-486",
    "leetcode-877",
    "nowcoder",
    "cses-1097",
    "atcoder-dp-l",
    "usaco-game1",
    "uva-10891",
    "two-ends",
];

struct Outcome {
    status: Option<i32>,
    stdout: String,
    stderr: String,
}

impl Outcome {
    fn of(home: &Home, args: &str) -> Self {
        let output = home.run(&format!("check {args}"), "");
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    fn cards(&self) -> Vec<i64> {
        serde_json::from_value(self.json()["cards"].clone()).unwrap()
    }

    #[track_caller]
    fn assert_says(&self, status: i32, phrases: &[&str]) {
        let text = format!("{}{}", self.stdout, self.stderr);
        assert_eq!(self.status, Some(status), "{text}");
        for phrase in phrases {
            assert!(text.contains(phrase), "no {phrase:?} in\n{text}");
        }
    }
}

fn awk(flags: &str, switches: &str, program: &str) -> Outcome {
    let home = Home::new();
    home.write("mine.awk", format!("BEGIN {{ {switches} }}{program}"));
    Outcome::of(&home, &format!("--rows 40 {flags} -- awk -f mine.awk"))
}

/// Checks [`SOLUTION`] with these switches, printing this expression.
fn solution(flags: &str, switches: &str, answer: &str) -> Outcome {
    let answer =
        if answer.contains('"') { answer.into() } else { format!("sprintf(\"%.0f\", {answer})") };
    awk(flags, switches, &SOLUTION.replace("ANSWER", &answer))
}

fn sh(flags: &str, script: &str) -> Outcome {
    let home = Home::new();
    home.write("p.sh", script);
    Outcome::of(&home, &format!("{flags} -- sh p.sh"))
}

/// Every input that a program is sent, if it passes by asking `cardrow solve` with these flags.
fn inputs(flags: &str, solve_flags: &str) -> Vec<String> {
    let home = Home::new();
    home.write("p.sh", format!("echo @ >>log; tee -a log | '{CARDROW}' solve {solve_flags}"));
    Outcome::of(&home, &format!("{flags} -- sh p.sh")).assert_says(0, &["Passed"]);
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    log.split("@\n").skip(1).map(Into::into).collect()
}

fn numbers(text: &str) -> Vec<i64> {
    let words = text.split([' ', '\n', ',', '[', ']']).filter(|word| !word.is_empty());
    words.map(|word| word.parse().unwrap()).collect()
}

#[test]
fn a_right_solution_passes_and_its_value_is_worked_out() {
    for (answer, value) in [
        ("first", "first"),
        ("first - second", "margin"),
        ("max(first, second)", "winner-score"),
        ("(first >= second)", "first-wins"),
        (r#"(first >= second ? "Yes" : "No")"#, "first-wins"),
    ] {
        let outcome = solution("--json --values -9..9", "", answer);
        outcome.assert_says(0, &[r#""passed":true"#]);
        assert_eq!(outcome.json()["print"], value);
    }
    solution("--print first,second", "", r#"first " " second"#).assert_says(0, &[]);
    let right_on_a_tie = r#"(NF > 1 && $1 + g[2, NF] > $NF + g[1, NF - 1] ? "L" : "R")"#;
    solution("--print best-move", "", right_on_a_tie).assert_says(0, &[]);
}

#[test]
fn a_program_that_ignores_the_cards_does_not_pass_by_a_guess() {
    let home = Home::new();
    Outcome::of(&home, "--take any -- echo 0").assert_says(1, &["always the same"]);
    Outcome::of(&home, "--take any --values 1..9 -- echo 0").assert_says(1, &["Failed"]);
    Outcome::of(&home, "--cards 10 -- echo 1")
        .assert_says(1, &["Not passed", "--print first-wins"]);
    assert_eq!(Outcome::of(&home, "--cards 10 --json -- echo 1").json()["passed"], false);
    Outcome::of(&home, "--cards 10 --print first-wins -- echo 1").assert_says(0, &["Passed"]);
}

#[test]
fn each_known_mistake_is_named_on_a_shortest_row() {
    let large = "--values 1..2000000000 --print";
    for (flags, switches, answer, diagnosis, length) in [
        ("", "single = 1", "max(first, second)", "single-card", 2),
        ("--print first", "upwards = 1", "first", "fill-order", 3),
        ("", "both_max = 1", "first", "max-for-min", 3),
        ("--values -9..9", "from_zero = 1", "first", "best-from-zero", 2),
        ("", "", "greedy", "greedy", 4),
        ("", "greedy_opponent = 1", "first", "greedy-opponent", 5),
        ("--print first", "", "max(odd, total - odd)", "odd-even", 3),
        ("", "", "(first >= int(total / 2))", "half-sum", 3),
        ("--print first", "", "int(total / 2)", "half-sum", 1),
        ("--print winner-score", "", "first", "first-as-winner", 3),
        ("", "", r#"(first > second ? "True" : "False")"#, "draw-as-loss", 2),
        ("", "", r#""true""#, "constant", 3),
        (&format!("{large} first"), "narrow = 1", "first", "overflow", 3),
        (&format!("{large} second"), "", "(total + 2^31) % 2^32 - 2^31 - first", "overflow", 2),
    ] {
        let outcome = solution(&format!("--json {flags}"), switches, answer);
        outcome.assert_says(1, &[&format!(r#""diagnosis":"{diagnosis}""#)]);
        let report = outcome.json();
        let cards = outcome.cards();
        assert_eq!(cards.len(), length, "{report}");
        assert_ne!(report["expected"], report["got"]);
        if report["print"] == "first" {
            assert_eq!(report["expected"], brute_force(&cards).0);
        }
    }
}

#[test]
fn an_unknown_mistake_gets_no_name_and_its_row_is_shrunk_below_a_single_length() {
    let outcome = solution("--json --cards 30", "", "first + (NF > 6)");
    assert_eq!((&outcome.json()["diagnosis"], outcome.cards()), (&Value::Null, vec![1; 7]));
}

#[test]
fn a_row_is_not_blamed_if_it_is_right_under_another_likely_reading() {
    let outcome = solution("--json", "", "max(odd, total - odd)");
    let (first, second) = brute_force(&outcome.cards());
    let got = &outcome.json()["got"];
    assert!(*got != first && *got != first.max(second), "{}", outcome.stdout);
}

#[test]
fn answers_that_are_right_for_another_value_are_told_so() {
    let hint = |value| format!("Every answer is right for --print {value},");
    solution("--print first", "", "first - second").assert_says(1, &[&hint("margin")]);
    solution("--print first-wins", "", "first").assert_says(1, &[&hint("first")]);
    solution("", "", "second").assert_says(1, &[&hint("second")]);
    solution("--print first,second", "", r#"second " " first"#)
        .assert_says(1, &[&hint("second,first")]);
}

#[test]
fn a_wrong_answer_that_no_mistake_explains_ends_the_check_at_once() {
    let home = Home::new();
    home.write("p.sh", "echo >>runs; echo $((1000 + $(wc -l <runs)))");
    Outcome::of(&home, "--print first -- sh p.sh").assert_says(1, &["Failed"]);
    assert!(fs::read(home.path().join("runs")).unwrap().len() <= 3);
}

#[test]
fn a_report_shows_what_the_program_printed_and_the_table_that_it_was_asked_for() {
    let outcome = sh("--print margin", "read n; echo read $n cards; echo oops >&2; echo 7");
    outcome.assert_says(1, &["| read 1 cards", "| oops", "\nmargin: ", "cardrow play 1"]);
    assert!(!outcome.stdout.contains("gmap:"));
    sh("--print first", "echo 7").assert_says(1, &["fmap: ", "gmap: "]);
}

#[test]
fn a_crash_is_shrunk_and_shown_with_both_ends_of_its_standard_error() {
    let script =
        "read n; [ $n -lt 4 ] && exec echo true; { echo Start; seq 9000; echo End; } >&2; exit 1";
    let outcome = sh("--json --print first-wins --cards 30", script);
    assert_eq!((outcome.cards(), &outcome.json()["got"]), (vec![1; 4], &Value::Null));
    outcome.assert_says(1, &["| Start", "| End"]);
    assert!(outcome.stderr.lines().count() < 20, "{}", outcome.stderr);
}

#[test]
fn a_timeout_on_a_long_row_gives_its_length_and_suggests_a_memo() {
    let outcome = sh("--cards 300 --timeout 0.01", "sleep 600");
    outcome
        .assert_says(1, &["on 300 cards", "in a memo", "1,1,1,1,1,1,...,1,1,1,1,1,1 (300 cards"]);
    sh("--timeout 0.01", "sleep 600").assert_says(1, &["only 1 card.", "endless loop"]);
}

#[test]
fn a_pass_says_what_was_tried_and_what_the_program_would_fail_beyond_that() {
    let right = [
        "1 to 12 cards",
        "from 1 to 100",
        "negative cards: right",
        "10^9: right",
        "200 cards: right",
    ];
    solution("", "", "first").assert_says(0, &right);
    solution("", "from_zero = 1", "first")
        .assert_says(0, &["negative cards: wrong, because its best result starts at 0"]);
    solution("", "narrow = 1", "first")
        .assert_says(0, &["10^9: wrong, because of 32-bit overflow"]);
    let exponential = r#"
        function max(x, y) { return x > y ? x : y }
        function lead(i, j) { return i > j ? 0 : max($i - lead(i + 1, j), $j - lead(i, j - 1)) }
        NR == 2 { while (NF > 99) {}; printf "%.0f\n", lead(1, NF) }"#;
    let report = awk("--json --values -9..9", "", exponential).json();
    assert_eq!(report["passed"], true);
    assert_eq!(report["beyond"][0], json!({ "tried": "large-cards", "passed": true }));
    assert_eq!(report["beyond"][1]["diagnosis"], "no-memo");
}

#[test]
fn the_rows_begin_with_every_tiny_one_and_include_close_games() {
    let inputs = inputs("--input list", "--print margin");
    let rows = Vec::from_iter(inputs.iter().map(|input| numbers(input)));
    assert!(every_row(&[1, 2, 3], 4).iter().all(|tiny| rows[..150].contains(tiny)));
    let is_large = |row: &&Vec<i64>| (7..=12).contains(&row.len()) && row.iter().sum::<i64>() > 200;
    let margins = Vec::from_iter(
        rows.iter().filter(is_large).map(|row| brute_force(row)).map(|(a, b)| a - b),
    );
    for close in [-1, 0, 1] {
        assert!(margins.iter().filter(|&&margin| margin == close).count() >= 3, "{close}");
    }
}

#[test]
fn the_rows_keep_to_the_limits_that_were_asked_for() {
    let inputs = inputs("--input list --cards 3..5 --values 7..9 --rows 50", "--print first");
    // The last 22 are those beyond the limits.
    for row in inputs[..inputs.len() - 22].iter().map(|input| numbers(input)) {
        assert!((3..=5).contains(&row.len()) && row.iter().all(|card| (7..=9).contains(card)));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn rows_are_made_as_they_are_needed() {
    let command =
        r#"ulimit -v 2000000; exec "$0" check --rows 65535 --cards 5000 --print first -- false"#;
    let output = Home::new().command("sh").args(["-c", command, CARDROW]).output().unwrap();
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    assert!(String::from_utf8(output.stderr).unwrap().contains("crashed"));
}

#[test]
fn a_problem_allows_what_its_limits_allow_and_no_more() {
    let home = Home::new();
    Outcome::of(&home, "--problem leetcode-877 -- echo true").assert_says(0, &["2 to 500 cards"]);
    Outcome::of(&home, "--problem leetcode-486 -- echo true").assert_says(1, &["0,1,0"]);
    solution("--problem cses-1097", "narrow = 1", "first").assert_says(1, &["32-bit overflow"]);
    solution("--problem nowcoder", "", "max(first, second)").assert_says(0, &["1 to 300 cards"]);
    // This solution reads only one line of cards.
    solution("--problem usaco-game1", "", r#"first " " second"#).assert_says(1, &["Failed"]);
    home.assert_refused("check --problem cses-1097 --cards 5 -- true", "", "cannot be used with");
    home.assert_refused("check --problem cses-1097 --input list -- true", "", "format of its own");
}

#[test]
fn a_problem_sends_only_legal_rows_up_to_the_longest() {
    let inputs = inputs("--problem leetcode-877 --rows 40", "--print first-wins");
    let rows = Vec::from_iter(inputs.iter().map(|input| numbers(input)));
    for row in &rows {
        assert!(row.len() % 2 == 0 && row.iter().sum::<i64>() % 2 == 1, "{row:?}");
        assert!(row.iter().all(|card| (1..=500).contains(card)), "{row:?}");
    }
    assert_eq!(rows.iter().map(Vec::len).max(), Some(500));
}

#[test]
fn a_judge_with_several_cases_wants_its_own_line_for_each() {
    let two_ends = |switches| awk("--problem two-ends", switches, TWO_ENDS);
    two_ends("ties_right = 1").assert_says(1, &["must take the left"]);
    two_ends("keeps_memo = 1").assert_says(1, &["left over from an earlier one"]);
    two_ends("from_zero = 1").assert_says(1, &["wants exactly `In game 1, the greedy"]);
    sh("--problem uva-10891", "read n; read card; echo $card")
        .assert_says(1, &["1 line for 2 cases"]);
}

#[test]
fn every_problem_is_passed_by_a_program_that_speaks_its_judges_format() {
    for name in PROBLEMS {
        let command =
            ["check", "--problem", name, "--rows", "20", "--", CARDROW, "solve", "--problem", name];
        Home::new().command(CARDROW).args(command).assert().success();
    }
}

#[test]
fn the_help_lists_the_problems() {
    Outcome::of(&Home::new(), "--help").assert_says(0, &PROBLEMS);
}
