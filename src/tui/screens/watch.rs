//! AI against AI.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::play::{NEW_DEAL, REVIEW};
use super::{Flow, Play, Review, Screen, new_deal};
use crate::round::Round;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::Command;
use crate::tui::stage::{Stage, TABLES, TAKE_OVER};
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const SWAP: Command =
    Command::new(&[Char('s')], &[Action::SwapSeats], "watch this row with the seats swapped");

pub(super) struct Watch {
    stage: Stage,
}

impl Watch {
    pub(super) fn new(round: &Round, context: &Context) -> Self {
        Self { stage: Stage::replaying(&round.played_out(), context) }
    }
}

impl Screen for Watch {
    fn about(&self) -> &'static str {
        self.stage.about(
            "Two AIs take turns taking the card at either end of the row, and give their reasons. \
         Take over at any point to play on from the seat whose turn it is.",
        )
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let [pause, step, speed, jump] = self.stage.transport_commands();
        let own = if self.stage.round.game().is_over() {
            vec![
                NEW_DEAL,
                pause.labelled("replay"),
                step,
                REVIEW,
                SWAP,
                speed.unlabelled(),
                jump,
                TABLES,
            ]
        } else {
            vec![pause, step, TAKE_OVER.labelled("take-over"), speed, jump, TABLES]
        };
        self.stage.commands(own, context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        let round = &self.stage.round;
        match action {
            Action::TakeOver => Flow::Replace(Box::new(Play::new(round.taken_over(), context))),
            Action::Next => new_deal(round, context),
            Action::SwapSeats => Flow::Replace(Box::new(Self::new(&round.swapped(), context))),
            Action::Review => Flow::open(Review::new(round.clone(), context)),
            _ => {
                self.stage.update(action, context);
                Flow::Stay
            }
        }
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let round = &self.stage.round;
        let over = round.game().is_over();
        let title = match (over, self.stage.is_running()) {
            (true, _) => "Watch".into(),
            (false, true) => format!("Watch, {} s a move", self.stage.pace().as_secs_f64()),
            (false, false) => "Watch, paused".into(),
        };
        let last = round.game().moves().last();
        let notes = Note::those_given([
            (Role::Strong, over.then(|| round.par_phrase())),
            (Role::Base, last.map(|&made| round.reason(made)).or_else(|| round.aim_phrase())),
            (Role::Muted, round.replay_phrase().filter(|_| over)),
        ]);
        self.stage.draw(canvas, area, &self.stage.scene(&title, notes));
    }
}
