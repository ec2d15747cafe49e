//! The list of lessons.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{LessonScreen, Screen, Transition};
use crate::lesson::{COUNT, LESSONS};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, centre, take_top};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Binding};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Banner, Detail, Menu, MenuItem, Note};

#[derive(Default)]
pub(super) struct LessonListScreen {
    menu: Menu<COUNT>,
    finished: BTreeSet<String>,
}

impl Screen for LessonListScreen {
    fn about(&self) -> &'static str {
        "Each lesson takes a couple of minutes and is played on the real board. Together they \
         lead from the rules to the AI's own algorithm, and to a way of beating it in your head."
    }

    fn bindings(&self, _: &Context) -> Vec<Binding> {
        let mut bindings = Menu::<COUNT>::bindings();
        bindings.push(keymap::BACK.labelled("back"));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        self.menu
            .update(action)
            .map_or(Transition::Stay, |index| Transition::open(LessonScreen::new(index, context)))
    }

    fn show(&mut self, context: &mut Context) {
        self.finished.clone_from(&context.progress().lessons);
        let next = LESSONS.iter().position(|lesson| !self.finished.contains(&lesson.id));
        self.menu.selected = next.unwrap_or(self.menu.selected);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, _: &Context) {
        let done = LESSONS.each_ref().map(|lesson| self.finished.contains(&lesson.id));
        let text = format!("{} of {COUNT} done", done.iter().filter(|&&done| done).count());
        widgets::header(canvas, take_top(&mut area, 1), "Learn", &[Detail { text, priority: 0 }]);

        let menu = cells(2 * COUNT + 2);
        let title = if area.height >= menu + 5 { (area.height - menu).min(9) } else { 0 };
        area = centre(area, area.width, title + menu);
        let heading = take_top(&mut area, title);
        Banner { text: "LEARN", role: Role::Card, age: None }
            .draw(canvas, centre(heading, heading.width, title.saturating_sub(2)));
        let items = std::array::from_fn(|index| MenuItem {
            name: format!("{} {}", LESSONS[index].title, if done[index] { '✓' } else { ' ' }),
            detail: Note::new(Role::Muted, &LESSONS[index].summary),
        });
        self.menu.draw(canvas, area, &items);
    }
}
