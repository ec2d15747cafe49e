//! The library as a program outside the crate uses it.

use cardrow::ai::{Analysis, Review, Seed, Strategy, Tables};
use cardrow::deal::{Deal, Level};
use cardrow::game::{
    End, Game, GameOver, IllegalMove, Limit, Margin, Move, Pick, Row, Rules, Seat,
};
use cardrow::solve::{par, solve};
use proptest::prelude::{prop, prop_assert_eq, proptest};
use serde_json::json;

use crate::support::command::json;
use crate::support::rows::{every_row, seeded};

fn row(values: &[i64]) -> Row {
    Row::from_values(values.iter().copied()).unwrap()
}

/// The types are spelled out, since they are what a program written for 0.1.0 relies on.
#[test]
fn a_program_for_the_first_release_compiles_and_behaves_the_same() {
    let row = row(&[1, 2, 100, 4]);
    let tables = Tables::new(&row);
    let end: End = tables.best_move(row.whole());
    assert_eq!(end, End::Left);
    assert_eq!(tables.move_value(row.whole(), End::Right), Margin(-95));
    assert_eq!(tables.cost(row.whole(), End::Right), 190);
    assert_eq!(solve(&[1, 2, 100, 4]).unwrap().best_move(), Some(End::Left));

    let ends: Vec<End> = tables.best_line(row.whole()).collect();
    let replayed: Result<Game, GameOver> = Game::replay(row.clone(), ends);
    let mut game = replayed.unwrap();
    assert_eq!(game.position().score(Seat::First), 101);
    let taken: Result<Move, GameOver> = game.take(End::Left);
    assert_eq!(taken, Err(GameOver));
    assert_eq!(Game::replay(row, [End::Left; 5]), Err(GameOver));
}

#[test]
fn an_illegal_pick_is_refused_and_changes_nothing() {
    let two = Rules::take(Limit::TWO);
    for (rules, pick) in [
        (Rules::Plain, Pick::Cards(End::Left, 2)),
        (Rules::Plain, Pick::Opening(0)),
        (Rules::Ring, Pick::Cards(End::Left, 1)),
        (Rules::Ring, Pick::Opening(3)),
        (two, Pick::Cards(End::Right, 0)),
        (two, Pick::Cards(End::Right, 3)),
        (Rules::take(Limit::ANY), Pick::Cards(End::Right, 4)),
    ] {
        let start = Game::with_rules(row(&[1, 2, 3]), rules);
        let mut game = start.clone();
        assert_eq!(game.take(pick), Err(IllegalMove(pick)));
        assert_eq!(game, start);
    }
}

#[test]
fn the_ends_of_an_unopened_ring_are_its_first_and_last_cards() {
    let ring = Game::with_rules(row(&[1, 2, 3]), Rules::Ring);
    let letters = End::ALL.map(|end| Game::replay(ring.clone(), [end; 3]).unwrap().letters());
    assert_eq!(letters, ["@0LL", "@2RR"]);
}

/// The mover's final margin, by trying every game. Each position's answers are compared with it.
fn search_and_compare(analysis: &Analysis, game: &mut Game) -> Margin {
    let position = game.position();
    let Some(mover) = position.turn() else { return position.margin(Seat::First) };
    let searched = Vec::from_iter(position.legal_moves().map(|pick| {
        game.take(pick).unwrap();
        let result = search_and_compare(analysis, game).for_seat(mover);
        game.undo();
        (pick, result)
    }));
    let best = searched.iter().map(|&(_, result)| result).max().unwrap();
    let first_best = searched.iter().find(|&&(_, result)| result == best).unwrap().0;
    assert_eq!(Vec::from_iter(analysis.move_values(position)), searched, "{game:?}");
    assert_eq!(analysis.best_move(position), Some(first_best), "{game:?}");
    assert_eq!(analysis.prediction(position, mover.other()), -best, "{game:?}");
    best.for_seat(mover)
}

#[test]
fn one_analysis_is_right_in_every_position_under_every_rule_set() {
    for rules in [Rules::Plain, Rules::Ring, Rules::take(Limit::TWO), Rules::take(Limit::ANY)] {
        for values in every_row(&[-2, 1, 3], 5) {
            let mut game = Game::with_rules(row(&values), rules);
            let searched = search_and_compare(&Analysis::new(&game), &mut game);
            assert_eq!(par(game.row(), rules, Seat::First), searched, "{game:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn par_and_the_best_moves_agree_with_trying_each_move_at_any_limit(
        values in prop::collection::vec(-4..=2_i64, 1..=40),
        limit in 1..=20_usize,
    ) {
        let rules = Rules::take(Limit::new(limit).unwrap());
        let mut game = Game::with_rules(row(&values), rules);
        let analysis = Analysis::new(&game);
        while let Some(pick) = analysis.best_move(game.position()) {
            let tried = analysis.move_values(game.position()).min_by_key(|&(_, value)| -value);
            prop_assert_eq!(pick, tried.unwrap().0);
            game.take(pick).unwrap();
        }
        prop_assert_eq!(par(game.row(), rules, Seat::Second), game.position().margin(Seat::Second));
    }
}

#[test]
fn a_dealt_ring_is_the_commands_and_can_be_played_and_reviewed() {
    let deal = Deal::with_rules(Level::Hard, Seed(7), Rules::Ring).unwrap();
    let dealt = json("deal --ring --level hard --seed 7", "");
    assert_eq!(json!(Vec::from_iter(deal.row().values())), dealt["cards"]);

    let mut game = deal.game();
    let mut analysis = Analysis::new(&game);
    while let Some(pick) = Strategy::Perfect.pick(&game, &analysis, Seed(0)) {
        game.take(pick).unwrap();
        analysis.follow(&game);
    }
    assert_eq!(json!(game.position().margin(deal.seat()).0), dealt["par"]);
    assert_eq!(Seat::ALL.map(|seat| Review::new(&game).cost(seat)), [0, 0]);
}
