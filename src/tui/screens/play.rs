//! A game with a person at it: play and practice.

use std::time::Instant;

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc};
use ratatui::layout::Rect;

use super::new_deal;
use crate::deal::{DealSpec, Level};
use crate::messages::Message;
use crate::state::{
    Activity, Awaiting, EndSummary, Hints, Mode, PlayCommand, PlayState, PlayerHistory, Suggestion,
};
use crate::store::{Archive, Entry};
use crate::tui::Route;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::game_view::{GameView, Priority, ViewAction, tables_key};
use crate::tui::keymap::Binding;
use crate::tui::save_worker::Job;
use crate::tui::screen::{Screen, Timed, Transition};
use crate::tui::target::Target;
use crate::tui::widgets::board::Captions;

#[derive(Clone, Copy)]
pub(super) enum PlayAction {
    View(ViewAction),
    Send(PlayCommand),
    /// A command that starts another game on this row.
    Restart(PlayCommand),
    ToggleTutor,
    TogglePrediction,
    Why,
    NewDeal,
    Review,
    Follow(Suggestion),
    Copy,
}

pub(super) struct PlayScreen(GameView<PlayState>);

impl PlayScreen {
    pub(super) fn new(state: PlayState, context: &mut Context) -> Self {
        // Two people at one screen would otherwise be told each other's mistakes.
        let shown = context.preferences.prediction.unwrap_or(state.game().you().is_some());
        let state = state.with_prediction(shown).for_newcomer(context.is_newcomer());
        let mut screen = Self(GameView::new(state, context));
        screen.begin(context);
        screen
    }

    pub(super) fn resume(entry: Entry, context: &mut Context) -> Result<Self, Message> {
        let state = PlayState::resume(&entry.saved, context.preferences.tutor)?;
        context.save_worker.enqueue(Job::Resume(state.key(), entry));
        Ok(Self::new(state, context))
    }

    /// The saved games, which are read in the background, tell whether the game is a replay.
    fn begin(&mut self, context: &mut Context) {
        self.0.state_mut().set_day(|| context.clock.today());
        self.0.send(PlayCommand::Save, context);
        context.save_worker.request_scan();
    }

    /// If the change ends the game, the saved games are read again for the end screen's summary.
    fn change_view(
        &mut self,
        context: &mut Context,
        change: impl FnOnce(&mut GameView<PlayState>, &mut Context),
    ) {
        let was_over = self.0.game().is_over();
        change(&mut self.0, context);
        if self.0.game().is_over() && !was_over {
            context.save_worker.request_scan();
        }
    }

    fn end_bindings(&self) -> Vec<Binding<PlayAction>> {
        let (state, key) =
            (self.0.state(), |keys, action, message| Binding::new(keys, [action], message));
        let EndSummary { suggestion, share, .. } = state.summary();
        let follow = suggestion
            .map(|next| key(&[Char('m')], PlayAction::Follow(next), Message::KeySuggestion));
        let copy =
            (!share.is_empty()).then(|| key(&[Char('y')], PlayAction::Copy, Message::KeyCopy));
        let usual = [
            key(&[Char('n'), Enter], PlayAction::NewDeal, Message::KeyNewDeal),
            key(&[Char('v')], PlayAction::Review, Message::KeyReview),
            key(&[Char('r')], PlayAction::Restart(PlayCommand::Rematch), Message::KeySameDeal),
            key(&[Char('s')], PlayAction::Restart(PlayCommand::SwapSeats), Message::KeySwapSeats)
                .footer_if(state.is_worth_swapping()),
        ];
        follow.into_iter().chain(copy).chain(usual).collect()
    }

    fn follow(&self, suggestion: Suggestion, context: &mut Context) -> Transition {
        let spec = match suggestion {
            Suggestion::Lesson(index) => return Transition::replace(Route::Lesson(index)),
            Suggestion::Daily(level) => {
                let route = new_deal::daily(context.clock.today(), level, context);
                return route.map_or(Transition::Stay, Transition::replace);
            }
            Suggestion::Level(level) => {
                context.choose_level(level);
                DealSpec::new(level, context.fresh_seed())
            }
            Suggestion::Rules(rules) => {
                DealSpec { rules, ..DealSpec::new(Level::Normal, context.fresh_seed()) }
            }
        };
        new_deal::route(self.0.state().setup(), spec, context)
            .map_or(Transition::Stay, Transition::replace)
    }

    fn is_practice(&self) -> bool {
        self.0.state().setup().mode == Mode::Practice
    }
}

impl Screen for PlayScreen {
    type Action = PlayAction;

    fn about(&self) -> Message {
        let takes_one = !self.0.game().position().rules().takes_several();
        let sentences = takes_one.then_some(Message::AboutOneCard).into_iter();
        let play = Message::AboutPlay { has_folds: self.0.game().has_folds() };
        self.0.about(Message::Paragraph(sentences.chain([play]).collect()))
    }

    fn bindings(&self, context: &Context) -> Vec<Binding<PlayAction>> {
        let send =
            |keys, command, message| Binding::new(keys, [PlayAction::Send(command)], message);
        let undo = send(&[Char('u'), Backspace], PlayCommand::Undo, Message::KeyUndo);
        let tables = tables_key(PlayAction::Send(PlayCommand::OpenTables));
        let tutor = || Binding::new(&[Char('o')], [PlayAction::ToggleTutor], Message::KeyTutor);
        let own = if self.0.game().is_over() {
            self.end_bindings().into_iter().chain([undo.help_only(), tables.help_only()]).collect()
        } else {
            let is_lost = self.0.state().losing_move().is_some();
            let ways_out = [
                Binding::new(&[Char('w')], [PlayAction::Why], Message::KeyWhy),
                send(&[Char('r')], PlayCommand::RetryMistake, Message::KeyRetryMove),
            ];
            let new_deal = Binding::new(&[Char('n')], [PlayAction::NewDeal], Message::KeyNewDeal);
            let prediction =
                Binding::new(&[Char('p')], [PlayAction::TogglePrediction], Message::KeyPrediction);
            let help = [
                send(&[Char('s')], PlayCommand::Toggle(Hints::Folds), Message::KeyFolds),
                send(&[Char('t')], PlayCommand::Toggle(Hints::Results), Message::KeyHints),
                undo,
                tables,
            ];
            let has_no_folds = !self.0.game().has_folds();
            (ways_out.into_iter().filter(|_| is_lost))
                .chain([new_deal.footer_if(is_lost)])
                .chain(help.into_iter().skip(has_no_folds.into()))
                .chain([prediction.footer_if(!self.0.state().shows_prediction())])
                .chain(self.is_practice().then(|| tutor().help_only()))
                .collect::<Vec<_>>()
        };
        let bindings = self.0.bindings(PlayAction::View, own, context);
        if self.0.state().awaiting() != Awaiting::YesOrNo {
            return bindings;
        }
        let answer = |yes, message| {
            send(
                if yes { &[Char('y'), Enter] } else { &[Char('n'), Esc] },
                PlayCommand::Answer { yes },
                message,
            )
        };
        let answers = match self.0.state().questioned_move() {
            Some(_) => vec![
                answer(true, Message::KeyTakeAnyway),
                answer(false, Message::KeyThinkAgain),
                tutor(),
            ],
            None => {
                vec![answer(true, Message::KeyAcceptHelp), answer(false, Message::KeyDeclineHelp)]
            }
        };
        answers.into_iter().chain(bindings.into_iter().map(Binding::help_only)).collect()
    }

    fn clicked(&self, target: Target) -> Option<PlayAction> {
        self.0.clicked(target).map(PlayAction::View)
    }

    fn update(&mut self, action: PlayAction, context: &mut Context) -> Transition {
        let view = &mut self.0;
        match action {
            PlayAction::View(action) => {
                self.change_view(context, |view, context| view.update(action, context));
            }
            PlayAction::Restart(command) => {
                view.send(command, context);
                self.begin(context);
            }
            PlayAction::Follow(suggestion) => return self.follow(suggestion, context),
            PlayAction::Copy => context.copy(view.state().summary().share.clone()),
            PlayAction::Send(command) => {
                self.change_view(context, |view, context| view.send(command, context));
            }
            PlayAction::ToggleTutor => {
                view.send(PlayCommand::ToggleTutor, context);
                context.preferences.tutor = view.state().setup().tutor;
            }
            PlayAction::NewDeal => {
                view.send(PlayCommand::Abandon, context);
                return new_deal::after(view.game(), view.state().setup(), context);
            }
            PlayAction::TogglePrediction => {
                view.send(PlayCommand::TogglePrediction, context);
                context.preferences.prediction = Some(view.state().shows_prediction());
            }
            PlayAction::Why => {
                view.send(PlayCommand::Why, context);
                return Transition::open(Route::Review(
                    view.game().clone(),
                    view.state().losing_move(),
                ));
            }
            PlayAction::Review => {
                return Transition::open(Route::Review(view.game().clone(), None));
            }
        }
        Transition::Stay
    }

    fn is_tall(&self) -> bool {
        self.0.is_tall()
    }

    fn timed(&mut self) -> Option<&mut dyn Timed> {
        Some(self)
    }

    fn scanned(&mut self, archive: Archive, context: &mut Context) -> Option<Transition> {
        let (clock, is_ascii) = (context.clock, context.is_ascii());
        let history = PlayerHistory {
            games: archive.attempts().collect(),
            progress: context.progress(),
            today: &|| clock.today(),
            is_ascii,
        };
        let has_changed = self.0.state_mut().read_history(&history);
        // Practice has been saved already, and its file must now say that it is a replay.
        self.0.send(PlayCommand::Save, context);
        has_changed.then_some(Transition::Stay)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, context: &Context) {
        let state = self.0.state();
        let title = match (self.is_practice(), state.is_assisted()) {
            (true, _) => Message::TitlePractice,
            (false, true) => Message::TitleAssisted,
            (false, false) if state.is_replay() => Message::TitleReplay,
            (false, false) => Message::TitlePlay,
        };
        let mut page = self.0.page(title, context);
        if !state.game().is_over()
            && state.awaiting() != Awaiting::YesOrNo
            && !state.game().is_folding()
        {
            page.priority = Priority::LatestNotes;
        }
        if state.hints() == Hints::Results {
            page.board.captions = Captions::Hints;
        }
        page.draw(canvas, area);
    }
}

impl Timed for PlayScreen {
    fn deadline(&self, now: Instant) -> Option<Instant> {
        self.0.deadline(now)
    }

    fn tick(&mut self, context: &mut Context) {
        self.change_view(context, Timed::tick);
    }
}
