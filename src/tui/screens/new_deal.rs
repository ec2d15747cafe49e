//! Starting a game on a fresh deal.

use jiff::civil::Date;

use crate::deal::{Deal, DealSpec, Level};
use crate::state::{Dailies, Mode, Setup};
use crate::tui::Route;
use crate::tui::context::Context;

/// The route to a game on this deal. If there is no such deal, the status line says why.
pub(super) fn route(setup: Setup, spec: DealSpec, context: &mut Context) -> Option<Route> {
    let deal = Deal::from_spec(spec).map_err(|error| context.toast = Some(error.into())).ok()?;
    Some(Route::Game(setup, deal, spec.seed))
}

/// A day's deal is always played so that it can count.
pub(super) fn daily(date: Date, level: Level, context: &mut Context) -> Option<Route> {
    route(Setup::new(Mode::Play, false), Dailies::spec(date, level), context)
}
