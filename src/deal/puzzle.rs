//! Short positions with exactly one winning move, and a trap for the rule of thumb.

use super::Values;
use crate::ai::{RngStream, Seed, SeededRng, Strategy, Tables};
use crate::game::{End, Game, Outcome, Seat};

/// A puzzle's difficulty, from 1 to [`Rank::TOP`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rank(u8);

impl Rank {
    pub(crate) const TOP: u8 = 8;

    pub(crate) const fn number(self) -> u8 {
        self.0
    }

    pub(crate) fn step(self, by: i8) -> Self {
        self.0.saturating_add_signed(by).into()
    }

    /// The cards that are left. Six is the fewest on which the bigger end can be right at first and wrong later.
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
        let mut rng = SeededRng::new(seed, RngStream::Puzzle, rank.0.into());
        // Decided before the search, which would otherwise mostly find smaller-end answers.
        let bigger_first = rng.choose([true, false]);
        // Every rank's promise is common enough that this ends within a few thousand rows.
        loop {
            let row = Values::SUIT.draw(rank.cards() + Self::OPENING, &mut rng).ok();
            let opening = Vec::from_iter((0..Self::OPENING).map(|_| rng.choose(End::ALL)));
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
    let tables = Tables::new(game.row());
    let position = game.position();
    let span = position.remaining()?;
    let best = tables.best_move(span);
    let wins = |end: End| {
        (position.margin(Seat::First) + tables.move_value(span, end)).outcome() == Outcome::Win
    };
    let taken = game.row().at(span, best);
    let passed = game.row().at(span, best.other());
    if !wins(best) || wins(best.other()) || taken == passed {
        return None;
    }
    let is_trap = rank.defeats().iter().all(|rule| rule.fails(&tables, position, Seat::First));
    is_trap.then_some(taken > passed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::tests::{BruteForce, GREEDY};

    #[test]
    fn one_move_wins_the_bigger_end_does_not_and_the_answer_cannot_be_guessed() {
        for rank in (1..=Rank::TOP).map(Rank::from) {
            let mut lefts = 0;
            let mut biggers = 0;
            for seed in 0..100 {
                let game = Puzzle::new(rank, Seed(seed)).game;
                let lead = game.position().margin(Seat::First).0;
                let values: Vec<_> = game.row().values().collect();
                let cards = &values[game.position().remaining().unwrap().indices()];
                assert_eq!(game.position().turn(), Some(Seat::First));

                let mut brute_force = BruteForce::default();
                let [left, right] =
                    [0, cards.len() - 1].map(|end| lead + brute_force.worth(cards, end) > 0);
                assert_ne!(left, right, "{game:?}");
                assert!(brute_force.chance(GREEDY, cards, lead, Seat::First) <= 0.0, "{game:?}");
                lefts += usize::from(left);
                biggers += usize::from(left == (cards[0] > cards[cards.len() - 1]));
            }
            assert!((35..=65).contains(&lefts), "{rank:?}: {lefts} of 100 go left");
            assert!((35..=65).contains(&biggers), "{rank:?}: {biggers} of 100 take the bigger end");
        }
    }

    /// These come from a separate implementation of the method in `docs/how-it-works.md`. A failure
    /// means that players' seeds have changed: fix the code, never the numbers.
    #[test]
    fn seeds_give_their_pinned_puzzles_at_every_rank() {
        for (rank, seed, row, opening) in [
            (1, 7, "7,12,11,6,1,9,11,2", "LL"),
            (1, u64::MAX, "9,6,8,12,8,7,12,4", "RL"),
            (2, 14, "8,10,5,6,4,3,4,9,11", "LR"),
            (2, u64::MAX - 1, "8,8,3,13,7,1,2,1,4", "LL"),
            (3, 21, "3,8,4,13,9,1,8,5,12,6", "LL"),
            (3, u64::MAX - 2, "8,4,9,1,5,2,10,13,2,8", "RL"),
            (4, 28, "8,5,10,2,1,11,8,2,3,9,2", "RL"),
            (4, u64::MAX - 3, "3,10,2,4,11,3,4,11,7,3,1", "RL"),
            (5, 35, "10,3,11,6,1,2,3,10,4,13,8,4", "RR"),
            (5, u64::MAX - 4, "7,9,11,8,10,12,13,6,8,1,1,12", "LR"),
            (6, 42, "7,9,3,9,10,2,9,7,5,13,7,2,5", "LL"),
            (6, u64::MAX - 5, "3,6,6,12,9,13,2,4,11,2,12,10,6", "LR"),
            (7, 49, "7,3,3,8,6,13,7,9,13,9,12,12,7,13", "LR"),
            (7, u64::MAX - 6, "7,5,2,5,5,5,6,7,11,2,1,4,11,7", "RR"),
            (8, 56, "6,10,13,9,10,5,12,11,2,11,13,5,1,5,8", "LR"),
            (8, u64::MAX - 7, "10,8,11,6,9,3,13,13,2,11,3,1,8,5,3", "LR"),
        ] {
            let game = Puzzle::new(rank.into(), Seed(seed)).game;
            assert_eq!([game.row().to_string(), game.letters()], [row, opening], "rank {rank}");
        }
    }
}
