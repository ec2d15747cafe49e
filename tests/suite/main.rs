//! Integration tests: one binary, with a module a topic.

mod dp;
mod engine;
mod input;
mod solve;
mod solve_support;
mod support;
