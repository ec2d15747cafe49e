//! AI against AI.

use crossterm::event::KeyCode::{Char, Enter};
use ratatui::layout::Rect;

use super::new_deal;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, PlayState, PlaybackCommand, Save, WatchState};
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, PlaybackKeys, Priority, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;

#[derive(Clone, Copy)]
pub(super) enum WatchAction {
    View(ViewAction),
    Send(PlaybackCommand),
    TakeOver,
    NewDeal,
    SwapSeats,
    Review,
}

pub(super) struct WatchScreen(GameView<WatchState>);

impl WatchScreen {
    pub(super) fn new(mut state: WatchState, context: &mut Context) -> Self {
        if let Some(seen) = state.take_unsaved() {
            context.save(seen);
            context.toast = Some(Message::NowSeen);
        }
        Self(GameView::new(state, context))
    }
}

impl Screen for WatchScreen {
    type Action = WatchAction;

    fn about(&self) -> Message {
        self.0.about(Message::AboutWatch)
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<WatchAction>> {
        let PlaybackKeys { pause, step, speed, jump } =
            PlaybackKeys::new(self.0.state(), WatchAction::Send, WatchAction::View);
        let tables = tables_key(WatchAction::View(ViewAction::OpenTables));
        let own = if self.0.game().is_over() {
            let new_deal =
                Binding::new(&[Char('n'), Enter], [WatchAction::NewDeal], Message::KeyNewDeal);
            let review = Binding::new(&[Char('v')], [WatchAction::Review], Message::KeyReview);
            let swap =
                Binding::new(&[Char('s')], [WatchAction::SwapSeats], Message::KeyWatchSwapped);
            let again =
                [new_deal, swap.help_only()].into_iter().filter(|_| !self.0.game().has_bot());
            again.chain([pause, step, review, speed.help_only(), jump, tables]).collect()
        } else {
            let take_over = Binding::new(&[Enter], [WatchAction::TakeOver], Message::KeyTakeOver);
            vec![pause, step, take_over, speed, jump, tables]
        };
        self.0.bindings(WatchAction::View, own, context)
    }

    fn clicked(&self, target: Target) -> Option<WatchAction> {
        self.0.clicked(target).map(WatchAction::View)
    }

    fn update(&mut self, action: WatchAction, context: &mut Context) -> Transition {
        let (state, game) = (self.0.state(), self.0.game());
        match action {
            WatchAction::View(action) => self.0.update(action, context),
            WatchAction::Send(command) => self.0.send(command, context),
            WatchAction::TakeOver => {
                return Transition::replace(Route::Play(PlayState::take_over(game)));
            }
            WatchAction::NewDeal => return new_deal::after(game, state.setup(), context),
            WatchAction::SwapSeats => return Transition::replace(Route::Watch(state.swapped())),
            WatchAction::Review => {
                context.save(Save::seen(game));
                context.toast = Some(Message::NowSeen);
                return Transition::open(Route::Review(game.clone(), None));
            }
        }
        Transition::Stay
    }

    fn is_tall(&self) -> bool {
        self.0.is_tall()
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(&mut self.0)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let title = match self.0.state().awaiting() {
            _ if self.0.game().is_over() => Message::TitleWatch,
            Awaiting::AutoMove => {
                Message::TitleWatchRunning { seconds: self.0.pace().as_secs_f64().to_string() }
            }
            _ => Message::TitleWatchPaused,
        };
        let mut page = self.0.page(title, context);
        page.priority =
            if self.0.game().is_over() { Priority::Board } else { Priority::LatestNotes };
        page.draw(canvas, area);
    }
}
