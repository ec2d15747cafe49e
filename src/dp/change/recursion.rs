//! Counting by trying every number of the first coin, with or without a memo.

use num_bigint::BigUint;

use super::arithmetic::Arithmetic;

/// One call of the recursion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Call {
    /// 0 for the first call. Each level down leaves out one more of the largest coins.
    pub(crate) depth: usize,
    pub(crate) aim: usize,
    pub(crate) ways: BigUint,
    /// Whether the same call was made before.
    pub(crate) is_repeat: bool,
}

pub(super) struct Recursion<'a, T: Arithmetic> {
    arithmetic: &'a T,
    /// Largest first, which gives the fewest branches near the root.
    coins: Vec<usize>,
    /// Indexed by the depth and then by the aim. Empty without a memo.
    known: Vec<Vec<Option<T::Count>>>,
    most_calls: u64,
    pub(super) steps: u64,
    /// Every call in the order that it began, if they are recorded.
    pub(super) calls: Option<Vec<Call>>,
}

impl<'a, T: Arithmetic> Recursion<'a, T> {
    /// `coins` are smallest first.
    pub(super) fn new(arithmetic: &'a T, coins: &[usize], most_calls: u64) -> Self {
        let coins = coins.iter().rev().copied().collect();
        Self { arithmetic, coins, known: Vec::new(), most_calls, steps: 0, calls: None }
    }

    pub(super) fn add_memo(&mut self, aim: usize) {
        self.known = self.coins.iter().map(|_| vec![None; aim + 1]).collect();
    }

    /// The ways to pay `aim` with the coins from `depth` on, unless that takes too many calls.
    pub(super) fn ways(&mut self, depth: usize, aim: usize) -> Option<T::Count> {
        let index = self.begin_call(depth, aim)?;
        let ways = match self.known.get(depth).and_then(|line| line[aim].clone()) {
            Some(ways) => ways,
            None => self.work_out(depth, aim)?,
        };
        self.end_call(index, depth, aim, &ways);
        Some(ways)
    }

    fn work_out(&mut self, depth: usize, aim: usize) -> Option<T::Count> {
        match self.coins[depth..] {
            [] => Some(self.arithmetic.one_if(aim == 0)),
            [coin] => Some(self.arithmetic.one_if(aim.is_multiple_of(coin))),
            [coin, ..] => {
                let mut ways = T::Count::default();
                for paid in (0..=aim).step_by(coin) {
                    self.arithmetic.add(&mut ways, &self.ways(depth + 1, aim - paid)?);
                }
                Some(ways)
            }
        }
    }

    /// Returns the call's index among those recorded, unless it is one too many.
    fn begin_call(&mut self, depth: usize, aim: usize) -> Option<usize> {
        if self.steps == self.most_calls {
            return None;
        }
        self.steps += 1;
        let Some(calls) = &mut self.calls else { return Some(0) };
        let is_repeat = calls.iter().any(|call| call.depth == depth && call.aim == aim);
        calls.push(Call { depth, aim, ways: BigUint::ZERO, is_repeat });
        Some(calls.len() - 1)
    }

    fn end_call(&mut self, index: usize, depth: usize, aim: usize, ways: &T::Count) {
        if let Some(line) = self.known.get_mut(depth) {
            line[aim].get_or_insert_with(|| ways.clone());
        }
        if let Some(calls) = &mut self.calls {
            calls[index].ways = ways.clone().into();
        }
    }
}
