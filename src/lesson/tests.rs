use super::step::Goal;
use super::*;
use crate::game::{End, Margin};
use crate::state::GameState;

fn steps() -> impl Iterator<Item = &'static Step> {
    LESSONS.iter().flat_map(|lesson| &lesson.steps)
}

/// Every way that a step's rule lets it be played, each to the point where it is decided.
fn endings(step: &Step, mut state: GameState) -> Vec<(StepStatus, GameState)> {
    state.reply();
    match step.standing(&state) {
        StepStatus::Open => (End::ALL.into_iter().filter(|&end| step.allows(&state, end)))
            .flat_map(|end| endings(step, state.clone().after(&end.letter().to_string())))
            .collect(),
        decided => vec![(decided, state)],
    }
}

fn results(id: &str, step: usize) -> Vec<Margin> {
    let step = &LESSONS.iter().find(|lesson| lesson.id == id).unwrap().steps[step];
    let reached =
        endings(step, step.state()).into_iter().filter(|end| end.0 == StepStatus::Reached);
    let mut margins: Vec<_> = reached.map(|(_, state)| state.prediction()).collect();
    margins.dedup();
    margins
}

#[test]
fn every_step_can_be_completed_and_every_test_can_be_failed() {
    for step in steps() {
        let state = step.state();
        let standings: Vec<_> = endings(step, state.clone()).into_iter().map(|end| end.0).collect();
        assert_ne!(
            standings.contains(&StepStatus::Reached),
            !step.questions(&state).is_empty(),
            "{step:?}"
        );
        assert_eq!(
            standings.contains(&StepStatus::Missed),
            matches!(step.goal, Goal::Win | Goal::Par),
            "{step:?}"
        );
        assert_eq!(step.miss.is_empty(), step.goal == Goal::Finish, "{step:?}");
    }
}

#[test]
fn every_number_in_the_text_comes_from_the_engine() {
    for step in steps() {
        for template in [&step.say, &step.miss, &step.done] {
            let mut prose = template.split(['{', '}']).step_by(2);
            assert!(prose.all(|words| !words.contains(|c: char| c.is_ascii_digit())), "{template}");
            assert!(!facts::fill_in(template, &step.state()).contains('{'), "{template}");
        }
    }
}

#[test]
fn every_step_that_asks_for_a_win_or_for_par_can_be_won() {
    for step in steps().filter(|step| matches!(step.goal, Goal::Win | Goal::Par)) {
        assert!(step.state().par() > Margin(0), "{step:?}");
    }
}

#[test]
fn the_bigger_end_loses_the_row_that_the_smaller_wins() {
    assert_eq!(results("greed", 0), [Margin(6 - 101)]);
    assert!(results("greed", 1).contains(&Margin(101 - 6)));
}

#[test]
fn the_odd_even_trick_wins_and_on_the_second_row_falls_short_of_par() {
    assert_eq!(results("parity", 1), [Margin((9 + 8 + 4) - (5 + 2 + 7))]);
    assert_eq!(results("parity", 2), [Margin(7 - 6)]);
    assert_eq!(results("parity", 3), [Margin(8 - 5)]);
}

#[test]
fn a_folded_row_has_the_par_of_its_original() {
    assert_eq!(results("folding", 1), [Margin(6 - (4 - 9 + 3))]);
    assert_eq!(results("folding", 2), results("folding", 1));
}

#[test]
fn the_tables_are_asked_for_diagonal_by_diagonal() {
    let step = steps().find(|step| step.goal == Goal::Fill).unwrap();
    let answers: Vec<_> =
        step.questions(&step.state()).iter().map(|question| question.answer).collect();
    // From the recurrence, for 3, 9, 1, 2: fmap then gmap for each span.
    assert_eq!(answers, [9, 3, 9, 1, 2, 1, 4, 9, 10, 2, 11, 4]);
}
