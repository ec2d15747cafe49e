//! The daily deals, moving up, the rush and the home screen.

use std::time::Duration;

use super::test_app::{PACED, PLAY, PRACTICE, TRAP, TestApp, game};
use crate::ai::Seed;
use crate::archive::Profile;
use crate::deal::{Answer, Deal, Level, Question};
use crate::game::{End, Outcome, Points, Seat};
use crate::state::{Attempt, RushKind};
use crate::tui::Route;

/// The mover's margin after taking each end, by trying every line of play.
fn worths(cards: &[Points]) -> [Points; 2] {
    let best =
        |rest: &[Points]| if rest.is_empty() { 0 } else { *worths(rest).iter().max().unwrap() };
    let last = cards.len() - 1;
    [cards[0] - best(&cards[1..]), cards[last] - best(&cards[..last])]
}

/// The keys that make par on a deal against an AI whose ties go left.
fn winning_keys(deal: &Deal) -> String {
    let values = Vec::from_iter(deal.row.values());
    let mut cards = &values[..];
    let mut turn = Seat::First;
    let mut keys = String::new();
    while !cards.is_empty() {
        let [left, right] = worths(cards);
        if turn == deal.seat {
            keys += if left >= right { "Left " } else { "Right " };
        }
        cards = if left >= right { &cards[1..] } else { &cards[..cards.len() - 1] };
        turn = turn.other();
    }
    keys
}

impl TestApp {
    /// Wins the game on the screen, whose seed is in the header.
    fn win(&mut self, level: Level) -> &mut Self {
        let text = self.text();
        let seed = text.split("seed ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
        self.keys(&winning_keys(&Deal::new(level, seed).unwrap())).shows("You win")
    }
}

#[test]
fn a_daily_that_ends_after_midnight_counts_for_its_own_day_and_can_be_copied() {
    let mut app = TestApp::open(Route::Home);
    app.keys("4 Enter").clock.wall += Duration::from_hours(15);
    app.win(Level::Normal).shows("Streak: 1 day").keys("y");
    let copied = app.copied().unwrap();
    assert!(copied.starts_with("cardrow daily 2030-01-02, streak 1"), "{copied}");
    assert!(copied.contains("\nnormal ✓✓✓✓✓") && copied.ends_with("✓ won, at par"), "{copied}");
    app.keys("Esc").shows("2✓▸ 3").keys("Esc").shows("Today: 0 won, 3 open. Streak: 1 day");
}

#[test]
fn an_earlier_day_can_be_played_outside_the_streak_and_no_later_one() {
    let mut app = TestApp::open(Route::Daily(None));
    app.keys("Right PgDn").shows("Today, 2030-01-02").keys("Left Enter").shows("seed 20300101");
    app.win(Level::Normal).keys("Esc").shows("▸ 1•").shows("streak 0").shows("won by");
}

#[test]
fn the_daily_screen_goes_on_with_a_deal_that_is_under_way() {
    let mut app = TestApp::open(Route::Daily(None));
    app.keys("2 Right Esc").shows("at move").keys("2").lacks("You 0").shows("counts ·");
    assert_eq!(app.games().len(), 1);
}

#[test]
fn a_first_win_has_its_moment_and_the_third_leads_to_the_next_level() {
    let mut app = TestApp::open(Route::Home);
    app.keys("Left Enter")
        .win(Level::Easy)
        .shows("first win at the easy level")
        .lacks("swap seats");
    app.keys("r").shows("does not count ·").win(Level::Easy).lacks("first win");
    app.keys("n").win(Level::Easy).shows("made par").lacks("moves up");
    app.keys("n").win(Level::Easy).shows("moves up").keys("Enter").shows("normal · seed");
    assert_eq!(app.progress().home_level, Some(Level::Normal));
}

#[test]
fn three_losses_lead_to_a_lesson() {
    let mut app =
        TestApp::open(Route::Game(PLAY, Deal::new(Level::Normal, Seed(1)).unwrap(), Seed(1)));
    // No dealt row is won by always taking the left.
    let lose = "Left ".repeat(6);
    app.keys(&lose).keys("n").keys(&lose).lacks("lesson").keys("n").keys(&lose);
    app.shows("Three losses in a row").keys("m").shows("Why the bigger card can lose");
}

#[test]
fn a_new_deal_after_the_win_is_gone_is_a_loss_and_leaves_nothing_to_continue() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Right n y Esc").lacks("Continue");
    app.keys("7").shows("custom 0 0 1 0% 0").shows("4 cards lost");
}

#[test]
fn the_whole_record_fits_the_narrowest_window() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Left Left Esc 7").resize(40, 12).keys("Tab");
    app.shows("won drawn lost at par streak").shows("custom 1 0 0 100% 1");
}

#[test]
fn swapping_seats_is_offered_where_the_other_seat_can_win() {
    TestApp::play(&[1, 5, 2]).keys("Left Left").shows("swap seats");
}

#[test]
fn a_rush_runs_for_three_minutes_from_the_first_answer_and_keeps_the_best() {
    let mut app = TestApp::open(Route::Home);
    app.keys("Down Down Down Down Right Right Enter").wait(60_000).shows("Rush 3:00");
    // The first fresh seed of the test's context.
    let seed = crate::ai::SeededRng::new(Seed(1), crate::ai::RngStream::Seeds, 0).seed();
    for number in 0..4 {
        match Question::new(seed, number).answer {
            Answer::End(end) => app.keys(if end == End::Left { "Left" } else { "Right" }),
            Answer::Margin(margin) => app.keys(&format!("{margin} Enter")),
        };
    }
    app.wait(179_500)
        .shows("Rush 0:01")
        .shows("3 lives")
        .wait(500)
        .shows("You scored 4, a personal best");
    assert!(app.is_idle());
    assert_eq!(app.progress().best(RushKind::Timed), 4);
    app.keys("Enter").shows("You scored 4").keys("r").shows("score 0").shows("best 4");
}

#[test]
fn enter_after_a_daily_starts_the_next_of_the_day() {
    let mut app = TestApp::open(Route::Daily(None));
    app.keys("Enter").win(Level::Normal).keys("Enter").shows("hard, daily · seed 20300102");
}

#[test]
fn par_is_explained_only_in_the_first_game() {
    TestApp::play(&TRAP)
        .shows("Par is the result")
        .keys("Left Left n")
        .shows("You can win")
        .lacks("Par is");
}

#[test]
fn the_next_daily_is_played_to_count_even_after_practice() {
    let deal = Deal::new(Level::Normal, Seed(20_300_102)).unwrap();
    let mut app = TestApp::open(Route::Game(PRACTICE, deal, Seed(0)));
    app.win(Level::Normal).keys("m").shows("hard, daily").lacks("Practice");
}

#[test]
fn a_daily_screen_left_open_over_midnight_starts_the_day_that_it_shows() {
    let mut app = TestApp::open(Route::Daily(None));
    app.clock.wall += Duration::from_hours(15);
    app.shows("Today, 2030-01-02").keys("Enter").shows("seed 20300102");

    let mut app = TestApp::open(Route::Daily(None));
    app.clock.wall += Duration::from_hours(15);
    app.wait(15 * 3_600_000).shows("Today, 2030-01-03").keys("Enter").shows("seed 20300103");
}

#[test]
fn practising_with_the_clock_set_back_loses_no_win() {
    let mut app = TestApp::open(Route::Home);
    app.keys("4 Enter").win(Level::Normal).keys("Esc Esc").clock.wall -= Duration::from_hours(1);
    app.keys("8 Up Up Right Up Up Up Right Enter")
        .shows("Practice")
        .shows("daily")
        .keys("Left y Esc Esc");
    app.shows("Streak: 1 day");
}

#[test]
fn browsing_the_levels_is_remembered_for_the_home_screen_and_changes_no_setting() {
    let mut app = TestApp::open(Route::Home);
    app.keys("Right").shows("Play ‹ hard ›");
    assert_eq!(Profile(&app.store).settings().unwrap().level, None);
    assert_eq!(app.progress().home_level, Some(Level::Hard));
}

#[test]
fn the_way_to_the_lessons_is_pointed_out_until_a_hard_deal_is_won() {
    let mut app = TestApp::open(Route::Home);
    app.keys("Enter").keys(&"Left ".repeat(6)).shows("AI wins").keys("Esc").shows("New here?");
    app.keys("Enter").win(Level::Normal).keys("Esc").shows("New here?");
    app.keys("Right Enter").win(Level::Hard).keys("Esc").lacks("New here?");
}

/// Whether each saved game counts and how it ended, oldest first.
fn verdicts(app: &TestApp) -> Vec<(bool, Option<Outcome>)> {
    app.games().iter().rev().map(|it| (it.saved.attempt.counts(), it.saved.result())).collect()
}

/// Two windows on one saved game of 1,2,100,4,3,3, in which the first move has been made.
fn two_windows() -> [TestApp; 2] {
    let mut first = TestApp::play(&[1, 2, 100, 4, 3, 3]);
    first.keys("Left");
    let second = first.second_window(Route::Resume(first.games().remove(0)));
    [first, second]
}

#[test]
fn of_two_windows_on_one_game_the_first_to_finish_counts() {
    let [mut first, mut second] = two_windows();
    first.keys("Left");
    second.keys("Left Left").shows("You win").shows("counts ·");
    first.keys("Left").shows("You win").shows("another window");
    let mut verdicts = verdicts(&first);
    verdicts.sort();
    assert_eq!(verdicts, [(false, Some(Outcome::Win)), (true, Some(Outcome::Win))]);
}

#[test]
fn the_window_that_was_overtaken_still_counts_if_it_finishes_first() {
    let [mut first, mut second] = two_windows();
    first.keys("Left");
    second.keys("Left");
    first.keys("Left").shows("You win").shows("counts ·");
    assert_eq!(verdicts(&first).iter().filter(|(counts, _)| *counts).count(), 1);
}

#[test]
fn a_win_that_is_lost_in_one_window_cannot_be_had_in_the_other() {
    let [mut first, mut second] = two_windows();
    first.keys("Right");
    second.keys("Left Left").shows("You win").shows("does not count");
    assert_eq!(verdicts(&first), [(true, Some(Outcome::Loss)), (false, Some(Outcome::Win))]);
}

#[test]
fn opening_a_deal_again_marks_its_unfinished_first_attempt_then_and_there() {
    let mut first = TestApp::play(&TRAP);
    first.keys("Left");
    let mut second = first.second_window(game(PLAY, &TRAP, Seat::First));
    second.shows("does not count").shows("your unfinished game on it no longer counts");
    assert_eq!(first.games()[0].saved.attempt, Attempt::Helped);
    first.keys("Left").shows("You win").shows("another window");
    assert_eq!(verdicts(&first), [(false, Some(Outcome::Win))]);
}

#[test]
fn leaving_in_the_ais_last_pause_keeps_the_win() {
    let mut app = TestApp::new(game(PLAY, &TRAP, Seat::First), PACED);
    app.keys("Left").wait(1_000).keys("Left").shows("move 4 of 4");
    assert_eq!(verdicts(&app), [(true, Some(Outcome::Win))]);
    app.keys("t").wait(1_000).shows("You win");
    assert_eq!(verdicts(&app), [(true, Some(Outcome::Win))]);
}

#[test]
fn help_after_the_win_is_lost_needs_no_question_and_keeps_the_accuracy_up_to_it() {
    let mut app = TestApp::play(&TRAP);
    app.keys("Right w").lacks("Go ahead").keys("r t").lacks("Go ahead").shows("counts ·");
    app.keys("Left Left").shows("You win").shows("counts as a loss");
    app.keys("Esc 7").shows("custom 0 0 1").shows("Accuracy 0%");
}

#[test]
fn the_reason_that_a_game_counts_or_not_is_in_the_help() {
    let mut app = TestApp::play(&TRAP);
    app.keys("?").shows("This game counts: a first attempt").keys("Esc Left u");
    app.shows("does not count ·").keys("?").shows("its answers were shown");
    app.keys("Esc Esc 7").shows("not counted").keys("?").shows("its answers were shown");
}
