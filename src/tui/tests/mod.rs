//! The front end, driven by injected events and a clock that only the test moves.

mod browser;
mod coach;
mod games;
mod gauntlet;
mod record;
mod rules;
mod screens;
mod study;
mod test_app;
