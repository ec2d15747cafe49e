//! Saved games from the command line: `history`, `review` and `resume`.

use std::fs;

use serde_json::json;

use crate::support::command::Home;

/// Written by the first release. Every later one must open it whole.
const VERSION_1: &str = include_str!("../fixtures/game-v1.json");

#[test]
fn a_version_1_file_opens_whole() {
    let home = Home::new();
    home.write("games/old.json", VERSION_1);
    let file = home.path().join("games").join("old.json");
    let expected = json!({
        "id": "old", "file": file, "played": "2026-12-25T09:30:00Z",
        "cards": [10, 10, 2, 5, 5, 6, 7, 7, 3, 1], "rules": "plain", "first": "you", "moves": "LLRRRRRRLL", "finished": true,
        "margin": (10 + 1 + 7 + 6 + 2) - (10 + 3 + 7 + 5 + 5), "par": 2,
        "level": "normal", "seed": 2, "opponent": "greedy", "assisted": true, "replay": false, "conceded": false, "counted": false, "result": "loss",
    });
    assert_eq!(home.json("history", ""), expected);

    home.write("shared.json", VERSION_1.replace("LLRRRRRRLL", "LLRRRRRR"));
    let text = home.printed("resume shared.json --plain --no-tutor", "l\n");
    let replay = "Replay: cardrow practice --level normal --cards 10 --first you --seed 2 --opponent greedy\n";
    assert!(text.ends_with(replay), "{text}");
}

#[test]
fn a_shared_file_cannot_pass_its_cards_off_as_a_levels_deal() {
    let home = Home::new();
    home.write("shared.json", VERSION_1.replace("[10,10,", "[99,10,").replace("RRLL", "RR"));
    home.printed("resume shared.json --plain --no-tutor", "l\n");
    assert_eq!(home.json("history", "")["level"], json!(null));
}

#[test]
fn a_review_gives_each_moves_exact_cost() {
    let home = Home::new();
    home.printed("play --plain 1,2,100,4", "r\nl\n");
    let review = home.json("review", "");
    let step = |index: usize| {
        ["player", "end", "card", "cost", "grade"].map(|key| review["moves"][index][key].clone())
    };
    assert_eq!(json!(step(0)), json!(["you", "right", 4, 190, "blunder"]));
    assert_eq!(json!(step(1)), json!(["ai", "right", 100, 0, "best"]));
    assert_eq!(json!(step(2)), json!(["you", "left", 1, 2, "slip"]));
    let summary = ["par", "margin", "accuracy", "turning_move"].map(|key| &review[key]);
    assert_eq!(json!(summary), json!([95, -97, 0, 1]));
}

#[test]
fn a_review_is_told_from_your_side_in_the_second_seat_too() {
    let home = Home::new();
    home.printed("play --plain 1,5,2 --first ai", "l\n");
    let id = home.json("history", "")["id"].as_str().unwrap().to_owned();
    let review = home.json(&format!("review {id}"), "");
    assert_eq!(
        json!([review["par"], review["margin"], review["moves"][0]["player"]]),
        json!([2, 2, "ai"])
    );
}

#[test]
fn history_lists_the_newest_first_and_sums_up_the_record() {
    let home = Home::new();
    for (peak, input) in [(100, "r\nr\n"), (101, "l\nl\n"), (102, "l\n")] {
        home.printed(&format!("play --plain 1,2,{peak},4"), input);
    }
    assert_eq!(home.saved_moves(), ["LL", "LLLL", "RRRL"]);
    let text = home.printed("history", "");
    assert!(
        text.contains("custom        1      0     1     50%       1\n")
            && text.contains("50% 100%"),
        "{text}"
    );
}

#[test]
fn bad_files_are_named_skipped_and_left_as_they_are() {
    let home = Home::new();
    let files = [
        ("torn", VERSION_1[..40].to_owned(), "damaged"),
        ("future", VERSION_1.replace(":1,", ":3,"), "newer"),
        ("cheat", VERSION_1.replace("RRLL", "RRLLL"), "more moves than cards"),
        ("vast", VERSION_1.to_owned() + &" ".repeat(2 << 20), "too large"),
    ];
    for (name, text, _) in &files {
        home.write(&format!("games/{name}.json"), text);
    }
    home.printed("play --plain 1,2,100,4", "l\n");
    let output = home.run("resume --plain", "l\n");
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success());
    assert_eq!(home.saved_moves(), ["LLLL"]);
    for (name, text, cause) in &files {
        assert!(
            messages
                .lines()
                .any(|line| line.contains(&format!("{name}.json")) && line.contains(cause)),
            "{messages}"
        );
        assert_eq!(
            &fs::read_to_string(home.path().join(format!("games/{name}.json"))).unwrap(),
            text
        );
        home.assert_refused(&format!("review {name}"), "", cause);
    }
}

#[cfg(unix)]
#[test]
fn neither_a_files_text_nor_its_name_reaches_the_terminal_as_an_escape_code() {
    let home = Home::new();
    home.write("games/a\x1b[2J.json", VERSION_1);
    home.write("games/b\u{9b}2J.json", VERSION_1.replace("\"you\"", "\"\\u001b]0;x\\u0007\""));
    for args in ["history", "history --json", "review", "review --json"] {
        let output = home.run(args, "");
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() && text.contains("damaged"), "{text}");
        assert!(
            text.chars().all(|character| character == '\n' || !character.is_control()),
            "{text:?}"
        );
    }
}

#[test]
fn a_game_that_cannot_be_saved_goes_on_and_says_so_once() {
    let home = Home::new();
    home.write("games", "in the way");
    let output = home.run("play --plain 1,2,100,4", "l\nl\n");
    assert!(
        output.status.success() && String::from_utf8(output.stdout).unwrap().contains("You win")
    );
    assert_eq!(String::from_utf8(output.stderr).unwrap().matches("not being saved").count(), 1);
}

#[test]
fn with_nothing_to_open_the_message_says_where_to_begin() {
    let home = Home::new();
    for args in ["resume --plain", "review"] {
        let output = home.run(args, "");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8(output.stderr).unwrap().contains("cardrow play"));
    }
    home.assert_refused("review nosuch", "", "cardrow history");
}
