//! The gauntlet: its keys, the tools on the board, and the result of a run.

use std::time::Duration;

use ratatui::layout::Rect;

use crate::deal::{Round, Tool};
use crate::game::{Margin, Outcome, Points};
use crate::messages::{Message, Name};
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, BoardCommand, Direction, FoldCommand, GauntletCommand, GauntletScene,
    GauntletState,
};
use crate::tui::Key::{self, Backspace, Char, Down, Enter, Esc, Left, Right, Tab, Up};
use crate::tui::canvas::{Canvas, bands, centre};
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, SIDEWAYS, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, GameView, Page, Priority};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::target::Target;
use crate::tui::text::{StyledText, cells};
use crate::tui::theme::Role;
use crate::tui::widgets::board::TrayItem;
use crate::tui::widgets::{Banner, Detail};
use crate::tui::{Instant, Route};

/// When a row turns, the prediction climbs from the loss to the win in so many frames.
const CLIMB_FRAMES: u32 = 16;
const CLIMB_FRAME: Duration = Duration::from_millis(45);

#[derive(Clone, Copy)]
pub(super) enum GauntletAction {
    AnotherRun,
    Copy,
}

#[derive(Default)]
pub(super) struct Gauntlet {
    /// When the row was turned, until the player moves on it.
    turned_at: Option<Instant>,
}

type Keys = Vec<Binding<Action<Gauntlet>>>;

fn pair(
    keys: &'static [Key],
    command: fn(Direction) -> GauntletCommand,
    about: Message,
) -> Binding<Action<Gauntlet>> {
    Binding::pair(keys, command, about).map(BoardAction::Send)
}

fn confirm(about: Message) -> Binding<Action<Gauntlet>> {
    send(&[Enter], GauntletCommand::Confirm, about)
}

fn give_up_key() -> Binding<Action<Gauntlet>> {
    send(&[Char('x')], GauntletCommand::AskToGiveUp, Message::KeyGiveUp)
}

/// With these keys, if there is more than one tool to choose from.
fn tool_keys(state: &GauntletState, keys: &'static [Key]) -> Keys {
    let next = GauntletCommand::SelectNext(Direction::Forward);
    if state.choices().len() < 2 {
        return Vec::new();
    }
    vec![
        pair(keys, GauntletCommand::SelectNext, Message::KeyTool),
        send(&[Tab], next, Message::KeyNextTool).help_only(),
    ]
}

fn choosing_keys(state: &GauntletState, context: &Context) -> Keys {
    let place = pair(SIDEWAYS, GauntletCommand::PreviewNext, Message::KeyPlace);
    let mut fold = keys::fold_peaks(state, context);
    // Here a click on a peak places the tool.
    if let Some(key) = &mut fold {
        key.description = Message::KeyFoldRow;
    }
    let tools = tool_keys(state, &[Up, Down, Char('k'), Char('j')]);
    let GauntletScene::Previewing(tool_use) = state.scene() else {
        return [place].into_iter().chain(fold).chain(tools).chain([give_up_key()]).collect();
    };
    // Enter folds peaks too, and one press too many must not spend a tool.
    let use_keys: &[Key] =
        if state.game().is_folding() { &[Char('y')] } else { &[Enter, Char('y')] };
    let use_it =
        send(use_keys, GauntletCommand::Confirm, Message::KeyUseTool { tool: tool_use.tool });
    let use_it = state.objection(tool_use).is_none().then_some(use_it);
    let cancel = send(&[Esc], GauntletCommand::Cancel, Message::KeyAsDealt);
    let last = [cancel, give_up_key().help_only()];
    use_it.into_iter().chain(fold).chain([place]).chain(tools).chain(last).collect()
}

fn playing_keys(state: &GauntletState, context: &Context) -> Keys {
    let undo = send(&[Char('u'), Backspace], GauntletCommand::AskToUndo, Message::KeyBuyUndo);
    let undo = undo.footer_if(state.can_undo() && state.game().last_mistake().is_some());
    let fold = keys::fold_peaks(state, context);
    [undo].into_iter().chain(fold).chain([give_up_key().help_only()]).collect()
}

/// Enter does `about` with the selected tool.
fn tool_question_keys(state: &GauntletState, about: fn(Tool) -> Message) -> Keys {
    let confirm = state.selected().map(|tool| confirm(about(tool)));
    confirm.into_iter().chain(tool_keys(state, &[Left, Right, Up, Down])).collect()
}

fn answers_keys(state: &GauntletState, context: &Context) -> Keys {
    let go_on = if state.is_over() { Message::KeyRunResult } else { Message::KeyNextRound };
    let mut keys =
        vec![confirm(go_on), pair(SIDEWAYS, GauntletCommand::Browse, Message::KeyOtherWins)];
    if !context.session.progress().knows_folds() {
        keys.push(send(
            &[Char('f')],
            BoardCommand::Fold(FoldCommand::Begin).into(),
            Message::KeyHow,
        ));
    }
    keys
}

impl Gauntlet {
    /// How many frames of the prediction's climb have passed, while it lasts.
    fn climb_frame(&self, now: Instant) -> Option<u32> {
        let age = now.saturating_duration_since(self.turned_at?);
        (0..CLIMB_FRAMES).find(|&frame| age < CLIMB_FRAME * (frame + 1))
    }

    /// What to show in place of the prediction for the cards on the board, if anything.
    fn stand_in(&self, state: &GauntletState, now: Instant) -> Option<(Message, Margin)> {
        let as_dealt = state.round().par();
        if let GauntletScene::Previewing(_) = state.scene() {
            return Some((Message::GauntletUnknownResult { as_dealt }, Margin(0)));
        }
        let frame = self.climb_frame(now)?;
        let rise = state.game().par().0 - as_dealt.0;
        let lead = Margin(as_dealt.0 + rise * Points::from(frame) / Points::from(CLIMB_FRAMES));
        let who = if lead.outcome() == Outcome::Win { Name::You } else { Name::Ai };
        Some((Message::Prediction { lead, who, assumed: false }, lead))
    }
}

impl BoardMode for Gauntlet {
    type State = GauntletState;
    type Own = GauntletAction;

    fn about(&self, state: &GauntletState) -> Message {
        match state.scene() {
            GauntletScene::Summary => Message::AboutRunResult,
            _ => Message::AboutGauntlet,
        }
    }

    fn bindings(&self, state: &GauntletState, context: &Context) -> Keys {
        match state.scene() {
            GauntletScene::Choosing | GauntletScene::Previewing(_) => choosing_keys(state, context),
            GauntletScene::Playing => playing_keys(state, context),
            GauntletScene::Undoing { is_forced } => {
                let mut keys = tool_question_keys(state, |tool| Message::KeyPay { tool });
                let cancel = send(&[Esc], GauntletCommand::Cancel, Message::KeyStay);
                keys.push(if is_forced { give_up_key() } else { cancel });
                keys
            }
            GauntletScene::GivingUp => vec![
                send(&[Char('y')], GauntletCommand::Confirm, Message::KeyGiveUp),
                send(&[Esc, Char('n')], GauntletCommand::Cancel, Message::KeyStay),
            ],
            GauntletScene::Won => tool_question_keys(state, |tool| Message::KeyTakePrize { tool }),
            GauntletScene::Over => vec![confirm(Message::KeyWhatWins)],
            GauntletScene::Answers => answers_keys(state, context),
            // Enter does nothing here, as it has led through the last two scenes.
            GauntletScene::Summary => vec![
                own(&[Char('n')], GauntletAction::AnotherRun, Message::KeyRushAgain),
                own(&[Char('y')], GauntletAction::Copy, Message::KeyCopy),
            ],
        }
    }

    fn clicked(&self, state: &GauntletState, target: Target) -> Option<Action<Self>> {
        let is_placing = state.awaiting() != Awaiting::Peak
            && matches!(state.scene(), GauntletScene::Choosing | GauntletScene::Previewing(_));
        match target {
            Target::Tool(tool) => Some(BoardAction::Send(GauntletCommand::Select(tool))),
            Target::Card(index) if is_placing => {
                Some(BoardAction::Send(GauntletCommand::PreviewAt(index)))
            }
            _ => None,
        }
    }

    fn back_key(&self, _: &GauntletState) -> Option<Message> {
        Some(Message::KeyLeave)
    }

    fn update(
        &mut self,
        action: GauntletAction,
        view: &mut GameView<GauntletState>,
        context: &mut Context,
    ) -> Transition {
        match action {
            GauntletAction::AnotherRun => Transition::replace(Route::Gauntlet(None)),
            GauntletAction::Copy => {
                let fragment = format!("mode=gauntlet&seed={}", view.state().seed());
                context.share(view.state().share(context.is_ascii()), &fragment);
                // The usual words are about the daily deals.
                context.toast = Some(Message::GauntletCopied);
                Transition::Stay
            }
        }
    }

    fn refresh(&mut self, view: &mut GameView<GauntletState>, context: &mut Context) {
        let climbs = view.state().has_just_turned() && context.session.preferences.motion();
        self.turned_at = climbs.then(|| self.turned_at.unwrap_or(context.clock.now));
    }

    fn deadline(&self, now: Instant) -> Option<Instant> {
        Some(self.turned_at? + CLIMB_FRAME * (self.climb_frame(now)? + 1))
    }

    fn page<'a>(&self, view: &'a GameView<GauntletState>, context: &Context) -> Page<'a> {
        let state = view.state();
        let mut page = view.page(Message::TitleGauntlet, context);
        page.details.clear();
        if state.scene() == GauntletScene::Summary {
            page.priority = Priority::Panel;
            page.panel_rows = u16::MAX;
            return page;
        }
        let seed = state.chosen_seed().map(|seed| Message::Seed { seed });
        page.details.extend(seed.map(|seed| Detail::new(&seed, 0)));
        page.details
            .extend([Detail::new(&state.total(), 1), Detail::new(&state.round_number(), 2)]);
        page.stand_in = self.stand_in(state, context.clock.now);
        if self.climb_frame(context.clock.now).is_some() {
            // The words would give the end of the climb away.
            page.notes.clear();
        }
        page.board.marked = state.changed_cards();
        if state.scene() == GauntletScene::Answers {
            page.board.shows_folds = context.session.progress().knows_folds();
        }
        let item = |&tool: &Tool| TrayItem {
            tool,
            count: state.count(tool),
            can_select: state.choices().contains(&tool),
            is_selected: state.selected() == Some(tool),
        };
        page.board.tray = Tool::ALL.iter().map(item).collect();
        page
    }

    /// The result of the run.
    fn draw_panel(&self, state: &GauntletState, canvas: &mut Canvas<'_>, area: Rect) {
        if state.scene() != GauntletScene::Summary {
            return;
        }
        let share = state.share(!canvas.unicode);
        let mut lines =
            Vec::from_iter(share.iter().map(|line| StyledText::new(Role::Strong, line)));
        lines.push(StyledText::new(Role::Muted, &Message::GauntletLegend));
        lines.extend(state.against_best().map(|best| StyledText::new(Role::Accent, &best)));
        let lines = Vec::from_iter(lines.iter().flat_map(|line| line.lines(area.width)));

        let text_height = cells(lines.len());
        let banner_height = area.height.saturating_sub(text_height + 1).min(7);
        let heights = [banner_height, banner_height.min(1), text_height];
        let [banner, _, text] = bands(centre(area, area.width, heights.iter().sum()), heights);
        let rounds = state.score().rounds;
        let role = if rounds == Round::LAST { Role::Open } else { Role::Card };
        Banner { text: &format!("{rounds}/{}", Round::LAST), role, age: None }.draw(canvas, banner);
        for ((line, role), row) in lines.into_iter().zip(text.rows()) {
            canvas.centred(row, &line, role);
        }
    }
}
