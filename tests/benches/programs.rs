//! What `check` and `match` add to the time of the programs that they run.
//!
//! Run it with `cargo bench --bench programs`. It needs `echo` and a JDK, and is its own bot.

use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

const CARDROW: &str = env!("CARGO_BIN_EXE_cardrow");

/// A bot makes twelve moves on each deal of twelve cards: six from each seat.
const MOVES: u32 = 12 * 1_000;

fn main() -> Result<()> {
    if std::env::args().any(|arg| arg == "bot") {
        return Ok(io::stdin().lines().try_for_each(|_| writeln!(io::stdout(), "left"))?);
    }
    let own_path = std::env::current_exe()?;
    let bot = format!("'{}' bot", own_path.display());

    // This problem's answer is always true, so `echo` passes and is asked every row.
    let check =
        ["check", "--problem", "leetcode-877", "--rows", "1000", "--json", "--", "echo", "true"];
    let rows = serde_json::from_slice::<Value>(&cardrow(&check)?)?["rows"].as_u64();
    let runs = u32::try_from(rows.context("no count of rows")?)?;
    let alone =
        || (0..runs).try_for_each(|_| Ok(Command::new("echo").arg("true").output().map(drop)?));
    report("a run of check", best(|| cardrow(&check))? / runs, best(alone)? / runs);

    let with_bot = || cardrow(&["match", "greedy", "--games", "1000", "--bot", &bot]);
    let alone = || {
        let mut child = Command::new(&own_path)
            .arg("bot")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let (mut input, output) =
            child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let mut answers = BufReader::new(output).lines();
        for _ in 0..MOVES {
            input.write_all(b"1 2 3 4 5 6\n")?;
            answers.next().context("no answer")??;
        }
        drop(input);
        Ok(child.wait().map(drop)?)
    };
    report("a bot's move", best(with_bot)? / MOVES, best(alone)? / MOVES);

    let built_in = best(|| cardrow(&["match", "perfect", "greedy", "--games", "5000"]))?;
    println!("10,000 games between built-in players: {built_in:.1?}");

    let java = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/Solution.java");
    let checked = best(|| cardrow(&["check", "--problem", "leetcode-486", java]))?;
    println!("a Java solution to leetcode-486, compiled and checked: {checked:.1?}");
    Ok(())
}

/// What a successful run prints.
fn cardrow(args: &[&str]) -> Result<Vec<u8>> {
    let output = Command::new(CARDROW).args(args).output()?;
    ensure!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    Ok(output.stdout)
}

fn best<T>(work: impl Fn() -> Result<T>) -> Result<Duration> {
    (0..5).try_fold(Duration::MAX, |best, _| {
        let started = Instant::now();
        work()?;
        Ok(best.min(started.elapsed()))
    })
}

fn report(name: &str, ours: Duration, alone: Duration) {
    println!(
        "{name}: {ours:.1?}, against {alone:.1?} for the program alone: {:.1?} more",
        ours.saturating_sub(alone)
    );
}
