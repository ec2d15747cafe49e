//! A game with a person at it: play and practice.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::new_deal;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, Mode, PlayCommand, PlayState};
use crate::store::Entry;
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, ViewAction, tables_key};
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
    NewDeal,
    Review,
}

pub(super) struct PlayScreen(GameView<PlayState>);

impl PlayScreen {
    pub(super) fn new(state: PlayState, context: &Context) -> Self {
        Self(GameView::new(state, context))
    }

    pub(super) fn resume(entry: Entry, context: &mut Context) -> Self {
        let state = PlayState::resume(&entry.saved, context.preferences.tutor);
        context.save_worker.enqueue(Job::Resume(state.key(), entry));
        Self::new(state, context)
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
            let hints = send(&[Char('t')], PlayCommand::ToggleHints, Message::KeyHints);
            let tutor = self.is_practice().then(|| tutor().help_only());
            [undo, hints, tables].into_iter().chain(tutor).collect()
        };
        let bindings = self.0.bindings(PlayAction::View, own, context);
        if self.0.state().awaiting() != Awaiting::YesOrNo {
            return bindings;
        }
        let answers = [
            send(&[Char('y'), Enter], PlayCommand::Answer { yes: true }, Message::KeyTakeAnyway),
            send(&[Char('n'), Esc], PlayCommand::Answer { yes: false }, Message::KeyThinkAgain),
            tutor(),
        ];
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
            PlayAction::Review => return Transition::open(Route::Review(view.game().clone())),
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
        if state.shows_hints() {
            page.board.captions = Captions::Hints;
        }
        page.draw(canvas, area);
    }
}
