//! Which attempt at a deal is the one that counts.

use std::collections::HashMap;

use jiff::Timestamp;

use crate::game::Outcome;
use crate::state::SavedGame;

/// When a game was first and last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Period {
    pub(crate) started: Timestamp,
    pub(crate) played: Timestamp,
}

impl Period {
    pub(crate) const fn at(time: Timestamp) -> Self {
        Self { started: time, played: time }
    }
}

/// Marks every attempt at a deal but the first as a replay. If one of those began while the first
/// was still under way, it was help, and a win in the first is marked as assisted.
pub(crate) fn mark_replays(games: &mut [(&mut SavedGame, Period)]) {
    // A game that follows another attempt says so itself, whatever has been done to the clock. So a
    // note that a deal was seen never displaces a game that does not.
    games.sort_by_key(|(saved, period)| (saved.options.replay || saved.options.only_seen, *period));
    let mut firsts = HashMap::with_capacity(games.len());
    for index in 0..games.len() {
        let deal = &games[index].0.deal;
        let first = *firsts.entry((deal.row.clone(), deal.rules, deal.seat)).or_insert(index);
        if let Ok([(first, period), (later, Period { started, .. })]) =
            games.get_disjoint_mut([first, index])
        {
            later.options.replay = true;
            let overlaps = (period.started..period.played).contains(started);
            first.options.assisted |= overlaps && first.result() == Some(Outcome::Win);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Seat;

    /// Whether each game on 1,2,100,4 counts, given its moves and its first and last second.
    fn counted<const N: usize>(
        games: [(&str, i64, i64); N],
        change: fn(&mut [SavedGame; N]),
    ) -> [bool; N] {
        let mut saved = games.map(|(moves, ..)| SavedGame::example(&[1, 2, 100, 4], moves));
        change(&mut saved);
        let time = |second| Timestamp::from_second(second).unwrap();
        let periods = games.map(|(_, from, to)| Period { started: time(from), played: time(to) });
        mark_replays(&mut Vec::from_iter(saved.iter_mut().zip(periods)));
        saved.map(|saved| saved.is_counted())
    }

    #[test]
    fn only_the_first_attempt_from_each_seat_counts() {
        let games = [("LLLL", 5, 6), ("RRRL", 1, 2), ("LLLL", 7, 8)];
        assert_eq!(counted(games, |_| {}), [false, true, false]);
        assert_eq!(counted(games, |games| games[2].deal.seat = Seat::Second), [false, true, true]);
    }

    #[test]
    fn a_second_attempt_during_the_first_voids_its_win_but_not_its_loss() {
        assert_eq!(counted([("LLLL", 1, 9), ("LLLL", 4, 5)], |_| {}), [false, false]);
        assert_eq!(counted([("RRRL", 1, 9), ("LLLL", 4, 5)], |_| {}), [true, false]);
    }

    #[test]
    fn setting_the_clock_back_does_not_make_a_replay_the_first_attempt() {
        let games = [("LLLL", 8, 9), ("RRRL", 1, 2)];
        assert_eq!(counted(games, |games| games[1].options.replay = true), [true, false]);
        assert_eq!(counted(games, |games| games[1].options.only_seen = true), [true, false]);
    }
}
