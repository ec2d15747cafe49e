//! Parsers for the values of flags.

use std::str::FromStr;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use crate::ai::Player;
use crate::deal::{FirstMover, Level};
use crate::messages::{Form, Message};
use crate::named::Named;

/// Parses one of a set of names, and lists them with their descriptions in the help.
pub(super) fn one_of<T: Named + Send + Sync>(
    describe: fn(T) -> Message,
) -> impl TypedValueParser<Value = T> {
    let value =
        |&choice: &T| PossibleValue::new(choice.name()).help(describe(choice).text(Form::About));
    PossibleValuesParser::new(T::ALL.iter().map(value))
        .try_map(|name| T::from_name(&name).ok_or_else(T::names))
}

pub(super) fn level() -> impl TypedValueParser<Value = Level> {
    one_of(|level| Message::LevelName { level })
}

pub(super) fn player() -> impl TypedValueParser<Value = Player> {
    one_of(|player| Message::PlayerName { player })
}

pub(super) fn first_mover() -> impl TypedValueParser<Value = FirstMover> {
    one_of(|mover| Message::FirstMoverName { mover })
}

/// Parses one of these choices by its name.
pub(super) fn named<T: Named + Send + Sync>(
    choices: &[T],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(choices.iter().map(|choice| choice.name()))
        .try_map(|name| T::from_name(&name).ok_or(name))
}

/// Parses a value whose errors have messages.
pub(super) fn parsed<T: FromStr<Err: Into<Message>>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error: T::Err| error.into().to_string())
}
