//! The methods against one another. `tests/suite/solve.rs` holds them to outside answers.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{Method, MoveListSolver, Solver, TooLong};
use crate::ai::Tables;
use crate::game::{Card, End, Game, Row, Rules, Seat};
use crate::named::Named;

fn cards(values: impl IntoIterator<Item = i64>) -> Vec<Card> {
    values.into_iter().map(|value| Card::new(value).unwrap()).collect()
}

fn assert_methods_match_the_tables(cards: &[Card]) {
    let row = Row::new(cards.to_vec()).unwrap();
    let tables = Tables::new(&row);
    let whole = row.whole();
    let expected = ([tables.fmap(whole), tables.gmap(whole)], Some(tables.best_move(whole)));
    let is_quick = |method: &Method| method.max_cards(Rules::Plain) > 28 || cards.len() <= 12;
    for method in Method::ALL.iter().copied().filter(is_quick) {
        let solution = method.run(cards, Rules::Plain).unwrap().solution;
        let found = (Seat::ALL.map(|seat| solution.score(seat)), solution.best_move());
        assert_eq!(found, expected, "{method:?} on {row}");
    }
}

#[test]
fn every_method_matches_the_tables_on_every_short_row() {
    for length in 1..=7 {
        for code in 0..4_i64.pow(length) {
            let values = (0..length).map(|place| (code >> (2 * place)) % 4 - 1);
            assert_methods_match_the_tables(&cards(values));
        }
    }
}

#[test]
fn steps_shrink_from_each_method_to_the_next() {
    // 2^n - 1 calls; two for each longer span and the first; n(n+1)/2 spans; 8 cards and 2 peaks.
    let row = cards([0, 1, 9, 1, 2, 9, 1, 0]);
    assert_eq!(
        Vec::from_iter(
            Method::ALL.iter().map(|method| method.run(&row, Rules::Plain).unwrap().steps)
        ),
        [255, 57, 36, 36, 10, 255, 57]
    );
}

#[test]
fn a_slow_method_refuses_one_card_past_its_limit() {
    for method in [Method::Recursive, Method::Memo, Method::Table, Method::Margin] {
        let row = cards(vec![1; method.max_cards(Rules::Plain) + 1]);
        assert_eq!(method.run(&row, Rules::Plain).unwrap_err(), TooLong::For(method, Rules::Plain));
    }
}

#[test]
fn memo_fits_the_smallest_common_stack_at_its_limit() {
    let deepest = || {
        Method::Memo
            .run(&cards(vec![1; Method::Memo.max_cards(Rules::Plain)]), Rules::Plain)
            .unwrap()
    };
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(deepest).unwrap();
    assert_eq!(thread.join().unwrap().solution.score(Seat::First), 1_000);
}

fn line(cards: &[Card]) -> Vec<End> {
    let mut solver = MoveListSolver::new();
    solver.push(cards).unwrap();
    solver.finish().unwrap().1.moves().collect()
}

/// Narrow ranges make ties, and wide ones the largest sums.
fn rows() -> impl Strategy<Value = Vec<Card>> {
    let reach = prop::sample::select(vec![1, 3, 100, Card::LIMIT]);
    reach.prop_flat_map(|reach| prop::collection::vec(-reach..=reach, 1..90)).prop_map(cards)
}

proptest! {
    #![proptest_config(Config {
        cases: 300,
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_method_matches_the_tables_on_longer_rows(row in rows()) {
        assert_methods_match_the_tables(&row);
    }

    #[test]
    fn the_size_of_the_pieces_does_not_matter(row in rows(), size in 1..20_usize) {
        let mut solver = Solver::new();
        for piece in row.chunks(size) {
            solver.push(piece).unwrap();
            solver.push(&[]).unwrap();
        }
        prop_assert_eq!(solver.solution(), Method::Table.run(&row, Rules::Plain).unwrap().solution);
    }

    #[test]
    fn the_line_on_a_playable_row_is_the_ais_own(row in rows()) {
        let tables = Tables::new(&Row::new(row.clone()).unwrap());
        prop_assert_eq!(line(&row), tables.best_line(tables.row().whole()).collect::<Vec<_>>());
    }

    #[test]
    fn no_move_of_a_folded_line_gives_anything_away(row in rows()) {
        prop_assume!(row.len() > 1);
        let mut solver = MoveListSolver::new().without_row();
        solver.push(&row).unwrap();
        let row = Row::new(row).unwrap();
        let tables = Tables::new(&row);
        let game = Game::replay(row, solver.finish().unwrap().1.moves()).unwrap();
        prop_assert!(game.is_over());
        for made in game.moves() {
            prop_assert_eq!(tables.cost(made.before.remaining().unwrap(), made.end), 0);
        }
    }
}
