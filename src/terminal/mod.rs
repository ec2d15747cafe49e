//! The full screen's host in a terminal: it owns the keys, the clock, the signals and the threads.

mod capabilities;
mod event;
mod event_loop;
mod guard;
mod input;
mod paint;
#[cfg(all(test, unix))]
mod panic_test;
mod platform;
mod worker;

pub(crate) use capabilities::{Capabilities, variable};
pub(crate) use event_loop::FullScreen;
pub(crate) use platform::make_blocking;
