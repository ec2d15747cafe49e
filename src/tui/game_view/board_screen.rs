//! The one screen behind everything that has a board. A [`BoardMode`] supplies what differs.

use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::{GameView, Page, ViewAction, keys};
use crate::game::Pick;
use crate::messages::Message;
use crate::state::{Activity, Attempt, GameKey, Reading, Replay, RunLog};
use crate::tui::Instant;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;

#[derive(Clone, Copy)]
pub(in crate::tui) enum BoardAction<Command, Own> {
    View(ViewAction),
    /// A command for the activity.
    Send(Command),
    /// Something that only this mode does.
    Own(Own),
}

pub(in crate::tui) type Action<M> =
    BoardAction<<<M as BoardMode>::State as Activity>::Command, <M as BoardMode>::Own>;

/// What sets one screen with a board apart from the others.
pub(in crate::tui) trait BoardMode: Sized {
    type State: Activity;
    type Own: Copy;

    /// What the help says of it.
    fn about(&self, state: &Self::State) -> Message;

    /// How to start the same game again, for the help.
    fn replay(&self, _state: &Self::State) -> Option<Replay> {
        None
    }

    /// Its keys, which follow those that take a card or ask why.
    fn bindings(&self, state: &Self::State, context: &Context) -> Vec<Binding<Action<Self>>>;

    fn update(
        &mut self,
        action: Self::Own,
        view: &mut GameView<Self::State>,
        context: &mut Context,
    ) -> Transition;

    fn page<'a>(&self, view: &'a GameView<Self::State>, context: &Context) -> Page<'a>;

    /// Fills the rows that its page asked for.
    fn draw_panel(&self, _state: &Self::State, _canvas: &mut Canvas<'_>, _area: Rect) {}

    /// A click that means something of its own here, such as one in the panel.
    fn clicked(&self, _state: &Self::State, _target: Target) -> Option<Action<Self>> {
        None
    }

    /// The way to try again the move that is being explained, if there is one.
    fn retry(&self, _state: &Self::State) -> Option<Action<Self>> {
        None
    }

    /// How the footer offers Esc, if it does.
    fn back_key(&self, _state: &Self::State) -> Option<Message> {
        None
    }

    /// Called when the screen opens, after every action, and whenever time has passed.
    fn refresh(&mut self, _view: &mut GameView<Self::State>, _context: &mut Context) {}

    /// When it next needs [`Self::refresh`].
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Called once the activity has been given the record that it asked for.
    fn record_read(
        &mut self,
        _view: &mut GameView<Self::State>,
        _context: &mut Context,
    ) -> Transition {
        Transition::Stay
    }

    /// As [`Screen::is_playing`].
    #[cfg(feature = "web")]
    fn is_playing(_state: &Self::State) -> bool {
        false
    }

    /// The command for a move that has come in from a bot.
    fn bot_move(_pick: Pick) -> Option<<Self::State as Activity>::Command> {
        None
    }
}

pub(in crate::tui) struct BoardScreen<M: BoardMode> {
    view: GameView<M::State>,
    mode: M,
}

impl<M: BoardMode> BoardScreen<M> {
    pub(in crate::tui) fn new(mut mode: M, state: M::State, context: &mut Context) -> Self {
        let mut view = GameView::new(state, context);
        view.begin(context);
        mode.refresh(&mut view, context);
        Self { view, mode }
    }
}

impl<M: BoardMode> Controls for BoardScreen<M> {
    type Action = Action<M>;

    fn bindings(&self, context: &Context) -> Vec<Binding<Action<M>>> {
        let state = self.view.state();
        match self.view.why() {
            Some(why) => keys::explaining(why, self.mode.retry(state)),
            None => keys::on_board(&self.view, self.mode.bindings(state, context), context),
        }
    }

    fn clicked(&self, target: Target) -> Option<Action<M>> {
        let own = self.mode.clicked(self.view.state(), target);
        own.or_else(|| self.view.clicked(target).map(BoardAction::View))
    }

    fn edit(&self, edit: InputRequest) -> Option<Action<M>> {
        self.view.accepts(edit).then_some(BoardAction::View(ViewAction::Edit(edit)))
    }

    fn update(&mut self, action: Action<M>, context: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        match action {
            BoardAction::View(action) => self.view.update(action, context),
            BoardAction::Send(command) => self.view.send(command, context),
            BoardAction::Own(action) => {
                self.view.update(ViewAction::CloseWhy, context);
                transition = self.mode.update(action, &mut self.view, context);
            }
        }
        self.mode.refresh(&mut self.view, context);
        transition
    }
}

impl<M: BoardMode> Screen for BoardScreen<M> {
    fn about(&self, context: &Context) -> Message {
        let state = self.view.state();
        let replay = self.mode.replay(state).map(|replay| context.platform.replay(replay));
        let own = [self.mode.about(state)].into_iter().chain(replay).collect();
        self.view.about(Message::Lines(own), context)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        if let Some(why) = self.view.why() {
            return why.draw(canvas, area);
        }
        let panel = self.mode.page(&self.view, context).draw(canvas, area);
        self.mode.draw_panel(self.view.state(), canvas, panel);
    }

    fn receive(&mut self, reading: Reading, context: &mut Context) -> Option<Transition> {
        let Reading::Record(record) = reading else { return None };
        self.view.state_mut().receive_record(&record, &context.session);
        Some(self.mode.record_read(&mut self.view, context))
    }

    fn receive_verdict(&mut self, key: GameKey, verdict: &Attempt) -> bool {
        self.view.state_mut().receive_verdict(key, verdict)
    }

    fn receive_run(&mut self, saved: &RunLog, context: &mut Context) -> bool {
        let celebrated = self.view.state().celebrates();
        let Some(update) = self.view.state_mut().receive_run(saved) else { return false };
        self.view.follow(update, celebrated, context);
        true
    }

    #[cfg(feature = "cli")]
    fn shows_bots(&self) -> bool {
        self.view.game().has_bot()
    }

    fn bot_moved(&mut self, pick: Pick, context: &mut Context) {
        if let Some(command) = M::bot_move(pick) {
            self.view.send(command, context);
        }
    }

    #[cfg(feature = "web")]
    fn is_playing(&self) -> bool {
        M::is_playing(self.view.state())
    }

    fn is_tall(&self) -> bool {
        true
    }

    fn back_key(&self) -> Option<Message> {
        self.mode.back_key(self.view.state())
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.view.deadline(now).into_iter().chain(self.mode.deadline(now)).min()
    }

    fn tick(&mut self, context: &mut Context) {
        self.view.tick(context);
        self.mode.refresh(&mut self.view, context);
    }
}
