//! An activity together with what only the screen knows: timing, motion, scrolling and the tables.

use std::time::{Duration, Instant};

use crossterm::event::KeyCode::{Char, Down, PageDown, PageUp, Up};

use super::chooser::{Chooser, ChooserAction};
use super::tables_view::{TablesAction, TablesView};
use super::{Page, fold_keys};
use crate::deal::Level;
use crate::game::Pick;
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Direction, Effect, FoldCommand, GameState,
};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::screen::Timed;
use crate::tui::target::Target;
use crate::tui::widgets::board::{self, Board, Captions};
use crate::tui::widgets::{Banner, Detail};

/// The AI's pause against a person, unless they have chosen another.
const PACE: Duration = Duration::from_millis(600);

/// The pause in a playback: long enough to read a move's reason.
const READING_PACE: Duration = Duration::from_millis(1_500);

/// The pauses that +/- step through, in milliseconds.
const SPEEDS: [u64; 9] = [6_000, 4_000, 2_500, 1_500, 1_000, 600, 300, 100, 20];

/// The time between frames while something moves.
const FRAME: Duration = Duration::from_millis(30);

/// Presses closer together than this are one held key.
const KEY_REPEAT: Duration = Duration::from_millis(120);

#[derive(Clone, Copy, Debug)]
pub(in crate::tui) enum ViewAction {
    Choose(ChooserAction),
    SkipPause,
    Fold(FoldCommand),
    Scroll(Direction),
    Page(Direction),
    Speed(Direction),
    OpenTables,
    CloseTables,
    Tables(TablesAction),
}

pub(in crate::tui) struct GameView<S> {
    state: S,
    tables: Option<TablesView>,
    pace: Duration,
    /// When the pause before the next automatic move began.
    waiting_since: Instant,
    /// When the last move was made, for as long as it is being animated.
    moved_at: Option<Instant>,
    /// When a move was last tried out of turn.
    refused_at: Option<Instant>,
    scroll: usize,
    chooser: Chooser,
}

impl<S: Activity> GameView<S> {
    pub(in crate::tui) fn new(state: S, context: &Context) -> Self {
        let usual_pace = if state.is_playback() { READING_PACE } else { PACE };
        Self {
            state,
            tables: None,
            pace: context.preferences.pace.unwrap_or(usual_pace),
            waiting_since: context.clock.now,
            moved_at: None,
            refused_at: None,
            scroll: 0,
            chooser: Chooser::default(),
        }
    }

    pub(in crate::tui) const fn state(&self) -> &S {
        &self.state
    }

    /// For what a state learns from outside, which changes nothing on the board.
    pub(in crate::tui) const fn state_mut(&mut self) -> &mut S {
        &mut self.state
    }

    pub(in crate::tui) fn game(&self) -> &GameState {
        self.state.game()
    }

    pub(in crate::tui) const fn pace(&self) -> Duration {
        self.pace
    }

    /// Whether it shows the tables of a row so long that every line helps.
    pub(in crate::tui) fn is_tall(&self) -> bool {
        self.tables.is_some() && self.game().row().count() > 12
    }

    /// Whether a person can take a card now.
    fn is_live(&self) -> bool {
        matches!(self.state.awaiting(), Awaiting::Move | Awaiting::YesOrNo)
    }

    /// What the help says: a screen's `own` words, unless the tables are open.
    pub(in crate::tui) fn about(&self, own: Message) -> Message {
        if self.tables.is_some() {
            return Message::AboutTables;
        }
        let rules = Chooser::about(self.game().position());
        let folding = self.state.can_fold().then_some(Message::AboutFolding);
        Message::Lines(rules.into_iter().chain([own]).chain(folding).collect())
    }

    /// The view's bindings around a screen's `own`. While the tables are open, theirs come first.
    pub(in crate::tui) fn bindings<A>(
        &self,
        wrap: fn(ViewAction) -> A,
        own: impl IntoIterator<Item = Binding<A>>,
        context: &Context,
    ) -> Vec<Binding<A>> {
        let tables = self
            .tables
            .iter()
            .flat_map(|tables| tables.bindings(ViewAction::CloseTables, ViewAction::Tables));
        let mut bindings: Vec<_> = tables.map(|binding| binding.map(wrap)).collect();
        let fold = |binding: Binding<_>| binding.map(|command| wrap(ViewAction::Fold(command)));
        if self.state.awaiting() == Awaiting::Peak {
            bindings.extend(fold_keys::choosing().into_iter().map(fold));
            bindings.extend(own.into_iter().map(Binding::help_only));
            return bindings;
        }
        if !self.state.is_playback() && !self.game().is_over() {
            let choose =
                |binding: Binding<_>| binding.map(|action| wrap(ViewAction::Choose(action)));
            let skip = [wrap(ViewAction::SkipPause)];
            bindings.extend(self.chooser.bindings(self.game().position()).into_iter().map(choose));
            bindings.push(Binding::new(&[Char(' ')], skip, Message::KeySkipPause).help_only());
        }
        let mut own = own.into_iter();
        if self.state.can_fold() && self.state.is_playback() {
            bindings.extend(own.by_ref().take(2));
            bindings.extend(fold_keys::in_playback(self.game()).into_iter().map(fold));
        } else if self.state.can_fold() {
            bindings.extend(fold_keys::in_play(self.game()).into_iter().map(fold));
        }
        bindings.extend(own);
        if board::collapses(self.game(), context.size.width) {
            let arrows_are_taken = bindings.iter().any(|binding| binding.main_keys().contains(&Up));
            let scroll = Binding::pair(&[Up, Down], ViewAction::Scroll, Message::KeyScrollRow);
            let page = Binding::pair(&[PageUp, PageDown], ViewAction::Page, Message::KeyPageRow);
            bindings.insert(bindings.len().min(2), scroll.map(wrap));
            bindings.push(page.map(wrap).footer_if(arrows_are_taken));
        }
        bindings
    }

    pub(in crate::tui) fn clicked(&self, target: Target) -> Option<ViewAction> {
        match target {
            Target::Move(pick) => Some(ViewAction::Choose(ChooserAction::Take(pick))),
            Target::Card(index) => (self.state.can_fold() && !self.state.is_playback())
                .then_some(ViewAction::Fold(FoldCommand::AtCard(index))),
            Target::HiddenCards(direction) => Some(ViewAction::Page(direction)),
            Target::Cell(cell) => {
                self.tables.is_some().then_some(ViewAction::Tables(TablesAction::Point(cell)))
            }
            Target::Key(_) | Target::Item(_) | Target::Day(_) => None,
        }
    }

    pub(in crate::tui) fn update(&mut self, action: ViewAction, context: &mut Context) {
        let last_card = self.game().remaining().map_or(0, |span| span.count().saturating_sub(2));
        match action {
            ViewAction::Choose(ChooserAction::Take(pick)) => self.take(pick, context),
            ViewAction::Choose(ChooserAction::Select(index)) => self.chooser = Chooser(index),
            ViewAction::SkipPause => self.send(BoardCommand::AutoMove.into(), context),
            ViewAction::Fold(command) => self.send(BoardCommand::Fold(command).into(), context),
            ViewAction::Scroll(direction) => {
                self.scroll = direction.moved(self.scroll, 1, last_card);
            }
            ViewAction::Page(direction) => {
                self.scroll = direction.moved(self.scroll, (last_card / 50).max(10), last_card);
            }
            ViewAction::Speed(direction) => {
                let mut speeds = SPEEDS.into_iter().map(Duration::from_millis);
                let next = match direction {
                    Direction::Forward => speeds.find(|&pace| pace < self.pace),
                    Direction::Back => speeds.rfind(|&pace| pace > self.pace),
                };
                self.pace = next.unwrap_or(self.pace);
            }
            ViewAction::OpenTables if !self.game().has_ends() => {
                context.toast = Some(Message::NoTablesYet);
            }
            ViewAction::OpenTables => self.tables = Some(TablesView::new(self.game())),
            ViewAction::CloseTables => self.tables = None,
            ViewAction::Tables(action) => {
                if let Some(tables) = &mut self.tables {
                    tables.update(action, self.state.game(), context.clock.now);
                }
            }
        }
    }

    /// Sends the state a command, carries out its effects, and brings the view up to date.
    pub(in crate::tui) fn send(&mut self, command: S::Command, context: &mut Context) {
        let update = self.state.update(command);
        if update.board != BoardChange::None {
            let animates = update.board == BoardChange::Move && context.preferences.motion();
            self.moved_at = animates.then_some(context.clock.now);
            (self.waiting_since, self.scroll) = (context.clock.now, 0);
            self.chooser = Chooser::default();
            self.tables
                .take_if(|_| update.board == BoardChange::NewGame || !self.state.game().has_ends());
            if let Some(tables) = &mut self.tables {
                tables.follow(self.state.game());
            }
        }
        context.toast = update.notice.or(context.toast.take());
        for effect in update.effects {
            match effect {
                Effect::Save(save) => context.save(save),
                Effect::OpenTables => self.update(ViewAction::OpenTables, context),
            }
        }
    }

    /// A key pressed in the AI's pause takes nothing, and neither does one held down through it.
    fn take(&mut self, pick: Pick, context: &mut Context) {
        let now = context.clock.now;
        let held = self.refused_at.is_some_and(|refused| now < refused + KEY_REPEAT);
        if held || !self.is_live() {
            self.refused_at = Some(now);
        } else {
            self.send(BoardCommand::Take(pick).into(), context);
        }
    }

    /// When the next automatic move is due, if there is one.
    fn due(&self) -> Option<Instant> {
        (self.state.awaiting() == Awaiting::AutoMove).then(|| self.waiting_since + self.pace)
    }

    /// Whether a person has just played out a win.
    fn celebrates(&self) -> bool {
        !self.state.is_playback() && self.game().beat_perfect_ai()
    }

    /// The usual page, with the deal's facts in its header. A screen may adjust it before drawing.
    pub(in crate::tui) fn page(&self, title: Message, context: &Context) -> Page<'_> {
        let game = self.game();
        let (made, count) = (game.moves().len(), game.row().count());
        let number = made + usize::from(!game.is_over());
        let progress = match game.rules().game_length(count) {
            Some(count) => Message::MoveNumber { number, count },
            None => Message::MoveNumberOnly { number },
        };
        let origin = game.origin().into_iter().flatten().zip([0, 3]);
        let par = self.state.shows_prediction().then(|| (Message::Par { par: game.par() }, 4));
        let board = Board {
            game,
            captions: self.state.marked_move().map_or(Captions::Keys, Captions::Taken),
            shows_folds: game.has_folds()
                && (self.state.shows_folds() || game.own_folds().is_some()),
            shows_results: self.state.shows_folds(),
            selected: self.chooser.0,
            keys: if self.tables.is_some() { ["[a]", "[d]"] } else { ["←", "→"] },
            scroll: self.scroll,
            age: self.moved_at.map(|moved| context.clock.now.saturating_duration_since(moved)),
            live: self.is_live(),
            shows_players: true,
            first_win: self.state.first_win(),
        };
        Page {
            details: (game.notable_rules().map(|rules| (rules, 5)).into_iter())
                .chain(origin)
                .chain(par)
                .chain([(progress, 1)])
                .map(Detail::from)
                .collect(),
            notes: self.state.notes().into_iter().map(Into::into).collect(),
            tables: self.tables.as_ref().map(TablesView::layout),
            celebrates: self.celebrates(),
            shows_prediction: self.state.shows_prediction(),
            ..Page::new(title, board)
        }
    }
}

impl<S: Activity> Timed for GameView<S> {
    fn deadline(&self, now: Instant) -> Option<Instant> {
        let frame = self.moved_at.map(|_| now + FRAME);
        let filling = self.tables.as_ref().and_then(TablesView::deadline);
        [self.due(), frame, filling].into_iter().flatten().min()
    }

    fn tick(&mut self, context: &mut Context) {
        let now = context.clock.now;
        while self.due().is_some_and(|due| due <= now) {
            self.send(BoardCommand::AutoMove.into(), context);
        }
        let animation = match self.state.first_win() {
            Some(Level::Expert) => 3 * Banner::CELEBRATION,
            Some(_) => 2 * Banner::CELEBRATION,
            None if self.celebrates() => Banner::CELEBRATION,
            None => board::SLIDE,
        };
        self.moved_at = self.moved_at.filter(|&moved| now < moved + animation);
        if let Some(tables) = &mut self.tables {
            tables.tick(self.state.game(), now);
        }
    }
}
