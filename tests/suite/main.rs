//! Integration tests: one binary, with a module a topic.

mod engine;
mod support;
