//! Rows that begin with a minus sign.
//!
//! clap takes `-5,3,8` for flags unless ROW may begin with any hyphen, and then it takes every later
//! flag, and every mistyped one, for cards. So such words are escaped before clap sees them.

use std::ffi::{OsStr, OsString};

use clap::Command;

use super::flag_order::takes_value;

/// Goes before a word to keep it from looking like a flag. To the reader it is only a space.
const ESCAPE: &str = " ";

/// Rewrites a command line, program name first, so that the parser takes a word such as `-5,3,8`
/// for the value of the option before it, or else for part of ROW.
pub(in crate::cli) fn escape(root: &Command, args: Vec<OsString>) -> Vec<OsString> {
    let mut command = root;
    let mut args = args.into_iter();
    let mut escaped = Vec::from_iter(args.next());
    while let Some(mut arg) = args.next() {
        if arg == "--" {
            escaped.push(arg);
            break;
        } else if let Some(subcommand) = command.find_subcommand(&arg) {
            command = subcommand;
        } else if takes_value(command, &arg)
            && let Some(value) = args.next()
        {
            if is_negative(value.as_encoded_bytes()) {
                arg.extend([OsStr::new("="), &value]);
            } else {
                escaped.push(std::mem::replace(&mut arg, value));
            }
        } else if is_negative(arg.as_encoded_bytes()) && takes_row(command) {
            arg = OsString::from_iter([OsStr::new(ESCAPE), &arg]);
        }
        escaped.push(arg);
    }
    escaped.extend(args);
    escaped
}

/// A word of ROW as it was typed, so that columns in messages are right.
pub(in crate::cli) fn unescape(word: &OsStr) -> &[u8] {
    let bytes = word.as_encoded_bytes();
    bytes.strip_prefix(ESCAPE.as_bytes()).filter(|rest| is_negative(rest)).unwrap_or(bytes)
}

const fn is_negative(word: &[u8]) -> bool {
    matches!(word, [b'-', b'0'..=b'9' | 0x80.., ..] | [b'-', b'.', b'0'..=b'9', ..])
}

fn takes_row(command: &Command) -> bool {
    command.get_positionals().any(|arg| arg.get_id() == "row")
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, Parser};

    use super::*;
    use crate::cli::args::row::RowArgs;

    #[derive(Parser)]
    struct TestArgs {
        #[command(flatten)]
        row: RowArgs,
        #[arg(long, short)]
        values: Option<String>,
    }

    fn parse(line: &str) -> TestArgs {
        let mut root = TestArgs::command();
        root.build();
        let args = line.split(' ').map(OsString::from).collect();
        TestArgs::try_parse_from(escape(&root, args)).unwrap()
    }

    #[test]
    fn an_option_keeps_its_negative_value_and_the_row_gets_the_rest() {
        for line in ["game -1, --values -5..5 -2,3,4", "game -v -5..5 -1 -2 3 4"] {
            let game = parse(line);
            assert_eq!(game.values.as_deref(), Some("-5..5"));
            assert_eq!(game.row.row().unwrap().unwrap().to_string(), "-1,-2,3,4");
        }
    }

    #[test]
    fn a_game_may_have_no_row_but_then_no_count() {
        assert_eq!(parse("game --values -5..5").row.row().unwrap(), None);
        assert!(parse("game --count none").row.row().is_err());
    }
}
