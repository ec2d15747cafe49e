//! The home screen.

use ratatui::layout::Rect;

use super::new_deal;
use crate::ai::{Player, Strategy};
use crate::deal::{DealSpec, FirstMover, Level, Round};
use crate::messages::{FileError, Form, Message};
use crate::named::Named;
use crate::state::{Category, Direction, GameFacts, Mode, Read, Reading, RushKind, Setup};
use crate::tui::Key::{Char, Left, Right};
use crate::tui::Route;
use crate::tui::canvas::{Canvas, bands, centre};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{Banner, Menu, MenuAction, MenuItem};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum HomeItem {
    Continue,
    #[default]
    Play,
    Practice,
    Watch,
    Daily,
    Puzzles,
    Learn,
    History,
    OtherGames,
}

/// An item's number is its index here, whether or not Continue is shown.
const ITEMS: [HomeItem; 9] = [
    HomeItem::Continue,
    HomeItem::Play,
    HomeItem::Practice,
    HomeItem::Watch,
    HomeItem::Daily,
    HomeItem::Puzzles,
    HomeItem::Learn,
    HomeItem::History,
    HomeItem::OtherGames,
];

/// Who can be watched against the perfect AI, each at a level whose deals it is sure to lose.
const PAIRINGS: [(Strategy, Level); 4] = [
    (Strategy::Perfect, Level::Normal),
    (Strategy::Greedy, Level::Normal),
    (Strategy::Lookahead, Level::Hard),
    (Strategy::Parity, Level::Hard),
];

/// What the Puzzles item can open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PuzzleKind {
    Ranked,
    Gauntlet,
    Rush(RushKind),
}

const PUZZLE_KINDS: [PuzzleKind; 4] = [
    PuzzleKind::Ranked,
    PuzzleKind::Gauntlet,
    PuzzleKind::Rush(RushKind::Timed),
    PuzzleKind::Rush(RushKind::Untimed),
];

/// The round that the run through the gauntlet has reached, if one is under way.
fn waiting_round(context: &Context) -> Option<usize> {
    let run = context.session.progress().run(None)?;
    (!run.is_over() && !run.steps.is_empty()).then(|| run.round())
}

#[derive(Clone, Copy)]
pub(super) enum HomeAction {
    Select(Direction),
    SelectItem(HomeItem),
    Change(HomeItem, Direction),
    Open(HomeItem),
}

#[derive(Default)]
pub(super) struct HomeScreen {
    selected: HomeItem,
    /// The kind of puzzles on offer, once the player has chosen one.
    puzzle_kind: Option<PuzzleKind>,
    /// An index into [`PAIRINGS`].
    pairing: usize,
    /// Whether a hard deal has been won, once the saved games have been read.
    has_won_hard: Option<bool>,
    /// The game that Continue would open, when the games were last read.
    unfinished: Option<GameFacts>,
    /// How today's deals stand, unless there is nothing to tell.
    daily: Option<Message>,
    /// Whether Continue has been chosen, and waits for the games to be read afresh.
    is_continuing: bool,
}

impl HomeScreen {
    fn items(&self) -> &'static [HomeItem] {
        if self.unfinished.is_some() { &ITEMS } else { &ITEMS[1..] }
    }

    /// Until a lesson is done or a hard deal won, the way to the first lesson is pointed out.
    fn is_newcomer(&self, context: &Context) -> bool {
        let is_unproven =
            self.has_won_hard.map_or_else(|| !context.session.has_played(), |won| !won);
        is_unproven && context.session.progress().lessons.is_empty()
    }

    fn puzzle_kind(&self, context: &Context) -> PuzzleKind {
        let is_waiting = waiting_round(context).is_some();
        self.puzzle_kind.unwrap_or(if is_waiting {
            PuzzleKind::Gauntlet
        } else {
            PuzzleKind::Ranked
        })
    }

    /// What an item has to tell in place of its usual description.
    fn news(&self, item: HomeItem, context: &Context) -> Option<Message> {
        match item {
            HomeItem::Daily => self.daily.clone(),
            HomeItem::Puzzles if self.puzzle_kind(context) == PuzzleKind::Gauntlet => {
                Some(Message::HomeRunWaiting {
                    number: waiting_round(context)?,
                    count: Round::LAST,
                })
            }
            _ => None,
        }
    }

    fn describe(&self, item: HomeItem, context: &Context) -> MenuItem {
        let level = context.session.home_level();
        let (message, choice) = match item {
            HomeItem::Continue => {
                let facts = self.unfinished.iter().flat_map(GameFacts::columns).collect();
                (Message::HomeContinue { facts }, None)
            }
            HomeItem::Play => (Message::HomePlay, Some(Message::LevelName { level })),
            HomeItem::Practice => (Message::HomePractice, None),
            HomeItem::Watch => {
                let (strategy, _) = PAIRINGS[self.pairing];
                (Message::HomeWatch, Some(Message::HomePairing { player: Player::Ai(strategy) }))
            }
            HomeItem::Daily => (Message::HomeDaily, None),
            // Its name shows what its choices would hide.
            HomeItem::Puzzles if self.selected != item => (Message::HomePuzzlesAndGauntlet, None),
            HomeItem::Puzzles => (
                Message::HomePuzzles,
                Some(match self.puzzle_kind(context) {
                    PuzzleKind::Ranked => Message::HomeRanked,
                    PuzzleKind::Gauntlet => Message::HomeGauntlet,
                    PuzzleKind::Rush(RushKind::Timed) => Message::HomeRush,
                    PuzzleKind::Rush(RushKind::Untimed) => Message::HomeUntimed,
                }),
            ),
            HomeItem::Learn if self.is_newcomer(context) => (Message::HomeLearnFirst, None),
            HomeItem::Learn => (Message::HomeLearn, None),
            HomeItem::History => (Message::HomeHistory, None),
            HomeItem::OtherGames => (Message::HomeOtherGames, None),
        };
        let news = self.news(item, context);
        let is_news = news.is_some()
            || matches!(message, Message::HomeContinue { .. } | Message::HomeLearnFirst);
        let detail = news.as_ref().or(choice.as_ref()).unwrap_or(&message).text(Form::About);
        let detail =
            StyledText { role: if is_news { Role::Accent } else { Role::Muted }, text: detail };
        MenuItem {
            number: ITEMS.iter().position(|&listed| listed == item),
            choice: choice.map(|choice| choice.to_string()),
            ..MenuItem::new(&message, detail)
        }
    }

    /// Moves the selected item on to another of its choices.
    fn change(&mut self, direction: Direction, context: &mut Context) {
        match self.selected {
            HomeItem::Puzzles => {
                self.puzzle_kind = Some(direction.cycled(self.puzzle_kind(context), &PUZZLE_KINDS));
            }
            HomeItem::Watch => {
                self.pairing = direction.cycled(self.pairing, &Vec::from_iter(0..PAIRINGS.len()));
            }
            _ => {
                let level = direction.cycled(context.session.home_level(), Level::ALL);
                context.session.choose_home_level(level);
            }
        }
    }

    fn route(&mut self, context: &mut Context) -> Option<Route> {
        match self.selected {
            HomeItem::Continue => {
                self.is_continuing = true;
                context.toast = Some(Message::ReadingGames);
                context.session.read(Read::Record);
                None
            }
            HomeItem::Play | HomeItem::Practice => {
                let mode =
                    if self.selected == HomeItem::Play { Mode::Play } else { Mode::Practice };
                let spec =
                    DealSpec::new(context.session.home_level(), context.session.fresh_seed());
                new_deal::route(Setup::new(mode, context.session.preferences.tutor), spec, context)
            }
            HomeItem::Watch => {
                let (strategy, level) = PAIRINGS[self.pairing];
                let setup =
                    Setup { opponent: Player::Ai(strategy), ..Setup::new(Mode::Watch, false) };
                // The first seat can win, so a rule of thumb in it has something to lose.
                let first = Some(FirstMover::You);
                let spec = DealSpec { first, ..DealSpec::new(level, context.session.fresh_seed()) };
                new_deal::route(setup, spec, context)
            }
            HomeItem::Daily => Some(Route::Daily(None)),
            HomeItem::Puzzles => Some(match self.puzzle_kind(context) {
                PuzzleKind::Ranked => Route::Puzzle(None, None),
                PuzzleKind::Gauntlet => Route::Gauntlet(None),
                PuzzleKind::Rush(kind) => Route::Rush(kind, None),
            }),
            HomeItem::Learn if self.is_newcomer(context) => Some(Route::Lesson(0)),
            HomeItem::Learn => Some(Route::LessonList),
            HomeItem::History => Some(Route::History),
            HomeItem::OtherGames => Some(Route::NewGame(None)),
        }
    }
}

impl Controls for HomeScreen {
    type Action = HomeAction;

    fn bindings(&self, _: &Context) -> Vec<Binding<HomeAction>> {
        let action = |action| match action {
            MenuAction::Select(direction) => HomeAction::Select(direction),
            MenuAction::OpenSelected => HomeAction::Open(self.selected),
            MenuAction::Open(index) => HomeAction::Open(ITEMS[index + 1]),
        };
        let menu = Menu::bindings(ITEMS.len() - 1).into_iter();
        let mut bindings = Vec::from_iter(menu.map(|binding| binding.map(action)));
        let change = match self.selected {
            HomeItem::Play | HomeItem::Practice => Some(Message::KeyLevel),
            HomeItem::Watch => Some(Message::KeyPairing),
            HomeItem::Puzzles => Some(Message::KeyPuzzleKind),
            _ => None,
        };
        let keys = &[Left, Right, Char('h'), Char('l')];
        let action = |direction| HomeAction::Change(self.selected, direction);
        bindings.splice(1..1, change.map(|change| Binding::pair(keys, action, change)));
        let resume = Binding::new(
            &[Char('0')],
            [HomeAction::Open(HomeItem::Continue)],
            Message::KeyContinue,
        );
        bindings.extend(self.unfinished.is_some().then(|| resume.help_only()));
        bindings
    }

    fn clicked(&self, target: Target) -> Option<HomeAction> {
        let (Target::Item(index) | Target::Choice(index, _)) = target else { return None };
        let item = *self.items().get(index)?;
        Some(match target {
            Target::Choice(_, direction) => HomeAction::Change(item, direction),
            // The first click brings out its choices.
            _ if item == HomeItem::Puzzles && item != self.selected => HomeAction::SelectItem(item),
            _ => HomeAction::Open(item),
        })
    }

    fn update(&mut self, action: HomeAction, context: &mut Context) -> Transition {
        self.is_continuing = false;
        match action {
            HomeAction::Select(direction) => {
                self.selected = direction.cycled(self.selected, self.items());
            }
            HomeAction::SelectItem(item) => self.selected = item,
            HomeAction::Change(item, direction) => {
                self.selected = item;
                self.change(direction, context);
            }
            HomeAction::Open(item) => {
                self.selected = item;
                return self.route(context).map_or(Transition::Stay, Transition::open);
            }
        }
        Transition::Stay
    }
}

impl Screen for HomeScreen {
    fn accepts_paste(&self) -> bool {
        true
    }

    fn about(&self, _: &Context) -> Message {
        Message::AboutHome
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Transition {
        Transition::open(Route::NewGame(Some(text.to_owned())))
    }

    /// The saved games are searched in the background, so their number never delays this screen.
    fn show(&mut self, context: &mut Context) {
        self.is_continuing = false;
        context.session.read(Read::Record);
    }

    fn receive(&mut self, reading: Reading, context: &mut Context) -> Option<Transition> {
        let Reading::Record(record) = reading else { return None };
        let entry = record.last_waiting.as_ref();
        let unfinished = entry.map(|entry| GameFacts::of(&entry.saved));
        let daily = record.dailies.summary();
        let was_newcomer = self.is_newcomer(context);
        let has_won = |level| record.wins(Category::Level(level)) > 0;
        self.has_won_hard = Some(has_won(Level::Hard) || has_won(Level::Expert));
        let has_changed = (&unfinished, &daily) != (&self.unfinished, &self.daily)
            || was_newcomer != self.is_newcomer(context);
        self.unfinished = unfinished;
        self.daily = daily;
        if !self.items().contains(&self.selected) {
            self.selected = HomeItem::Play;
        }
        if std::mem::take(&mut self.is_continuing) {
            context.toast = entry.is_none().then_some(Message::NothingToContinue);
            return Some(
                entry.cloned().map(Route::Resume).map_or(Transition::Stay, Transition::open),
            );
        }
        let skipped = record.skipped.last().map(FileError::skipped);
        let has_changed = has_changed || skipped.is_some();
        context.toast = context.toast.take().or(skipped);
        has_changed.then_some(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let count = cells(ITEMS.len());
        // The heights of the name, of the rules with their margins, and of the menu.
        let choices = [
            [7, 4, 2 * count + 2],
            [7, 3, count + 2],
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

        // Continue's place is kept for it, so that nothing moves once the games have been read.
        let spacing = 1 + u16::from(menu.height >= 2 * count + 2);
        let keeps_place = self.unfinished.is_none() && menu.height >= count + 2;
        let [_, menu] = bands(menu, [spacing * u16::from(keeps_place), u16::MAX]);
        let items = Vec::from_iter(self.items().iter().map(|&item| self.describe(item, context)));
        let selected = self.items().iter().position(|&item| item == self.selected);
        Menu::at(selected.unwrap_or(0)).draw(canvas, menu, &items);
    }
}
