//! A game with a person at it: play and practice.

use std::sync::{Arc, Mutex};

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::{ReviewScreen, Screen, Transition, new_deal};
use crate::state::GameState;
use crate::store::{Entry, SaveFile};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, TABLES};
use crate::tui::keymap::Binding;
use crate::tui::save_worker::{Job, SharedSaveFile, Write};
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const UNDO: Binding = Binding::new(
    &[Char('u'), Backspace],
    &[Action::Undo],
    "take back your move and the reply (assisted)",
);
const HINTS: Binding =
    Binding::new(&[Char('t')], &[Action::ToggleHints], "show where each end leads (assisted)")
        .labelled("hints");
const TUTOR: Binding =
    Binding::new(&[Char('o')], &[Action::ToggleTutor], "turn the tutor's warnings off or on");
const QUESTION: [Binding; 3] = [
    Binding::new(&[Char('y'), Enter], &[Action::Confirm], "take the card anyway")
        .labelled("take it"),
    Binding::new(&[Char('n'), Esc], &[Action::Decline], "leave it, and think again")
        .labelled("wait"),
    TUTOR.labelled("silence the tutor"),
];
pub(super) const NEW_DEAL: Binding =
    Binding::new(&[Char('n'), Enter], &[Action::Next], "start a new deal").labelled("new deal");
const AGAIN: Binding =
    Binding::new(&[Char('r')], &[Action::Again], "play the same deal again").labelled("same deal");
const SWAP: Binding =
    Binding::new(&[Char('s')], &[Action::SwapSeats], "play this row from the other seat")
        .labelled("swap seats");
pub(super) const REVIEW: Binding =
    Binding::new(&[Char('v')], &[Action::Review], "review the game move by move")
        .labelled("review");

pub(super) struct PlayScreen {
    view: GameView,
    save_file: SharedSaveFile,
    /// The number of moves, and whether it was assisted, when the game was last saved.
    saved: Option<(usize, bool)>,
}

impl PlayScreen {
    pub(super) fn new(state: GameState, context: &Context) -> Self {
        Self {
            view: GameView::new(state, context),
            save_file: Arc::new(Mutex::new(SaveFile::new(&context.store))),
            saved: None,
        }
    }

    pub(super) fn resuming(entry: &Entry, context: &Context) -> Self {
        let saved = &entry.saved;
        Self {
            view: GameView::new(GameState::resume(saved, context.preferences.tutor), context),
            save_file: Arc::new(Mutex::new(SaveFile::resuming(&context.store, entry))),
            saved: Some((saved.moves.len(), saved.options.assisted)),
        }
    }

    /// A game that was only looked at leaves no file to displace the one that Continue offers.
    fn save(&mut self, context: &mut Context) {
        let state = &self.view.state;
        let now = (state.game().moves().len(), state.is_assisted());
        if self.saved.map_or(state.has_person_moved(), |saved| saved != now) {
            context.save_worker.enqueue(Job::Write(Write::Game(
                self.save_file.clone(),
                state.to_saved(context.clock.wall),
            )));
            self.saved = Some(now);
        }
    }

    fn notes(&self) -> Vec<Note> {
        let state = &self.view.state;
        Note::collect(if let Some(question) = state.tutor_phrase() {
            vec![
                (Role::Accent, Some(question)),
                (Role::Muted, Some("y or the same key takes it; n waits.".into())),
            ]
        } else if state.game().is_over() {
            let cheer = (state.beat_perfect_ai() && !state.is_assisted())
                .then(|| "★ You beat an opponent that never errs.".into());
            vec![
                (Role::Good, cheer),
                (Role::Strong, Some(state.par_phrase())),
                (Role::Muted, state.replay_phrase()),
            ]
        } else {
            let advice =
                state.advice().filter(|_| state.assistance().hints && state.awaits_person());
            vec![
                (Role::Base, state.last_move_phrase()),
                (Role::Bad, state.shift_phrase()),
                (Role::Strong, state.aim_phrase()),
                (Role::Base, advice),
            ]
        })
    }
}

impl Screen for PlayScreen {
    fn about(&self) -> &'static str {
        self.view.about(
            "Take turns taking the card at either end of the row. The higher total wins. The \
             prediction is the result if both sides play perfectly from here, and par is that \
             result from the start. ▼ shows what your last move gave away. Hints, undo and the \
             tables mark a game as assisted. Every move is saved.",
        )
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let state = &self.view.state;
        let own = if state.game().is_over() {
            vec![NEW_DEAL, AGAIN, SWAP, REVIEW, UNDO, TABLES.unlabelled()]
        } else {
            [UNDO.labelled("undo"), HINTS, TABLES]
                .into_iter()
                .chain(state.assistance().practice.then_some(TUTOR))
                .collect()
        };
        let bindings = self.view.bindings(own, context);
        match state.pending_move() {
            Some(_) => {
                QUESTION.into_iter().chain(bindings.into_iter().map(Binding::unlabelled)).collect()
            }
            None => bindings,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let state = &mut self.view.state;
        let was_assisted = state.is_assisted();
        match action {
            Action::Next => return new_deal(state, context),
            Action::Again => *self = Self::new(state.again(), context),
            Action::SwapSeats => *self = Self::new(state.swapped(), context),
            Action::Review => return Transition::open(ReviewScreen::new(state.clone(), context)),
            Action::Undo if state.undo() => self.view.reset_view(context),
            Action::Undo => return context.show_error("You have no move to take back"),
            Action::ToggleHints => state.toggle_hints(),
            Action::ToggleTutor => {
                state.toggle_tutor();
                context.preferences.tutor = state.assistance().tutor;
                context.toast = Some(format!(
                    "The tutor is {}",
                    if state.assistance().tutor { "on" } else { "off" }
                ));
            }
            Action::Decline => state.cancel_move(),
            Action::Confirm => {
                if let Some(end) = state.pending_move() {
                    self.view.update(Action::Take(end), context);
                }
            }
            _ => self.view.update(action, context),
        }
        if self.view.state.is_assisted() && !was_assisted {
            context.toast = Some("This game now counts as assisted".into());
        }
        Transition::Stay
    }

    fn view(&mut self) -> Option<&mut GameView> {
        Some(&mut self.view)
    }

    fn after_update(&mut self, context: &mut Context) {
        self.save(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let state = &self.view.state;
        let title = match (state.assistance().practice, state.is_assisted()) {
            (true, _) => "Practice",
            (false, true) => "Play, assisted",
            (false, false) => "Play",
        };
        self.view.draw(canvas, area, &self.view.content(title, self.notes()));
    }
}
