//! The languages, and the one in use.

use std::cell::Cell;
use std::fmt::Display;
use std::io::{self, Write};

use crate::named::Named;

/// The files that each language has in its folder under `assets/messages`.
macro_rules! files {
    ($tag:literal) => {
        files!($tag: "coach" "game" "record" "screens" "lessons" "gauntlet" "plain" "commands" "programs" "input" "errors")
    };
    ($tag:literal: $($file:literal)+) => {
        &[$(include_str!(concat!("../../assets/messages/", $tag, "/", $file, ".ftl"))),+]
    };
}

/// A language, with the text of its Fluent files.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Language {
    tag: &'static str,
    pub(super) files: &'static [&'static str],
}

impl Named for Language {
    /// To add a language, add its folder and name it here.
    const ALL: &'static [Self] = &[Self::ENGLISH, Self { tag: "zh", files: files!("zh") }];

    fn name(self) -> &'static str {
        self.tag
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag
    }
}

impl Eq for Language {}

thread_local! {
    /// `Display` takes no arguments, so the language cannot be passed to it. Only the thread that
    /// writes the output words any message.
    static CURRENT: Cell<Language> = const { Cell::new(Language::ENGLISH) };
    static FOR_ERRORS: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub(crate) const ENGLISH: Self = Self { tag: "en", files: files!("en") };

    pub(crate) fn current() -> Self {
        CURRENT.get()
    }

    /// Words every message in this language from now on.
    pub(crate) fn select(self) {
        CURRENT.set(self);
    }

    /// The language of standard error, which may go to a file while the rest goes to the terminal.
    pub(crate) fn for_errors() -> Self {
        FOR_ERRORS.get()
    }

    /// Writes a line to standard error, in its language. Unlike `eprintln!`, it does not panic if
    /// the terminal has closed.
    pub(crate) fn write_error(line: impl Display) {
        Self::for_errors().scope(|| writeln!(io::stderr(), "{line}")).ok();
    }

    pub(crate) fn select_for_errors(self) {
        FOR_ERRORS.set(self);
    }

    /// Words the messages of one piece of work in this language.
    pub(crate) fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        let before = CURRENT.replace(self);
        let result = work();
        before.select();
        result
    }

    /// The language of a locale such as `zh_CN.UTF-8` or `zh-Hans`, if there is a translation.
    pub(crate) fn of_locale(locale: &str) -> Option<Self> {
        Self::from_name(locale.split(['_', '-', '.', '@']).next()?)
    }
}
