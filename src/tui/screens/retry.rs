//! Going back to a reviewed game's mistakes, with the answers hidden. Like a puzzle, it is an
//! exercise: nothing is saved, and the game that it comes from stays as it was.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::{Screen, Transition};
use crate::state::GameReview;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TABLES};
use crate::tui::keymap::Binding;
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const NEXT: Binding =
    Binding::new(&[Char('n'), Enter], &[Action::Next], "go on to the next mistake");
const AGAIN: Binding =
    Binding::new(&[Char('r')], &[Action::Again], "try this position again").labelled("retry");

pub(super) struct RetryScreen {
    view: GameView,
    game_review: Rc<GameReview>,
    /// The indices of the moves to retry.
    mistakes: Vec<usize>,
    current: usize,
}

impl RetryScreen {
    /// `None` if the game has no mistake of a person's.
    pub(super) fn new(game_review: &Rc<GameReview>, context: &Context) -> Option<Self> {
        let mistakes = game_review.own_mistakes();
        let view = GameView::new(game_review.retry(*mistakes.first()?), context);
        Some(Self { view, game_review: game_review.clone(), mistakes, current: 0 })
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.mistakes.len()
    }

    fn notes(&self) -> Vec<Note> {
        let state = &self.view.state;
        let seat = self.game_review.review.moves[self.mistakes[self.current]].made.seat;
        let verdict = match (state.given_away(seat), state.game().is_over()) {
            _ if !state.has_person_moved() => (
                Role::Strong,
                "You went wrong here. Find the best move, then play on to the end.".into(),
            ),
            (0, false) => (Role::Good, "Right so far. Play on to the end.".into()),
            (0, true) => (Role::Good, "Put right: every move was a best one.".into()),
            (cost, _) => {
                (Role::Bad, format!("This try has given away {cost}. Press r for another."))
            }
        };
        let last_move = state.last_move_phrase().filter(|_| !state.game().is_over());
        Note::collect([(Role::Base, last_move), (verdict.0, Some(verdict.1))])
    }
}

impl Screen for RetryScreen {
    fn about(&self) -> &'static str {
        self.view.about(
            "This is the position in which you made a mistake. Find the better move and play on. \
             Nothing here goes on your record.",
        )
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let next = NEXT.labelled(if self.is_last() { "done" } else { "next mistake" });
        self.view.bindings([next, AGAIN, TABLES], context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        match action {
            Action::Next if self.is_last() => return Transition::Close,
            Action::Next | Action::Again => {
                self.current += usize::from(action == Action::Next);
                self.view =
                    GameView::new(self.game_review.retry(self.mistakes[self.current]), context);
            }
            _ => self.view.update(action, context),
        }
        Transition::Stay
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let title = format!("Mistake {} of {}", self.current + 1, self.mistakes.len());
        self.view.draw(canvas, area, &self.view.content(&title, self.notes()));
    }
}
