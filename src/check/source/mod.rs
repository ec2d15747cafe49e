//! A solution in a source file, as it would be submitted to a judge.

mod languages;
mod outline;

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use encoding_rs::UTF_8;
use languages::{LANGUAGES, Language};
use outline::Function;

use crate::judge::{InputFormat, JudgeProblem};
use crate::messages::Message;
use crate::named::Named;
use crate::runner::{Cause, Fault, Program, Runner, quote_lines};

const COMPILE_TIME: Duration = Duration::from_secs(100);

/// A compiler's first errors are the ones to fix, and the rest often follow from them.
const QUOTED_LINES: usize = 25;

pub(crate) struct Source {
    path: PathBuf,
    language: &'static Language,
    text: String,
    /// The text without its comments.
    code: String,
}

/// A compiled solution.
pub(crate) enum Built {
    WholeProgram(Program),
    /// A driver that calls its function.
    Driver(Program),
}

pub(crate) enum BuildError {
    /// The compiler is not installed.
    NoTools(Message),
    /// The compiler refused the file.
    Rejected(Message),
    System(io::Error),
}

impl From<io::Error> for BuildError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl Source {
    /// `None` if the file's extension is not that of a known language.
    pub(crate) fn open(path: &Path) -> Result<Option<Self>, Message> {
        let extension = path.extension().unwrap_or_default();
        let is_its_language = |language: &&Language| {
            language.extensions.iter().any(|known| extension.eq_ignore_ascii_case(known))
        };
        let Some(language) = LANGUAGES.iter().find(is_its_language) else { return Ok(None) };
        let bytes = fs::read(path)
            .map_err(|error| Message::CannotRead { path: path.into(), cause: error.to_string() })?;
        let text = UTF_8.decode(&bytes).0.into_owned();
        Ok(Some(Self { path: path.into(), language, code: outline::code(&text), text }))
    }

    fn reads_input(&self) -> bool {
        self.language.input_words.iter().any(|word| self.code.contains(word))
    }

    /// The problem whose function it defines, unless it is a program with input of its own.
    pub(crate) fn problem(&self) -> Option<JudgeProblem> {
        let is_defined =
            |judge: &JudgeProblem| outline::find_function(&self.code, judge.functions).is_some();
        JudgeProblem::ALL.iter().copied().find(is_defined).filter(|_| !self.reads_input())
    }

    /// The function for a driver to call, or `None` if the file is to run as a whole program.
    fn function(&self, judge: Option<JudgeProblem>) -> Option<Function> {
        let judge = judge.or_else(|| self.problem())?;
        // LeetCode only ever calls the function, whatever else the file does.
        let is_program = self.reads_input() && judge.input != InputFormat::List;
        outline::find_function(&self.code, judge.functions).filter(|_| !is_program)
    }

    /// Whether it seems to have neither a function for a driver to call nor input of its own.
    pub(crate) fn is_incomplete(&self, judge: Option<JudgeProblem>) -> bool {
        self.function(judge).is_none() && !self.reads_input()
    }

    /// Compiles it in `folder`, where the result then runs.
    pub(crate) fn build(
        &self,
        runner: &Runner,
        judge: Option<JudgeProblem>,
        folder: &Path,
    ) -> Result<Built, BuildError> {
        let language = self.language;
        let function = self.function(judge);
        let file = (language.file_name)(&self.code);
        for (path, text) in language.files {
            let path = folder.join(path);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            fs::write(path, text)?;
        }
        fs::write(folder.join(&file), (language.adapt)(&self.text, function.as_ref()))?;

        let has_driver = function.is_some();
        let commands = if has_driver { &language.with_driver } else { &language.whole_program };
        let function = function.or_else(|| outline::find_function(&self.code, &["main"]));
        let program = |template| command(template, folder, &file, function.as_ref());
        let compiled =
            runner.with_timeout(COMPILE_TIME).run(&program(commands.compile)?, String::new());
        if let Err(fault) = compiled {
            return Err(self.build_error(&fault, commands.compile[0], &file));
        }
        let program = program(commands.run)?;
        Ok(if has_driver { Built::Driver(program) } else { Built::WholeProgram(program) })
    }

    /// `file` is the name by which the compiler knew the solution.
    fn build_error(&self, fault: &Fault, compiler: &'static str, file: &str) -> BuildError {
        let path = self.path.clone();
        match fault.cause {
            Cause::Missing => BuildError::NoTools(Message::SourceNoTools {
                path,
                compiler,
                tools: self.language.tools,
            }),
            Cause::Crashed(_) => {
                let errors = fault.printed.stderr.replace(file, &path.to_string_lossy());
                let lines = Vec::from_iter(errors.trim().lines().take(QUOTED_LINES));
                BuildError::Rejected(quote_lines(Message::SourceRejected { path }, &lines))
            }
            _ => BuildError::Rejected(fault.message(compiler)),
        }
    }
}

/// Fills in a command from the table of languages.
fn command(
    template: &[&str],
    folder: &Path,
    file: &str,
    function: Option<&Function>,
) -> io::Result<Program> {
    let binary = folder.join(format!("solution{EXE_SUFFIX}"));
    let owner = function.and_then(|function| function.owner.as_deref());
    let words =
        template.iter().filter(|word| owner.is_some() || !word.contains("{owner}")).map(|&word| {
            if word == "{binary}" {
                return binary.clone().into_os_string();
            }
            word.replace("{file}", file)
                .replace("{function}", function.map_or("", |function| function.name))
                .replace("{owner}", owner.unwrap_or_default())
                .into()
        });
    let program = Program::new(words).ok_or(io::ErrorKind::InvalidInput)?;
    Ok(program.in_folder(folder))
}
