use proptest::prelude::{prop, prop_assert, prop_assert_eq, proptest};
use proptest::test_runner::{Config, RngSeed};

use crate::ai::{Player, Seed, Strategy};
use crate::deal::{Deal, Level, Rank};
use crate::game::{End, Margin, Pick, Points, Row, Rules, Seat};
use crate::messages::Message;
use crate::state::*;

const TRAP: [Points; 4] = [1, 2, 100, 4];
const PLAY: Setup = Setup::new(Mode::Play, true);
const PRACTICE: Setup = Setup::new(Mode::Practice, true);

impl Deal {
    pub(crate) fn example(values: &[Points], seat: Seat) -> Self {
        Self::own(Row::from_values(values.iter().copied()).unwrap(), Rules::Plain, seat)
    }
}

impl GameState {
    /// You against the perfect AI on your own row.
    pub(crate) fn example(values: &[Points], seat: Seat) -> Self {
        Self::against(Deal::example(values, seat), Player::PERFECT, Seed(0)).unwrap()
    }

    /// The game after these moves, by whichever seat has the turn.
    pub(crate) fn after(mut self, moves: &str) -> Self {
        for pick in Pick::parse_all(moves).unwrap() {
            self.take(pick).unwrap();
        }
        self
    }
}

fn start(setup: Setup, values: &[Points], seat: Seat) -> PlayState {
    PlayState::new(setup, Deal::example(values, seat), Seed(0)).unwrap()
}

fn watch(values: &[Points], strategy: Strategy) -> WatchState {
    let opponent = Player::Ai(strategy);
    let second = Player::Ai(strategy);
    let setup = Setup { opponent, second, ..Setup::new(Mode::Watch, true) };
    WatchState::new(setup, Deal::example(values, Seat::First), Seed(0)).unwrap()
}

/// Sends `L` and `R` as a person's moves and `.` as the AI's. Returns the games to be saved.
fn send<S: Activity>(state: &mut S, moves: &str) -> Vec<SavedGame> {
    let command = |letter| {
        End::from_letter(letter)
            .map_or(BoardCommand::AutoMove, |end| BoardCommand::Take(end.into()))
    };
    let effects = moves.chars().flat_map(|letter| state.update(command(letter).into()).effects);
    let game =
        |effect| if let Effect::Save(Save::Game(_, game)) = effect { Some(*game) } else { None };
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
fn every_kind_of_help_marks_a_game_as_helped_and_the_next_starts_clean() {
    use PlayCommand::{Board, Hint, OpenTables, Undo};
    let fold = Board(BoardCommand::Fold(FoldCommand::Begin));
    for help in [Hint, OpenTables, fold, Undo] {
        let mut state = start(PLAY, &TRAP, Seat::First);
        send(&mut state, "L.");
        if help == Undo {
            assert_eq!(state.update(help).notice, Some(Message::NowHelped));
        } else {
            for answer in [PlayCommand::Confirm { yes: false }, help] {
                assert!(state.update(help).effects.is_empty());
                assert_eq!(state.question(), Some(Message::HelpQuestion));
                assert!(!state.attempt().is_helped());
                let _ = state.update(answer);
            }
        }
        assert!(state.attempt().is_helped());
        assert!(!state.update(Hint).events.is_empty(), "it asks only once");
        let _ = state.update(PlayCommand::Rematch);
        assert!(!state.attempt().is_helped() && state.hints() == Hints::Off);
    }
}

#[test]
fn a_game_is_saved_at_every_change_from_a_persons_first_move_on() {
    let mut state = start(PLAY, &[5, 7, 4, 5, 8], Seat::Second);
    assert_eq!(send(&mut state, "."), []);
    assert!(state.update(PlayCommand::Hint).effects.is_empty());
    let saves = send(&mut state, "LL..");
    assert_eq!(Vec::from_iter(saves.iter().map(|saved| saved.moves.len())), [2, 3]);
}

#[test]
fn a_saved_game_resumes_as_it_stood() {
    let setup = Setup { opponent: Player::RANDOM, tutor: false, ..PRACTICE };
    let mut state =
        PlayState::new(setup, Deal::new(Level::Normal, Seed(2)).unwrap(), Seed(4)).unwrap();
    let entry = send(&mut state, "L.R").pop().unwrap().saved_at(0);
    let mut resumed = PlayState::resume(entry, false).unwrap();
    assert_eq!(resumed.hints(), Hints::Results);
    assert_eq!(send(&mut resumed, ".L.L."), send(&mut state, ".L.L."));
}

#[test]
fn taking_over_seats_the_person_whose_turn_it_is() {
    let mut watched = watch(&TRAP, Strategy::Greedy);
    send(&mut watched, ".");
    let saved = send(&mut PlayState::take_over(watched.game()), "R").remove(0);
    assert_eq!((saved.deal.seat, saved.preset_moves), (Seat::Second, 1));
    assert!(saved.attempt.is_helped());
    assert_eq!(saved.opponent, Player::Ai(Strategy::Greedy));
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
        assert_eq!(game.commentary().standing().to_string(), format!("Prediction: {prediction}"));
        assert_eq!(game.played_out().commentary().standing().to_string(), result);
    }
}

#[test]
fn the_prediction_states_its_assumption_against_a_fallible_opponent() {
    for opponent in [Player::Human, Player::Ai(Strategy::Greedy)] {
        let text = start(Setup { opponent, ..PLAY }, &TRAP, Seat::First)
            .game()
            .commentary()
            .standing()
            .to_string();
        assert!(text.ends_with(" by 95, assuming perfect play"), "{text}");
    }
}

#[test]
fn a_row_that_cannot_be_won_says_so_until_the_first_move() {
    let game = GameState::example(&[1, 5, 2], Seat::First);
    let aim = "You cannot win this row against perfect play. Aim for par.";
    assert_eq!(game.commentary().aim().unwrap().to_string(), aim);
    assert_eq!(game.after("R").commentary().aim(), None);
}

#[test]
fn the_advice_gives_the_folded_row_and_says_whom_it_is_for() {
    let valley = Vec::from_iter((-20..=21).map(i64::abs));
    for (values, advice) in [
        (&[4, 5, 8, 1, 6, 0, 3, 4, 6, 1][..], "The row folds to 4, -12. ★ Best for you: the left."),
        (&[3, 1, 3], "The row folds to 3, 1, 3. ★ Best for you: either end."),
        (&[10, 100, 10], "The row folds to -80. ★ Best for you: either end."),
        (
            &valley,
            "The row folds to 20, 19, 18, 17, 16, ..., 17, 18, 19, 20, 21. ★ Best for you: the right.",
        ),
        (&[-4], "Only the -4 is left."),
    ] {
        assert_eq!(
            GameState::example(values, Seat::First).coach().advice(true).unwrap().to_string(),
            advice
        );
    }
}

/// The mover's margin after taking each end, by trying every line of play.
fn brute_force(cards: &[Points]) -> [Points; 2] {
    let best = |rest: &[Points]| {
        if rest.is_empty() { 0 } else { *brute_force(rest).iter().max().unwrap() }
    };
    let last = cards.len() - 1;
    [cards[0] - best(&cards[1..]), cards[last] - best(&cards[..last])]
}

/// Folds the rightmost peak first, unlike the code under test.
fn fold_by_hand(mut row: Vec<Points>) -> Vec<Points> {
    while let Some(at) = row.windows(3).rposition(|three| three[1] >= three[0].max(three[2])) {
        let value = row[at] - row[at + 1] + row[at + 2];
        row.splice(at..at + 3, [value]);
    }
    row
}

fn numbers_in(message: &Message) -> Vec<Points> {
    let text = message.to_string();
    text.split([' ', ',', ':', '.', '(', ')']).filter_map(|word| word.parse().ok()).collect()
}

proptest! {
    #![proptest_config(Config {
        cases: 4_000,
        rng_seed: RngSeed::Fixed(486),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn every_number_in_an_explanation_is_true_and_its_move_is_best(
        row in prop::collection::vec(-4..=9_i64, 4..=13),
        opening in prop::sample::select(&["LL", "LR", "RL", "RR"][..]),
    ) {
        let game = GameState::example(&row, Seat::First).after(opening);
        let cards = &row[opening.matches('L').count()..row.len() - opening.matches('R').count()];
        let folded = fold_by_hand(cards.to_vec());
        let [left, right] = brute_force(cards);

        let advice = game.coach().advice(true).unwrap();
        prop_assert_eq!(&numbers_in(&advice), &folded);
        let text = advice.to_string();
        prop_assert_eq!(text.ends_with("the right."), left < right, "{}", text);
        prop_assert_eq!(text.ends_with("the left."), left > right, "{}", text);

        let sums = game.peaks().fold_sums();
        prop_assert_eq!(2 * sums.len(), cards.len() - folded.len());
        for sum in &sums {
            let [x, m, y, value] = numbers_in(sum)[..] else { unreachable!() };
            prop_assert!(m >= x.max(y) && x - m + y == value, "{}", sum);
        }

        let so_far = game.position().margin(Seat::First).0;
        let comparison = Comparison::new(game, Some(End::Left.into())).unwrap();
        for (line, worth) in comparison.lines().iter().zip([left, right]) {
            let [own, other] = Seat::ALL.map(|seat| comparison.score(line, seat, comparison.steps()));
            prop_assert_eq!((own - other, line.result), (so_far + worth, Margin(so_far + worth)));
            prop_assert!(line.cards.iter().map(|it| it.card.value()).eq(cards.iter().copied()));
        }
    }
}

#[test]
fn both_lines_of_a_ring_show_its_cards_in_the_order_that_they_were_dealt() {
    let ring = GameState::at_start(Row::from_values([1, 9, 2]).unwrap(), Rules::Ring).unwrap();
    let comparison = Comparison::new(ring, Some(Pick::Opening(2))).unwrap();
    let owners =
        |line: &Line| Vec::from_iter(line.cards.iter().map(|it| (it.card.value(), it.owner)));
    let [taken, best] = comparison.lines().each_ref().map(owners);
    assert_eq!(taken, [(1, Seat::First), (9, Seat::Second), (2, Seat::First)]);
    assert_eq!(best, [(1, Seat::First), (9, Seat::First), (2, Seat::Second)]);
    let sentence = "With card 2 (the 9), First gets the 9, and Second gets the 2.";
    assert_eq!(comparison.difference().to_string(), sentence);
}

#[test]
fn a_retry_goes_back_to_the_move_that_lost_the_win_also_in_a_resumed_game() {
    let mut state = start(PLAY, &[1, 2, 100, 4, 3, 3, 1, 1], Seat::First);
    send(&mut state, "R.");
    assert!(!state.can_explain());
    let saved = send(&mut state, "R.R.").pop().unwrap();
    let lost_at = state.game().losing_move().unwrap();
    for mut state in [state, PlayState::resume(saved.saved_at(0), true).unwrap()] {
        assert_eq!(state.update(PlayCommand::RetryMistake).notice, None);
        assert_eq!(state.game().moves().len(), lost_at);
        assert!(state.game().prediction() > Margin(0) && !state.can_explain());
    }

    let mut hopeless = start(PLAY, &[1, 5, 2], Seat::First);
    send(&mut hopeless, "R.");
    assert!(!hopeless.can_explain());
}

#[test]
fn each_rule_of_thumb_gives_its_own_reason() {
    for (strategy, reason) in [
        (Strategy::Perfect, "the 1 on the left."),
        (Strategy::Greedy, "the 4 on the right: nothing on offer was bigger. That cost 190."),
        (Strategy::Lookahead, "the 1 on the left: it nets -3 after the biggest reply."),
        (
            Strategy::Parity,
            "the 1 on the left: the odd places add up to 101 and the even ones to 6.",
        ),
    ] {
        let update = watch(&TRAP, strategy).update(BoardCommand::AutoMove.into());
        assert_eq!(update.events[0].to_string(), format!("First took {reason}"));
    }
}

#[test]
fn a_review_adds_up_and_says_why() {
    let review = Report::new(GameState::example(&TRAP, Seat::First).after("RRLL"));
    let [sum, _, turning] = review.summary().each_ref().map(Message::to_string);
    assert_eq!(sum, "Par was +95. You gave away 192 and the AI 0, so the margin is -97.");
    assert_eq!(turning, "The game turned at move 1, on your 4.");
    assert_eq!(Vec::from_iter(review.game().predictions()), [95, -95, -95, -97, -97].map(Margin));
    let better = "The row folds to 1, -94, whose bigger end is on the left.";
    assert_eq!(
        review.game().peaks().folded_before(&review.grades().moves()[0]).unwrap().to_string(),
        better
    );
}

/// Seed 7's puzzle at rank 1 is won by taking the left three times. `r` is a retry.
fn puzzle_events(mut state: PuzzleState, moves: &str) -> Vec<ProgressEvent> {
    let command = |letter| match End::from_letter(letter) {
        Some(end) => BoardCommand::Take(end.into()).into(),
        None if letter == 'r' => PuzzleCommand::Retry,
        None => BoardCommand::AutoMove.into(),
    };
    let effects = moves.chars().flat_map(|letter| state.update(command(letter)).effects);
    let event =
        |effect| if let Effect::Save(Save::Progress(it)) = effect { Some(it) } else { None };
    effects.filter_map(event).collect()
}

#[test]
fn only_the_first_try_at_a_fresh_puzzle_of_your_rank_moves_the_rank() {
    let puzzle = |chosen, own_rank: u8| {
        let progress = Progress { rank: own_rank.into(), ..Progress::default() };
        PuzzleState::new(Some(Rank::from(1)), chosen, Seed(7), progress)
    };
    assert_eq!(puzzle_events(puzzle(None, 1), "L.L.L."), [ProgressEvent::Solved]);
    assert_eq!(puzzle_events(puzzle(None, 1), "RrL.L.L."), [ProgressEvent::Missed]);
    assert_eq!(puzzle_events(puzzle(Some(Seed(7)), 1), "L.L.L."), []);
    assert_eq!(puzzle_events(puzzle(None, 2), "L.L.L."), []);
}
