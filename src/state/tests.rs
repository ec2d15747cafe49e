use super::*;
use crate::ai::{Player, Seed, Strategy};
use crate::deal::{Deal, Level};
use crate::game::{End, Margin, Points, Row, Seat};
use crate::messages::Message;

const TRAP: [Points; 4] = [1, 2, 100, 4];
const PLAY: Setup = Setup::new(Mode::Play, true);
const PRACTICE: Setup = Setup::new(Mode::Practice, true);

impl Deal {
    pub(crate) fn example(values: &[Points], seat: Seat) -> Self {
        Self::own(Row::from_values(values.iter().copied()).unwrap(), seat)
    }
}

impl GameState {
    /// You against the perfect AI on your own row.
    pub(crate) fn example(values: &[Points], seat: Seat) -> Self {
        Self::against(Deal::example(values, seat), Player::PERFECT, Seed(0))
    }

    /// The game after these moves, by whichever seat has the turn.
    pub(crate) fn after(mut self, moves: &str) -> Self {
        for letter in moves.chars() {
            self.take(End::from_letter(letter).unwrap()).unwrap();
        }
        self
    }
}

fn start(setup: Setup, values: &[Points], seat: Seat) -> PlayState {
    PlayState::new(setup, Deal::example(values, seat), Seed(0))
}

fn watch(values: &[Points], strategy: Strategy) -> WatchState {
    let (opponent, second) = (Player::Ai(strategy), Player::Ai(strategy));
    let setup = Setup { opponent, second, ..Setup::new(Mode::Watch, true) };
    WatchState::new(setup, Deal::example(values, Seat::First), Seed(0))
}

/// Sends `L` and `R` as a person's moves and `.` as the AI's. Returns the games to be saved.
fn send<S: Activity>(state: &mut S, moves: &str) -> Vec<SavedGame> {
    let command =
        |letter| End::from_letter(letter).map_or(BoardCommand::AutoMove, BoardCommand::Take);
    let effects = moves.chars().flat_map(|letter| state.update(command(letter).into()).effects);
    let game =
        |effect| if let Effect::Save(Save::Game(_, game)) = effect { Some(game) } else { None };
    effects.filter_map(game).collect()
}

fn letters(state: &impl Activity) -> String {
    state.game().history().letters()
}

#[test]
fn each_side_moves_only_in_its_own_turn() {
    let mut state = start(PLAY, &TRAP, Seat::First);
    send(&mut state, ".LRR..");
    assert_eq!(letters(&state), "LL");
}

#[test]
fn the_tutor_asks_once_before_a_blunder_and_lets_a_slip_pass() {
    let mut state = start(PRACTICE, &TRAP, Seat::First);
    send(&mut state, "R");
    let question = "The 4 turns a win by 95 into a loss by 95. Take it anyway?";
    assert_eq!(state.question().unwrap().to_string(), question);
    send(&mut state, "R.L");
    assert_eq!(letters(&state), "RRL");
}

#[test]
fn undo_takes_back_the_reply_too_and_never_the_ais_opening() {
    let mut state = start(PLAY, &[5, 7, 4, 5, 8], Seat::Second);
    send(&mut state, ".L.R");
    let undo = |()| (state.update(PlayCommand::Undo).board, state.game().moves().len());
    let expected = [(BoardChange::Jump, 3), (BoardChange::Jump, 1), (BoardChange::None, 1)];
    assert_eq!([(); 3].map(undo), expected);
}

#[test]
fn every_kind_of_help_marks_a_game_as_assisted_and_the_next_starts_clean() {
    use PlayCommand::{Hint, OpenTables, ToggleHints, Undo};
    for help in [Hint, ToggleHints, OpenTables, Undo] {
        let mut state = start(PLAY, &TRAP, Seat::First);
        send(&mut state, "L.");
        assert_eq!(state.update(help).notice, Some(Message::NowAssisted));
        assert!(state.is_assisted());
        assert!(state.update(PlayCommand::Rematch).effects.is_empty());
        assert!(!state.is_assisted() && !state.shows_hints());
    }
}

#[test]
fn a_game_is_saved_at_every_change_from_a_persons_first_move_on() {
    let mut state = start(PLAY, &[5, 7, 4, 5, 8], Seat::Second);
    assert_eq!(send(&mut state, "."), []);
    assert_eq!(state.update(PlayCommand::Hint).effects, []);
    let saves = send(&mut state, "LL..");
    assert_eq!(Vec::from_iter(saves.iter().map(|saved| saved.moves.len())), [2, 3]);
}

#[test]
fn a_saved_game_resumes_as_it_stood() {
    let setup = Setup { opponent: Player::RANDOM, tutor: false, ..PRACTICE };
    let mut state = PlayState::new(setup, Deal::new(Level::Normal, Seed(2)).unwrap(), Seed(4));
    let mut resumed = PlayState::resume(&send(&mut state, "L.R").pop().unwrap(), false);
    assert!(resumed.shows_hints());
    assert_eq!(send(&mut resumed, ".L.L."), send(&mut state, ".L.L."));
}

#[test]
fn taking_over_seats_the_person_whose_turn_it_is() {
    let mut watched = watch(&TRAP, Strategy::Greedy);
    send(&mut watched, ".");
    let saved = send(&mut PlayState::take_over(watched.game()), "R").remove(0);
    let GameOptions { opponent, assisted, preset_moves, .. } = saved.options;
    assert_eq!((saved.deal.seat, assisted, preset_moves), (Seat::Second, true, 1));
    assert_eq!(opponent, Player::Ai(Strategy::Greedy));
}

#[test]
fn predictions_and_results_use_the_agreed_phrases() {
    let long = [5, 7, 4, 5, 8, 1, 6, 0, 3, 4, 6, 1, 7];
    for (game, prediction, result) in [
        (GameState::example(&long, Seat::Second), "you win by 7", "You win 32 to 25"),
        (GameState::example(&long, Seat::First), "AI wins by 7", "AI wins 32 to 25"),
        (GameState::example(&[9, 9], Seat::First), "a draw", "Draw, 9 each"),
        (
            watch(&long, Strategy::Perfect).game().clone(),
            "Second wins by 7",
            "Second wins 32 to 25",
        ),
    ] {
        assert_eq!(game.standing().to_string(), format!("Prediction: {prediction}"));
        assert_eq!(game.played_out().standing().to_string(), result);
    }
}

#[test]
fn the_prediction_states_its_assumption_against_a_fallible_opponent() {
    for opponent in [Player::Human, Player::Ai(Strategy::Greedy)] {
        let text =
            start(Setup { opponent, ..PLAY }, &TRAP, Seat::First).game().standing().to_string();
        assert!(text.ends_with(" by 95, assuming perfect play"), "{text}");
    }
}

#[test]
fn a_row_that_cannot_be_won_says_so_until_the_first_move() {
    let game = GameState::example(&[1, 5, 2], Seat::First);
    let aim = "You cannot win this row against perfect play. Aim for par: lose by 2.";
    assert_eq!(game.aim().unwrap().to_string(), aim);
    assert_eq!(game.after("R").aim(), None);
}

#[test]
fn advice_names_what_a_move_opens_and_the_reply() {
    let advice = |values| GameState::example(values, Seat::First).advice().unwrap().to_string();
    assert_eq!(
        advice(&[9, 1, 2, 8]),
        "Take the 9 on the left: it opens the 1, and the best reply takes the 8. \
         The 8 on the right would open the 2 and cost 2."
    );
    assert_eq!(
        advice(&[3, 8]),
        "Take the 8 on the right: it leaves only the 3. The 3 on the left would cost 10."
    );
    assert_eq!(advice(&[-4]), "Only the -4 is left.");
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
        let update = watch(&TRAP, strategy).update(BoardCommand::AutoMove.into());
        let text = update.events[0].to_string();
        assert!(text.starts_with(&format!("First took {reason}")), "{text}");
    }
}

#[test]
fn a_review_adds_up_and_shows_the_better_line() {
    let review = GameReview::new(GameState::example(&TRAP, Seat::First).after("RRLL"));
    let [sum, _, turning] = review.summary().each_ref().map(Message::to_string);
    assert_eq!(sum, "Par +95, minus your costs 192, plus the AI's 0, makes -97");
    assert_eq!(turning, "The game turned at move 1, on your 4.");
    assert_eq!(Vec::from_iter(review.predictions()), [95, -95, -95, -97, -97].map(Margin));
    let better = "Better was the 1 on the left, for a win by 95: You 1, AI 2, You 100, AI 4.";
    assert_eq!(review.better(&review.grades().moves()[0]).unwrap().to_string(), better);
}
