//! The three deals of a day, the streak and the calendar.

use jiff::civil::Date;
use jiff::{Span, ToSpan};
use ratatui::layout::Rect;

use super::new_deal;
use crate::ai::Seed;
use crate::messages::Message;
use crate::state::{Dailies, DailyState, Direction, Read, Reading};
use crate::tui::Key::{Char, Left, PageDown, PageUp, Right};
use crate::tui::canvas::{Canvas, bands, centre};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Banner, Detail, Menu, MenuAction, MenuItem, calendar};
use crate::tui::{Instant, Route};

#[derive(Clone, Copy)]
pub(super) enum DailyAction {
    Menu(MenuAction),
    Show(Date),
    Copy,
}

pub(super) struct DailyScreen {
    date: Date,
    menu: Menu,
    dailies: Dailies,
    /// Whether a deal has been chosen, and waits for the games to be read.
    is_starting: bool,
    is_current: bool,
    midnight: Option<Instant>,
}

impl DailyScreen {
    pub(super) fn new(date: Option<Date>, context: &Context) -> Self {
        let today = context.clock.today();
        Self {
            date: date.unwrap_or(today),
            menu: Menu::default(),
            midnight: None,
            dailies: Dailies::new(today),
            is_starting: false,
            is_current: false,
        }
    }

    /// Goes on with the selected deal if it is under way, and else deals it.
    fn start(&self, context: &mut Context) -> Transition {
        let level = Dailies::LEVELS[self.menu.selected()];
        let route = match self.dailies.waiting(self.date, level) {
            Some(entry) => Some(Route::Resume(entry.clone())),
            None => new_deal::daily(self.date, level, context),
        };
        route.map_or(Transition::Stay, Transition::open)
    }

    fn select_open_deal(&mut self) {
        let open =
            self.dailies.states(self.date).iter().position(|&state| state == DailyState::Open);
        self.menu = open.map_or(self.menu, Menu::at);
    }

    /// Empty until one of the day's deals is decided.
    fn share(&self, context: &Context) -> Vec<Message> {
        Some(self.dailies.share(self.date, context.is_ascii()))
            .filter(|lines| lines.len() > 1)
            .unwrap_or_default()
    }

    fn items(&self) -> Vec<MenuItem> {
        let states = self.dailies.states(self.date);
        let standings = self.dailies.standings(self.date);
        let item = |(index, level)| {
            let role = match states[index] {
                DailyState::Open => Role::Base,
                DailyState::Won => Role::Good,
                DailyState::Lost => Role::Bad,
                DailyState::NotCounted => Role::Muted,
            };
            let detail = StyledText { role, text: format!("{:12}", standings[index]) };
            MenuItem {
                number: Some(index + 1),
                ..MenuItem::new(&Message::LevelName { level }, detail)
            }
        };
        Dailies::LEVELS.into_iter().enumerate().map(item).collect()
    }
}

impl Controls for DailyScreen {
    type Action = DailyAction;

    fn bindings(&self, context: &Context) -> Vec<Binding<DailyAction>> {
        let step = |span: Span| {
            move |direction| {
                let span = if direction == Direction::Back { -span } else { span };
                DailyAction::Show(self.date.checked_add(span).unwrap_or(self.date))
            }
        };
        let menu = Menu::bindings(Dailies::LEVELS.len()).into_iter();
        let mut bindings = Vec::from_iter(menu.map(|binding| binding.map(DailyAction::Menu)));
        bindings.push(Binding::pair(
            &[Left, Right, Char('h'), Char('l')],
            step(1.day()),
            Message::KeyDay,
        ));
        bindings.push(
            Binding::pair(&[PageUp, PageDown], step(1.month()), Message::KeyMonth).help_only(),
        );
        let copy = Binding::new(&[Char('y')], [DailyAction::Copy], Message::KeyCopy);
        bindings.extend((!self.share(context).is_empty()).then_some(copy));
        bindings
    }

    fn clicked(&self, target: Target) -> Option<DailyAction> {
        match target {
            Target::Day(date) => Some(DailyAction::Show(date)),
            _ => Menu::clicked(target).map(DailyAction::Menu),
        }
    }

    fn update(&mut self, action: DailyAction, context: &mut Context) -> Transition {
        self.is_starting = false;
        match action {
            DailyAction::Menu(action) => {
                self.is_starting = self.menu.update(action, Dailies::LEVELS.len()).is_some();
                if self.is_starting && self.is_current {
                    return self.start(context);
                }
            }
            DailyAction::Show(date) => {
                self.date = date.min(self.dailies.today()).max(Seed::FIRST_DAY);
                self.select_open_deal();
            }
            DailyAction::Copy => context.share(self.share(context), &Dailies::fragment(self.date)),
        }
        Transition::Stay
    }
}

impl Screen for DailyScreen {
    fn about(&self, _: &Context) -> Message {
        Message::AboutDaily
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyBack)
    }

    fn show(&mut self, context: &mut Context) {
        self.is_current = false;
        self.is_starting = false;
        context.warn_of_zone();
        context.session.read(Read::Record);
    }

    fn deadline(&self, _: Instant) -> Option<Instant> {
        self.midnight
    }

    /// At midnight the list moves on to the new day. This comes after any key, so a key always
    /// starts the deal that was on show.
    fn tick(&mut self, context: &mut Context) {
        let today = context.clock.today();
        if self.date == self.dailies.today() && self.date != today && !self.is_starting {
            self.date = today;
            self.select_open_deal();
        }
        self.dailies.set_today(today);
        self.midnight = context.clock.midnight();
    }

    fn receive(&mut self, reading: Reading, context: &mut Context) -> Option<Transition> {
        let Reading::Record(record) = reading else { return None };
        self.dailies = record.dailies;
        self.is_current = true;
        if self.is_starting {
            return Some(self.start(context));
        }
        self.select_open_deal();
        Some(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let [header, body] = bands(area, [1, u16::MAX]);
        let streak = self.dailies.streak();
        let best = self.dailies.best_streak();
        let details = [
            Detail::new(&Message::DailyStreak { streak }, 1),
            Detail::new(&Message::DailyBest { best }, 0),
        ];
        widgets::header(canvas, header, &Message::TitleDaily, &details);

        // The heights of the banner, the date, the deals, the calendar and the lines to share.
        let month = calendar::MONTH_HEIGHT;
        let choices = [
            [9, 2, 7, month + 1, 4],
            [4, 2, 4, month + 1, 4],
            [0, 2, 4, month + 1, 4],
            [0, 2, 4, month, 0],
        ];
        let fits = |heights: &[u16; 5]| heights.iter().sum::<u16>() <= body.height;
        let heights = choices.into_iter().find(fits).unwrap_or([0, 2, 4, 3, 0]);
        let [banner, title, menu, days, share] =
            bands(centre(body, body.width, heights.iter().sum()), heights);

        let letters = Rect { height: banner.height.saturating_sub(1), ..banner };
        Banner { text: &Message::BannerDaily.to_string(), role: Role::Card, age: None }
            .draw(canvas, letters);
        canvas.centred(title, &self.dailies.title(self.date).to_string(), Role::Strong);
        self.menu.draw(canvas, menu, &self.items());
        calendar::draw(canvas, days, &self.dailies, self.date);
        let lines = Vec::from_iter(
            self.share(context).iter().map(|line| StyledText::new(Role::Base, line)),
        );
        let widest = lines.iter().map(|line| width(&line.text)).max().unwrap_or(0);
        widgets::notes(
            canvas,
            Rect {
                height: cells(lines.len()).min(share.height),
                ..centre(share, widest, share.height)
            },
            &lines,
        );
    }
}
