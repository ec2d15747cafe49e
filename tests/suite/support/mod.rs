//! What the topics share.

pub(crate) mod command;
pub(crate) mod rows;
#[cfg(unix)]
pub(crate) mod terminal;
