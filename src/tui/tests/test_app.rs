//! The app with no terminal.

use std::rc::Rc;
use std::time::Duration;

use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::ai::Seed;
use crate::archive::{Games, Profile, Saver};
use crate::deal::{Deal, Level};
use crate::game::{Points, Seat};
use crate::state::{Entry, Glyphs, Mode, Preferences, Progress, Session, Setup};
use crate::store::Store;
use crate::tui::text::width;
use crate::tui::{
    App, Clock, Colours, Context, Event, Export, Instant, Key, Platform, Response, Route, Themes,
};

/// The row of the design's own picture. The second seat wins it 32 to 25.
pub(super) const ROW: [Points; 13] = [5, 7, 4, 5, 8, 1, 6, 0, 3, 4, 6, 1, 7];
pub(super) const TRAP: [Points; 4] = [1, 2, 100, 4];

pub(super) const INSTANT: Preferences = Preferences {
    level: Level::Normal,
    home_level: None,
    pace: Some(Duration::ZERO),
    tutor: true,
    prediction: None,
    asks_first: true,
    glyphs: Glyphs::Unicode,
};
pub(super) const PACED: Preferences = Preferences { pace: None, ..INSTANT };

pub(super) const PLAY: Setup = Setup::new(Mode::Play, true);
pub(super) const PRACTICE: Setup = Setup::new(Mode::Practice, true);
pub(super) const WATCH: Setup = Setup::new(Mode::Watch, true);

pub(super) fn game(setup: Setup, values: &[Points], seat: Seat) -> Route {
    Route::Game(setup, Deal::example(values, seat), Seed(0))
}

pub(super) struct TestApp {
    app: App,
    saver: Saver<Store>,
    pub(super) clock: Clock,
    pub(super) buffer: Buffer,
    pub(super) store: Store,
    pub(super) folder: Rc<TempDir>,
}

impl TestApp {
    pub(super) fn new(start: Route, preferences: Preferences) -> Self {
        Self::on(Platform::Terminal, start, preferences)
    }

    pub(super) fn on(platform: Platform, start: Route, preferences: Preferences) -> Self {
        let (store, folder) = Store::temporary();
        let wall = "2030-01-02T10:00:00Z".parse().unwrap();
        let clock = Clock { now: Instant::default(), wall, zone: TimeZone::UTC };
        Self::with_files(platform, start, preferences, clock, store, folder.into())
    }

    /// The same player's game in another window.
    pub(super) fn second_window(&self, start: Route) -> Self {
        let mut clock = self.clock.clone();
        clock.wall += Duration::from_millis(100);
        Self::with_files(
            Platform::Terminal,
            start,
            INSTANT,
            clock,
            self.store.clone(),
            self.folder.clone(),
        )
    }

    fn with_files(
        platform: Platform,
        start: Route,
        preferences: Preferences,
        clock: Clock,
        store: Store,
        folder: Rc<TempDir>,
    ) -> Self {
        let profile = Profile(&store);
        let session =
            Session::new(preferences, profile.progress().unwrap(), profile.has_played(), Seed(1));
        let mut themes = Themes::new(Vec::new(), Colours::Many);
        themes.select(Themes::DEFAULT).unwrap();
        let context = Context::new(platform, session, clock.clone(), Size::new(80, 24), None);
        let app = App::new(start, context, themes).unwrap();
        let saver = Saver::new(store.clone(), Seed(1));
        let mut app = Self { app, saver, clock, buffer: Buffer::default(), store, folder };
        app.resize(80, 24);
        app
    }

    pub(super) fn open(start: Route) -> Self {
        Self::new(start, INSTANT)
    }

    /// You against the perfect AI, moving first.
    pub(super) fn play(values: &[Points]) -> Self {
        Self::open(game(PLAY, values, Seat::First))
    }

    /// Like the real loop, this draws only when the app asks, so a missed redraw shows.
    pub(super) fn send(&mut self, event: Event) -> Response {
        // Saved games are ordered by time, so each event has its own.
        self.clock.wall += Duration::from_secs(1);
        let response = self.handle(event);
        self.carry_out_requests();
        response
    }

    fn handle(&mut self, event: Event) -> Response {
        let response = self.app.handle(event, self.clock.clone());
        if response == Response::Draw {
            self.buffer.reset();
            self.app.draw(&mut self.buffer);
        }
        response
    }

    /// A reply may lead to more requests.
    fn carry_out_requests(&mut self) {
        let mut requests = self.app.take_requests();
        loop {
            for reply in self.saver.carry_out(requests, self.clock.moment()) {
                self.handle(Event::Reply(reply));
            }
            requests = self.app.take_requests();
            if requests.is_empty() {
                return;
            }
        }
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.send(Event::Resize(Size::new(width, height)));
        self
    }

    /// Presses keys that are named, or else types the letters. Spaces only separate them.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let named = match word {
                "Left" => vec![Key::Left],
                "Right" => vec![Key::Right],
                "Up" => vec![Key::Up],
                "Down" => vec![Key::Down],
                "Home" => vec![Key::Home],
                "End" => vec![Key::End],
                "PgUp" => vec![Key::PageUp],
                "PgDn" => vec![Key::PageDown],
                "Enter" => vec![Key::Enter],
                "Esc" => vec![Key::Esc],
                "Tab" => vec![Key::Tab],
                "Space" => vec![Key::Char(' ')],
                "Backspace" => vec![Key::Backspace],
                letters => letters.chars().map(Key::Char).collect(),
            };
            for key in named {
                self.send(Event::Key(key));
            }
        }
        self
    }

    /// Clicks the last place on the screen where this text begins.
    pub(super) fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        let places = screen.lines().zip(0..).filter_map(|(line, y)| {
            Some(Position::new(line[..line.rfind(text)?].chars().count().try_into().unwrap(), y))
        });
        self.send(Event::Click(
            places.last().unwrap_or_else(|| panic!("no `{text}` in\n{screen}")),
        ));
        self
    }

    /// Moves the clock on, waking the app as often as it asks to be woken.
    pub(super) fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let until = self.clock.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.app.deadline().filter(|&deadline| deadline <= until) {
            self.clock.now = deadline.max(self.clock.now);
            self.send(Event::Timer);
        }
        self.clock.now = until;
        self
    }

    pub(super) fn copied(&mut self) -> Option<String> {
        match self.app.take_export()? {
            Export::Clipboard(text) => Some(text),
            Export::Download { .. } => None,
        }
    }

    pub(super) fn is_idle(&self) -> bool {
        self.app.deadline().is_none()
    }

    pub(super) fn progress(&self) -> Progress {
        Profile(&self.store).progress().unwrap()
    }

    /// The saved games, newest first.
    pub(super) fn games(&self) -> Vec<Entry> {
        let mut games = Vec::new();
        Games(&self.store).each_game(|entry| games.push(entry));
        games.sort_by_key(|entry| std::cmp::Reverse(entry.recency()));
        games
    }

    pub(super) fn text(&self) -> String {
        let rows = self.buffer.content.chunks(self.buffer.area.width.max(1).into());
        let line = |row: &[ratatui::buffer::Cell]| {
            // The cell after a wide character is covered by it.
            let is_shown = |&x: &usize| x == 0 || width(row[x - 1].symbol()) < 2;
            (0..row.len()).filter(is_shown).map(|x| row[x].symbol()).collect::<String>()
        };
        rows.map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
    }

    /// Whether the screen says this, however it is spaced and wrapped.
    pub(super) fn says(&self, words: &str) -> bool {
        self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(words)
    }

    #[track_caller]
    pub(super) fn shows(&mut self, words: &str) -> &mut Self {
        assert!(self.says(words), "no `{words}` in\n{}", self.text());
        self
    }

    pub(super) fn shows_every_note(&self) -> bool {
        self.app.frame().clipped().is_empty()
    }

    /// The lines of text between the prediction and the footer, if there is a prediction.
    pub(super) fn lines_under_the_prediction(&self) -> Option<usize> {
        let text = self.text();
        let lines = Vec::from_iter(text.lines().filter(|line| !line.is_empty()));
        let bar = lines.iter().position(|line| line.contains('░'))?;
        Some(lines.len() - bar - 2)
    }

    pub(super) fn footer_entries(&self) -> usize {
        self.text()
            .lines()
            .rfind(|line| !line.is_empty())
            .unwrap()
            .split("  ")
            .filter(|it| !it.is_empty())
            .count()
    }

    pub(super) fn cut_text(&self) -> &[String] {
        &self.app.frame().cut
    }

    /// Later notes may be left to the help, but not the first.
    #[track_caller]
    pub(super) fn shows_whole_first_note(&mut self) -> &mut Self {
        let first = self.app.frame().clipped().first().map(|note| note.text.clone());
        let [text, note] =
            [self.text(), first.unwrap_or_default()].map(|text| text.replace([' ', '\n'], ""));
        assert!(text.contains(&note), "no `{note}` in\n{}", self.text());
        self
    }

    #[track_caller]
    pub(super) fn lacks(&mut self, words: &str) -> &mut Self {
        assert!(!self.says(words), "`{words}` in\n{}", self.text());
        self
    }
}
