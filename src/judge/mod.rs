//! Well-known problems at online judges: their rules, limits, input and output.

mod format;
mod limits;
mod print_value;
mod read;

pub(crate) use format::{InputFormat, OutputFormat};
pub(crate) use limits::{Bounds, Limits};
pub(crate) use print_value::PrintValue;

use crate::ai::Strategy;
use crate::game::{Limit, Rules};
use crate::named::Named;
use crate::solve::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct JudgeProblem {
    name: &'static str,
    pub(crate) title: &'static str,
    pub(crate) problem: Problem,
    pub(crate) limits: Limits,
    pub(crate) input: InputFormat,
    pub(crate) print: &'static [PrintValue],
    pub(crate) output: OutputFormat,
    /// The names of the function that the judge calls, in its languages. None for a whole program.
    pub(crate) functions: &'static [&'static str],
    pub(crate) files: Option<Files>,
}

/// The files that a program reads and writes in its current folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Files {
    pub(crate) input: &'static str,
    pub(crate) output: &'static str,
}

const BILLION: i64 = 1_000_000_000;

/// The other entries differ from this one only where they say so.
const CSES_1097: JudgeProblem = JudgeProblem {
    name: "cses-1097",
    title: "Removal Game",
    problem: Problem { rules: Rules::Plain, against: None },
    limits: Limits::new(Bounds::new(1, 5_000), Bounds::new(-BILLION, BILLION)),
    input: InputFormat::Counted,
    print: &[PrintValue::First],
    output: OutputFormat::Values,
    functions: &[],
    files: None,
};

impl Named for JudgeProblem {
    const ALL: &'static [Self] = &[
        Self {
            name: "leetcode-486",
            title: "Predict the Winner",
            limits: Limits::new(Bounds::new(1, 20), Bounds::new(0, 10_000_000)),
            input: InputFormat::List,
            print: &[PrintValue::FirstWins],
            functions: &["predictTheWinner", "PredictTheWinner", "predict_the_winner"],
            ..CSES_1097
        },
        Self {
            name: "leetcode-877",
            title: "Stone Game",
            limits: Limits {
                even_count: true,
                odd_total: true,
                ..Limits::new(Bounds::new(2, 500), Bounds::new(1, 500))
            },
            input: InputFormat::List,
            print: &[PrintValue::FirstWins],
            functions: &["stoneGame", "stone_game"],
            ..CSES_1097
        },
        Self {
            name: "nowcoder",
            title: "纸牌博弈",
            limits: Limits::new(Bounds::new(1, 300), Bounds::new(1, 1_000)),
            print: &[PrintValue::WinnerScore],
            functions: &["cardGame", "card_game"],
            ..CSES_1097
        },
        CSES_1097,
        Self {
            name: "atcoder-dp-l",
            title: "Deque",
            limits: Limits::new(Bounds::new(1, 3_000), Bounds::new(1, BILLION)),
            print: &[PrintValue::Margin],
            ..CSES_1097
        },
        Self {
            name: "usaco-game1",
            title: "A Game (IOI 1996)",
            limits: Limits::new(Bounds::new(2, 100), Bounds::new(1, 200)),
            input: InputFormat::Wrapped,
            print: &[PrintValue::First, PrintValue::Second],
            files: Some(Files { input: "game1.in", output: "game1.out" }),
            ..CSES_1097
        },
        Self {
            name: "uva-10891",
            title: "Game of Sum",
            problem: Problem { rules: Rules::take(Limit::ANY), against: None },
            // The statement gives no range of values, and its sample has negative ones.
            limits: Limits::new(Bounds::new(1, 100), Bounds::new(-1_000, 1_000)),
            input: InputFormat::Cases,
            print: &[PrintValue::Margin],
            ..CSES_1097
        },
        Self {
            name: "two-ends",
            title: "Two Ends (POJ 2738)",
            problem: Problem { rules: Rules::Plain, against: Some(Strategy::Greedy) },
            limits: Limits {
                even_count: true,
                most_total: Some(1_000_000),
                ..Limits::new(Bounds::new(2, 1_000), Bounds::new(1, 1_000_000))
            },
            input: InputFormat::CaseLines,
            print: &[PrintValue::Margin],
            output: OutputFormat::TwoEnds,
            ..CSES_1097
        },
    ];

    fn name(self) -> &'static str {
        self.name
    }
}
