//! The loop: say, ask, read a line, send a command.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use jiff::Timestamp;

use super::describe;
use super::dialogue::{self, Dialogue, Keyword, Response};
use crate::messages::{Form, Language, Message};
use crate::state::{
    Awaiting, BoardChange, BoardCommand, Comparison, Effect, Progress, ProgressEvent, Save,
};
use crate::store::Saver;

/// No command is longer, so the rest of such a line is dropped unread.
const LONGEST_LINE: u64 = 256;

pub(crate) struct Console {
    saver: Saver,
    /// The AI's pause.
    pace: Duration,
    /// Whether the latest save succeeded, once there has been one.
    saved: Option<bool>,
    progress: Progress,
    /// Whether the next explanation is to give the method, and not the lines of play.
    wants_method: bool,
}

impl Console {
    pub(crate) fn new(saver: Saver, pace: Duration) -> Self {
        let progress = saver.store().progress().unwrap_or_default();
        Self { saver, pace, saved: None, progress, wants_method: false }
    }

    /// Runs until the activity ends, the player quits, or the input does.
    pub(crate) fn run<D: Dialogue>(&mut self, mut state: D) -> io::Result<()> {
        let mut change = BoardChange::NewGame;
        loop {
            let is_automatic = state.awaiting() == Awaiting::AutoMove;
            if change == BoardChange::NewGame {
                state.read_saved_games(self.saver.store());
                say(state.introduction())?;
                state.on_begin().map(|command| self.send(&mut state, command)).transpose()?;
            }
            // A position in which the AI is about to answer a person is not worth describing.
            let is_passing =
                is_automatic && change == BoardChange::Move && !state.game().is_watched();
            if change != BoardChange::None && !is_passing {
                say(state.position(self.progress.knows_folds()))?;
            }
            let command = if is_automatic {
                std::thread::sleep(self.pace);
                BoardCommand::AutoMove.into()
            } else if let Some(command) = self.ask(&state)? {
                command
            } else {
                break;
            };
            change = self.send(&mut state, command)?;
        }
        self.save();
        if state.game().is_over() {
            state.read_saved_games(self.saver.store());
        }
        say(state.ending(self.saved == Some(true), self.progress.knows_folds()))
    }

    fn send<D: Dialogue>(&mut self, state: &mut D, command: D::Command) -> io::Result<BoardChange> {
        let update = state.update(command);
        let mut lines = Vec::from_iter(update.notice.into_iter().chain(update.events));
        for effect in update.effects {
            match effect {
                Effect::Save(save) => self.enqueue(save),
                Effect::Explain(comparison) => lines.extend(self.explain(&comparison)),
                Effect::OpenTables => {}
            }
        }
        self.save();
        say(lines)?;
        Ok(update.board)
    }

    fn explain(&mut self, comparison: &Comparison) -> Vec<Message> {
        if !self.wants_method {
            return [comparison.as_text(), vec![Message::PlainHowOffer]].concat();
        }
        if comparison.before().has_folds() {
            self.enqueue(Save::Progress(ProgressEvent::AskedForFolds));
        }
        comparison.method_as_text()
    }

    fn enqueue(&mut self, save: Save) {
        if let Save::Progress(event) = save
            && !self.progress.apply(event)
        {
            return;
        }
        self.saver.enqueue(save, Timestamp::now());
    }

    /// Writes whatever is pending, and says once that it cannot.
    fn save(&mut self) {
        if self.saver.has_pending() {
            let result = self.saver.flush();
            if let (Err(error), None | Some(true)) = (&result, self.saved) {
                let warning = Message::PlainNotSaved { error: error.message().into() };
                Language::write_error(format_args!("cardrow: {warning}"));
            }
            self.saved = Some(result.is_ok());
        }
    }

    /// Asks until there is a command. `None` if the player has left, or it has all ended.
    fn ask<D: Dialogue>(&mut self, state: &D) -> io::Result<Option<D::Command>> {
        while let Some(prompt) = state.prompt() {
            say([prompt])?;
            let Some(line) = read_line()? else { break };
            let response = dialogue::response(state, &line);
            // The yes to a question about help must not forget which kind was asked for.
            if state.awaiting() != Awaiting::YesOrNo {
                self.wants_method = matches!(response, Some(Response::How));
            }
            match response {
                Some(Response::Send(command)) => return Ok(Some(command)),
                Some(Response::How) => return Ok(Some(BoardCommand::Why.into())),
                Some(Response::Quit) => break,
                Some(Response::Say(message)) => say([message])?,
                Some(Response::Row) => say(describe::row(state.game(), usize::MAX))?,
                Some(Response::Help) => {
                    let lines = dialogue::keywords(state).into_iter().filter_map(Keyword::help);
                    let variant = state.game().notable_rules().map(|rules| rules.text(Form::About));
                    let variant = variant.map(|about| Message::PlainVariant { about });
                    say([Message::PlainRules].into_iter().chain(variant).chain(lines))?;
                }
                None => say([match state.awaiting() {
                    Awaiting::Move if state.game().folds() => Message::NotAMove,
                    Awaiting::Move => Message::NotAllowed,
                    Awaiting::Number => Message::NotANumber,
                    _ => Message::NotAKeyword,
                }])?,
            }
        }
        Ok(None)
    }
}

pub(super) fn say(lines: impl IntoIterator<Item = Message>) -> io::Result<()> {
    let mut out = io::stdout().lock();
    lines.into_iter().try_for_each(|line| writeln!(out, "{}", line.text(Form::Plain)))?;
    out.flush()
}

/// The next line in lower case, or `None` at the end of the input.
pub(super) fn read_line() -> io::Result<Option<String>> {
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // The part that was read must not pass for a command.
        line.extend(b"...");
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_lowercase()))
}
