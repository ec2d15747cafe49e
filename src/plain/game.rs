//! Playing and watching in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::ai::Seed;
use crate::deal::{Deal, Level};
use crate::game::Seat;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, GameState, Mode, PlayCommand, PlayState, PlayerHistory, WatchState,
};
use crate::store::{self, Store};

fn heading(state: &impl Activity, mode: Mode) -> Message {
    let (game, shown) = (state.game(), state.shows_prediction());
    let strategy = |seat| {
        Some(Message::PlainStrategy { who: game.name(seat), player: game.notable_player(seat)? })
    };
    let facts = (game.notable_rules().into_iter())
        .chain(game.origin().into_iter().flatten())
        .chain(shown.then(|| Message::Par { par: game.par() }))
        .chain(Seat::ALL.into_iter().filter_map(strategy));
    let (command, facts) = (mode.name(), Vec::from_iter(facts));
    if facts.is_empty() {
        Message::PlainBareHeading { command }
    } else {
        Message::PlainHeading { command, facts }
    }
}

fn result(game: &GameState) -> Message {
    Message::PlainResult { result: game.standing().into() }
}

fn new_deal(state: &PlayState) -> Result<PlayState, Message> {
    let spec = state.game().next_spec(Level::default(), Seed::fresh());
    Ok(state.on_deal(Deal::from_spec(spec)?, spec.seed)?)
}

impl Dialogue for PlayState {
    fn introduction(&self) -> Vec<Message> {
        [heading(self, self.setup().mode)]
            .into_iter()
            .chain(self.aim())
            .chain(self.replay_warning())
            .collect()
    }

    fn read_saved_games(&mut self, store: &Store) {
        let (archive, progress) = (store.archive(), &store.progress().unwrap_or_default());
        self.set_day(store::today);
        self.read_history(&PlayerHistory {
            games: archive.attempts().collect(),
            progress,
            today: &store::today,
            is_ascii: true,
        });
    }

    fn on_begin(&self) -> Option<PlayCommand> {
        Some(PlayCommand::Save)
    }

    fn on_replace(&self) -> Option<PlayCommand> {
        Some(PlayCommand::Abandon)
    }

    fn position(&self) -> Vec<Message> {
        let mut lines = describe::position(self.game(), self.shows_prediction());
        if self.shows_folds() && self.awaiting() == Awaiting::Move {
            lines.extend(self.game().hints());
        }
        lines
    }

    fn prompt(&self) -> Option<Message> {
        let question = self.question().map(|asked| Message::AskYesOrNo { question: asked.into() });
        question.or_else(|| describe::ask_move(self.game()))
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        let mut keywords = vec![
            Keyword::new(&["hint", "t"], Response::Send(PlayCommand::Hint), Message::WordHint),
            Keyword::new(&["undo", "u"], Response::Send(PlayCommand::Undo), Message::WordUndo),
            Keyword::new(
                &["prediction"],
                Response::Send(PlayCommand::TogglePrediction),
                Message::KeyPrediction,
            ),
            Keyword::new(&["new"], Response::Replace(new_deal), Message::KeyNewDeal),
        ];
        if self.losing_move().is_some() {
            keywords.push(Keyword::new(
                &["why", "w"],
                Response::Send(PlayCommand::Why),
                Message::KeyWhy,
            ));
            let retry = Response::Send(PlayCommand::RetryMistake);
            keywords.push(Keyword::new(&["retry"], retry, Message::KeyRetryMove));
        }
        if self.awaiting() == Awaiting::YesOrNo {
            keywords.push(Keyword::unlisted(&["yes", "y"], PlayCommand::Answer { yes: true }));
            keywords.push(Keyword::unlisted(&["no", "n"], PlayCommand::Answer { yes: false }));
        }
        keywords
    }

    fn ending(&self, saved: bool) -> Vec<Message> {
        if self.game().is_over() {
            let notes = self.closing_notes().into_iter().map(|note| note.message);
            let notes = notes.filter(|message| *message != Message::BeatPerfectAi);
            let mut lines = Vec::from_iter([result(self.game())].into_iter().chain(notes));
            let command = lines.pop_if(|last| matches!(last, Message::ReplayCommand { .. }));
            lines.extend(saved.then_some(Message::PlainReview).into_iter().chain(command));
            lines
        } else {
            Vec::from_iter((saved && self.has_begun()).then_some(Message::PlainSaved))
        }
    }
}

impl Dialogue for WatchState {
    fn introduction(&self) -> Vec<Message> {
        vec![heading(self, Mode::Watch)]
    }

    fn prompt(&self) -> Option<Message> {
        None
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        Vec::new()
    }

    fn ending(&self, _: bool) -> Vec<Message> {
        let game = self.game();
        [result(game), game.against_par()]
            .into_iter()
            .chain(game.replay_command(Mode::Watch))
            .collect()
    }
}
