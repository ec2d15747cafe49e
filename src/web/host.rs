//! Runs the app: it hands over each event, carries out the effects, draws, and sets the timer.

use std::cell::RefCell;

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{MouseEvent, Window};

use super::clock;
use super::page::{self, Grid};
use super::storage::LocalStorage;
use crate::ai::{RngStream, SeededRng};
use crate::archive::{Games, Profile, Saver};
use crate::link;
use crate::messages::{FileError, Language, Message};
use crate::state::Session;
use crate::tui::{App, Clock, Colours, Context, Event, Platform, Response, Route, Themes};

/// An item of the tab's own storage, which outlasts a reload. It is set while a game is under way.
const PLAYING: &str = "cardrow/playing";

thread_local! {
    /// The browser calls back with no state of ours, so the one host is kept here.
    static HOST: RefCell<Option<Host>> = const { RefCell::new(None) };
}

pub(super) struct Host {
    window: Window,
    app: App,
    saver: Saver<LocalStorage>,
    grid: Grid,
    /// The timeout that is pending, if one is.
    timer: Option<i32>,
    on_timer: Closure<dyn Fn()>,
}

/// Runs a piece of work on the host, and logs any error. While the host is busy the work is dropped,
/// since only an event that the host itself has caused can come then.
pub(super) fn with_host<T: Default>(work: impl FnOnce(&mut Host) -> Result<T, JsValue>) -> T {
    HOST.with(|cell| {
        let Ok(mut slot) = cell.try_borrow_mut() else { return T::default() };
        let Some(host) = slot.as_mut() else { return T::default() };
        work(host).inspect_err(web_sys::console::error_1).unwrap_or_default()
    })
}

pub(super) fn start(window: &Window) -> Result<(), JsValue> {
    let storage = LocalStorage(window.local_storage().ok().flatten());
    let grid = Grid::new(window)?;
    let clock = clock::read(window);
    let address = window.location().href()?;
    let (address, fragment) = address.split_once('#').unwrap_or((&address, ""));
    // A link is used once, so that a reload does not deal its game again.
    if !fragment.is_empty() {
        window.history()?.replace_state_with_url(&JsValue::NULL, "", Some(address))?;
    }

    let open = |route, notice: Option<Message>| {
        let (session, themes, skipped) = player(window, &storage);
        let platform = Platform::Browser(address.to_owned());
        let context =
            Context::new(platform, session, clock.clone(), grid.size(), notice.or(skipped));
        App::new(route, context, themes)
    };
    let app = first_route(window, &storage, fragment, &clock)
        .and_then(|route| open(route, None))
        .or_else(|problem| open(Route::Home, Some(link::refusal(problem))))
        .map_err(|problem| problem.to_string())?;

    let saver = Saver::new(storage, clock::random_seed());
    let on_timer = Closure::new(|| _ = with_host(|host| host.handle(Event::Timer)));
    let mut host = Host { window: window.clone(), app, saver, grid, timer: None, on_timer };
    host.refresh()?;
    HOST.set(Some(host));
    Ok(())
}

/// The player's session and themes, and what to say if one of their files had to be skipped.
fn player(window: &Window, storage: &LocalStorage) -> (Session, Themes, Option<Message>) {
    let profile = Profile(storage);
    let mut skipped = None;
    let mut skip = |error: FileError| {
        skipped = Some(error.skipped());
    };
    let settings = profile.settings().map_err(&mut skip).unwrap_or_default();
    let progress = profile.progress().map_err(&mut skip).unwrap_or_default();
    let mut themes = Themes::new(profile.themes(), Colours::Many);
    themes.select(settings.theme.as_deref().unwrap_or(Themes::DEFAULT)).map_err(skip).ok();

    let browsers = || Language::of_locale(&window.navigator().language()?);
    settings.language.or_else(browsers).unwrap_or(Language::ENGLISH).select();
    let preferences = settings.preferences();
    let session = Session::new(preferences, progress, profile.has_played(), clock::random_seed());
    (session, themes, skipped)
}

/// A link to a deal that is under way goes on with it, and so does a reload.
fn first_route(
    window: &Window,
    storage: &LocalStorage,
    fragment: &str,
    clock: &Clock,
) -> Result<Route, Message> {
    let games = Games(storage);
    if fragment.is_empty() {
        let was_playing = tab_storage(window).and_then(|tab| tab.get_item(PLAYING).ok()?);
        let waiting = was_playing.and_then(|_| games.record(clock.today()).last_waiting);
        return Ok(waiting.map_or(Route::Home, Route::Resume));
    }
    let fresh = SeededRng::new(clock::random_seed(), RngStream::Seeds, 0).seed();
    let route = link::route(fragment, fresh, clock.today())?;
    if let Route::Game(setup, deal, _) = &route
        && setup.is_for_the_record()
        && let Some(first) = games.waiting(deal)
    {
        return Ok(Route::Resume(first));
    }
    Ok(route)
}

fn tab_storage(window: &Window) -> Option<web_sys::Storage> {
    window.session_storage().ok()?
}

impl Host {
    /// Returns whether the app had a use for the event.
    pub(super) fn handle(&mut self, event: Event) -> Result<bool, JsValue> {
        let is_used = self.tell(event) == Response::Draw;
        if is_used {
            self.refresh()?;
        }
        Ok(is_used)
    }

    pub(super) fn click(&mut self, pointer: &MouseEvent) -> Result<bool, JsValue> {
        self.handle(Event::Click(self.grid.cell_at(pointer)))
    }

    /// Draws from scratch, for a new size or colour scheme.
    pub(super) fn repaint(&mut self) -> Result<(), JsValue> {
        self.grid = Grid::new(&self.window)?;
        self.handle(Event::Resize(self.grid.size())).map(drop)
    }

    /// The screen's clock stands still while the tab is hidden.
    pub(super) fn show(&mut self, is_visible: bool) -> Result<(), JsValue> {
        self.handle(if is_visible { Event::Continued } else { Event::Timer })?;
        if !is_visible {
            self.cancel_timer();
        }
        Ok(())
    }

    fn tell(&mut self, event: Event) -> Response {
        self.app.handle(event, clock::read(&self.window))
    }

    fn refresh(&mut self) -> Result<(), JsValue> {
        self.exchange_with_storage();
        if let Some(export) = self.app.take_export() {
            page::export(&self.window, export)?;
        }
        if page::show_digits(&self.window, self.app.wants_digits())? {
            self.grid = Grid::new(&self.window)?;
            self.tell(Event::Resize(self.grid.size()));
        }
        self.grid.draw(|buffer| self.app.draw(buffer))?;
        self.set_timer()
    }

    /// A reply may lead to more requests.
    fn exchange_with_storage(&mut self) {
        loop {
            let requests = self.app.take_requests();
            if requests.is_empty() {
                break;
            }
            for reply in self.saver.carry_out(requests, clock::read(&self.window).moment()) {
                self.tell(Event::Reply(reply));
            }
        }
        // Without the mark, a reload only ends up on the home screen, which offers the game.
        match tab_storage(&self.window) {
            Some(tab) if self.app.is_playing() => _ = tab.set_item(PLAYING, ""),
            Some(tab) => _ = tab.remove_item(PLAYING),
            None => {}
        }
    }

    fn cancel_timer(&mut self) {
        if let Some(timer) = self.timer.take() {
            self.window.clear_timeout_with_handle(timer);
        }
    }

    /// With no deadline there is no timer, so an idle page does no work.
    fn set_timer(&mut self) -> Result<(), JsValue> {
        self.cancel_timer();
        let Some(deadline) = self.app.deadline() else { return Ok(()) };
        let wait = deadline.saturating_duration_since(clock::read(&self.window).now);
        // Rounded up, so that the deadline has passed when the timer fires.
        let milliseconds = i32::try_from(wait.as_millis() + 1).unwrap_or(i32::MAX);
        let callback = self.on_timer.as_ref().unchecked_ref();
        let timer = self
            .window
            .set_timeout_with_callback_and_timeout_and_arguments_0(callback, milliseconds)?;
        self.timer = Some(timer);
        Ok(())
    }
}
