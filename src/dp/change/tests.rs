use super::*;
use crate::named::Named;

fn coins(values: impl IntoIterator<Item = i64>) -> Coins {
    let mut coins = Coins::default();
    values.into_iter().try_for_each(|value| coins.insert(value)).unwrap();
    coins
}

/// Walks through every payment, as a list of coins that never rises.
fn enumerate(coins: &[i64], aim: i64) -> u64 {
    let starting_with = |first: usize| enumerate(&coins[first..], aim - coins[first]);
    if aim <= 0 { (aim == 0).into() } else { (0..coins.len()).map(starting_with).sum() }
}

#[test]
fn every_method_counts_the_payments_for_every_set_of_small_coins() {
    for set in 0..1_u32 << 7 {
        let values: Vec<i64> = (1..=7).filter(|coin| set >> (coin - 1) & 1 == 1).collect();
        let coins = coins(values.iter().copied());
        for aim in 0..=16_u8 {
            let expected = enumerate(&values, aim.into());
            for (method, modulus) in
                ChangeMethod::ALL.iter().flat_map(|&m| [0, 1, 7].map(|n| (m, n)))
            {
                let ways = coins
                    .paying(aim.into(), NonZeroU64::new(modulus))
                    .and_then(|payment| Ok(payment.count(method)?.ways));
                let expected = expected.checked_rem(modulus).unwrap_or(expected);
                assert_eq!(
                    ways,
                    Ok(expected.into()),
                    "{method:?}: {values:?} to {aim} mod {modulus}"
                );
            }
        }
    }
}

#[test]
fn counts_past_64_bits_are_exact_and_so_are_their_remainders() {
    // The number of partitions of 1,000.
    let partitions: BigUint = "24061467864032622473692149727991".parse().unwrap();
    let coins = coins(1..=1_000);
    assert_eq!(
        coins
            .paying(1_000, None)
            .and_then(|payment| Ok(payment.count(ChangeMethod::Rolling)?.ways))
            .as_ref(),
        Ok(&partitions)
    );
    assert_eq!(
        coins
            .paying(1_000, Some(NonZeroU64::MAX))
            .and_then(|payment| Ok(payment.count(ChangeMethod::Table)?.ways)),
        Ok(partitions % u64::MAX)
    );
}

#[test]
fn recursion_gives_up_when_its_calls_run_out() {
    assert_eq!(Recursion::new(&Exact, &[1, 2, 3], 50).ways(0, 100), None);
}

#[test]
fn small_coins_give_the_count_of_the_whole_table_past_128_bits() {
    let payment = coins(1..=40).paying(5_000, None).unwrap();
    let ways = payment.count(ChangeMethod::Rolling).unwrap().ways;
    assert!(ways.bits() > 128);
    assert_eq!(ways, payment.count(ChangeMethod::Table).unwrap().ways);
}

#[test]
fn recursion_fits_the_smallest_common_stack_at_its_limit() {
    let deepest = || {
        let coins = coins(1_001..=2_000);
        [ChangeMethod::Recursive, ChangeMethod::Memo].map(|method| {
            coins.paying(2_000, None).and_then(|payment| Ok(payment.count(method)?.ways)).unwrap()
        })
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(deepest).unwrap();
    assert_eq!(thread.join().unwrap(), [1_u8, 1].map(BigUint::from));
}
