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

use history::History;
pub(super) use home::Home;
use lesson::Lesson;
use lessons::Lessons;
use new_game::NewGame;
use play::Play;
use puzzle::Puzzles;
use retry::Retry;
use review::Review;
use watch::Watch;

use super::action::Action;
use super::canvas::Canvas;
use super::context::Context;
use super::keymap::Command;
use super::stage::Stage;
use crate::ai::Seed;
use crate::deal::{Deal, Order, Rank};
use crate::round::{Mode, Round, Setup};
use crate::store::Entry;

pub(super) trait Screen {
    /// What the screen is for, as the help tells it.
    fn about(&self) -> &'static str;

    /// The commands in force now, the most useful first.
    fn commands(&self, context: &Context) -> Vec<Command>;

    fn update(&mut self, action: Action, context: &mut Context) -> Flow;

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context);

    /// The screen has come to the top, for the first time or again.
    fn show(&mut self, _context: &mut Context) {}

    /// The game on this screen, for which the app keeps time.
    fn stage(&mut self) -> Option<&mut Stage> {
        None
    }

    /// Follows every update and every move that the game makes by itself.
    fn take_stock(&mut self, _context: &mut Context) {}

    /// Whether a text field has the focus and wants this edit.
    fn accepts(&self, _edit: InputRequest) -> bool {
        false
    }

    fn paste(&mut self, _text: &str, _context: &mut Context) -> Flow {
        Flow::Stay
    }
}

/// Where an update leads.
pub(super) enum Flow {
    Stay,
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    /// Replaces the screen with a new game.
    Start(Setup, Deal, Seed),
    Close,
}

impl Flow {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// The screen that a command asks for.
#[derive(Debug)]
pub(crate) enum Opening {
    Home,
    Game(Round),
    Resume(Entry),
    Review(Round),
    History,
    /// Whatever is `None` is chosen as for any other puzzle.
    Puzzle(Option<Rank>, Option<Seed>),
    /// With the index of a lesson, or else the list of them.
    Learn(Option<usize>),
}

impl Opening {
    /// The screen to lay over the home screen.
    pub(super) fn screen(self, context: &mut Context) -> Option<Box<dyn Screen>> {
        Some(match self {
            Self::Home => return None,
            Self::Game(round) => game(round, context),
            Self::Resume(entry) => Box::new(Play::resuming(&entry, context)),
            Self::Review(round) => Box::new(Review::new(round, context)),
            Self::History => Box::new(History::default()),
            Self::Puzzle(rank, seed) => Box::new(Puzzles::new(rank, seed, context)),
            Self::Learn(None) => Box::new(Lessons::default()),
            Self::Learn(Some(index)) => Box::new(Lesson::new(index, context)),
        })
    }
}

/// The screen for a round that is about to begin.
pub(super) fn game(round: Round, context: &Context) -> Box<dyn Screen> {
    match round.mode() {
        Mode::Watch => Box::new(Watch::new(&round, context)),
        Mode::Play | Mode::Practice => Box::new(Play::new(round, context)),
    }
}

/// Starts a game against the perfect AI at once.
fn quick_game(mode: Mode, order: Order, context: &mut Context) -> Flow {
    match order.deal() {
        Ok(deal) => Flow::Open(game(
            Setup::new(mode, context.preferences.tutor).start(deal, order.seed),
            context,
        )),
        Err(refusal) => context.decline(refusal),
    }
}

/// The same players on another deal of the same kind.
fn new_deal(round: &Round, context: &mut Context) -> Flow {
    let seed = context.fresh_seed();
    match round.next_order(context.preferences.level, seed).deal() {
        Ok(deal) => Flow::Start(round.setup(), deal, seed),
        Err(refusal) => context.decline(refusal),
    }
}

impl Context {
    /// Stays where the player is, and says why.
    fn decline(&mut self, reason: impl std::fmt::Display) -> Flow {
        self.toast = Some(reason.to_string());
        Flow::Stay
    }
}
