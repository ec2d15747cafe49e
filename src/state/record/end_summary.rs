//! What a finished game means for the player's record, and what to try next.

use jiff::civil::Date;

use crate::deal::{Deal, Level};
use crate::game::{Limit, Outcome, Rules};
use crate::messages::Message;
use crate::state::{Category, Dailies, LESSONS, Progress, SavedGame, find_lesson};

/// So many wins lead to the next level, and so many losses in a row to a lesson.
const A_FEW: usize = 3;

/// All that the player has done, as a front end has read it.
pub(crate) struct PlayerHistory<'a> {
    /// Newest first, with the replays marked.
    pub(crate) games: Vec<&'a SavedGame>,
    pub(crate) progress: &'a Progress,
    /// Finding the date reads files, so it is put off until a daily deal needs it.
    pub(crate) today: &'a dyn Fn() -> Date,
    /// Whether the lines to share must be ASCII.
    pub(crate) is_ascii: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Level(Level),
    Rules(Rules),
    /// Another of today's deals.
    Daily(Level),
    /// With the lesson's index.
    Lesson(usize),
}

impl Suggestion {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Level(level) => Message::SuggestLevel { level },
            Self::Daily(level) => Message::SuggestDaily { level },
            Self::Rules(rules) => Message::SuggestRules { rules },
            Self::Lesson(index) => Message::SuggestLesson {
                title: LESSONS[index].title().into(),
                id: LESSONS[index].id,
            },
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct EndSummary {
    /// Whether the game went on the record, once it has been found there.
    pub(crate) is_counted: Option<bool>,
    /// The level at which it was the first win.
    pub(crate) first_win: Option<Level>,
    pub(crate) suggestion: Option<Suggestion>,
    /// The run of daily wins, if this game has added to it.
    pub(crate) streak: Option<usize>,
    /// Empty unless it was a daily deal.
    pub(crate) share: Vec<Message>,
}

impl EndSummary {
    /// For the latest game on `deal`, which has been saved.
    pub(crate) fn new(deal: &Deal, history: &PlayerHistory<'_>) -> Self {
        let Some(saved) = history.games.iter().find(|saved| saved.deal.is_same(deal)) else {
            return Self::default();
        };
        let daily = Dailies::identify(deal).map(|(date, _)| {
            (Dailies::new(history.games.iter().copied(), (history.today)()), date)
        });
        let share = daily.as_ref().map(|(dailies, date)| dailies.share(*date, history.is_ascii));
        let is_won = saved.is_counted() && saved.result() == Some(Outcome::Win);
        let on_its_day = daily.as_ref().filter(|(_, date)| saved.options.day == Some(*date));
        let streak = on_its_day.filter(|_| is_won).map(|(dailies, _)| dailies.streak());
        let next_daily = daily
            .and_then(|(dailies, date)| dailies.untouched().filter(|_| date == dailies.today()));
        let category = Category::of(saved);
        let (first_win, suggestion) = match (category, saved.result()) {
            (Category::Level(level), Some(Outcome::Win)) => {
                ((history.wins(category) == 1).then_some(level), history.after_wins(level))
            }
            (Category::Ring, Some(Outcome::Win)) if history.wins(category) >= A_FEW => {
                (None, history.untried_rules())
            }
            (_, Some(Outcome::Loss)) => (None, history.after_losses(category)),
            _ => (None, None),
        };
        Self {
            is_counted: Some(saved.is_counted()),
            first_win,
            streak,
            suggestion: next_daily.map(Suggestion::Daily).or(suggestion),
            share: share.unwrap_or_default(),
        }
    }
}

impl PlayerHistory<'_> {
    fn results(&self, category: Category) -> impl Iterator<Item = Outcome> {
        let games = self.games.iter().filter(move |saved| Category::of(saved) == category);
        games.filter_map(|saved| saved.result())
    }

    fn wins(&self, category: Category) -> usize {
        self.results(category).filter(|&result| result == Outcome::Win).count()
    }

    fn after_wins(&self, level: Level) -> Option<Suggestion> {
        let next = match level {
            Level::Easy => Level::Normal,
            Level::Normal => Level::Hard,
            Level::Hard => Level::Expert,
            Level::Expert => return self.untried_rules(),
            Level::Random => return None,
        };
        let [here, there] = [level, next].map(|level| self.wins(Category::Level(level)));
        (here >= A_FEW && there < A_FEW).then_some(Suggestion::Level(next))
    }

    fn untried_rules(&self) -> Option<Suggestion> {
        let others = [(Category::Ring, Rules::Ring), (Category::Take, Rules::take(Limit::TWO))];
        let (_, rules) = others.into_iter().find(|&(category, _)| self.wins(category) == 0)?;
        Some(Suggestion::Rules(rules))
    }

    /// Of the lessons that teach what this kind of game takes, the first that is not finished.
    fn after_losses(&self, category: Category) -> Option<Suggestion> {
        let ids: &[_] = match category {
            Category::Level(Level::Easy) => &["greed"],
            Category::Level(Level::Normal) => &["greed", "folding"],
            Category::Level(Level::Hard | Level::Expert) => &["folding", "deep-folds", "hard-deal"],
            Category::Ring => &["ring"],
            Category::Take => &["take"],
            _ => &[],
        };
        let id = ids.iter().find(|&&id| !self.progress.lessons.contains(id)).or(ids.last())?;
        let is_losing = self.results(category).take(A_FEW).eq([Outcome::Loss; A_FEW]);
        find_lesson(id).filter(|_| is_losing).map(Suggestion::Lesson)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Seed;
    use crate::deal::{DealSpec, Origin};

    /// The summary after games at one level, newest first, each won (`W`) or lost.
    fn after(level: Level, results: &str, lessons: &[&str]) -> (Option<Level>, Option<Suggestion>) {
        let game = |(result, peak)| {
            let mut saved =
                SavedGame::example(&[1, 2, peak, 4], if result == 'W' { "LLLL" } else { "RRRL" });
            saved.deal.origin = Origin::Dealt(DealSpec::new(level, Seed(1)));
            saved
        };
        let games = Vec::from_iter(results.chars().zip(100..).map(game));
        let progress = &Progress {
            lessons: lessons.iter().map(|&id| id.into()).collect(),
            ..Progress::default()
        };
        let history = PlayerHistory {
            games: games.iter().collect(),
            progress,
            today: &|| Date::ZERO,
            is_ascii: true,
        };
        let summary = EndSummary::new(&games[0].deal, &history);
        (summary.first_win, summary.suggestion)
    }

    #[test]
    fn a_first_win_is_marked_and_the_third_leads_up() {
        assert_eq!(after(Level::Hard, "WL", &[]), (Some(Level::Hard), None));
        assert_eq!(after(Level::Hard, "WLW", &[]), (None, None));
        assert_eq!(after(Level::Hard, "WLWW", &[]), (None, Some(Suggestion::Level(Level::Expert))));
        assert_eq!(after(Level::Expert, "W", &[]).1, Some(Suggestion::Rules(Rules::Ring)));
    }

    #[test]
    fn three_losses_in_a_row_lead_to_the_first_unfinished_lesson_that_fits() {
        let lesson = |id| find_lesson(id).map(Suggestion::Lesson);
        assert_eq!(after(Level::Hard, "LLWL", &[]).1, None);
        assert_eq!(after(Level::Hard, "LLLW", &[]).1, lesson("folding"));
        assert_eq!(after(Level::Hard, "LLL", &["folding"]).1, lesson("deep-folds"));
    }
}
