//! The daily deals and the streak, derived afresh from the saved games.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use jiff::civil::Date;

use crate::ai::{Grade, Seed};
use crate::deal::{Deal, DealSpec, Level};
use crate::game::{Margin, Outcome};
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Entry, GameFacts, SavedGame};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum DailyState {
    /// Not begun, or not yet decided.
    Open,
    Won,
    /// A draw is here too.
    Lost,
    /// It can no longer count.
    #[strum(serialize = "assisted")]
    NotCounted,
}

impl DailyState {
    fn of(saved: &SavedGame) -> Self {
        match saved.result() {
            _ if !saved.attempt.counts() => Self::NotCounted,
            None => Self::Open,
            Some(Outcome::Win) => Self::Won,
            Some(Outcome::Draw | Outcome::Loss) => Self::Lost,
        }
    }

    fn label(self) -> Message {
        Message::DailyStateName { state: self.name() }
    }
}

/// What the calendar says of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayMark {
    Won,
    /// Won on another day, and so outside the streak.
    WonLater,
    NotWon,
}

#[derive(Clone, Debug)]
pub(crate) struct Dailies {
    today: Date,
    /// The first attempt at each deal that has been played.
    attempts: BTreeMap<(Date, Level), Entry>,
    /// The deals whose answers have been shown.
    seen: BTreeSet<(Date, Level)>,
}

impl Dailies {
    pub(crate) const LEVELS: [Level; 3] = [Level::Normal, Level::Hard, Level::Expert];

    pub(crate) fn spec(date: Date, level: Level) -> DealSpec {
        DealSpec::new(level, Seed::of_day(date))
    }

    /// Reads the date of a day that has had its deals.
    pub(crate) fn parse_date(text: &str, today: Date) -> Result<Date, Message> {
        let date = text.parse().ok().filter(|date| (Seed::FIRST_DAY..=today).contains(date));
        date.ok_or(Message::DateSyntax)
    }

    /// What follows the `#` of a link to a day's deals.
    pub(crate) fn fragment(date: Date) -> String {
        format!("mode=daily&date={date}")
    }

    /// The day and the level of a deal that is one of a day's three.
    pub(crate) fn identify(deal: &Deal) -> Option<(Date, Level)> {
        let (level, spec) = deal.level().zip(deal.spec())?;
        let date = spec.seed.day()?;
        let daily = Self::spec(date, level);
        if !Self::LEVELS.contains(&level) || spec.rules != daily.rules {
            return None;
        }
        // Flags that only name what the dealer would have chosen give the same deal.
        let is_daily = spec == daily || Deal::from_spec(daily).is_ok_and(|it| it.is_same(deal));
        is_daily.then_some((date, level))
    }

    pub(crate) const fn new(today: Date) -> Self {
        Self { today, attempts: BTreeMap::new(), seen: BTreeSet::new() }
    }

    pub(super) fn add(&mut self, entry: &Entry) {
        let Some(daily) = Self::identify(&entry.saved.deal) else { return };
        let order = |entry: &Entry| (entry.saved.attempt.is_replay(), entry.period);
        if self.attempts.get(&daily).is_none_or(|first| order(entry) < order(first)) {
            self.attempts.insert(daily, entry.clone());
        }
    }

    pub(crate) fn add_seen(&mut self, deal: &Deal) {
        self.seen.extend(Self::identify(deal));
    }

    pub(crate) const fn today(&self) -> Date {
        self.today
    }

    pub(crate) const fn set_today(&mut self, today: Date) {
        self.today = today;
    }

    /// The first attempt at a day's deal, if it is waiting to be continued.
    pub(crate) fn waiting(&self, date: Date, level: Level) -> Option<&Entry> {
        let entry = self.attempts.get(&(date, level))?;
        (entry.saved.is_waiting() && !entry.saved.attempt.is_replay()).then_some(entry)
    }

    fn state(&self, date: Date, level: Level) -> DailyState {
        match self.attempts.get(&(date, level)) {
            Some(entry) => DailyState::of(&entry.saved),
            None if self.seen.contains(&(date, level)) => DailyState::NotCounted,
            None => DailyState::Open,
        }
    }

    pub(crate) fn states(&self, date: Date) -> [DailyState; 3] {
        Self::LEVELS.map(|level| self.state(date, level))
    }

    /// Whether this deal was begun on its own day, and won.
    pub(super) fn adds_to_streak(&self, date: Date, level: Level) -> bool {
        self.attempts.get(&(date, level)).is_some_and(|entry| {
            entry.period.day == Some(date) && DailyState::of(&entry.saved) == DailyState::Won
        })
    }

    fn is_in_streak(&self, date: Date) -> bool {
        Self::LEVELS.into_iter().any(|level| self.adds_to_streak(date, level))
    }

    pub(crate) fn mark(&self, date: Date) -> Option<DayMark> {
        match self.states(date) {
            _ if self.is_in_streak(date) => Some(DayMark::Won),
            states if states.contains(&DailyState::Won) => Some(DayMark::WonLater),
            states => (states != [DailyState::Open; 3]).then_some(DayMark::NotWon),
        }
    }

    /// The number of days in the run of wins that ends on this one.
    fn run_to(&self, last: Date) -> usize {
        successors(Some(last), |day| day.yesterday().ok())
            .take_while(|&day| self.is_in_streak(day))
            .count()
    }

    /// Today does not end the streak until it is over. After a journey west, the latest win may be
    /// tomorrow's.
    pub(crate) fn streak(&self) -> usize {
        let days = [self.today.tomorrow(), Ok(self.today), self.today.yesterday()];
        days.into_iter().flatten().map(|day| self.run_to(day)).max().unwrap_or(0)
    }

    pub(crate) fn best_streak(&self) -> usize {
        let days = self.attempts.keys().map(|&(date, _)| date);
        let ends_run = |day: &Date| !day.tomorrow().is_ok_and(|next| self.is_in_streak(next));
        days.filter(ends_run).map(|day| self.run_to(day)).max().unwrap_or(0)
    }

    pub(crate) fn title(&self, date: Date) -> Message {
        if date == self.today {
            Message::DailyToday { date }
        } else {
            Message::DailyEarlier { date, is_in_streak: self.is_in_streak(date) }
        }
    }

    /// How each of a day's deals stands, in words.
    pub(crate) fn standings(&self, date: Date) -> [Message; 3] {
        Self::LEVELS.map(|level| match self.attempts.get(&(date, level)) {
            Some(entry) if entry.saved.attempt.counts() => GameFacts::of(&entry.saved).standing(),
            _ => self.state(date, level).label(),
        })
    }

    /// The easiest of today's deals that has not been begun.
    pub(crate) fn untouched(&self) -> Option<Level> {
        Self::LEVELS.into_iter().find(|&level| {
            let daily = (self.today, level);
            !self.attempts.contains_key(&daily) && !self.seen.contains(&daily)
        })
    }

    /// Today in one line, once there is a result or a streak to tell of.
    pub(crate) fn summary(&self) -> Option<Message> {
        let states = self.states(self.today);
        let [open, won] = [DailyState::Open, DailyState::Won]
            .map(|wanted| states.iter().filter(|&&state| state == wanted).count());
        let streak = self.streak();
        (open < states.len() || streak > 0).then_some(Message::DailySummary { open, won, streak })
    }

    /// Lines to paste to a friend. They give away no card and no side.
    pub(crate) fn share(&self, date: Date, is_ascii: bool) -> Vec<Message> {
        let attempts = Self::LEVELS.into_iter().filter_map(|it| self.attempts.get(&(date, it)));
        let has_late_game = attempts
            .into_iter()
            .any(|entry| entry.saved.attempt.counts() && entry.period.day != Some(date));
        let heading = Message::ShareHeading {
            date,
            is_late: has_late_game && !self.is_in_streak(date),
            streak: if date == self.today { self.streak() } else { self.run_to(date) },
        };
        let lines = Self::LEVELS.into_iter().filter_map(|it| self.share_line(date, it, is_ascii));
        [heading].into_iter().chain(lines).collect()
    }

    /// There is none for a deal that is still open.
    fn share_line(&self, date: Date, level: Level, is_ascii: bool) -> Option<Message> {
        let state = Some(self.state(date, level)).filter(|&state| state != DailyState::Open)?;
        let state = state.label().into();
        let saved = self.attempts.get(&(date, level)).map(|entry| &entry.saved);
        let Some(saved) = saved.filter(|saved| saved.attempt.counts()) else {
            return Some(Message::ShareState { level, state });
        };
        let marks = marks(saved, is_ascii);
        Some(if saved.is_finished() && !saved.attempt.is_helped() {
            let short = Margin(saved.par().0 - saved.margin().0);
            Message::ShareResult { level, marks, state, short }
        } else if marks.is_empty() {
            Message::ShareState { level, state }
        } else {
            Message::ShareMarks { level, marks, state }
        })
    }
}

/// A mark for each unaided move at which the player had a choice.
fn marks(saved: &SavedGame, is_ascii: bool) -> String {
    let [best, slip, blunder] = if is_ascii { ['+', '?', 'x'] } else { ['✓', '?', '✗'] };
    let review = saved.unaided_review();
    let choices = (review.moves().iter())
        .filter(|graded| graded.made.seat == saved.deal.seat && graded.made.span.count() > 1);
    choices
        .map(|graded| match graded.grade() {
            Grade::Best => best,
            Grade::Slip => slip,
            Grade::Blunder => blunder,
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::deal::Origin;

    /// The dailies on a day in March, from games on 1,2,100,4 that pass for normal deals. Each has
    /// its deal's day, the day that it was begun on, and its moves.
    fn in_march(today: i8, games: &[(i8, i8, &str)]) -> Dailies {
        let mut dailies = Dailies::new(date(2030, 3, today));
        for &(day, begun, moves) in games {
            let mut entry = SavedGame::example(&[1, 2, 100, 4], moves).saved_at(0);
            entry.saved.deal.origin =
                Origin::Dealt(Dailies::spec(date(2030, 3, day), Level::Normal));
            entry.period.day = Some(date(2030, 3, begun));
            dailies.add(&entry);
        }
        dailies
    }

    /// Three wins, a day that was won late, two wins and a loss.
    const WEEK: [(i8, i8, &str); 7] = [
        (1, 1, "LLLL"),
        (2, 2, "LLLL"),
        (3, 3, "LLLL"),
        (4, 5, "LLLL"),
        (5, 5, "LLLL"),
        (6, 6, "LLLL"),
        (7, 7, "RRRL"),
    ];

    #[test]
    fn a_streak_is_of_days_won_in_time_and_lasts_until_a_day_is_missed() {
        assert_eq!([5, 6, 7, 8].map(|today| in_march(today, &WEEK).streak()), [2, 2, 2, 0]);

        let dailies = in_march(8, &WEEK);
        assert_eq!(dailies.best_streak(), 3);
        assert_eq!(
            [3, 4, 7, 8].map(|day| dailies.mark(date(2030, 3, day))),
            [Some(DayMark::Won), Some(DayMark::WonLater), Some(DayMark::NotWon), None]
        );
    }

    #[test]
    fn a_past_day_is_shared_with_its_own_streak() {
        let mut dailies = in_march(7, &WEEK);
        // Playing another of its deals later does not take a day out of the streak.
        let mut late = dailies.attempts[&(date(2030, 3, 3), Level::Normal)].clone();
        late.saved.deal.origin = Origin::Dealt(Dailies::spec(date(2030, 3, 3), Level::Hard));
        late.period.day = Some(date(2030, 3, 7));
        dailies.add(&late);
        assert_eq!(
            [1, 3, 4].map(|day| dailies.share(date(2030, 3, day), true)[0].to_string()),
            [
                "cardrow daily 2030-03-01, streak 1",
                "cardrow daily 2030-03-03, streak 3",
                "cardrow daily 2030-03-04, outside the streak"
            ]
        );
    }

    #[test]
    fn the_shared_lines_mark_each_choice_and_give_the_result_against_par() {
        // Taking the 4 loses the 100, and then the 1 is taken with the 2 on offer: -97 against +95.
        let lines = in_march(1, &[(1, 1, "RRLL")]).share(date(2030, 3, 1), true);
        let expected = "cardrow daily 2030-03-01, streak 0\nnormal x? lost, 192 short of par";
        assert_eq!(Message::Lines(lines).to_string(), expected);
    }
}
