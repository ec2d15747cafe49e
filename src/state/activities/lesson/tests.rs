use std::collections::BTreeSet;

use super::step::{Goal, Step};
use super::*;
use crate::ai::Seed;
use crate::deal::{Deal, Level};
use crate::game::Margin;
use crate::messages::{Form, Message};
use crate::state::{Activity, GameState};

const TEXT: &str = include_str!("../../../../assets/messages/en/lessons.ftl");

fn steps() -> impl Iterator<Item = (&'static Step, LessonState)> {
    LESSONS.iter().enumerate().flat_map(|(index, lesson)| {
        lesson
            .steps
            .iter()
            .zip(0..)
            .map(move |(step, number)| (step, LessonState::at(index, number)))
    })
}

/// Every way that a step's rule lets it be played, each to the point where it is decided.
fn endings(step: &Step, mut game: GameState) -> Vec<(StepStatus, GameState)> {
    game.ai_move();
    match step.status(&game) {
        StepStatus::Open => {
            (game.position().legal_moves().filter(|&pick| step.allows(&game, pick)))
                .flat_map(|pick| endings(step, game.clone().after(&pick.to_string())))
                .collect()
        }
        decided => vec![(decided, game)],
    }
}

fn results(id: &str, step: usize) -> Vec<Margin> {
    let step = &LESSONS.iter().find(|lesson| lesson.id == id).unwrap().steps[step];
    let reached = endings(step, step.game()).into_iter().filter(|end| end.0 == StepStatus::Reached);
    let mut margins: Vec<_> = reached.map(|(_, game)| game.prediction()).collect();
    margins.dedup();
    margins
}

#[test]
fn every_step_can_be_completed_and_every_test_can_be_failed() {
    for (step, state) in steps() {
        let statuses: Vec<_> = endings(step, step.game()).into_iter().map(|end| end.0).collect();
        assert_eq!(statuses.contains(&StepStatus::Reached), state.is_played(), "{step:?}");
        let can_fail = matches!(step.goal, Goal::Win | Goal::Par);
        assert_eq!(statuses.contains(&StepStatus::Missed), can_fail, "{step:?}");
        assert!(!can_fail || state.game().par() > Margin(0), "{step:?}");
    }
}

#[test]
fn the_catalogue_has_the_text_of_every_step_and_no_other() {
    let mut texts = Vec::from_iter(LESSONS.iter().map(course::Lesson::title));
    for (step, state) in steps() {
        texts.extend([StepStatus::Open, StepStatus::Reached].map(|status| state.text(status)));
        texts.extend((step.goal != Goal::Finish).then(|| state.text(StepStatus::Missed)));
    }
    let mut used = BTreeSet::new();
    for text in &texts {
        // Formatting asserts that every variable has a value.
        assert!(text.text(Form::Plain).is_ascii(), "{text}");
        let Message::Lesson { id, .. } = text else { panic!("{text}") };
        used.insert(id.as_str());
    }
    let defined = TEXT.lines().filter(|line| line.starts_with("lesson-"));
    assert_eq!(used, defined.filter_map(|line| line.split(' ').next()).collect());
}

#[test]
fn every_number_in_the_text_comes_from_the_engine() {
    let lines = TEXT.lines().filter(|line| !line.starts_with('#'));
    for (_, text) in lines.filter_map(|line| line.split_once(" = ")) {
        let mut prose = text.split(['{', '}']).step_by(2);
        assert!(prose.all(|words| !words.contains(|c: char| c.is_ascii_digit())), "{text}");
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
fn the_coached_deals_are_real_hard_ones_and_end_at_par() {
    for (index, seed, par) in [(0, 2, 4), (1, 6, 4)] {
        let deal = Deal::new(Level::Hard, Seed(seed)).unwrap();
        assert_eq!(Vec::from_iter(deal.row.values()), course::HARD_DEALS[index]);
        assert_eq!(results("hard-deal", index + 1), [Margin(par)]);
    }
}
