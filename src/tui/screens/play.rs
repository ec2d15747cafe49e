//! A game with a person at it: play, practice, and the retrying of mistakes.

use std::rc::Rc;
use std::sync::{Arc, Mutex};
use std::time::Instant;

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::{Flow, Review, Screen, new_deal};
use crate::round::{Recap, Round};
use crate::store::{Entry, Slot};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::clerk::{Job, SharedSlot};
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
const NEXT_MISTAKE: Command = Command::new(&[Char('n'), Enter], &[Action::Next], "go on");
const RETRY: Command =
    Command::new(&[Char('r')], &[Action::Again], "try this position again").labelled("retry");

pub(super) struct Play {
    stage: Stage,
    slot: SharedSlot,
    /// The number of moves, and whether it was assisted, when the game was last handed in to be saved.
    saved: (usize, bool),
    retry: Option<Retry>,
}

/// A place in the list of a reviewed game's mistakes.
#[derive(Clone)]
struct Retry {
    recap: Rc<Recap>,
    mistakes: Rc<[usize]>,
    current: usize,
}

impl Play {
    pub(super) fn new(round: Round, context: &Context) -> Self {
        Self::saving_to(Slot::new(&context.store), round, context)
    }

    pub(super) fn resuming(entry: &Entry, context: &Context) -> Self {
        let round = Round::resume(&entry.saved, context.preferences.tutor);
        Self::saving_to(Slot::resuming(&context.store, entry), round, context)
    }

    /// Goes back to the first of a game's mistakes, if it has any.
    pub(super) fn retrying(recap: &Rc<Recap>, context: &Context) -> Option<Self> {
        Retry { recap: recap.clone(), mistakes: recap.own_mistakes().into(), current: 0 }
            .play(context)
    }

    fn saving_to(slot: Slot, round: Round, context: &Context) -> Self {
        let saved = (round.game().moves().len(), round.is_assisted());
        Self {
            stage: Stage::new(round, context),
            slot: Arc::new(Mutex::new(slot)),
            saved,
            retry: None,
        }
    }

    fn save(&mut self, context: &mut Context) {
        let round = &self.stage.round;
        let state = (round.game().moves().len(), round.is_assisted());
        if state != self.saved && state.0 + self.saved.0 > 0 {
            context.clerk.ask(Job::Save(self.slot.clone(), round.to_saved(context.clock.wall)));
            self.saved = state;
        }
    }

    fn title(&self) -> String {
        let round = &self.stage.round;
        match &self.retry {
            Some(retry) => format!("Mistake {} of {}", retry.current + 1, retry.mistakes.len()),
            None if round.aid().practice => "Practice".into(),
            None if round.is_assisted() => "Play, assisted".into(),
            None => "Play".into(),
        }
    }

    fn notes(&self) -> Vec<Note> {
        let round = &self.stage.round;
        if let Some(question) = round.tutor_phrase() {
            return vec![
                Note::new(Role::Accent, question),
                Note::new(Role::Muted, "y or the same key takes it; n waits."),
            ];
        }
        let last_move = round.game().moves().last().map(|&made| round.move_phrase(made));
        let notes = match (&self.retry, round.game().is_over()) {
            (Some(retry), true) => {
                vec![(Role::Strong, Some(retry.verdict(round)))]
            }
            (None, true) => {
                let cheer =
                    round.is_triumph().then(|| "★ You beat an opponent that never errs.".into());
                vec![
                    (Role::Good, cheer),
                    (Role::Strong, Some(round.par_phrase())),
                    (Role::Muted, round.replay_phrase()),
                ]
            }
            (retry, false) => {
                let task = retry.as_ref().filter(|_| !round.can_undo()).map(|_| {
                    "You went wrong here. Find the best move, then play on to the end.".into()
                });
                let advice = round.advice().filter(|_| round.aid().hints && round.awaits_person());
                vec![
                    (Role::Base, last_move),
                    (Role::Bad, round.shift_phrase()),
                    (Role::Strong, task.or(round.aim_phrase())),
                    (Role::Muted, advice),
                ]
            }
        };
        Note::those_given(notes)
    }
}

impl Retry {
    fn play(self, context: &Context) -> Option<Play> {
        let round = self.recap.retry(*self.mistakes.get(self.current)?);
        Some(Play { retry: Some(self), ..Play::new(round, context) })
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.mistakes.len()
    }

    fn verdict(&self, finished: &Round) -> String {
        let mistake = self.recap.review.moves[self.mistakes[self.current]];
        match mistake.best_result().0 - finished.game().position().margin(mistake.made.seat).0 {
            ..=0 => "Put right: that is all there was to get from there.".into(),
            short => format!("That is {short} short of the best from there."),
        }
    }
}

impl Screen for Play {
    fn about(&self) -> &'static str {
        "Take turns taking the card at either end of the row. The higher total wins. The prediction is the result \
         if both sides play perfectly from here, and par is that result from the start. Hints, undo and the \
         tables mark a game as assisted. Every move is saved."
    }

    fn commands(&self, context: &Context) -> Vec<Command> {
        let round = &self.stage.round;
        let own = match (&self.retry, round.game().is_over()) {
            (Some(retry), true) => vec![
                NEXT_MISTAKE.labelled(if retry.is_last() { "done" } else { "next mistake" }),
                RETRY,
                UNDO,
                TABLES,
            ],
            (None, true) => vec![NEW_DEAL, AGAIN, SWAP, REVIEW, UNDO, TABLES.unlabelled()],
            (_, false) => [UNDO.labelled("undo"), HINTS, TABLES]
                .into_iter()
                .chain(round.aid().practice.then_some(TUTOR))
                .collect(),
        };
        let question = QUESTION.into_iter().filter(|_| round.questioned().is_some());
        let rest = self.stage.commands(own, context).into_iter();
        question
            .chain(rest.map(|command| {
                if round.questioned().is_some() { command.unlabelled() } else { command }
            }))
            .collect()
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        let round = &mut self.stage.round;
        let replace = |play: Self| Flow::Replace(Box::new(play));
        match (action, self.retry.clone()) {
            (Action::Next, Some(retry)) => {
                return Retry { current: retry.current + 1, ..retry }
                    .play(context)
                    .map_or(Flow::Close, replace);
            }
            (Action::Again, Some(retry)) => {
                return retry.play(context).map_or(Flow::Close, replace);
            }
            (Action::Next, None) => return new_deal(round, context),
            (Action::Again, None) => return replace(Self::new(round.again(), context)),
            (Action::SwapSeats, _) => return replace(Self::new(round.swapped(), context)),
            (Action::Review, _) => return Flow::open(Review::new(round.clone(), context)),
            (Action::Undo, _) if round.undo() => self.stage.settle(context),
            (Action::Undo, _) => return context.decline("You have no move to take back"),
            (Action::ToggleHints, _) => round.toggle_hints(),
            (Action::ToggleTutor, _) => {
                round.toggle_tutor();
                context.preferences.tutor = round.aid().tutor;
                context.toast =
                    Some(format!("The tutor is {}", if round.aid().tutor { "on" } else { "off" }));
            }
            (Action::Decline, _) => round.reconsider(),
            (Action::Confirm, _) => {
                if let Some(end) = round.questioned() {
                    self.stage.update(Action::Take(end), context);
                }
            }
            _ => self.stage.update(action, context),
        }
        Flow::Stay
    }

    fn alarm(&self, context: &Context) -> Option<Instant> {
        self.stage.alarm(context)
    }

    fn tick(&mut self, context: &mut Context) {
        self.stage.tick(context);
        self.save(context);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        self.stage.draw(canvas, area, &self.stage.scene(&self.title(), self.notes()));
    }
}
