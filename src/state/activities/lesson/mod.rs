//! The lessons: their exercises, and one in progress. Their text is in `lessons.ftl`.

mod call_tree;
mod course;
mod facts;
mod session;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use call_tree::CallTree;
pub(crate) use course::{LESSONS, Track, find_lesson};
pub(crate) use session::{LessonCommand, LessonState};
pub(crate) use step::{Show, StepStatus};
