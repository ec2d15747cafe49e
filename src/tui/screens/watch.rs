//! AI against AI.

use crossterm::event::KeyCode::Char;
use ratatui::layout::Rect;

use super::play::{NEW_DEAL, REVIEW};
use super::{PlayScreen, ReviewScreen, Screen, Transition, new_deal};
use crate::state::GameState;
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TABLES, TAKE_OVER};
use crate::tui::keymap::Binding;
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const SWAP: Binding =
    Binding::new(&[Char('s')], &[Action::SwapSeats], "watch this row with the seats swapped");

pub(super) struct WatchScreen {
    view: GameView,
}

impl WatchScreen {
    pub(super) fn new(state: &GameState, context: &Context) -> Self {
        Self { view: GameView::replaying(&state.played_out(), context) }
    }
}

impl Screen for WatchScreen {
    fn about(&self) -> &'static str {
        self.view.about(
            "Two AIs take turns taking the card at either end of the row, and give their reasons. \
         Take over at any point to play on from the seat whose turn it is.",
        )
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let [pause, step, speed, jump] = self.view.playback_bindings();
        let own = if self.view.state.game().is_over() {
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
        self.view.bindings(own, context)
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let state = &self.view.state;
        match action {
            Action::TakeOver => {
                Transition::Replace(Box::new(PlayScreen::new(state.taken_over(), context)))
            }
            Action::Next => new_deal(state, context),
            Action::SwapSeats => {
                Transition::Replace(Box::new(Self::new(&state.swapped(), context)))
            }
            Action::Review => Transition::open(ReviewScreen::new(state.clone(), context)),
            _ => {
                self.view.update(action, context);
                Transition::Stay
            }
        }
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let state = &self.view.state;
        let over = state.game().is_over();
        let title = match (over, self.view.is_running()) {
            (true, _) => "Watch".into(),
            (false, true) => format!("Watch, {} s a move", self.view.pace().as_secs_f64()),
            (false, false) => "Watch, paused".into(),
        };
        let last = state.game().moves().last();
        let notes = Note::collect([
            (Role::Strong, over.then(|| state.par_phrase())),
            (Role::Base, last.map(|&made| state.reason(made)).or_else(|| state.aim_phrase())),
            (Role::Muted, state.replay_phrase().filter(|_| over)),
        ]);
        self.view.draw(canvas, area, &self.view.content(&title, notes));
    }
}
