//! Past games, and the record that they add up to.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};

use crate::listing::{self, TALLY_GAP};
use crate::messages::{FileError, Message};
use crate::state::{Direction, Entry, History, ListedGame, Read, Reading};
use crate::tui::Key::{Char, End, Enter, Home, PageDown, PageUp, Tab};
use crate::tui::Route;
use crate::tui::canvas::{Canvas, centre, window_start};
use crate::tui::context::Context;
use crate::tui::keymap::{self, Binding};
use crate::tui::screen::{Controls, Screen, Transition};
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells, width};
use crate::tui::theme::Role;
use crate::tui::widgets::{self, Detail, Graph};

/// From this size on, the record, the chart and the games all show at once.
const ROOMY: Size = Size::new(80, 22);
const WIDEST: u16 = 96;

#[derive(Clone, Copy)]
pub(super) enum HistoryAction {
    Select(Direction),
    Page(Direction),
    Jump(Direction),
    Point(usize),
    NextTab,
    Open,
    Download,
}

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
    history: History,
    /// Whether the games have been read since the screen came to the top.
    is_current: bool,
    /// Whether the game that is being read is to be downloaded rather than opened.
    is_downloading: bool,
    selected: usize,
    tab: HistoryTab,
}

const fn is_roomy(context: &Context) -> bool {
    context.size.width >= ROOMY.width && context.size.height >= ROOMY.height
}

/// A finished game is reviewed, and any other is resumed.
fn route(entry: Entry) -> Result<Route, Message> {
    if entry.saved.is_finished() {
        Ok(Route::Review(entry.saved.restore()?))
    } else {
        Ok(Route::Resume(entry))
    }
}

impl HistoryScreen {
    fn selection(&self) -> Option<&ListedGame> {
        self.history.games.get(self.selected).filter(|_| self.is_current)
    }

    fn draw_games(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let entries = &self.history.games;
        let zone = &context.clock.zone;
        let start = window_start(self.selected, area.height.into(), entries.len());
        for ((index, entry), row) in entries.iter().enumerate().skip(start).zip(area.rows()) {
            let (sign, role) = if index == self.selected {
                ('▸', Role::Selected)
            } else if entry.facts.is_finished() {
                (' ', Role::Base)
            } else {
                (' ', Role::You)
            };
            let line = listing::game_line(entry, zone, row.width.saturating_sub(2).into());
            canvas.fill(row, role);
            canvas.text(row, &format!("{sign} {line}"), role);
            canvas.target(row, Target::Item(index));
        }
    }

    fn draw_record(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let [heading, lines] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let gap =
            if width(&listing::tally_heading(TALLY_GAP)) <= area.width { TALLY_GAP } else { " " };
        canvas.text(heading, &listing::tally_heading(gap), Role::Muted);
        for ((category, tally), row) in self.history.tallies.iter().zip(lines.rows()) {
            let role = if category.counts() { Role::Strong } else { Role::Base };
            canvas.text(row, &listing::tally_line(*category, tally, gap), role);
        }
        if self.history.tallies.is_empty() {
            canvas.text(lines, &Message::HistoryNoneFinished.to_string(), Role::Muted);
        }
    }

    fn draw_chart(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let trend = &self.history.trend;
        let Some(percent) = trend.iter().sum::<usize>().checked_div(trend.len()) else {
            return widgets::notes(
                canvas,
                area,
                &[StyledText::new(Role::Muted, &Message::ChartEmpty)],
            );
        };
        let [title, chart] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        canvas.text(
            title,
            &Message::ChartTitle { percent, count: trend.len() }.to_string(),
            Role::Muted,
        );
        let points: Vec<_> = trend.iter().filter_map(|&percent| percent.try_into().ok()).collect();
        let label = |percent| format!("{percent}%");
        Graph { range: 0..=100, ..Graph::new(&points, label) }.draw(canvas, chart);
    }
}

impl Controls for HistoryScreen {
    type Action = HistoryAction;

    fn bindings(&self, context: &Context) -> Vec<Binding<HistoryAction>> {
        let Some(entry) = self.selection() else { return Vec::new() };
        let open = Message::KeyOpenGame { finished: entry.facts.is_finished() };
        let next_tab =
            Binding::new(&[Tab, Char('m')], [HistoryAction::NextTab], Message::KeyHistoryTab);
        if !is_roomy(context) && self.tab != HistoryTab::Games {
            return vec![next_tab];
        }
        let mut bindings = vec![Binding::new(&[Enter], [HistoryAction::Open], open)];
        if !is_roomy(context) {
            bindings.push(next_tab);
        }
        if context.platform.is_browser() {
            bindings.push(Binding::new(
                &[Char('x')],
                [HistoryAction::Download],
                Message::KeyDownload,
            ));
        }
        bindings.extend([
            keymap::select(HistoryAction::Select),
            Binding::pair(&[PageUp, PageDown], HistoryAction::Page, Message::KeyPageList)
                .help_only(),
            Binding::pair(&[Home, End], HistoryAction::Jump, Message::KeyJumpList).help_only(),
        ]);
        bindings
    }

    fn clicked(&self, target: Target) -> Option<HistoryAction> {
        let Target::Item(index) = target else { return None };
        Some(if index == self.selected { HistoryAction::Open } else { HistoryAction::Point(index) })
    }

    fn update(&mut self, action: HistoryAction, context: &mut Context) -> Transition {
        let selected = self.selected;
        let last = self.history.games.len().saturating_sub(1);
        match action {
            HistoryAction::Select(direction) => self.selected = direction.moved(selected, 1, last),
            HistoryAction::Page(direction) => {
                self.selected = direction.moved(selected, (context.size.height / 2).into(), last);
            }
            HistoryAction::Jump(direction) => self.selected = direction.moved(selected, last, last),
            HistoryAction::Point(index) => self.selected = index,
            HistoryAction::NextTab => {
                let tabs = [HistoryTab::Games, HistoryTab::Record, HistoryTab::Chart];
                self.tab = Direction::Forward.cycled(self.tab, &tabs);
            }
            HistoryAction::Open | HistoryAction::Download => {
                self.is_downloading = matches!(action, HistoryAction::Download);
                if let Some(game) = self.selection() {
                    context.session.read(Read::Game(game.id.clone()));
                }
            }
        }
        Transition::Stay
    }
}

impl Screen for HistoryScreen {
    fn about(&self, _: &Context) -> Message {
        let reason = self.selection().map(|game| game.facts.attempt.reason());
        Message::Lines(reason.into_iter().chain([Message::AboutHistory]).collect())
    }

    fn back_key(&self) -> Option<Message> {
        Some(Message::KeyBack)
    }

    fn show(&mut self, context: &mut Context) {
        self.is_current = false;
        context.session.read(Read::History);
    }

    fn receive(&mut self, reading: Reading, context: &mut Context) -> Option<Transition> {
        match reading {
            Reading::History(history) => {
                let selected = self.history.games.get(self.selected).map(|game| &game.id);
                let place = history.games.iter().position(|game| Some(&game.id) == selected);
                self.selected = place.unwrap_or(0);
                self.history = *history;
                self.is_current = true;
            }
            Reading::Game(Ok(entry)) if self.is_downloading => {
                context.download(&entry.saved, entry.period);
            }
            Reading::Game(entry) => {
                match entry.map_err(|error| error.brief()).and_then(|entry| route(*entry)) {
                    Ok(route) => return Some(Transition::open(route)),
                    Err(problem) => context.toast = Some(problem),
                }
            }
            Reading::Record(_) => return None,
        }
        Some(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let [header, body] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let games = Message::Games { count: self.history.games.len() };
        widgets::header(
            canvas,
            header,
            &Message::TitleHistory,
            &Vec::from_iter(self.is_current.then(|| Detail::new(&games, 0))),
        );
        let roomy = is_roomy(context);
        let body = centre(body, WIDEST.min(body.width - if roomy { 4 } else { 0 }), body.height);

        let warning = |file: &FileError| StyledText::new(Role::Bad, &file.skipped());
        let skipped: Vec<_> = self.history.skipped.iter().map(warning).collect();
        let warning_rows = cells(skipped.len() * 2).min(body.height / 4);
        let [body, warnings] = Layout::vertical([Fill(1), Length(warning_rows)]).areas(body);
        widgets::notes(canvas, warnings, &skipped);

        match self.tab {
            _ if self.history.games.is_empty() => {
                let message =
                    if self.is_current { Message::HistoryEmpty } else { Message::ReadingGames };
                let line = centre(body, body.width, 1);
                canvas.centred(line, &message.to_string(), Role::Muted);
            }
            _ if roomy => {
                let rows = cells(self.history.tallies.len() + 1).max((body.height - 1) / 3);
                let [_, top, _, games] =
                    Layout::vertical([Length(1), Length(rows), Length(1), Fill(1)]).areas(body);
                let record_width = width(&listing::tally_heading(TALLY_GAP)) + 4;
                let [record, chart] =
                    Layout::horizontal([Length(record_width), Fill(1)]).areas(top);
                self.draw_record(canvas, record);
                self.draw_chart(canvas, chart);
                self.draw_games(canvas, games, context);
            }
            HistoryTab::Games => self.draw_games(canvas, body, context),
            HistoryTab::Record => self.draw_record(canvas, body),
            HistoryTab::Chart => self.draw_chart(canvas, body),
        }
    }
}
