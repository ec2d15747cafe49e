//! A game with a person at it: play and practice.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, Tab};

use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::messages::Message;
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, GameKey, Hints, Mode, PlayCommand, PlayState, PlayerHistory, Suggestion,
};
use crate::store::{Archive, Entry};
use crate::tui::Route;
use crate::tui::context::Context;
use crate::tui::game_view::keys::{self, own, send};
use crate::tui::game_view::{Action, BoardAction, BoardMode, BoardScreen, GameView, Page};
use crate::tui::keymap::Binding;
use crate::tui::save_worker::Job;
use crate::tui::screen::Transition;

#[derive(Clone, Copy)]
pub(super) enum PlayAction {
    ToggleTutor,
    TogglePrediction,
    NewDeal,
    /// After the game: the suggestion if there is one, and else a new deal.
    GoOn,
    Review,
    Copy,
}

#[derive(Default)]
pub(super) struct Play {
    /// The game, and whether it was over, when the saved games were last asked for.
    asked_about: Option<(GameKey, bool)>,
    /// Whether they have yet to be read.
    is_reading: bool,
    /// Whether Enter was pressed before they could say what is on offer.
    wants_to_go_on: bool,
}

pub(super) fn open(state: PlayState, context: &mut Context) -> BoardScreen<Play> {
    // Two people at one screen would otherwise be told each other's mistakes.
    let shown = context.preferences.prediction.unwrap_or(state.game().you().is_some());
    let state = state.with_prediction(shown).with_practice_hints(context.progress.hints);
    BoardScreen::new(Play::default(), state.for_newcomer(context.is_newcomer()), context)
}

pub(super) fn resume(entry: Entry, context: &mut Context) -> Result<BoardScreen<Play>, Message> {
    let state = PlayState::resume(&entry.saved, context.preferences.tutor)?;
    context.save_worker.enqueue(Job::Resume(state.key(), entry));
    Ok(open(state, context))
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

fn closing_keys(state: &PlayState) -> Keys {
    let summary = state.summary();
    let go_on = if summary.suggestion.is_some() {
        own(&[Enter, Char('m')], PlayAction::GoOn, Message::KeySuggestion)
    } else {
        own(&[Enter, Char('n')], PlayAction::GoOn, Message::KeyNewDeal)
    };
    let swap = send(&[Char('s')], PlayCommand::SwapSeats, Message::KeySwapSeats);
    let keys = [
        Some(go_on),
        (!summary.share.is_empty()).then(|| own(&[Char('y')], PlayAction::Copy, Message::KeyCopy)),
        Some(own(&[Char('n')], PlayAction::NewDeal, Message::KeyNewDeal)),
        Some(own(&[Char('v')], PlayAction::Review, Message::KeyReview)),
        Some(send(&[Char('r')], PlayCommand::Rematch, Message::KeySameDeal)),
        Some(swap.footer_if(state.is_worth_swapping())),
        Some(undo_key().help_only()),
        Some(tables_key().help_only()),
    ];
    keys.into_iter().flatten().collect()
}

fn new_deal(view: &mut GameView<PlayState>, context: &mut Context) -> Transition {
    view.send(PlayCommand::NewDeal(context.home_level(), context.fresh_seed()), context);
    Transition::Stay
}

fn go_on(view: &mut GameView<PlayState>, context: &mut Context) -> Transition {
    let spec = match view.state().summary().suggestion {
        None => return new_deal(view, context),
        Some(Suggestion::Lesson(index)) => return Transition::replace(Route::Lesson(index)),
        Some(Suggestion::Daily(level)) => {
            let route = new_deal::daily(context.clock.today(), level, context);
            return route.map_or(Transition::Stay, Transition::replace);
        }
        Some(Suggestion::Level(level)) => {
            context.choose_home_level(level);
            DealSpec::new(level, context.fresh_seed())
        }
        Some(Suggestion::Rules(rules)) => {
            DealSpec { rules, ..DealSpec::new(Level::Normal, context.fresh_seed()) }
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
        let replay = state.game().replay_command(state.setup().mode);
        Message::Lines([about].into_iter().chain(replay).collect())
    }

    fn bindings(&self, state: &PlayState, context: &Context) -> Keys {
        if state.game().is_over() {
            closing_keys(state)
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
                context.preferences.tutor = view.state().setup().tutor;
            }
            PlayAction::TogglePrediction => {
                view.send(PlayCommand::TogglePrediction, context);
                context.preferences.prediction = Some(view.state().shows_prediction());
            }
            PlayAction::NewDeal => return new_deal(view, context),
            PlayAction::GoOn if self.is_reading => self.wants_to_go_on = true,
            PlayAction::GoOn => return go_on(view, context),
            PlayAction::Review => return Transition::open(Route::Review(view.game().clone())),
            PlayAction::Copy => context.copy(view.state().summary().share.clone()),
        }
        Transition::Stay
    }

    /// The saved games tell whether a new game is a replay, and what a finished one means.
    fn refresh(&mut self, view: &mut GameView<PlayState>, context: &mut Context) {
        let now = Some((view.state().key(), view.game().is_over()));
        if self.asked_about != now {
            *self = Self { asked_about: now, is_reading: true, wants_to_go_on: false };
            view.state_mut().set_day(|| context.clock.today());
            view.send(PlayCommand::Save, context);
            context.save_worker.request_scan();
        }
    }

    fn scanned(
        &mut self,
        archive: &Archive,
        view: &mut GameView<PlayState>,
        context: &mut Context,
    ) -> Option<Transition> {
        self.is_reading = false;
        let history = PlayerHistory {
            games: archive.attempts().collect(),
            progress: &context.progress,
            today: &|| context.clock.today(),
            is_ascii: context.is_ascii(),
        };
        let has_changed = view.state_mut().read_history(&history);
        // Practice has been saved already, and its file must now say that it is a replay.
        view.send(PlayCommand::Save, context);
        if std::mem::take(&mut self.wants_to_go_on) {
            return Some(go_on(view, context));
        }
        has_changed.then_some(Transition::Stay)
    }

    fn page<'a>(&self, view: &'a GameView<PlayState>, context: &Context) -> Page<'a> {
        let state = view.state();
        let title = match (is_practice(state), state.is_assisted()) {
            (true, _) => Message::TitlePractice,
            (false, true) => Message::TitleAssisted,
            (false, false) if state.is_replay() => Message::TitleReplay,
            (false, false) => Message::TitlePlay,
        };
        view.page(title, context)
    }
}
