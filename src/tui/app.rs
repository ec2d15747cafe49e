//! The stack of screens, and all that they share: the footer, the help and the status line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::Key::{self, Char, Esc, F1};
use super::canvas::{Canvas, FrameInfo, bands, centre};
use super::keymap::{self, Binding, Keymap};
use super::screen::{Screen, ScreenInput, Transition};
use super::target::Target;
use super::text::{self, cells, wrap};
use super::theme::{Role, Themes};
use super::widgets::{self, Help, HelpAction};
use super::{
    Clock, Context, Event, Export, Instant, Response, Route, ascii, keyboard_layout, screens,
};
use crate::messages::{FileError, Language, Message, shortened};
use crate::named::Named;
use crate::state::{Direction, Glyphs, Note, Reply, Request, Save, Tone};

/// The least room in which the widest two cards and their scores can be shown whole.
const SMALLEST: Size = Size::new(40, 12);

/// From this height on, a row is kept free for the status line, so that it moves nothing.
const ROOMY: u16 = 18;

/// In a narrow window, the status line wraps onto so many rows at most.
const STATUS_ROWS: u16 = 3;

/// In a taller window, the header and the footer stay with what is between them.
const TALLEST: u16 = 36;

const fn fits(size: Size) -> bool {
    size.width >= SMALLEST.width && size.height >= SMALLEST.height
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
    /// What the player last saw.
    frame: FrameInfo,
    /// Why the last save failed, if it did.
    unsaved: Option<FileError>,
}

impl App {
    pub(crate) fn new(start: Route, mut context: Context, themes: Themes) -> Result<Self, Message> {
        let mut app = Self {
            screen: screens::open(Route::Home, &mut context)?,
            beneath: Vec::new(),
            help: None,
            last_event: context.clock.now,
            context,
            themes,
            frame: FrameInfo::default(),
            unsaved: None,
        };
        match start {
            Route::Home => app.screen.show(&mut app.context),
            route => app.open(route)?,
        }
        app.tick();
        Ok(app)
    }

    #[cfg(feature = "cli")]
    pub(crate) fn accepts_paste(&self) -> bool {
        self.screen.accepts_paste()
    }

    #[cfg(feature = "cli")]
    pub(crate) fn shows_bots(&self) -> bool {
        self.screen.shows_bots()
    }

    /// Whether digits are wanted, for a host that has to put up its own keys.
    #[cfg(feature = "web")]
    pub(crate) fn wants_digits(&self) -> bool {
        keymap::edit(Char('0')).is_some_and(|edit| self.is_in_view() && self.screen.accepts(edit))
    }

    /// Whether a saved game is under way on the screen.
    #[cfg(feature = "web")]
    pub(crate) fn is_playing(&self) -> bool {
        self.screen.is_playing()
    }

    const fn is_in_view(&self) -> bool {
        self.help.is_none() && fits(self.context.size)
    }

    /// The real time at which the screen next changes by itself.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        if !self.is_in_view() {
            return None;
        }
        let now = self.context.clock.now;
        let wait = self.screen.deadline(now)?.saturating_duration_since(now);
        Some(self.last_event + wait)
    }

    fn tick(&mut self) {
        if self.is_in_view() {
            self.screen.tick(&mut self.context);
        }
    }

    pub(crate) fn handle(&mut self, event: Event, clock: Clock) -> Response {
        let mut now = self.context.clock.now;
        if self.is_in_view() && !matches!(event, Event::Continued) {
            now += clock.now.saturating_duration_since(self.last_event);
        }
        self.last_event = clock.now;
        self.context.clock = Clock { now, ..clock };

        let response = match event {
            Event::Key(key) => self.press(key),
            Event::Click(place) => match self.frame.target_at(place) {
                Some(Target::Key(key)) => self.input(ScreenInput::Key(key)),
                Some(Target::KeyInHelp(key)) => self.press_from_help(key),
                Some(target) => self.input(ScreenInput::Click(target)),
                None => Response::Nothing,
            },
            Event::Paste(_) if !self.is_in_view() => Response::Nothing,
            Event::Paste(text) => {
                self.context.toast = None;
                let transition = self.screen.paste(&text, &mut self.context);
                self.follow(transition);
                Response::Draw
            }
            Event::BotMoved(pick) => {
                self.screen.bot_moved(pick, &mut self.context);
                Response::Draw
            }
            Event::Resize(size) => {
                self.context.size = size;
                Response::Draw
            }
            Event::BordersAreWide => {
                self.context.session.preferences.glyphs = Glyphs::Ascii;
                self.context.toast = Some(Message::BordersAreWide);
                Response::Draw
            }
            Event::Timer | Event::Continued => Response::Draw,
            Event::Reply(reply) => self.receive(reply),
        };
        // After the event, so that a key pressed in the AI's pause never meets the next turn.
        if response == Response::Draw {
            self.tick();
        }
        response
    }

    /// What the host is to carry out on the player's files, once it has drawn.
    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.context.session.take_requests()
    }

    pub(crate) const fn take_export(&mut self) -> Option<Export> {
        self.context.export.take()
    }

    fn press(&mut self, key: Key) -> Response {
        let edit = keymap::edit(key).filter(|&edit| self.is_in_view() && self.screen.accepts(edit));
        if let Some(edit) = edit {
            return self.input(ScreenInput::Edit(edit));
        }
        let Char(typed) = key else { return self.input(ScreenInput::Key(key)) };
        let response = self.input(ScreenInput::Key(Char(keyboard_layout::command_key(typed))));
        if response == Response::Nothing && !typed.is_ascii() {
            self.context.toast = Some(Message::UnknownKey { key: typed.into() });
            return Response::Draw;
        }
        response
    }

    fn press_from_help(&mut self, key: Key) -> Response {
        self.help = None;
        self.input(ScreenInput::Key(key));
        Response::Draw
    }

    fn input(&mut self, input: ScreenInput) -> Response {
        if self.is_in_view()
            && let Some(transition) = self.screen.handle(input, &mut self.context)
        {
            self.follow(transition);
            return Response::Draw;
        }
        match input {
            ScreenInput::Key(key) if self.help.is_some() => self.on_help_key(key),
            ScreenInput::Key(key) => self.on_app_key(key),
            _ => Response::Nothing,
        }
    }

    fn on_help_key(&mut self, key: Key) -> Response {
        match (Help::keymap(&self.context.platform).action(key), &mut self.help) {
            (Some(HelpAction::Quit), _) => return Response::Quit,
            (Some(HelpAction::Close), _) => self.help = None,
            (Some(HelpAction::Scroll(direction)), Some(help)) => {
                help.scroll(direction, self.context.size);
            }
            _ => return Response::Nothing,
        }
        Response::Draw
    }

    fn on_app_key(&mut self, key: Key) -> Response {
        let Some(action) = Keymap::new(self.app_bindings(), |_| false).action(key) else {
            return Response::Nothing;
        };
        self.context.toast = None;
        match action {
            AppAction::Quit => return Response::Quit,
            // Ignore everything but quit while the window is too small.
            _ if !self.is_in_view() => return Response::Nothing,
            AppAction::Back => self.follow(Transition::Close),
            AppAction::NextTheme => self.next_theme(),
            AppAction::NextLanguage if self.context.is_english_only => {
                self.context.toast = Some(Message::ChineseNeedsUtf8);
            }
            AppAction::NextLanguage => {
                let language = Direction::Forward.cycled(Language::current(), Language::ALL);
                language.select();
                self.context.session.save(Save::Setting("lang", language.name().into()));
                self.context.toast = Some(Message::LanguageName);
            }
            AppAction::Help => {
                let about = self.screen.about(&self.context);
                self.help = Some(Help::new(
                    self.frame.clipped(),
                    &about,
                    &self.keymap(),
                    &self.context.platform,
                ));
            }
        }
        Response::Draw
    }

    fn app_bindings(&self) -> Vec<Binding<AppAction>> {
        let is_home = self.beneath.is_empty();
        let back = self.screen.back_key();
        // The footer offers one way out: Esc where the screen asks for it or nothing quits, and else q.
        let can_quit = !self.context.platform.is_browser();
        let offers_back = back.is_some() || !can_quit;
        let back = Binding::new(&[Esc], [AppAction::Back], back.unwrap_or(Message::KeyBack))
            .footer_if(offers_back);
        let mut bindings = Vec::from_iter((!is_home).then_some(back));
        bindings.extend([
            Binding::new(&[Char('c')], [AppAction::NextTheme], Message::KeyTheme).help_only(),
            Binding::new(&[Char('g')], [AppAction::NextLanguage], Message::KeyLanguage)
                .footer_if(is_home),
            Binding::new(&[Char('?'), F1], [AppAction::Help], Message::KeyHelp),
        ]);
        let quit = Binding::new(&[Char('q')], [AppAction::Quit], Message::KeyQuit);
        bindings.extend(can_quit.then(|| quit.footer_if(!offers_back)));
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
                self.context.session.save(Save::Setting("theme", name.into()));
                Message::ThemeChosen { name: shortened(name, 40) }
            }
            Err(error) => error.brief(),
        });
    }

    /// A reply that changes nothing must not cause a frame: an idle game writes no bytes.
    fn receive(&mut self, reply: Reply) -> Response {
        let context = &mut self.context;
        match reply {
            Reply::Saved(Ok(())) if self.unsaved.is_none() => return Response::Nothing,
            Reply::Saved(result) => self.unsaved = result.err(),
            Reply::SettingNotKept(error) => {
                context.toast = Some(Message::SettingNotKept { error: error.brief().into() });
            }
            Reply::Verdict(key, verdict) => {
                if !self.screen.receive_verdict(key, &verdict) {
                    return Response::Nothing;
                }
            }
            Reply::FirstAttemptNoLongerCounts => {
                context.toast = Some(Message::FirstAttemptNoLongerCounts);
            }
            Reply::Run(saved) => {
                if !self.screen.receive_run(&saved, context) {
                    return Response::Nothing;
                }
            }
            Reply::Read(number, _) if !context.session.is_latest(number) => {
                return Response::Nothing;
            }
            Reply::Read(_, reading) => match self.screen.receive(reading, context) {
                Some(transition) => self.follow(transition),
                None => return Response::Nothing,
            },
        }
        Response::Draw
    }

    pub(crate) fn draw(&mut self, buffer: &mut Buffer) {
        let area = buffer.area;
        let ascii = self.context.is_ascii();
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
        self.frame = canvas.finish();
        if ascii {
            ascii::convert(buffer);
        }
    }

    /// What stands above the footer: a toast, or else why saving fails.
    fn status(&self) -> Option<Note> {
        if let Some(toast) = &self.context.toast {
            return Some(Note::new(Tone::Prompt, toast.clone()));
        }
        let error = self.unsaved.as_ref()?.brief().into();
        Some(Note::new(Tone::Bad, Message::NotBeingSaved { error }))
    }

    fn draw_screen(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (status, _) = text::fit(self.status().as_slice(), area.width, 1);
        let status_height =
            text::height(&status, area.width).clamp((area.height >= ROOMY).into(), STATUS_ROWS);
        let [main, status_area, footer] =
            bands(area, [area.height - status_height - 1, status_height, 1]);

        if let Some(help) = &self.help {
            help.draw(canvas, area);
            return widgets::footer(canvas, footer, &Help::keymap(&self.context.platform));
        }
        self.screen.draw(canvas, main, &self.context);
        let status_lines = status.iter().flat_map(|text| text.lines(area.width));
        for ((line, role), row) in status_lines.zip(status_area.rows()) {
            canvas.centred(row, &line, role);
        }
        widgets::footer(canvas, footer, &self.keymap());
    }

    #[cfg(test)]
    pub(super) const fn frame(&self) -> &FrameInfo {
        &self.frame
    }

    /// Why the last save failed, if it did.
    pub(crate) fn into_unsaved(self) -> Option<FileError> {
        self.unsaved
    }
}
