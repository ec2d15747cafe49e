//! A game with a person at it: play and practice.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::new_deal;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, Hints, Mode, PlayCommand, PlayState};
use crate::store::Entry;
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, Priority, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::save_worker::Job;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::board::Captions;

#[derive(Clone, Copy)]
pub(super) enum PlayAction {
    View(ViewAction),
    Send(PlayCommand),
    ToggleTutor,
    TogglePrediction,
    Why,
    NewDeal,
    Review,
}

pub(super) struct PlayScreen(GameView<PlayState>);

impl PlayScreen {
    pub(super) fn new(state: PlayState, context: &Context) -> Self {
        // Two people at one screen would otherwise be told each other's mistakes.
        let shown = context.preferences.prediction.unwrap_or(state.game().you().is_some());
        Self(GameView::new(state.with_prediction(shown), context))
    }

    pub(super) fn resume(entry: Entry, context: &mut Context) -> Result<Self, Message> {
        let state = PlayState::resume(&entry.saved, context.preferences.tutor)?;
        context.save_worker.enqueue(Job::Resume(state.key(), entry));
        Ok(Self::new(state, context))
    }

    fn is_practice(&self) -> bool {
        self.0.state().setup().mode == Mode::Practice
    }
}

impl Screen for PlayScreen {
    type Action = PlayAction;

    fn about(&self) -> Message {
        self.0.about(Message::AboutPlay)
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<PlayAction>> {
        let send =
            |keys, command, message| Binding::new(keys, [PlayAction::Send(command)], message);
        let undo = send(&[Char('u'), Backspace], PlayCommand::Undo, Message::KeyUndo);
        let tables = tables_key(PlayAction::Send(PlayCommand::OpenTables));
        let tutor = || Binding::new(&[Char('o')], [PlayAction::ToggleTutor], Message::KeyTutor);
        let own = if self.0.game().is_over() {
            vec![
                Binding::new(&[Char('n'), Enter], [PlayAction::NewDeal], Message::KeyNewDeal),
                send(&[Char('r')], PlayCommand::Rematch, Message::KeySameDeal),
                send(&[Char('s')], PlayCommand::SwapSeats, Message::KeySwapSeats),
                Binding::new(&[Char('v')], [PlayAction::Review], Message::KeyReview),
                undo.help_only(),
                tables.help_only(),
            ]
        } else {
            let is_lost = self.0.state().losing_move().is_some();
            let ways_out = [
                Binding::new(&[Char('w')], [PlayAction::Why], Message::KeyWhy),
                send(&[Char('r')], PlayCommand::RetryMistake, Message::KeyRetryMove),
            ];
            let new_deal = Binding::new(&[Char('n')], [PlayAction::NewDeal], Message::KeyNewDeal);
            let prediction =
                Binding::new(&[Char('p')], [PlayAction::TogglePrediction], Message::KeyPrediction);
            let help = [
                send(&[Char('s')], PlayCommand::Toggle(Hints::Folds), Message::KeyFolds),
                send(&[Char('t')], PlayCommand::Toggle(Hints::Results), Message::KeyHints),
                undo,
                tables,
            ];
            let folds = self.0.game().rules().limit() == 1;
            (ways_out.into_iter().filter(|_| is_lost))
                .chain([new_deal.footer_if(is_lost)])
                .chain(help.into_iter().skip((!folds).into()))
                .chain([prediction.footer_if(!self.0.state().shows_prediction())])
                .chain(self.is_practice().then(|| tutor().help_only()))
                .collect()
        };
        let bindings = self.0.bindings(PlayAction::View, own, context);
        if self.0.state().awaiting() != Awaiting::YesOrNo {
            return bindings;
        }
        let answer = |yes, message| {
            send(
                if yes { &[Char('y'), Enter] } else { &[Char('n'), Esc] },
                PlayCommand::Answer { yes },
                message,
            )
        };
        let answers = match self.0.state().questioned_move() {
            Some(_) => vec![
                answer(true, Message::KeyTakeAnyway),
                answer(false, Message::KeyThinkAgain),
                tutor(),
            ],
            None => {
                vec![answer(true, Message::KeyAcceptHelp), answer(false, Message::KeyDeclineHelp)]
            }
        };
        answers.into_iter().chain(bindings.into_iter().map(Binding::help_only)).collect()
    }

    fn clicked(&self, target: Target) -> Option<PlayAction> {
        self.0.clicked(target).map(PlayAction::View)
    }

    fn update(&mut self, action: PlayAction, context: &mut Context) -> Transition {
        let view = &mut self.0;
        match action {
            PlayAction::View(action) => view.update(action, context),
            PlayAction::Send(command) => view.send(command, context),
            PlayAction::ToggleTutor => {
                view.send(PlayCommand::ToggleTutor, context);
                context.preferences.tutor = view.state().setup().tutor;
            }
            PlayAction::NewDeal => {
                return new_deal::after(view.game(), view.state().setup(), context);
            }
            PlayAction::TogglePrediction => {
                view.send(PlayCommand::TogglePrediction, context);
                context.preferences.prediction = Some(view.state().shows_prediction());
            }
            PlayAction::Why => {
                view.send(PlayCommand::Why, context);
                return Transition::open(Route::Review(
                    view.game().clone(),
                    view.state().losing_move(),
                ));
            }
            PlayAction::Review => {
                return Transition::open(Route::Review(view.game().clone(), None));
            }
        }
        Transition::Stay
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(&mut self.0)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let state = self.0.state();
        let title = match (self.is_practice(), state.is_assisted()) {
            (true, _) => Message::TitlePractice,
            (false, true) => Message::TitleAssisted,
            (false, false) => Message::TitlePlay,
        };
        let mut page = self.0.page(title, context);
        if !state.game().is_over()
            && state.awaiting() != Awaiting::YesOrNo
            && !state.game().is_folding()
        {
            page.priority = Priority::LatestNotes;
        }
        if state.hints() == Hints::Results {
            page.board.captions = Captions::Hints;
        }
        page.draw(canvas, area);
    }
}
