//! Starting an activity in plain text.

use std::io;

use super::Console;
use crate::deal::Deal;
use crate::messages::Message;
use crate::state::{
    GauntletState, LessonState, Mode, PlayState, PuzzleState, RushKind, RushState, Setup,
    WatchState,
};
use crate::tui::Route;

impl Console {
    /// The outer error is that the activity could not be started, and the inner one that its
    /// input or output failed.
    pub(crate) fn open(&mut self, route: Route) -> Result<io::Result<()>, Message> {
        let fresh = self.session.fresh_seed();
        let progress = self.session.progress();
        Ok(match route {
            // There is no home screen, so a game starts at once.
            Route::Home => {
                let preferences = self.session.preferences;
                let level = preferences.home_level.unwrap_or(preferences.level);
                let setup = Setup::new(Mode::Play, false);
                self.open(Route::Game(setup, Deal::new(level, fresh)?, fresh))?
            }
            Route::Game(setup, deal, seed) => match setup.mode {
                Mode::Play | Mode::Practice => self.play(PlayState::new(setup, deal, seed)?),
                Mode::Watch => self.run(WatchState::new(setup, deal, seed)?),
            },
            Route::Play(state) => self.play(state),
            Route::Resume(entry) => {
                self.play(PlayState::resume(entry, self.session.preferences.tutor)?)
            }
            Route::Watch(state) => self.run(state),
            // A clock cannot run while a line is typed.
            Route::Rush(_, seed) => {
                self.run(RushState::new(RushKind::Untimed, seed, fresh, progress))
            }
            Route::Puzzle(rank, seed) => {
                self.run(PuzzleState::new(rank, seed, fresh, progress.clone()))
            }
            Route::Gauntlet(seed) => {
                let state = GauntletState::open(seed, &mut self.session);
                self.run(state)
            }
            Route::Lesson(index) => self.run(LessonState::new(index)),
            Route::LessonList => self.choose_lesson(),
            Route::NewGame(_)
            | Route::Review(_)
            | Route::Retry(_)
            | Route::History
            | Route::Daily(_) => return Err(Message::NeedsTerminal),
        })
    }

    fn play(&mut self, state: PlayState) -> io::Result<()> {
        self.run(state.in_session(&self.session))
    }
}
