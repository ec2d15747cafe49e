//! The ring and taking several, by key and by click.

use super::test_app::{PLAY, PRACTICE, TestApp};
use crate::ai::Seed;
use crate::deal::Deal;
use crate::game::{Limit, Points, Rules, Seat};
use crate::state::Setup;
use crate::tui::Route;

fn open(setup: Setup, rules: Rules, values: &[Points]) -> TestApp {
    TestApp::open(Route::Game(setup, Deal { rules, ..Deal::example(values, Seat::First) }, Seed(0)))
}

#[test]
fn any_card_opens_a_ring_and_undo_closes_it_again() {
    let mut app = open(PLAY, Rules::Ring, &[12, 10, 4, 88, 1]);
    app.keys("Tab").shows("once the ring has been opened").lacks("assisted");
    app.click("88").shows("You 88").shows("←/→ take").keys("Tab y").shows("fmap");
    app.keys("u").shows("Enter take").lacks("fmap");
    app.keys("Left Enter").shows("You 1 ").shows("AI 88").shows("The 1 gave the win away");
    app.keys("w").shows("You took card 5 (the 1)").shows("Card 4 (the 88) was best");
}

#[test]
fn hints_give_the_result_under_every_card_of_a_ring() {
    // Opening at the 9 leaves 2 and 1, and at either other card the AI gets the 9.
    open(PRACTICE, Rules::Ring, &[1, 9, 2]).shows("‹1›").shows("★+8").lacks("★-6").shows("-6");
}

#[test]
fn a_bracket_ties_each_result_to_the_cards_that_its_move_takes() {
    // Worked out by hand: the 2 and the 4 leave the AI the 9 and the 1, and so on.
    let app = open(PRACTICE, Rules::take(Limit::TWO), &[2, 4, 9, 1]);
    let text = app.text();
    let column = |line: &str, glyph| line.chars().position(|it| it == glyph).unwrap();
    let tops = text.lines().find(|line| line.contains('┏')).unwrap();
    let cards = Vec::from_iter(tops.chars().enumerate().filter(|(_, it)| "┏╭".contains(*it)));
    let best = text.lines().find(|line| line.contains("★ win by 4")).unwrap();
    let bracket = best.chars().enumerate().filter(|&(_, it)| it == '╰').last().unwrap().0;
    assert_eq!((bracket, column(tops, '┏')), (cards[2].0, cards[0].0), "{text}");
}

#[test]
fn several_cards_are_taken_by_arrows_by_number_and_by_click() {
    let start = || open(PLAY, Rules::take(Limit::THREE), &[10, 20, 40, -90, -90, 300, 100, 500]);
    start().keys("Up Up Up Down").shows("take 2").keys("Left").shows("You 30").shows("take 1");
    start().keys("3 Right").shows("You 900");
    start().click("40").shows("You 70");
    start().click("100").shows("You 600");
    start().click("-90").shows("You 0");
}

#[test]
fn the_help_gives_only_the_rule_that_holds() {
    let (one, several) = ("the card at either end", "one or more cards");
    open(PLAY, Rules::take(Limit::THREE), &[6, 9, 1, 2]).keys("?").shows(several).lacks(one);
    open(PLAY, Rules::Plain, &[6, 9, 1, 2]).keys("?").shows(one).lacks(several);
}

#[test]
fn the_new_game_form_offers_every_rule_and_refuses_parity_for_several() {
    let mut app = TestApp::open(Route::NewGame(None));
    app.keys("Up Right Enter").shows("ring · normal").keys("n y").shows("ring · normal");
    app.keys("Esc Right Down Down Down Down Right Right Right").shows("cannot play with --take");
    app.keys("Left Enter").shows("take 2 · normal");
}
