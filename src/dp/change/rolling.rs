//! The table of ways, of which only the counts that will be read again are kept.

use std::num::NonZeroU64;

use num_bigint::BigUint;

use super::Count;
use super::arithmetic::{Arithmetic, Modulo};
use crate::memory::{self, OutOfMemory};

/// Keeps the last few counts of each coin or one row of the table, whichever takes less room.
pub(super) fn count(
    coins: &[usize],
    aim: usize,
    modulus: Option<NonZeroU64>,
) -> Result<Count, OutOfMemory> {
    let total: u64 = coins.iter().map(|&coin| coin as u64).sum();
    if coins.is_empty() {
        let ways = u64::from(aim == 0);
        Ok(Count { ways: modulus.map_or(ways, |modulus| ways % modulus).into(), steps: 0 })
    } else if total <= aim as u64 {
        sum_by_sum(coins, aim, modulus)
    } else {
        coin_by_coin(coins, aim, modulus)
    }
}

/// Each row of the table is written over the one before.
fn coin_by_coin(
    coins: &[usize],
    aim: usize,
    modulus: Option<NonZeroU64>,
) -> Result<Count, OutOfMemory> {
    let mut ways = Counts::starting_with_one(aim + 1, modulus)?;
    for &coin in coins {
        for sum in coin..=aim {
            ways.add(sum, sum - coin)?;
        }
    }
    let steps = coins.iter().map(|&coin| (aim + 1 - coin) as u64).sum();
    Ok(Count { ways: ways.get(aim), steps })
}

/// `ways[i][sum] = ways[i][sum - coin] + ways[i - 1][sum]`, so a coin needs only its last `coin`
/// counts. They lie in a ring buffer, where `sum` takes the place of `sum - coin`.
fn sum_by_sum(
    coins: &[usize],
    aim: usize,
    modulus: Option<NonZeroU64>,
) -> Result<Count, OutOfMemory> {
    struct Ring {
        start: usize,
        end: usize,
        current: usize,
    }

    let mut rings = Vec::new();
    let mut cells = 0;
    for &coin in coins {
        rings.push(Ring { start: cells, end: cells + coin, current: cells });
        cells += coin;
    }
    // The first ring never changes: its coin alone pays each of its multiples in one way.
    let mut ways = Counts::starting_with_one(cells, modulus)?;
    let mut above = None;
    for _ in 0..=aim {
        above = None;
        for ring in &mut rings {
            if let Some(above) = above {
                ways.add(ring.current, above)?;
            }
            above = Some(ring.current);
            ring.current = if ring.current + 1 == ring.end { ring.start } else { ring.current + 1 };
        }
    }
    let steps = coins.len() as u64 * (aim as u64 + 1);
    Ok(Count { ways: ways.get(above.unwrap_or(0)), steps })
}

/// Counts of any size in one allocation. A `BigUint` for each would take several times the room,
/// and would abort the process if memory ran out.
struct Counts {
    /// `width` digits in base 2^64 for each count, the least significant first.
    digits: Vec<u64>,
    width: usize,
    modulo: Option<Modulo>,
}

impl Counts {
    /// The first count is one, and the others are zero.
    fn starting_with_one(length: usize, modulus: Option<NonZeroU64>) -> Result<Self, OutOfMemory> {
        let modulo = modulus.map(Modulo);
        let mut digits = memory::try_filled(0, length)?;
        digits[0] = modulo.as_ref().map_or(1, Modulo::one);
        Ok(Self { digits, width: 1, modulo })
    }

    /// Adds the count at `from` to the one at `to`.
    #[inline]
    fn add(&mut self, to: usize, from: usize) -> Result<(), OutOfMemory> {
        if let Some(modulo) = &self.modulo {
            let more = self.digits[from];
            modulo.add(&mut self.digits[to], &more);
            return Ok(());
        }
        let mut carry = false;
        for place in 0..self.width {
            let more = self.digits[from * self.width + place];
            let digit = &mut self.digits[to * self.width + place];
            let (sum, overflows) = digit.overflowing_add(more);
            let (sum, overflows_by_carry) = sum.overflowing_add(carry.into());
            *digit = sum;
            carry = overflows || overflows_by_carry;
        }
        if carry {
            self.widen()?;
            self.digits[(to + 1) * self.width - 1] = 1;
        }
        Ok(())
    }

    /// Gives every count one more digit.
    fn widen(&mut self) -> Result<(), OutOfMemory> {
        let length = self.digits.len() / self.width;
        let mut wider = memory::try_with_capacity(length * (self.width + 1))?;
        for count in self.digits.chunks(self.width) {
            wider.extend_from_slice(count);
            wider.push(0);
        }
        self.digits = wider;
        self.width += 1;
        Ok(())
    }

    fn get(&self, index: usize) -> BigUint {
        let digits = &self.digits[index * self.width..][..self.width];
        digits.iter().rev().fold(BigUint::ZERO, |count, &digit| (count << u64::BITS) + digit)
    }
}
