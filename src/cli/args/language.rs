//! Choosing the language.

use std::env;
use std::io::{self, IsTerminal};

use crate::archive::Profile;
use crate::messages::Language;
use crate::named::Named;
use crate::store::Store;
use crate::terminal::{Capabilities, variable};

/// The flag's value, for when the arguments as a whole cannot be parsed.
pub(in crate::cli) fn in_arguments() -> Option<Language> {
    let mut arguments = env::args_os().map(|argument| argument.to_string_lossy().into_owned());
    while let Some(argument) = arguments.next() {
        if argument == "--lang" {
            return Language::from_name(&arguments.next()?);
        }
        if let Some(name) = argument.strip_prefix("--lang=") {
            return Language::from_name(name);
        }
    }
    None
}

/// What goes to a pipe or a file stays English unless the flag asks, so that scripts keep working.
pub(in crate::cli) fn select(flag: Option<Language>) {
    let language = match flag {
        None if io::stdout().is_terminal() => preferred().unwrap_or(Language::ENGLISH),
        _ => flag.unwrap_or(Language::ENGLISH),
    };
    language.select();
    if flag.is_some() || io::stderr().is_terminal() {
        language.select_for_errors();
    }
}

/// The setting, or else the system's language. There is none if the terminal shows only ASCII.
fn preferred() -> Option<Language> {
    let settings = Store::locate().and_then(|store| Profile(&store).settings().ok());
    let settings = settings.unwrap_or_default();
    let shows_unicode = Capabilities::detect().unicode || settings.ascii == Some(false);
    if shows_unicode { settings.language.or_else(of_system) } else { None }
}

/// As in gettext: the first language in `LANGUAGE` that has a translation, and else the locale's.
fn of_system() -> Option<Language> {
    let wanted = variable("LANGUAGE").unwrap_or_default();
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable);
    let locale = locale.or_else(sys_locale::get_locale);
    wanted.split(':').chain(locale.as_deref()).find_map(Language::of_locale)
}
