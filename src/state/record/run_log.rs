//! What is kept of a run through the gauntlet: its seed, and every step that the player took.
//!
//! Steps are only ever added. A run is replayed from them, so nothing that was spent can come back.

use crate::ai::Seed;
use crate::deal::{Tool, ToolUse};
use crate::game::{End, Points};

/// The AI's moves are not among these, since they follow from the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RunStep {
    Use(ToolUse),
    Take(End),
    /// With the tool that pays for it.
    Undo(Tool),
    Prize(Tool),
    /// The last step of every run, whether it was finished, lost or given up.
    End,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RunLog {
    /// One more than that of the run that it replaces.
    pub(crate) number: u64,
    pub(crate) seed: Seed,
    /// A run whose seed the player chose can be learned by heart, so it sets no best.
    pub(crate) is_chosen: bool,
    pub(crate) steps: Vec<RunStep>,
}

impl RunLog {
    /// One run is kept for each chosen seed, and one for `None`, which is the run that counts.
    pub(crate) fn chosen_seed(&self) -> Option<Seed> {
        self.is_chosen.then_some(self.seed)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.steps.last() == Some(&RunStep::End)
    }

    /// The number of the round that it has reached.
    pub(crate) fn round(&self) -> usize {
        1 + self.steps.iter().filter(|step| matches!(step, RunStep::Prize(_))).count()
    }

    /// Whether this may replace `earlier`: it is the next run, or it has all of that one's steps.
    pub(crate) fn follows(&self, earlier: &Self) -> bool {
        let is_same_run = self.number == earlier.number && self.seed == earlier.seed;
        let is_later = self.number > earlier.number;
        self.chosen_seed() == earlier.chosen_seed()
            && (is_later || is_same_run && self.steps.starts_with(&earlier.steps))
    }
}

/// More rounds are better, and the margin breaks a tie.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RunScore {
    pub(crate) rounds: usize,
    /// The total over the rounds that were won.
    pub(crate) margin: Points,
}
