//! What the app needs of a screen.

use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::Instant;
use super::Key;
use super::Route;
use super::canvas::Canvas;
use super::context::Context;
use super::keymap::{Binding, Keymap};
use super::target::Target;
use crate::game::Pick;
use crate::messages::Message;
use crate::state::{Attempt, GameKey, Reading, RunLog};

/// How a screen looks, and what happens to it other than input. Its [`Controls`] take the input.
pub(super) trait Screen: InputHandler {
    /// What the screen is for, as the help tells it.
    fn about(&self, context: &Context) -> Message;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context);

    /// Whether the screen has a use for [`Screen::paste`].
    fn accepts_paste(&self) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, context: &mut Context) -> Transition {
        context.toast = Some(Message::PasteElsewhere);
        Transition::Stay
    }

    /// The screen has come to the top, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// What the screen asked for has been read. `None` if that changes nothing.
    fn receive(&mut self, _reading: Reading, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Returns whether the verdict was about this screen's game.
    fn receive_verdict(&mut self, _key: GameKey, _verdict: &Attempt) -> bool {
        false
    }

    /// A run through the gauntlet has been saved. Returns whether that changes the screen.
    fn receive_run(&mut self, _saved: &RunLog, _context: &mut Context) -> bool {
        false
    }

    /// The next move of a game between bots has come in.
    fn bot_moved(&mut self, _pick: Pick, _context: &mut Context) {}

    /// Whether it is following a game with a bot in it.
    #[cfg(feature = "cli")]
    fn shows_bots(&self) -> bool {
        false
    }

    /// Whether a saved game is under way on it.
    #[cfg(feature = "web")]
    fn is_playing(&self) -> bool {
        false
    }

    /// Whether it has a use for every row of a very tall window.
    fn is_tall(&self) -> bool {
        false
    }

    /// How the footer offers Esc, if it does.
    fn back_key(&self) -> Option<Message> {
        None
    }

    /// When the screen next changes by itself.
    fn deadline(&self, _now: Instant) -> Option<Instant> {
        None
    }

    /// Does whatever is due.
    fn tick(&mut self, _context: &mut Context) {}
}

/// A screen's keys and clicks, and what they do.
pub(super) trait Controls {
    /// All that they can ask for. [`Controls::update`] matches it without a wildcard, so an action
    /// that is bound but not handled does not compile.
    type Action: Copy;

    /// The keys in force now, the most useful first.
    fn bindings(&self, context: &Context) -> Vec<Binding<Self::Action>>;

    fn clicked(&self, target: Target) -> Option<Self::Action>;

    /// The action for an edit, if a text field has the focus and wants it.
    fn edit(&self, _edit: InputRequest) -> Option<Self::Action> {
        None
    }

    fn update(&mut self, action: Self::Action, context: &mut Context) -> Transition;
}

/// Where an update leads.
pub(super) enum Transition {
    Stay,
    Open(Box<Route>),
    Replace(Box<Route>),
    Close,
}

impl Transition {
    pub(super) fn open(route: Route) -> Self {
        Self::Open(route.into())
    }

    pub(super) fn replace(route: Route) -> Self {
        Self::Replace(route.into())
    }
}

/// Input for the screen on top.
#[derive(Clone, Copy)]
pub(super) enum ScreenInput {
    Key(Key),
    Edit(InputRequest),
    Click(Target),
}

/// [`Controls`] with the action type hidden, so that the app can stack screens.
pub(super) trait InputHandler {
    /// `None` if the screen has no use for this input.
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Option<Transition>;

    /// The keys in force now, for the footer and the help.
    fn keys(&self, context: &Context) -> Vec<Binding<()>>;

    fn accepts(&self, edit: InputRequest) -> bool;
}

impl<C: Controls> InputHandler for C {
    fn handle(&mut self, input: ScreenInput, context: &mut Context) -> Option<Transition> {
        let action = match input {
            ScreenInput::Key(key) => {
                Keymap::new(self.bindings(context), |edit| self.accepts(edit)).action(key)
            }
            ScreenInput::Edit(edit) => self.edit(edit),
            ScreenInput::Click(target) => self.clicked(target),
        }?;
        context.toast = None;
        Some(self.update(action, context))
    }

    fn keys(&self, context: &Context) -> Vec<Binding<()>> {
        self.bindings(context).into_iter().map(|binding| binding.map(drop)).collect()
    }

    fn accepts(&self, edit: InputRequest) -> bool {
        self.edit(edit).is_some()
    }
}
