//! The ring, taking several cards, and best play against a rule, held to a brute force that shares
//! no code with the crate.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::command::{Home, assert_refused, json, printed, spaced};
use crate::support::rows::every_row;

/// A move as a list spells it, its points, and the cards that it leaves.
type Move = (String, i64, Vec<i64>);

/// In the order that breaks ties.
fn moves(cards: &[i64], limit: usize) -> Vec<Move> {
    let count = |count| if count == 1 { String::new() } else { format!("{count}") };
    let counts = 1..=limit.min(cards.len());
    let left = counts
        .clone()
        .map(|n| (format!("L{}", count(n)), cards[..n].iter().sum(), cards[n..].to_vec()));
    let right = counts.map(|n| {
        let (rest, taken) = cards.split_at(cards.len() - n);
        (format!("R{}", count(n)), taken.iter().sum(), rest.to_vec())
    });
    left.chain(right).collect()
}

fn openings(ring: &[i64]) -> Vec<Move> {
    let open = |at: usize| (format!("@{at}"), ring[at], [&ring[at + 1..], &ring[..at]].concat());
    (0..ring.len()).map(open).collect()
}

fn first_best(moves: Vec<Move>, mut key: impl FnMut(&Move) -> i64) -> Move {
    moves.into_iter().min_by_key(|made| -key(made)).unwrap()
}

struct BruteForce {
    limit: usize,
    known: HashMap<Vec<i64>, i64>,
}

impl BruteForce {
    fn new(limit: usize) -> Self {
        Self { limit, known: HashMap::new() }
    }

    fn worth(&mut self, (_, points, rest): &Move) -> i64 {
        points - self.margin(rest)
    }

    fn margin(&mut self, cards: &[i64]) -> i64 {
        if !self.known.contains_key(cards) {
            let best = moves(cards, self.limit).iter().map(|made| self.worth(made)).max();
            self.known.insert(cards.to_vec(), best.unwrap_or(0));
        }
        self.known[cards]
    }

    fn liking(&self, rule: &str, cards: &[i64], (name, points, rest): &Move) -> i64 {
        match rule {
            "lookahead" => {
                points - moves(rest, self.limit).iter().map(|reply| reply.1).max().unwrap_or(0)
            }
            "parity" if cards.len().is_multiple_of(2) => {
                cards[usize::from(name == "R")..].iter().step_by(2).sum()
            }
            _ => *points,
        }
    }

    /// The most that can be made after a move, if the other side follows a rule.
    fn against(&self, rule: &str, (_, points, rest): &Move) -> i64 {
        if rest.is_empty() {
            return *points;
        }
        let (_, lost, rest) =
            first_best(moves(rest, self.limit), |reply| self.liking(rule, rest, reply));
        points - lost
            + moves(&rest, self.limit)
                .iter()
                .map(|next| self.against(rule, next))
                .max()
                .unwrap_or(0)
    }

    /// Whether a rule can beat perfect play, if every tie falls its way.
    fn can_win(&mut self, rule: &str, cards: &[i64], lead: i64, is_own: bool) -> bool {
        let all = moves(cards, self.limit);
        let keys =
            Vec::from_iter(all.iter().map(|made| {
                if is_own { self.liking(rule, cards, made) } else { self.worth(made) }
            }));
        let mut tied = all.iter().zip(&keys).filter(|(_, key)| Some(*key) == keys.iter().max());
        cards.is_empty() && lead > 0
            || tied.any(|((_, points, rest), _)| {
                self.can_win(
                    rule,
                    rest,
                    if is_own { lead + points } else { lead - points },
                    !is_own,
                )
            })
    }
}

/// Every short row, negatives included, with what `solve` says of it.
fn solved(flags: &str, longest: usize) -> impl Iterator<Item = (Vec<i64>, Value)> {
    let rows = every_row(&[-3, 0, 1, 4], longest);
    let text = Vec::from_iter(rows.iter().map(|row| spaced(row.iter().copied()))).join("\n");
    let answers = printed(&format!("solve --each-line --count none --json {flags}"), text);
    let answers = Vec::from_iter(answers.lines().map(|line| serde_json::from_str(line).unwrap()));
    assert_eq!(answers.len(), rows.len());
    rows.into_iter().zip(answers)
}

#[test]
fn taking_several_matches_brute_force_in_margin_and_in_every_move() {
    for (flag, limit) in [("1", 1), ("2", 2), ("3", 3), ("any", 9)] {
        let mut brute_force = BruteForce::new(limit);
        for (row, answer) in solved(&format!("--take {flag} --moves"), 6) {
            let mut cards = row.clone();
            let mut line = String::new();
            while !cards.is_empty() {
                let (name, _, rest) =
                    first_best(moves(&cards, limit), |made| brute_force.worth(made));
                cards = rest;
                line.push_str(&name);
            }
            assert_eq!(
                [&answer["margin"], &answer["moves"]],
                [&json!(brute_force.margin(&row)), &json!(line)],
                "{row:?}"
            );
        }
    }
}

#[test]
fn the_window_of_a_limit_slides_correctly_along_a_longer_row() {
    for (limit, seed) in (2..14).zip(0..) {
        let deal =
            json(&format!("deal --level random --cards 30 --values -9..20 --seed {seed}"), "");
        let row: Vec<i64> = serde_json::from_value(deal["cards"].clone()).unwrap();
        let answer = json(&format!("solve --take {limit}"), spaced(row.clone()));
        assert_eq!(answer["margin"], BruteForce::new(limit).margin(&row), "{row:?}");
    }
}

#[test]
fn every_opening_of_a_ring_matches_brute_force() {
    let mut brute_force = BruteForce::new(1);
    for (ring, answer) in solved("--ring", 6) {
        let margins = Vec::from_iter(openings(&ring).iter().map(|made| brute_force.worth(made)));
        let best = *margins.iter().max().unwrap();
        let opening = margins.iter().position(|&margin| margin == best);
        let found = ["openings", "opening", "margin"].map(|key| answer[key].clone());
        assert_eq!(found, [json!(margins), json!(opening), json!(best)], "{ring:?}");
    }
}

#[test]
fn every_method_that_suits_a_rule_agrees_under_it() {
    for (flags, methods) in [("--ring", 7), ("--take 2", 5), ("--take any", 5)] {
        for (row, answer) in solved(&format!("{flags} --compare"), 5) {
            assert_eq!(answer["methods"].as_array().unwrap().len(), methods, "{row:?}");
        }
    }
}

#[test]
fn best_play_against_a_rule_matches_brute_force() {
    for (flags, limit) in [("", 1), ("--ring", 1), ("--take 2", 2)] {
        for rule in ["greedy", "lookahead", "parity"].into_iter().take(4 - limit) {
            let brute_force = BruteForce::new(limit);
            for (row, answer) in solved(&format!("{flags} --against {rule}"), 6) {
                let first = if flags == "--ring" { openings(&row) } else { moves(&row, limit) };
                let best = first.iter().map(|made| brute_force.against(rule, made)).max();
                assert_eq!(answer["margin"], json!(best), "{flags} {rule} {row:?}");
            }
        }
    }
}

#[test]
fn a_ring_of_two_thousand_cards_is_solved_against_greedy() {
    // Opening at the 6 leaves 999 zeros on either side of the 5. If both players then take from the
    // left, greedy takes the last of those zeros and uncovers the 5.
    let ring = (0..2_000).map(|index| match index {
        0 => "6 ",
        1_000 => "5 ",
        _ => "0 ",
    });
    let args = "solve --ring --against greedy --print first";
    assert_eq!(printed(args, String::from_iter(ring)), "11\n");
    assert_refused(args, "1 ".repeat(2_501), "2,500");
}

#[test]
fn well_known_problems_have_their_published_answers() {
    for (args, answer) in [
        ("--ring 0,0,1,0,1,0,0,1,0,2,0,0,2,0,2 --print first,second", "4 5"),
        ("--ring --against greedy 2,8,1,10,9 --print first", "18"),
        ("--take any 4,-10,-20,7 --print margin", "7"),
        ("--take any 1,2,3,4 --print margin,best-move", "10 left 4"),
        ("--against greedy 3,2,10,4 --print margin", "7"),
        ("--against greedy 1,2,3,4,5,6,7,8 --print margin", "4"),
        ("--against greedy 2,2,1,5,3,8,7,3 --print margin", "5"),
        ("--against greedy 7,9,6,2,7,6 --print margin", "5"),
    ] {
        assert_eq!(printed(&format!("solve {args}"), "").trim_end(), answer, "{args}");
    }
}

#[test]
fn taking_one_is_the_plain_game() {
    for command in ["solve 4,7,2,9,5,2 --explain --tables --moves", "deal --level hard --seed 7"] {
        assert_eq!(printed(&format!("{command} --take 1"), ""), printed(command, ""));
    }
}

#[test]
fn what_makes_no_sense_under_a_rule_is_refused_with_the_reason() {
    for (args, reason) in [
        ("solve 1,2 --ring --take 2", "cannot be used with"),
        ("solve 1,2 --take 0", "from 1 up"),
        ("solve 1,2 --take 2 --method linear", "taking one card"),
        ("solve 1,2 --take 2 --against parity", "taking one card"),
        ("play --plain --take 2 --opponent parity", "taking one card"),
        ("watch --plain --take any --opponent greedy,parity", "taking one card"),
        ("deal --ring --cards 8", "try 9 cards"),
        ("deal --ring --first ai", "the player opens"),
        ("deal --take 2 --level hard --values 1..5", "-9..9"),
    ] {
        assert_refused(args, "", reason);
    }
    assert_refused("solve --ring", spaced(0..5_001), "5,000");
}

fn deals(flags: &str, level: &str) -> impl Iterator<Item = (Vec<i64>, Value)> {
    let home = Home::new();
    let args = format!("deal {flags} --level {level}");
    (0..25).map(move |seed| {
        let deal = home.json(&format!("{args} --seed {seed}"), "");
        (serde_json::from_value(deal["cards"].clone()).unwrap(), deal)
    })
}

const LEVELS: [&str; 4] = ["easy", "normal", "hard", "expert"];

#[test]
fn dealt_rings_keep_their_promises() {
    for (rank, level) in LEVELS.into_iter().enumerate() {
        for (ring, deal) in deals("--ring", level) {
            let mut winners = openings(&ring);
            winners.retain(|made| BruteForce::new(1).worth(made) > 0);
            assert!(ring.len() % 2 == 1 && deal["first"] == "you" && !winners.is_empty(), "{deal}");
            assert!(
                rank < 1 || winners.iter().all(|made| Some(&made.1) != ring.iter().max()),
                "{deal}"
            );
            assert!(rank < 2 || winners.len() == 1, "{deal}");
        }
    }
}

#[test]
fn deals_for_taking_several_keep_their_promises() {
    for (flags, limit) in [("--take 2", 2), ("--take 3", 3), ("--take any", 99)] {
        for (rank, level) in LEVELS.into_iter().enumerate() {
            for (row, deal) in deals(flags, level) {
                let mut brute_force = BruteForce::new(limit);
                let is_first = deal["first"] == "you";
                let par = brute_force.margin(&row) * if is_first { 1 } else { -1 };
                assert!(
                    par > 0 && deal["par"] == par && row.iter().all(|card| card.abs() <= 9),
                    "{deal}"
                );
                for rule in ["greedy", "lookahead"].into_iter().take(rank) {
                    assert!(!brute_force.can_win(rule, &row, 0, is_first), "{rule} {deal}");
                }
            }
        }
    }
}

#[test]
fn a_game_under_other_rules_is_played_saved_resumed_and_reviewed() {
    // 9 + 3 + 1 against 2 + 4, and 9 + 8 - 1 against 2 - 7.
    for (args, typed, result, moves) in [
        ("1,9,2,3,4 --ring", ["left\ncard 6\ncard 2\n", "l\nl\n"], "You win 13 to 6.", "@1LLLL"),
        ("9,8,-1,-7,2 --take 2", ["left 3\nleft 2\n", "left\n"], "You win 16 to -5.", "L2RLL"),
    ] {
        let home = Home::new();
        assert!(
            home.printed(&format!("play --plain {args}"), typed[0]).contains("That is not a move")
        );
        let game = home.printed("resume --plain", typed[1]);
        assert!(game.contains(result), "{game}");
        assert_eq!(home.saved_moves(), [moves]);
        assert_eq!(home.json("review", "")["cards"][1], if args.ends_with("ring") { 9 } else { 8 });
    }
}

#[test]
fn how_many_is_asked_only_while_there_is_a_choice() {
    // The AI's best reply takes the 2 and the 1, which leaves the -7.
    let game = printed("play --plain 9,8,2,1,-7 --take 2", "left 2\nleft\n");
    assert_eq!(game.matches("how many, from 1 to").count(), 1, "{game}");
    assert!(game.contains("Your move: the last card is -7."), "{game}");
}

#[test]
fn a_game_against_a_rule_ends_with_the_best_possible() {
    let game = printed("play --plain 7,9,6,2,7,6 --opponent greedy", "l\nl\nl\n");
    assert!(game.contains("Against greedy, the best possible was a win by 5."), "{game}");
}

#[test]
fn a_long_game_against_a_rule_ends_without_searching_for_the_best_possible() {
    let args = format!("play --plain {} --take any --opponent greedy", ["1"; 300].join(","));
    let game = printed(&args, "left 300\n");
    assert!(game.contains("You win 300 to 0") && !game.contains("best possible"), "{game}");
}

/// These come from a separate implementation of the method in `docs/how-it-works.md`. A failure
/// means that players' seeds have changed: fix the code, never the numbers.
#[test]
fn seed_7_gives_its_pinned_deal_under_every_rule() {
    for (flags, first, row) in [
        ("--ring --level easy", "you", "13,8,8,8,4,11,10"),
        ("--ring --level normal", "you", "11,6,6,11,7,9,1,9,4"),
        ("--ring --level hard", "you", "10,10,11,12,11,8,1,3,3,8,1"),
        ("--ring --level expert", "you", "6,7,7,1,7,12,7,10,4,3,11,2,9,2,6"),
        ("--ring --level random", "you", "4,3,7,1,9,4,1,7,7,8,3"),
        ("--take 2 --level easy", "you", "2,-7,5,6,3,2,-7"),
        ("--take 2 --level normal", "ai", "1,-5,7,8,-7,1,-1,-5,-8"),
        ("--take 2 --level hard", "you", "0,4,0,7,-1,0,7,2,7,-3,7"),
        ("--take 2 --level expert", "ai", "-9,8,-4,-1,9,-1,6,7,8,9,-8,7,8,-4,2"),
        ("--take 2 --level random", "ai", "1,2,3,-4,-8,-4,-4,-4,0,2,8,1"),
        ("--take any --level easy", "you", "0,1,8,7,-1,5,1"),
        ("--take any --level normal", "ai", "-6,-7,1,-8,-1,-3,-7,1,-7"),
        ("--take any --level hard", "ai", "3,-7,0,-1,2,-6,-1,2,-8,-9,2"),
        ("--take any --level expert", "you", "8,9,1,-8,7,0,-6,-5,-7,-9,-5,-9,6,8,5"),
        ("--take any --level random", "ai", "-4,-8,-9,2,1,-1,0,-8,0,7,-4,-5"),
    ] {
        let text = printed(&format!("deal {flags} --seed 7"), "");
        assert!(
            text.contains(&format!("first {first},")) && text.ends_with(&format!("\n{row}\n")),
            "{text}"
        );
    }
}
