//! Going back to a reviewed game's mistakes, with the answers hidden. Like a puzzle, it is an
//! exercise: nothing is saved, and the game that it comes from stays as it was.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::{Flow, Screen};
use crate::round::Recap;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::Command;
use crate::tui::stage::{Stage, TABLES};
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const NEXT: Command =
    Command::new(&[Char('n'), Enter], &[Action::Next], "go on to the next mistake");
const AGAIN: Command =
    Command::new(&[Char('r')], &[Action::Again], "try this position again").labelled("retry");

pub(super) struct Retry {
    stage: Stage,
    recap: Rc<Recap>,
    /// The indices of the moves to retry.
    mistakes: Vec<usize>,
    current: usize,
}

impl Retry {
    /// `None` if the game has no mistake of a person's.
    pub(super) fn new(recap: &Rc<Recap>, context: &Context) -> Option<Self> {
        let mistakes = recap.own_mistakes();
        let stage = Stage::new(recap.retry(*mistakes.first()?), context);
        Some(Self { stage, recap: recap.clone(), mistakes, current: 0 })
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.mistakes.len()
    }

    fn notes(&self) -> Vec<Note> {
        let round = &self.stage.round;
        let seat = self.recap.review.moves[self.mistakes[self.current]].made.seat;
        let verdict = match (round.given_away(seat), round.game().is_over()) {
            _ if !round.is_begun() => (
                Role::Strong,
                "You went wrong here. Find the best move, then play on to the end.".into(),
            ),
            (0, false) => (Role::Good, "Right so far. Play on to the end.".into()),
            (0, true) => (Role::Good, "Put right: every move was a best one.".into()),
            (cost, _) => {
                (Role::Bad, format!("This try has given away {cost}. Press r for another."))
            }
        };
        let last_move = round.last_move_phrase().filter(|_| !round.game().is_over());
        Note::those_given([(Role::Base, last_move), (verdict.0, Some(verdict.1))])
    }
}

impl Screen for Retry {
    fn about(&self) -> &'static str {
        self.stage.about(
            "This is the position in which you made a mistake. Find the better move and play on. \
             Nothing here goes on your record.",
        )
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let next = NEXT.labelled(if self.is_last() { "done" } else { "next mistake" });
        self.stage.commands([next, AGAIN, TABLES], context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Next if self.is_last() => return Flow::Close,
            Action::Next | Action::Again => {
                self.current += usize::from(action == Action::Next);
                self.stage = Stage::new(self.recap.retry(self.mistakes[self.current]), context);
            }
            _ => self.stage.update(action, context),
        }
        Flow::Stay
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let title = format!("Mistake {} of {}", self.current + 1, self.mistakes.len());
        self.stage.draw(canvas, area, &self.stage.scene(&title, self.notes()));
    }
}
