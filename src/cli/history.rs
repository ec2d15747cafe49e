//! `cardrow history`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::failure::Failure;
use super::front_end::{CoachArgs, FrontEndArgs};
use super::output::{json_line, warn};
use super::saved;
use crate::deal::FirstMover;
use crate::game::Outcome;
use crate::listing;
use crate::messages::Message;
use crate::named::Named;
use crate::state::Record;
use crate::store::Entry;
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
            return self.front_end.profile(CoachArgs::default())?.open(Route::History);
        }
        let entries = saved::archive(&saved::store()?).entries;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            entries.iter().try_for_each(|entry| json_line(&mut out, &as_json(entry)))?;
        } else if entries.is_empty() {
            warn(&Message::NoGamesYet);
        } else {
            as_text(&mut out, &entries)?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let (record, zone) =
        (Record::new(entries.iter().map(|entry| &entry.saved)), TimeZone::system());
    if !record.tallies.is_empty() {
        writeln!(out, "{}", listing::tally_heading())?;
        for (category, tally) in &record.tallies {
            writeln!(out, "{}", listing::tally_line(*category, tally))?;
        }
        writeln!(out)?;
    }
    if !record.trend.is_empty() {
        let percents: Vec<_> = record.trend.iter().map(|percent| format!("{percent}%")).collect();
        writeln!(out, "{}\n", Message::AccuracyTrend { percents: percents.join(" ") })?;
    }
    entries
        .iter()
        .try_for_each(|entry| writeln!(out, "{}", listing::game_line(entry, &zone, usize::MAX)))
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
        "opponent": saved.options.opponent.name(),
        "assisted": saved.options.assisted,
        "replay": saved.options.replay,
        "conceded": saved.is_conceded(),
    "counted": saved.is_counted(),
        "result": saved.result().map(|result| match result {
            Outcome::Win => "win",
            Outcome::Draw => "draw",
            Outcome::Loss => "loss",
        }),
    })
}
