//! The full-screen front end.
//!
//! A key becomes one of a screen's actions, an action changes the screen or sends its state a
//! command, and drawing only reads. The clock is passed in, so tests run the same code without a
//! terminal.

mod app;
mod ascii;
mod canvas;
mod capabilities;
mod context;
mod event;
mod event_loop;
mod game_view;
mod input;
mod keymap;
mod platform;
mod route;
mod save_worker;
mod screen;
mod screens;
mod target;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;

pub(crate) use capabilities::{Capabilities, Colours};
pub(crate) use context::{Glyphs, Preferences};
pub(crate) use event_loop::{BotMoves, run};
pub(crate) use route::Route;
pub(crate) use theme::{Themes, check_theme_name};
