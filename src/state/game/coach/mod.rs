//! Advice, and the reasons for moves. Each is read off the position, so each is always true.

mod comparison;
mod folds;
mod hints;
mod reasons;

pub(crate) use comparison::{Comparison, Line};
#[cfg(feature = "cli")]
pub(crate) use folds::{fold_sum, verdict};
pub(crate) use folds::{operand, share_sum};
pub(crate) use hints::Hints;
pub(super) use {folds::Peaks, hints::Coach, reasons::Reasons};
