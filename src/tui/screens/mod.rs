//! The screens. Each has its own actions, and opens another by naming a [`Route`].

mod daily;
mod form;
mod gauntlet;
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
use super::game_view::BoardScreen;
use super::screen::Screen;
use crate::messages::Message;
use crate::state::{
    GauntletState, LessonState, Mode, PlayState, PuzzleState, RushState, WatchState,
};

pub(super) fn open(route: Route, context: &mut Context) -> Result<Box<dyn Screen>, Message> {
    if let Route::Game(_, deal, _) = &route {
        context.platform.check_length(deal.row.count())?;
    }
    Ok(match route {
        Route::Home => Box::new(home::HomeScreen::default()),
        Route::NewGame(pasted) => Box::new(new_game::NewGameScreen::new(pasted, context)),
        Route::Game(setup, deal, seed) => match setup.mode {
            Mode::Play | Mode::Practice => {
                Box::new(play::open(PlayState::new(setup, deal, seed)?, context))
            }
            Mode::Watch => Box::new(BoardScreen::new(
                watch::Watch,
                WatchState::new(setup, deal, seed)?,
                context,
            )),
        },
        Route::Play(state) => Box::new(play::open(state, context)),
        Route::Watch(state) => Box::new(BoardScreen::new(watch::Watch, state, context)),
        Route::Resume(entry) => {
            let tutor = context.session.preferences.tutor;
            Box::new(play::open(PlayState::resume(entry, tutor)?, context))
        }
        Route::Review(game) => Box::new(review::open(game, context)),
        Route::Retry(state) => Box::new(BoardScreen::new(retry::Retry, state, context)),
        Route::History => Box::new(history::HistoryScreen::default()),
        Route::Daily(date) => Box::new(daily::DailyScreen::new(date, context)),
        Route::Rush(kind, seed) => {
            let fresh = context.session.fresh_seed();
            let state = RushState::new(kind, seed, fresh, context.session.progress());
            Box::new(BoardScreen::new(rush::Rush::default(), state, context))
        }
        Route::Puzzle(rank, seed) => {
            let fresh = context.session.fresh_seed();
            let state = PuzzleState::new(rank, seed, fresh, context.session.progress().clone());
            Box::new(BoardScreen::new(puzzle::Puzzles, state, context))
        }
        Route::Gauntlet(seed) => {
            let state = GauntletState::open(seed, &mut context.session);
            Box::new(BoardScreen::new(gauntlet::Gauntlet::default(), state, context))
        }
        Route::LessonList => Box::new(lesson_list::LessonListScreen::default()),
        Route::Lesson(index) => {
            Box::new(BoardScreen::new(lesson::Lesson, LessonState::new(index), context))
        }
    })
}
