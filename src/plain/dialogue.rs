//! What an activity says in plain text, and what can be typed to it.

use super::describe;
use crate::game::{End, Pick};
use crate::messages::Message;
use crate::state::{Activity, Awaiting, BoardCommand, Direction, FoldCommand};

pub(crate) trait Dialogue: Activity + Sized {
    /// Said when a game, a step or a puzzle begins.
    fn introduction(&self) -> Vec<Message>;

    /// Said before the first prompt in each position.
    fn position(&self, _knows_folds: bool) -> Vec<Message> {
        describe::position(self.game(), self.shows_prediction())
    }

    /// What to ask, or `None` if it has all ended.
    fn prompt(&self) -> Option<Message>;

    /// The words that it takes now, besides those that every activity does.
    fn keywords(&self) -> Vec<Keyword<Self>>;

    /// The command in a line that is more than a word, such as `swap 3`.
    fn parse(&self, _line: &str) -> Option<Self::Command> {
        None
    }

    /// The last words. `saved` is whether anything was saved in this run.
    fn ending(&self, _saved: bool, _knows_folds: bool) -> Vec<Message> {
        Vec::new()
    }
}

pub(crate) struct Keyword<D: Activity> {
    /// The word, and then any abbreviations.
    spellings: &'static [&'static str],
    response: Response<D>,
    /// Its line in the help, if it has one.
    meaning: Option<Message>,
}

pub(super) enum Response<D: Activity> {
    Send(D::Command),
    /// Shows how the move that was last explained could have been foreseen.
    How,
    Say(Message),
    Row,
    Help,
    Quit,
}

impl<D: Activity> Keyword<D> {
    pub(super) const fn new(
        spellings: &'static [&'static str],
        response: Response<D>,
        meaning: Message,
    ) -> Self {
        Self { spellings, response, meaning: Some(meaning) }
    }

    /// A word that the prompt itself offers.
    pub(super) const fn unlisted(spellings: &'static [&'static str], command: D::Command) -> Self {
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

fn takes_moves(dialogue: &impl Dialogue) -> bool {
    matches!(dialogue.awaiting(), Awaiting::Move | Awaiting::Peak | Awaiting::YesOrNo)
}

/// A move with a number in it: `left 2`, `r3`, `card 5`, or only the card's number.
fn pick(line: &str) -> Option<Pick> {
    let (word, number) = line.split_at(line.find(|c: char| c.is_ascii_digit())?);
    let number: usize = number.parse().ok()?;
    match word.trim() {
        "left" | "l" => Some(Pick::Cards(End::Left, number)),
        "right" | "r" => Some(Pick::Cards(End::Right, number)),
        "" | "card" | "c" | "take" => number.checked_sub(1).map(Pick::Opening),
        _ => None,
    }
}

/// Every word that can be typed now.
pub(super) fn keywords<D: Dialogue>(dialogue: &D) -> Vec<Keyword<D>> {
    let take = |end: End| Response::Send(BoardCommand::Take(end.into()).into());
    let mut keywords = Vec::new();
    if takes_moves(dialogue) && dialogue.game().has_ends() {
        keywords.push(Keyword::new(&["left", "l"], take(End::Left), Message::WordLeft));
        keywords.push(Keyword::new(&["right", "r"], take(End::Right), Message::WordRight));
    }
    if dialogue.can_fold() {
        let [back, forward] =
            Direction::BOTH.map(|way| BoardCommand::Fold(FoldCommand::Step(way)).into());
        keywords.push(Keyword::new(&["fold", "f"], Response::Send(forward), Message::WordFold));
        keywords.push(Keyword::new(&["unfold"], Response::Send(back), Message::KeyUnfold));
    }
    if dialogue.can_explain() {
        let why = Response::Send(BoardCommand::Why.into());
        keywords.push(Keyword::new(&["why", "w"], why, Message::KeyWhy));
        keywords.push(Keyword::new(&["how"], Response::How, Message::KeyHow));
    }
    keywords.extend(dialogue.keywords());
    keywords.extend([
        Keyword::new(&["row"], Response::Row, Message::WordRow),
        Keyword::new(&["help", "?"], Response::Help, Message::WordHelp),
        Keyword::new(&["quit", "q"], Response::Quit, Message::WordQuit),
    ]);
    keywords
}

/// What to do with a line, if it means anything now.
pub(super) fn response<D: Dialogue>(dialogue: &D, line: &str) -> Option<Response<D>> {
    let keyword = keywords(dialogue).into_iter().find(|keyword| keyword.spellings.contains(&line));
    let peak = line.strip_prefix("fold").or(line.strip_prefix('f')).filter(|_| dialogue.can_fold());
    let fold = peak.and_then(|value| value.trim().parse().ok()).map(FoldCommand::AtValue);
    let pick =
        pick(line).filter(|&pick| takes_moves(dialogue) && dialogue.game().preview(pick).is_some());
    let answer = line.parse().ok().filter(|_| dialogue.awaiting() == Awaiting::Number);
    let command = (fold.map(BoardCommand::Fold))
        .or(pick.map(BoardCommand::Take))
        .or(answer.map(BoardCommand::Answer));
    let command = command.map(Into::into).or_else(|| dialogue.parse(line));
    keyword.map(|keyword| keyword.response).or(command.map(Response::Send))
}
