//! A game with a person at it: play and practice.

use std::sync::{Arc, Mutex};

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::{Flow, Review, Screen, new_deal};
use crate::round::Round;
use crate::store::{Entry, Slot};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::clerk::{Job, SharedSlot, Write};
use crate::tui::context::Context;
use crate::tui::keymap::Command;
use crate::tui::stage::{Stage, TABLES};
use crate::tui::theme::Role;
use crate::tui::widgets::Note;

const UNDO: Command = Command::new(
    &[Char('u'), Backspace],
    &[Action::Undo],
    "take back your move and the reply (assisted)",
);
const HINTS: Command =
    Command::new(&[Char('t')], &[Action::ToggleHints], "show where each end leads (assisted)")
        .labelled("hints");
const TUTOR: Command =
    Command::new(&[Char('o')], &[Action::ToggleTutor], "turn the tutor's warnings off or on");
const QUESTION: [Command; 3] = [
    Command::new(&[Char('y'), Enter], &[Action::Confirm], "take the card anyway")
        .labelled("take it"),
    Command::new(&[Char('n'), Esc], &[Action::Decline], "leave it, and think again")
        .labelled("wait"),
    TUTOR.labelled("silence the tutor"),
];
pub(super) const NEW_DEAL: Command =
    Command::new(&[Char('n'), Enter], &[Action::Next], "start a new deal").labelled("new deal");
const AGAIN: Command =
    Command::new(&[Char('r')], &[Action::Again], "play the same deal again").labelled("same deal");
const SWAP: Command =
    Command::new(&[Char('s')], &[Action::SwapSeats], "play this row from the other seat")
        .labelled("swap seats");
pub(super) const REVIEW: Command =
    Command::new(&[Char('v')], &[Action::Review], "review the game move by move")
        .labelled("review");

pub(super) struct Play {
    stage: Stage,
    slot: SharedSlot,
    /// The number of moves, and whether it was assisted, when the game was last saved.
    saved: Option<(usize, bool)>,
}

impl Play {
    pub(super) fn new(round: Round, context: &Context) -> Self {
        Self {
            stage: Stage::new(round, context),
            slot: Arc::new(Mutex::new(Slot::new(&context.store))),
            saved: None,
        }
    }

    pub(super) fn resuming(entry: &Entry, context: &Context) -> Self {
        let saved = &entry.saved;
        Self {
            stage: Stage::new(Round::resume(saved, context.preferences.tutor), context),
            slot: Arc::new(Mutex::new(Slot::resuming(&context.store, entry))),
            saved: Some((saved.moves.len(), saved.terms.assisted)),
        }
    }

    /// A game that was only looked at leaves no file to displace the one that Continue offers.
    fn save(&mut self, context: &mut Context) {
        let round = &self.stage.round;
        let state = (round.game().moves().len(), round.is_assisted());
        if self.saved.map_or(round.is_begun(), |saved| saved != state) {
            context.clerk.ask(Job::Write(Write::Game(
                self.slot.clone(),
                round.to_saved(context.clock.wall),
            )));
            self.saved = Some(state);
        }
    }

    fn notes(&self) -> Vec<Note> {
        let round = &self.stage.round;
        Note::those_given(if let Some(question) = round.tutor_phrase() {
            vec![
                (Role::Accent, Some(question)),
                (Role::Muted, Some("y or the same key takes it; n waits.".into())),
            ]
        } else if round.game().is_over() {
            let cheer = (round.is_triumph() && !round.is_assisted())
                .then(|| "★ You beat an opponent that never errs.".into());
            vec![
                (Role::Good, cheer),
                (Role::Strong, Some(round.par_phrase())),
                (Role::Muted, round.replay_phrase()),
            ]
        } else {
            let advice = round.advice().filter(|_| round.aid().hints && round.awaits_person());
            vec![
                (Role::Base, round.last_move_phrase()),
                (Role::Bad, round.shift_phrase()),
                (Role::Strong, round.aim_phrase()),
                (Role::Base, advice),
            ]
        })
    }
}

impl Screen for Play {
    fn about(&self) -> &'static str {
        self.stage.about(
            "Take turns taking the card at either end of the row. The higher total wins. The \
             prediction is the result if both sides play perfectly from here, and par is that \
             result from the start. ▼ shows what your last move gave away. Hints, undo and the \
             tables mark a game as assisted. Every move is saved.",
        )
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let round = &self.stage.round;
        let own = if round.game().is_over() {
            vec![NEW_DEAL, AGAIN, SWAP, REVIEW, UNDO, TABLES.unlabelled()]
        } else {
            [UNDO.labelled("undo"), HINTS, TABLES]
                .into_iter()
                .chain(round.aid().practice.then_some(TUTOR))
                .collect()
        };
        let commands = self.stage.commands(own, context);
        match round.questioned() {
            Some(_) => {
                QUESTION.into_iter().chain(commands.into_iter().map(Command::unlabelled)).collect()
            }
            None => commands,
        }
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        let round = &mut self.stage.round;
        let was_assisted = round.is_assisted();
        match action {
            Action::Next => return new_deal(round, context),
            Action::Again => *self = Self::new(round.again(), context),
            Action::SwapSeats => *self = Self::new(round.swapped(), context),
            Action::Review => return Flow::open(Review::new(round.clone(), context)),
            Action::Undo if round.undo() => self.stage.settle(context),
            Action::Undo => return context.decline("You have no move to take back"),
            Action::ToggleHints => round.toggle_hints(),
            Action::ToggleTutor => {
                round.toggle_tutor();
                context.preferences.tutor = round.aid().tutor;
                context.toast =
                    Some(format!("The tutor is {}", if round.aid().tutor { "on" } else { "off" }));
            }
            Action::Decline => round.reconsider(),
            Action::Confirm => {
                if let Some(end) = round.questioned() {
                    self.stage.update(Action::Take(end), context);
                }
            }
            _ => self.stage.update(action, context),
        }
        if self.stage.round.is_assisted() && !was_assisted {
            context.toast = Some("This game now counts as assisted".into());
        }
        Flow::Stay
    }

    fn stage(&mut self) -> Option<&mut Stage> {
        Some(&mut self.stage)
    }

    fn take_stock(&mut self, context: &mut Context) {
        self.save(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let round = &self.stage.round;
        let title = match (round.aid().practice, round.is_assisted()) {
            (true, _) => "Practice",
            (false, true) => "Play, assisted",
            (false, false) => "Play",
        };
        self.stage.draw(canvas, area, &self.stage.scene(title, self.notes()));
    }
}
