//! `cardrow dp`: the companion problems.

use serde_json::json;

use crate::support::command::{assert_refused, json, outputs, printed, run, spaced};

#[test]
fn every_change_method_gives_the_known_counts() {
    for method in ["recursive", "memo", "table", "rolling"] {
        let ways = |rest| printed(&format!("dp change 5,10,25,1 --method {method} {rest}"), "");
        assert_eq!(ways("--aim 1000"), "142511\n");
        assert_eq!(ways("--aim 1000 --modulo 1000"), "511\n");
        assert_eq!(ways("--aim 0"), "1\n");
    }
}

#[test]
fn a_large_count_is_exact_and_a_string_in_json() {
    // The number of partitions of 500.
    let expected = json!({ "ways": "2300165032574323995027" });
    assert_eq!(json("dp change --aim 500", spaced(1..=500)), expected);
}

#[test]
fn coins_are_read_like_cards_and_may_exceed_the_aim() {
    assert_eq!(printed("dp change --aim 5", "coins = [1,2,5,1000000000000]"), "4\n");
    assert_eq!(printed("dp change [] --aim 5", ""), "0\n");
}

#[test]
fn bad_coins_aims_and_moduli_are_refused() {
    assert_refused("dp change 1,5,1 --aim 9", "", "repeated");
    assert_refused("dp change 1,0 --aim 9", "", "positive");
    assert_refused("dp change -1,2 --aim 9", "", "positive");
    assert_refused("dp change 1,2 --aim -9", "", "from 0");
    assert_refused("dp change 1,2 --aim 9 --modulo 0", "", "from 1");
    assert_refused("dp change 1,2", "", "--aim");
}

#[test]
fn change_refuses_past_its_limits_and_says_what_fits() {
    assert_refused("dp change 1 --aim 10000001", "", "10,000,000");
    assert_refused("dp change --aim 1", spaced(1..=10_001), "10,000");
    assert_refused("dp change --aim 1000001", spaced(1..=100), "--modulo");
    assert_refused("dp change --aim 10000000 --modulo 7", spaced(1..=201), "2 * 10^9");
    for method in ["recursive", "memo", "table"] {
        let args = format!("dp change --aim 2000 --method {method}");
        assert_refused(&args, spaced(1..=1_001), "--method rolling");
    }
}

#[test]
fn jump_gives_the_fewest_jumps_and_their_path() {
    assert_eq!(printed("dp jump 2,3,1,1,4", ""), "2 jumps\nPath: 0 -> 1 -> 4\n");
    assert_eq!(json("dp jump 2,3,1,1,4", ""), json!({ "jumps": 2, "path": [0, 1, 4] }));
    assert_eq!(json("dp jump 0", ""), json!({ "jumps": 0, "path": [0] }));
    assert_eq!(json("dp jump 1 1000000000000 0 0", ""), json!({ "jumps": 2, "path": [0, 1, 3] }));
}

#[test]
fn an_end_out_of_reach_is_an_answer() {
    assert!(printed("dp jump 3,2,1,0,4", "").contains("out of reach"));
    assert_eq!(json("dp jump 3,2,1,0,4", ""), json!({ "jumps": null, "path": [] }));
}

#[test]
fn jump_refuses_an_empty_row_and_a_negative_value_even_out_of_reach() {
    assert_refused("dp jump []", "", "no places");
    assert_refused("dp jump 0,1,-1", "", "negative");
}

#[test]
fn jumps_and_coins_are_not_called_cards() {
    let [_, said] = outputs("dp jump", "Input: nums = [2,3,1,1,4]\nOutput: 2");
    assert_eq!(said, "Read 5 values: 2 3 1 1 4\n");
    assert_refused("dp jump", "\n", "no numbers");
    assert_refused("dp change --aim 5", "\n", "no numbers");

    let too_long = "word\n".repeat(250_000);
    let faults = ["1 x", "1 2.5", "1 10000000000000", "1. 2 3", "1,5;2,5", "1 2 ]", "ids 1 2 3"];
    let layouts = ["3\n1 2", "3 9\n1 2 3", "2\n1\n3", "1 2\n3 4", "\"1 2\", 3", &too_long];
    for text in faults.into_iter().chain(layouts) {
        for (language, card) in [("en", "card"), ("zh", "牌")] {
            let output = run(&format!("dp jump --lang {language}"), text);
            let error = String::from_utf8(output.stderr).unwrap();
            assert_eq!(output.status.code(), Some(2), "{text:.20}");
            assert!(!error.replace("cardrow", "").contains(card), "{error}");
        }
    }
}

#[test]
fn change_compares_its_methods_and_counts_their_steps() {
    let answer = json("dp change 1,2,5 --aim 5 --compare --tables", "");
    let column = |key| {
        Vec::from_iter(answer["methods"].as_array().unwrap().iter().map(|run| run[key].clone()))
    };
    assert_eq!(column("ways"), ["4"; 4]);
    // The root, 2 calls for the fives and 3 + 1 for the twos; 3 lines of 6; and 5 + 4 + 1 cells.
    assert_eq!(column("steps"), [7, 7, 18, 10]);
    assert_eq!(answer["table"][2], serde_json::json!(["1", "1", "2", "2", "3", "3"]));
    assert_refused("dp change 1,2 --aim 2000000 --tables", "", "--tables");
}

#[cfg(target_os = "linux")]
#[test]
fn small_coins_pay_a_large_aim_in_little_memory() {
    use crate::support::command::{CARDROW, Home};

    // A count for each sum would take 16 MB.
    let script = "ulimit -d 8000; exec \"$0\" dp change 1,2,3 --aim 2000000";
    let output = Home::new().command("sh").args(["-c", script, CARDROW]).output().unwrap();
    // There are round((n + 3)^2 / 12) partitions of n into parts of at most 3.
    let expected = (2_000_003_u64.pow(2) + 6) / 12;
    assert_eq!(String::from_utf8_lossy(&output.stdout), format!("{expected}\n"), "{output:?}");
}

#[test]
fn change_traces_its_calls_and_a_memo_cuts_repeats_short() {
    let calls = |flags| {
        let answer = json(&format!("dp change 1,2,4,8 --aim 8 --trace {flags}"), "");
        answer["calls"].as_array().unwrap().clone()
    };
    let root =
        json!({ "depth": 0, "coins": [1, 2, 4, 8], "aim": 8, "ways": "10", "repeated": false });
    // Below the root: aims 8 and 0; then 8, 4, 0 and 0; then 5 + 3 + 1 + 1 calls with the 1 alone.
    assert_eq!((&calls("")[0], calls("").len()), (&root, 17));
    // The second call with aim 0 and the coins 1 and 2 makes no call of its own.
    assert_eq!(calls("--method memo").len(), 16);
    let text = printed("dp change 1,2,4,8 --aim 8 --trace --method memo", "");
    assert!(text.contains("   `- ways([1, 2], 0) = 1  (from the memo)\n"), "{text}");
    assert_refused("dp change 1,2 --aim 5 --trace --method table", "", "--method recursive");
    assert_refused("dp change 1,2,3 --aim 1000 --trace", "", "5,000 calls");
}

#[test]
fn jump_explains_its_reach_as_far_as_it_gets() {
    assert_eq!(json("dp jump 2,3,1,1,4 --explain", "")["reach"], json!([2, 4, 4, 4, 8]));
    let stuck = printed("dp jump 2,1,0,4 --explain", "");
    let table = "place  value  reach  jumps\n    0      2      2      0\n    1      1      2      1\n    2      0      2      1\n";
    assert!(stuck.ends_with(table), "{stuck}");
    assert_refused("dp jump --explain", spaced(0..5_001), "5,000");
}
