//! How other people's programs are run, and `match` and `watch --bot`. The programs are in sh.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, Output, Stdio};

use rustix::process::{Pid, Signal, kill_process, test_kill_process};
use serde_json::{Value, json};

use crate::support::command::{CARDROW, Home, printed};
use crate::support::terminal::{Terminal, eventually};

/// Runs `cardrow` beside a script `p.sh`, for which `BOT` stands. It also gives standard error.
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

/// A program needs time to start before it can hang, and a busy machine needs more. So this gives
/// `attempt` ever longer timeouts, until it says that one was enough.
fn with_enough_time(attempt: impl Fn(&str) -> bool) -> bool {
    ["0.1", "0.4", "2", "10"].into_iter().any(attempt)
}

/// Each way to run `p.sh`, with the exit status that follows a fault.
const COMMANDS: [(&str, i32); 3] = [
    ("check --timeout SECONDS -- sh p.sh", 1),
    ("match greedy --games 1 --timeout SECONDS --bot BOT", 0),
    ("watch --plain --timeout SECONDS --bot BOT", 1),
];

const WRITES_CONTROL_CODE: &str = r"printf 'oh\033[2Jno\n' >&2";
const QUOTED_CONTROL_CODE: &str = r"| oh\u{1b}[2Jno";

#[test]
fn each_fault_is_named_with_the_programs_standard_error_as_inert_text() {
    for (body, cause) in [
        ("exit 3", "crashed (exit status: 3)"),
        ("kill -SEGV $$", "SIGSEGV"),
        ("echo maybe", "answered `maybe`"),
        ("true", "no answer"),
        ("yes left", "floods"),
    ] {
        for (args, status) in COMMANDS {
            let body = format!("{WRITES_CONTROL_CODE}; {body}");
            let (output, message, _) = script(&args.replace("SECONDS", "30"), &body);
            assert_eq!(output.status.code(), Some(status), "{args}: {message}");
            assert!(message.contains(cause), "{args}: {message}");
            assert!(message.contains(QUOTED_CONTROL_CODE), "{args}: {message}");
        }
    }
    Home::new().assert_refused("check -- no-such-program", "", "no such program");
}

#[test]
fn a_program_that_hangs_times_out_and_its_standard_error_is_quoted() {
    for (args, status) in COMMANDS {
        assert!(with_enough_time(|seconds| {
            let body = format!("{WRITES_CONTROL_CODE}; sleep 600");
            let (output, message, _) = script(&args.replace("SECONDS", seconds), &body);
            assert_eq!(output.status.code(), Some(status), "{args}: {message}");
            assert!(message.contains("timed out"), "{args}: {message}");
            message.contains(QUOTED_CONTROL_CODE)
        }));
    }
}

#[test]
fn a_bot_that_ends_no_line_is_told_to_flush() {
    assert!(with_enough_time(|seconds| {
        let args = format!("match --games 1 --timeout {seconds} --bot BOT");
        script(&args, "while read r; do printf L; done").1.contains("flush")
    }));
}

#[test]
fn a_bot_that_never_answers_is_waited_for_only_three_times() {
    assert!(with_enough_time(|seconds| {
        let args = format!("match --json --timeout {seconds} --bot BOT");
        let (output, _, home) = script(&args, "echo >>starts; sleep 600");
        let starts = fs::read(home.path().join("starts")).unwrap_or_default().len();
        assert_eq!(lines(&output)[1]["forfeits"], 200);
        assert!(starts <= 3, "{starts}");
        starts == 3
    }));
}

#[test]
fn a_byte_order_mark_is_followed_and_is_no_part_of_an_answer() {
    let utf_8 = (r"\357\273\277", r"L\r\n", r"true\r\n");
    let utf_16 = (r"\377\376", r"L\0\n\0", r"1\0\n\0");
    for (mark, left, yes) in [utf_8, utf_16] {
        let bot = format!("printf '{mark}'; while read r; do printf '{left}'; done");
        let (output, message, _) = script("match --games 2 --json --bot BOT", &bot);
        assert_eq!((&lines(&output)[1]["forfeits"], &*message), (&json!(0), ""));
        let solution = format!("printf '{mark}{yes}'");
        let (output, message, _) =
            script("check --problem leetcode-877 --rows 0 -- sh p.sh", &solution);
        assert!(output.status.success(), "{message}");
    }
}

#[test]
fn a_script_with_windows_line_endings_is_told_so() {
    for first_line in ["#!/bin/sh", "#!/usr/bin/env sh"] {
        let home = Home::new();
        let path = home.write("p.sh", format!("{first_line}\r\necho 1\r\n"));
        fs::set_permissions(path, Permissions::from_mode(0o755)).unwrap();
        // A child that another test is starting may hold the file open for writing a moment longer.
        assert!(eventually(|| {
            let output = home.run("check -- ./p.sh", "");
            output.status.code() == Some(2)
                && String::from_utf8_lossy(&output.stderr).contains("CRLF")
        }));
    }
}

#[test]
fn a_bots_command_keeps_hashes_and_backslashes() {
    let home = Home::new();
    home.write("p.sh", r#"printf '%s|' "$@" >arguments; while read r; do echo L; done"#);
    let args = ["match", "--games", "1", "--bot", r"sh p.sh #1 C:\bots\new 'a b'"];
    home.command(CARDROW).args(args).assert().success();
    assert_eq!(fs::read_to_string(home.path().join("arguments")).unwrap(), r"#1|C:\bots\new|a b|");
}

#[test]
fn a_match_offers_no_human_player() {
    let help = printed("match --help", "");
    assert!(help.contains("lookahead") && !help.contains("human"), "{help}");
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
#[ignore = "needs python3"]
fn the_manuals_bot_plays_a_match() {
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

/// The processes that a script has listed in `pids`, once it has.
fn listed_pids(home: &Home) -> Vec<Pid> {
    let read = || fs::read_to_string(home.path().join("pids")).unwrap_or_default();
    assert!(eventually(|| read().ends_with('\n')), "the script did not start");
    read().split_whitespace().map(|pid| Pid::from_raw(pid.parse().unwrap()).unwrap()).collect()
}

fn all_end(pids: &[Pid]) -> bool {
    eventually(|| pids.iter().all(|&pid| test_kill_process(pid).is_err()))
}

/// Watches two bots with one command, up to where the first has moved and the second is thinking.
fn watch_a_thinking_bot(home: &Home) -> (Terminal, Vec<Pid>) {
    let second_thinks = with_children("wait");
    home.write(
        "p.sh",
        format!("read r; [ -e moved ] || {{ : >moved; echo L; exec sleep 600; }}; {second_thinks}"),
    );
    let args = "watch 1,2,100,4 --pace 0 --timeout 600 --bot 'sh p.sh' --bot 'sh p.sh'";
    let mut terminal = Terminal::run(home, args);
    let pids = listed_pids(home);
    terminal.shows("the bot is thinking").shows("100");
    (terminal, pids)
}

#[test]
fn the_board_shows_two_named_bots_while_one_thinks_and_q_ends_them() {
    let home = Home::new();
    let (mut terminal, pids) = watch_a_thinking_bot(&home);
    terminal.shows("bot 1 (p.sh)").shows("bot 2 (p.sh)").press("q");
    assert!(terminal.exit().success() && terminal.is_restored());
    assert!(all_end(&pids));
}

#[test]
fn leaving_a_bots_game_ends_the_bots_and_nothing_else() {
    let take_over = ("\r", "Play");
    let go_home = ("\x1b", "Practice");
    for (key, next_screen) in [take_over, go_home] {
        let home = Home::new();
        let (mut terminal, pids) = watch_a_thinking_bot(&home);
        terminal.press(key).shows(next_screen);
        assert!(all_end(&pids), "{next_screen}");
        terminal.press("?").shows("Help").press("q");
        assert!(terminal.exit().success(), "{next_screen}");
    }
}

#[test]
fn a_signal_while_a_bot_thinks_restores_the_terminal_and_ends_the_bots() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        let (mut terminal, pids) = watch_a_thinking_bot(&home);
        terminal.process.signal(signal);
        assert!(terminal.exit().signal().is_some() && terminal.is_restored(), "{signal:?}");
        assert!(all_end(&pids), "{signal:?}");
    }
}

#[test]
fn a_bot_that_fails_on_the_full_screen_is_explained_on_a_restored_terminal() {
    let home = Home::new();
    home.write("p.sh", "read r; echo maybe");
    let mut terminal = Terminal::run(&home, "watch 1,2,100,4 --bot 'sh p.sh'");
    assert_eq!(terminal.exit().exit_code(), 1);
    assert!(terminal.is_restored() && terminal.wrote("answered `maybe`"));
}

/// Starts a command as a shell with job control would, in a process group of its own.
fn start_job(home: &Home, words: &[&str]) -> Child {
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).current_dir(home.path()).env("CARDROW_HOME", home.path());
    command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.process_group(0).spawn().unwrap()
}

#[test]
fn no_child_outlives_a_check() {
    let args = "check --print first --cards 1 --values 5..5 --rows 2 -- sh p.sh";
    let (output, _, home) = script(args, &with_children("echo 5"));
    assert!(output.status.success() && all_end(&listed_pids(&home)));
}

#[test]
fn no_child_outlives_a_signal() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let home = Home::new();
        home.write("p.sh", with_children("wait"));
        // In a new terminal no signal is ignored, even if the tests run under `nohup`.
        let mut terminal = Terminal::run(&home, "match --timeout 600 --bot 'sh p.sh'");
        let pids = listed_pids(&home);
        terminal.process.signal(signal);
        assert!(terminal.exit().signal().is_some() && all_end(&pids), "{signal:?}");
    }
}

/// In a new PID namespace, as in some containers, the session and the process group have id 0.
#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs the right to make a PID namespace"]
fn a_check_runs_in_a_session_whose_leader_it_cannot_see() {
    Home::new()
        .command("unshare")
        .args(["--map-root-user", "--pid", "--fork", "--mount-proc", CARDROW])
        .args(["check", "--problem", "leetcode-877", "--rows", "0", "--", "echo", "true"])
        .assert()
        .success();
}

#[test]
fn a_match_under_nohup_survives_a_hang_up() {
    let home = Home::new();
    home.write(
        "p.sh",
        "echo $$ >pids; until [ -e go ]; do sleep 0.01; done; while read r; do echo L; done",
    );
    let job = start_job(
        &home,
        &["nohup", CARDROW, "match", "--json", "--timeout", "600", "--bot", "sh p.sh"],
    );
    listed_pids(&home);
    kill_process(Pid::from_child(&job), Signal::HUP).unwrap();
    home.write("go", "");
    let output = job.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
    assert_eq!([&lines(&output)[1]["games"], &lines(&output)[1]["forfeits"]], [200, 0]);
}

#[cfg(target_os = "linux")]
#[test]
fn suspending_a_check_suspends_its_program_and_its_clock() {
    let default_timeout = std::time::Duration::from_secs(5);
    let is_stopped = |pid: Pid| {
        let stat = fs::read_to_string(format!("/proc/{}/stat", pid.as_raw_nonzero())).unwrap();
        stat.contains(") T ")
    };
    let home = Home::new();
    // Reading from a named pipe waits without starting a process, during which a shell cannot stop.
    home.command("mkfifo").arg("gate").assert().success();
    home.write("p.sh", "[ -e pids ] || { echo $$ >pids; read word <gate; }; echo true");
    let job =
        start_job(&home, &[CARDROW, "check", "--problem", "leetcode-877", "--", "sh", "p.sh"]);
    let cardrow = Pid::from_child(&job);
    let program = listed_pids(&home)[0];

    kill_process(cardrow, Signal::TSTP).unwrap();
    assert!(eventually(|| is_stopped(cardrow) && is_stopped(program)));
    // The suspension must outlast the timeout, and any longer one would do as well.
    std::thread::sleep(default_timeout);
    kill_process(cardrow, Signal::CONT).unwrap();
    assert!(eventually(|| !is_stopped(program)));
    home.write("gate", "open\n");
    let output = job.wait_with_output().unwrap();
    assert!(output.status.success(), "{output:?}");
}
