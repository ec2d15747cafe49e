//! Saved games and the record as lines of a table, for the screen and for printing.

use jiff::tz::TimeZone;

use crate::game::Rules;
use crate::messages::Message;
use crate::state::{Category, SavedGame, Tally};
use crate::store::Entry;

pub(crate) fn tally_heading() -> String {
    let (won, drawn, lost) = (Message::ColumnWon, Message::ColumnDrawn, Message::ColumnLost);
    let (at_par, streak) = (Message::ColumnAtPar, Message::ColumnStreak);
    format!("{won:>14}{drawn:>6}{lost:>6}{at_par:>7}{streak:>7}")
}

/// A line under [`tally_heading`].
pub(crate) fn tally_line(category: Category, tally: &Tally) -> String {
    let (label, Tally { wins, draws, losses, streak, .. }) = (category.label(), tally);
    format!("{label:9}{wins:5}{draws:6}{losses:6}{:6}%{streak:7}", tally.percent_at_par())
}

/// A game's category, its length or its rules, and how it stands.
pub(crate) fn game_facts(saved: &SavedGame) -> [Message; 3] {
    let standing = if saved.is_finished() {
        Message::GameEnded { result: saved.margin() }
    } else {
        Message::GameAtMove { number: saved.moves.len() + 1 }
    };
    let kind = match saved.deal.rules {
        Rules::Plain => Message::Cards { count: saved.deal.row.count() },
        rules => Message::RulesName { rules },
    };
    [Category::of(saved).label(), kind, standing]
}

/// A game's line in a list, with as many of its columns as fit whole in `width`.
pub(crate) fn game_line(entry: &Entry, zone: &TimeZone, width: usize) -> String {
    let [category, cards, standing] = game_facts(&entry.saved);
    let (id, played) = (&entry.id, zone.to_datetime(entry.played));
    let date = played.strftime("%Y-%m-%d %H:%M");
    let long = format!("{id}  {date}  {category:9}  {cards:>10}  {standing:11}");
    let short = format!("{}  {category:9}  {standing}", played.strftime("%b %e %H:%M"));
    let lines = [format!("{long}  {}", Message::Par { par: entry.saved.par() }), long, short];
    // Under 70 columns only some long lines would fit, and a list should not mix the two forms.
    let mut lines = lines.into_iter().skip(if width < 70 { 2 } else { 0 });
    lines.find(|line| line.len() <= width).unwrap_or_else(|| format!("{category:9}  {standing}"))
}
