//! The screens. Each has its own actions, and opens another by naming a [`Route`].

mod answer_field;
mod daily;
mod form;
mod history;
mod home;
mod lesson;
mod lesson_list;
mod new_deal;
mod new_game;
mod play;
mod puzzle;
mod retry;
mod review;
mod rush;
mod watch;

use super::Route;
use super::context::Context;
use super::screen::AnyScreen;
use crate::messages::Message;
use crate::state::{Mode, PlayState, WatchState};

pub(super) fn open(route: Route, context: &mut Context) -> Result<Box<dyn AnyScreen>, Message> {
    Ok(match route {
        Route::Home => Box::new(home::HomeScreen::default()),
        Route::NewGame(pasted) => Box::new(new_game::NewGameScreen::new(pasted, context)),
        Route::Game(setup, deal, seed) => match setup.mode {
            Mode::Play | Mode::Practice => {
                open(Route::Play(PlayState::new(setup, deal, seed)?), context)?
            }
            Mode::Watch => open(Route::Watch(WatchState::new(setup, deal, seed)?), context)?,
        },
        Route::Play(state) => Box::new(play::PlayScreen::new(state, context)),
        Route::Watch(state) => Box::new(watch::WatchScreen::new(state, context)),
        Route::Resume(entry) => Box::new(play::PlayScreen::resume(entry, context)?),
        Route::Review(game, at) => Box::new(review::ReviewScreen::new(game, at, context)),
        Route::Retry(state) => Box::new(retry::RetryScreen::new(state, context)),
        Route::History => Box::new(history::HistoryScreen::default()),
        Route::Daily(date) => Box::new(daily::DailyScreen::new(date, context)),
        Route::Rush(kind, seed) => Box::new(rush::RushScreen::new(kind, seed, context)),
        Route::Puzzle(rank, seed) => Box::new(puzzle::PuzzleScreen::new(rank, seed, context)),
        Route::LessonList => Box::new(lesson_list::LessonListScreen::default()),
        Route::Lesson(index) => Box::new(lesson::LessonScreen::new(index, context)),
    })
}
