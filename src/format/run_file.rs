//! A run through the gauntlet, as the progress file holds it.

use serde::{Deserialize, Serialize};

use crate::ai::Seed;
use crate::deal::{Tool, ToolUse};
use crate::game::End;
use crate::named::Named;
use crate::state::{RunLog, RunStep};

#[derive(Serialize, Deserialize)]
pub(super) struct RunFile {
    number: u64,
    seed: u64,
    chosen: bool,
    steps: Vec<StepText>,
}

/// `swap 3`, `left`, `undo cut`, `prize flip` or `end`.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
struct StepText(RunStep);

impl From<StepText> for String {
    fn from(StepText(step): StepText) -> Self {
        match step {
            RunStep::Use(tool_use) => tool_use.to_string(),
            RunStep::Take(end) => end.name().into(),
            RunStep::Undo(tool) => format!("undo {}", tool.name()),
            RunStep::Prize(tool) => format!("prize {}", tool.name()),
            RunStep::End => "end".into(),
        }
    }
}

impl TryFrom<String> for StepText {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let step = match text.split_once(' ') {
            Some(("undo", tool)) => Tool::from_name(tool).map(RunStep::Undo),
            Some(("prize", tool)) => Tool::from_name(tool).map(RunStep::Prize),
            Some(_) => ToolUse::parse(&text).map(RunStep::Use),
            None if text == "end" => Some(RunStep::End),
            None => End::from_name(&text).map(RunStep::Take),
        };
        step.map(Self).ok_or("unknown step of a run")
    }
}

impl From<RunFile> for RunLog {
    fn from(file: RunFile) -> Self {
        let steps = file.steps.into_iter().map(|StepText(step)| step).collect();
        Self { number: file.number, seed: Seed(file.seed), is_chosen: file.chosen, steps }
    }
}

impl From<RunLog> for RunFile {
    fn from(log: RunLog) -> Self {
        let steps = log.steps.into_iter().map(StepText).collect();
        Self { number: log.number, seed: log.seed.0, chosen: log.is_chosen, steps }
    }
}
