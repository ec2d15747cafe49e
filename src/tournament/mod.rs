//! Games that bots play: a match of every pair on the same deals, and a single game to watch.

mod bot_game;
mod contestant;
mod standing;

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

pub(crate) use bot_game::{BotGame, RunningBots};
pub(crate) use contestant::Contestant;
pub(crate) use standing::Standing;

use crate::ai::{Analysis, Review, Seed};
use crate::game::{BySeat, Game, Seat};
use crate::memory::OutOfMemory;
use crate::messages::Message;
use crate::runner::Cause;

pub(crate) struct Tournament {
    contestants: Vec<Contestant>,
    /// In the order of `contestants`.
    standings: Vec<Standing>,
    /// Each kind of fault is explained once for each contestant.
    explained: HashSet<(usize, Discriminant<Cause>)>,
}

impl Tournament {
    pub(crate) fn new(contestants: Vec<Contestant>) -> Self {
        let standings = contestants.iter().map(|player| Standing::new(player.name())).collect();
        Self { contestants, standings, explained: HashSet::new() }
    }

    /// The indices of the first and the second player in each game of a round.
    fn pairings(&self) -> Vec<[usize; 2]> {
        let players = 0..self.contestants.len();
        let pairs =
            players.clone().flat_map(|first| players.clone().map(move |second| [first, second]));
        pairs.filter(|[first, second]| first != second).collect()
    }

    pub(crate) fn games_per_round(&self) -> usize {
        self.pairings().len()
    }

    /// Has every pair play one deal from both seats. `after_game` is given the reason for a
    /// forfeit, the first time that a bot forfeits in that way.
    pub(crate) fn play_round(
        &mut self,
        start: &Game,
        seed: Seed,
        mut after_game: impl FnMut(Option<Message>),
    ) -> Result<(), OutOfMemory> {
        let analysis = Analysis::try_new(start)?;
        for pairing in self.pairings() {
            let Ok([first, second]) = self.contestants.get_disjoint_mut(pairing) else { continue };
            let mut game = start.clone();
            let forfeit = contestant::play(&mut game, &analysis, seed, BySeat { first, second });

            let index = BySeat { first: pairing[0], second: pairing[1] };
            let review = Review::with_analysis(&analysis, &game);
            let forfeiter = forfeit.as_ref().map(|forfeit| forfeit.seat);
            for seat in Seat::ALL {
                self.standings[index[seat]].add(&game, &review, seat, forfeiter);
            }
            let new_forfeit = forfeit.filter(|forfeit| {
                self.explained.insert((index[forfeit.seat], discriminant(&forfeit.cause)))
            });
            after_game(new_forfeit.map(|forfeit| forfeit.explanation));
        }
        Ok(())
    }

    /// Best first. A forfeit leaves moves unmade, which cost nothing, so forfeits count first.
    pub(crate) fn into_standings(mut self) -> Vec<Standing> {
        self.standings.sort_by_key(|standing| (standing.forfeits, standing.cost));
        self.standings
    }
}
