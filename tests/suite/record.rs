//! What counts, the daily deals and the rush, from the command line.

use jiff::civil::Date;
use serde_json::{Value, json};

use crate::support::command::{CARDROW, Home};

/// Whether each game counts and how it ended, oldest first.
fn verdicts(home: &Home) -> Value {
    let games = home.printed("history --json", "");
    let verdict = |line| {
        let game: Value = serde_json::from_str(line).unwrap();
        json!([game["counted"], game["result"]])
    };
    games.lines().rev().map(verdict).collect()
}

#[test]
fn help_and_a_new_deal_count_by_whether_the_win_was_still_there() {
    // On 1,2,100,4 the left wins and the right loses.
    for (input, expected) in [
        ("l\nl\n", json!([true, "win"])),
        ("r\n", json!([true, "loss"])),
        ("r\nundo\nl\nl\n", json!([true, "loss"])),
        ("r\nhint\n", json!([true, "loss"])),
        ("r\nnew\n", json!([true, "loss"])),
        ("l\nnew\n", json!([true, null])),
        ("l\nhint\nl\n", json!([false, "win"])),
        ("hint\nr\nundo\n", json!([false, null])),
    ] {
        let home = Home::new();
        home.printed("play --plain 1,2,100,4", input);
        assert_eq!(verdicts(&home), json!([expected]), "{input}");
    }
}

#[test]
fn a_deal_that_has_been_played_practised_or_reviewed_is_a_replay() {
    let gift =
        r#"{"version":1,"cards":[1,2,100,4],"first":"you","moves":"LLLL","opponent":"perfect"}"#;
    for (before, input, games) in [
        ("play --plain 1,2,100,4", "r\nr\n", 2),
        ("play --plain 1,2,100,4", "hint\n", 1),
        ("practice --plain 1,2,100,4", "", 1),
        ("review gift.json", "", 1),
    ] {
        let home = Home::new();
        home.write("gift.json", gift);
        home.printed(before, input);
        assert!(home.printed("play --plain 1,2,100,4", "l\nl\n").contains("does not count"));
        let verdicts = verdicts(&home);
        assert_eq!(verdicts.as_array().unwrap()[games - 1..], [json!([false, "win"])], "{before}");
    }
}

#[test]
fn reviewing_a_game_that_is_under_way_voids_its_win() {
    let home = Home::new();
    home.printed("play --plain 1,2,100,4", "l\n");
    home.printed(&format!("review {}", home.json("history", "")["id"].as_str().unwrap()), "");
    assert!(home.printed("resume --plain", "l\n").contains("does not count"));
    assert_eq!(verdicts(&home), json!([[false, "win"]]));
}

/// A win on a day's normal deal, as the first release saved it.
fn old_daily(home: &Home, day: Date, played: Date) -> (String, String) {
    let seed = day.strftime("%Y%m%d").to_string();
    let deal = home.json(&format!("deal --seed {seed}"), "");
    let cards = Vec::from_iter(deal["cards"].as_array().unwrap().iter().map(ToString::to_string));
    let game = json!({
        "version": 1, "cards": deal["cards"], "first": deal["first"], "opponent": "perfect",
        "moves": home.json(&format!("solve {} --moves", cards.join(",")), "")["moves"],
        "played": format!("{played}T12:00:00Z"), "deal": {"level": "normal", "seed": deal["seed"]},
    });
    (format!("games/{seed}.json"), game.to_string())
}

#[test]
fn old_saves_make_a_streak_in_any_time_zone_and_are_left_as_they_are() {
    let home = Home::new();
    let day = |number| jiff::civil::date(2020, 5, number);
    let files =
        [(1, 1), (2, 2), (3, 3), (4, 9), (5, 5)].map(|(of, on)| old_daily(&home, day(of), day(on)));
    for (name, text) in &files {
        home.write(name, text);
    }
    for zone in ["UTC", "AAA-14", "BBB12"] {
        let output = home
            .command(CARDROW)
            .env("TZ", zone)
            .args(["daily", "--json", "--date", "2020-05-04"])
            .output();
        let deals = [("normal", "won"), ("hard", "open"), ("expert", "open")]
            .map(|(level, state)| json!({"level": level, "state": state}));
        let expected = json!({"date": "2020-05-04", "streak": 0, "best_streak": 3, "deals": deals});
        assert_eq!(serde_json::from_slice::<Value>(&output.unwrap().stdout).unwrap(), expected);
    }
    assert!(
        home.printed("daily --date 2020-05-04", "")
            .contains("\n                  1+  2+  3+\n  4-  5+  6 ")
    );
    for (name, text) in files {
        assert_eq!(std::fs::read_to_string(home.path().join(name)).unwrap(), text);
    }
}

#[test]
fn a_daily_is_the_same_deal_by_either_command_and_its_state_follows() {
    let home = Home::new();
    home.printed("play --plain --level hard --seed 20200501", "l\n".repeat(9));
    home.printed("daily expert --date 2020-05-01 --plain", "hint\n");
    assert!(home.printed("daily hard --date 2020-05-01 --plain", "").contains("does not count"));
    let deals = &home.json("daily --date 2020-05-01", "")["deals"];
    assert_eq!([0, 1, 2].map(|index| &deals[index]["state"]), ["open", "lost", "assisted"]);
    let share = home.printed("daily --date 2020-05-01 --share --ascii", "");
    assert!(
        share.is_ascii()
            && share.contains('x')
            && share.ends_with("short of par\nexpert not counted\n"),
        "{share}"
    );
    home.printed("watch --plain --seed 20200501", "");
    assert_eq!(home.json("daily --date 2020-05-01", "")["deals"][0]["state"], "assisted");
    home.assert_refused("daily --date 9999-01-01", "", "up to today");
}

#[test]
fn a_plain_rush_ends_at_the_third_miss_and_explains_each() {
    let text = Home::new().printed("puzzle --rush --plain --seed 1", "left\n99\n".repeat(4));
    assert_eq!(text.matches("Wrong.").count(), 3, "{text}");
    assert!(
        text.contains("Miss 3 of 3") && text.contains("you said 99, and it is a win by"),
        "{text}"
    );
}

#[test]
fn someone_elses_moves_earn_no_win_but_their_deal_does() {
    for (moves, input, counted) in [("LL", "l\n", false), ("", "l\nl\n", true)] {
        let home = Home::new();
        let gift = json!({"version": 1, "cards": [1, 2, 100, 4], "first": "you", "moves": moves, "opponent": "perfect"});
        home.write("gift.json", gift.to_string());
        home.printed("resume gift.json --plain", input);
        assert_eq!(verdicts(&home), json!([[counted, "win"]]));
    }
}

#[test]
fn a_mistake_in_the_settings_does_not_stop_the_dailys_report() {
    let home = Home::new();
    home.write("settings.toml", "level = 3");
    assert_eq!(home.json("daily", "")["streak"], 0);
}

/// The lines to type for a perfect game on today's normal deal.
fn winning_lines(home: &Home) -> Vec<&'static str> {
    let deal = home.json("deal --daily", "");
    let cards = Vec::from_iter(deal["cards"].as_array().unwrap().iter().map(ToString::to_string));
    let solution = home.json(&format!("solve {} --moves", cards.join(",")), "");
    let moves = solution["moves"].as_str().unwrap().chars();
    let yours = moves.skip(usize::from(deal["first"] == "ai")).step_by(2);
    yours.map(|letter| if letter == 'L' { "l\n" } else { "r\n" }).collect()
}

#[test]
fn a_daily_that_was_left_goes_on_and_a_copy_of_its_file_changes_nothing() {
    let home = Home::new();
    let lines = winning_lines(&home);
    home.printed("play --daily --plain", lines[0]);
    assert!(home.printed("play --daily --plain", lines[1..].concat()).contains("You win"));
    let [history, daily] = ["history", "daily"].map(|command| home.json(command, ""));
    assert_eq!(json!([daily["streak"], daily["deals"][0]["state"]]), json!([1, "won"]));

    let file = history["file"].as_str().unwrap();
    std::fs::copy(file, home.path().join("games/for-a-friend.json")).unwrap();
    assert_eq!(["history", "daily"].map(|command| home.json(command, "")), [history, daily]);
}

#[test]
fn a_deal_that_was_only_seen_leaves_no_game() {
    let home = Home::new();
    home.printed("practice --plain 1,2,100,4", "");
    assert!(!home.path().join("games").exists());
}

#[test]
fn a_game_saved_as_utf16_opens() {
    let home = Home::new();
    let game = "\u{feff}".to_owned() + include_str!("../fixtures/game-v1.json");
    home.write("games/a.json", Vec::from_iter(game.encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(home.saved_moves(), ["LLRRRRRRLL"]);
}

#[test]
fn a_friends_earlier_game_in_the_folder_does_not_displace_your_own() {
    let [friend, home] = [Home::new(), Home::new()];
    friend.printed("play --plain 1,2,100,4", "r\nr\n");
    home.printed("play --plain 1,2,100,4", "l\nl\n");
    let file = friend.json("history", "")["file"].as_str().unwrap().to_owned();
    std::fs::copy(file, home.path().join("games/friend.json")).unwrap();
    for _ in 0..2 {
        assert_eq!(verdicts(&home), json!([[false, "loss"], [true, "win"]]));
        std::fs::remove_file(home.path().join("games.index")).unwrap();
    }
}

#[test]
fn a_game_that_was_given_up_does_not_come_back_when_its_deal_is_played_again() {
    let home = Home::new();
    home.printed("play --plain 1,2,100,4", "r\nnew\n");
    home.printed("play --plain 1,2,100,4", "l\nl\n");
    assert_eq!(home.run("resume --plain", "").status.code(), Some(1));
}

#[test]
fn a_copy_stays_a_copy_when_the_original_takes_its_moves_back() {
    let home = Home::new();
    home.printed("play --plain 1,2,100,4", "r\n");
    let file = home.json("history", "")["file"].as_str().unwrap().to_owned();
    std::fs::copy(file, home.path().join("games/copy.json")).unwrap();
    home.printed("resume --plain", "undo\nl\nl\n");
    std::fs::remove_file(home.path().join("games.index")).unwrap();
    assert_eq!(verdicts(&home), json!([[true, "loss"]]));
}

#[test]
fn starting_a_deal_again_says_so_only_when_an_unfinished_game_stops_counting() {
    // Left keeps the win. Right loses it, and that game counts whatever follows.
    for (first_move, stops_counting) in [("l\n", true), ("r\n", false)] {
        let home = Home::new();
        home.printed("play --plain 1,2,100,4", first_move);
        let is_told = || home.printed("play --plain 1,2,100,4", "").contains("no longer counts");
        assert_eq!([is_told(), is_told()], [stops_counting, false]);
        assert_eq!(home.json("history", "")["counted"], !stops_counting);
    }
}
