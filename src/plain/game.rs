//! Playing and watching in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::game::Seat;
use crate::messages::Message;
use crate::named::Named;
use crate::state::{
    Activity, Awaiting, GameState, Mode, PlayCommand, PlayState, PlaybackCommand, WatchState,
};

fn introduction(game: &GameState, mode: Mode) -> Vec<Message> {
    let strategy = |seat| {
        Some(Message::PlainStrategy { who: game.name(seat), player: game.notable_player(seat)? })
    };
    let facts = (game.origin().into_iter().flatten())
        .chain([Message::Par { par: game.par() }])
        .chain(Seat::ALL.into_iter().filter_map(strategy));
    let heading = Message::PlainHeading { command: mode.name(), facts: facts.collect() };
    [heading].into_iter().chain(game.aim()).collect()
}

fn result(game: &GameState, mode: Mode, saved: bool) -> Vec<Message> {
    let mut lines =
        vec![Message::PlainResult { result: game.standing().into() }, game.against_par()];
    lines.extend(saved.then_some(Message::PlainReview));
    lines.extend(game.replay_command(mode));
    lines
}

impl Dialogue for PlayState {
    fn introduction(&self) -> Vec<Message> {
        introduction(self.game(), self.setup().mode)
    }

    fn position(&self) -> Vec<Message> {
        let mut lines = describe::position(self.game());
        if self.shows_hints() && self.awaiting() == Awaiting::Move {
            lines.extend(self.game().hints());
        }
        lines
    }

    fn prompt(&self) -> Option<Message> {
        let question = self.question().map(|asked| Message::AskYesOrNo { question: asked.into() });
        question.or_else(|| describe::ask_move(self.game()))
    }

    fn keywords(&self) -> Vec<Keyword<PlayCommand>> {
        let mut keywords = vec![
            Keyword::new(&["hint", "t"], Response::Send(PlayCommand::Hint), Message::WordHint),
            Keyword::new(&["undo", "u"], Response::Send(PlayCommand::Undo), Message::WordUndo),
        ];
        if self.awaiting() == Awaiting::YesOrNo {
            keywords.push(Keyword::unlisted(&["yes", "y"], PlayCommand::Answer { yes: true }));
            keywords.push(Keyword::unlisted(&["no", "n"], PlayCommand::Answer { yes: false }));
        }
        keywords
    }

    fn ending(&self, saved: bool) -> Vec<Message> {
        if self.game().is_over() {
            result(self.game(), self.setup().mode, saved)
        } else {
            Vec::from_iter(saved.then_some(Message::PlainSaved))
        }
    }
}

impl Dialogue for WatchState {
    fn introduction(&self) -> Vec<Message> {
        introduction(self.game(), Mode::Watch)
    }

    fn prompt(&self) -> Option<Message> {
        None
    }

    fn keywords(&self) -> Vec<Keyword<PlaybackCommand>> {
        Vec::new()
    }

    fn ending(&self, _: bool) -> Vec<Message> {
        result(self.game(), Mode::Watch, false)
    }
}
