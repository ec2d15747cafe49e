//! The fewest jumps from the first place to the last, where each value is the longest jump from
//! its place.
//!
//! The places that need exactly k jumps form a run, and the run for k + 1 ends wherever the best of
//! them can land. So one pass finds each run's best place, and those places are a shortest path.

use crate::memory;

/// A row of jump lengths, taken in as it arrives. It keeps only the path.
#[derive(Debug, Default)]
pub(crate) struct JumpSolver {
    places: u32,
    /// The last place that the jumps from `path` reach.
    reached: u32,
    /// The best place seen so far to jump from next, and how far it reaches.
    best: (u32, u32),
    path: Vec<u32>,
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

    /// Adds a place from which jumps of up to `length` are allowed.
    pub(crate) fn push(&mut self, length: i64) -> Result<(), JumpError> {
        let place = self.places;
        if place == Self::MAX_PLACES {
            return Err(JumpError::TooLong);
        } else if length < 0 {
            return Err(JumpError::Negative { place, length });
        }
        self.places += 1;
        let (from, reach) = self.best;
        if place > reach {
            return Ok(());
        }
        if place > self.reached {
            self.visit(from)?;
            self.reached = reach;
        }
        let landing = place.saturating_add(length.try_into().unwrap_or(u32::MAX));
        if landing > reach {
            self.best = (place, landing);
        }
        Ok(())
    }

    fn visit(&mut self, place: u32) -> Result<(), JumpError> {
        memory::try_push(&mut self.path, place).map_err(|_| JumpError::OutOfMemory)
    }

    pub(crate) fn finish(mut self) -> Result<Jumps, JumpError> {
        let last = self.places.checked_sub(1).ok_or(JumpError::Empty)?;
        if last > self.reached {
            return Ok(Jumps::StuckAt(self.reached));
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
        lengths.iter().try_for_each(|&length| solver.push(length.into())).unwrap();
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
        assert_eq!([solver.push(1), solver.push(1)], [Ok(()), Err(JumpError::TooLong)]);
    }
}
