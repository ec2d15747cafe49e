//! The keys that screens with a board share.

use super::why_view::{WhyAction, WhyView};
use super::{BoardAction, GameView, ViewAction};
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, BoardCommand, Direction, FoldCommand, GameState, OwnFolds, TimelineCommand,
};
use crate::tui::Key::{
    self, Backspace, Char, Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up,
};
use crate::tui::context::Context;
use crate::tui::keymap::Binding;
use crate::tui::widgets::board;

/// Left and right, with their stand-ins on the letter keys.
pub(in crate::tui) const SIDEWAYS: &[Key] =
    &[Left, Right, Char('a'), Char('d'), Char('h'), Char('l')];

type BoardBinding<C, O> = Binding<BoardAction<C, O>>;

/// A key that sends the activity a command.
pub(in crate::tui) fn send<C, O>(
    keys: &'static [Key],
    command: C,
    about: Message,
) -> BoardBinding<C, O> {
    Binding::new(keys, [BoardAction::Send(command)], about)
}

/// A key for one of a mode's own actions.
pub(in crate::tui) fn own<C, O>(
    keys: &'static [Key],
    action: O,
    about: Message,
) -> BoardBinding<C, O> {
    Binding::new(keys, [BoardAction::Own(action)], about)
}

fn view<C, O>(keys: &'static [Key], action: ViewAction, about: Message) -> BoardBinding<C, O> {
    Binding::new(keys, [BoardAction::View(action)], about)
}

pub(in crate::tui) fn tables<C, O>() -> BoardBinding<C, O> {
    view(&[Tab], ViewAction::OpenTables, Message::KeyTables)
}

fn fold<C: From<BoardCommand>, O>(command: FoldCommand) -> BoardAction<C, O> {
    BoardAction::Send(BoardCommand::Fold(command).into())
}

/// The key that folds peaks, if that can be done. The footer keeps it from a player who has never
/// heard of folds.
pub(in crate::tui) fn fold_peaks<S: Activity, O>(
    state: &S,
    context: &Context,
) -> Option<BoardBinding<S::Command, O>> {
    let (command, about) = match state.game().own_folds() {
        _ if !state.is_playback() => (FoldCommand::Begin, Message::KeyFold),
        Some(own) if own.is_complete() => (FoldCommand::Stop, Message::KeyNextFold),
        _ => (FoldCommand::Step(Direction::Forward), Message::KeyNextFold),
    };
    let key = Binding::new(&[Char('f')], [fold(command)], about);
    state.can_fold().then(|| key.footer_if(context.session.progress().knows_folds()))
}

/// The keys for a game that plays by itself: pause, step, speed and jump.
pub(in crate::tui) fn playback<S: Activity, O>(
    state: &S,
    command: fn(TimelineCommand) -> S::Command,
) -> [BoardBinding<S::Command, O>; 4] {
    let pause = match state.awaiting() {
        _ if state.game().is_over() => Message::KeyReplay,
        awaiting => Message::KeyPause { running: awaiting != Awaiting::Nothing },
    };
    let step = |direction| BoardAction::Send(command(TimelineCommand::Step(direction)));
    let jump = |direction| BoardAction::Send(command(TimelineCommand::Jump(direction)));
    let faster_first = |way: Direction| BoardAction::View(ViewAction::Speed(way.reversed()));
    let speed_keys = &[Char('+'), Char('-'), Char('='), Char('_')];
    [
        send(&[Char(' ')], command(TimelineCommand::TogglePause), pause),
        Binding::pair(SIDEWAYS, step, Message::KeyStep),
        Binding::pair(speed_keys, faster_first, Message::KeySpeed).help_only(),
        Binding::pair(&[Home, End], jump, Message::KeyJump).help_only(),
    ]
}

/// Every key of a board, with those of its `mode` in their place.
pub(super) fn on_board<S: Activity, O>(
    game_view: &GameView<S>,
    mode: Vec<BoardBinding<S::Command, O>>,
    context: &Context,
) -> Vec<BoardBinding<S::Command, O>> {
    let state = game_view.state();
    let game = game_view.game();
    let mut keys = Vec::new();
    if let Some(tables) = game_view.tables() {
        let own = tables.bindings(ViewAction::CloseTables, ViewAction::Tables);
        keys.extend(own.map(|key| key.map(BoardAction::View)));
    }
    let why = send(&[Char('w')], BoardCommand::Why.into(), Message::KeyWhy);
    let why = state.can_explain().then_some(why);
    match state.awaiting() {
        Awaiting::Peak => {
            keys.extend(choosing_a_peak());
            keys.retain(|key| !state.only_folds() || key.description != Message::KeyStopFolding);
            keys.extend(mode.into_iter().map(Binding::help_only));
        }
        Awaiting::Number => {
            keys.push(view(&[Enter], ViewAction::Check, Message::KeyCheck));
            keys.extend(mode);
        }
        // The answers come before all else. Any other key drops the question.
        Awaiting::YesOrNo => {
            let others = keys.into_iter().chain(moving(game_view)).chain(why);
            keys = mode.into_iter().chain(others.map(Binding::help_only)).collect();
        }
        Awaiting::Move | Awaiting::AutoMove | Awaiting::Bot | Awaiting::Nothing => {
            if !state.is_playback() && state.awaiting() != Awaiting::Nothing {
                keys.extend(moving(game_view));
                keys.extend(after_the_last_fold(game));
            }
            keys.extend(why);
            keys.extend(mode);
        }
    }
    if state.can_fold() {
        let step = |direction| fold(FoldCommand::Step(direction));
        keys.push(Binding::pair(&[Char('['), Char(']')], step, Message::KeyStepFolds).help_only());
    }
    if board::collapses(game, context.size.width) {
        let arrows_are_taken = keys.iter().any(|key| key.main_keys().contains(&Up));
        let scroll = Binding::pair(&[Up, Down], ViewAction::Scroll, Message::KeyScrollRow);
        let page = Binding::pair(&[PageUp, PageDown], ViewAction::Page, Message::KeyPageRow);
        let third = keys.iter().enumerate().filter(|(_, key)| key.in_footer).nth(2);
        keys.insert(third.map_or(keys.len(), |(at, _)| at + 1), scroll.map(BoardAction::View));
        keys.push(page.map(BoardAction::View).footer_if(arrows_are_taken));
    }
    keys
}

fn moving<S: Activity, O>(game_view: &GameView<S>) -> Vec<BoardBinding<S::Command, O>> {
    let choices = game_view.chooser().bindings(game_view.game().position()).into_iter();
    let choices =
        choices.map(|key| key.map(|action| BoardAction::View(ViewAction::Choose(action))));
    let skip = send(&[Char(' ')], BoardCommand::AutoMove.into(), Message::KeySkipPause);
    choices.chain([skip.help_only()]).collect()
}

fn choosing_a_peak<C: From<BoardCommand>, O>() -> [BoardBinding<C, O>; 5] {
    let [back, forward] = Direction::BOTH.map(|direction| fold(FoldCommand::Step(direction)));
    [
        Binding::pair(SIDEWAYS, |way| fold(FoldCommand::Cursor(way)), Message::KeyChoosePeak),
        Binding::new(&[Enter], [fold(FoldCommand::AtCursor)], Message::KeyFoldPeak),
        Binding::new(&[Char(' ')], [forward], Message::KeyShowFold),
        Binding::new(&[Esc, Char('f')], [fold(FoldCommand::Stop)], Message::KeyStopFolding),
        Binding::new(&[Char('u'), Backspace], [back], Message::KeyUnfold),
    ]
}

/// Straight after the last fold, undo and Esc still apply to the folding.
fn after_the_last_fold<C: From<BoardCommand>, O>(game: &GameState) -> Vec<BoardBinding<C, O>> {
    let has_folded = |own: &OwnFolds| !own.folding().folds().is_empty();
    if !game.is_folding() || !game.own_folds().is_some_and(has_folded) {
        return Vec::new();
    }
    let back = [fold(FoldCommand::Step(Direction::Back))];
    vec![
        Binding::new(&[Char('u'), Backspace], back, Message::KeyUnfold),
        Binding::new(&[Esc], [fold(FoldCommand::Stop)], Message::KeyStopFolding),
    ]
}

/// The keys while a move is being explained.
pub(super) fn explaining<C, O>(
    why: &WhyView,
    retry: Option<BoardAction<C, O>>,
) -> Vec<BoardBinding<C, O>> {
    let step = |direction| BoardAction::View(ViewAction::Why(WhyAction::Step(direction)));
    let (about_step, about_switch) = if why.shows_method() {
        (Message::KeyStepFolds, Message::KeyWhyAgain)
    } else {
        (Message::KeyStep, Message::KeyHow)
    };
    let keys = [
        why.has_steps().then(|| Binding::pair(SIDEWAYS, step, about_step)),
        Some(view(&[Char('f')], ViewAction::Why(WhyAction::Switch), about_switch)),
        retry.map(|retry| Binding::new(&[Char('r')], [retry], Message::KeyRetryMove)),
        Some(view(&[Esc, Char('w')], ViewAction::CloseWhy, Message::KeyBack)),
    ];
    keys.into_iter().flatten().collect()
}
