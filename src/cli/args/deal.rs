//! The flags that ask the dealer for a row.

use clap::Args;

use crate::ai::Seed;
use crate::cli::args::parsers;
use crate::cli::args::rules::RuleArgs;
use crate::cli::output::failure::Failure;
use crate::cli::today::today;
use crate::deal::{Deal, DealSpec, FirstMover, Level, Values};

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Deal")]
pub(in crate::cli) struct DealArgs {
    /// How much thought a win takes [default: normal]
    #[arg(long, value_parser = parsers::level())]
    pub(in crate::cli) level: Option<Level>,

    /// The number of cards: up to 100, or 5,000 at the random level
    #[arg(long, value_name = "N")]
    cards: Option<usize>,

    /// The range of the cards, at the random level [default: 1..13, or -9..9 with --take]
    #[arg(long, value_name = "LO..HI", value_parser = parsers::parsed::<Values>)]
    values: Option<Values>,

    /// Who moves first [default: you on your own row, else the dealer's choice]
    #[arg(long, value_name = "WHO", value_parser = parsers::first_mover())]
    pub(in crate::cli) first: Option<FirstMover>,

    /// The same options and seed always give the same deal
    #[arg(long, value_name = "N")]
    pub(in crate::cli) seed: Option<Seed>,

    /// Today's deal, the same for everyone
    #[arg(long, conflicts_with = "seed")]
    daily: bool,

    #[command(flatten)]
    pub(in crate::cli) rules: RuleArgs,
}

impl DealArgs {
    /// A flag that was given and that only a dealt row can obey.
    pub(in crate::cli) fn dealer_flag(&self) -> Option<&'static str> {
        let flags = [
            ("--level", self.level.is_some()),
            ("--cards", self.cards.is_some()),
            ("--values", self.values.is_some()),
            ("--daily", self.daily),
        ];
        flags.into_iter().find_map(|(flag, given)| given.then_some(flag))
    }

    /// `usual` is the player's own default level.
    pub(in crate::cli) fn deal(&self, usual: Level) -> Result<(Deal, DealSpec), Failure> {
        let level = match self.level {
            Some(level) => level,
            None if self.values.is_some() => Level::Random,
            // A private setting must not change the deal that everyone shares.
            None if self.daily => Level::default(),
            None => usual,
        };
        let seed =
            if self.daily { Seed::of_day(today()?) } else { self.seed.unwrap_or_else(Seed::fresh) };
        let spec = DealSpec {
            rules: self.rules.rules(),
            level,
            seed,
            cards: self.cards,
            first: self.first,
            values: self.values,
        };
        Ok((Deal::from_spec(spec).map_err(Failure::usage)?, spec))
    }
}
