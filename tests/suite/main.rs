//! Integration tests: one binary, with a module a topic.

#[cfg(unix)]
mod check;
mod deals;
#[cfg(unix)]
mod docs;
mod dp;
mod engine;
#[cfg(unix)]
mod full_screen;
mod gauntlet;
mod input;
mod judges;
mod language;
mod library;
#[cfg(unix)]
mod lifecycle;
mod plain;
#[cfg(unix)]
mod programs;
mod record;
mod rules;
mod saves;
mod solve;
#[cfg(unix)]
mod sources;
mod support;
#[cfg(unix)]
mod terminals;
mod usage;
