//! What an activity says in plain text, and what can be typed to it.

use super::describe;
use crate::game::End;
use crate::messages::Message;
use crate::state::{Activity, Awaiting, BoardCommand};

pub(crate) trait Dialogue: Activity {
    /// Said when a game, a step or a puzzle begins.
    fn introduction(&self) -> Vec<Message>;

    /// Said before the first prompt in each position.
    fn position(&self) -> Vec<Message> {
        describe::position(self.game())
    }

    /// What to ask, or `None` if it has all ended.
    fn prompt(&self) -> Option<Message>;

    /// The words that it takes now, besides those that every activity does.
    fn keywords(&self) -> Vec<Keyword<Self::Command>>;

    /// The command for a line that is no keyword.
    fn parse(&self, _line: &str) -> Option<Self::Command> {
        None
    }

    /// The last words. `saved` is whether anything was saved in this run.
    fn ending(&self, _saved: bool) -> Vec<Message> {
        Vec::new()
    }
}

pub(crate) struct Keyword<C> {
    /// The word, and then any abbreviations.
    pub(super) spellings: &'static [&'static str],
    pub(super) response: Response<C>,
    /// Its line in the help, if it has one.
    meaning: Option<Message>,
}

pub(super) enum Response<C> {
    Send(C),
    Say(Message),
    Row,
    Help,
    Quit,
}

impl<C> Keyword<C> {
    pub(super) const fn new(
        spellings: &'static [&'static str],
        response: Response<C>,
        meaning: Message,
    ) -> Self {
        Self { spellings, response, meaning: Some(meaning) }
    }

    /// A word that the prompt itself offers.
    pub(super) const fn unlisted(spellings: &'static [&'static str], command: C) -> Self {
        Self { spellings, response: Response::Send(command), meaning: None }
    }

    pub(super) fn help(self) -> Option<Message> {
        let meaning = self.meaning?.into();
        Some(match *self.spellings {
            [word, abbreviation, ..] => Message::PlainKeyword { word, abbreviation, meaning },
            [word] => Message::PlainOnlyKeyword { word, meaning },
            [] => return None,
        })
    }
}

/// Every word that can be typed now.
pub(super) fn keywords<D: Dialogue>(dialogue: &D) -> Vec<Keyword<D::Command>> {
    let take = |end| Response::Send(BoardCommand::Take(end).into());
    let mut keywords = Vec::new();
    if matches!(dialogue.awaiting(), Awaiting::Move | Awaiting::YesOrNo) {
        keywords.push(Keyword::new(&["left", "l"], take(End::Left), Message::WordLeft));
        keywords.push(Keyword::new(&["right", "r"], take(End::Right), Message::WordRight));
    }
    keywords.extend(dialogue.keywords());
    keywords.extend([
        Keyword::new(&["row"], Response::Row, Message::WordRow),
        Keyword::new(&["help", "?"], Response::Help, Message::WordHelp),
        Keyword::new(&["quit", "q"], Response::Quit, Message::WordQuit),
    ]);
    keywords
}
