//! A game with a person at it: play and practice.

use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::messages::Message;
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, Dailies, Hints, Mode, Period, PlayCommand, PlayState, Replay, Suggestion,
};
use crate::tui::Key::{Backspace, Char, Enter, Esc, Tab};
use crate::tui::Route;
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, BoardScreen, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::screen::Transition;
use crate::tui::widgets::Detail;

#[derive(Clone, Copy)]
pub(super) enum PlayAction {
    ToggleTutor,
    TogglePrediction,
    NewDeal,
    /// After the game: the suggestion if there is one, and else a new deal.
    GoOn,
    Review,
    Copy,
    Download,
}

#[derive(Default)]
pub(super) struct Play {
    /// Whether Enter was pressed before the record could say what is on offer.
    wants_to_go_on: bool,
}

pub(super) fn open(state: PlayState, context: &mut Context) -> BoardScreen<Play> {
    BoardScreen::new(Play::default(), state.in_session(&context.session), context)
}

type Keys = Vec<Binding<Action<Play>>>;

fn is_practice(state: &PlayState) -> bool {
    state.setup().mode == Mode::Practice
}

fn undo_key() -> Binding<Action<Play>> {
    send(&[Char('u'), Backspace], PlayCommand::Undo, Message::KeyUndo)
}

fn tables_key() -> Binding<Action<Play>> {
    send(&[Tab], PlayCommand::OpenTables, Message::KeyTables)
}

fn tutor_key() -> Binding<Action<Play>> {
    own(&[Char('o')], PlayAction::ToggleTutor, Message::KeyTutor)
}

fn running_keys(state: &PlayState, context: &Context) -> Keys {
    let retry = send(&[Char('r')], PlayCommand::RetryMistake, Message::KeyRetryMove);
    let next = state.hints().next(state.game().position().rules());
    let hint = send(&[Char('t')], PlayCommand::Hint, Message::KeyHints { next: next.name() });
    let prediction = own(&[Char('p')], PlayAction::TogglePrediction, Message::KeyPrediction);
    let is_about_folds = matches!(state.hints(), Hints::Nudge | Hints::Folds);
    let keys = [
        state.can_explain().then_some(retry),
        Some(hint),
        keys::fold_peaks(state, context).map(|fold| fold.footer_if(is_about_folds)),
        Some(prediction.footer_if(!state.shows_prediction())),
        Some(undo_key()),
        Some(tables_key()),
        Some(own(&[Char('n')], PlayAction::NewDeal, Message::KeyNewDeal)),
        is_practice(state).then(|| tutor_key().help_only()),
    ];
    keys.into_iter().flatten().collect()
}

fn answer_keys(state: &PlayState) -> Keys {
    let (yes, no) = match state.questioned_move() {
        Some(_) => (Message::KeyTakeAnyway, Message::KeyThinkAgain),
        None if state.asks_to_leave() => (Message::KeyLeaveGame, Message::KeyStay),
        None => (Message::KeyAcceptHelp, Message::KeyDeclineHelp),
    };
    let mut keys = vec![
        send(&[Char('y'), Enter], PlayCommand::Confirm { yes: true }, yes),
        send(&[Char('n'), Esc], PlayCommand::Confirm { yes: false }, no),
    ];
    keys.extend(state.questioned_move().map(|_| tutor_key()));
    keys
}

fn suggestion(state: &PlayState) -> Option<Suggestion> {
    state.summary()?.suggestion
}

fn closing_keys(state: &PlayState, context: &Context) -> Keys {
    let can_share = state.summary().is_some_and(|summary| !summary.share.is_empty());
    let go_on = if suggestion(state).is_some() {
        own(&[Enter, Char('m')], PlayAction::GoOn, Message::KeySuggestion)
    } else {
        own(&[Enter, Char('n')], PlayAction::GoOn, Message::KeyNewDeal)
    };
    let swap = send(&[Char('s')], PlayCommand::SwapSeats, Message::KeySwapSeats);
    let keys = [
        Some(go_on),
        can_share.then(|| own(&[Char('y')], PlayAction::Copy, Message::KeyCopy)),
        Some(own(&[Char('n')], PlayAction::NewDeal, Message::KeyNewDeal)),
        Some(own(&[Char('v')], PlayAction::Review, Message::KeyReview)),
        Some(send(&[Char('r')], PlayCommand::Rematch, Message::KeySameDeal)),
        context
            .platform
            .is_browser()
            .then(|| own(&[Char('x')], PlayAction::Download, Message::KeyDownload)),
        Some(swap.footer_if(state.is_worth_swapping())),
        Some(undo_key().help_only()),
        Some(tables_key().help_only()),
    ];
    keys.into_iter().flatten().collect()
}

fn new_deal(view: &mut GameView<PlayState>, context: &mut Context) -> Transition {
    view.send(
        PlayCommand::NewDeal(context.session.home_level(), context.session.fresh_seed()),
        context,
    );
    Transition::Stay
}

fn go_on(view: &mut GameView<PlayState>, context: &mut Context) -> Transition {
    let spec = match suggestion(view.state()) {
        None => return new_deal(view, context),
        Some(Suggestion::Lesson(index)) => return Transition::replace(Route::Lesson(index)),
        Some(Suggestion::Gauntlet) => return Transition::replace(Route::Gauntlet(None)),
        Some(Suggestion::Daily(date, level)) => {
            let route = new_deal::daily(date, level, context);
            return route.map_or(Transition::Stay, Transition::replace);
        }
        Some(Suggestion::Level(level)) => {
            context.session.choose_home_level(level);
            DealSpec::new(level, context.session.fresh_seed())
        }
        Some(Suggestion::Rules(rules)) => {
            DealSpec { rules, ..DealSpec::new(Level::Normal, context.session.fresh_seed()) }
        }
    };
    let route = new_deal::route(view.state().setup(), spec, context);
    route.map_or(Transition::Stay, Transition::replace)
}

impl BoardMode for Play {
    type State = PlayState;
    type Own = PlayAction;

    fn about(&self, state: &PlayState) -> Message {
        let takes_one = !state.game().position().rules().takes_several();
        let rules = takes_one.then_some(Message::AboutOneCard).into_iter();
        let about = Message::Paragraph(rules.chain([Message::AboutPlay]).collect());
        Message::Lines(vec![about, state.attempt().reason()])
    }

    fn replay(&self, state: &PlayState) -> Option<Replay> {
        Replay::of(state.game(), state.setup().mode)
    }

    #[cfg(feature = "web")]
    fn is_playing(state: &PlayState) -> bool {
        state.has_begun() && !state.saved().is_finished()
    }

    fn bindings(&self, state: &PlayState, context: &Context) -> Keys {
        if state.game().is_over() {
            closing_keys(state, context)
        } else if state.awaiting() == Awaiting::YesOrNo {
            let others = running_keys(state, context).into_iter().map(Binding::help_only);
            answer_keys(state).into_iter().chain(others).collect()
        } else {
            running_keys(state, context)
        }
    }

    fn retry(&self, _: &PlayState) -> Option<Action<Self>> {
        Some(BoardAction::Send(PlayCommand::RetryMistake))
    }

    fn update(
        &mut self,
        action: PlayAction,
        view: &mut GameView<PlayState>,
        context: &mut Context,
    ) -> Transition {
        match action {
            PlayAction::ToggleTutor => {
                view.send(PlayCommand::ToggleTutor, context);
                context.session.preferences.tutor = view.state().setup().tutor;
            }
            PlayAction::TogglePrediction => {
                view.send(PlayCommand::TogglePrediction, context);
                context.session.preferences.prediction = Some(view.state().shows_prediction());
            }
            PlayAction::NewDeal => return new_deal(view, context),
            PlayAction::GoOn if view.state().summary().is_none() => self.wants_to_go_on = true,
            PlayAction::GoOn => return go_on(view, context),
            PlayAction::Review => return Transition::open(Route::Review(view.game().clone())),
            PlayAction::Copy => {
                let daily = Dailies::identify(view.game().deal());
                if let Some(((date, _), summary)) = daily.zip(view.state().summary()) {
                    context.share(summary.share.clone(), &Dailies::fragment(date));
                }
            }
            PlayAction::Download => {
                let now = context.clock.wall;
                context.download(
                    view.state().saved(),
                    Period { started: now, played: now, day: None },
                );
            }
        }
        Transition::Stay
    }

    fn record_read(&mut self, view: &mut GameView<PlayState>, context: &mut Context) -> Transition {
        if std::mem::take(&mut self.wants_to_go_on) && view.game().is_over() {
            go_on(view, context)
        } else {
            Transition::Stay
        }
    }

    fn page<'a>(&self, view: &'a GameView<PlayState>, context: &Context) -> Page<'a> {
        if is_practice(view.state()) {
            return view.page(Message::TitlePractice, context);
        }
        let mut page = view.page(Message::TitlePlay, context);
        let counts = view.state().attempt().counts();
        // In a narrow window, this outlasts the seed, and a warning outlasts all else.
        let priority = if counts { 4 } else { 6 };
        page.details.insert(0, Detail::new(&Message::Counts { counts }, priority));
        page
    }
}
