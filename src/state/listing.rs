//! Saved games and the record as lines of a table.

use jiff::tz::TimeZone;

use crate::game::Outcome;
use crate::store::{Category, Entry, SavedGame, Tally};
use crate::text::counted;

pub(crate) const TALLY_HEADING: &str = "           won drawn  lost at par streak";

/// A line under [`TALLY_HEADING`].
pub(crate) fn tally_line(category: Category, tally: &Tally) -> String {
    let Tally { wins, draws, losses, streak, .. } = tally;
    format!("{category:9}{wins:5}{draws:6}{losses:6}{:6}%{streak:7}", tally.percent_at_par())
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
    [Category::of(saved).to_string(), counted(saved.deal.row.count(), "card"), standing]
}

/// A game's line in a list, with as many of its columns as fit whole in `width`.
pub(crate) fn game_line(entry: &Entry, zone: &TimeZone, width: usize) -> String {
    let [category, cards, standing] = game_facts(&entry.saved);
    let played = zone.to_datetime(entry.saved.played);
    let long = format!(
        "{}  {}  {category:9}  {cards:>10}  {standing:11}",
        entry.id,
        played.strftime("%Y-%m-%d %H:%M")
    );
    let short = format!("{}  {category:9}  {standing}", played.strftime("%b %e %H:%M"));
    let lines = [format!("{long}  par {}", entry.saved.par()), long, short];
    // A list reads best when its lines agree, so a width that suits only some long lines gets none.
    let mut lines = lines.into_iter().skip(if width < 70 { 2 } else { 0 });
    lines.find(|line| line.len() <= width).unwrap_or_else(|| format!("{category:9}  {standing}"))
}
