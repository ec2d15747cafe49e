//! Saved games, the record and the calendar as lines of text, for the screen and for printing.

use std::iter::successors;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use crate::game::Rules;
use crate::messages::Message;
use crate::state::{Category, Dailies, SavedGame, Tally};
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
    let category = Category::of(saved);
    let kind = match (saved.deal.rules, saved.deal.level()) {
        (_, Some(level)) if category == Category::Ring => Message::LevelName { level },
        _ if Dailies::identify(&saved.deal).is_some() => Message::GameDaily,
        (Rules::Plain, _) => Message::Cards { count: saved.deal.row.count() },
        (rules, _) => Message::RulesName { rules },
    };
    [category.label(), kind, saved.standing()]
}

/// A game's line in a list, with as many of its columns as fit whole in `width`.
pub(crate) fn game_line(entry: &Entry, zone: &TimeZone, width: usize) -> String {
    let [category, cards, standing] = game_facts(&entry.saved);
    let (id, played) = (&entry.id, zone.to_datetime(entry.period.played));
    let date = played.strftime("%Y-%m-%d %H:%M");
    let long = format!("{id}  {date}  {category:9}  {cards:>10}  {standing:11}");
    let short = format!("{}  {category:9}  {standing}", played.strftime("%m-%d %H:%M"));
    // Under other rules, par takes a table, which for a long row is too slow to fill for each frame.
    let has_par = entry.saved.deal.rules == Rules::Plain || entry.saved.deal.row.count() <= 100;
    let par = has_par.then(|| format!("  {}", Message::Par { par: entry.saved.par() }));
    let lines = [long.clone() + &par.unwrap_or_default(), long, short];
    // Under 70 columns only some long lines would fit, and a list should not mix the two forms.
    let mut lines = lines.into_iter().skip(if width < 70 { 2 } else { 0 });
    lines.find(|line| line.width() <= width).unwrap_or_else(|| format!("{category:9}  {standing}"))
}

/// The columns that a day takes in a calendar.
pub(crate) const DAY_WIDTH: usize = 4;

/// The line over a calendar's weeks.
pub(crate) fn weekdays() -> String {
    format!(" {} ", Vec::from_iter(Message::Weekdays.to_string().split(' ')).join("  "))
}

/// The weeks of a date's month, each from Monday.
pub(crate) fn weeks(date: Date) -> Vec<[Option<Date>; 7]> {
    let days = successors(Some(date.first_of_month()), |day| day.tomorrow().ok());
    let mut weeks: Vec<[Option<Date>; 7]> = Vec::new();
    for day in days.take_while(|day| day.month() == date.month()) {
        let place = usize::from(day.weekday().to_monday_zero_offset().unsigned_abs());
        match weeks.last_mut().filter(|_| place > 0) {
            Some(week) => week[place] = Some(day),
            None => weeks.push(std::array::from_fn(|index| (index == place).then_some(day))),
        }
    }
    weeks
}
