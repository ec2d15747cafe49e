//! The home screen.

use ratatui::layout::Rect;

use super::{
    HistoryScreen, LessonListScreen, LessonScreen, NewGameScreen, PlayScreen, PuzzleScreen, Screen,
    Transition, quick_game,
};
use crate::deal::{DealSpec, Level};
use crate::named::Named;
use crate::state::{Mode, listing};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, centre, take_top};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Binding};
use crate::tui::save_worker::Job;
use crate::tui::theme::Role;
use crate::tui::widgets::{Banner, Menu, MenuItem, Note};

const RULES: &str = "Take a card from either end. The higher total wins.";
const NOTHING_TO_CONTINUE: &str = "No game is waiting to be finished";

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

const ITEMS: [(HomeItem, &str); 9] = [
    (HomeItem::Start(Mode::Play), "Play"),
    (HomeItem::Continue, "Continue"),
    (HomeItem::Start(Mode::Practice), "Practice"),
    (HomeItem::Start(Mode::Watch), "Watch"),
    (HomeItem::NewGame, "New game"),
    (HomeItem::Daily, "Daily deal"),
    (HomeItem::Learn, "Learn"),
    (HomeItem::Puzzles, "Puzzles"),
    (HomeItem::History, "History"),
];

#[derive(Default)]
pub(in crate::tui) struct HomeScreen {
    menu: Menu<{ ITEMS.len() }>,
    newcomer: bool,
}

impl HomeScreen {
    fn detail(&self, item: HomeItem, context: &Context) -> Note {
        let text = match item {
            HomeItem::Start(Mode::Play) => {
                format!("{}, at the {} level", Mode::Play.about(), context.preferences.level.name())
            }
            HomeItem::Start(mode) => mode.about().into(),
            HomeItem::Continue => match &context.unfinished {
                Some(saved) => {
                    return Note::new(
                        Role::Accent,
                        format!("Your game: {}", listing::game_facts(saved).join(", ")),
                    );
                }
                None => NOTHING_TO_CONTINUE.into(),
            },
            HomeItem::NewGame => "Pick a level or an opponent, or your own row".into(),
            HomeItem::Daily => "The same deal for everyone today".into(),
            HomeItem::Learn if self.newcomer => {
                return Note::new(Role::Accent, "New here? Start with the rules");
            }
            HomeItem::Learn => "Six short lessons, played on the board".into(),
            HomeItem::Puzzles => "Find the one move that wins".into(),
            HomeItem::History => "Your record, and past games to review".into(),
        };
        Note::new(Role::Muted, text)
    }

    fn enter(&self, item: HomeItem, context: &mut Context) -> Transition {
        match item {
            HomeItem::Start(mode) => quick_game(
                mode,
                DealSpec::new(context.preferences.level, context.fresh_seed()),
                context,
            ),
            HomeItem::Continue => match context.archive().last_unfinished() {
                Some(entry) => Transition::open(PlayScreen::resuming(entry, context)),
                None => context.show_error(NOTHING_TO_CONTINUE),
            },
            HomeItem::NewGame => Transition::open(NewGameScreen::new(context)),
            HomeItem::Daily => quick_game(
                Mode::Play,
                DealSpec::new(Level::default(), context.clock.daily_seed()),
                context,
            ),
            HomeItem::Learn if self.newcomer => Transition::open(LessonScreen::new(0, context)),
            HomeItem::Learn => Transition::open(LessonListScreen::default()),
            HomeItem::Puzzles => Transition::open(PuzzleScreen::new(None, None, context)),
            HomeItem::History => Transition::open(HistoryScreen::default()),
        }
    }
}

impl Screen for HomeScreen {
    fn about(&self) -> &'static str {
        "Cards lie in a row. Two players take turns taking one from either end, and the higher \
         total wins. The AI never errs, but every level except random deals a row that you can \
         win. Paste a row here to play it."
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Menu::<{ ITEMS.len() }>::bindings();
        bindings.push(keymap::THEME.labelled("theme"));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        self.menu
            .update(action)
            .map_or(Transition::Stay, |index| self.enter(ITEMS[index].0, context))
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Transition {
        let mut form = NewGameScreen::new(context);
        form.paste(text, context);
        Transition::open(form)
    }

    /// The saved games are searched in the background, so their number never delays this screen.
    fn show(&mut self, context: &mut Context) {
        self.newcomer = !context.save_worker.has_written && context.store.is_new();
        context.save_worker.enqueue(Job::FindUnfinished);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let count = cells(ITEMS.len());
        // The heights of the name, of the rules with their margins, and of the menu.
        let layouts = [
            (7, 4, 2 * count + 2),
            (7, 4, count + 2),
            (5, 3, count + 2),
            (3, 3, count + 2),
            (3, 0, count + 2),
        ];
        let fits = |&(name, rules, menu): &(u16, u16, u16)| name + rules + menu + 2 <= area.height;
        let (name, rules, menu) =
            layouts.into_iter().find(fits).unwrap_or((1, 0, area.height.saturating_sub(1)));

        let mut area = centre(area, area.width, name + rules + menu);
        Banner { text: "CARDROW", role: Role::Card, age: None }
            .draw(canvas, take_top(&mut area, name));
        let tagline = if cells(RULES.len()) <= area.width {
            RULES
        } else {
            "Take either end. Higher total wins."
        };
        canvas.centred(centre(take_top(&mut area, rules), area.width, 1), tagline, Role::Base);
        let items = ITEMS.map(|(item, name)| {
            // On a narrow screen the detail is out of sight, so the name carries the suggestion.
            let suggested = matches!(item, HomeItem::Learn) && self.newcomer;
            MenuItem {
                name: if suggested { format!("{name} ★") } else { name.into() },
                detail: self.detail(item, context),
            }
        });
        self.menu.draw(canvas, area, &items);
    }
}
