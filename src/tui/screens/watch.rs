//! AI against AI.

use super::new_deal;
use crate::game::Pick;
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, Mode, PlayState, Replay, Save, TimelineCommand, WatchState,
};
use crate::tui::Key::{Char, Enter};
use crate::tui::Route;
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own};
use crate::tui::game_view::{Action, BoardMode, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;

#[derive(Clone, Copy)]
pub(super) enum WatchAction {
    TakeOver,
    NewDeal,
    SwapSeats,
    Review,
}

pub(super) struct Watch;

impl BoardMode for Watch {
    type State = WatchState;
    type Own = WatchAction;

    fn about(&self, _: &WatchState) -> Message {
        Message::AboutWatch
    }

    fn replay(&self, state: &WatchState) -> Option<Replay> {
        Replay::of(state.game(), Mode::Watch)
    }

    fn bindings(&self, state: &WatchState, context: &Context) -> Vec<Binding<Action<Self>>> {
        let [pause, step, speed, jump] = keys::playback(state, |command| command);
        let mut bindings = Vec::new();
        if !state.game().is_over() {
            let take_over = own(&[Enter], WatchAction::TakeOver, Message::KeyTakeOver);
            bindings.extend([pause, step, keys::tables(), take_over, speed, jump]);
            bindings.extend(keys::fold_peaks(state, context));
            return bindings;
        }
        if !state.game().has_bot() {
            let swap = own(&[Char('s')], WatchAction::SwapSeats, Message::KeyWatchSwapped);
            bindings.push(own(&[Enter, Char('n')], WatchAction::NewDeal, Message::KeyNewDeal));
            bindings.push(swap.help_only());
        }
        let review = own(&[Char('v')], WatchAction::Review, Message::KeyReview);
        bindings.extend([pause, step, review, keys::tables(), speed, jump]);
        bindings
    }

    fn update(
        &mut self,
        action: WatchAction,
        view: &mut GameView<WatchState>,
        context: &mut Context,
    ) -> Transition {
        let state = view.state();
        let game = view.game();
        match action {
            WatchAction::TakeOver => Transition::replace(Route::Play(PlayState::take_over(game))),
            WatchAction::NewDeal => {
                let spec =
                    game.next_spec(context.session.home_level(), context.session.fresh_seed());
                let route = new_deal::route(state.setup(), spec, context);
                route.map_or(Transition::Stay, Transition::replace)
            }
            WatchAction::SwapSeats => Transition::replace(Route::Watch(state.swapped())),
            WatchAction::Review => {
                context.session.save(Save::Seen(game.deal().clone()));
                context.toast = Some(Message::NowSeen);
                Transition::open(Route::Review(game.clone()))
            }
        }
    }

    fn bot_move(pick: Pick) -> Option<TimelineCommand> {
        Some(TimelineCommand::Append(pick))
    }

    fn page<'a>(&self, view: &'a GameView<WatchState>, context: &Context) -> Page<'a> {
        let title = match view.state().awaiting() {
            _ if view.game().is_over() => Message::TitleWatch,
            Awaiting::AutoMove => {
                Message::TitleWatchRunning { seconds: view.pace().as_secs_f64().to_string() }
            }
            Awaiting::Bot => Message::TitleWatchWaiting,
            _ => Message::TitleWatchPaused,
        };
        view.page_with_tables(title, context)
    }
}
