//! The number of ways to pay an aim from unlimited coins, order ignored.

mod arithmetic;
mod recursion;
mod rolling;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::num::NonZeroU64;

use num_bigint::BigUint;

use arithmetic::{Arithmetic, Exact, Modulo};
pub(crate) use recursion::Call;
use recursion::Recursion;

use crate::memory::OutOfMemory;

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
const MAX_TRACED_CALLS: u64 = 5_000;

/// From the slowest to the fastest. All give the same count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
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
    TooLargeForTrace,
    OutOfMemory,
}

impl From<OutOfMemory> for ChangeError {
    fn from(OutOfMemory: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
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
        match self.modulus {
            None => self.count_with(&Exact, method),
            Some(modulus) => self.count_with(&Modulo(modulus), method),
        }
    }

    fn count_with<T: Arithmetic>(
        &self,
        arithmetic: &T,
        method: ChangeMethod,
    ) -> Result<Count, ChangeError> {
        let too_large = ChangeError::TooLargeFor(method);
        match method {
            ChangeMethod::Recursive | ChangeMethod::Memo => {
                let mut recursion = self.recursion(arithmetic, method, MAX_CALLS)?;
                let ways = recursion.ways(0, self.aim).ok_or(too_large)?;
                Ok(Count { ways: ways.into(), steps: recursion.steps })
            }
            ChangeMethod::Table if work(&self.coins, self.aim) > MAX_CELLS => Err(too_large),
            ChangeMethod::Table => {
                let table = table::fill(arithmetic, &self.coins, self.aim);
                let ways = table[self.coins.len()][self.aim].clone();
                Ok(Count { ways: ways.into(), steps: work(&self.coins, self.aim + 1) })
            }
            ChangeMethod::Rolling => Ok(rolling::count(&self.coins, self.aim, self.modulus)?),
        }
    }

    /// Every call that a recursive method makes, in the order that they begin.
    pub(crate) fn trace(&self, method: ChangeMethod) -> Result<Vec<Call>, ChangeError> {
        let calls = match self.modulus {
            None => self.trace_with(&Exact, method),
            Some(modulus) => self.trace_with(&Modulo(modulus), method),
        };
        calls.ok_or(ChangeError::TooLargeForTrace)
    }

    fn trace_with<T: Arithmetic>(&self, arithmetic: &T, method: ChangeMethod) -> Option<Vec<Call>> {
        let mut recursion = self.recursion(arithmetic, method, MAX_TRACED_CALLS).ok()?;
        recursion.calls = Some(Vec::new());
        recursion.ways(0, self.aim)?;
        recursion.calls
    }

    fn recursion<'a, T: Arithmetic>(
        &self,
        arithmetic: &'a T,
        method: ChangeMethod,
        most_calls: u64,
    ) -> Result<Recursion<'a, T>, ChangeError> {
        let has_memo = method == ChangeMethod::Memo;
        if self.coins.len() > MAX_DEPTH || has_memo && work(&self.coins, self.aim) > MAX_CELLS {
            return Err(ChangeError::TooLargeFor(method));
        }
        let mut recursion = Recursion::new(arithmetic, &self.coins, most_calls);
        if has_memo {
            recursion.add_memo(self.aim);
        }
        Ok(recursion)
    }

    /// The ways to pay each sum: with no coin, and then with each further one.
    pub(crate) fn table(&self) -> Result<Vec<Vec<BigUint>>, ChangeError> {
        if work(&self.coins, self.aim).max(self.aim as u64) > MAX_CELLS {
            return Err(ChangeError::TooLargeForTables);
        }
        Ok(match self.modulus {
            None => table::fill(&Exact, &self.coins, self.aim),
            Some(modulus) => {
                let lines = table::fill(&Modulo(modulus), &self.coins, self.aim).into_iter();
                lines.map(|line| line.into_iter().map(BigUint::from).collect()).collect()
            }
        })
    }
}

const fn work(coins: &[usize], aim: usize) -> u64 {
    coins.len() as u64 * aim as u64
}

impl ChangeMethod {
    pub(crate) const fn is_recursive(self) -> bool {
        matches!(self, Self::Recursive | Self::Memo)
    }
}
