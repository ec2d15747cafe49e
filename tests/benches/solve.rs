//! Times the whole `cardrow` process on large inputs, beside `wc -w` on the same files.
//!
//! Run it with `cargo bench --bench solve`. It needs `wc`, 1.2 GB of temporary space, and for peak
//! memory GNU `time`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

const CARDROW: &str = env!("CARGO_BIN_EXE_cardrow");

/// Whatever else the machine does can only slow a run, so the fastest of several counts.
const RUNS: usize = 7;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("row.txt");
    let solve = [CARDROW, "solve", "--json", "--file", file.to_str().expect("a UTF-8 path")];
    let with_moves = [&solve[..], &["--moves"]].concat();
    println!("{:<40}{:>10}{:>10}{:>8}{:>11}", "", "cardrow", "wc -w", "ratio", "peak");

    for (name, gap) in [("commas", ", "), ("lines", "\n"), ("spaces", " ")] {
        write_row(&file, nine_digit_cards(10_000_000), &[gap])?;
        report(&format!("10^7 random cards, {name}"), &solve, Some(&file))?;
    }
    write_row(&file, nine_digit_cards(10_000_000), &[&[" "; 9][..], &["\n"]].concat())?;
    let joined = [&solve[..], &["--count", "none"]].concat();
    report("10^7 random cards, ten a line", &joined, Some(&file))?;
    write_row(&file, nine_digit_cards(1_000_000), &[" "])?;
    report("10^6 random cards", &solve, Some(&file))?;
    write_row(&file, nine_digit_cards(100_000_000), &[" "])?;
    report("10^8 random cards", &solve, Some(&file))?;
    report("10^8 random cards, --moves", &with_moves, None)?;
    let piped = ["sh", "-c", r#"cat "$1" | "$0" solve --json"#, CARDROW, solve[4]];
    report("10^8 random cards, piped", &piped, None)?;

    let valley = (0..10_000_000_u64).map(|place| 100_000_000 + place.abs_diff(5_000_000));
    write_row(&file, valley, &[" "])?;
    report("10^7 cards in a valley", &solve, Some(&file))?;

    write_row(&file, nine_digit_cards(5_000), &[" "])?;
    for flags in ["--method table", "--ring", "--take 2", "--take any", "--against greedy"] {
        let command = Vec::from_iter(solve.into_iter().chain(flags.split(' ')));
        report(&format!("5,000 cards, {flags}"), &command, None)?;
    }

    write_row(&file, nine_digit_cards(2_000), &[" "])?;
    let cake = [&solve[..], &["--ring", "--against", "greedy"]].concat();
    report("2,000 cards, --ring --against greedy", &cake, None)?;

    let small = [CARDROW, "dp", "change", "1,2,3,4,5,6,7,8,9,10", "--aim", "10000000"];
    report("change, 10 coins, aim 10^7, exact", &small, None)?;
    let coins = (1..=100).map(|coin| coin.to_string()).collect::<Vec<_>>().join(",");
    let change = [CARDROW, "dp", "change", &coins, "--aim", "1000000", "--modulo", "1000000007"];
    report("change, 100 coins, aim 10^6, modulo", &change, None)?;
    report("change, 100 coins, aim 10^6, exact", &change[..6], None)
}

/// The same cards on every run, from Knuth's linear congruential generator.
fn nine_digit_cards(count: usize) -> impl Iterator<Item = u64> {
    let next = |state: &u64| Some(state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1));
    let states = std::iter::successors(Some(486), next).skip(1);
    states.map(|state| 100_000_000 + (state >> 24) % 900_000_000).take(count)
}

fn write_row(
    path: &Path,
    cards: impl Iterator<Item = impl Display>,
    gaps: &[&str],
) -> io::Result<()> {
    let mut file = BufWriter::new(File::create(path)?);
    cards.zip(gaps.iter().cycle()).try_for_each(|(card, gap)| write!(file, "{card}{gap}"))?;
    // Otherwise the kernel would still be writing during the runs.
    file.into_inner()?.sync_all()
}

/// Runs `command` in turns with `wc -w` on `file`, so that both meet the same conditions.
fn report(name: &str, command: &[&str], file: Option<&Path>) -> Result<()> {
    let mut ours = Duration::MAX;
    let mut wc = Duration::MAX;
    for _ in 0..RUNS {
        ours = ours.min(time(Command::new(command[0]).args(&command[1..]))?);
        if let Some(file) = file {
            wc = wc.min(time(Command::new("wc").arg("-w").arg(file))?);
        }
    }
    let in_ms = |time: Duration| format!("{:.1} ms", time.as_secs_f64() * 1e3);
    let beside = file.map(|_| format!("{:>10}{:>8.2}", in_ms(wc), ours.div_duration_f64(wc)));
    let peak = peak_megabytes(command).map(|peak| format!("{peak:.1} MB")).unwrap_or_default();
    println!("{name:<40}{:>10}{:>18}{peak:>11}", in_ms(ours), beside.unwrap_or_default());
    Ok(())
}

fn time(command: &mut Command) -> Result<Duration> {
    let started = Instant::now();
    let output = command.stdout(Stdio::null()).output()?;
    ensure!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    Ok(started.elapsed())
}

fn peak_megabytes(command: &[&str]) -> Option<f64> {
    let timed =
        Command::new("time").args(["-f", "%M"]).args(command).stdout(Stdio::null()).output();
    let stderr = String::from_utf8(timed.ok()?.stderr).ok()?;
    let kibibytes: f64 = stderr.lines().last()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
