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
    TooLargeForTables,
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

    /// With a `modulus`, every count is its remainder after division by that.
    pub(crate) fn paying(
        &self,
        aim: u64,
        modulus: Option<NonZeroU64>,
    ) -> Result<Payment, ChangeError> {
        let aim = usize::try_from(aim)
            .ok()
            .filter(|&aim| aim <= MAX_AIM)
            .ok_or(ChangeError::AimTooLarge)?;
        let usable = self.0.iter().filter_map(|&coin| usize::try_from(coin).ok());
        let coins: Vec<usize> = usable.filter(|&coin| coin <= aim).collect();
        match (work(&coins, aim), modulus) {
            (work, _) if work > MAX_MODULO_WORK => Err(ChangeError::TooLarge),
            (work, None) if work > MAX_EXACT_WORK => Err(ChangeError::TooLargeForExact),
            _ => Ok(Payment { coins, aim, modulus }),
        }
    }
}

/// A problem that is within the limits.
pub(crate) struct Payment {
    /// Those that are no greater than the aim, smallest first.
    pub(crate) coins: Vec<usize>,
    aim: usize,
    modulus: Option<NonZeroU64>,
}

pub(crate) struct Count {
    pub(crate) ways: BigUint,
    /// The calls that a recursion made, or the cells that a table filled.
    pub(crate) steps: u64,
}

impl Payment {
    pub(crate) fn count(&self, method: ChangeMethod) -> Result<Count, ChangeError> {
        // Largest first, which gives the recursion the fewest branches near its root.
        let coins = Vec::from_iter(self.coins.iter().rev().copied());
        match self.modulus {
            None => method.run(&Exact, &coins, self.aim),
            Some(modulus) => method.run(&Modulo(modulus), &coins, self.aim),
        }
    }

    /// The ways to pay each sum: with no coin, and then with each further one.
    pub(crate) fn table(&self) -> Result<Vec<Vec<BigUint>>, ChangeError> {
        let Self { ref coins, aim, modulus } = *self;
        match modulus {
            _ if work(coins, aim).max(aim as u64) > MAX_CELLS => {
                Err(ChangeError::TooLargeForTables)
            }
            None => Ok(methods::table(&Exact, coins, aim)),
            Some(modulus) => {
                let lines = methods::table(&Modulo(modulus), coins, aim).into_iter();
                Ok(lines.map(|line| line.into_iter().map(BigUint::from).collect()).collect())
            }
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
    ) -> Result<Count, ChangeError> {
        let fits_stack = coins.len() <= MAX_DEPTH;
        let fits_memory = work(coins, aim) <= MAX_CELLS;
        let mut calls_left = MAX_CALLS;
        let ways = match self {
            Self::Recursive if fits_stack => {
                methods::recursive(arithmetic, coins, aim, &mut calls_left)
            }
            Self::Memo if fits_stack && fits_memory => {
                methods::memo(arithmetic, coins, aim, &mut calls_left)
            }
            Self::Table if fits_memory => {
                methods::table(arithmetic, coins, aim).pop().and_then(|mut last| last.pop())
            }
            Self::Rolling => Some(
                methods::rolling(arithmetic, coins, aim).map_err(|_| ChangeError::OutOfMemory)?,
            ),
            _ => None,
        };
        let steps = match self {
            Self::Recursive | Self::Memo => MAX_CALLS - calls_left,
            Self::Table => work(coins, aim + 1),
            Self::Rolling => coins.iter().map(|&coin| (aim + 1 - coin) as u64).sum(),
        };
        Ok(Count { ways: ways.ok_or(ChangeError::TooLargeFor(self))?.into(), steps })
    }
}
