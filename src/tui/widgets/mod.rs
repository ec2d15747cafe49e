//! The parts that screens are drawn from.

mod banner;
pub(super) mod board;
pub(super) mod calendar;
pub(super) mod call_diagram;
mod card;
pub(super) mod field;
mod footer;
mod graph;
mod grid;
mod header;
mod help;
mod lines_of_play;
mod menu;
mod notes;
mod numerals;
mod prediction_bar;

pub(super) use banner::Banner;
pub(super) use footer::footer;
pub(super) use graph::Graph;
pub(super) use grid::{Grid, Highlight};
pub(super) use header::{Detail, header};
pub(super) use help::{Help, HelpAction};
pub(super) use lines_of_play::LinesOfPlay;
pub(super) use menu::{Menu, MenuAction, MenuItem};
pub(super) use notes::notes;
pub(super) use prediction_bar::PredictionBar;
