//! The line-by-line front end, for screen readers, pipes and dumb terminals. It writes no escape
//! codes, and in English only ASCII.
//!
//! One loop runs every activity. A [`dialogue::Dialogue`] gives each its words and its prompts.

mod console;
mod describe;
mod dialogue;
mod game;
mod gauntlet;
mod lesson;
mod puzzle;
mod routes;
mod rush;

pub(crate) use console::Console;
