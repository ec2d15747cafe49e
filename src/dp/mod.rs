//! Two problems that are taught alongside the card game and have nothing else to do with it.

pub(crate) mod change;
pub(crate) mod jump;
