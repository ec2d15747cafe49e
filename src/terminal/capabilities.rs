//! What the environment says that the terminal can do.

use std::env;

use crate::tui::Colours;

/// The countries whose locales are UTF-8 even when their names do not say so, as `en_IN` is. The
/// source is glibc's list of supported locales.
const UTF8_COUNTRIES: &str = "AF AG AM AW AZ BD BT CM CW ER ET GH IN IR KG KH LA LK ME MM MN MV \
    NG NP PK RS RW SC SN TM TO TZ VN WS ZM";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Capabilities {
    pub(crate) unicode: bool,
    pub(crate) colours: Colours,
    /// Whether it has xterm's mouse reports, bracketed paste and second screen.
    pub(crate) xterm_modes: bool,
}

impl Capabilities {
    pub(crate) fn detect() -> Self {
        let read = |name: &str| env::var(name).ok().filter(|value| !value.is_empty());
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(read);
        let found = Self::of(&read("TERM").unwrap_or_default(), locale.as_deref());
        match found.colours {
            _ if read("NO_COLOR").is_some() => Self { colours: Colours::None, ..found },
            Colours::Sixteen if read("COLORTERM").is_some() => {
                Self { colours: Colours::Many, ..found }
            }
            _ => found,
        }
    }

    /// The Linux console's usual font lacks most of the game's glyphs, and a VT has no colour either.
    fn of(term: &str, locale: Option<&str>) -> Self {
        let is_vt = matches!(term.as_bytes(), [b'v', b't', b'0'..=b'9', ..]);
        let xterm_modes = !is_vt && !term.starts_with("linux");
        let unicode = xterm_modes && locale.map_or(cfg!(not(unix)), is_utf8);
        // Newer terminals go by their own names, which say nothing of colours.
        let is_older =
            ["xterm", "screen", "tmux", "rxvt", "linux", "ansi", "xterm-color"].contains(&term);
        let colours = match term {
            _ if is_vt => Colours::None,
            _ if is_older || term.ends_with("-16color") => Colours::Sixteen,
            _ => Colours::Many,
        };
        Self { unicode, colours, xterm_modes }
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
    fn consoles_get_only_what_they_can_draw() {
        for (term, expected) in [
            ("linux", (false, Colours::Sixteen, false)),
            ("vt100", (false, Colours::None, false)),
            ("vte-256color", (true, Colours::Many, true)),
            ("xterm", (true, Colours::Sixteen, true)),
        ] {
            let Capabilities { unicode, colours, xterm_modes } =
                Capabilities::of(term, Some("C.UTF-8"));
            assert_eq!((unicode, colours, xterm_modes), expected, "{term}");
        }
    }
}
