//! The parts that screens are drawn from.

pub(super) mod board;
mod card;
pub(super) mod field;
mod font;
mod footer;
mod graph;
mod grid;
mod header;
mod help;
mod menu;
mod meter;
mod notes;
mod word;

pub(super) use footer::footer;
pub(super) use graph::Graph;
pub(super) use grid::{Grid, Mark};
pub(super) use header::{Detail, header};
pub(super) use help::Help;
pub(super) use menu::{Item, Menu};
pub(super) use meter::Meter;
pub(super) use notes::{Note, notes, wrap};
pub(super) use word::Word;
