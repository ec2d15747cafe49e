//! Choosing the language.

use std::env;
use std::io::{self, IsTerminal};

use crate::archive::Profile;
use crate::messages::Language;
use crate::named::Named;
use crate::store::Store;
use crate::terminal::Capabilities;

/// The flag's value, for when the arguments as a whole cannot be parsed.
pub(super) fn in_arguments() -> Option<Language> {
    let words = Vec::from_iter(
        env::args_os().map(|arg| arg.to_string_lossy().replacen("--lang=", "--lang ", 1)),
    );
    Language::from_name(words.join(" ").split(" --lang ").nth(1)?.split(' ').next()?)
}

/// What goes to a pipe or a file stays English unless the flag asks, so that scripts keep working.
pub(super) fn select(flag: Option<Language>) {
    let (out, err) = (io::stdout().is_terminal(), io::stderr().is_terminal());
    let language = flag.or_else(|| out.then(preferred).flatten()).unwrap_or(Language::ENGLISH);
    language.select();
    (if err || flag.is_some() { language } else { Language::ENGLISH }).select_for_errors();
}

/// The setting, or else the system's language if the terminal can show it.
fn preferred() -> Option<Language> {
    let setting = Store::locate().and_then(|store| Profile(&store).settings().ok()?.language);
    setting.or_else(|| {
        let read = |name| env::var(name).ok().filter(|value: &String| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(read);
        Language::of_locale(&locale.or_else(sys_locale::get_locale)?)
            .filter(|_| Capabilities::detect().unicode)
    })
}
