//! A command to run.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Linux reads no more than this of a script's `#!` line.
const LONGEST_SHEBANG: u64 = 256;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    executable: OsString,
    arguments: Vec<OsString>,
    /// Where it runs, if not in the current folder.
    folder: Option<PathBuf>,
}

impl Program {
    /// `None` if there are no words.
    pub(crate) fn new(words: impl IntoIterator<Item: Into<OsString>>) -> Option<Self> {
        let mut words = words.into_iter().map(Into::into);
        Some(Self { executable: words.next()?, arguments: words.collect(), folder: None })
    }

    /// The same program, run in this folder and with its temporary files there too.
    pub(crate) fn in_folder(self, folder: &Path) -> Self {
        Self { folder: Some(folder.into()), ..self }
    }

    /// Reads a command that was given as one argument. The name of a file is never split.
    pub(crate) fn parse(command: &str) -> Option<Self> {
        if Path::new(command).is_file() { Self::new([command]) } else { Self::new(split(command)?) }
    }

    /// The whole command, for messages.
    pub(crate) fn name(&self) -> String {
        let words = [&self.executable].into_iter().chain(&self.arguments);
        Vec::from_iter(words.map(|word| word.to_string_lossy())).join(" ")
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(&self.executable);
        command.args(&self.arguments);
        if let Some(folder) = &self.folder {
            command.current_dir(folder).env("TMPDIR", folder);
        }
        command
    }

    /// Unix takes the CR after `#!/bin/sh` for a part of the interpreter's name, and finds none.
    pub(super) fn is_crlf_script(&self) -> bool {
        let mut start = Vec::new();
        let read = File::open(&self.executable)
            .and_then(|file| file.take(LONGEST_SHEBANG).read_to_end(&mut start));
        let first_line = start.split(|&byte| byte == b'\n').next().unwrap_or_default();
        cfg!(unix) && read.is_ok() && first_line.starts_with(b"#!") && first_line.ends_with(b"\r")
    }
}

/// Splits at spaces, except within quotes. Unlike in a shell, `\` and `#` are ordinary characters.
/// `None` if a quote is not closed.
fn split(command: &str) -> Option<Vec<String>> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut open_quote = None;
    for character in command.chars() {
        match open_quote {
            Some(quote) if character == quote => open_quote = None,
            None if matches!(character, '\'' | '"') => {
                open_quote = Some(character);
                word.get_or_insert_default();
            }
            None if character.is_ascii_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(character),
        }
    }
    words.extend(word);
    open_quote.is_none().then_some(words)
}

#[cfg(test)]
mod tests {
    use super::split;

    #[test]
    fn only_spaces_and_quotes_are_special_in_a_command() {
        assert_eq!(split("bot  #1 $HOME").unwrap(), ["bot", "#1", "$HOME"]);
        assert_eq!(split(r"py C:\bots\new.py").unwrap(), ["py", r"C:\bots\new.py"]);
        assert_eq!(
            split(r#""\\pc\Al's bots\" '' a'b c'"#).unwrap(),
            [r"\\pc\Al's bots\", "", "ab c"]
        );
        assert_eq!(split("bot 'open"), None);
    }
}
