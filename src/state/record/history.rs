//! Every game in a line, with the tallies and the trend in accuracy.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{Attempt, Category, Dailies, Entry, GameId, SavedGame};
use crate::deal::Level;
use crate::game::{Margin, Outcome, Rules};
use crate::messages::{FileError, Message};

/// How many of the latest games the trend in accuracy covers.
const TREND_GAMES: usize = 40;

/// Grading a longer row fills tables large enough to delay the screen, so the trend leaves it out.
const TREND_CARDS: usize = 300;

#[derive(Debug, Default)]
pub(crate) struct History {
    /// Newest first.
    pub(crate) games: Vec<ListedGame>,
    /// Only the categories that have a decided game.
    pub(crate) tallies: BTreeMap<Category, Tally>,
    /// Percent accuracy in the latest games that count, oldest first.
    pub(crate) trend: Vec<usize>,
    /// The files that could not be read, and are left as they are.
    pub(crate) skipped: Vec<FileError>,
}

#[derive(Debug)]
pub(crate) struct ListedGame {
    pub(crate) id: GameId,
    pub(crate) played: Timestamp,
    pub(crate) par: Margin,
    pub(crate) facts: GameFacts,
}

/// What a list says of a game, without its cards and moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameFacts {
    pub(crate) category: Category,
    pub(crate) attempt: Attempt,
    kind: Kind,
    moves: usize,
    /// Once the last card has gone.
    final_margin: Option<Margin>,
}

/// What is most worth saying of a deal, beside its category.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Daily,
    Cards(usize),
    Rules(Rules),
    Level(Level),
}

impl GameFacts {
    pub(crate) fn of(saved: &SavedGame) -> Self {
        let category = Category::of(saved);
        let kind = match (saved.deal.rules, saved.deal.level()) {
            (_, Some(level)) if category == Category::Ring => Kind::Level(level),
            _ if Dailies::identify(&saved.deal).is_some() => Kind::Daily,
            (Rules::Plain, _) => Kind::Cards(saved.deal.row.count()),
            (rules, _) => Kind::Rules(rules),
        };
        let final_margin = saved.is_finished().then(|| saved.margin());
        let attempt = saved.attempt.clone();
        Self { category, attempt, kind, moves: saved.moves.len(), final_margin }
    }

    pub(crate) const fn is_finished(&self) -> bool {
        self.final_margin.is_some()
    }

    fn result(&self) -> Option<Outcome> {
        self.attempt.result(self.final_margin.map(Margin::outcome))
    }

    /// Its result, or how far it has come.
    pub(crate) fn standing(&self) -> Message {
        match (self.result(), self.final_margin) {
            (None, _) => Message::GameAtMove { number: self.moves + 1 },
            (Some(result), Some(margin)) if margin.outcome() == result => {
                Message::GameEnded { result: margin }
            }
            (Some(_), _) => Message::GameLost,
        }
    }

    /// Its category, its length or its rules, and how it stands.
    pub(crate) fn columns(&self) -> [Message; 3] {
        let kind = match self.kind {
            Kind::Daily => Message::GameDaily,
            Kind::Cards(count) => Message::Cards { count },
            Kind::Rules(rules) => Message::RulesName { rules },
            Kind::Level(level) => Message::LevelName { level },
        };
        [self.category.label(), kind, self.standing()]
    }
}

/// The decided games of one category.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub(crate) wins: usize,
    pub(crate) draws: usize,
    pub(crate) losses: usize,
    /// Games that ended at par or better.
    at_par: usize,
    /// Wins since the last game that was not one.
    pub(crate) streak: usize,
}

impl Tally {
    /// Games must be added oldest first.
    fn add(&mut self, outcome: Outcome, is_at_par: bool) {
        match outcome {
            Outcome::Win => self.wins += 1,
            Outcome::Draw => self.draws += 1,
            Outcome::Loss => self.losses += 1,
        }
        self.at_par += usize::from(is_at_par);
        self.streak = if outcome == Outcome::Win { self.streak + 1 } else { 0 };
    }

    pub(crate) fn percent_at_par(&self) -> usize {
        (self.at_par * 100).checked_div(self.wins + self.draws + self.losses).unwrap_or(0)
    }
}

/// Takes the games in any order.
#[derive(Default)]
pub(crate) struct HistoryBuilder {
    games: Vec<ListedGame>,
    /// The latest games that the trend can show.
    charted: BTreeMap<(Timestamp, GameId), SavedGame>,
}

impl HistoryBuilder {
    pub(crate) fn add(&mut self, entry: Entry) {
        let recency = entry.recency();
        let facts = GameFacts::of(&entry.saved);
        let is_charted = facts.attempt.counts()
            && facts.result().is_some()
            && entry.saved.deal.row.count() <= TREND_CARDS;
        let played = entry.period.played;
        let par = entry.saved.par();
        self.games.push(ListedGame { id: entry.id, played, par, facts });
        if is_charted {
            self.charted.insert(recency, entry.saved);
        }
        if self.charted.len() > TREND_GAMES {
            self.charted.pop_first();
        }
    }

    pub(crate) fn finish(self, skipped: Vec<FileError>) -> History {
        let Self { mut games, charted } = self;
        games.sort_unstable_by(|a, b| (b.played, &b.id).cmp(&(a.played, &a.id)));
        let mut tallies = BTreeMap::<_, Tally>::new();
        for ListedGame { facts, par, .. } in games.iter().rev() {
            let Some(outcome) = facts.result() else { continue };
            let reached_par = facts.final_margin.is_some_and(|margin| margin >= *par);
            let is_at_par = reached_par && !facts.attempt.is_conceded();
            tallies.entry(facts.category).or_default().add(outcome, is_at_par);
        }
        let accuracy = |saved: &SavedGame| {
            saved.unaided_review().accuracy(saved.deal.seat, saved.preset_moves).percent()
        };
        History { games, tallies, trend: charted.values().filter_map(accuracy).collect(), skipped }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::{Player, Strategy};

    #[test]
    fn aided_and_easier_games_are_added_up_apart_and_undecided_ones_not_at_all() {
        // On 1,2,100,4: par, a loss, par twice over, and a game left open.
        let mut games = ["LLLL", "RRRL", "LRRL", "LLLL", "L", "LLLL", "RRRL"]
            .map(|moves| SavedGame::example(&[1, 2, 100, 4], moves));
        games[5].attempt = Attempt::Helped;
        games[6].opponent = Player::Ai(Strategy::Greedy);
        games[6].attempt = Attempt::against(games[6].opponent);

        let mut builder = HistoryBuilder::default();
        for (saved, second) in games.into_iter().zip(0..7).rev() {
            builder.add(saved.saved_at(second.into()));
        }
        let history = builder.finish(Vec::new());
        let none = Tally::default();
        let expected = [
            (Category::Custom, Tally { wins: 3, losses: 1, at_par: 3, streak: 2, ..none }),
            (Category::NotCounted, Tally { wins: 1, at_par: 1, streak: 1, ..none }),
            (Category::WeakerAi, Tally { losses: 1, ..none }),
        ];
        assert_eq!(history.tallies, expected.into());
        assert_eq!(history.tallies[&Category::Custom].percent_at_par(), 75);
        assert_eq!(history.trend, [100, 50, 100, 100]);
    }
}
