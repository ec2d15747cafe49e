//! The daily deals and the streak, derived afresh from the saved games.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use jiff::civil::Date;

use crate::ai::{Grade, Review, Seed};
use crate::deal::{Deal, DealSpec, Level};
use crate::game::{Margin, Outcome};
use crate::messages::Message;
use crate::named::Named;
use crate::state::SavedGame;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DailyState {
    /// Not begun, or not yet decided.
    Open,
    Won,
    /// A draw is here too.
    Lost,
    /// It can no longer count.
    Assisted,
}

impl Named for DailyState {
    const ALL: &'static [Self] = &[Self::Open, Self::Won, Self::Lost, Self::Assisted];

    fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Assisted => "assisted",
        }
    }
}

impl DailyState {
    fn of(saved: &SavedGame) -> Self {
        match saved.result() {
            _ if !saved.is_counted() => Self::Assisted,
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

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Dailies {
    today: Date,
    /// The first attempt at each of a day's deals.
    attempts: BTreeMap<Date, [Option<SavedGame>; 3]>,
    /// The days that count for a streak: one of that day's deals was begun on it, and won.
    won: BTreeSet<Date>,
}

impl Dailies {
    pub(crate) const LEVELS: [Level; 3] = [Level::Normal, Level::Hard, Level::Expert];

    pub(crate) fn spec(date: Date, level: Level) -> DealSpec {
        DealSpec::new(level, Seed::of_day(date))
    }

    /// The day of a deal that is one of that day's three, and which of them it is.
    pub(crate) fn identify(deal: &Deal) -> Option<(Date, usize)> {
        let (level, spec) = deal.level().zip(deal.spec())?;
        let date = spec.seed.day().filter(|&date| spec.rules == Self::spec(date, level).rules)?;
        let index = Self::LEVELS.iter().position(|&daily| daily == level)?;
        // Flags that only name what the dealer would have chosen give the same deal.
        let is_daily = spec == Self::spec(date, level)
            || Deal::new(level, spec.seed).is_ok_and(|daily| daily.is_same(deal));
        is_daily.then_some((date, index))
    }

    pub(crate) fn new<'a>(games: impl IntoIterator<Item = &'a SavedGame>, today: Date) -> Self {
        let mut dailies = Self { today, attempts: BTreeMap::new(), won: BTreeSet::new() };
        for saved in games {
            let Some((date, index)) = Self::identify(&saved.deal) else { continue };
            let first = &mut dailies.attempts.entry(date).or_default()[index];
            if first.is_none() || !saved.options.replay {
                *first = Some(saved.clone());
            }
            if DailyState::of(saved) == DailyState::Won && saved.options.day == Some(date) {
                dailies.won.insert(date);
            }
        }
        dailies
    }

    pub(crate) const fn today(&self) -> Date {
        self.today
    }

    fn attempts(&self, date: Date) -> &[Option<SavedGame>; 3] {
        self.attempts.get(&date).unwrap_or(&[None, None, None])
    }

    pub(crate) fn states(&self, date: Date) -> [DailyState; 3] {
        self.attempts(date)
            .each_ref()
            .map(|saved| saved.as_ref().map_or(DailyState::Open, DailyState::of))
    }

    pub(crate) fn mark(&self, date: Date) -> Option<DayMark> {
        match self.states(date) {
            _ if self.won.contains(&date) => Some(DayMark::Won),
            states if states.contains(&DailyState::Won) => Some(DayMark::WonLater),
            states => (states != [DailyState::Open; 3]).then_some(DayMark::NotWon),
        }
    }

    /// The number of days in the run of wins that ends on this one.
    fn run_to(&self, last: Date) -> usize {
        successors(Some(last), |day| day.yesterday().ok())
            .take_while(|day| self.won.contains(day))
            .count()
    }

    /// Today does not end the streak until it is over. After a journey west, the latest win may be
    /// tomorrow's.
    pub(crate) fn streak(&self) -> usize {
        let days = [self.today.tomorrow(), Ok(self.today), self.today.yesterday()];
        days.into_iter().flatten().map(|day| self.run_to(day)).max().unwrap_or(0)
    }

    pub(crate) fn best_streak(&self) -> usize {
        let ends_run = |day: &&Date| !day.tomorrow().is_ok_and(|next| self.won.contains(&next));
        self.won.iter().filter(ends_run).map(|&day| self.run_to(day)).max().unwrap_or(0)
    }

    pub(crate) fn title(&self, date: Date) -> Message {
        match date {
            _ if date == self.today => Message::DailyToday { date },
            _ => Message::DailyEarlier { date, is_in_streak: self.won.contains(&date) },
        }
    }

    /// How each of a day's deals stands, in words.
    pub(crate) fn standings(&self, date: Date) -> [Message; 3] {
        self.attempts(date).each_ref().map(|saved| match saved {
            None => DailyState::Open.label(),
            Some(saved) if !saved.is_counted() => DailyState::Assisted.label(),
            Some(saved) => saved.standing(),
        })
    }

    /// The easiest of today's deals that has not been begun.
    pub(crate) fn untouched(&self) -> Option<Level> {
        Self::LEVELS
            .into_iter()
            .zip(self.attempts(self.today))
            .find_map(|(level, saved)| saved.is_none().then_some(level))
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
        let line = |(level, saved): (Level, &Option<SavedGame>)| {
            let saved = saved.as_ref()?;
            Some(match DailyState::of(saved) {
                DailyState::Open => return None,
                // After an undo, the moves that were kept no longer tell the story.
                state if !saved.is_counted() || saved.options.assisted => {
                    Message::ShareState { level, state: state.label().into() }
                }
                state => {
                    let (marks, state) = (marks(saved, is_ascii), state.label().into());
                    let short = saved.is_finished().then(|| saved.par().0 - saved.margin().0);
                    match short {
                        Some(short) => {
                            Message::ShareResult { level, marks, state, short: Margin(short) }
                        }
                        None => Message::ShareGivenUp { level, marks },
                    }
                }
            })
        };
        let is_late = self
            .attempts(date)
            .iter()
            .flatten()
            .any(|saved| saved.is_counted() && saved.options.day != Some(date));
        let heading = Message::ShareHeading { date, is_late, streak: self.streak() };
        let lines = Self::LEVELS.into_iter().zip(self.attempts(date)).filter_map(line);
        [heading].into_iter().chain(lines).collect()
    }
}

/// A mark for each move at which the player had a choice.
fn marks(saved: &SavedGame, is_ascii: bool) -> String {
    let [best, slip, blunder] = if is_ascii { ['+', '?', 'x'] } else { ['✓', '?', '✗'] };
    let review = Review::new(&saved.history());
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

    /// A game on 1,2,100,4 that passes for the normal deal of a day in March.
    fn daily(day: i8, begun: i8, moves: &str) -> SavedGame {
        let mut saved = SavedGame::example(&[1, 2, 100, 4], moves);
        saved.deal.origin = Origin::Dealt(Dailies::spec(date(2030, 3, day), Level::Normal));
        saved.options.day = Some(date(2030, 3, begun));
        saved
    }

    #[test]
    fn a_streak_is_of_days_won_in_time_and_lasts_until_a_day_is_missed() {
        let mut games = Vec::from([1, 2, 3, 5, 6].map(|day| daily(day, day, "LLLL")));
        games.extend([daily(4, 5, "LLLL"), daily(7, 7, "RRRL")]);
        let streaks = [5, 6, 7, 8].map(|today| Dailies::new(&games, date(2030, 3, today)).streak());
        assert_eq!(streaks, [2, 2, 2, 0]);

        let dailies = Dailies::new(&games, date(2030, 3, 8));
        assert_eq!(dailies.best_streak(), 3);
        assert_eq!(
            [3, 4, 7, 8].map(|day| dailies.mark(date(2030, 3, day))),
            [Some(DayMark::Won), Some(DayMark::WonLater), Some(DayMark::NotWon), None]
        );
    }

    #[test]
    fn the_shared_lines_mark_each_choice_and_give_the_result_against_par() {
        // Taking the 4 loses the 100, and then the 1 is taken with the 2 on offer: -97 against +95.
        let day = date(2030, 3, 1);
        let lines = Dailies::new([&daily(1, 1, "RRLL")], day).share(day, true);
        let expected = "cardrow daily 2030-03-01, streak 0\nnormal x? lost, 192 short of par";
        assert_eq!(Message::Lines(lines).to_string(), expected);
    }
}
