//! The screens. Each turns actions into changes of its own state, and draws that state.

mod history;
mod home;
mod lesson;
mod lessons;
mod new_game;
mod play;
mod puzzle;
mod retry;
mod review;
mod watch;

use ratatui::layout::Rect;
use tui_input::InputRequest;

use history::HistoryScreen;
pub(super) use home::HomeScreen;
use lesson::LessonScreen;
use lessons::LessonListScreen;
use new_game::NewGameScreen;
use play::PlayScreen;
use puzzle::PuzzleScreen;
use retry::RetryScreen;
use review::ReviewScreen;
use watch::WatchScreen;

use super::action::Action;
use super::canvas::Canvas;
use super::context::Context;
use super::game_view::GameView;
use super::keymap::Binding;
use crate::ai::Seed;
use crate::deal::{Deal, DealSpec, Rank};
use crate::state::{GameState, Mode, Setup};
use crate::store::Entry;

pub(super) trait Screen {
    /// What the screen is for, as the help tells it.
    fn about(&self) -> &'static str;

    /// The commands in force now, the most useful first.
    fn bindings(&self, context: &Context) -> Vec<Binding>;

    fn update(&mut self, action: Action, context: &mut Context) -> Transition;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context);

    /// The screen has come to the top, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// The game on this screen, for which the app keeps time.
    fn view(&mut self) -> Option<&mut GameView> {
        None
    }

    /// Follows every update and every move that the game makes by itself.
    fn after_update(&mut self, _context: &mut Context) {}

    /// Whether a text field has the focus and wants this edit.
    fn accepts(&self, _edit: InputRequest) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> Transition {
        Transition::Stay
    }
}

/// Where an update leads.
pub(super) enum Transition {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Replaces the screen with a new game.
    Start(Setup, Deal, Seed),
    Close,
}

impl Transition {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// The screen that a command asks for.
#[derive(Debug)]
pub(crate) enum StartScreen {
    Home,
    Game(GameState),
    Resume(Entry),
    Review(GameState),
    History,
    /// Whatever is `None` is chosen as for any other puzzle.
    Puzzle(Option<Rank>, Option<Seed>),
    /// With the index of a lesson, or else the list of them.
    Learn(Option<usize>),
}

impl StartScreen {
    /// The screen to lay over the home screen.
    pub(super) fn screen(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match self {
            Self::Home => return None,
            Self::Game(state) => game(state, context),
            Self::Resume(entry) => Box::new(PlayScreen::resuming(&entry, context)),
            Self::Review(state) => Box::new(ReviewScreen::new(state, context)),
            Self::History => Box::new(HistoryScreen::default()),
            Self::Puzzle(rank, seed) => Box::new(PuzzleScreen::new(rank, seed, context)),
            Self::Learn(None) => Box::new(LessonListScreen::default()),
            Self::Learn(Some(index)) => Box::new(LessonScreen::new(index, context)),
        })
    }
}

/// The screen for a round that is about to begin.
pub(super) fn game(state: GameState, context: &Context) -> Box<dyn Screen> {
    match state.mode() {
        Mode::Watch => Box::new(WatchScreen::new(&state, context)),
        Mode::Play | Mode::Practice => Box::new(PlayScreen::new(state, context)),
    }
}

/// Starts a game against the perfect AI at once.
fn quick_game(mode: Mode, spec: DealSpec, context: &mut Context) -> Transition {
    match spec.deal() {
        Ok(deal) => Transition::Open(game(
            Setup::new(mode, context.preferences.tutor).start(deal, spec.seed),
            context,
        )),
        Err(error) => context.show_error(error),
    }
}

/// The same players on another deal of the same kind.
fn new_deal(state: &GameState, context: &mut Context) -> Transition {
    let seed = context.fresh_seed();
    match state.next_spec(context.preferences.level, seed).deal() {
        Ok(deal) => Transition::Start(state.setup(), deal, seed),
        Err(error) => context.show_error(error),
    }
}

impl Context {
    /// Stays where the player is, and says why.
    fn show_error(&mut self, reason: impl std::fmt::Display) -> Transition {
        self.toast = Some(reason.to_string());
        Transition::Stay
    }
}
