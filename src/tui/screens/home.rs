//! The home screen.

use ratatui::layout::Rect;

use super::{Flow, History, Lesson, Lessons, NewGame, Play, Puzzles, Screen, quick_game};
use crate::deal::{Level, Order};
use crate::named::Named;
use crate::round::{Mode, listing};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, centre, take_top};
use crate::tui::clerk::Job;
use crate::tui::context::Context;
use crate::tui::keymap::{self, Command};
use crate::tui::theme::Role;
use crate::tui::widgets::{Item, Menu, Note, Word};

const RULES: &str = "Take a card from either end. The higher total wins.";
const NOTHING_TO_CONTINUE: &str = "No game is waiting to be finished";

#[derive(Clone, Copy)]
enum Door {
    Start(Mode),
    Continue,
    NewGame,
    Daily,
    Learn,
    Puzzles,
    History,
}

const DOORS: [(Door, &str); 9] = [
    (Door::Start(Mode::Play), "Play"),
    (Door::Continue, "Continue"),
    (Door::Start(Mode::Practice), "Practice"),
    (Door::Start(Mode::Watch), "Watch"),
    (Door::NewGame, "New game"),
    (Door::Daily, "Daily deal"),
    (Door::Learn, "Learn"),
    (Door::Puzzles, "Puzzles"),
    (Door::History, "History"),
];

#[derive(Default)]
pub(in crate::tui) struct Home {
    menu: Menu<{ DOORS.len() }>,
    newcomer: bool,
}

impl Home {
    fn detail(&self, door: Door, context: &Context) -> Note {
        let text = match door {
            Door::Start(Mode::Play) => {
                format!("{}, at the {} level", Mode::Play.about(), context.preferences.level.name())
            }
            Door::Start(mode) => mode.about().into(),
            Door::Continue => match &context.unfinished {
                Some(saved) => {
                    return Note::new(
                        Role::Accent,
                        format!("Your game: {}", listing::game_facts(saved).join(", ")),
                    );
                }
                None => NOTHING_TO_CONTINUE.into(),
            },
            Door::NewGame => "Pick a level or an opponent, or your own row".into(),
            Door::Daily => "The same deal for everyone today".into(),
            Door::Learn if self.newcomer => {
                return Note::new(Role::Accent, "New here? Start with the rules");
            }
            Door::Learn => "Six short lessons, played on the board".into(),
            Door::Puzzles => "Find the one move that wins".into(),
            Door::History => "Your record, and past games to review".into(),
        };
        Note::new(Role::Muted, text)
    }

    fn enter(&self, door: Door, context: &mut Context) -> Flow {
        match door {
            Door::Start(mode) => quick_game(
                mode,
                Order::new(context.preferences.level, context.fresh_seed()),
                context,
            ),
            Door::Continue => match context.archive().last_unfinished() {
                Some(entry) => Flow::open(Play::resuming(entry, context)),
                None => context.decline(NOTHING_TO_CONTINUE),
            },
            Door::NewGame => Flow::open(NewGame::new(context)),
            Door::Daily => quick_game(
                Mode::Play,
                Order::new(Level::default(), context.clock.daily_seed()),
                context,
            ),
            Door::Learn if self.newcomer => Flow::open(Lesson::new(0, context)),
            Door::Learn => Flow::open(Lessons::default()),
            Door::Puzzles => Flow::open(Puzzles::new(None, None, context)),
            Door::History => Flow::open(History::default()),
        }
    }
}

impl Screen for Home {
    fn about(&self) -> &'static str {
        "Cards lie in a row. Two players take turns taking one from either end, and the higher \
         total wins. The AI never errs, but every level except random deals a row that you can \
         win. Paste a row here to play it."
    }

    fn commands(&self, _: &Context) -> Vec<Command> {
        let mut commands = Menu::<{ DOORS.len() }>::commands();
        commands.push(keymap::THEME.labelled("theme"));
        commands
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        self.menu.update(action).map_or(Flow::Stay, |index| self.enter(DOORS[index].0, context))
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Flow {
        let mut form = NewGame::new(context);
        form.paste(text, context);
        Flow::open(form)
    }

    /// The saved games are searched in the background, so their number never delays this screen.
    fn show(&mut self, context: &mut Context) {
        self.newcomer = !context.clerk.has_written && context.store.is_new();
        context.clerk.ask(Job::FindUnfinished);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let doors = cells(DOORS.len());
        // The heights of the name, of the rules with their margins, and of the menu.
        let layouts = [
            (7, 4, 2 * doors + 2),
            (7, 4, doors + 2),
            (5, 3, doors + 2),
            (3, 3, doors + 2),
            (3, 0, doors + 2),
        ];
        let fits = |&(name, rules, menu): &(u16, u16, u16)| name + rules + menu + 2 <= area.height;
        let (name, rules, menu) =
            layouts.into_iter().find(fits).unwrap_or((1, 0, area.height.saturating_sub(1)));

        let mut area = centre(area, area.width, name + rules + menu);
        Word { text: "CARDROW", role: Role::Card, age: None }
            .draw(canvas, take_top(&mut area, name));
        let tagline = if cells(RULES.len()) <= area.width {
            RULES
        } else {
            "Take either end. Higher total wins."
        };
        canvas.centred(centre(take_top(&mut area, rules), area.width, 1), tagline, Role::Base);
        let items = DOORS.map(|(door, name)| {
            // On a narrow screen the detail is out of sight, so the name carries the suggestion.
            let suggested = matches!(door, Door::Learn) && self.newcomer;
            Item {
                name: if suggested { format!("{name} ★") } else { name.into() },
                detail: self.detail(door, context),
            }
        });
        self.menu.draw(canvas, area, &items);
    }
}
