//! The stack of screens, and all that they share: the footer, the help and the status line.

use std::time::Instant;

use crossterm::event::KeyCode::{self, Char, Esc, F};
use crossterm::event::{KeyEvent, KeyModifiers};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::canvas::{Canvas, FrameInfo, bands, centre};
use super::context::{Clock, Context, Glyphs};
use super::event::Event;
use super::keymap::{self, Binding, Keymap};
use super::save_worker::{Job, StoreEvent};
use super::screen::{Screen, ScreenInput, Transition};
use super::target::Target;
use super::text::{StyledText, cells, wrap};
use super::theme::{Role, Themes};
use super::widgets::{self, Help, HelpAction};
use super::{Route, ascii, keyboard_layout, screens};
use crate::messages::{Language, Message, shortened};
use crate::named::Named;
use crate::state::Direction;
use crate::store::FileError;
use crate::terminal::Stop;

/// The least room in which the widest two cards and their scores can be shown whole.
const SMALLEST: Size = Size::new(40, 12);

/// From this height on, a row is kept free for the status line, so that it moves nothing.
const ROOMY: u16 = 18;

/// In a taller window, the header and the footer stay with what is between them.
const TALLEST: u16 = 36;

const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
}

/// What the loop should do after an event.
#[derive(Debug)]
pub(crate) enum LoopAction {
    Nothing,
    Draw,
    Resize,
    /// Set the terminal's modes again, and draw from scratch.
    Repaint,
    Suspend(Stop),
    /// With the signal that asked for it, if one did.
    Quit(Option<i32>),
    Fail(Message),
}

/// The keys that work on every screen.
#[derive(Clone, Copy)]
enum AppAction {
    Back,
    NextTheme,
    NextLanguage,
    Help,
    Quit,
}

/// A screen's clock runs only while it is in view: not behind the help, another screen or the
/// warning that the window is too small, and not while the process is stopped.
pub(crate) struct App {
    screen: Box<dyn Screen>,
    /// The screens under this one, from the home screen up, each with the time on its clock.
    beneath: Vec<(Box<dyn Screen>, Instant)>,
    help: Option<Help>,
    context: Context,
    themes: Themes,
    /// The real time of the latest event.
    last_event: Instant,
}

impl App {
    pub(crate) fn new(start: Route, mut context: Context, themes: Themes) -> Result<Self, Message> {
        let (screen, last_event) = (screens::open(Route::Home, &mut context)?, context.clock.now);
        let mut app = Self { screen, beneath: Vec::new(), help: None, context, themes, last_event };
        match start {
            Route::Home => app.screen.show(&mut app.context),
            route => app.open(route)?,
        }
        app.tick();
        Ok(app)
    }

    pub(crate) fn accepts_paste(&self) -> bool {
        self.screen.accepts_paste()
    }

    const fn is_in_view(&self) -> bool {
        self.help.is_none() && fits(self.context.size)
    }

    /// The real time at which the screen next changes by itself.
    pub(crate) fn deadline(&mut self) -> Option<Instant> {
        let now = self.is_in_view().then_some(self.context.clock.now)?;
        Some(self.last_event + self.screen.deadline(now)?.saturating_duration_since(now))
    }

    fn tick(&mut self) {
        if self.is_in_view() {
            self.screen.tick(&mut self.context);
        }
    }

    pub(crate) const fn resize(&mut self, size: Size) {
        self.context.size = size;
    }

    /// `frame` is what the player saw when the event happened.
    pub(crate) fn handle(&mut self, event: Event, clock: Clock, frame: &FrameInfo) -> LoopAction {
        let mut now = self.context.clock.now;
        if self.is_in_view() && !matches!(event, Event::Continued) {
            now += clock.now.saturating_duration_since(self.last_event);
        }
        (self.last_event, self.context.clock) = (clock.now, Clock { now, ..clock });

        let action = match event {
            Event::Key(key) => self.press(key, frame),
            Event::Click(place) => match frame.target_at(place) {
                Some(Target::Key(key)) => self.input(ScreenInput::Key(key), frame),
                Some(target) => self.input(ScreenInput::Click(target), frame),
                None => LoopAction::Nothing,
            },
            Event::Paste(_) if !self.is_in_view() => LoopAction::Nothing,
            Event::Paste(text) => {
                self.context.toast = None;
                let transition = self.screen.paste(&text, &mut self.context);
                self.follow(transition);
                LoopAction::Draw
            }
            Event::BotMoved(pick) => {
                self.screen.bot_moved(pick, &mut self.context);
                LoopAction::Draw
            }
            Event::BotFailed(problem) => LoopAction::Fail(problem),
            Event::Resize => LoopAction::Resize,
            Event::BordersAreWide => {
                self.context.preferences.glyphs = Glyphs::Ascii;
                self.context.toast = Some(Message::BordersAreWide);
                LoopAction::Resize
            }
            Event::Timer => LoopAction::Draw,
            Event::Store(event) => self.on_store_event(event),
            Event::Suspend => LoopAction::Suspend(Stop::Process),
            Event::Continued => LoopAction::Repaint,
            Event::ReadFailed(error) => {
                LoopAction::Fail(Message::TerminalFailed { cause: error.to_string() })
            }
            Event::End(signal) => LoopAction::Quit(signal),
        };
        // After the event, so that a key pressed in the AI's pause never meets the next turn.
        if matches!(action, LoopAction::Draw) {
            self.tick();
        }
        action
    }

    fn press(&mut self, key: KeyEvent, frame: &FrameInfo) -> LoopAction {
        let control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let code =
            key.code.as_char().map_or(key.code, |typed| Char(keyboard_layout::command_key(typed)));
        let edit = keymap::edit(key).filter(|&edit| self.is_in_view() && self.screen.accepts(edit));
        match (code, edit) {
            (Char('c'), _) if control => LoopAction::Quit(None),
            (Char('z'), _) if control => LoopAction::Suspend(Stop::Job),
            (Char('l'), _) if control => LoopAction::Repaint,
            (_, Some(edit)) => self.input(ScreenInput::Edit(edit), frame),
            _ if control || key.modifiers.contains(KeyModifiers::ALT) => LoopAction::Nothing,
            (code, None) => match (self.input(ScreenInput::Key(code), frame), key.code) {
                (LoopAction::Nothing, Char(typed)) if !typed.is_ascii() => {
                    self.context.toast = Some(Message::UnknownKey { key: typed.into() });
                    LoopAction::Draw
                }
                (action, _) => action,
            },
        }
    }

    fn input(&mut self, input: ScreenInput, frame: &FrameInfo) -> LoopAction {
        if self.is_in_view()
            && let Some(transition) = self.screen.handle(input, &mut self.context)
        {
            self.follow(transition);
            return LoopAction::Draw;
        }
        match input {
            ScreenInput::Key(key) if self.help.is_some() => self.on_help_key(key),
            ScreenInput::Key(key) => self.on_app_key(key, frame),
            _ => LoopAction::Nothing,
        }
    }

    fn on_help_key(&mut self, key: KeyCode) -> LoopAction {
        match (Help::keymap().action(key), &mut self.help) {
            (Some(HelpAction::Quit), _) => return LoopAction::Quit(None),
            (Some(HelpAction::Close), _) => self.help = None,
            (Some(HelpAction::Scroll(direction)), Some(help)) => {
                help.scroll(direction, self.context.size);
            }
            _ => return LoopAction::Nothing,
        }
        LoopAction::Draw
    }

    fn on_app_key(&mut self, key: KeyCode, frame: &FrameInfo) -> LoopAction {
        let Some(action) = Keymap::new(self.app_bindings(), |_| false).action(key) else {
            return LoopAction::Nothing;
        };
        self.context.toast = None;
        match action {
            AppAction::Quit => return LoopAction::Quit(None),
            // Ignore everything but quit while the window is too small.
            _ if !self.is_in_view() => return LoopAction::Nothing,
            AppAction::Back => self.follow(Transition::Close),
            AppAction::NextTheme => self.next_theme(),
            AppAction::NextLanguage => {
                let language = Direction::Forward.cycled(Language::current(), Language::ALL);
                language.select();
                self.context.save_worker.enqueue(Job::Setting("lang", language.name().into()));
                self.context.toast = Some(Message::LanguageName);
            }
            AppAction::Help => {
                let about = self.screen.about(&self.context);
                self.help = Some(Help::new(frame.clipped(), &about, &self.keymap()));
            }
        }
        LoopAction::Draw
    }

    fn app_bindings(&self) -> Vec<Binding<AppAction>> {
        let (is_home, back) = (self.beneath.is_empty(), self.screen.back_key());
        // The footer offers one way out: Esc where the screen asks for it, and else q.
        let offers_back = back.is_some();
        let back = Binding::new(&[Esc], [AppAction::Back], back.unwrap_or(Message::KeyBack))
            .footer_if(offers_back);
        let mut bindings = Vec::from_iter((!is_home).then_some(back));
        bindings.extend([
            Binding::new(&[Char('c')], [AppAction::NextTheme], Message::KeyTheme).help_only(),
            Binding::new(&[Char('g')], [AppAction::NextLanguage], Message::KeyLanguage)
                .footer_if(is_home),
            Binding::new(&[Char('?'), F(1)], [AppAction::Help], Message::KeyHelp),
            Binding::new(&[Char('q')], [AppAction::Quit], Message::KeyQuit).footer_if(!offers_back),
        ]);
        bindings
    }

    /// The screen's keys and the app's, for the footer and the help.
    fn keymap(&self) -> Keymap<()> {
        let mut bindings = self.screen.keys(&self.context);
        bindings.extend(self.app_bindings().into_iter().map(|binding| binding.map(drop)));
        Keymap::new(bindings, |edit| self.screen.accepts(edit))
    }

    fn follow(&mut self, transition: Transition) {
        // The old tables go before the new ones are filled, which halves a long row's peak memory.
        if matches!(transition, Transition::Close | Transition::Replace(_))
            && let Some(previous) = self.beneath.pop()
        {
            (self.screen, self.context.clock.now) = previous;
        }
        match transition {
            Transition::Stay => return,
            Transition::Close => {}
            Transition::Open(route) | Transition::Replace(route) => match self.open(*route) {
                Ok(()) => return,
                Err(problem) => self.context.toast = Some(problem),
            },
        }
        self.screen.show(&mut self.context);
    }

    fn open(&mut self, route: Route) -> Result<(), Message> {
        let opened = screens::open(route, &mut self.context)?;
        let covered = std::mem::replace(&mut self.screen, opened);
        self.beneath.push((covered, self.context.clock.now));
        self.screen.show(&mut self.context);
        Ok(())
    }

    fn next_theme(&mut self) {
        self.context.toast = Some(match self.themes.advance() {
            Ok(name) => {
                self.context.save_worker.enqueue(Job::Setting("theme", name.into()));
                Message::ThemeChosen { name: shortened(name, 40) }
            }
            Err(error) => error.brief(),
        });
    }

    /// An event that changes nothing must not cause a frame: an idle game writes no bytes.
    fn on_store_event(&mut self, event: StoreEvent) -> LoopAction {
        let context = &mut self.context;
        match event {
            StoreEvent::Saved(Ok(())) if context.unsaved.is_none() => return LoopAction::Nothing,
            StoreEvent::Saved(result) => context.unsaved = result.err(),
            StoreEvent::Scanned(number, archive) => {
                let is_latest = number == context.save_worker.latest_scan();
                match is_latest.then(|| self.screen.scanned(archive, context)).flatten() {
                    Some(transition) => self.follow(transition),
                    None => return LoopAction::Nothing,
                }
            }
            StoreEvent::SettingNotKept(error) => {
                context.toast = Some(Message::SettingNotKept { error: error.brief().into() });
            }
        }
        LoopAction::Draw
    }

    pub(crate) fn draw(&self, buffer: &mut Buffer) -> FrameInfo {
        let (area, ascii) = (buffer.area, self.context.is_ascii());
        let mut canvas = Canvas::new(buffer, self.themes.current(), !ascii);
        if fits(area.as_size()) {
            let height = match &self.help {
                Some(help) => help.height(area),
                None if self.screen.is_tall() => area.height,
                None => TALLEST,
            };
            self.draw_screen(&mut canvas, centre(area, area.width, height));
        } else {
            let Size { width, height } = SMALLEST;
            let warning = Message::TooSmall { width, height }.to_string();
            let lines = wrap(&warning, area.width);
            for (line, row) in lines.iter().zip(centre(area, area.width, cells(lines.len())).rows())
            {
                canvas.centred(row, line, Role::Base);
            }
        }
        let frame = canvas.finish();
        if ascii {
            ascii::convert(buffer);
        }
        frame
    }

    fn draw_screen(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let status = match (&self.context.toast, &self.context.unsaved) {
            (Some(toast), _) => Some(StyledText::new(Role::Accent, toast)),
            (None, error) => error.as_ref().map(|error| {
                StyledText::new(Role::Bad, &Message::NotBeingSaved { error: error.brief().into() })
            }),
        };
        let status_height = u16::from(status.is_some() || area.height >= ROOMY);
        let [main, status_line, footer] =
            bands(area, [area.height - status_height - 1, status_height, 1]);

        if let Some(help) = &self.help {
            help.draw(canvas, area);
            return widgets::footer(canvas, footer, &Help::keymap());
        }
        self.screen.draw(canvas, main, &self.context);
        if let Some(status) = status {
            canvas.centred(status_line, &status.text, status.role);
        }
        widgets::footer(canvas, footer, &self.keymap());
    }

    #[cfg(test)]
    pub(crate) const fn latest_scan(&self) -> super::save_worker::ScanNumber {
        self.context.save_worker.latest_scan()
    }

    pub(crate) const fn take_copied(&mut self) -> Option<String> {
        self.context.copied.take()
    }

    /// Starts the disk work that the last event asked for.
    pub(crate) fn start_saving(&mut self) {
        self.context.save_worker.dispatch();
    }

    pub(crate) fn finish_saving(&mut self) {
        self.context.save_worker.flush();
    }

    /// Why the last save failed, if it did.
    pub(crate) fn into_unsaved(self) -> Option<FileError> {
        self.context.unsaved
    }
}
