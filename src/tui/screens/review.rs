//! A game gone through move by move, with each move's exact cost.

use std::rc::Rc;

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::{Flow, Play, Retry, Screen};
use crate::ai::{Grade, Graded};
use crate::game::Margin;
use crate::round::{Recap, Round};
use crate::tui::action::{Action, Step};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::Command;
use crate::tui::stage::{Scene, Stage, TABLES, TAKE_OVER};
use crate::tui::theme::Role;
use crate::tui::widgets::{Graph, Note};

const MISTAKE: Command = Command::new(
    &[Char('n'), Char('p')],
    &[Action::Mistake(Step::Forward), Action::Mistake(Step::Back)],
    "go to the next or the previous mistake",
)
.labelled("mistakes");
const RETRY: Command =
    Command::new(&[Char('r')], &[Action::Again], "retry your mistakes with the answers hidden")
        .labelled("retry them");

pub(super) struct Review {
    stage: Stage,
    recap: Rc<Recap>,
    predictions: Vec<i64>,
    /// `?` under each slip and `??` under each blunder, as chess writes them.
    signs: Vec<(usize, &'static str)>,
    /// The sum, the accuracy and the turning point.
    summary: [String; 3],
    can_retry: bool,
}

impl Review {
    pub(super) fn new(played: Round, context: &Context) -> Self {
        let mut stage = Stage::replaying(&played, context);
        stage.seek(0, context);
        let recap = Recap::new(played);
        let sign = |index: usize| {
            (index + 1, if recap.review.moves[index].grade() == Grade::Slip { "?" } else { "??" })
        };
        Self {
            stage,
            predictions: recap.predictions().iter().map(|margin| margin.0).collect(),
            signs: recap.review.mistakes().map(sign).collect(),
            summary: [recap.sum_phrase(), recap.accuracy_phrase(), recap.turning_phrase()],
            can_retry: !recap.own_mistakes().is_empty(),
            recap: Rc::new(recap),
        }
    }

    fn moves_made(&self) -> usize {
        self.stage.round.game().moves().len()
    }

    fn last_move(&self) -> Option<&Graded> {
        self.recap.review.moves.get(self.moves_made().checked_sub(1)?)
    }

    fn notes(&self) -> Vec<Note> {
        let [sum, accuracy, turning] = self.summary.clone();
        let Some(graded) = self.last_move() else {
            let advice = if self.signs.is_empty() {
                "→ steps through the game."
            } else {
                "→ steps through the game, and n jumps to a mistake."
            };
            let roles = [Role::Strong, Role::Base, Role::Base, Role::Muted];
            return Note::those_given(
                roles.into_iter().zip([sum, accuracy, turning, advice.into()].map(Some)),
            );
        };
        let role = if graded.grade() == Grade::Best { Role::Base } else { Role::Bad };
        let turned = self.recap.turning_point == Some(self.moves_made() - 1);
        let grade =
            self.recap.grade_phrase(graded) + if turned { " The game turned here." } else { "" };
        Note::those_given([
            (role, Some(grade)),
            (Role::Base, self.recap.better_phrase(graded)),
            (Role::Muted, self.stage.round.game().is_over().then_some(sum)),
        ])
    }
}

impl Screen for Review {
    fn about(&self) -> &'static str {
        self.stage.about(
            "The graph is the prediction after each move, so a flat line is perfect \
            play. A move's cost is the margin that it gave away. A slip (?) costs points, and a \
            blunder (??) changes the outcome. Accuracy counts only the moves where the choice \
            mattered.",
        )
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let [pause, step, speed, jump] = self.stage.transport_commands();
        let own = [
            Some(step),
            (!self.signs.is_empty()).then_some(MISTAKE),
            self.can_retry.then_some(RETRY),
            Some(TABLES),
            (!self.stage.round.game().is_over()).then_some(TAKE_OVER),
        ];
        self.stage.commands(
            own.into_iter().flatten().chain([pause.unlabelled(), speed.unlabelled(), jump]),
            context,
        )
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Again => {
                return Retry::new(&self.recap, context).map_or(Flow::Stay, Flow::open);
            }
            Action::TakeOver => {
                self.stage.seek(self.moves_made(), context);
                return Flow::open(Play::new(self.stage.round.taken_over(), context));
            }
            Action::Choose(moves) => self.stage.seek(moves, context),
            Action::Mistake(step) => {
                let (mut places, here) =
                    (self.signs.iter().map(|&(moves, _)| moves), self.moves_made());
                let found = match step {
                    Step::Forward => places.find(|&moves| moves > here),
                    Step::Back => places.rfind(|&moves| moves < here),
                };
                // Past the last mistake lies the summary, and then the first again.
                self.stage.seek(found.unwrap_or(0), context);
            }
            _ => self.stage.update(action, context),
        }
        Flow::Stay
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let scene = Scene {
            panel_first: self.moves_made() == 0,
            panel_rows: (area.height / 4).clamp(5, 9),
            ..self.stage.scene("Review", self.notes())
        };
        let panel = self.stage.draw(canvas, area, &scene);
        let (low, high) = self
            .predictions
            .iter()
            .fold((0, 0), |(low, high), &value| (value.min(low), value.max(high)));
        let graph = Graph {
            points: &self.predictions,
            range: low..=high,
            label: |value| Margin(value).to_string(),
            signs: &self.signs,
            cursor: Some(self.moves_made()),
        };
        graph.draw(canvas, panel);
    }
}
