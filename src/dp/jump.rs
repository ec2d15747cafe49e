//! The fewest jumps from the first place to the last, where each value is the longest jump from
//! its place.
//!
//! The places that need exactly k jumps form a run, and the run for k + 1 ends wherever the best of
//! them can land. So one pass finds each run's best place, and those places are a shortest path.

use crate::game::Points;
use crate::memory;

/// A row of jump lengths, taken in as it arrives. It keeps only the path.
#[derive(Debug, Default)]
pub(crate) struct JumpSolver {
    places: u32,
    /// The last place that the jumps from `path` reach.
    reached: Points,
    /// The best place seen so far to jump from next, and how far it reaches.
    best: u32,
    reach: Points,
    last_reachable: u32,
    path: Vec<u32>,
}

/// What the solver knows once it has seen a place that can be reached.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Step {
    pub(crate) place: u32,
    pub(crate) length: Points,
    /// The fewest jumps to this place.
    pub(crate) jumps: usize,
    /// The farthest landing from this place or any before it.
    pub(crate) reach: Points,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum JumpError {
    Empty,
    Negative { place: u32, length: i64 },
    TooLong,
    OutOfMemory,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Jumps {
    /// The places visited, from the first to the last.
    Path(Vec<u32>),
    /// No jump gets past this place.
    StuckAt(u32),
}

impl JumpSolver {
    const MAX_PLACES: u32 = 200_000_000;

    /// Adds a place from which jumps of up to `length` are allowed. There is no step for a place
    /// that is out of reach.
    pub(crate) fn push(&mut self, length: Points) -> Result<Option<Step>, JumpError> {
        let place = self.places;
        if place == Self::MAX_PLACES {
            return Err(JumpError::TooLong);
        } else if length < 0 {
            return Err(JumpError::Negative { place, length });
        }
        self.places += 1;
        if Points::from(place) > self.reach {
            return Ok(None);
        }
        self.last_reachable = place;
        if Points::from(place) > self.reached {
            self.visit(self.best)?;
            self.reached = self.reach;
        }
        let landing = Points::from(place) + length;
        if landing > self.reach {
            self.best = place;
            self.reach = landing;
        }
        Ok(Some(Step { place, length, jumps: self.path.len(), reach: self.reach }))
    }

    fn visit(&mut self, place: u32) -> Result<(), JumpError> {
        memory::try_push(&mut self.path, place).map_err(|_| JumpError::OutOfMemory)
    }

    pub(crate) fn finish(mut self) -> Result<Jumps, JumpError> {
        let last = self.places.checked_sub(1).ok_or(JumpError::Empty)?;
        if last > self.last_reachable {
            return Ok(Jumps::StuckAt(self.last_reachable));
        }
        self.visit(last)?;
        Ok(Jumps::Path(self.path))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn route(lengths: &[u32]) -> Jumps {
        let mut solver = JumpSolver::default();
        for &length in lengths {
            solver.push(length.into()).unwrap();
        }
        solver.finish().unwrap()
    }

    /// The fewest jumps to each place that can be reached, by trying every jump.
    fn fewest_jumps(lengths: &[u32]) -> Vec<usize> {
        let mut fewest = vec![0];
        for to in 1..lengths.len() {
            let sources = (0..to).filter(|&from| from + lengths[from] as usize >= to);
            let Some(jumps) = sources.map(|from| fewest[from] + 1).min() else { break };
            fewest.push(jumps);
        }
        fewest
    }

    #[test]
    fn the_path_is_legal_and_shortest_on_every_short_row() {
        for (places, code) in (1..=7).flat_map(|n| (0..4_u32.pow(n)).map(move |code| (n, code))) {
            let lengths: Vec<u32> = (0..places).map(|place| (code >> (2 * place)) % 4).collect();
            let fewest = fewest_jumps(&lengths);
            match route(&lengths) {
                Jumps::StuckAt(place) => {
                    assert!(place < places - 1, "{lengths:?}");
                    assert_eq!(place as usize, fewest.len() - 1, "{lengths:?}");
                }
                Jumps::Path(path) => {
                    assert_eq!(path.len() - 1, fewest[lengths.len() - 1], "{lengths:?}");
                    assert_eq!((path[0], path[path.len() - 1]), (0, places - 1));
                    let is_legal = |hop: &[u32]| hop[1] - hop[0] <= lengths[hop[0] as usize];
                    assert!(path.windows(2).all(is_legal), "{lengths:?}: {path:?}");
                }
            }
        }
    }

    #[test]
    fn a_place_past_the_limit_is_refused() {
        let mut solver = JumpSolver { places: JumpSolver::MAX_PLACES - 1, ..JumpSolver::default() };
        assert!(solver.push(1).is_ok());
        assert_eq!(solver.push(1).unwrap_err(), JumpError::TooLong);
    }
}
