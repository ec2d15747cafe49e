//! The full-screen front end.
//!
//! A key becomes one of a screen's actions, an action changes the screen or sends its state a
//! command, and drawing only reads. The clock is passed in, so tests run the same code without a
//! terminal.

pub(crate) mod app;
mod ascii;
pub(crate) mod canvas;
pub(crate) mod context;
pub(crate) mod event;
mod game_view;
mod keyboard_layout;
mod keymap;
mod route;
mod save_worker;
mod screen;
mod screens;
mod target;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod theme;
mod widgets;

pub(crate) use context::{Glyphs, Preferences};
pub(crate) use route::Route;
pub(crate) use theme::{Themes, check_theme_name};
