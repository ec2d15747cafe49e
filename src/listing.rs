//! Saved games, the record and the calendar as lines of text, for the screen and for printing.

use std::iter::successors;

use jiff::civil::{Date, Weekday};
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::messages::Message;
use crate::state::{Category, ListedGame, Tally};

/// What stands between the columns of the record. A narrow screen has room for only one space.
pub(crate) const TALLY_GAP: &str = "  ";

pub(crate) fn tally_heading(gap: &str) -> String {
    format!(
        "{:>15}{gap}{:>5}{gap}{:>4}{gap}{:>6}{gap}{:>6}",
        Message::ColumnWon,
        Message::ColumnDrawn,
        Message::ColumnLost,
        Message::ColumnAtPar,
        Message::ColumnStreak,
    )
}

/// A line under [`tally_heading`].
pub(crate) fn tally_line(category: Category, tally: &Tally, gap: &str) -> String {
    let Tally { wins, draws, losses, streak, .. } = tally;
    let label = category.label();
    let at_par = tally.percent_at_par();
    format!("{label:11} {wins:3}{gap}{draws:5}{gap}{losses:4}{gap}{at_par:5}%{gap}{streak:6}")
}

/// A game's line in a list, with as many of its columns as fit whole in `width`.
pub(crate) fn game_line(game: &ListedGame, zone: &TimeZone, width: usize) -> String {
    /// In less room only some long lines would fit, and a list should not mix the two forms.
    const ROOM_FOR_LONG_LINES: usize = 70;

    let [category, kind, standing] = game.facts.columns();
    let played = zone.to_datetime(game.played);
    let date = played.strftime("%Y-%m-%d %H:%M");
    let long = format!("{}  {date}  {category:11}  {kind:>10}  {standing:11}", game.id);
    let with_par = format!("{long}  {}", Message::Par { par: game.par });
    let short = format!("{}  {category:11}  {standing}", played.strftime("%m-%d %H:%M"));
    let lines = if width < ROOM_FOR_LONG_LINES { vec![short] } else { vec![with_par, long, short] };
    let fitting = lines.into_iter().find(|line| line.width() <= width);
    fitting.unwrap_or_else(|| format!("{category:11}  {standing}"))
}

/// The columns that a day takes in a calendar.
pub(crate) const DAY_WIDTH: usize = 4;

/// The line over a calendar's weeks.
pub(crate) fn weekdays() -> String {
    format!(" {} ", Message::Weekdays.to_string().replace(' ', "  "))
}

/// The weeks of a date's month, each from Monday.
pub(crate) fn weeks(date: Date) -> Vec<[Option<Date>; 7]> {
    let days = successors(Some(date.first_of_month()), |day| day.tomorrow().ok());
    let mut weeks = Vec::new();
    let mut week = [None; 7];
    for day in days.take_while(|day| day.month() == date.month()) {
        let place = usize::from(day.weekday().to_monday_zero_offset().unsigned_abs());
        week[place] = Some(day);
        if day.weekday() == Weekday::Sunday || day == date.last_of_month() {
            weeks.push(week);
            week = [None; 7];
        }
    }
    weeks
}
