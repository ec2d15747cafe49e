//! Parsers for the values of flags.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

use crate::ai::{Player, Strategy};
use crate::deal::{FirstMover, Level};
use crate::judge::JudgeProblem;
use crate::messages::{Form, Message};
use crate::named::Named;
use crate::runner::Program;

/// Parses one of a set of names. Their descriptions are worded only if the help is shown.
#[derive(Clone)]
pub(in crate::cli) struct OneOf<T>(pub(in crate::cli) fn(T) -> Message);

impl<T: Named + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        value: &OsStr,
    ) -> Result<T, clap::Error> {
        named(T::ALL).parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let value =
            |&choice: &T| PossibleValue::new(choice.name()).help(self.0(choice).text(Form::About));
        Some(Box::new(T::ALL.iter().map(value)))
    }
}

pub(in crate::cli) fn level() -> impl TypedValueParser<Value = Level> {
    OneOf(|level| Message::LevelName { level })
}

pub(in crate::cli) fn player() -> impl TypedValueParser<Value = Player> {
    OneOf(|player| Message::PlayerName { player })
}

pub(in crate::cli) fn strategy() -> impl TypedValueParser<Value = Strategy> {
    OneOf(|strategy| Message::PlayerName { player: Player::Ai(strategy) })
}

pub(in crate::cli) fn judge_problem() -> impl TypedValueParser<Value = JudgeProblem> {
    OneOf(|judge: JudgeProblem| Message::ProblemTitle { title: judge.title })
}

/// Parses the value of `--bot`.
pub(in crate::cli) fn program(command: &str) -> Result<Program, String> {
    Program::parse(command).ok_or_else(|| Message::CommandSyntax.to_string())
}

pub(in crate::cli) fn first_mover() -> impl TypedValueParser<Value = FirstMover> {
    OneOf(|mover| Message::FirstMoverName { mover })
}

/// Parses one of these choices by its name.
pub(in crate::cli) fn named<T: Named + Send + Sync>(
    choices: &[T],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.name()))
        .try_map(|name| T::from_name(&name).ok_or(name))
}

/// Parses a value whose errors have messages.
pub(in crate::cli) fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.into().to_string())
}
