//! What is asked about a row: under which rules, and against whom.

use super::method::{Method, Run, TooLong};
use super::solution::Solution;
use crate::ai::{Analysis, Exploit, Strategy};
use crate::game::{Card, Game, Row, Rules, Seat};
use crate::memory::OutOfMemory;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Problem {
    pub(crate) rules: Rules,
    /// The rule of thumb that the second player follows, unless they play perfectly.
    pub(crate) against: Option<Strategy>,
}

impl Problem {
    /// Refuses a row of so many cards. Against a rule of thumb, the method does not matter.
    pub(crate) fn check(self, method: Method, count: usize) -> Result<(), TooLong> {
        match self.against {
            Some(rule) if !Exploit::fits(self.rules, rule, count) => {
                Err(TooLong::Against(rule, self.rules))
            }
            None if count > method.max_cards(self.rules) => Err(TooLong::For(method, self.rules)),
            _ => Ok(()),
        }
    }

    pub(crate) fn run(self, method: Method, cards: &[Card]) -> Result<Run, TooLong> {
        self.check(method, cards.len())?;
        let (Some(rule), Ok(row)) = (self.against, Row::new(cards.to_vec())) else {
            return method.run(cards, self.rules);
        };
        if self.rules == Rules::Ring {
            return Ok(Run::of_ring(&row, Exploit::openings(&row, rule)));
        }
        let game = self.best_game(&row)?;
        let best = (game.moves()[0].pick, game.position().margin(Seat::First));
        Ok(Run { solution: Solution::new(row.count(), row.values().sum(), best), ..Run::default() })
    }

    /// A whole game in which the first player does as well as they can.
    pub(crate) fn best_game(self, row: &Row) -> Result<Game, OutOfMemory> {
        let mut game = Game::with_rules(row.clone(), self.rules);
        if let Some(rule) = self.against {
            return Exploit::play(game, Seat::First, rule);
        }
        let mut analysis = Analysis::try_new(&game)?;
        while let Some(pick) = analysis.best_move(game.position()) {
            game.take(pick).ok();
            analysis.follow(&game);
        }
        Ok(game)
    }
}
