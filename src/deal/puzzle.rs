//! Short positions with exactly one winning move, and a trap for the rule of thumb.

use serde::{Deserialize, Serialize};

use super::Values;
use crate::ai::{Dice, Purpose, Seed, Strategy, Tables};
use crate::game::{End, Game, Outcome, Seat};

/// A puzzle's difficulty, from 1 to [`Rank::TOP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "u8")]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const TOP: u8 = 8;

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn step(self, by: i8) -> Self {
        self.0.saturating_add_signed(by).into()
    }

    /// Six is the fewest on which the bigger end can be right at first and wrong later.
    fn cards(self) -> usize {
        5 + usize::from(self.0)
    }

    fn defeats(self) -> &'static [Strategy] {
        match self.0 {
            ..=2 => &[Strategy::Greedy],
            3..=5 => &[Strategy::Greedy, Strategy::Lookahead],
            _ => &[Strategy::Greedy, Strategy::Lookahead, Strategy::Parity],
        }
    }
}

impl Default for Rank {
    fn default() -> Self {
        Self(1)
    }
}

impl From<u8> for Rank {
    fn from(number: u8) -> Self {
        Self(number.clamp(1, Self::TOP))
    }
}

/// A game under way, with the solver in the first seat and to move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) game: Game,
    pub(crate) rank: Rank,
    pub(crate) seed: Seed,
}

impl Puzzle {
    /// The moves already made, which give both sides a score.
    const OPENING: usize = 2;

    pub(crate) fn new(rank: Rank, seed: Seed) -> Self {
        let mut dice = Dice::new(seed, Purpose::Puzzle, rank.0.into());
        // Decided before the search, which would otherwise mostly find smaller-end answers.
        let bigger_first = dice.either([true, false]);
        // Every rank's promise is common enough that this ends within a few thousand rows.
        loop {
            let row = Values::SUIT.draw(rank.cards() + Self::OPENING, &mut dice).ok();
            let opening = [(); Self::OPENING].map(|()| dice.either(End::ALL));
            if let Some(game) = row.and_then(|row| Game::replay(row, opening).ok())
                && bigger_end_wins(&game, rank) == Some(bigger_first)
            {
                return Self { game, rank, seed };
            }
        }
    }
}

/// Whether the one winning move takes the bigger end, or `None` if the position is no puzzle.
fn bigger_end_wins(game: &Game, rank: Rank) -> Option<bool> {
    let (tables, position) = (Tables::new(game.row()), game.position());
    let span = position.remaining()?;
    let best = tables.best_move(span);
    let wins = |end| {
        (position.margin(Seat::First) + tables.move_value(span, end)).outcome() == Outcome::Win
    };
    let [taken, passed] = [best, best.other()].map(|end| game.row().at(span, end));
    let sound = wins(best) && !wins(best.other()) && taken != passed;
    let tricky = || rank.defeats().iter().all(|rule| rule.fails(&tables, position, Seat::First));
    (sound && tricky()).then_some(taken > passed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::tests::{GREEDY, Referee};

    #[test]
    fn one_move_wins_the_bigger_end_does_not_and_the_answer_cannot_be_guessed() {
        for rank in (1..=Rank::TOP).map(Rank::from) {
            let (mut lefts, mut biggers) = (0, 0);
            for seed in 0..100 {
                let game = Puzzle::new(rank, Seed(seed)).game;
                let lead = game.position().margin(Seat::First).0;
                let values: Vec<_> = game.row().values().collect();
                let cards = &values[game.position().remaining().unwrap().indices()];
                assert_eq!(game.position().turn(), Some(Seat::First));

                let mut referee = Referee::default();
                let [left, right] =
                    [0, cards.len() - 1].map(|end| lead + referee.worth(cards, end) > 0);
                assert_ne!(left, right, "{game:?}");
                assert!(referee.chance(GREEDY, cards, lead, Seat::First) <= 0.0, "{game:?}");
                lefts += usize::from(left);
                biggers += usize::from(left == (cards[0] > cards[cards.len() - 1]));
            }
            assert!((35..=65).contains(&lefts), "{rank:?}: {lefts} of 100 go left");
            assert!((35..=65).contains(&biggers), "{rank:?}: {biggers} of 100 take the bigger end");
        }
    }

    #[test]
    fn a_seed_repeats_its_puzzle() {
        let puzzle = |seed| Puzzle::new(Rank::default(), Seed(seed)).game;
        assert_eq!(puzzle(5), puzzle(5));
        assert_ne!(puzzle(5), puzzle(6));
    }
}
