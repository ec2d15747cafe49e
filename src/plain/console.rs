//! The loop: say, ask, read a line, send a command.

use std::io::{self, BufRead, Read, Write};
use std::time::Duration;

use jiff::Timestamp;

use super::describe;
use super::dialogue::{self, Dialogue, Keyword, Response};
use crate::messages::{Form, Language, Message};
use crate::state::{Awaiting, BoardChange, BoardCommand, Effect};
use crate::store::Saver;

/// No command is longer, so the rest of such a line is dropped unread.
const LONGEST_LINE: u64 = 256;

pub(crate) struct Console {
    saver: Saver,
    /// The AI's pause.
    pace: Duration,
    /// Whether the latest save succeeded, once there has been one.
    saved: Option<bool>,
}

impl Console {
    pub(crate) const fn new(saver: Saver, pace: Duration) -> Self {
        Self { saver, pace, saved: None }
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
                say(state.position())?;
            }
            let next = if is_automatic {
                std::thread::sleep(self.pace);
                Next::Send(BoardCommand::AutoMove.into())
            } else {
                ask(&state)?
            };
            let command = match next {
                Next::Send(command) => command,
                Next::Replace(next) => {
                    state.on_replace().map(|command| self.send(&mut state, command)).transpose()?;
                    (state, change, self.saved) =
                        (next, BoardChange::NewGame, self.saved.filter(|&ok| !ok));
                    continue;
                }
                Next::End => break,
            };

            change = self.send(&mut state, command)?;
        }
        self.save();
        if state.game().is_over() {
            state.read_saved_games(self.saver.store());
        }
        say(state.ending(self.saved == Some(true)))
    }

    fn send<D: Dialogue>(&mut self, state: &mut D, command: D::Command) -> io::Result<BoardChange> {
        let update = state.update(command);
        for effect in update.effects {
            match effect {
                Effect::Save(save) => self.saver.enqueue(save, Timestamp::now()),
                Effect::OpenTables => {}
            }
        }
        self.save();
        say(update.notice.into_iter().chain(update.events))?;
        Ok(update.board)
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
}

enum Next<D: Dialogue> {
    Send(D::Command),
    Replace(D),
    /// The player has left, or it has all ended.
    End,
}

/// Asks until there is something to do.
fn ask<D: Dialogue>(state: &D) -> io::Result<Next<D>> {
    while let Some(prompt) = state.prompt() {
        say([prompt])?;
        let Some(line) = read_line()? else { break };
        match dialogue::response(state, &line) {
            Some(Response::Send(command)) => return Ok(Next::Send(command)),
            Some(Response::Replace(next)) => match next(state) {
                Ok(next) => return Ok(Next::Replace(next)),
                Err(error) => say([error])?,
            },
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
                Awaiting::Peak | Awaiting::YesOrNo | Awaiting::AutoMove | Awaiting::Nothing => {
                    Message::NotAKeyword
                }
            }])?,
        }
    }
    Ok(Next::End)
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
