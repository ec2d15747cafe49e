//! What a finished game means for the player's record, and what to try next.

use jiff::civil::Date;

use crate::deal::Level;
use crate::game::{Limit, Outcome, Rules};
use crate::messages::Message;
use crate::state::{Category, Dailies, LESSONS, Progress, Record, SavedGame, find_lesson};

/// So many wins lead to the next level.
const WINS_TO_MOVE_UP: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Suggestion {
    Level(Level),
    Rules(Rules),
    Gauntlet,
    /// Another of today's deals.
    Daily(Date, Level),
    /// With the lesson's index.
    Lesson(usize),
}

impl Suggestion {
    pub(crate) fn message(self) -> Message {
        match self {
            Self::Level(level) => Message::SuggestLevel { level },
            Self::Daily(_, level) => Message::SuggestDaily { level },
            Self::Rules(rules) => Message::SuggestRules { rules },
            Self::Gauntlet => Message::SuggestGauntlet,
            Self::Lesson(index) => Message::SuggestLesson {
                title: LESSONS[index].title().into(),
                id: LESSONS[index].id,
            },
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct EndSummary {
    /// The level at which it was the first win.
    pub(crate) first_win: Option<Level>,
    pub(crate) suggestion: Option<Suggestion>,
    /// The run of daily wins, if this game has added to it.
    pub(crate) streak: Option<usize>,
    /// Empty unless it was a daily deal.
    pub(crate) share: Vec<Message>,
}

impl EndSummary {
    /// `record` includes this game. `is_ascii` is whether the lines to share must be.
    pub(crate) fn new(
        saved: &SavedGame,
        record: &Record,
        progress: &Progress,
        is_ascii: bool,
    ) -> Self {
        let category = Category::of(saved);
        let mut summary = Self::default();
        match (category, saved.result()) {
            (Category::Level(level), Some(Outcome::Win)) => {
                summary.first_win = (record.wins(category) == 1).then_some(level);
                summary.suggestion = after_wins(record, progress, level);
            }
            (Category::Ring, Some(Outcome::Win)) if record.wins(category) >= WINS_TO_MOVE_UP => {
                summary.suggestion = untried_rules(record);
            }
            (_, Some(Outcome::Loss)) if record.is_losing(category) => {
                summary.suggestion = lesson_for(category, progress);
            }
            _ => {}
        }
        if let Some((date, level)) = Dailies::identify(&saved.deal) {
            let dailies = &record.dailies;
            summary.share = dailies.share(date, is_ascii);
            if saved.attempt.counts() && dailies.adds_to_streak(date, level) {
                summary.streak = Some(dailies.streak());
            }
            if let Some(next) = dailies.untouched().filter(|_| date == dailies.today()) {
                summary.suggestion = Some(Suggestion::Daily(date, next));
            }
        }
        summary
    }
}

fn after_wins(record: &Record, progress: &Progress, level: Level) -> Option<Suggestion> {
    let next = match level {
        Level::Easy => Level::Normal,
        Level::Normal => Level::Hard,
        Level::Hard => Level::Expert,
        Level::Expert if progress.best_run.rounds == 0 => return Some(Suggestion::Gauntlet),
        Level::Expert => return untried_rules(record),
        Level::Random => return None,
    };
    let [here, there] = [level, next].map(|level| record.wins(Category::Level(level)));
    (here >= WINS_TO_MOVE_UP && there < WINS_TO_MOVE_UP).then_some(Suggestion::Level(next))
}

fn untried_rules(record: &Record) -> Option<Suggestion> {
    let others = [(Category::Ring, Rules::Ring), (Category::Take, Rules::take(Limit::TWO))];
    let (_, rules) = others.into_iter().find(|&(category, _)| record.wins(category) == 0)?;
    Some(Suggestion::Rules(rules))
}

/// Of the lessons that teach what this kind of game takes, the first that is not finished.
fn lesson_for(category: Category, progress: &Progress) -> Option<Suggestion> {
    let ids: &[_] = match category {
        Category::Level(Level::Easy) => &["greed"],
        Category::Level(Level::Normal) => &["greed", "folding"],
        Category::Level(Level::Hard | Level::Expert) => &["folding", "deep-folds", "hard-deal"],
        Category::Ring => &["ring"],
        Category::Take => &["take"],
        _ => &[],
    };
    let id = ids.iter().find(|&&id| !progress.lessons.contains(id)).or(ids.last())?;
    find_lesson(id).map(Suggestion::Lesson)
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
        let mut record = Record::new(Date::ZERO);
        for (saved, age) in games.iter().zip(0..) {
            record.add(saved.clone().saved_at(100 - age));
        }
        let summary = EndSummary::new(&games[0], &record, progress, true);
        (summary.first_win, summary.suggestion)
    }

    #[test]
    fn a_first_win_is_marked_and_the_third_leads_up() {
        assert_eq!(after(Level::Hard, "WL", &[]), (Some(Level::Hard), None));
        assert_eq!(after(Level::Hard, "WLW", &[]), (None, None));
        assert_eq!(after(Level::Hard, "WLWW", &[]), (None, Some(Suggestion::Level(Level::Expert))));
        assert_eq!(after(Level::Expert, "W", &[]).1, Some(Suggestion::Gauntlet));
    }

    #[test]
    fn three_losses_in_a_row_lead_to_the_first_unfinished_lesson_that_fits() {
        let lesson = |id| find_lesson(id).map(Suggestion::Lesson);
        assert_eq!(after(Level::Hard, "LLWL", &[]).1, None);
        assert_eq!(after(Level::Hard, "LLLW", &[]).1, lesson("folding"));
        assert_eq!(after(Level::Hard, "LLL", &["folding"]).1, lesson("deep-folds"));
    }
}
