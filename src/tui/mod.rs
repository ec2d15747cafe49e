//! The full-screen app. It has no terminal, clock or files of its own: a host sends it events,
//! gives it a buffer to draw in, and carries out its effects.
//!
//! A key becomes one of a screen's actions, an action changes the screen or sends its state a
//! command, and drawing only reads.

mod app;
mod ascii;
mod canvas;
mod clock;
mod context;
mod event;
mod game_view;
mod key;
mod keyboard_layout;
mod keymap;
mod platform;
mod route;
mod screen;
mod screens;
mod target;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;

pub(crate) use app::App;
pub(crate) use clock::{Clock, Instant};
pub(crate) use context::{Context, Export};
pub(crate) use event::{Event, Response};
pub(crate) use key::Key;
pub(crate) use platform::Platform;
pub(crate) use route::Route;
pub(crate) use theme::{Colours, Themes};
