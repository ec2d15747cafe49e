//! The flag that limits other people's programs.

use std::time::Duration;

use clap::Args;

use crate::cli::output::failure::Failure;
use crate::messages::Message;
use crate::runner::Runner;

#[derive(Clone, Copy, Debug, Args)]
pub(in crate::cli) struct TimeoutArgs {
    /// How long a program may take over one answer [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl TimeoutArgs {
    pub(in crate::cli) const fn is_given(self) -> bool {
        self.timeout.is_some()
    }

    pub(in crate::cli) fn runner(self) -> Result<Runner, Failure> {
        Ok(Runner::new(self.timeout.unwrap_or(Duration::from_secs(5)))?)
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| Message::TimeoutSyntax.to_string())
}
