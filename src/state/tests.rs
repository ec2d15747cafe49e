use jiff::Timestamp;

use super::*;
use crate::deal::{DealSpec, Level};

impl GameState {
    /// You against the perfect AI on your own row.
    pub(crate) fn example(values: &[Points], seat: Seat) -> Self {
        let row = Row::from_values(values.iter().copied()).unwrap();
        Self::against(Deal::own(row, seat), Player::PERFECT, Seed(0))
    }

    /// The round after these moves, by whichever seat has the turn.
    pub(crate) fn after(mut self, moves: &str) -> Self {
        for letter in moves.chars() {
            self.apply_move(End::from_letter(letter).unwrap()).unwrap();
        }
        self
    }
}

fn trap() -> GameState {
    GameState::example(&[1, 2, 100, 4], Seat::First)
}

fn exhibition(values: &[Points], strategy: Strategy) -> GameState {
    let deal = GameState::example(values, Seat::First).deal;
    GameState::between(deal, BySeat::from_fn(|_| Player::Ai(strategy)), Seed(0))
}

#[test]
fn each_side_moves_only_in_its_own_turn() {
    let mut state = trap();
    assert_eq!(state.reply(), None);
    assert!(matches!(state.attempt(End::Left), Attempt::Taken(_)));
    assert_eq!(state.attempt(End::Left), Attempt::OutOfTurn);
    assert!(state.reply().is_some());
}

#[test]
fn the_tutor_asks_once_before_a_blunder_and_lets_a_slip_pass() {
    let mut state = trap().with_assistance(Assistance::practice(true));
    assert_eq!(state.attempt(End::Right), Attempt::Questioned);
    assert_eq!(
        state.tutor_phrase().unwrap(),
        "The 4 turns a win by 95 into a loss by 95. Take it anyway?"
    );
    assert!(matches!(state.attempt(End::Right), Attempt::Taken(_)));
    state.reply();
    assert!(matches!(state.attempt(End::Left), Attempt::Taken(_)));
}

#[test]
fn undo_takes_back_the_reply_too_and_never_the_ais_opening() {
    let mut state = GameState::example(&[5, 7, 4, 5, 8], Seat::Second).after("RLLR");
    assert!(state.undo());
    assert_eq!(state.game().letters(), "RLL");
    assert!(state.undo());
    assert!(!state.undo());
    assert_eq!(state.game().letters(), "R");
}

#[test]
fn hints_and_undo_mark_a_game_as_assisted_and_the_next_starts_clean() {
    let (mut hinted, mut undone, mut untouched) = (trap(), trap().after("LL"), trap());
    hinted.toggle_hints();
    undone.undo();
    untouched.undo();
    assert_eq!([&hinted, &undone, &untouched].map(GameState::is_assisted), [true, true, false]);
    assert!(!hinted.again().is_assisted() && !hinted.again().assistance().hints);
}

#[test]
fn a_saved_round_resumes_as_it_stood() {
    let deal = DealSpec::new(Level::Normal, Seed(9)).deal().unwrap();
    let state = GameState::against(deal, Player::Ai(Strategy::Random), Seed(4))
        .with_assistance(Assistance::practice(true))
        .after("LRR");
    let resumed = GameState::resume(&state.to_saved(Timestamp::UNIX_EPOCH), true);
    assert_eq!(format!("{resumed:?}"), format!("{state:?}"));
}

#[test]
fn taking_over_seats_the_person_whose_turn_it_is() {
    let state = exhibition(&[1, 2, 100, 4], Strategy::Greedy).after("R").taken_over();
    assert_eq!((state.you(), state.deal.seat), (Some(Seat::Second), Seat::Second));
    assert_eq!(state.opponent(), Player::Ai(Strategy::Greedy));
    assert!(state.is_assisted());
}

#[test]
fn predictions_and_results_use_the_agreed_phrases() {
    let long = [5, 7, 4, 5, 8, 1, 6, 0, 3, 4, 6, 1, 7];
    for (mut state, prediction, result) in [
        (GameState::example(&long, Seat::Second), "you win by 7", "You win 32 to 25"),
        (GameState::example(&long, Seat::First), "AI wins by 7", "AI wins 32 to 25"),
        (GameState::example(&[9, 9], Seat::First), "a draw", "Draw, 9 each"),
        (exhibition(&long, Strategy::Perfect), "Second wins by 7", "Second wins 32 to 25"),
    ] {
        assert_eq!(state.prediction_phrase(), format!("Prediction: {prediction}"));
        while state.move_like(Strategy::Perfect).is_some() {}
        assert_eq!(state.result_phrase(), result);
    }
}

#[test]
fn the_prediction_states_its_assumption_against_a_fallible_opponent() {
    for opponent in [Player::Human, Player::Ai(Strategy::Greedy)] {
        let phrase = GameState::against(trap().deal, opponent, Seed(0)).prediction_phrase();
        assert!(phrase.ends_with(" by 95, assuming perfect play"), "{phrase}");
    }
}

#[test]
fn a_row_that_cannot_be_won_says_so_until_the_first_move() {
    let state = GameState::example(&[1, 5, 2], Seat::First);
    let aim = "You cannot win this row against perfect play. Aim for par: lose by 2.";
    assert_eq!(state.aim_phrase().unwrap(), aim);
    assert_eq!(state.after("R").aim_phrase(), None);
}

#[test]
fn advice_names_what_a_move_opens_and_the_reply() {
    for (values, advice) in [
        (
            &[1, 2, 100, 4][..],
            "Take the 1 on the left: it opens the 2, which the best reply takes. \
             The 4 on the right would open the 100 and cost 190.",
        ),
        (
            &[10, 100, 10],
            "Both ends come to the same. The 10 on the left opens the 100, which the best reply \
             takes.",
        ),
        (
            &[3, 8],
            "Take the 8 on the right: it leaves only the 3. The 3 on the left would cost 10.",
        ),
        (
            &[9, 1, 2, 8],
            "Take the 9 on the left: it opens the 1, and the best reply takes the 8. \
             The 8 on the right would open the 2 and cost 2.",
        ),
        (&[-4], "Only the -4 is left."),
    ] {
        assert_eq!(GameState::example(values, Seat::First).advice().unwrap(), advice);
    }
}

#[test]
fn each_strategy_gives_its_own_reason() {
    for (strategy, reason) in [
        (Strategy::Greedy, "the 4 on the right: it was the bigger end. That cost 190."),
        (
            Strategy::Lookahead,
            "the 1 on the left: less the bigger end that it leaves, that is -3 against -96.",
        ),
        (
            Strategy::Parity,
            "the 1 on the left: the odd places add up to 101 and the even ones to 6.",
        ),
    ] {
        let mut state = exhibition(&[1, 2, 100, 4], strategy);
        let made = state.reply().unwrap();
        assert!(
            state.reason(made).starts_with(&format!("First took {reason}")),
            "{}",
            state.reason(made)
        );
    }
}

#[test]
fn a_recap_adds_up_and_shows_the_better_line() {
    let game_review = GameReview::new(trap().after("RRLL"));
    assert_eq!(
        game_review.sum_phrase(),
        "Par +95, minus your costs 192, plus the AI's 0, makes -97"
    );
    assert_eq!(game_review.turning_phrase(), "The game turned at move 1, on your 4.");
    assert_eq!(game_review.predictions(), [95, -95, -95, -97, -97].map(Margin));
    let better = "Better was the 1 on the left, for a win by 95: You 1, AI 2, You 100, AI 4.";
    assert_eq!(game_review.better_phrase(&game_review.review.moves[0]).unwrap(), better);
}
