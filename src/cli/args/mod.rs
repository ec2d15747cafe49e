//! The arguments that several commands share, and how the command line is read.

pub(super) mod deal;
pub(super) mod flag_order;
pub(super) mod language;
pub(super) mod negatives;
pub(super) mod parsers;
pub(super) mod print_value;
pub(super) mod row;
pub(super) mod rules;
pub(super) mod timeout;
