//! The four ways to count, each a refinement of the one before.

use super::arithmetic::Arithmetic;
use crate::memory::{self, OutOfMemory};

/// Tries every number of the first coin. Gives up once it has made `calls_left` calls.
pub(super) fn recursive<T: Arithmetic>(
    arithmetic: &T,
    coins: &[usize],
    aim: usize,
    calls_left: &mut u64,
) -> Option<T::Count> {
    *calls_left = calls_left.checked_sub(1)?;
    match coins {
        [] => Some(arithmetic.one_if(aim == 0)),
        [coin] => Some(arithmetic.one_if(aim.is_multiple_of(*coin))),
        [coin, others @ ..] => {
            let mut ways = T::Count::default();
            for paid in (0..=aim).step_by(*coin) {
                arithmetic.add(&mut ways, &recursive(arithmetic, others, aim - paid, calls_left)?);
            }
            Some(ways)
        }
    }
}

/// The same, with each pair of coins and aim worked out once.
pub(super) fn memo<T: Arithmetic>(
    arithmetic: &T,
    coins: &[usize],
    aim: usize,
    calls_left: &mut u64,
) -> Option<T::Count> {
    let known = coins.iter().map(|_| vec![None; aim + 1]).collect();
    WaysMemo { arithmetic, known, calls_left }.ways(coins, aim)
}

struct WaysMemo<'a, T: Arithmetic> {
    arithmetic: &'a T,
    /// Indexed by how many coins there are beside the first, then by the aim.
    known: Vec<Vec<Option<T::Count>>>,
    calls_left: &'a mut u64,
}

impl<T: Arithmetic> WaysMemo<'_, T> {
    fn ways(&mut self, coins: &[usize], aim: usize) -> Option<T::Count> {
        *self.calls_left = self.calls_left.checked_sub(1)?;
        let (coin, others) = match coins {
            [] => return Some(self.arithmetic.one_if(aim == 0)),
            [coin] => return Some(self.arithmetic.one_if(aim.is_multiple_of(*coin))),
            [coin, others @ ..] => (*coin, others),
        };
        if self.known[others.len()][aim].is_none() {
            let mut ways = T::Count::default();
            for paid in (0..=aim).step_by(coin) {
                self.arithmetic.add(&mut ways, &self.ways(others, aim - paid)?);
            }
            self.known[others.len()][aim] = Some(ways);
        }
        self.known[others.len()][aim].clone()
    }
}

/// `ways[i][sum] = ways[i - 1][sum] + ways[i][sum - coin]`: a payment either leaves out the i-th
/// coin or uses it at least once.
pub(super) fn table<T: Arithmetic>(
    arithmetic: &T,
    coins: &[usize],
    aim: usize,
) -> Vec<Vec<T::Count>> {
    let mut ways = vec![vec![T::Count::default(); aim + 1]; coins.len() + 1];
    ways[0][0] = arithmetic.one();
    for (i, &coin) in (1..).zip(coins) {
        for sum in 0..=aim {
            let mut cell = ways[i - 1][sum].clone();
            if sum >= coin {
                arithmetic.add(&mut cell, &ways[i][sum - coin]);
            }
            ways[i][sum] = cell;
        }
    }
    ways
}

/// The table's rows, each written over the one before.
pub(super) fn rolling<T: Arithmetic>(
    arithmetic: &T,
    coins: &[usize],
    aim: usize,
) -> Result<T::Count, OutOfMemory> {
    let mut ways = memory::try_filled(T::Count::default(), aim + 1)?;
    ways[0] = arithmetic.one();
    for &coin in coins {
        for sum in coin..=aim {
            let (smaller, rest) = ways.split_at_mut(sum);
            arithmetic.add(&mut rest[0], &smaller[sum - coin]);
        }
    }
    Ok(ways.swap_remove(aim))
}
