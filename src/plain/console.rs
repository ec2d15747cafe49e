//! The loop: say, ask, read a line, send a command.

use std::io::{self, BufRead, IsTerminal, Read, Write};
use std::time::Duration;

use super::describe;
use super::dialogue::{self, Dialogue, Keyword, Response};
use crate::ai::Seed;
use crate::archive::Saver;
use crate::messages::{FileError, Form, Language, Message};
use crate::state::{
    Awaiting, BoardChange, BoardCommand, Comparison, Effect, Glyphs, ProgressEvent,
    Read as ReadRequest, Reading, Reply, Save, Session, Update,
};
use crate::store::Store;
use crate::system_clock;

/// No command is longer, so the rest of such a line is dropped unread.
const LONGEST_LINE: u64 = 256;

pub(crate) struct Console {
    pub(super) session: Session,
    saver: Saver<Store>,
    /// The AI's pause.
    pace: Duration,
    /// Whether the latest save succeeded, once there has been one.
    saved: Option<bool>,
    /// Whether the next explanation is to give the method, and not the lines of play.
    wants_method: bool,
}

impl Console {
    pub(crate) fn new(mut session: Session, store: Store, pace: Duration) -> Self {
        // Lines that scroll by need the prediction even when two people play.
        session.preferences.prediction.get_or_insert(true);
        session.preferences.asks_first = io::stdin().is_terminal();
        session.preferences.glyphs = Glyphs::Ascii;
        let saver = Saver::new(store, Seed::fresh());
        Self { session, saver, pace, saved: None, wants_method: false }
    }

    /// Runs until the activity ends, the player quits, or the input does.
    pub(super) fn run<D: Dialogue>(&mut self, mut state: D) -> io::Result<()> {
        let mut change = BoardChange::NewGame;
        loop {
            if change == BoardChange::NewGame {
                let update = state.begin();
                let (_, lines) = self.carry_out(&mut state, update);
                say(state.introduction().into_iter().chain(lines))?;
            }
            let is_automatic = state.awaiting() == Awaiting::AutoMove;
            // A position in which the AI is about to answer a person is not worth describing.
            let is_passing =
                is_automatic && change == BoardChange::Move && !state.game().is_watched();
            if change != BoardChange::None && !is_passing {
                say(state.position(self.session.progress().knows_folds()))?;
            }
            let command = if is_automatic {
                std::thread::sleep(self.pace);
                BoardCommand::AutoMove.into()
            } else if let Some(command) = self.ask(&state)? {
                command
            } else {
                break;
            };
            let update = state.update(command);
            let (board, lines) = self.carry_out(&mut state, update);
            change = board;
            say(lines)?;
        }
        // A save that has failed gets a last try.
        self.exchange_with_files(&mut state);
        say(state.ending(self.saved == Some(true), self.session.progress().knows_folds()))
    }

    /// Returns how the board has changed, and what there is to say.
    fn carry_out(
        &mut self,
        state: &mut impl Dialogue,
        update: Update,
    ) -> (BoardChange, Vec<Message>) {
        let mut lines = Vec::from_iter(update.notice.into_iter().chain(update.events));
        for effect in update.effects {
            match effect {
                Effect::Save(save) => self.session.save(save),
                Effect::ReadRecord => self.session.read(ReadRequest::Record),
                Effect::Explain(comparison) => lines.extend(self.explain(&comparison)),
                Effect::OpenTables => {}
            }
        }
        let Some(sequel) = self.exchange_with_files(state) else { return (update.board, lines) };
        let (board, more) = self.carry_out(state, sequel);
        (board, [lines, more].concat())
    }

    fn explain(&mut self, comparison: &Comparison) -> Vec<Message> {
        if !self.wants_method {
            return [comparison.as_text(), vec![Message::PlainHowOffer]].concat();
        }
        if comparison.before().has_folds() {
            self.session.save(Save::Progress(ProgressEvent::AskedForFolds));
        }
        comparison.method_as_text()
    }

    /// Returns what the state did on hearing from them, if anything.
    fn exchange_with_files(&mut self, state: &mut impl Dialogue) -> Option<Update> {
        let mut sequel = None;
        let requests = self.session.take_requests();
        for reply in self.saver.carry_out(requests, system_clock::read().moment()) {
            match reply {
                Reply::Saved(result) => self.note_saved(&result),
                Reply::Verdict(key, verdict) => _ = state.receive_verdict(key, &verdict),
                Reply::FirstAttemptNoLongerCounts => {
                    sequel = Some(Update::notice(Message::FirstAttemptNoLongerCounts));
                }
                Reply::Read(_, Reading::Record(record)) => {
                    state.receive_record(&record, &self.session);
                }
                Reply::Run(saved) => sequel = state.receive_run(&saved).or(sequel),
                Reply::Read(..) | Reply::SettingNotKept(_) => {}
            }
        }
        sequel
    }

    /// Says once that saving fails.
    fn note_saved(&mut self, result: &Result<(), FileError>) {
        if let (Err(error), None | Some(true)) = (result, self.saved) {
            let warning = Message::PlainNotSaved { error: error.message().into() };
            Language::write_error(format_args!("cardrow: {warning}"));
        }
        self.saved = Some(result.is_ok());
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
                    let variant = state
                        .game()
                        .commentary()
                        .notable_rules()
                        .map(|rules| rules.text(Form::About));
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
    for line in lines {
        writeln!(out, "{}", line.text(Form::Plain))?;
    }
    out.flush()
}

/// The next line in lower case, or `None` at the end of the input.
pub(super) fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // Mark the line as cut, or `left` and 300 spaces and more text would be read as `left`.
        line.extend(b"...");
    }
    let text = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| text.trim_start_matches('\u{feff}').trim().to_lowercase()))
}
