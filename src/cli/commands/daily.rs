//! `cardrow daily`.

use std::io::{self, Write};

use clap::Args;
use jiff::civil::Date;
use serde_json::json;

use super::game;
use crate::cli::args::parsers;
use crate::cli::front_end::{CoachArgs, FrontEndArgs, PredictionArgs};
use crate::cli::output::failure::Failure;
use crate::cli::output::json_line;
use crate::cli::saved;
use crate::cli::today::today;
use crate::deal::{Deal, Level};
use crate::listing::{self, DAY_WIDTH};
use crate::messages::{Form, Message};
use crate::named::Named;
use crate::state::{Dailies, DayMark, Mode, Setup};
use crate::system_clock;
use crate::tui::Route;

const EXAMPLES: &str = "\
Examples:
  cardrow daily                     today's three deals, your streak and the calendar
  cardrow daily hard                play today's hard deal, or go on with it
  cardrow daily --share --ascii     your results, to paste to a friend
  cardrow daily normal --date 2026-01-31 --plain";

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct DailyArgs {
    /// The deal to play [default: the list of them]
    #[arg(value_parser = parsers::named(&Dailies::LEVELS), conflicts_with_all = ["share", "json"])]
    level: Option<Level>,

    /// An earlier day, whose deals do not add to the streak
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = day)]
    date: Option<Date>,

    /// Print your results with no card and no side in them
    #[arg(long, conflicts_with = "json")]
    share: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    front_end: FrontEndArgs,

    #[command(flatten)]
    prediction: PredictionArgs,
}

fn day(text: &str) -> Result<Date, String> {
    Dailies::parse_date(text, system_clock::read().today()).map_err(|problem| problem.to_string())
}

impl DailyArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let front_end = || self.front_end.resolve(CoachArgs::from(self.prediction));
        let date = self.date.map_or_else(today, Ok)?;
        if let Some(level) = self.level {
            let spec = Dailies::spec(date, level);
            let deal = Deal::from_spec(spec).map_err(Failure::usage)?;
            return game::start(Setup::new(Mode::Play, false), deal, spec.seed, front_end()?);
        } else if !self.share && !self.front_end.prints(self.json)? {
            return front_end()?.open(Route::Daily(self.date));
        }

        let dailies = saved::record(&saved::store()?).dailies;
        let mut out = io::stdout().lock();
        if self.json {
            let deal = |(level, state): (Level, _)| json!({ "level": level.name(), "state": Named::name(state) });
            let deals =
                Vec::from_iter(Dailies::LEVELS.into_iter().zip(dailies.states(date)).map(deal));
            let streak = dailies.streak();
            let best = dailies.best_streak();
            json_line(
                &mut out,
                &json!({ "date": date, "streak": streak, "best_streak": best, "deals": deals }),
            )?;
        } else if self.share {
            let is_ascii = self.front_end.is_plain()
                || front_end().ok().is_none_or(|front_end| front_end.preferences.is_ascii());
            writeln!(out, "{}", Message::Lines(dailies.share(date, is_ascii)))?;
        } else {
            as_text(&mut out, &dailies, date)?;
        }
        Ok(())
    }
}

fn as_text(out: &mut impl Write, dailies: &Dailies, date: Date) -> io::Result<()> {
    writeln!(out, "{}", dailies.title(date))?;
    for (level, standing) in Dailies::LEVELS.into_iter().zip(dailies.standings(date)) {
        writeln!(out, "  {:8}{standing}", Message::LevelName { level })?;
    }
    let streaks = Message::DailyStreaks { streak: dailies.streak(), best: dailies.best_streak() };
    writeln!(out, "{streaks}\n\n{}", listing::weekdays().trim_end())?;
    let cell = |day: Option<Date>| {
        let Some(day) = day else { return " ".repeat(DAY_WIDTH) };
        let sign = match dailies.mark(day) {
            Some(DayMark::Won) => '+',
            Some(DayMark::WonLater) => '-',
            Some(DayMark::NotWon) => 'x',
            None => ' ',
        };
        format!("{:3}{sign}", day.day())
    };
    for week in listing::weeks(date) {
        writeln!(out, "{}", week.map(cell).concat().trim_end())?;
    }
    writeln!(out, "{}\n\n{}", Message::CalendarLegend.text(Form::Plain), Message::DailyHowToPlay)
}
