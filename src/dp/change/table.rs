//! The whole table of ways.

use super::arithmetic::Arithmetic;

/// `ways[i][sum] = ways[i - 1][sum] + ways[i][sum - coin]`: a payment either leaves out the i-th
/// coin or uses it at least once.
pub(super) fn fill<T: Arithmetic>(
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
