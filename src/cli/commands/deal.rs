//! `cardrow deal`.

use std::io::{self, Write};

use clap::Args;
use serde_json::json;

use crate::archive::Profile;
use crate::cli::args::deal::DealArgs;
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::deal::{DealSpec, FirstMover};
use crate::game::Rules;
use crate::messages::{Message, spaced};
use crate::named::Named;
use crate::solve;
use crate::store::Store;

const EXAMPLES: &str = "\
Examples:
  cardrow deal --level hard --seed 7
  cardrow deal --daily --json
  cardrow deal --cards 5000 --values -99..99 | cardrow solve";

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
        let settings = Store::locate().map(|store| Profile(&store).settings()).transpose()?;
        let (deal, spec) =
            self.deal.deal(settings.and_then(|settings| settings.level).unwrap_or_default())?;
        let DealSpec { level, seed, .. } = spec;
        let mover = FirstMover::from(deal.seat);
        let par = solve::par(&deal.row, deal.rules, deal.seat);

        let mut out = io::stdout().lock();
        if self.json {
            let cards = deal.row.values().collect::<Vec<_>>();
            let mut object = json!({
                "cards": cards, "first": mover.name(), "par": par.0,
                "level": level.name(), "seed": seed.0,
            });
            if deal.rules != Rules::Plain {
                object["rules"] = deal.rules.to_string().into();
            }
            return Ok(json_line(&mut out, &object)?);
        }
        // The facts are comments, so that the whole output reads back as the row.
        writeln!(out, "# {}", Message::DealFacts { level, seed, mover, par })?;
        writeln!(out, "# cardrow play {}", spaced(spec.flags()))?;
        Ok(writeln!(out, "{}", deal.row)?)
    }
}
