//! Every sentence that a player reads.
//!
//! Other modules build a typed [`Message`], and this one words it from the Fluent files in
//! `assets/messages`. Tests hold the two together: each message is in the catalogue with exactly
//! its fields as variables, in every language, and the catalogue has nothing else. A variant that
//! no code builds is dead code, which fails CI.

mod argument;
mod catalogue;
mod errors;
mod file_error;
mod language;
mod list;
mod message;
mod references;
#[cfg(test)]
mod tests;

pub(crate) use argument::{Grouped, Name, Taken, escaped, listed, shortened, spaced};
pub(crate) use catalogue::Form;
pub(crate) use errors::choice;
pub(crate) use file_error::{FileError, FileProblem, library_error};
pub(crate) use language::Language;
pub(crate) use list::Message;
pub(crate) use references::variables;
