//! A game gone through move by move, with each move's exact cost.

use std::rc::Rc;

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::{PlayScreen, RetryScreen, Screen, Transition};
use crate::ai::{Grade, GradedMove};
use crate::game::Margin;
use crate::state::{GameReview, GameState};
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TABLES, TAKE_OVER, ViewContent};
use crate::tui::keymap::Binding;
use crate::tui::theme::Role;
use crate::tui::widgets::{Graph, Note};

const MISTAKE: Binding = Binding::new(
    &[Char('n'), Char('p')],
    &[Action::Mistake(Direction::Forward), Action::Mistake(Direction::Back)],
    "go to the next or the previous mistake",
)
.labelled("mistakes");
const RETRY: Binding =
    Binding::new(&[Char('r')], &[Action::Again], "retry your mistakes with the answers hidden")
        .labelled("retry them");

pub(super) struct ReviewScreen {
    view: GameView,
    game_review: Rc<GameReview>,
    predictions: Vec<i64>,
    /// `?` under each slip and `??` under each blunder, as chess writes them.
    signs: Vec<(usize, &'static str)>,
    /// The sum, the accuracy and the turning point.
    summary: [String; 3],
    can_retry: bool,
}

impl ReviewScreen {
    pub(super) fn new(played: GameState, context: &Context) -> Self {
        let mut view = GameView::replaying(&played, context);
        view.seek(0, context);
        let game_review = GameReview::new(played);
        let sign = |index: usize| {
            (
                index + 1,
                if game_review.review.moves[index].grade() == Grade::Slip { "?" } else { "??" },
            )
        };
        Self {
            view,
            predictions: game_review.predictions().iter().map(|margin| margin.0).collect(),
            signs: game_review.review.mistakes().map(sign).collect(),
            summary: [
                game_review.sum_phrase(),
                game_review.accuracy_phrase(),
                game_review.turning_phrase(),
            ],
            can_retry: !game_review.own_mistakes().is_empty(),
            game_review: Rc::new(game_review),
        }
    }

    fn moves_made(&self) -> usize {
        self.view.state.game().moves().len()
    }

    fn last_move(&self) -> Option<&GradedMove> {
        self.game_review.review.moves.get(self.moves_made().checked_sub(1)?)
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
            return Note::collect(
                roles.into_iter().zip([sum, accuracy, turning, advice.into()].map(Some)),
            );
        };
        let role = if graded.grade() == Grade::Best { Role::Base } else { Role::Bad };
        let turned = self.game_review.turning_point == Some(self.moves_made() - 1);
        let grade = self.game_review.grade_phrase(graded)
            + if turned { " The game turned here." } else { "" };
        Note::collect([
            (role, Some(grade)),
            (Role::Base, self.game_review.better_phrase(graded)),
            (Role::Muted, self.view.state.game().is_over().then_some(sum)),
        ])
    }
}

impl Screen for ReviewScreen {
    fn about(&self) -> &'static str {
        self.view.about(
            "The graph is the prediction after each move, so a flat line is perfect \
            play. A move's cost is the margin that it gave away. A slip (?) costs points, and a \
            blunder (??) changes the outcome. Accuracy counts only the moves where the choice \
            mattered.",
        )
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let [pause, step, speed, jump] = self.view.playback_bindings();
        let own = [
            Some(step),
            (!self.signs.is_empty()).then_some(MISTAKE),
            self.can_retry.then_some(RETRY),
            Some(TABLES),
            (!self.view.state.game().is_over()).then_some(TAKE_OVER),
        ];
        self.view.bindings(
            own.into_iter().flatten().chain([pause.unlabelled(), speed.unlabelled(), jump]),
            context,
        )
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Again => {
                return RetryScreen::new(&self.game_review, context)
                    .map_or(Transition::Stay, Transition::open);
            }
            Action::TakeOver => {
                self.view.seek(self.moves_made(), context);
                return Transition::open(PlayScreen::new(self.view.state.taken_over(), context));
            }
            Action::Choose(moves) => self.view.seek(moves, context),
            Action::Mistake(step) => {
                let (mut places, here) =
                    (self.signs.iter().map(|&(moves, _)| moves), self.moves_made());
                let found = match step {
                    Direction::Forward => places.find(|&moves| moves > here),
                    Direction::Back => places.rfind(|&moves| moves < here),
                };
                // Past the last mistake lies the summary, and then the first again.
                self.view.seek(found.unwrap_or(0), context);
            }
            _ => self.view.update(action, context),
        }
        Transition::Stay
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let content = ViewContent {
            panel_first: self.moves_made() == 0,
            panel_rows: (area.height / 4).clamp(5, 9),
            ..self.view.content("Review", self.notes())
        };
        let panel = self.view.draw(canvas, area, &content);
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
