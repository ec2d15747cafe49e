//! Choosing the language.

use std::env;
use std::ffi::OsString;
use std::io::{self, IsTerminal};

use crate::messages::Language;
use crate::named::Named;
use crate::store::Store;
use crate::tui::Capabilities;

/// Moves a `--lang` that comes before the command to just after it, where clap takes it.
pub(super) fn after_command(mut args: Vec<OsString>) -> Vec<OsString> {
    let words = match args.get(1).and_then(|arg| arg.to_str()) {
        Some("--lang") => 2,
        Some(arg) if arg.starts_with("--lang=") => 1,
        _ => return args,
    };
    if args.get(words + 1).is_some_and(|next| !next.as_encoded_bytes().starts_with(b"-")) {
        args[1..=words + 1].rotate_right(1);
    }
    args
}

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
    let setting = Store::locate().and_then(|store| store.settings().ok()?.language);
    setting.or_else(|| {
        let read = |name| env::var(name).ok().filter(|value: &String| !value.is_empty());
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(read);
        Language::of_locale(&locale.or_else(sys_locale::get_locale)?)
            .filter(|_| Capabilities::detect().unicode)
    })
}
