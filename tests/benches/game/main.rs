//! Times the tables, the dealer, and the real binary in a pseudo-terminal.
//!
//! Run it with `cargo bench --bench game`. The memory and idle figures need Linux.
//! `CARDROW_BASELINE` may name another build, which then takes turns with this one.

mod pty;
mod variety;

use std::hint::black_box;
use std::ops::Range;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{fs, thread};

use anyhow::{Result, ensure};
use cardrow::ai::Tables;
use cardrow::game::Row;

use pty::{CARDROW, Game};

const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const LONGEST: &str = "play --level random --cards 5000 --seed 1 --pace 0";

fn main() -> Result<()> {
    println!("{:<46}{:>11}{:>11}{:>11}", "", "median", "95%", "worst");
    let [empty, played, crowded] =
        [tempfile::tempdir()?, tempfile::tempdir()?, tempfile::tempdir()?];
    tables()?;
    dealing(empty.path())?;
    keys(played.path(), Duration::ZERO)?;
    keys(played.path(), Duration::from_millis(10))?;
    launches(empty.path(), crowded.path())?;
    large_records(crowded.path(), tempfile::tempdir()?.path())?;
    footprint(tempfile::tempdir()?.path())?;
    variety::report(empty.path())
}

fn report(name: &str, times: impl IntoIterator<Item = Result<Duration>>) -> Result<()> {
    let mut times = times.into_iter().collect::<Result<Vec<_>>>()?;
    times.sort();
    let [median, high, worst] =
        [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3);
    println!("{name:<46}{median:>8.3} ms{high:>8.3} ms{worst:>8.3} ms");
    Ok(())
}

fn tables() -> Result<()> {
    for (count, runs) in [(300, 200), (5_000, 11)] {
        let row = Row::from_values((0..count).map(|place| place * place * 7_919 % 1_009))?;
        let fill = |_| {
            let start = Instant::now();
            let _tables = black_box(Tables::new(black_box(&row)));
            Ok(start.elapsed())
        };
        report(&format!("tables, {count} cards"), (0..runs).map(fill))?;
    }
    Ok(())
}

fn dealing(home: &Path) -> Result<()> {
    for level in ["random", "easy", "normal", "hard", "expert"] {
        let deal = |seed: u32| {
            let mut command = Command::new(CARDROW);
            command
                .args(["deal", "--level", level, "--seed", &seed.to_string()])
                .env("CARDROW_HOME", home);
            let start = Instant::now();
            ensure!(command.output()?.status.success());
            Ok(start.elapsed())
        };
        report(&format!("cardrow deal, {level}, whole process"), (0..300).map(deal))?;
    }
    let deal_a_run = |seed: u32| {
        let mut command = Command::new(CARDROW);
        command.args(["gauntlet", "--json", "--seed", &seed.to_string()]).env("CARDROW_HOME", home);
        let start = Instant::now();
        ensure!(command.output()?.status.success());
        Ok(start.elapsed())
    };
    report("cardrow gauntlet, ten rounds, whole process", (0..300).map(deal_a_run))
}

/// Each key is a move, the AI's reply, a save and a frame; or a step of the tables' cursor.
fn keys(home: &Path, pause: Duration) -> Result<()> {
    println!("keys {} ms apart:", pause.as_millis());
    let mut echo = Game::baseline(home)?;
    echo.pause = pause;
    report("  key to frame of cat, for scale", (0..280).map(|_| echo.press(pty::ECHOED_FRAME)))?;

    let across = [[LEFT; 10], [RIGHT; 10]].concat().repeat(7);
    let hard = "play --level hard --first you --pace 0 --seed 1";
    let [hard_practice, long_practice] =
        &[hard, LONGEST].map(|args| args.replace("play", "practice --no-tutor"));
    for (name, args, opening, keys, games) in [
        ("a move, 13 cards", hard, &[][..], &[LEFT; 7][..], 40),
        ("a move, 5000 cards", LONGEST, &[], &[LEFT; 140], 2),
        ("a move with hints, 13 cards", hard_practice, &[], &[LEFT; 7], 40),
        ("a move with hints, 5000 cards", long_practice, &[], &[LEFT; 140], 2),
        ("tables, 13 cards", hard_practice, &["\t"], &across, 2),
        ("tables, 5000 cards", long_practice, &["\t"], &across, 2),
    ] {
        compare(&format!("  key to frame, {name}"), games, |program| {
            // In a home that has this deal already, a further frame would call it a replay.
            let home = tempfile::tempdir()?;
            let mut game = Game::start(program, home.path(), args)?;
            opening.iter().try_for_each(|key| game.press(key).map(drop))?;
            game.pause = pause;
            keys.iter().map(|key| game.press(key)).collect()
        })?;
    }
    Ok(())
}

/// Measures this build and any baseline in turns, so that the machine's noise falls on both alike.
fn compare(
    name: &str,
    turns: usize,
    measure: impl Fn(&str) -> Result<Vec<Duration>>,
) -> Result<()> {
    let baseline = std::env::var("CARDROW_BASELINE").ok();
    let mut ours = Vec::new();
    let mut theirs = Vec::new();
    for _ in 0..turns {
        ours.extend(measure(CARDROW)?);
        theirs.extend(baseline.as_deref().map(&measure).transpose()?.unwrap_or_default());
    }
    report(name, ours.into_iter().map(Ok))?;
    baseline.map_or(Ok(()), |_| report("    the baseline", theirs.into_iter().map(Ok)))
}

fn save_games(home: &Path, numbers: Range<i64>) -> Result<()> {
    fs::create_dir_all(home.join("games"))?;
    for number in numbers {
        let cards: Vec<_> = (0..13).map(|place| (number >> place) * (place + 3) % 13 + 1).collect();
        // Every third game is a daily deal.
        let day = jiff::Timestamp::from_second(1_500_000_000 + number / 3 % 3_000 * 86_400)?
            .strftime("%Y%m%d");
        let seed = if number % 3 == 0 { day.to_string().parse()? } else { number };
        let game = serde_json::json!({
            "version": 1, "cards": cards, "first": "you", "moves": "LRRLLLRLRRLLL", "opponent": "perfect",
            "played": jiff::Timestamp::from_second(number * 3_600)?,
            "deal": {"level": "hard", "seed": seed},
        });
        fs::write(home.join(format!("games/{number:06}.json")), game.to_string())?;
    }
    Command::new("sync").status()?;
    Ok(())
}

fn launches(empty: &Path, crowded: &Path) -> Result<()> {
    save_games(crowded, 0..10_000)?;
    report("launch of a shell, for scale", (0..60).map(|_| Ok(Game::baseline(empty)?.launch)))?;
    for (name, home, args) in [
        ("home screen, no saved games", empty, ""),
        ("a normal game", empty, "play"),
        ("home screen, 10000 saved games", crowded, ""),
    ] {
        let launch = |program: &str| {
            let game = Game::start(program, home, args)?;
            let launch = game.launch;
            // A read that ran to its end would leave cold caches to the other build's launch.
            game.unread_bytes().map(|_| vec![launch])
        };
        compare(&format!("launch to {name}"), 500, launch)?;
    }
    for screen in ["history", "daily"] {
        let launch = |_| {
            // The games come in a second frame, which needs no key.
            let mut game = Game::start(CARDROW, crowded, screen)?;
            Ok(game.launch + game.press("")?)
        };
        report(&format!("launch to {screen}, 10000 saved games"), (0..20).map(launch))?;
    }

    save_games(crowded, 10_000..100_000)?;
    compare("quit while 100000 saved games are read", 5, |program| {
        let mut game = Game::start(program, crowded, "play --first you --pace 0")?;
        // A move to save, and Esc for the home screen, which reads them.
        [LEFT, "\x1b"].iter().try_for_each(|key| game.press(key).map(drop))?;
        let start = Instant::now();
        drop(game);
        Ok(vec![start.elapsed()])
    })
}

fn megabytes(name: &str, bytes: u64) {
    println!("{name:<46}{:>5}.{:02} MB", bytes / 1_000_000, bytes / 10_000 % 100);
}

/// `crowded` has 100,000 saved games, and `empty` none.
fn large_records(crowded: &Path, empty: &Path) -> Result<()> {
    fs::remove_file(crowded.join("games.index")).ok();
    for (name, peak) in [("building the index", 100), ("with the index", 101)] {
        let mut game = Game::start(CARDROW, crowded, &format!("play 1,2,{peak},4 --pace 0"))?;
        game.press(LEFT)?;
        game.press(LEFT)?;
        // What the game means for the record comes in a further frame, which needs no key.
        report(&format!("totals of 100000 games, {name}"), [game.press("")])?;
        megabytes("  peak resident", game.peak_bytes()?);
    }

    fs::create_dir(empty.join("games"))?;
    for number in 0..20_i64 {
        let cards =
            Vec::from_iter((0..5_000).map(|place| place * place * (number + 1) % 1_009 - 500));
        let game = serde_json::json!({
            "version": 2, "rules": "take 2", "cards": cards, "first": "you",
            "moves": "L2".repeat(2_500), "opponent": "perfect",
            "played": jiff::Timestamp::from_second(number)?,
        });
        fs::write(empty.join(format!("games/{number}.json")), game.to_string())?;
    }
    let history = |_| {
        let start = Instant::now();
        let output = Command::new(CARDROW).arg("history").env("CARDROW_HOME", empty).output()?;
        ensure!(output.status.success() && output.stderr.is_empty());
        Ok(start.elapsed())
    };
    report("history of twenty 5000-card games of take 2", (0..5).map(history))
}

fn footprint(home: &Path) -> Result<()> {
    megabytes("binary", fs::metadata(CARDROW)?.len());
    megabytes("peak resident, 5000 cards", Game::start(CARDROW, home, LONGEST)?.peak_bytes()?);

    let mut game = Game::start(CARDROW, home, "play --pace 0")?;
    game.press(LEFT)?;
    thread::sleep(Duration::from_secs(1));
    megabytes("peak resident, a normal game", game.peak_bytes()?);
    let before = game.wakings()?;
    thread::sleep(Duration::from_secs(5));
    println!("idle for 5 s: {} wakings, {} bytes", game.wakings()? - before, game.unread_bytes()?);
    Ok(())
}
