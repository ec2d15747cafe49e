//! The line-by-line front end.

use crate::support::command::{Home, assert_refused, printed, spaced};
use crate::support::rows::KNOWN_ANSWERS;

#[test]
fn watching_gives_the_known_answers_in_ascii_and_saves_nothing() {
    let home = Home::new();
    for (values, first, second) in KNOWN_ANSWERS {
        let text = home.printed(&format!("watch --plain {}", spaced(values.iter().copied())), "");
        let winner = if first > second { "First" } else { "Second" };
        assert!(
            text.contains(&format!(
                "{winner} wins {} to {}.",
                first.max(second),
                first.min(second)
            )),
            "{text}"
        );
        assert!(text.bytes().all(|byte| byte == b'\n' || (b' '..=b'~').contains(&byte)));
    }
    assert!(home.saved_moves().is_empty());
}

#[test]
fn watching_gives_the_movers_look_ups_before_each_move() {
    let text = printed("watch --plain 1,2,100,4", "");
    let first = "First looks up left: 1 + gmap[1][3] 100 = 101, best; right: 4 + gmap[0][2] 2 = 6.";
    assert!(text.contains(&format!("{first}\nFirst took the 1 on the left.\n")), "{text}");
    assert!(text.starts_with("cardrow watch, First's par +95"), "{text}");
}

#[test]
fn words_are_read_in_any_case_and_anything_else_is_asked_again() {
    let input =
        [b"\xef\xbb\xbfHELP\r\n\nmiddle\n\xff\n", &[b'l'; 9_000][..], b"\n  Left \nL"].concat();
    let text = printed("play --plain 1,2,100,4", input);
    assert_eq!(text.matches("Type left or right").count(), 4);
    assert!(text.contains("undo or u: ") && text.contains("You win 101 to 6."), "{text}");
}

#[test]
fn the_end_of_input_saves_the_game_for_resume() {
    let home = Home::new();
    assert!(home.printed("play --plain 1,2,100,4", "l\n").ends_with("cardrow resume --plain\n"));
    assert!(home.printed("resume --plain", "quit\nl\n").contains("Row: 100 4\n"));
    assert!(home.printed("resume --plain", "l\n").contains("You win 101 to 6."));
    assert_eq!(home.saved_moves(), ["LLLL"]);
}

#[test]
fn hint_and_undo_work_and_mark_the_game_as_assisted() {
    for (input, line) in [
        ("hint\nl\n", "The 100 is a peak."),
        ("t\nt\nl\n", "2 - 100 + 4 = -94\nThe row folds to 1, -94. Best for you: the left.\n"),
        ("t\nt\nt\nl\n", "Hint, right: lose by 95.\n"),
        ("r\nundo\n", "Taken back.\nRow: 1 2 100 4\n"),
    ] {
        let home = Home::new();
        assert!(home.printed("play --plain 1,2,100,4", input).contains(line));
        assert_eq!(home.json("history", "")["assisted"], true);
    }
}

#[test]
fn practice_gives_hints_and_its_tutor_asks_once_unless_turned_off() {
    let home = Home::new();
    let asked = |args, input| home.printed(args, input).matches("Take it anyway?").count();
    assert_eq!(asked("practice --plain 1,2,100,4", "r\nno\nr\nyes\n"), 2);
    assert_eq!(asked("practice --plain 1,2,100,4 --no-tutor", "r\n"), 0);
    home.write("settings.toml", "tutor = false");
    assert_eq!(asked("practice --plain 1,2,100,4", "r\n"), 0);
    assert_eq!(asked("practice --plain 1,2,100,4 --tutor", "r\nr\n"), 1);
    assert_eq!(home.saved_moves(), ["RR"; 4]);
}

#[test]
fn a_long_row_is_read_by_its_ends_and_whole_on_request() {
    let text = printed(&format!("play --plain {}", spaced(1..=40)), "row\n");
    assert!(text.contains("11 12 (16 more cards; type row to list them) 29 30"), "{text}");
    assert!(text.contains(&format!("Row: {}\n", spaced(1..=40))));
}

#[test]
fn the_replay_command_replays_the_very_same_game() {
    for args in [
        "play --level hard --opponent random",
        "practice --no-tutor -5,3,8,2 --first ai --opponent random",
        "watch --cards 9 --values -3..3 --opponent parity,random",
    ] {
        let moves = "l\n".repeat(20);
        let text = printed(&format!("{args} --plain"), &*moves);
        let replay = text.lines().last().unwrap().strip_prefix("Replay: cardrow ").unwrap();
        let tutor = if args.starts_with("practice") { "--no-tutor" } else { "" };
        assert_eq!(printed(&format!("{replay} --plain {tutor}"), moves), text);
    }
}

#[test]
fn standard_input_cannot_hold_both_the_row_and_the_moves() {
    assert_refused("play --plain --file -", "1 2 3\nleft\n", "moves from standard input");
    assert!(printed("watch --plain --file -", "1 5 2").contains("Second wins 5 to 3."));
}

#[test]
fn a_deal_that_was_only_looked_at_does_not_displace_the_game_to_resume() {
    let home = Home::new();
    home.printed("play --plain 1,2,100,4", "l\n");
    for args in ["play --plain 9,9,9", "practice --plain 9,9,9 --first ai"] {
        assert!(!home.printed(args, "q\n").contains("Saved"));
    }
    assert!(home.printed("resume --plain", "q\n").contains("Row: 100 4\n"));
    assert_eq!(home.saved_moves(), ["LL"]);
}

#[test]
fn every_lesson_can_be_finished_and_is_remembered() {
    let home = Home::new();
    for line in include_str!("../fixtures/lesson-answers.txt").lines().skip(1) {
        let (id, steps) = line.split_once(": ").unwrap();
        let words = steps.replace('|', "next");
        let typed: Vec<_> = words.split(' ').filter_map(|word| word.split('@').next()).collect();
        let text = home.printed("learn --plain", format!("{id}\n{}\n", typed.join("\n")));
        assert_eq!(text.matches("Lesson complete.").count(), 1, "{text}");
        assert!(text.is_ascii() && !text.contains("for more") && !text.contains("ress "), "{text}");
    }
    assert_eq!(home.printed("learn --plain", "").matches("(done)").count(), 10);
}

#[test]
fn a_lesson_corrects_tells_and_repeats() {
    let text = printed("learn tables --plain", "8\nx\ntell\nn\nn\nn\n9\n3\n");
    for line in
        ["The mover takes the 9.", "Type a whole number", "The answer is 3.", "gmap[2][2] = 0"]
    {
        assert!(text.contains(line), "{line}: {text}");
    }
    let text = printed("learn greed --plain", "l\nr\nr\nnext\nr\nagain\n");
    assert!(
        text.contains("For now, take the bigger end") && text.contains("Now the AI gets the 100")
    );
    assert_eq!(text.matches("The same row again").count(), 2);
}

/// By brute force, this puzzle is won by taking the left end three times.
#[test]
fn a_puzzle_can_be_tried_again_and_one_from_a_seed_changes_no_progress() {
    let home = Home::new();
    let text = home.printed("puzzle --plain --seed 7", "r\nagain\nl\nl\nl\n");
    assert!(text.contains("The 2 on the right gave the win away") && text.contains("Solved.\n"));
    let text = home.printed("puzzle --plain --seed 7", "l\nl\nl\nnext\n");
    assert!(text.contains("Solved at the first try.") && text.contains("solved 0, streak 0"));
    assert!(!home.path().join("progress.json").exists());
}

#[test]
fn the_player_folds_by_value_and_hints_give_the_folded_row() {
    let text = printed(
        "practice --plain 4,5,8,1,6,0",
        "fold 5\nfold 4\nfold 7\nfold 8\nunfold\nfold\nfold 6\n",
    );
    for line in [
        "draw.\nBest for you: the left.\nYour move",
        "The 5 is not a peak: the 8 beside it is bigger.",
        "The 4 is not a peak: it is at the end",
        "The row has no 7.",
        "5 - 8 + 1 = -2\nThe row is now 4, -2, 6, 0.",
        "The row is now 4, 5, 8, 1, 6, 0.",
        "-2 - 6 + 0 = -8\nThe row folds to 4, -8",
    ] {
        assert!(text.contains(line), "{line}: {text}");
    }
}

#[test]
fn a_lost_game_is_explained_retried_or_left_for_a_new_deal() {
    let text = printed("play --plain 1,2,100,4", "r\nwhy\nhow\nretry\nnew\n");
    for line in [
        "The 4 gave the win away.\nType why",
        "You took the right: you 4, the AI 100, you 2, the AI 1. That ends 6 to 101 for you",
        "The left was best: you 1, the AI 2, you 100, the AI 4. That ends 101 to 6 for you",
        "The row was 1, 2, 100, 4.\n",
        "2 - 100 + 4 = -94\nThe row folds to 1, -94. Best for you: the left.\n",
        "Taken back.\nRow: 1 2 100 4\n",
        "cardrow play, normal, seed ",
    ] {
        assert!(text.contains(line), "{line}: {text}");
    }
}

#[test]
fn a_flag_or_the_setting_hides_the_prediction_until_the_end() {
    let home = Home::new();
    let tells = |args: &str| {
        let text = home.printed(&format!("play --plain 1,2,100,4 {args}"), "r\nr\n");
        let (during, after) = text.split_once(" wins 101 to 6").unwrap();
        assert!(after.contains("par (+95)"));
        ["95", "190", "folded"].iter().any(|secret| during.contains(secret))
    };
    assert_eq!(["", "--no-prediction"].map(tells), [true, false]);
    home.write("settings.toml", "prediction = false");
    assert_eq!(["", "--prediction"].map(tells), [false, true]);
}
