//! Times the tables, the dealer, and the real binary in a pseudo-terminal.
//!
//! Run it with `cargo bench --bench game`. The memory and idle figures need Linux.

mod pty;
mod variety;

use std::hint::black_box;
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
    footprint(played.path())?;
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
    Ok(())
}

/// Each key is a move, the AI's reply, a save and a frame; or a step of the tables' cursor.
fn keys(home: &Path, pause: Duration) -> Result<()> {
    println!("keys {} ms apart:", pause.as_millis());
    let paced = |mut game: Game| {
        game.pause = pause;
        game
    };
    let mut echo = paced(Game::baseline(home)?);
    report("  key to frame of cat, for scale", (0..280).map(|_| echo.press(pty::ECHOED_FRAME)))?;
    let mut moves = Vec::new();
    for seed in 0..40 {
        let mut game = paced(Game::start(
            home,
            &format!("play --level hard --first you --seed {seed} --pace 0"),
        )?);
        moves.extend((0..7).map(|_| game.press(LEFT)));
    }
    report("  key to frame, a move, 13 cards", moves)?;
    let mut game = paced(Game::start(home, LONGEST)?);
    report("  key to frame, a move, 5000 cards", (0..280).map(|_| game.press(LEFT)))?;

    for (count, args) in [(13, "play --level hard --seed 1 --pace 0"), (5_000, LONGEST)] {
        game = paced(Game::start(home, args)?);
        game.press("\t")?;
        let step = |number: usize| game.press(if number % 20 < 10 { LEFT } else { RIGHT });
        report(&format!("  key to frame, tables, {count} cards"), (0..280).map(step))?;
    }
    Ok(())
}

fn launches(empty: &Path, crowded: &Path) -> Result<()> {
    fs::create_dir(crowded.join("games"))?;
    for number in 0..10_000 {
        let cards: Vec<_> = (0..13).map(|place| (number + place) * (place + 3) % 13 + 1).collect();
        let game = serde_json::json!({
            "version": 1, "cards": cards, "first": "you", "moves": "LRRLLLRLRRLLL", "opponent": "perfect",
            "played": jiff::Timestamp::from_second(number * 3_600)?, "deal": {"level": "hard", "seed": number},
        });
        fs::write(crowded.join(format!("games/{number:06}.json")), game.to_string())?;
    }
    Command::new("sync").status()?;

    // They take turns, so that the machine's noise falls on all alike.
    let [mut baseline, mut alone, mut among_many, mut game] = [(); 4].map(|()| Vec::new());
    for _ in 0..60 {
        baseline.push(Game::baseline(empty).map(|game| game.launch));
        alone.push(Game::start(empty, "").map(|game| game.launch));
        game.push(Game::start(empty, "play").map(|game| game.launch));
        among_many.push(Game::start(crowded, "").map(|game| game.launch));
    }
    report("launch of a shell, for scale", baseline)?;
    report("launch to home screen, no saved games", alone)?;
    report("launch to home screen, 10000 saved games", among_many)?;
    report("launch to a normal game", game)?;
    report(
        "launch to history, 10000 saved games",
        (0..20).map(|_| Ok(Game::start(crowded, "history")?.launch)),
    )
}

fn footprint(home: &Path) -> Result<()> {
    let megabytes = |name: &str, bytes: u64| {
        println!("{name:<46}{:>5}.{:02} MB", bytes / 1_000_000, bytes / 10_000 % 100);
    };
    megabytes("binary", fs::metadata(CARDROW)?.len());
    megabytes("peak resident, 5000 cards", Game::start(home, LONGEST)?.peak_bytes()?);

    let mut game = Game::start(home, "play --pace 0")?;
    game.press(LEFT)?;
    thread::sleep(Duration::from_secs(1));
    megabytes("peak resident, a normal game", game.peak_bytes()?);
    let before = game.wakings()?;
    thread::sleep(Duration::from_secs(5));
    println!("idle for 5 s: {} wakings, {} bytes", game.wakings()? - before, game.unread_bytes()?);
    Ok(())
}
