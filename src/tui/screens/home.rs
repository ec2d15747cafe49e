//! The home screen.

use ratatui::layout::Rect;

use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::listing;
use crate::messages::{Form, Message};
use crate::state::{Mode, SavedGame, Setup};
use crate::store::Archive;
use crate::tui::Route;
use crate::tui::canvas::{Canvas, bands, centre};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{Banner, Menu, MenuAction, MenuItem};

#[derive(Clone, Copy)]
enum HomeItem {
    Start(Mode),
    Continue,
    NewGame,
    Daily,
    Learn,
    Puzzles,
    History,
}

const ITEMS: [HomeItem; 9] = [
    HomeItem::Start(Mode::Play),
    HomeItem::Continue,
    HomeItem::Start(Mode::Practice),
    HomeItem::Start(Mode::Watch),
    HomeItem::NewGame,
    HomeItem::Daily,
    HomeItem::Learn,
    HomeItem::Puzzles,
    HomeItem::History,
];

#[derive(Default)]
pub(super) struct HomeScreen {
    menu: Menu,
    newcomer: bool,
    /// The game that Continue would open, as of the last scan.
    unfinished: Option<SavedGame>,
    /// Whether Continue has been chosen, and waits for a fresh scan.
    is_continuing: bool,
}

impl HomeScreen {
    fn describe(&self, item: HomeItem, context: &Context) -> MenuItem {
        let message = match item {
            HomeItem::Start(Mode::Play) => Message::HomePlay { level: context.preferences.level },
            HomeItem::Start(Mode::Practice) => Message::HomePractice,
            HomeItem::Start(Mode::Watch) => Message::HomeWatch,
            HomeItem::Continue => match &self.unfinished {
                Some(saved) => Message::HomeContinue { facts: listing::game_facts(saved).into() },
                None => Message::HomeNothingToContinue,
            },
            HomeItem::NewGame => Message::HomeNewGame,
            HomeItem::Daily => Message::HomeDaily,
            HomeItem::Learn if self.newcomer => Message::HomeLearnFirst,
            HomeItem::Learn => Message::HomeLearn,
            HomeItem::Puzzles => Message::HomePuzzles,
            HomeItem::History => Message::HomeHistory,
        };
        let is_suggested =
            matches!(message, Message::HomeContinue { .. } | Message::HomeLearnFirst);
        let role = if is_suggested { Role::Accent } else { Role::Muted };
        MenuItem {
            heading: None,
            name: message.to_string(),
            detail: StyledText::new(role, &message.text(Form::About)),
        }
    }

    fn route(&mut self, item: HomeItem, context: &mut Context) -> Option<Route> {
        let tutor = context.preferences.tutor;
        match item {
            HomeItem::Start(mode) => {
                let spec = DealSpec::new(context.preferences.level, context.fresh_seed());
                new_deal::route(Setup::new(mode, tutor), spec, context)
            }
            HomeItem::Daily => {
                let spec = DealSpec::new(Level::default(), context.clock.daily_seed());
                new_deal::route(Setup::new(Mode::Play, tutor), spec, context)
            }
            HomeItem::Continue => {
                self.is_continuing = true;
                context.toast = Some(Message::ReadingGames);
                context.save_worker.request_scan();
                None
            }
            HomeItem::NewGame => Some(Route::NewGame(None)),
            HomeItem::Learn if self.newcomer => Some(Route::Lesson(0)),
            HomeItem::Learn => Some(Route::LessonList),
            HomeItem::Puzzles => Some(Route::Puzzle(None, None)),
            HomeItem::History => Some(Route::History),
        }
    }
}

impl Screen for HomeScreen {
    type Action = MenuAction;

    const ACCEPTS_PASTE: bool = true;

    fn about(&self) -> Message {
        Message::AboutHome
    }

    fn bindings(&self, _: &Context) -> Vec<Binding<MenuAction>> {
        Menu::bindings(ITEMS.len())
    }

    fn clicked(&self, target: Target) -> Option<MenuAction> {
        Menu::clicked(target)
    }

    fn update(&mut self, action: MenuAction, context: &mut Context) -> Transition {
        self.is_continuing = false;
        let chosen = self.menu.update(action, ITEMS.len());
        let route = chosen.and_then(|index| self.route(ITEMS[index], context));
        route.map_or(Transition::Stay, Transition::open)
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Transition {
        Transition::open(Route::NewGame(Some(text.to_owned())))
    }

    /// The saved games are searched in the background, so their number never delays this screen.
    fn show(&mut self, context: &mut Context) {
        self.newcomer = !context.save_worker.has_saved() && context.store.is_new();
        self.is_continuing = false;
        context.save_worker.request_scan();
    }

    fn scanned(&mut self, archive: Archive, context: &mut Context) -> Option<Transition> {
        let entry = archive.last_unfinished();
        let known = std::mem::replace(&mut self.unfinished, entry.map(|entry| entry.saved.clone()));
        if std::mem::take(&mut self.is_continuing) {
            context.toast = entry.is_none().then_some(Message::NothingToContinue);
            return Some(
                entry.cloned().map(Route::Resume).map_or(Transition::Stay, Transition::open),
            );
        }
        let skipped =
            archive.skipped.last().map(|file| Message::FileSkipped { error: file.brief().into() });
        let has_changed = known != self.unfinished || skipped.is_some();
        context.toast = context.toast.take().or(skipped);
        has_changed.then_some(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let count = cells(ITEMS.len());
        // The heights of the name, of the rules with their margins, and of the menu.
        let choices = [
            [7, 4, 2 * count + 2],
            [7, 4, count + 2],
            [5, 3, count + 2],
            [3, 3, count + 2],
            [3, 0, count + 2],
        ];
        let fits = |heights: &[u16; 3]| heights.iter().sum::<u16>() + 2 <= area.height;
        let heights =
            choices.into_iter().find(fits).unwrap_or([1, 0, area.height.saturating_sub(1)]);
        let [name, rules, menu] = bands(centre(area, area.width, heights.iter().sum()), heights);

        Banner { text: "CARDROW", role: Role::Card, age: None }.draw(canvas, name);
        let is_narrow = width(&Message::Rules.to_string()) > area.width;
        let tagline = Message::Rules.text(if is_narrow { Form::Short } else { Form::Usual });
        canvas.centred(centre(rules, area.width, 1), &tagline, Role::Base);
        self.menu.draw(canvas, menu, &ITEMS.map(|item| self.describe(item, context)));
    }
}
