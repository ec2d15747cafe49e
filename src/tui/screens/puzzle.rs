//! An endless run of puzzles.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::{Flow, Screen};
use crate::ai::{Graded, Seed};
use crate::deal::{Puzzle, Rank};
use crate::game::{Outcome, Seat};
use crate::round::{Round, hint};
use crate::store::{Milestone, Progress};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::Command;
use crate::tui::stage::{Scene, Stage, TABLES};
use crate::tui::theme::Role;
use crate::tui::widgets::{Detail, Note};

const NEXT: Command = Command::new(&[Char('n'), Enter], &[Action::Next], "go on to another puzzle")
    .labelled("next puzzle");
const SKIP: Command =
    Command::new(&[Char('n')], &[Action::Next], "skip to another puzzle").labelled("skip");
const RETRY: Command =
    Command::new(&[Char('r'), Enter], &[Action::Again], "try this puzzle again").labelled("retry");

pub(super) struct Puzzles {
    puzzle: Puzzle,
    stage: Stage,
    /// The move that let the win go, while its refutation is on the board.
    miss: Option<Graded>,
    /// Only the first try at a puzzle counts.
    first_try: bool,
    solved: bool,
    /// The rank that solving it has raised the player to.
    promotion: Option<Rank>,
    progress: Progress,
}

impl Puzzles {
    pub(super) fn new(rank: Option<Rank>, seed: Option<Seed>, context: &mut Context) -> Self {
        let progress = context.progress().clone();
        let puzzle = Puzzle::new(
            rank.unwrap_or(progress.rank),
            seed.unwrap_or_else(|| context.fresh_seed()),
        );
        Self {
            stage: stage(&puzzle, context),
            puzzle,
            miss: None,
            first_try: true,
            solved: false,
            promotion: None,
            progress,
        }
    }

    /// Notices a miss or a solution. After a miss, perfect play runs on to show where it leads.
    fn judge(&mut self, context: &mut Context) {
        let round = &self.stage.round;
        let milestone = if self.miss.is_some() || self.solved {
            return;
        } else if round.prediction().outcome() != Outcome::Win {
            self.miss = round.last_mistake();
            self.stage.follow(&round.played_out());
            Milestone::Missed
        } else if round.game().is_over() {
            self.solved = true;
            Milestone::Solved
        } else {
            return;
        };
        if self.first_try {
            context.note(milestone);
            let before = std::mem::replace(&mut self.progress, context.progress().clone());
            self.promotion = Some(self.progress.rank).filter(|&rank| rank > before.rank);
        }
    }

    fn notes(&self) -> Vec<Note> {
        let round = &self.stage.round;
        Note::those_given(match self.miss {
            Some(miss) => {
                let made = miss.made;
                let line = made
                    .span
                    .without(made.end)
                    .map(|rest| round.line_phrase(rest, made.seat.other()));
                let refutation =
                    line.map(|line| format!("At best you then {}: {line}.", hint(miss.result)));
                [
                    (
                        Role::Bad,
                        Some(format!("The {} on the {} lets the win go.", made.card, made.end)),
                    ),
                    (Role::Base, refutation),
                ]
            }
            None if self.solved => {
                let praise =
                    if self.first_try { "★ Solved at the first try." } else { "Solved." };
                let promotion =
                    self.promotion.map(|rank| format!("You move up to rank {}.", rank.number()));
                [(Role::Good, Some(praise.into())), (Role::Strong, promotion)]
            }
            None if round.is_begun() => [
                (Role::Base, round.last_move_phrase()),
                (Role::Strong, Some("Still winning. Play it out.".into())),
            ],
            None => [
                (
                    Role::Strong,
                    Some("Only one of the two moves wins. Find it, then play the win out.".into()),
                ),
                (Role::Base, None),
            ],
        })
    }
}

fn stage(puzzle: &Puzzle, context: &Context) -> Stage {
    Stage::new(Round::set_up(puzzle.game.clone(), Seat::First), context)
}

impl Screen for Puzzles {
    fn about(&self) -> &'static str {
        self.stage.about(
            "A game is under way, and exactly one move wins it. Always taking the \
            bigger end will not do, though it may be right at first. Only your first try counts: \
            two solved in a row raise your rank, and a miss lowers it.",
        )
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let [_, step, ..] = self.stage.transport_commands();
        let own = match self.miss {
            Some(_) => vec![
                RETRY,
                NEXT,
                TABLES,
                if self.stage.is_running() { step.unlabelled() } else { step },
            ],
            None if self.solved => vec![NEXT, RETRY, TABLES],
            None => vec![SKIP],
        };
        self.stage.commands(own, context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Next => *self = Self::new(None, None, context),
            Action::Again => {
                self.stage = stage(&self.puzzle, context);
                (self.miss, self.promotion, self.solved, self.first_try) =
                    (None, None, false, false);
            }
            _ => self.stage.update(action, context),
        }
        self.judge(context);
        Flow::Stay
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn take_stock(&mut self, context: &mut Context) {
        self.judge(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let details = [
            (format!("rank {} of {}", self.puzzle.rank.number(), Rank::TOP), 3),
            (format!("seed {}", self.puzzle.seed), 0),
            (format!("solved {}", self.progress.solved), 1),
            (format!("streak {}", self.progress.streak), 2),
        ];
        let details = details.map(|(text, need)| Detail { text, need }).into();
        self.stage.draw(
            canvas,
            area,
            &Scene { details, ..self.stage.scene("Puzzle", self.notes()) },
        );
    }
}
