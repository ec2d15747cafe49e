//! The gauntlet's rows: each is lost as dealt, and a few changes to it win.

use super::{Tool, ToolUse, Values};
use crate::ai::{RngStream, Seed, SeededRng, Strategy, Tables};
use crate::game::{Margin, Outcome, Position, Row, Rules, Seat};
use crate::named::Named;
use crate::solve::par;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Round {
    /// From 1 to [`Round::LAST`].
    pub(crate) number: usize,
    pub(crate) row: Row,
    pub(crate) seat: Seat,
    /// Every use that turns the row, by tool and then from left to right.
    pub(crate) wins: Vec<Win>,
    /// The tools between which its winner chooses.
    pub(crate) prizes: [Tool; 2],
    /// The third tool, which is the extra one if this round earns one.
    pub(crate) bonus: Tool,
}

/// A use that turns a round's row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Win {
    pub(crate) tool_use: ToolUse,
    pub(crate) row: Row,
    pub(crate) par: Margin,
}

impl Round {
    /// From this round on, flipping the biggest card fails, and so does greedy play after some win.
    pub(crate) const FIRST_HARD: usize = 5;
    pub(crate) const LAST: usize = 10;

    pub(crate) fn new(seed: Seed, number: usize) -> Self {
        let mut rng = SeededRng::new(seed, RngStream::Gauntlet, number as u64);
        // Two rounds at each length. It is odd, since no tool saves the second seat on an even row.
        let count = 3 + 2 * number.div_ceil(2);
        // Decided before the search, which would otherwise favour the seat with more such rows.
        let seat = if number == 1 { Seat::First } else { rng.choose(Seat::ALL) };
        let (prizes, bonus) = match rng.index(3) {
            0 => ([Tool::Flip, Tool::Cut], Tool::Swap),
            1 => ([Tool::Swap, Tool::Cut], Tool::Flip),
            _ => ([Tool::Swap, Tool::Flip], Tool::Cut),
        };
        // The promise is common enough that this ends within a few thousand rows.
        loop {
            if let Ok(row) = Values::SUIT.draw(count, &mut rng)
                && let Some(wins) = few_wins(&row, seat)
                && (number < Self::FIRST_HARD || is_hard(&row, seat, &wins))
            {
                return Self { number, row, seat, wins, prizes, bonus };
            }
        }
    }

    /// The player's margin if the row is played as it was dealt.
    pub(crate) fn par(&self) -> Margin {
        par(&self.row, Rules::Plain, self.seat)
    }
}

/// The winning uses, if the row is lost as dealt and each tool has one but only a few.
fn few_wins(row: &Row, seat: Seat) -> Option<Vec<Win>> {
    if par(row, Rules::Plain, seat).outcome() != Outcome::Loss {
        return None;
    }
    let win = |tool_use: ToolUse| {
        let row = tool_use.apply(row)?;
        let par = par(&row, Rules::Plain, seat);
        (par.outcome() == Outcome::Win).then_some(Win { tool_use, row, par })
    };
    let few = 1..=(row.count() / 4).max(2);
    let mut wins = Vec::new();
    for tool in Tool::ALL {
        let own = Vec::from_iter((0..tool.places(row)).filter_map(|index| win(tool.at(index))));
        if !few.contains(&own.len()) {
            return None;
        }
        wins.extend(own);
    }
    Some(wins)
}

fn is_hard(row: &Row, seat: Seat, wins: &[Win]) -> bool {
    let [_, biggest] = row.extremes();
    let flips_the_biggest =
        |win: &Win| win.tool_use.tool == Tool::Flip && row[win.tool_use.index] == biggest;
    let defeats_greed = |win: &Win| {
        let start = Position::start(&win.row, Rules::Plain);
        Strategy::Greedy.fails(&Tables::new(&win.row), start, seat)
    };
    !wins.iter().any(flips_the_biggest) && wins.iter().any(defeats_greed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::deal::tests::{BruteForce, GREEDY};

    /// Each use as it is typed, with the row that it leaves.
    fn every_use(cards: &[i64]) -> Vec<(String, Vec<i64>)> {
        let mut uses = Vec::new();
        for at in 1..cards.len() {
            let swapped = [&cards[..at - 1], &[cards[at], cards[at - 1]], &cards[at + 1..]];
            uses.push((format!("swap {at}"), swapped.concat()));
        }
        for at in 1..=cards.len() {
            let flipped = [&cards[..at - 1], &[14 - cards[at - 1]], &cards[at..]];
            uses.push((format!("flip {at}"), flipped.concat()));
        }
        for at in 1..cards.len() {
            uses.push((format!("cut {at}"), [&cards[at..], &cards[..at]].concat()));
        }
        uses
    }

    fn check_promise(round: &Round) {
        let cards: Vec<_> = round.row.values().collect();
        let mut search = BruteForce::default();
        let sign = if round.seat == Seat::First { 1 } else { -1 };
        assert_eq!(cards.len(), [5, 5, 7, 7, 9, 9, 11, 11, 13, 13][round.number - 1]);
        assert!(cards.iter().all(|card| (1..=13).contains(card)));
        assert!(sign * search.margin(&cards) < 0, "{round:?}");

        let mut wins = every_use(&cards);
        wins.retain(|(_, changed)| sign * search.margin(changed) > 0);
        let names = Vec::from_iter(wins.iter().map(|(name, _)| name.clone()));
        assert_eq!(names, Vec::from_iter(round.wins.iter().map(|win| win.tool_use.to_string())));
        for tool in ["swap", "flip", "cut"] {
            let count = names.iter().filter(|name| name.starts_with(tool)).count();
            assert!((1..=if cards.len() == 13 { 3 } else { 2 }).contains(&count), "{round:?}");
        }
        if round.number >= 5 {
            let biggest = cards.iter().max().unwrap();
            for (_, number) in cards.iter().zip(1..).filter(|(card, _)| *card == biggest) {
                assert!(!names.contains(&format!("flip {number}")), "{round:?}");
            }
            let mut chances = wins.iter().map(|(_, row)| search.chance(GREEDY, row, 0, round.seat));
            assert!(chances.any(|chance| chance <= 0.0), "{round:?}");
        }
    }

    #[test]
    fn every_round_keeps_its_promise() {
        for seed in (0..12).chain([u64::MAX]) {
            (1..=Round::LAST).for_each(|number| check_promise(&Round::new(Seed(seed), number)));
        }
    }
}
