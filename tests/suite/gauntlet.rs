//! `cardrow gauntlet`, line by line and as JSON.
//!
//! Seed 1 begins with 1,13,7,2,1, which the first seat loses by 6. By brute force, swap 1, cut 1 and
//! cut 2 win it by 8, and flip 1 and flip 5 by 6. Swap 2, flip 2 and cut 4 lose by 4.

use serde_json::{Value, json};

use crate::support::command::{Home, assert_refused, printed};

const PLAIN: &str = "gauntlet --seed 1 --plain";

#[track_caller]
fn assert_says_in_order(text: &str, phrases: &[&str]) {
    phrases.iter().fold(text, |rest, phrase| {
        rest.split_once(phrase).unwrap_or_else(|| panic!("no `{phrase}` in\n{text}")).1
    });
}

/// A failure means that players' seeds have changed: fix the code, never the numbers.
#[test]
fn a_seed_gives_its_pinned_rounds() {
    let text = printed("gauntlet --seed 1 --json", "");
    let rounds: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(rounds.len(), 10);
    assert_eq!(rounds[0], json!({"round": 1, "cards": [1, 13, 7, 2, 1], "first": "you"}));
    let last = [6, 12, 8, 2, 2, 3, 7, 5, 7, 6, 2, 6, 10];
    assert_eq!(rounds[9], json!({"round": 10, "cards": last, "first": "ai"}));
    assert_refused("gauntlet --json", "", "--seed");
}

#[test]
fn a_round_is_changed_played_explained_and_rewarded() {
    let input = "swap 9\nflip 3\ntry cut 2\nfold\nswap 1\nright\nflip\nleft\nleft\nleft\nflip\n";
    let text = printed(PLAIN, input);
    assert_says_in_order(
        &text,
        &[
            "Prediction: AI wins by 6.",
            "A swap takes a number from 1 to 4.",
            "That leaves the row as it is.",
            "Row: 7 2 1 1 13",
            "Prediction: you win by 8.",
            "The 1 gave the win away.",
            "You win 16 to 8.",
            "These win: swap 1, flip 1, flip 5, cut 1, cut 2.",
            "13 - 1 + (-4) = 8",
            "round 2 of 10, total +8",
            "Tools: 0 swap, 1 flip, 1 cut.",
        ],
    );
    assert!(text.is_ascii());
}

#[test]
fn each_spent_tool_stays_spent_in_the_next_process() {
    let home = Home::new();
    home.printed(PLAIN, "swap 2\n");
    let text = home.printed(PLAIN, "swap 1\nflip 2\n");
    assert_says_in_order(&text, &["You have no swap.", "That flip gave a loss by 4."]);
    let text = home.printed(PLAIN, "cut 4\n");
    assert_says_in_order(&text, &["the run ends", "These win", "0 of 10 rounds won", "x - -"]);
    assert!(text.is_ascii() && home.saved_moves().is_empty());
    assert!(home.printed(PLAIN, "").contains("Tools: 1 swap, 1 flip, 1 cut."));
}

#[test]
fn a_step_that_the_rules_forbid_is_passed_over_in_a_saved_run() {
    let home = Home::new();
    let steps = ["prize cut", "swap 2", "swap 1", "flip 99", "left", "undo cut"];
    let run = json!({"number": 1, "seed": 1, "chosen": true, "steps": steps});
    home.write("progress.json", json!({"version": 1, "gauntlet_runs": [run]}).to_string());
    let text = home.printed(PLAIN, "cut 1\n");
    assert_says_in_order(&text, &["Tools: 0 swap, 1 flip, 1 cut.", "you win by 8"]);
}
