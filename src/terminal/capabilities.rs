//! What the environment says that the terminal can do.

use std::sync::OnceLock;
use std::{env, fs};

use terminfo_lean::locate::locate;
use terminfo_lean::parse::parse;

use super::paint::Palette;
use crate::tui::Colours;

/// The countries whose locales are UTF-8 even when their names do not say so, as `en_IN` is. The
/// source is glibc's list of supported locales.
const UTF8_COUNTRIES: &str = "AF AG AM AW AZ BD BT CM CW ER ET GH IN IR KG KH LA LK ME MM MN MV \
    NG NP PK RS RW SC SN TM TO TZ VN WS ZM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub(crate) unicode: bool,
    /// Whether it has xterm's mouse reports and bracketed paste.
    pub(crate) xterm_modes: bool,
    pub(super) palette: Palette,
}

impl Capabilities {
    /// The terminfo entry is read only the first time.
    pub(crate) fn detect() -> Self {
        static DETECTED: OnceLock<Capabilities> = OnceLock::new();
        *DETECTED.get_or_init(Self::from_environment)
    }

    fn from_environment() -> Self {
        let term = variable("TERM").unwrap_or_default();
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(variable);
        let xterm_modes = !is_console(&term);
        Self {
            // The Linux console's usual font lacks most of the game's glyphs.
            unicode: xterm_modes && locale.as_deref().map_or(cfg!(not(unix)), is_utf8),
            xterm_modes,
            palette: palette(colour_count(&term), variable("COLORTERM").as_deref()),
        }
    }

    /// How many colours the theme should use.
    pub(crate) fn colours(self) -> Colours {
        match self.palette {
            _ if variable("NO_COLOR").is_some() => Colours::None,
            Palette::None => Colours::None,
            Palette::Eight | Palette::Sixteen => Colours::Sixteen,
            Palette::Indexed | Palette::Rgb => Colours::Many,
        }
    }
}

/// An environment variable, unless it is empty.
pub(crate) fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

/// GNU screen names the terminal that it runs in, as in `screen.linux`.
fn outer_terminal(term: &str) -> &str {
    term.strip_prefix("screen.").unwrap_or(term)
}

/// Whether this is the Linux console, or one of DEC's terminals such as `vt100`.
fn is_console(term: &str) -> bool {
    let term = outer_terminal(term);
    term.starts_with("linux") || matches!(term.as_bytes(), [b'v', b't', b'0'..=b'9', ..])
}

/// The number of colours in the terminal's terminfo entry, if it has one.
fn colour_count(term: &str) -> Option<i32> {
    let path = locate(term).or_else(|_| locate(outer_terminal(term))).ok()?;
    let entry = fs::read(path).ok()?;
    Some(parse(&entry).ok()?.numbers.get("colors").copied().unwrap_or(0))
}

fn palette(colour_count: Option<i32>, colorterm: Option<&str>) -> Palette {
    match colour_count {
        Some(..8) => Palette::None,
        // terminfo seldom records RGB colour, so terminals announce it in `COLORTERM`.
        _ if matches!(colorterm, Some("truecolor" | "24bit")) => Palette::Rgb,
        Some(8..16) => Palette::Eight,
        // rxvt's 88 colours have other numbers than the 256, apart from the first sixteen.
        Some(16..256) => Palette::Sixteen,
        Some(256) => Palette::Indexed,
        // A terminal with no entry is newer than the database, or is on Windows.
        Some(257..) | None => Palette::Rgb,
    }
}

fn is_utf8(locale: &str) -> bool {
    let name = locale.split('@').next().unwrap_or_default();
    let is_utf8_country = |(_, country)| UTF8_COUNTRIES.split(' ').any(|known| known == country);
    name.to_lowercase().replace('-', "").contains("utf8")
        || name.split_once('_').is_some_and(is_utf8_country)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_is_utf8_by_its_name_or_by_its_country() {
        for locale in ["C.utf8", "zh_CN.UTF-8", "UTF-8", "en_IN", "sr_RS@latin", "vi_VN"] {
            assert!(is_utf8(locale), "{locale}");
        }
        for locale in ["C", "POSIX", "en_US", "zh_CN", "zh_CN.GBK", "en_IN.ISO-8859-1"] {
            assert!(!is_utf8(locale), "{locale}");
        }
    }

    #[test]
    fn a_console_is_known_by_its_name_even_under_gnu_screen() {
        assert!(["linux", "linux-16color", "screen.linux", "vt100"].into_iter().all(is_console));
        assert!(!["vte-256color", "xterm", "screen", ""].into_iter().any(is_console));
    }

    #[test]
    fn colorterm_adds_colours_only_when_it_announces_rgb() {
        assert_eq!(palette(Some(88), Some("rxvt")), Palette::Sixteen);
        assert_eq!(palette(Some(8), Some("truecolor")), Palette::Rgb);
        assert_eq!(palette(Some(0), Some("truecolor")), Palette::None);
    }
}
