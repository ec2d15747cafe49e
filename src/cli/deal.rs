//! `cardrow deal`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use super::deal_args::DealArgs;
use super::failure::Failure;
use super::json_line;
use crate::deal::{FirstMover, par};
use crate::named::Named;
use crate::store::Store;

const EXAMPLES: &str = "\
Examples:
  cardrow deal --level hard --seed 7
  cardrow deal --daily --json
  cardrow deal --cards 5000 --values -99..99 | cardrow solve";

/// Print a deal
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct PrintDealArgs {
    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    deal: DealArgs,
}

impl PrintDealArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let settings = Store::locate()
            .ok()
            .map(|store| store.settings(|_| Ok(())))
            .transpose()
            .map_err(Failure::usage)?;
        let (deal, spec) =
            self.deal.deal(settings.and_then(|settings| settings.level).unwrap_or_default())?;
        let (first, level, par) =
            (FirstMover::from(deal.seat), spec.level.name(), par(&deal.row, deal.seat));

        let mut out = io::stdout().lock();
        if self.json {
            let cards = deal.row.values().collect::<Vec<_>>();
            let object = json!({
                "cards": cards, "first": first, "par": par.0, "level": level, "seed": spec.seed,
            });
            return Ok(json_line(&mut out, &object)?);
        }
        // The facts are comments, so that the whole output reads back as the row.
        writeln!(out, "# level {level}, seed {}, first {}, par {par}", spec.seed, first.name())?;
        writeln!(out, "# cardrow play {}", spec.flags())?;
        Ok(writeln!(out, "{}", deal.row)?)
    }
}
