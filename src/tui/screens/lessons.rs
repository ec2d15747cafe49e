//! The list of lessons.

use std::collections::BTreeSet;

use ratatui::layout::Rect;

use super::{Flow, Lesson, Screen};
use crate::lesson::{COUNT, LESSONS};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, centre, take_top};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Command};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Detail, Item, Menu, Note, Word};

#[derive(Default)]
pub(super) struct Lessons {
    menu: Menu<COUNT>,
    finished: BTreeSet<String>,
}

impl Screen for Lessons {
    fn about(&self) -> &'static str {
        "Each lesson takes a couple of minutes and is played on the real board. Together they \
         lead from the rules to the AI's own algorithm, and to a way of beating it in your head."
    }

    fn commands(&self, _: &Context) -> Vec<Command> {
        let mut commands = Menu::<COUNT>::commands();
        commands.push(keymap::BACK.labelled("back"));
        commands
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Flow {
        self.menu.update(action).map_or(Flow::Stay, |index| Flow::open(Lesson::new(index, context)))
    }

    fn show(&mut self, context: &mut Context) {
        self.finished.clone_from(&context.progress().lessons);
        let next = LESSONS.iter().position(|lesson| !self.finished.contains(&lesson.id));
        self.menu.selected = next.unwrap_or(self.menu.selected);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, _: &Context) {
        let done = LESSONS.each_ref().map(|lesson| self.finished.contains(&lesson.id));
        let text = format!("{} of {COUNT} done", done.iter().filter(|&&done| done).count());
        widgets::header(canvas, take_top(&mut area, 1), "Learn", &[Detail { text, need: 0 }]);

        let menu = cells(2 * COUNT + 2);
        let title = if area.height >= menu + 5 { (area.height - menu).min(9) } else { 0 };
        area = centre(area, area.width, title + menu);
        let heading = take_top(&mut area, title);
        Word { text: "LEARN", role: Role::Card, age: None }
            .draw(canvas, centre(heading, heading.width, title.saturating_sub(2)));
        let items = std::array::from_fn(|index| Item {
            name: format!("{} {}", LESSONS[index].title, if done[index] { '✓' } else { ' ' }),
            detail: Note::new(Role::Muted, &LESSONS[index].summary),
        });
        self.menu.draw(canvas, area, &items);
    }
}
