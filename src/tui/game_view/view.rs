//! An activity together with what only the screen knows: timing, motion, and what is open.

use std::time::Duration;

use tui_input::InputRequest;

use super::answer_field::AnswerField;
use super::move_keys::{Chooser, ChooserAction};
use super::tables_layout::TablesLayout;
use super::tables_view::{TablesAction, TablesView};
use super::why_view::{WhyAction, WhyView};
use super::{Page, dashboard};
use crate::deal::Level;
use crate::game::{Pick, Points};
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardChange, BoardCommand, Direction, Effect, FoldCommand, GameState,
    ProgressEvent, Read, Save, Update,
};
use crate::tui::Instant;
use crate::tui::context::Context;
use crate::tui::target::Target;
use crate::tui::widgets::board::{self, Board};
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
    /// A click on a card between the ends.
    FoldAt(usize),
    Edit(InputRequest),
    /// Sends the number that has been typed.
    Check,
    Scroll(Direction),
    Page(Direction),
    Speed(Direction),
    OpenTables,
    CloseTables,
    Tables(TablesAction),
    Why(WhyAction),
    CloseWhy,
}

pub(in crate::tui) struct GameView<S> {
    state: S,
    tables: Option<TablesView>,
    why: Option<WhyView>,
    typed: AnswerField,
    pace: Duration,
    /// When the pause before the next automatic move began.
    waiting_since: Instant,
    /// When the last move was made, for as long as it is being animated.
    moved_at: Option<Instant>,
    /// When the confetti began to fall, for as long as it does.
    celebrated_at: Option<Instant>,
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
            why: None,
            typed: AnswerField::default(),
            pace: context.session.preferences.pace.unwrap_or(usual_pace),
            waiting_since: context.clock.now,
            moved_at: None,
            celebrated_at: None,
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

    pub(super) const fn tables(&self) -> Option<&TablesView> {
        self.tables.as_ref()
    }

    pub(super) const fn why(&self) -> Option<&WhyView> {
        self.why.as_ref()
    }

    pub(super) const fn chooser(&self) -> Chooser {
        self.chooser
    }

    /// Puts a number in the answer field, as if it had been typed.
    pub(in crate::tui) fn type_answer(&mut self, number: Points) {
        self.typed.0 = number.to_string().into();
    }

    pub(super) fn accepts(&self, edit: InputRequest) -> bool {
        self.state.awaiting() == Awaiting::Number && AnswerField::accepts(edit)
    }

    /// Whether a person can take a card now.
    fn is_live(&self) -> bool {
        matches!(self.state.awaiting(), Awaiting::Move | Awaiting::YesOrNo)
    }

    /// What the help says: a screen's `own` words, unless something is open over it.
    pub(super) fn about(&self, own: Message, context: &Context) -> Message {
        match &self.why {
            Some(why) if why.shows_method() && self.game().has_folds() => Message::AboutFolding,
            Some(_) => Message::AboutWhy,
            None if self.tables.is_some() => Message::AboutTables,
            None => {
                let rules = Chooser::about(self.game().position());
                let speaks_of_folds =
                    self.state.can_fold() && context.session.progress().knows_folds();
                let folding = speaks_of_folds.then_some(Message::AboutFolding);
                Message::Lines(rules.into_iter().chain([own]).chain(folding).collect())
            }
        }
    }

    pub(super) fn clicked(&self, target: Target) -> Option<ViewAction> {
        match target {
            _ if self.why.is_some() => None,
            Target::Move(pick) => Some(ViewAction::Choose(ChooserAction::Take(pick))),
            Target::Card(index) => (self.state.can_fold() && !self.state.is_playback())
                .then_some(ViewAction::FoldAt(index)),
            Target::HiddenCards(direction) => Some(ViewAction::Page(direction)),
            Target::Cell(cell) => {
                self.tables.is_some().then_some(ViewAction::Tables(TablesAction::Point(cell)))
            }
            Target::Key(_)
            | Target::KeyInHelp(_)
            | Target::Item(_)
            | Target::Choice(..)
            | Target::Day(_)
            | Target::Tool(_) => None,
        }
    }

    pub(super) fn update(&mut self, action: ViewAction, context: &mut Context) {
        let last_card = self.game().remaining().map_or(0, |span| span.count().saturating_sub(2));
        match action {
            ViewAction::Choose(ChooserAction::Take(pick)) => self.take(pick, context),
            ViewAction::Choose(ChooserAction::Select(index)) => self.chooser = Chooser(index),
            ViewAction::FoldAt(index) => {
                self.send(BoardCommand::Fold(FoldCommand::AtCard(index)).into(), context);
            }
            ViewAction::Edit(edit) => self.typed.edit(edit),
            ViewAction::Check => {
                if let Some(number) = self.typed.take() {
                    self.send(BoardCommand::Answer(number).into(), context);
                }
            }
            ViewAction::Why(action) => {
                if let Some(why) = &mut self.why {
                    why.update(action);
                    if why.shows_method() && self.state.game().has_folds() {
                        context.session.save(Save::Progress(ProgressEvent::AskedForFolds));
                    }
                }
            }
            ViewAction::CloseWhy => {
                if self.why.take().is_some() {
                    self.waiting_since = context.clock.now;
                }
            }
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
        let celebrated = self.state.celebrates();
        let update = self.state.update(command);
        self.follow(update, celebrated, context);
    }

    /// `celebrated` is whether the state did so before the update.
    pub(super) fn follow(&mut self, update: Update, celebrated: bool, context: &mut Context) {
        let start_of_motion = context.session.preferences.motion().then_some(context.clock.now);
        if self.state.celebrates() != celebrated {
            self.celebrated_at = start_of_motion.filter(|_| !celebrated);
        }
        if update.board != BoardChange::None {
            self.moved_at = start_of_motion.filter(|_| update.board == BoardChange::Move);
            self.waiting_since = context.clock.now;
            self.scroll = 0;
            self.chooser = Chooser::default();
            self.typed = AnswerField::default();
            self.why = None;
            if update.board == BoardChange::NewGame || !self.game().has_ends() {
                self.tables = None;
            }
            if let Some(tables) = &mut self.tables {
                tables.follow(self.state.game());
            }
        }
        self.carry_out(update, context);
    }

    pub(super) fn begin(&mut self, context: &mut Context) {
        let update = self.state.begin();
        self.carry_out(update, context);
    }

    fn carry_out(&mut self, update: Update, context: &mut Context) {
        let start_of_motion = context.session.preferences.motion().then_some(context.clock.now);
        context.toast = update.notice.or(context.toast.take());
        for effect in update.effects {
            match effect {
                Effect::Save(save) => context.session.save(save),
                Effect::ReadRecord => context.session.read(Read::Record),
                Effect::OpenTables => self.update(ViewAction::OpenTables, context),
                Effect::Explain(it) => self.why = Some(WhyView::new(*it, start_of_motion)),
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

    /// When the next automatic move is due, if there is one. None is made behind an explanation.
    fn due(&self) -> Option<Instant> {
        let is_next = self.state.awaiting() == Awaiting::AutoMove && self.why.is_none();
        is_next.then(|| self.waiting_since + self.pace)
    }

    /// When the view next changes by itself.
    pub(super) fn deadline(&self, now: Instant) -> Option<Instant> {
        let frame = self.moved_at.or(self.celebrated_at).map(|_| now + FRAME);
        let filling = self.tables.as_ref().and_then(TablesView::deadline);
        let explaining = self.why.as_ref().and_then(WhyView::deadline);
        [self.due(), frame, filling, explaining].into_iter().flatten().min()
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let now = context.clock.now;
        while self.due().is_some_and(|due| due <= now) {
            self.send(BoardCommand::AutoMove.into(), context);
        }
        let celebration = match self.state.first_win() {
            Some(Level::Expert) => 3 * Banner::CELEBRATION,
            Some(_) => 2 * Banner::CELEBRATION,
            None => Banner::CELEBRATION,
        };
        self.celebrated_at = self.celebrated_at.filter(|&start| now < start + celebration);
        self.moved_at = self.moved_at.filter(|&moved| now < moved + board::SLIDE);
        if let Some(tables) = &mut self.tables {
            tables.tick(self.state.game(), now);
        }
        if let Some(why) = &mut self.why {
            why.tick(now);
        }
    }

    /// The usual page, with the deal's facts in its header. A mode may adjust it before drawing.
    pub(in crate::tui) fn page(&self, title: Message, context: &Context) -> Page<'_> {
        let state = &self.state;
        let game = self.game();
        let hints = state.hints();
        let knows_folds = context.session.progress().knows_folds();
        let since = |start| context.clock.now.saturating_duration_since(start);
        let shows_folds = hints.shows_folds(knows_folds) || game.own_folds().is_some();
        let board = Board {
            hints,
            shows_folds: shows_folds && game.has_folds(),
            taken: state.marked_move(),
            selected: self.chooser.0,
            keys: if self.tables.is_some() { ["[a]", "[d]"] } else { ["←", "→"] },
            scroll: self.scroll,
            since_move: self.moved_at.map(since),
            since_win: self.celebrated_at.map(since),
            live: self.is_live(),
            is_playback: state.is_playback(),
            first_win: state.first_win(),
            ..Board::at_rest(game)
        };
        Page {
            details: self.details(),
            notes: state.notes(knows_folds),
            has_toast: context.toast.is_some(),
            tables: self.tables.as_ref().map(TablesView::layout),
            is_dashboard: self.tables.is_some() && dashboard::fits(context.size),
            shows_prediction: state.shows_prediction(),
            answer: (state.awaiting() == Awaiting::Number).then_some(&self.typed.0),
            ..Page::new(title, board)
        }
    }

    /// The same with the tables on show wherever there is room, whether or not they were opened.
    pub(in crate::tui) fn page_with_tables(&self, title: Message, context: &Context) -> Page<'_> {
        let mut page = self.page(title, context);
        if dashboard::fits(context.size) {
            page.tables.get_or_insert_with(|| TablesLayout::following(self.game()));
            page.is_dashboard = true;
        }
        page
    }

    fn details(&self) -> Vec<Detail> {
        let game = self.game();
        let number = game.moves().len() + usize::from(!game.is_over());
        let progress = match game.rules().game_length(game.row().count()) {
            Some(count) => Message::MoveNumber { number, count },
            None => Message::MoveNumberOnly { number },
        };
        let mut details =
            Vec::from_iter(game.commentary().notable_rules().map(|rules| Detail::new(&rules, 5)));
        if let Some([level, seed]) = game.commentary().origin() {
            details.extend([Detail::new(&level, 0), Detail::new(&seed, 3)]);
        }
        if self.state.shows_prediction() {
            details.push(Detail::new(&game.commentary().whose_par(), 4));
        }
        details.push(Detail::new(&progress, 1));
        details
    }
}
