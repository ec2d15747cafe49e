//! Playing and watching in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::ai::Seed;
use crate::deal::Level;
use crate::game::Seat;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Activity, Awaiting, Mode, PlayCommand, PlayState, Replay, WatchState};

fn heading(state: &impl Activity, mode: Mode) -> Message {
    let game = state.game();
    let shown = state.shows_prediction();
    let strategy = |seat| {
        Some(Message::PlainStrategy {
            who: game.name(seat),
            player: game.notable_player(seat)?.into(),
        })
    };
    let facts = (game.commentary().notable_rules().into_iter())
        .chain(game.commentary().origin().into_iter().flatten())
        .chain(shown.then(|| game.commentary().whose_par()))
        .chain(Seat::ALL.into_iter().filter_map(strategy));
    let command = mode.name();
    let facts = Vec::from_iter(facts);
    if facts.is_empty() {
        Message::PlainBareHeading { command }
    } else {
        Message::PlainHeading { command, facts }
    }
}

impl Dialogue for PlayState {
    fn introduction(&self) -> Vec<Message> {
        [heading(self, self.setup().mode)]
            .into_iter()
            .chain(self.aim())
            .chain(self.warning())
            .collect()
    }

    fn position(&self, knows_folds: bool) -> Vec<Message> {
        let mut lines = describe::position(self.game(), self.shows_prediction());
        if self.awaiting() == Awaiting::Move {
            lines.extend(self.game().coach().hint_lines(self.hints(), knows_folds));
        }
        lines
    }

    fn prompt(&self) -> Option<Message> {
        let question = self.question().map(|asked| Message::AskYesOrNo { question: asked.into() });
        question.or_else(|| describe::ask_move(self.game()))
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        let new_deal = PlayCommand::NewDeal(Level::default(), Seed::fresh());
        let mut keywords = vec![
            Keyword::new(&["hint", "t"], Response::Send(PlayCommand::Hint), Message::WordHint),
            Keyword::new(&["undo", "u"], Response::Send(PlayCommand::Undo), Message::WordUndo),
            Keyword::new(
                &["prediction"],
                Response::Send(PlayCommand::TogglePrediction),
                Message::KeyPrediction,
            ),
            Keyword::new(&["new"], Response::Send(new_deal), Message::KeyNewDeal),
        ];
        if self.can_explain() {
            let retry = Response::Send(PlayCommand::RetryMistake);
            keywords.push(Keyword::new(&["retry"], retry, Message::KeyRetryMove));
        }
        if self.awaiting() == Awaiting::YesOrNo {
            keywords.push(Keyword::unlisted(&["yes", "y"], PlayCommand::Confirm { yes: true }));
            keywords.push(Keyword::unlisted(&["no", "n"], PlayCommand::Confirm { yes: false }));
        }
        keywords
    }

    fn ending(&self, saved: bool, _: bool) -> Vec<Message> {
        if self.game().is_over() {
            let mut lines = vec![self.game().commentary().standing_sentence()];
            lines.extend(self.closing_notes().into_iter().map(|note| note.message));
            let share = self.summary().map_or(&[][..], |summary| &summary.share);
            lines.extend(share.iter().cloned());
            lines.extend(saved.then_some(Message::PlainReview));
            if share.is_empty() {
                lines.extend(Replay::of(self.game(), self.setup().mode).map(Replay::command));
            }
            lines
        } else {
            Vec::from_iter((saved && self.has_begun()).then_some(Message::PlainSaved))
        }
    }
}

impl Dialogue for WatchState {
    fn introduction(&self) -> Vec<Message> {
        vec![heading(self, Mode::Watch), Message::PlainLookUpsMean]
    }

    fn position(&self, _: bool) -> Vec<Message> {
        let mut lines = describe::position(self.game(), true);
        lines.extend(self.game().reasons().look_ups());
        lines
    }

    fn prompt(&self) -> Option<Message> {
        None
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        Vec::new()
    }

    fn ending(&self, _: bool, _: bool) -> Vec<Message> {
        let game = self.game();
        [game.commentary().standing_sentence(), game.commentary().against_par()]
            .into_iter()
            .chain(Replay::of(game, Mode::Watch).map(Replay::command))
            .collect()
    }
}
