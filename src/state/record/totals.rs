//! The player's record, derived afresh from the saved games.

use crate::ai::{Player, Review};
use crate::deal::Level;
use crate::game::{Outcome, Rules};
use crate::messages::Message;
use crate::named::Named;
use crate::state::SavedGame;

/// How many of the latest games the trend in accuracy covers.
const TREND_GAMES: usize = 40;

/// Grading a longer row fills tables large enough to delay the screen, so the trend leaves it out.
const TREND_CARDS: usize = 300;

/// Games that are fairly counted together. The first four kinds are the ones that count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Category {
    Level(Level),
    /// The player's own rows, and dealt ones played from the other seat.
    Custom,
    Ring,
    Take,
    Assisted,
    Replay,
    WeakerAi,
    TwoPlayers,
}

impl Category {
    fn all() -> impl Iterator<Item = Self> {
        let levels = Level::ALL.iter().copied().map(Self::Level);
        levels.chain([
            Self::Custom,
            Self::Ring,
            Self::Take,
            Self::Assisted,
            Self::Replay,
            Self::WeakerAi,
            Self::TwoPlayers,
        ])
    }

    pub(crate) fn of(saved: &SavedGame) -> Self {
        match (saved.options.opponent, saved.deal.rules) {
            (_, Rules::Ring) if saved.is_counted() => Self::Ring,
            (_, Rules::Take(_)) if saved.is_counted() => Self::Take,
            _ if saved.is_counted() => saved.deal.level().map_or(Self::Custom, Self::Level),
            (Player::Human, _) => Self::TwoPlayers,
            _ if saved.options.assisted || saved.options.practice => Self::Assisted,
            (Player::PERFECT, _) => Self::Replay,
            (Player::Ai(_) | Player::Bot, _) => Self::WeakerAi,
        }
    }

    pub(crate) const fn is_counted(self) -> bool {
        matches!(self, Self::Level(_) | Self::Custom | Self::Ring | Self::Take)
    }

    pub(crate) const fn label(self) -> Message {
        match self {
            Self::Level(level) => Message::LevelName { level },
            Self::Custom => Message::CategoryCustom,
            Self::Ring => Message::RulesName { rules: Rules::Ring },
            Self::Take => Message::CategoryTake,
            Self::Replay => Message::CategoryReplay,
            Self::Assisted => Message::CategoryAssisted,
            Self::WeakerAi => Message::CategoryWeakerAi,
            Self::TwoPlayers => Message::CategoryTwoPlayers,
        }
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
    fn add(&mut self, saved: &SavedGame) {
        let Some(outcome) = saved.result() else { return };
        *match outcome {
            Outcome::Win => &mut self.wins,
            Outcome::Draw => &mut self.draws,
            Outcome::Loss => &mut self.losses,
        } += 1;
        self.at_par += usize::from(!saved.is_conceded() && saved.margin() >= saved.par());
        self.streak = if outcome == Outcome::Win { self.streak + 1 } else { 0 };
    }

    pub(crate) fn percent_at_par(&self) -> usize {
        (self.at_par * 100).checked_div(self.wins + self.draws + self.losses).unwrap_or(0)
    }
}

#[derive(Debug, Default)]
pub(crate) struct Record {
    /// Only the categories that have a decided game.
    pub(crate) tallies: Vec<(Category, Tally)>,
    /// Percent accuracy in the latest unaided games against perfect play, oldest first.
    pub(crate) trend: Vec<usize>,
}

impl Record {
    /// `games` are newest first.
    pub(crate) fn new<'a>(games: impl IntoIterator<Item = &'a SavedGame>) -> Self {
        let games = Vec::from_iter(games);
        let tally = |category| {
            let mut tally = Tally::default();
            for saved in games.iter().rev().filter(|saved| Category::of(saved) == category) {
                tally.add(saved);
            }
            (tally != Tally::default()).then_some((category, tally))
        };
        let accuracy = |saved: &&SavedGame| {
            let review = Review::new(&saved.history());
            review.accuracy(saved.deal.seat, saved.options.preset_moves).percent()
        };
        let charted = games.iter().filter(|saved| {
            saved.is_counted()
                && saved.is_finished()
                && !saved.is_conceded()
                && saved.deal.row.count() <= TREND_CARDS
        });
        let mut trend: Vec<_> = charted.take(TREND_GAMES).filter_map(accuracy).collect();
        trend.reverse();
        Self { tallies: Category::all().filter_map(tally).collect(), trend }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Strategy;

    #[test]
    fn aided_and_easier_games_are_counted_apart_and_unfinished_ones_not_at_all() {
        // On 1,2,100,4: par, a loss, par twice over, and a game left open.
        let mut games = ["LLLL", "RRRL", "LRRL", "LLLL", "L", "LLLL", "RRRL"]
            .map(|moves| SavedGame::example(&[1, 2, 100, 4], moves));
        games[5].options.assisted = true;
        games[6].options.opponent = Player::Ai(Strategy::Greedy);

        let record = Record::new(games.iter().rev());
        let none = Tally::default();
        let expected = [
            (Category::Custom, Tally { wins: 3, losses: 1, at_par: 3, streak: 2, ..none }),
            (Category::Assisted, Tally { wins: 1, at_par: 1, streak: 1, ..none }),
            (Category::WeakerAi, Tally { losses: 1, ..none }),
        ];
        assert_eq!(record.tallies, expected);
        assert_eq!(record.tallies[0].1.percent_at_par(), 75);
        assert_eq!(record.trend, [100, 50, 100, 100]);
    }
}
