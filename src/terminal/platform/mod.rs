//! Reading the terminal, signals and job control: all that differs between platforms.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(not(unix), path = "windows.rs")]
mod native;

pub(crate) use native::make_blocking;
pub(super) use native::{Listener, can_suspend, reraise, set_mouse, stop};

/// What to stop when the game is suspended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    /// Every process of the shell's job, as Ctrl-Z does outside raw mode.
    Job,
    Process,
}
