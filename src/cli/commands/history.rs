//! `cardrow history`.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};

use clap::Args;
use serde_json::{Value, json};

use crate::archive::Games;
use crate::cli::front_end::{CoachArgs, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::cli::output::{json_line, warn};
use crate::cli::saved;
use crate::deal::FirstMover;
use crate::game::Outcome;
use crate::listing;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Entry, History};
use crate::system_clock;
use crate::tui::Route;

const EXAMPLES: &str = "\
Examples:
  cardrow history
  cardrow history --plain
  cardrow history --json | head -n 1";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct HistoryArgs {
    /// Print one JSON object a game, newest first
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl HistoryArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        if !self.front_end.prints(self.json)? {
            return self.front_end.resolve(CoachArgs::default())?.open(Route::History);
        }
        let store = saved::store()?;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            as_json_lines(&mut out, Games(&store))?;
        } else {
            let history = Games(&store).history();
            history.skipped.iter().for_each(saved::skip);
            if history.games.is_empty() {
                warn(&Message::NoGamesYet);
            }
            as_text(&mut out, &history)?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, history: &History) -> io::Result<()> {
    if !history.tallies.is_empty() {
        writeln!(out, "{}", listing::tally_heading(listing::TALLY_GAP))?;
        for (category, tally) in &history.tallies {
            writeln!(out, "{}", listing::tally_line(*category, tally, listing::TALLY_GAP))?;
        }
        writeln!(out)?;
    }
    if !history.trend.is_empty() {
        let percents: Vec<_> = history.trend.iter().map(|percent| format!("{percent}%")).collect();
        writeln!(out, "{}\n", Message::AccuracyTrend { percents: percents.join(" ") })?;
    }
    let zone = system_clock::read().zone;
    for game in &history.games {
        writeln!(out, "{}", listing::game_line(game, &zone, usize::MAX))?;
    }
    Ok(())
}

/// Only the lines are kept until they can be sorted, since they are smaller than the games.
fn as_json_lines(out: &mut impl Write, games: Games<'_>) -> io::Result<()> {
    let mut lines = BTreeMap::new();
    let skipped = games.each_game(|entry| {
        let mut line = Vec::new();
        lines.insert(entry.recency(), json_line(&mut line, &as_json(&entry)).map(|()| line));
    });
    skipped.iter().for_each(saved::skip);
    lines.into_values().rev().try_for_each(|line| out.write_all(&line?))
}

fn as_json(entry: &Entry) -> Value {
    let saved = &entry.saved;
    json!({
        "id": entry.id.to_string(),
        "file": entry.path.to_string_lossy(),
        "played": entry.period.played,
        "cards": saved.deal.row.values().collect::<Vec<_>>(),
        "rules": saved.deal.rules.to_string(),
        "first": FirstMover::from(saved.deal.seat).name(),
        "moves": saved.history().letters(),
        "finished": saved.is_finished(),
        "margin": saved.margin().0,
        "par": saved.par().0,
        "level": saved.deal.level().map(Named::name),
        "seed": saved.deal.spec().map(|spec| spec.seed.0),
        "opponent": saved.opponent.name(),
        "assisted": saved.attempt.is_helped(),
        "replay": saved.attempt.is_replay(),
        "conceded": saved.attempt.is_conceded(),
        "counted": saved.attempt.counts(),
        "result": saved.result().map(|result| match result {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        }),
    })
}
