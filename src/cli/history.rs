//! `cardrow history`.

use std::io::{self, BufWriter, Write};

use clap::Args;
use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::failure::{Failure, warn};
use super::front_end::{FrontEndArgs, TutorArgs};
use super::{json_line, saved};
use crate::deal::FirstMover;
use crate::named::Named;
use crate::state::listing;
use crate::store::{Entry, Record};
use crate::tui::StartScreen;

const EXAMPLES: &str = "\
Examples:
  cardrow history
  cardrow history --plain
  cardrow history --json | head -n 1";

/// Show past games and your record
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
        let profile = self.front_end.profile(TutorArgs::default())?;
        if !self.front_end.prints(self.json)? {
            return profile.open(StartScreen::History);
        }
        let entries = saved::archive(&profile.store).entries;
        let mut out = BufWriter::new(io::stdout().lock());
        if self.json {
            entries.iter().try_for_each(|entry| json_line(&mut out, &as_json(entry)))?;
        } else if entries.is_empty() {
            warn("no games yet; `cardrow play` starts one");
        } else {
            as_text(&mut out, &entries)?;
        }
        Ok(out.flush()?)
    }
}

fn as_text(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let (record, zone) = (Record::new(entries), TimeZone::system());
    if !record.tallies.is_empty() {
        writeln!(out, "{}", listing::TALLY_HEADING)?;
        for (group, tally) in &record.tallies {
            writeln!(out, "{}", listing::tally_line(*group, tally))?;
        }
        writeln!(out)?;
    }
    if !record.trend.is_empty() {
        let percents: Vec<_> = record.trend.iter().map(|percent| format!("{percent}%")).collect();
        writeln!(out, "Accuracy, oldest first: {}\n", percents.join(" "))?;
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
        "played": saved.played,
        "cards": saved.deal.row.values().collect::<Vec<_>>(),
        "first": FirstMover::from(saved.deal.seat),
        "moves": saved.game().letters(),
        "finished": saved.is_finished(),
        "margin": saved.margin().0,
        "par": saved.par().0,
        "level": saved.deal.level().map(Named::name),
        "seed": saved.deal.spec().map(|spec| spec.seed),
        "opponent": saved.options.opponent.name(),
        "assisted": saved.options.assisted,
    })
}
