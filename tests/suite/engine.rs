//! The tables, against known answers, brute force and their own invariants.

use cardrow::ai::{Grade, Review, Seed, Tables};
use cardrow::game::{Card, End, Game, Limit, Margin, Pick, Row, Rules, Seat};
use cardrow::solve::{LimitError, solve};
use proptest::prelude::*;
use serde_json::json;

use crate::support::command::Home;
use crate::support::rows::{KNOWN_ANSWERS, brute_force, every_row, seeded};

fn solved(values: &[i64]) -> Tables {
    Tables::new(&Row::from_values(values.iter().copied()).unwrap())
}

fn scores(tables: &Tables) -> (i64, i64) {
    let whole = tables.row().whole();
    (tables.fmap(whole), tables.gmap(whole))
}

#[test]
fn tables_give_the_known_answers() {
    for (values, first, second) in KNOWN_ANSWERS {
        assert_eq!(scores(&solved(values)), (first, second), "{values:?}");
    }
}

#[test]
fn tables_and_move_values_agree_with_brute_force_on_every_short_row() {
    for values in every_row(&[-2, -1, 0, 1, 3], 6) {
        let tables = solved(&values);
        assert_eq!(scores(&tables), brute_force(&values), "{values:?}");

        let last = values.len() - 1;
        let margin = |card, rest| {
            let (theirs, mine) = brute_force(rest);
            Margin(card + mine - theirs)
        };
        let expected = [margin(values[0], &values[1..]), margin(values[last], &values[..last])];
        let whole = tables.row().whole();
        assert_eq!(End::ALL.map(|end| tables.move_value(whole, end)), expected, "{values:?}");
    }
}

#[test]
fn a_tie_goes_left() {
    let tables = solved(&[10, 100, 10]);
    assert_eq!(tables.best_move(tables.row().whole()), End::Left);
}

#[test]
fn the_longest_row_of_the_largest_cards_does_not_overflow() {
    let tables = solved(&[Card::LIMIT, -Card::LIMIT].repeat(2_500));
    assert_eq!(tables.par(Seat::First), Margin(5_000 * Card::LIMIT));
}

/// The best margin that `seat` reaches against the AI, over every sequence of its own moves.
fn best_against_the_ai(tables: &Tables, game: &mut Game, seat: Seat) -> Margin {
    let position = game.position();
    let ends = match position.remaining() {
        None => return position.margin(seat),
        Some(_) if position.turn() == Some(seat) => End::ALL.to_vec(),
        Some(span) => vec![tables.best_move(span)],
    };
    let results = ends.into_iter().map(|end| {
        game.take(end).unwrap();
        let result = best_against_the_ai(tables, game, seat);
        game.undo();
        result
    });
    results.max().unwrap()
}

fn values(longest: usize) -> impl Strategy<Value = Vec<i64>> {
    let value = prop_oneof![4 => -9..=13_i64, 1 => -Card::LIMIT..=Card::LIMIT];
    prop::collection::vec(value, 1..=longest)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn f_and_g_share_out_the_whole_of_every_span(values in values(30)) {
        let tables = solved(&values);
        for right in 0..values.len() {
            for left in 0..=right {
                let span = tables.row().span(left, right).unwrap();
                let sum: i64 = values[left..=right].iter().sum();
                prop_assert_eq!(tables.fmap(span) + tables.gmap(span), sum);
            }
        }
    }

    #[test]
    fn no_sequence_of_moves_beats_par_against_the_ai(values in values(14)) {
        let tables = solved(&values);
        for seat in Seat::ALL {
            let mut game = Game::new(tables.row().clone());
            prop_assert_eq!(best_against_the_ai(&tables, &mut game, seat), tables.par(seat));
        }
    }

    #[test]
    fn best_moves_never_change_the_prediction(values in values(60)) {
        let tables = solved(&values);
        let mut game = Game::new(tables.row().clone());
        for end in tables.best_line(tables.row().whole()) {
            game.take(end).unwrap();
            prop_assert_eq!(tables.prediction(game.position(), Seat::First), tables.par(Seat::First));
        }
        prop_assert!(game.is_over());
    }
}

#[test]
fn one_call_solves_a_slice_or_says_why_not() {
    for (values, first, second) in KNOWN_ANSWERS {
        let solution = solve(values).unwrap();
        assert_eq!(Seat::ALL.map(|seat| solution.score(seat)), [first, second]);
    }
    assert_eq!(solve(&vec![1; 10_001]).unwrap().margin(), Margin(1));
    assert!(matches!(solve(&[1, i64::MAX]), Err(LimitError::Card(_))));
}

#[test]
fn a_strategy_of_ones_own_plays_a_built_in_one_and_is_reviewed() {
    let tables = solved(&[1, 2, 100, 4]);
    let perfect = cardrow::ai::Strategy::Perfect.player(&tables, Seed(0));
    let game = Game::play(tables.row().clone(), |_, _| End::Right, perfect);
    assert_eq!(game.position().margin(Seat::First), Margin((4 + 2) - (100 + 1)));

    let review = Review::new(&game);
    assert_eq!(Seat::ALL.map(|seat| review.cost(seat)), [190, 0]);
    assert_eq!((review.turning_point(), review.moves()[0].grade()), (Some(0), Grade::Blunder));
}

/// On rising negative cards, taking from the left is a mistake with a long best line of its own.
#[test]
fn a_long_game_of_taking_any_number_is_reviewed_with_each_best_line() {
    const CARDS: usize = 1_000;
    let row = Row::from_values((-5_000..).take(CARDS)).unwrap();
    let home = Home::new();
    let game = json!({
        "version": 2, "rules": "take any", "cards": Vec::from_iter(row.values()),
        "first": "you", "moves": "L".repeat(CARDS), "opponent": "human", "opponent_seed": 0,
        "practice": false, "assisted": false, "given": 0, "played": "2026-12-25T12:00:00Z",
    });
    let file = home.write("long.json", game.to_string());
    let review = home.json(&format!("review {}", file.display()), "");
    for made in [0, 1, 500, CARDS - 2] {
        let better = Pick::parse_all(review["moves"][made]["better"].as_str().unwrap()).unwrap();
        let moves = std::iter::repeat_n(End::Left.into(), made).chain(better);
        let start = Game::with_rules(row.clone(), Rules::take(Limit::ANY));
        let end = Game::replay(start, moves).unwrap();
        let before =
            if made == 0 { &review["par"] } else { &review["moves"][made - 1]["prediction"] };
        assert!(end.is_over());
        assert_eq!(end.position().margin(Seat::First).0, *before);
    }
}
