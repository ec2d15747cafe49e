//! Flags that come before their command, as in `cardrow --theme felt play`.

use std::ffi::{OsStr, OsString};

use clap::{Arg, Command};

/// Moves the command's name in front of any flags, which is where clap wants it. `args` begin with
/// the program's name.
pub(in crate::cli) fn command_first(root: &Command, mut args: Vec<OsString>) -> Vec<OsString> {
    let mut command = root;
    let mut place = 1;
    while args.get(place).is_some_and(|arg| is_flag(arg) || command.find_subcommand(arg).is_some())
    {
        let words = (place..args.len()).take_while(|&at| args[at] != "--");
        let found = words.into_iter().find_map(|at| {
            let named = command.find_subcommand(&args[at])?;
            (!takes_value(named, &args[at - 1])).then_some((at, named))
        });
        let Some((at, named)) = found else { break };
        args[place..=at].rotate_right(1);
        command = named;
        place += 1;
    }
    args
}

fn is_flag(word: &OsStr) -> bool {
    word.as_encoded_bytes().starts_with(b"-")
}

/// Whether the word after this one is the value of one of the command's flags.
pub(super) fn takes_value(command: &Command, word: &OsStr) -> bool {
    let is_named = |arg: &Arg| {
        arg.get_long().is_some_and(|long| *word == *format!("--{long}"))
            || arg.get_short().is_some_and(|short| *word == *format!("-{short}"))
    };
    command.get_arguments().any(|arg| is_named(arg) && arg.get_action().takes_values())
}
