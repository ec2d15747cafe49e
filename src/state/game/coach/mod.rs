//! Advice, and the reasons for moves. Each is read off the position, so each is always true.

mod comparison;
mod folds;
mod hints;
mod reasons;

pub(crate) use comparison::{Comparison, Line};
pub(crate) use folds::{fold_sum, operand, share_sum, verdict};
pub(crate) use hints::Hints;
pub(super) use {folds::Peaks, hints::Coach, reasons::Reasons};
