//! `cardrow gauntlet`.

use std::io;

use clap::Args;
use serde_json::json;

use crate::ai::Seed;
use crate::cli::front_end::{CoachArgs, FrontEndArgs};
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::deal::{FirstMover, Round};
use crate::named::Named;
use crate::tui::Route;

const AFTER_HELP: &str = "\
Every row is lost as dealt. Spend a tool to change it, and then play the win out:
  swap    exchanges two neighbours
  flip    turns a card v into 14 - v
  cut     moves the front of the row to its end

You start with one of each, and each win earns another. A use that does not turn the row costs
its tool, and so does an undo. A run is saved at every step, and this command goes on with it.

Examples:
  cardrow gauntlet
  cardrow gauntlet --seed 42 --plain
  cardrow gauntlet --seed 42 --json";

#[derive(Debug, Args)]
#[command(after_help = AFTER_HELP)]
pub(super) struct GauntletArgs {
    /// The same seed always gives the same ten rows. Such a run sets no best
    #[arg(long, value_name = "N")]
    seed: Option<Seed>,

    /// Print the seed's rounds, one JSON object a line
    #[arg(long, requires = "seed")]
    json: bool,

    #[command(flatten)]
    front_end: FrontEndArgs,
}

impl GauntletArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        match self.seed {
            Some(seed) if self.json && self.front_end.prints(true)? => Ok(print_rounds(seed)?),
            seed => self.front_end.resolve(CoachArgs::default())?.open(Route::Gauntlet(seed)),
        }
    }
}

fn print_rounds(seed: Seed) -> io::Result<()> {
    let mut out = io::stdout().lock();
    for number in 1..=Round::LAST {
        let Round { row, seat, .. } = Round::new(seed, number);
        let cards = Vec::from_iter(row.values());
        let first = FirstMover::from(seat).name();
        json_line(&mut out, &json!({ "round": number, "cards": cards, "first": first }))?;
    }
    Ok(())
}
