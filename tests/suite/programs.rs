//! Other people's programs: `check`, `match` and `watch --bot`. The programs are in sh and awk.

use std::fs;
use std::process::{Command, Output};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

use crate::support::command::{CARDROW, Home};
use crate::support::rows::brute_force;
use crate::support::terminal::{Terminal, eventually};

/// The two tables, with a hook for each usual mistake. It leaves `first`, `second` and `total`.
const SOLUTION: &str = r#"
function max(x, y) { return x > y ? x : y }
function wrap(x) { if (!narrow) return x; x %= 2^32; return x >= 2^31 ? x - 2^32 : x < -2^31 ? x + 2^32 : x }
NR == 2 {
    for (i = NF; i >= 1; i--) {
        f[i, i] = $i; g[i, i] = single ? $i : 0; total += $i; if (i % 2) odd += $i
        for (j = i + 1; j <= NF; j++) {
            f[i, j] = max(wrap($i + g[i + 1, j]), wrap($j + g[i, j - 1]))
            g[i, j] = -max(-f[i + 1, j], -f[i, j - 1])
        }
    }
    first = f[1, NF]; second = g[1, NF]
    l = 1; r = NF
    for (turn = 0; l <= r; turn++) { card = $l >= $r ? $(l++) : $(r--); if (turn % 2 == 0) greedy += card }
    printf "The answer is %s\n", ANSWER
}"#;

/// Checks the solution with these settings, printing this expression.
fn check(flags: &str, settings: &str, answer: &str) -> (Option<i32>, Value) {
    let home = Home::new();
    let answer =
        if answer.contains('"') { answer.into() } else { format!("sprintf(\"%.0f\", {answer})") };
    home.write(
        "mine.awk",
        format!("BEGIN {{ {settings} }}{}", SOLUTION.replace("ANSWER", &answer)),
    );
    let output = home.run(&format!("check --json --rows 40 {flags} -- awk -f mine.awk"), "");
    (output.status.code(), serde_json::from_slice(&output.stdout).unwrap())
}

fn script(args: &str, script: &str) -> (Output, String, Home) {
    let home = Home::new();
    home.write("p.sh", script);
    let args = args.split(' ').map(|word| word.replace("BOT", "sh p.sh"));
    let output = home.command(CARDROW).args(args).output().unwrap();
    let message = String::from_utf8(output.stderr.clone()).unwrap();
    (output, message, home)
}

fn lines(output: &Output) -> Vec<Value> {
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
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
        let (status, report) = check("--values -9..9", "", answer);
        assert_eq!(
            (status, &report["passed"], &report["print"]),
            (Some(0), &json!(true), &json!(value))
        );
    }
    assert_eq!(check("--print first,second", "", r#"first " " second"#).0, Some(0));
    // Where both ends are best, this takes the right.
    let right_on_a_tie = r#"(NF > 1 && $1 + g[2, NF] > $NF + g[1, NF - 1] ? "L" : "R")"#;
    assert_eq!(check("--print best-move", "", right_on_a_tie).0, Some(0));
}

#[test]
fn each_known_mistake_is_named_on_a_shortest_row_and_no_other_is() {
    for (flags, settings, answer, diagnosis, length) in [
        ("", "single = 1", "max(first, second)", json!("single-card"), 2),
        ("", "", "greedy", json!("greedy"), 4),
        ("--print first", "", "max(odd, total - odd)", json!("odd-even"), 3),
        ("--print winner-score", "", "first", json!("first-as-winner"), 3),
        ("", "", r#"(first > second ? "True" : "False")"#, json!("draw-as-loss"), 2),
        ("--values 1..2000000000 --cards 1..6", "narrow = 1", "first", json!("overflow"), 3),
        (
            "--values 1..2000000000 --print second",
            "",
            "(total + 2^31) % 2^32 - 2^31 - first",
            json!("overflow"),
            2,
        ),
        ("--cards 30", "", "first + (NF > 6)", Value::Null, 7),
        ("", "", r#""true""#, Value::Null, 3),
    ] {
        let (status, report) = check(flags, settings, answer);
        let cards: Vec<i64> = serde_json::from_value(report["cards"].clone()).unwrap();
        assert_eq!(
            (status, &report["diagnosis"], cards.len()),
            (Some(1), &diagnosis, length),
            "{report}"
        );
        assert_ne!(report["expected"], report["got"]);
        if report["print"] == "first" {
            assert_eq!(report["expected"], brute_force(&cards).0);
        }
    }
}

#[test]
fn a_row_is_not_blamed_if_it_is_right_under_another_likely_reading() {
    let (_, report) = check("", "", "max(odd, total - odd)");
    let (first, second) =
        brute_force(&serde_json::from_value::<Vec<i64>>(report["cards"].clone()).unwrap());
    assert!(report["got"] != first && report["got"] != first.max(second), "{report}");
}

#[test]
fn a_crash_is_reported_beside_a_wrong_answer_with_both_ends_of_its_standard_error() {
    let body =
        "read n; [ $n -lt 3 ] && exec echo 0; { echo Start; seq 9000; echo End; } >&2; exit 1";
    let (output, message, _) = script("check --print first --json -- sh p.sh", body);
    let report = lines(&output).remove(0);
    assert_eq!([&report["cards"], &report["got"]], [&json!([1]), &json!(0)]);
    assert!(
        message.contains("| Start") && message.contains("| End") && message.lines().count() < 20,
        "{message}"
    );
}

#[test]
fn a_bot_that_never_answers_is_waited_for_only_three_times() {
    let (output, _, home) =
        script("match --json --timeout 0.5 --bot BOT", "echo >>starts; sleep 600");
    assert_eq!(lines(&output)[1]["forfeits"], 200);
    assert!(fs::read(home.path().join("starts")).unwrap().len() <= 3);
}

#[test]
fn the_rows_keep_to_the_shape_and_the_form_that_were_asked_for() {
    let (_, _, home) = script(
        "check --input list --cards 3..5 --values 7..9 --take any -- sh p.sh",
        "read r; echo $r >>log; echo 0",
    );
    let log = fs::read_to_string(home.path().join("log")).unwrap();
    let rows =
        Vec::from_iter(log.lines().map(|line| serde_json::from_str::<Vec<i64>>(line).unwrap()));
    assert!(rows.len() > 200);
    assert!(
        rows.iter().all(
            |row| (3..=5).contains(&row.len()) && row.iter().all(|card| (7..=9).contains(card))
        )
    );
}

#[test]
fn each_fault_is_named_with_the_programs_standard_error_as_inert_text() {
    for (body, cause) in [
        ("exit 3", "crashed (exit status: 3)"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("echo maybe", "answered `maybe`"),
        ("true", "no answer"),
        ("yes left", "floods"),
        ("sleep 600", "timed out"),
    ] {
        let body = format!("printf 'oh\\033[2Jno\\n' >&2; {body}");
        let timeout = if cause == "timed out" { "0.5" } else { "30" };
        for (args, status) in [
            ("check ARGS -- sh p.sh", 1),
            ("match greedy --games 1 ARGS --bot BOT", 0),
            ("watch --plain ARGS --bot BOT", 1),
        ] {
            let (output, message, _) =
                script(&args.replace("ARGS", &format!("--timeout {timeout}")), &body);
            assert_eq!(output.status.code(), Some(status), "{args}: {message}");
            assert!(
                message.contains(cause) && message.contains(r"| oh\u{1b}[2Jno"),
                "{args}: {message}"
            );
        }
    }
    Home::new().assert_refused("check -- no-such-program", "", "no such program");
    let (_, message, _) =
        script("match --games 1 --timeout 0.5 --bot BOT", "while read r; do printf L; done");
    assert!(message.contains("flush"), "{message}");
}

#[test]
fn a_bot_that_plays_as_greedy_does_stands_as_greedy_does() {
    let bot = r"while read first rest; do last=${rest##* }; [ $first -ge ${last:-0} ] && echo left || echo R; done";
    let (output, message, _) = script("match perfect greedy --games 20 --json --bot BOT", bot);
    let [perfect, greedy, mut own] = lines(&output).try_into().unwrap();
    assert_eq!(
        (&perfect["player"], &perfect["cost"], &perfect["games"], &*message),
        (&json!("perfect"), &json!(0), &json!(80), "")
    );
    own["player"] = "greedy".into();
    assert_eq!(own, greedy);
    assert!(greedy["cost"].as_u64().unwrap() > 0);
}

#[test]
fn a_bot_forfeits_only_the_game_in_which_it_fails_and_is_started_again() {
    let bot = "while read r; do [ -e failed ] || { : >failed; exit 1; }; echo L; done";
    let (output, _, home) = script("match random --games 3 --json --bot BOT", bot);
    let last = lines(&output).pop().unwrap();
    assert_eq!(
        [&last["player"], &last["games"], &last["forfeits"]],
        [&json!("sh p.sh"), &json!(6), &json!(1)]
    );
    assert!(!home.path().join("games").exists());
}

#[test]
fn the_manuals_bot_plays_a_match() {
    if Command::new("python3").arg("--version").output().is_err() {
        return eprintln!("skipped: there is no python3");
    }
    let page = include_str!("../../docs/programs.md");
    let bot = page.split("```python\n").nth(1).unwrap().split("```").next().unwrap();
    let home = Home::new();
    home.write("mine.py", bot);
    let output = home
        .command(CARDROW)
        .args(["match", "greedy", "--json", "--bot", "python3 mine.py"])
        .output();
    let [greedy, own] = lines(&output.unwrap()).try_into().unwrap();
    assert_eq!(
        (bot.lines().count(), &own["forfeits"], &own["cost"]),
        (5, &json!(0), &greedy["cost"])
    );
}

#[test]
fn a_bots_game_is_shown_on_the_board_and_is_not_saved() {
    let home = Home::new();
    home.write("p.sh", "while read r; do echo right; done");
    let mut terminal = Terminal::run(&home, "watch 1,2,100,4 --pace 0 --bot 'sh p.sh'");
    terminal.shows("Second wins 101 to 6").shows("bot").press("q");
    assert!(terminal.exit().success() && terminal.is_restored());
    assert_eq!(home.saved_moves(), [""; 0]);
}

/// A script that writes the ids of its children to `pids`. Linux can follow one out of its group.
fn with_children(then: &str) -> String {
    let escape = if cfg!(target_os = "linux") { "setsid" } else { "" };
    format!("sleep 600 & a=$!; {escape} sleep 600 & echo $$ $a $! >>pids; {then}")
}

fn survivors(home: &Home) -> usize {
    let is_alive = |pid: &&str| {
        rustix::process::test_kill_process(Pid::from_raw(pid.parse().unwrap()).unwrap()).is_ok()
    };
    fs::read_to_string(home.path().join("pids"))
        .unwrap()
        .split_whitespace()
        .filter(is_alive)
        .count()
}

#[test]
fn no_child_outlives_a_run_or_a_signal() {
    let (output, _, home) =
        script("check --cards 1 --values 5..5 --rows 2 -- sh p.sh", &with_children("echo 5"));
    assert!(output.status.success() && eventually(|| survivors(&home) == 0));

    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        home.write("p.sh", with_children("wait"));
        let mut command = Command::new(CARDROW);
        let mut child = command
            .args(["match", "--timeout", "600", "--bot", "sh p.sh"])
            .current_dir(home.path())
            .spawn()
            .unwrap();
        assert!(eventually(
            || fs::read(home.path().join("pids")).is_ok_and(|pids| pids.ends_with(b"\n"))
        ));
        kill_process(Pid::from_child(&child), signal).unwrap();
        assert!(!child.wait().unwrap().success() && eventually(|| survivors(&home) == 0));
    }
}
