//! The list of lessons.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

use crate::messages::{Form, Message};
use crate::state::{LESSONS, Progress};
use crate::tui::Route;
use crate::tui::canvas::{Canvas, centre};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::StyledText;
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Banner, Detail, Menu, MenuAction, MenuItem};

#[derive(Default)]
pub(super) struct LessonListScreen {
    menu: Menu,
    progress: Progress,
}

impl Controls for LessonListScreen {
    type Action = MenuAction;

    fn bindings(&self, _: &Context) -> Vec<Binding<MenuAction>> {
        Menu::bindings(0)
    }

    fn clicked(&self, target: Target) -> Option<MenuAction> {
        Menu::clicked(target)
    }

    fn update(&mut self, action: MenuAction, _: &mut Context) -> Transition {
        let chosen = self.menu.update(action, LESSONS.len());
        chosen.map(Route::Lesson).map_or(Transition::Stay, Transition::open)
    }
}

impl Screen for LessonListScreen {
    fn about(&self, _: &Context) -> Message {
        Message::AboutLessonList
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyBack)
    }

    fn show(&mut self, context: &mut Context) {
        self.progress = context.session.progress().clone();
        self.menu = self.progress.next_lesson().map_or(self.menu, Menu::at);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let done = LESSONS.iter().filter(|lesson| lesson.is_finished(&self.progress)).count();
        let done = Message::LessonsDone { done, count: LESSONS.len() };
        widgets::header(canvas, header, &Message::TitleLearn, &[Detail::new(&done, 0)]);

        let items = LESSONS.iter().enumerate().map(|(index, lesson)| {
            let tick = if lesson.is_finished(&self.progress) { '✓' } else { ' ' };
            let begins_track = index == 0 || LESSONS[index - 1].track != lesson.track;
            MenuItem {
                heading: begins_track.then(|| lesson.track.title().to_string()),
                ..MenuItem::new(
                    &format!("{} {tick}", lesson.title()),
                    StyledText::new(Role::Muted, &lesson.title().text(Form::About)),
                )
            }
        });
        let items: Vec<_> = items.collect();
        let menu = Menu::height(&items, body.height.saturating_sub(9));
        let title = if body.height >= menu + 5 { (body.height - menu).min(9) } else { 0 };
        let [banner, menu] = Layout::vertical([Length(title), Fill(1)]).areas(centre(
            body,
            body.width,
            title + menu,
        ));
        Banner { text: &Message::BannerLearn.to_string(), role: Role::Card, age: None }
            .draw(canvas, centre(banner, banner.width, title.saturating_sub(2)));
        self.menu.draw(canvas, menu, &items);
    }
}
