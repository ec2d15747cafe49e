//! The full screen's host in a terminal: it owns the keys, the clock, the signals and the threads.

mod capabilities;
mod event_loop;
mod guard;
mod input;
#[cfg(all(test, unix))]
mod panic_test;
mod platform;

pub(crate) use capabilities::{Capabilities, Colours};
pub(crate) use event_loop::{BotMoves, run};
pub(crate) use platform::Stop;
