//! Past games, and the record that they add up to.

use crossterm::event::KeyCode::{Char, End, Enter, Home, PageDown, PageUp, Tab};
use ratatui::layout::{Rect, Size};

use super::{PlayScreen, ReviewScreen, Screen, Transition};
use crate::state::{GameState, listing};
use crate::store::{Archive, Entry, Record};
use crate::text::counted;
use crate::tui::action::{Action, Direction};
use crate::tui::canvas::{
    Canvas, cells, centre, take_bottom, take_left, take_top, width, window_start,
};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Binding};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Detail, Graph, Note};

/// From this size on, the record, the chart and the games all show at once.
const ROOMY: Size = Size::new(76, 22);
const WIDEST: u16 = 96;

const OPEN: Binding = Binding::new(
    &[Enter],
    &[Action::Confirm],
    "review a finished game, or resume an unfinished one",
);
const PAGE: Binding = Binding::new(
    &[PageUp, PageDown],
    &[Action::Page(Direction::Back), Action::Page(Direction::Forward)],
    "move a page at a time",
);
const JUMP: Binding = Binding::new(
    &[Home, End],
    &[Action::Jump(Direction::Back), Action::Jump(Direction::Forward)],
    "go to the newest or the oldest",
);
const SWITCH: Binding = Binding::new(
    &[Tab, Char('m')],
    &[Action::SwitchView],
    "switch between games, record and chart",
);

/// What a small screen shows.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum HistoryTab {
    #[default]
    Games,
    Record,
    Chart,
}

#[derive(Default)]
pub(super) struct HistoryScreen {
    archive: Archive,
    record: Record,
    selected: usize,
    view: HistoryTab,
}

fn is_roomy(context: &Context) -> bool {
    context.size.width >= ROOMY.width && context.size.height >= ROOMY.height
}

impl HistoryScreen {
    fn selection(&self) -> Option<&Entry> {
        self.archive.entries.get(self.selected)
    }

    fn open(&self, context: &Context) -> Transition {
        match self.selection() {
            Some(entry) if entry.saved.is_finished() => {
                Transition::open(ReviewScreen::new(GameState::resume(&entry.saved, false), context))
            }
            Some(entry) => Transition::open(PlayScreen::resuming(entry, context)),
            None => Transition::Stay,
        }
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let (entries, zone) = (&self.archive.entries, (context.clock.zone)());
        let start = window_start(self.selected, area.height.into(), entries.len());
        for ((index, entry), row) in entries.iter().enumerate().skip(start).zip(area.rows()) {
            let (sign, role) = match index == self.selected {
                true => ('▸', Role::Selected),
                false if entry.saved.is_finished() => (' ', Role::Base),
                false => (' ', Role::You),
            };
            let columns = usize::from(row.width);
            canvas.text(
                row,
                &format!(
                    "{sign} {:columns$}",
                    listing::game_line(entry, &zone, columns.saturating_sub(2))
                ),
                role,
            );
            canvas.target(row, Action::Choose(index));
        }
    }

    fn draw_record(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        canvas.text(take_top(&mut area, 1), listing::TALLY_HEADING, Role::Muted);
        for ((category, tally), row) in self.record.tallies.iter().zip(area.rows()) {
            canvas.text(
                row,
                &listing::tally_line(*category, tally),
                if category.is_unassisted() { Role::Strong } else { Role::Base },
            );
        }
        if self.record.tallies.is_empty() {
            canvas.text(area, "No game has been finished yet.", Role::Muted);
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas<'_>, mut area: Rect) {
        let points: Vec<_> =
            self.record.trend.iter().filter_map(|&percent| percent.try_into().ok()).collect();
        if points.is_empty() {
            let promise = "Your accuracy is charted here once you finish a game unassisted.";
            return widgets::notes(canvas, area, &[Note::new(Role::Muted, promise)]);
        }
        let mean = self.record.trend.iter().sum::<usize>() / points.len();
        let title = format!("Accuracy {mean}%, last {}", counted(points.len(), "game"));
        canvas.text(take_top(&mut area, 1), &title, Role::Muted);
        let label = |percent| format!("{percent}%");
        Graph { points: &points, range: 0..=100, label, signs: &[], cursor: None }
            .draw(canvas, area);
    }
}

impl Screen for HistoryScreen {
    fn about(&self) -> &'static str {
        "Every game that you play is kept here. The levels count only unassisted games against \
         the perfect AI, and custom is the same on your own rows and from swapped seats. The \
         streak is your current run of wins."
    }

    fn bindings(&self, context: &Context) -> Vec<Binding> {
        let mut bindings = Vec::new();
        if let Some(entry) = self.selection() {
            let listed = is_roomy(context) || self.view == HistoryTab::Games;
            bindings.extend(listed.then_some(OPEN.labelled(if entry.saved.is_finished() {
                "review"
            } else {
                "resume"
            })));
            bindings.extend((!is_roomy(context)).then_some(SWITCH.labelled("view")));
            bindings.extend([keymap::SELECT, PAGE, JUMP].into_iter().filter(|_| listed));
        }
        bindings.push(keymap::BACK.labelled("back"));
        bindings
    }

    fn update(&mut self, action: Action, context: &mut Context) -> Transition {
        let last = self.archive.entries.len().saturating_sub(1);
        match action {
            Action::Select(step) => self.selected = step.moved(self.selected, 1, last),
            Action::Page(step) => {
                self.selected = step.moved(self.selected, (context.size.height / 2).into(), last);
            }
            Action::Jump(step) => self.selected = step.moved(self.selected, last, last),
            Action::SwitchView => {
                self.view = Direction::Forward
                    .cycled(self.view, &[HistoryTab::Games, HistoryTab::Record, HistoryTab::Chart]);
            }
            Action::Choose(index) if index != self.selected => self.selected = index,
            Action::Choose(_) | Action::Confirm => return self.open(context),
            _ => {}
        }
        Transition::Stay
    }

    fn show(&mut self, context: &mut Context) {
        let selected = self.selection().map(|entry| entry.id.clone());
        self.archive = context.archive();
        self.record = Record::new(&self.archive.entries);
        self.selected = self
            .archive
            .entries
            .iter()
            .position(|entry| Some(&entry.id) == selected.as_ref())
            .unwrap_or(0);
    }

    fn draw(&self, canvas: &mut Canvas<'_>, mut area: Rect, context: &Context) {
        let text = counted(self.archive.entries.len(), "game");
        widgets::header(canvas, take_top(&mut area, 1), "History", &[Detail { text, priority: 0 }]);
        let roomy = is_roomy(context);
        area = centre(area, WIDEST.min(area.width - if roomy { 4 } else { 0 }), area.height);

        let skipped = self
            .archive
            .skipped
            .iter()
            .map(|error| Note::new(Role::Bad, format!("Skipped {}", error.brief())));
        let skipped: Vec<_> = skipped.collect();
        let rows = cells(skipped.len() * 2).min(area.height / 4);
        widgets::notes(canvas, take_bottom(&mut area, rows), &skipped);

        if self.archive.entries.is_empty() {
            return canvas.centred(
                centre(area, area.width, 1),
                "No games yet. Each one is kept here.",
                Role::Muted,
            );
        }
        match self.view {
            _ if roomy => {
                take_top(&mut area, 1);
                let rows = cells(self.record.tallies.len() + 1).max(area.height / 3);
                let mut top = take_top(&mut area, rows);
                self.draw_record(canvas, take_left(&mut top, width(listing::TALLY_HEADING) + 4));
                self.draw_chart(canvas, top);
                take_top(&mut area, 1);
                self.draw_games(canvas, area, context);
            }
            HistoryTab::Games => self.draw_games(canvas, area, context),
            HistoryTab::Record => self.draw_record(canvas, area),
            HistoryTab::Chart => self.draw_chart(canvas, area),
        }
    }
}
