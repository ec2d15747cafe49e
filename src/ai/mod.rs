//! The optimal AI: two tables, filled once a deal, and everything that is read from them.

mod tables;

pub use tables::Tables;
