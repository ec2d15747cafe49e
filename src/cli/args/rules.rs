//! The flags that choose the rules.

use clap::Args;

use crate::ai::Strategy;
use crate::cli::args::parsers;
use crate::cli::output::failure::Failure;
use crate::game::{Limit, Rules};
use crate::messages::Message;
use crate::solve::Problem;

#[derive(Clone, Copy, Debug, Default, Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct RuleArgs {
    /// The cards lie in a circle, and the first move takes any of them
    #[arg(long, conflicts_with = "take")]
    ring: bool,

    /// A move takes 1 to N cards from one end, or any number
    #[arg(long, value_name = "N|any", value_parser = parsers::parsed::<Limit>)]
    take: Option<Limit>,
}

impl RuleArgs {
    pub(in crate::cli) fn rules(self) -> Rules {
        if self.ring { Rules::Ring } else { self.take.map_or(Rules::Plain, Rules::take) }
    }
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Rules")]
pub(in crate::cli) struct ProblemArgs {
    #[command(flatten)]
    rules: RuleArgs,

    /// The second player follows this rule, with ties to the left, and the first makes the most of it
    #[arg(long, value_name = "RULE", value_parser = parsers::named(&Strategy::RULES))]
    against: Option<Strategy>,
}

impl ProblemArgs {
    pub(in crate::cli) fn problem(self) -> Result<Problem, Failure> {
        let rules = self.rules.rules();
        let against = self.against;
        if against.is_some_and(|rule| !rule.suits(rules)) {
            return Err(Failure::Usage(Message::ParityTakesOne));
        }
        Ok(Problem { rules, against })
    }
}
