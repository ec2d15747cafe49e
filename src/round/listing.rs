//! Saved games and the record as lines of a table.

use jiff::tz::TimeZone;

use super::counted;
use crate::game::Outcome;
use crate::store::{Entry, Group, SavedGame, Tally};

pub(crate) const TALLY_HEADING: &str = "           won drawn  lost at par streak";

/// A line under [`TALLY_HEADING`].
pub(crate) fn tally_line(group: Group, tally: &Tally) -> String {
    let Tally { wins, draws, losses, streak, .. } = tally;
    format!("{group:9}{wins:5}{draws:6}{losses:6}{:6}%{streak:7}", tally.percent_at_par())
}

/// A game's kind, its length and how it stands.
pub(crate) fn game_facts(saved: &SavedGame) -> [String; 3] {
    let margin = saved.margin();
    let standing = match margin.outcome() {
        _ if !saved.is_finished() => format!("at move {}", saved.moves.len() + 1),
        Outcome::Win => format!("won by {}", margin.0),
        Outcome::Loss => format!("lost by {}", -margin.0),
        Outcome::Draw => "drawn".into(),
    };
    [Group::of(saved).to_string(), counted(saved.deal.row.count(), "card"), standing]
}

/// A game's line in a list.
pub(crate) fn game_line(entry: &Entry, zone: &TimeZone) -> String {
    let [group, cards, standing] = game_facts(&entry.saved);
    let played = zone.to_datetime(entry.saved.played).strftime("%Y-%m-%d %H:%M");
    format!(
        "{}  {played}  {group:9}  {cards:>9}  {standing:11}  par {}",
        entry.id,
        entry.saved.par()
    )
}

/// The same for a narrow list.
pub(crate) fn short_game_line(entry: &Entry, zone: &TimeZone) -> String {
    let [group, _, standing] = game_facts(&entry.saved);
    format!(
        "{}  {group:9}  {standing}",
        zone.to_datetime(entry.saved.played).strftime("%b %e %H:%M")
    )
}
