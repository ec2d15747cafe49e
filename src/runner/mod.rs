//! Other people's programs, with limits on their time and their output.
//!
//! No shell is involved, and a [`Program`] is only ever built from the command line.

mod bot;
mod fault;
mod process;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod supervisor;

pub(crate) use bot::Bot;
pub(crate) use fault::{Cause, Fault};
pub(crate) use process::{Program, Runner};
