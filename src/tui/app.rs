//! The stack of screens, and all that they share: the footer, the help and the status line.

use std::time::Instant;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::action::Action;
use super::canvas::{Canvas, FrameInfo, cells, centre, take_bottom};
use super::context::{Clock, Context};
use super::event::Event;
use super::keymap::{self, Keymap};
use super::save_worker::{Job, StoreEvent};
use super::screens::{self, HomeScreen, Screen, StartScreen, Transition};
use super::theme::{Role, Themes};
use super::widgets::{self, Help, Note, field};
use super::{ascii, platform};
use crate::store;
use crate::text::printable;

/// The least room in which the widest two cards and their scores can be shown whole.
const SMALLEST: Size = Size::new(40, 12);

/// From this height on, a row is kept free for the status line, so that it moves nothing.
const ROOMY: u16 = 18;

const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// What the loop should do after an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LoopAction {
    Nothing,
    Draw,
    Resize,
    /// Draw from scratch, trusting nothing that is on the screen.
    Repaint,
    Suspend,
    /// With the signal that asked for it, if one did.
    Quit(Option<i32>),
}

pub(super) struct App {
    home: HomeScreen,
    /// The screens that lie over the home screen.
    stack: Vec<Box<dyn Screen>>,
    help: Option<Help>,
    context: Context,
    themes: Themes,
    info: FrameInfo,
}

impl App {
    pub(super) fn new(opening: StartScreen, mut context: Context, themes: Themes) -> Self {
        let stack = Vec::from_iter(opening.screen(&mut context));
        let mut app = Self {
            home: HomeScreen::default(),
            stack,
            help: None,
            context,
            themes,
            info: FrameInfo::default(),
        };
        app.on_screen(|screen, context| screen.show(context));
        app.tick();
        app
    }

    fn screen(&self) -> &dyn Screen {
        self.stack.last().map_or(&self.home, Box::as_ref)
    }

    fn on_screen<T>(&mut self, act: impl FnOnce(&mut dyn Screen, &mut Context) -> T) -> T {
        match self.stack.last_mut() {
            Some(screen) => act(screen.as_mut(), &mut self.context),
            None => act(&mut self.home, &mut self.context),
        }
    }

    /// When the screen next changes by itself. The clock is paused while the help is open.
    pub(super) fn deadline(&mut self) -> Option<Instant> {
        self.on_screen(|screen, context| screen.view()?.deadline(context))
            .filter(|_| self.help.is_none())
    }

    fn tick(&mut self) {
        self.on_screen(|screen, context| {
            if let Some(view) = screen.view() {
                view.tick(context);
            }
            screen.after_update(context);
        });
    }

    pub(super) fn handle(&mut self, event: Event, clock: Clock) -> LoopAction {
        self.context.clock = clock;
        let request = match event {
            Event::Key(key) => self.press(key),
            Event::Click(place) => self.act(self.info.action_at(place)),
            Event::Wheel(step) => self.act(self.keymap().action(step.arrow())),
            Event::Paste(text) if self.help.is_none() => {
                let transition = self.on_screen(|screen, context| screen.paste(&text, context));
                self.follow(transition)
            }
            Event::Paste(_) => LoopAction::Nothing,
            Event::Resize => LoopAction::Resize,
            Event::Timer => LoopAction::Draw,
            Event::Store(event) => self.on_store_event(event),
            Event::Continued => LoopAction::Repaint,
            Event::End(signal) => LoopAction::Quit(signal),
        };
        // After the event, so that a key pressed in the AI's pause never meets the next turn.
        if request == LoopAction::Draw && self.help.is_none() {
            self.tick();
        }
        request
    }

    fn press(&mut self, key: KeyEvent) -> LoopAction {
        let control = key.modifiers == KeyModifiers::CONTROL;
        let edit =
            field::request(key).filter(|&edit| self.help.is_none() && self.screen().accepts(edit));
        match key.code {
            KeyCode::Char('c') if control => LoopAction::Quit(None),
            KeyCode::Char('z') if control && platform::CAN_SUSPEND => LoopAction::Suspend,
            KeyCode::Char('l') if control => LoopAction::Repaint,
            _ if edit.is_some() => self.act(edit.map(Action::Edit)),
            _ if control || key.modifiers.contains(KeyModifiers::ALT) => LoopAction::Nothing,
            code => self.act(self.keymap().action(code)),
        }
    }

    fn screen_keymap(&self) -> Keymap {
        let screen = self.screen();
        let back = (!self.stack.is_empty()).then_some(keymap::BACK);
        let shared = back.into_iter().chain([keymap::THEME, keymap::HELP, keymap::QUIT]);
        let typed =
            |key: KeyCode| field::request(key.into()).is_some_and(|edit| screen.accepts(edit));
        Keymap::new(screen.bindings(&self.context).into_iter().chain(shared), typed)
    }

    fn keymap(&self) -> Keymap {
        if self.help.is_some() { Help::keymap() } else { self.screen_keymap() }
    }

    fn act(&mut self, action: Option<Action>) -> LoopAction {
        // Ignore everything but quit while the window is too small.
        let Some(action) =
            action.filter(|&action| action == Action::Quit || fits(self.context.size))
        else {
            return LoopAction::Nothing;
        };
        self.context.toast = None;
        match (action, &mut self.help) {
            (Action::Quit, _) => return LoopAction::Quit(None),
            (Action::Help, None) => {
                let clipped = std::mem::take(&mut self.info.clipped);
                self.help = Some(Help::new(clipped, self.screen().about(), &self.screen_keymap()));
            }
            (Action::Select(step), Some(help)) => help.scroll(step, self.context.size),
            (_, Some(_)) => self.help = None,
            (Action::NextTheme, None) => self.next_theme(),
            (Action::Back, None) => return self.follow(Transition::Close),
            (_, None) => {
                let transition = self.on_screen(|screen, context| screen.update(action, context));
                return self.follow(transition);
            }
        }
        LoopAction::Draw
    }

    fn follow(&mut self, transition: Transition) -> LoopAction {
        match transition {
            Transition::Stay => return LoopAction::Draw,
            Transition::Open(screen) => self.stack.push(screen),
            Transition::Replace(screen) => {
                self.stack.pop();
                self.stack.push(screen);
            }
            Transition::Start(setup, deal, seed) => {
                // The old tables go before the new ones are filled, which halves a long row's peak.
                self.stack.pop();
                self.stack.push(screens::game(setup.start(deal, seed), &self.context));
            }
            Transition::Close => drop(self.stack.pop()),
        }
        self.on_screen(|screen, context| screen.show(context));
        LoopAction::Draw
    }

    fn next_theme(&mut self) {
        self.context.toast = Some(match self.themes.advance() {
            Ok(name) => {
                self.context.save_worker.enqueue(Job::KeepTheme(name.to_owned()));
                format!("Theme: {}", printable(name, 40))
            }
            Err(error) => error.brief(),
        });
    }

    /// A notice that changes nothing must not cause a frame: an idle game writes no bytes.
    fn on_store_event(&mut self, event: StoreEvent) -> LoopAction {
        let context = &mut self.context;
        match event {
            StoreEvent::Saved(Ok(())) if context.unsaved.is_none() => return LoopAction::Nothing,
            StoreEvent::Unfinished(game, None) if game == context.unfinished => {
                return LoopAction::Nothing;
            }
            StoreEvent::Saved(result) => context.unsaved = result.err(),
            StoreEvent::Unfinished(game, skipped) => {
                context.unfinished = game;
                context.toast = context
                    .toast
                    .take()
                    .or(skipped.map(|error| format!("Skipped {}", error.brief())));
            }
            StoreEvent::ThemeNotKept(error) => {
                context.toast = Some(format!("Theme not kept: {}", error.brief()));
            }
        }
        LoopAction::Draw
    }

    pub(super) fn draw(&mut self, buffer: &mut Buffer) {
        let (area, ascii) = (buffer.area, self.context.preferences.ascii);
        let mut canvas = Canvas::new(buffer, self.themes.current(), self.context.clock.now, !ascii);
        self.context.size = area.as_size();
        if fits(area.as_size()) {
            self.draw_screen(&mut canvas, area);
        } else {
            let warning =
                format!("Too small: cardrow needs {}x{}.", SMALLEST.width, SMALLEST.height);
            let lines = widgets::wrap(&warning, area.width);
            for (line, row) in lines.iter().zip(centre(area, area.width, cells(lines.len())).rows())
            {
                canvas.centred(row, line, Role::Base);
            }
        }
        self.info = canvas.info;
        if ascii {
            ascii::convert(buffer);
        }
    }

    fn draw_screen(&self, canvas: &mut Canvas<'_>, whole: Rect) {
        let mut area = whole;
        let footer = take_bottom(&mut area, 1);
        let context = &self.context;
        let status =
            (context.toast.as_ref().map(|toast| Note::new(Role::Accent, toast))).or_else(|| {
                context.unsaved.as_ref().map(|error| {
                    Note::new(Role::Bad, format!("Not being saved: {}", error.brief()))
                })
            });
        let status_row = take_bottom(&mut area, (status.is_some() || whole.height >= ROOMY).into());

        self.screen().draw(canvas, area, context);
        if let Some(status) = status {
            canvas.centred(status_row, &status.text, status.role);
        }
        if let Some(help) = &self.help {
            // A click anywhere closes the help, and reaches nothing beneath it.
            canvas.target(whole, Action::Help);
            help.draw(canvas, whole);
        }
        widgets::footer(canvas, footer, &self.keymap());
    }

    /// Starts the disk work that the last event asked for.
    pub(super) fn start_saving(&mut self) {
        self.context.save_worker.dispatch();
    }

    pub(super) fn finish_saving(&mut self) {
        self.context.save_worker.flush();
    }

    /// Why the last save failed, if it did.
    pub(super) fn into_unsaved(self) -> Option<store::FileError> {
        self.context.unsaved
    }
}
