//! The board: the row between the two players' lanes, with their scores.
//!
//! A taken card slides into its owner's lane and keeps its column, so nothing jumps and ownership
//! reads without colour.

mod captions;
mod columns;
mod fold_diagram;
mod lanes;
mod move_brackets;
mod ring;
mod tool_tray;

pub(in crate::tui) use columns::collapses;
pub(in crate::tui) use lanes::{Board, BoardLayout, SLIDE};
pub(in crate::tui) use tool_tray::TrayItem;
