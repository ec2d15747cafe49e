//! What the app needs of a screen.

use std::time::Instant;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use tui_input::InputRequest;

use super::Route;
use super::canvas::Canvas;
use super::context::Context;
use super::keymap::{Binding, Keymap};
use super::target::Target;
use crate::messages::Message;
use crate::store::Archive;

pub(super) trait Screen {
    /// All that the screen's keys and clicks can ask for. [`Screen::update`] matches it without a
    /// wildcard, so an action that is bound but not handled does not compile.
    type Action: Copy;

    /// Whether the screen has a use for [`Screen::paste`].
    const ACCEPTS_PASTE: bool = false;

    /// What the screen is for, as the help tells it.
    fn about(&self) -> Message;

    /// The keys in force now, the most useful first.
    fn bindings(&self, context: &Context) -> Vec<Binding<Self::Action>>;

    fn clicked(&self, target: Target) -> Option<Self::Action>;

    fn update(&mut self, action: Self::Action, context: &mut Context) -> Transition;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context);

    /// The action for an edit, if a text field has the focus and wants it.
    fn edit(&self, _edit: InputRequest) -> Option<Self::Action> {
        None
    }

    fn paste(&mut self, _text: &str, context: &mut Context) -> Transition {
        context.toast = Some(Message::PasteElsewhere);
        Transition::Stay
    }

    /// The screen has come to the top, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// The saved games that the screen asked for have been read. `None` if that changes nothing.
    fn scanned(&mut self, _archive: Archive, _context: &mut Context) -> Option<Transition> {
        None
    }

    /// Whether it has a use for every row of a very tall window.
    fn is_tall(&self) -> bool {
        false
    }

    /// How the footer offers Esc, if it does.
    fn back_key(&self) -> Option<Message> {
        None
    }

    /// The part of the screen that changes by itself.
    fn timed(&mut self) -> Option<&mut dyn Timed> {
        None
    }
}

pub(super) trait Timed {
    /// When it next changes.
    fn deadline(&self, now: Instant) -> Option<Instant>;

    /// Does whatever is due.
    fn tick(&mut self, context: &mut Context);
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
pub(super) enum ScreenInput<'a> {
    Key(KeyCode),
    Edit(InputRequest),
    Click(Target),
    Paste(&'a str),
}

/// A [`Screen`] with its action type hidden, so that the app can stack screens.
pub(super) trait AnyScreen {
    /// `None` if the screen has no use for this input.
    fn handle(&mut self, input: ScreenInput<'_>, context: &mut Context) -> Option<Transition>;
    fn bindings(&self, context: &Context) -> Vec<Binding<()>>;
    fn accepts(&self, edit: InputRequest) -> bool;
    fn accepts_paste(&self) -> bool;
    fn about(&self) -> Message;
    fn is_tall(&self) -> bool;
    fn back_key(&self) -> Option<Message>;
    fn show(&mut self, context: &mut Context);
    fn scanned(&mut self, archive: Archive, context: &mut Context) -> Option<Transition>;
    fn timed(&mut self) -> Option<&mut dyn Timed>;
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context);
}

impl<S: Screen> AnyScreen for S {
    fn handle(&mut self, input: ScreenInput<'_>, context: &mut Context) -> Option<Transition> {
        let action = match input {
            ScreenInput::Key(key) => {
                Keymap::new(Screen::bindings(self, context), |edit| self.accepts(edit)).action(key)
            }
            ScreenInput::Edit(edit) => self.edit(edit),
            ScreenInput::Click(target) => self.clicked(target),
            ScreenInput::Paste(text) => {
                context.toast = None;
                return Some(self.paste(text, context));
            }
        }?;
        context.toast = None;
        Some(self.update(action, context))
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<()>> {
        Screen::bindings(self, context).into_iter().map(|binding| binding.map(drop)).collect()
    }

    fn accepts(&self, edit: InputRequest) -> bool {
        self.edit(edit).is_some()
    }

    fn accepts_paste(&self) -> bool {
        S::ACCEPTS_PASTE
    }

    fn about(&self) -> Message {
        Screen::about(self)
    }

    fn is_tall(&self) -> bool {
        Screen::is_tall(self)
    }

    fn back_key(&self) -> Option<Message> {
        Screen::back_key(self)
    }

    fn show(&mut self, context: &mut Context) {
        Screen::show(self, context);
    }

    fn scanned(&mut self, archive: Archive, context: &mut Context) -> Option<Transition> {
        Screen::scanned(self, archive, context)
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Screen::timed(self)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        Screen::draw(self, canvas, area, context);
    }
}
