//! The number of ways to pay an aim from unlimited coins, order ignored.

mod arithmetic;
mod methods;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use num_bigint::BigUint;

use arithmetic::{Arithmetic, Exact, Modulo};

use crate::named::Named;

const MAX_COINS: usize = 10_000;
const MAX_AIM: usize = 10_000_000;
/// Of coins times aim. Exact counts grow to hundreds of digits, so each cell costs more.
const MAX_EXACT_WORK: u64 = 100_000_000;
const MAX_MODULO_WORK: u64 = 2_000_000_000;
/// Of coins times aim, for the methods that keep every cell.
const MAX_CELLS: u64 = 2_000_000;
/// The recursive methods go one call deeper for each coin.
const MAX_DEPTH: usize = 1_000;
const MAX_CALLS: u64 = 20_000_000;

/// From the slowest to the fastest. All give the same count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChangeMethod {
    Recursive,
    Memo,
    Table,
    Rolling,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum ChangeError {
    NotPositive(i64),
    Repeated(i64),
    TooManyCoins,
    AimTooLarge,
    TooLargeForExact,
    TooLarge,
    TooLargeFor(ChangeMethod),
    OutOfMemory,
}

/// Distinct positive values.
#[derive(Debug, Default)]
pub(crate) struct Coins(BTreeSet<i64>);

impl Coins {
    pub(crate) fn insert(&mut self, value: i64) -> Result<(), ChangeError> {
        if value <= 0 {
            Err(ChangeError::NotPositive(value))
        } else if !self.0.insert(value) {
            Err(ChangeError::Repeated(value))
        } else if self.0.len() > MAX_COINS {
            Err(ChangeError::TooManyCoins)
        } else {
            Ok(())
        }
    }

    /// The ways to pay `aim`, or their remainder after division by `modulus`.
    pub(crate) fn ways(
        &self,
        aim: u64,
        modulus: Option<NonZeroU64>,
        method: ChangeMethod,
    ) -> Result<BigUint, ChangeError> {
        let aim = usize::try_from(aim)
            .ok()
            .filter(|&aim| aim <= MAX_AIM)
            .ok_or(ChangeError::AimTooLarge)?;
        // Largest first, which gives the recursion the fewest branches near its root.
        let usable = self.0.iter().rev().filter_map(|&coin| usize::try_from(coin).ok());
        let coins: Vec<usize> = usable.filter(|&coin| coin <= aim).collect();
        match (work(&coins, aim), modulus) {
            (work, _) if work > MAX_MODULO_WORK => Err(ChangeError::TooLarge),
            (work, None) if work > MAX_EXACT_WORK => Err(ChangeError::TooLargeForExact),
            (_, None) => method.run(&Exact, &coins, aim),
            (_, Some(modulus)) => method.run(&Modulo(modulus), &coins, aim).map(BigUint::from),
        }
    }
}

const fn work(coins: &[usize], aim: usize) -> u64 {
    coins.len() as u64 * aim as u64
}

impl Named for ChangeMethod {
    const ALL: &'static [Self] = &[Self::Recursive, Self::Memo, Self::Table, Self::Rolling];

    fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Memo => "memo",
            Self::Table => "table",
            Self::Rolling => "rolling",
        }
    }
}

impl ChangeMethod {
    fn run<T: Arithmetic>(
        self,
        arithmetic: &T,
        coins: &[usize],
        aim: usize,
    ) -> Result<T::Count, ChangeError> {
        let fits_stack = coins.len() <= MAX_DEPTH;
        let fits_memory = work(coins, aim) <= MAX_CELLS;
        let ways = match self {
            Self::Recursive if fits_stack => {
                methods::recursive(arithmetic, coins, aim, &mut { MAX_CALLS })
            }
            Self::Memo if fits_stack && fits_memory => {
                methods::memo(arithmetic, coins, aim, MAX_CALLS)
            }
            Self::Table if fits_memory => Some(methods::table(arithmetic, coins, aim)),
            Self::Rolling => Some(
                methods::rolling(arithmetic, coins, aim).map_err(|_| ChangeError::OutOfMemory)?,
            ),
            _ => None,
        };
        ways.ok_or(ChangeError::TooLargeFor(self))
    }
}
