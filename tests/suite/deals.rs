//! `cardrow deal`, and the promise that a seed gives the same deal for ever.

use serde_json::json;

use crate::support::command::{Home, assert_refused, json, printed, run};

/// These come from a separate implementation of the method in `docs/how-it-works.md`. A failure here
/// means that players' seeds have changed: fix the code, never the numbers.
#[test]
fn seeds_give_their_pinned_deals() {
    let huge: [i64; 5] =
        [848_421_858_826, 577_820_540_724, 881_943_884_888, 462_227_687_022, 932_291_719_973];
    for (args, expected) in [
        ("--level easy --seed 1", json!([[5, 1, 9, 8, 9, 4, 5], "ai", 5])),
        ("--seed 1", json!([[11, 8, 11, 5, 6, 13, 3, 13, 11, 2, 13], "ai", 4])),
        ("--seed 2", json!([[10, 10, 2, 5, 5, 6, 7, 7, 3, 1], "you", 2])),
        ("--level hard --seed 7", json!([[13, 1, 12, 8, 1, 13, 3, 12, 13, 12, 5, 2, 11], "ai", 8])),
        (
            "--level expert --seed 3",
            json!([[10, 8, 8, 10, 8, 12, 6, 6, 12, 3, 10, 11, 8, 8, 2, 7, 12], "you", 1]),
        ),
        (
            "--level random --seed 18446744073709551615",
            json!([[4, 9, 10, 5, 6, 8, 2, 13, 11, 1, 7, 11], "you", 7]),
        ),
        (
            "--cards 5 --values -1000000000000..1000000000000 --seed 9",
            json!([huge, "ai", -241_974_204_005_i64]),
        ),
    ] {
        let deal = json(&format!("deal {args}"), "");
        assert_eq!(json!([deal["cards"], deal["first"], deal["par"]]), expected, "{args}");
    }
}

#[test]
fn a_seed_gives_the_random_opponent_its_pinned_moves() {
    let text = printed("watch --plain 1,2,3,4,5,6,7,8 --opponent random --seed 4", "");
    let taken = text.lines().filter_map(|line| line.split_once(" took the ")?.1.split(' ').next());
    assert_eq!(taken.collect::<Vec<_>>(), ["1", "8", "2", "3", "4", "7", "5", "last"]);
}

#[test]
fn the_daily_seed_is_the_date_whatever_the_settings() {
    let home = Home::new();
    home.write("settings.toml", "level = 'expert'");
    let today = || jiff::Timestamp::now().strftime("%Y%m%d").to_string();
    let before = today();
    let daily = home.json("deal --daily", "");
    let after = today();
    assert!([before, after].contains(&daily["seed"].to_string()));
    assert_eq!(daily, json(&format!("deal --seed {}", daily["seed"]), ""));
    assert_eq!(home.json("deal", "")["level"], "expert");
}

#[test]
fn a_printed_deal_reads_back_as_its_row() {
    let args = "deal --cards 5000 --values -99..99 --seed 1";
    let output = run("solve --json", printed(args, "")).stdout;
    let solution: serde_json::Value = serde_json::from_slice(&output).unwrap();
    assert_eq!((&solution["count"], &solution["margin"]), (&json!(5_000), &json(args, "")["par"]));
}

#[test]
fn an_impossible_request_is_refused_with_the_nearest_that_works() {
    for (args, advice) in [
        ("--level hard --cards 12", "never loses an even one; try 13 cards"),
        ("--first ai --cards 10", "from the second seat; try 11 cards"),
        ("--level expert --cards 9", "try 13 cards"),
        ("--cards 3", "try 4 cards"),
        ("--cards 5000", "try 100 cards, or the random level"),
        ("--level random --cards 5001", "try 5000"),
        ("--level easy --values 0..5", "the random level takes any range"),
        ("--values 9..1", "try 1..9"),
        ("--values 1..2000000000000", "too large"),
    ] {
        assert_refused(&format!("deal {args}"), "", advice);
    }
}
