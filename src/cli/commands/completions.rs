//! `cardrow completions`, made from the definition that `--help` uses.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Args, Command, ValueHint};
use clap_complete::Shell;

use crate::cli::output::failure::Failure;
use crate::tui::Themes;

const EXAMPLES: &str = "\
Examples:
  echo 'eval \"$(cardrow completions bash)\"' >> ~/.bashrc
  cardrow completions fish | source";

/// clap's script for bash offers only flags where a command expects a file.
const BASH_FILES: &str = r#"
_cardrow() {
    _cardrow_flags "$@"
    if [[ ${COMP_WORDS[1]} =~ ^(resume|review)$ && $COMP_CWORD -gt 1 && $2 != -* && $3 != --pace && $3 != --theme ]]; then
        local IFS=$'\n'
        COMPREPLY=($(compgen -f -- "$2"))
        compopt -o filenames 2>/dev/null
    fi
    return 0
}
"#;

#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct CompletionsArgs {
    shell: Shell,
}

impl CompletionsArgs {
    pub(super) fn run(self, mut root: Command) -> Result<(), Failure> {
        root.build();
        // clap_complete panics when it cannot write, so it is kept away from pipes.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut with_hints(root), "cardrow", &mut script);
        let mut script = String::from_utf8_lossy(&script).into_owned();
        if self.shell == Shell::Bash {
            script = script.replacen("_cardrow()", "_cardrow_flags()", 1) + BASH_FILES;
        }
        Ok(io::stdout().write_all(script.as_bytes())?)
    }
}

/// A shell offers file names for any value that it has been told nothing about.
fn with_hints(command: Command) -> Command {
    let hint = |arg: Arg| {
        let is_open = arg.get_action().takes_values() && arg.get_possible_values().is_empty();
        if arg.get_id() == "theme" {
            arg.value_parser(PossibleValuesParser::new(Themes::built_in()))
        } else if is_open && arg.get_value_hint() == ValueHint::Unknown {
            arg.value_hint(ValueHint::Other)
        } else {
            arg
        }
    };
    command.mut_args(hint).mut_subcommands(with_hints)
}
