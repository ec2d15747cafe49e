//! Counting exactly or by remainders, so that each method is written once.

use std::num::NonZeroU64;

use num_bigint::BigUint;

pub(super) trait Arithmetic {
    /// Its default is zero.
    type Count: Clone + Default + Into<BigUint>;

    fn one(&self) -> Self::Count;
    fn add(&self, sum: &mut Self::Count, more: &Self::Count);

    /// One way if `is_paid`, and none if not.
    fn one_if(&self, is_paid: bool) -> Self::Count {
        if is_paid { self.one() } else { Self::Count::default() }
    }
}

pub(super) struct Exact;

impl Arithmetic for Exact {
    type Count = BigUint;

    fn one(&self) -> BigUint {
        1_u8.into()
    }

    fn add(&self, sum: &mut BigUint, more: &BigUint) {
        *sum += more;
    }
}

/// Every count is less than the modulus.
pub(super) struct Modulo(pub(super) NonZeroU64);

impl Arithmetic for Modulo {
    type Count = u64;

    fn one(&self) -> u64 {
        1 % self.0
    }

    fn add(&self, sum: &mut u64, more: &u64) {
        // `sum + more` itself could overflow under a modulus above 2^63.
        let room = self.0.get() - more;
        *sum = if *sum >= room { *sum - room } else { *sum + more };
    }
}
