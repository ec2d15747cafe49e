//! The app with no terminal.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::KeyCode;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use tempfile::TempDir;

use crate::ai::Seed;
use crate::deal::{Deal, Level};
use crate::game::{Points, Seat};
use crate::state::{Mode, Setup};
use crate::store::Store;
use crate::terminal::Colours;
use crate::tui::app::{App, LoopAction};
use crate::tui::canvas::FrameInfo;
use crate::tui::context::{Clock, Context};
use crate::tui::event::Event;
use crate::tui::save_worker::{ScanNumber, StoreEvent};
use crate::tui::text::width;
use crate::tui::{Glyphs, Preferences, Route, Themes};

/// The row of the design's own picture. The second seat wins it 32 to 25.
pub(super) const ROW: [Points; 13] = [5, 7, 4, 5, 8, 1, 6, 0, 3, 4, 6, 1, 7];
pub(super) const TRAP: [Points; 4] = [1, 2, 100, 4];

pub(super) const INSTANT: Preferences = Preferences {
    level: Level::Normal,
    home_level: None,
    pace: Some(Duration::ZERO),
    tutor: true,
    prediction: None,
    mouse: true,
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
    events: Receiver<Event>,
    last_scan: ScanNumber,
    pub(super) clock: Clock,
    frame: FrameInfo,
    pub(super) buffer: Buffer,
    pub(super) store: Store,
    pub(super) folder: TempDir,
}

impl TestApp {
    pub(super) fn new(start: Route, preferences: Preferences) -> Self {
        let (store, folder) = Store::temporary();
        let (sender, events) = mpsc::channel();
        let wall: Timestamp = "2030-01-02T10:00:00Z".parse().unwrap();
        let clock = Clock { now: Instant::now(), wall, zone: || TimeZone::UTC };
        let context = Context::new(
            store.clone(),
            preferences,
            clock,
            Size::new(80, 24),
            Seed(1),
            move |event| _ = sender.send(Event::Store(event)),
        );
        let app = App::new(
            start,
            context,
            Themes::starting_with("default", &store, Colours::Many).unwrap(),
        )
        .unwrap();
        let mut app = Self {
            app,
            events,
            last_scan: ScanNumber::default(),
            clock,
            frame: FrameInfo::default(),
            buffer: Buffer::default(),
            store,
            folder,
        };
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
    pub(super) fn send(&mut self, event: Event) -> LoopAction {
        // Saved games are ordered by time, so each event has its own.
        self.clock.wall += Duration::from_secs(1);
        let action = self.app.handle(event, self.clock, &self.frame);
        if !matches!(action, LoopAction::Nothing) {
            self.draw();
        }
        self.finish_scan();
        action
    }

    /// Waits for a scan that the app has asked for, and delivers it.
    fn finish_scan(&mut self) {
        while self.last_scan != self.app.latest_scan() {
            self.app.start_saving();
            let event = self.events.recv_timeout(Duration::from_secs(30)).unwrap();
            if let Event::Store(StoreEvent::Scanned(number, _)) = event {
                self.last_scan = number;
            }
            if !matches!(self.app.handle(event, self.clock, &self.frame), LoopAction::Nothing) {
                self.draw();
            }
        }
    }

    fn draw(&mut self) {
        self.buffer.reset();
        self.frame = self.app.draw(&mut self.buffer);
    }

    pub(super) fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.send(Event::Resize);
        self.app.resize(Size::new(width, height));
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.draw();
        self
    }

    /// Presses keys that are named, or else types the letters. Spaces only separate them.
    pub(super) fn keys(&mut self, keys: &str) -> &mut Self {
        for word in keys.split_whitespace() {
            let named = match word {
                "Left" => vec![KeyCode::Left],
                "Right" => vec![KeyCode::Right],
                "Up" => vec![KeyCode::Up],
                "Down" => vec![KeyCode::Down],
                "Home" => vec![KeyCode::Home],
                "End" => vec![KeyCode::End],
                "PgUp" => vec![KeyCode::PageUp],
                "PgDn" => vec![KeyCode::PageDown],
                "Enter" => vec![KeyCode::Enter],
                "Esc" => vec![KeyCode::Esc],
                "Tab" => vec![KeyCode::Tab],
                "Space" => vec![KeyCode::Char(' ')],
                "Backspace" => vec![KeyCode::Backspace],
                letters => letters.chars().map(KeyCode::Char).collect(),
            };
            for key in named {
                self.send(Event::Key(key.into()));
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
        self.app.take_copied()
    }

    pub(super) fn is_idle(&mut self) -> bool {
        self.app.deadline().is_none()
    }

    /// Lets the disk catch up, and delivers what it has to say.
    pub(super) fn sync(&mut self) -> &mut Self {
        self.app.finish_saving();
        while let Ok(event) = self.events.try_recv() {
            self.send(event);
        }
        self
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
        self.frame.clipped().is_empty()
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
        &self.frame.cut
    }

    /// Later notes may be left to the help, but not the first.
    #[track_caller]
    pub(super) fn shows_whole_first_note(&mut self) -> &mut Self {
        let first = self.frame.clipped().first().map(|note| note.text.clone());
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
