//! The lessons: their text, from `assets/lessons`, and the rules of their exercises.

mod facts;
mod step;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

pub(crate) use step::{Question, Show, Step, StepStatus};

/// In teaching order. Saved progress refers to the ids, so they are frozen.
const SOURCES: [&str; 6] = [
    include_str!("../../assets/lessons/1-rules.toml"),
    include_str!("../../assets/lessons/2-greed.toml"),
    include_str!("../../assets/lessons/3-parity.toml"),
    include_str!("../../assets/lessons/4-tables.toml"),
    include_str!("../../assets/lessons/5-margin.toml"),
    include_str!("../../assets/lessons/6-folding.toml"),
];

pub(crate) const COUNT: usize = SOURCES.len();

pub(crate) static LESSONS: LazyLock<[Lesson; COUNT]> = LazyLock::new(|| {
    SOURCES.map(|source| toml::from_str(source).expect("the tests play every lesson through"))
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    pub(crate) id: String,
    pub(crate) title: String,
    pub(crate) summary: String,
    pub(crate) steps: Vec<Step>,
}
