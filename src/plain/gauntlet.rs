//! The gauntlet in plain text.

use super::describe;
use super::dialogue::{Dialogue, Keyword, Response};
use crate::deal::{Tool, ToolUse};
use crate::messages::Message;
use crate::named::Named;
use crate::state::{Activity, GauntletCommand, GauntletScene, GauntletState, RunStep};

fn tools(state: &GauntletState) -> Message {
    let count = |&tool: &Tool| Message::GauntletToolCount { tool, count: state.count(tool) };
    Message::PlainTools { tools: Tool::ALL.iter().map(count).collect() }
}

/// The row with each card's number, since a use names its place.
fn numbered_row(state: &GauntletState) -> Message {
    Message::PlainNumberedRow { cards: describe::numbered(state.game().row().cards()) }
}

const fn spellings(tool: Tool) -> &'static [&'static str] {
    match tool {
        Tool::Swap => &["swap"],
        Tool::Flip => &["flip"],
        Tool::Cut => &["cut"],
    }
}

/// Each tool that can be chosen now, as a word that takes this step with it.
fn tool_words(state: &GauntletState, step: fn(Tool) -> RunStep) -> Vec<Keyword<GauntletState>> {
    let word = |tool| Keyword::unlisted(spellings(tool), GauntletCommand::Step(step(tool)));
    state.choices().into_iter().map(word).collect()
}

/// With no number after it, a word that needs one is explained.
fn explained(spellings: &'static [&'static str], meaning: Message) -> Keyword<GauntletState> {
    let line = Message::PlainOnlyKeyword { word: spellings[0], meaning: meaning.clone().into() };
    Keyword::new(spellings, Response::Say(line), meaning)
}

impl Dialogue for GauntletState {
    fn introduction(&self) -> Vec<Message> {
        let seed = self.chosen_seed().map(|seed| Message::Seed { seed });
        let facts = [self.round_number(), self.total()].into_iter().chain(seed).collect();
        let mut lines = vec![Message::PlainHeading { command: "gauntlet", facts }];
        if self.scene() == GauntletScene::Choosing {
            lines.push(self.task());
            lines.extend((self.round().number == 1).then_some(Message::PlainGauntletRules));
        }
        lines
    }

    fn position(&self, knows_folds: bool) -> Vec<Message> {
        match self.scene() {
            GauntletScene::Choosing => {
                let standing = self.game().commentary().standing_sentence();
                vec![numbered_row(self), Message::Paragraph(vec![standing, tools(self)])]
            }
            GauntletScene::Previewing(_) => Vec::from_iter(describe::row(self.game(), usize::MAX)),
            GauntletScene::Playing => describe::position(self.game(), true),
            GauntletScene::Undoing { .. } => vec![tools(self)],
            GauntletScene::Won => {
                let mut lines = vec![self.game().commentary().standing_sentence()];
                lines.extend(self.verdict());
                lines.extend(self.answers_as_text(knows_folds));
                lines.push(tools(self));
                lines
            }
            _ => Vec::new(),
        }
    }

    fn prompt(&self) -> Option<Message> {
        match self.scene() {
            GauntletScene::Choosing => Some(Message::AskUse { tool: self.selected()? }),
            GauntletScene::Playing => describe::ask_move(self.game()),
            GauntletScene::Previewing(_) | GauntletScene::GivingUp => {
                Some(Message::AskYesOrNo { question: self.question()?.into() })
            }
            _ => self.question(),
        }
    }

    fn keywords(&self) -> Vec<Keyword<Self>> {
        let yes = Keyword::unlisted(&["yes", "y"], GauntletCommand::Confirm);
        let no = Keyword::unlisted(&["no", "n"], GauntletCommand::Cancel);
        let uses = || {
            let tool = |&tool: &Tool| explained(spellings(tool), Message::WordTool { tool });
            Tool::ALL.iter().map(tool).chain([explained(&["try"], Message::WordTry)])
        };
        let mut keywords = match self.scene() {
            GauntletScene::Choosing => uses().collect(),
            GauntletScene::Previewing(_) => uses().chain([yes, no]).collect(),
            GauntletScene::Playing => {
                let undo = Response::Send(GauntletCommand::AskToUndo);
                vec![Keyword::new(&["undo", "u"], undo, Message::KeyBuyUndo)]
            }
            GauntletScene::Undoing { is_forced } => {
                let mut words = tool_words(self, RunStep::Undo);
                words.extend((!is_forced).then_some(no));
                words
            }
            GauntletScene::Won => tool_words(self, RunStep::Prize),
            _ => vec![yes, no],
        };
        let give_up = Response::Send(GauntletCommand::AskToGiveUp);
        keywords.push(Keyword::new(&["give up"], give_up, Message::KeyGiveUp));
        keywords
    }

    fn parse(&self, line: &str) -> Option<GauntletCommand> {
        if !matches!(self.scene(), GauntletScene::Choosing | GauntletScene::Previewing(_)) {
            return None;
        }
        match line.strip_prefix("try") {
            Some(rest) => ToolUse::parse(rest).map(GauntletCommand::Preview),
            None => ToolUse::parse(line).map(RunStep::Use).map(GauntletCommand::Step),
        }
    }

    fn ending(&self, saved: bool, knows_folds: bool) -> Vec<Message> {
        if !self.is_over() {
            let flags =
                self.chosen_seed().map(|seed| format!(" --seed {seed}")).unwrap_or_default();
            return Vec::from_iter(saved.then_some(Message::PlainRunSaved { flags }));
        }
        let mut lines = Vec::new();
        if self.game().is_over() {
            lines.push(self.game().commentary().standing_sentence());
        }
        lines.push(self.closing_words());
        lines.extend(self.answers_as_text(knows_folds));
        lines.extend(self.share(true));
        lines.push(Message::GauntletLegend);
        lines.extend(self.against_best());
        lines
    }
}
