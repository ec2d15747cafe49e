//! Styles named by role, read from the files in `assets/themes` and from the player's own.

use std::fs;
use std::ops::Index;
use std::path::{Path, PathBuf};

use ratatui::style::{Color, Modifier, Style};

use crate::messages::{Message, shortened};
use crate::store::{self, FileError, Store, TextFile};
use crate::terminal::Colours;

const BUILT_IN: [(&str, &str); 4] = [
    ("default", include_str!("../../assets/themes/default.toml")),
    ("felt", include_str!("../../assets/themes/felt.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("monochrome", include_str!("../../assets/themes/monochrome.toml")),
];

const SIXTEEN_COLOURS: &str = include_str!("../../assets/themes/sixteen-colours.toml");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Base,
    Muted,
    Strong,
    Accent,
    Selected,
    You,
    Rival,
    Good,
    Bad,
    Card,
    /// A card that can be taken now.
    Open,
    /// The border of such a card.
    Rim,
    RedSuit,
    /// A card that has been taken.
    YourCard,
    RivalCard,
}

/// The key of each [`Role`] in a theme file, in the same order.
const KEYS: [&str; 15] = [
    "base",
    "muted",
    "strong",
    "accent",
    "selected",
    "you",
    "rival",
    "good",
    "bad",
    "card",
    "open",
    "rim",
    "red-suit",
    "your-card",
    "rival-card",
];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Theme([Style; KEYS.len()]);

impl Theme {
    /// A built-in theme that sets every role. Its lines are plain enough to be read without the
    /// TOML parser, which then stays out of an ordinary launch.
    fn complete(text: &str) -> Self {
        let entries = text.lines().filter_map(|line| line.split_once(" = "));
        let value = |role| entries.clone().find(|&(key, _)| key == role).map(|(_, value)| value);
        Self(KEYS.map(|role| {
            style(value(role).unwrap_or_default().trim_matches('"')).unwrap_or_default()
        }))
    }

    /// This theme with the roles that a file sets.
    fn overlaid(mut self, path: &Path, text: &str) -> Result<Self, FileError> {
        let file = store::toml_entries(path, text, |key, value| {
            let role = KEYS.iter().position(|&known| known == key);
            let role = role.ok_or_else(|| Message::UnknownRole { names: KEYS.join(", ") })?;
            self.0[role] = style(value.as_str().ok_or(Message::ExpectedStyle)?)?;
            Ok(())
        })?;
        // A side's cards follow its colour, unless the file gives them their own.
        for (side, card) in [(Role::You, Role::YourCard), (Role::Rival, Role::RivalCard)] {
            if file.contains_key(KEYS[side as usize]) && !file.contains_key(KEYS[card as usize]) {
                self.0[card as usize] = self[side];
            }
        }
        Ok(self)
    }
}

impl Index<Role> for Theme {
    type Output = Style;

    fn index(&self, role: Role) -> &Style {
        &self.0[role as usize]
    }
}

/// Reads a style such as `bold cyan on black`.
fn style(text: &str) -> Result<Style, Message> {
    let colour = |word: &str| {
        // ratatui tries every name before a number, and the default theme is parsed at launch.
        let colour = word.parse().map(Color::Indexed).or_else(|_| word.parse());
        colour.map_err(|_| Message::UnknownColour { word: shortened(word, 40) })
    };
    let (mut style, mut words) = (Style::new(), text.split_whitespace());
    while let Some(word) = words.next() {
        style = match word {
            "bold" => style.add_modifier(Modifier::BOLD),
            "dim" => style.add_modifier(Modifier::DIM),
            "italic" => style.add_modifier(Modifier::ITALIC),
            "underline" => style.add_modifier(Modifier::UNDERLINED),
            "reverse" => style.add_modifier(Modifier::REVERSED),
            "on" => style.bg(colour(words.next().unwrap_or(word))?),
            _ => style.fg(colour(word)?),
        };
    }
    Ok(style)
}

/// The theme in use, and the way to the others.
#[derive(Debug)]
pub(crate) struct Themes {
    folder: PathBuf,
    name: String,
    current: Theme,
    /// The text of the default theme, for as many colours as the terminal has.
    default: &'static str,
}

impl Themes {
    pub(crate) const DEFAULT: &str = "default";
    pub(crate) const COLOURLESS: &str = "monochrome";

    pub(crate) fn built_in() -> [&'static str; BUILT_IN.len()] {
        BUILT_IN.map(|(name, _)| name)
    }

    /// A file of the player's wins over a built-in theme of the same name.
    pub(crate) fn starting_with(
        name: &str,
        store: &Store,
        colours: Colours,
    ) -> Result<Self, FileError> {
        let folder = store.themes_folder();
        let default = if colours == Colours::Many { BUILT_IN[0].1 } else { SIXTEEN_COLOURS };
        Ok(Self { default, current: load(&folder, name, default)?, name: name.to_owned(), folder })
    }

    pub(super) const fn current(&self) -> &Theme {
        &self.current
    }

    /// Switches to the next theme and gives its name. A faulty one is passed over the next time.
    pub(super) fn advance(&mut self) -> Result<&str, FileError> {
        let names = names(&self.folder);
        let next = names.iter().skip_while(|&name| *name != self.name).nth(1);
        self.name = next.map_or(Self::DEFAULT, String::as_str).to_owned();
        self.current = load(&self.folder, &self.name, self.default)?;
        Ok(&self.name)
    }
}

/// Says which themes there are, if `name` is not one of them.
pub(crate) fn check_theme_name(name: &str, store: &Store) -> Result<(), Message> {
    let names = names(&store.themes_folder());
    if names.iter().any(|known| known == name) {
        return Ok(());
    }
    let (name, names) = (shortened(name, 40), shortened(&names.join(", "), 160));
    Err(Message::UnknownTheme { name, names })
}

fn names(folder: &Path) -> Vec<String> {
    let built_in = Themes::built_in().map(str::to_owned);
    let own_name =
        |file: fs::DirEntry| Some(file.file_name().to_str()?.strip_suffix(".toml")?.to_owned());
    let mut own: Vec<_> =
        fs::read_dir(folder).into_iter().flatten().flatten().filter_map(own_name).collect();
    own.retain(|name| !built_in.contains(name));
    own.sort();
    built_in.into_iter().chain(own).collect()
}

fn load(folder: &Path, name: &str, default: &str) -> Result<Theme, FileError> {
    let path = folder.join(format!("{name}.toml"));
    let base = Theme::complete(default);
    let text = match (TextFile::read(&path), BUILT_IN.iter().find(|theme| theme.0 == name)) {
        (Err(error), _) if error.is_missing() && name == Themes::DEFAULT => return Ok(base),
        (Err(error), Some(&(_, text))) if error.is_missing() => text.to_owned(),
        (own, _) => own?.text,
    };
    base.overlaid(&path, &text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built_in(name: &str) -> Theme {
        Themes::starting_with(name, &Store::temporary().0, Colours::Many).unwrap().current
    }

    #[test]
    fn the_default_themes_read_the_same_as_toml() {
        for text in [BUILT_IN[0].1, SIXTEEN_COLOURS] {
            assert_eq!(
                Theme::complete(text),
                Theme::default().overlaid(Path::new(""), text).unwrap()
            );
        }
    }

    /// WCAG's relative luminance of a colour in xterm's cube or its greys.
    fn luminance(colour: Color) -> f64 {
        let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
        let channels = match colour {
            Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
            Color::Indexed(index @ 16..) => [36, 6, 1].map(|place| level((index - 16) / place % 6)),
            Color::Rgb(red, green, blue) => [red, green, blue],
            _ => panic!("each terminal has its own {colour}"),
        };
        let [red, green, blue] = channels.map(|channel| match f64::from(channel) / 255.0 {
            dark @ ..=0.04045 => dark / 12.92,
            light => ((light + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_colour_of_the_default_theme_stands_out_on_light_and_dark_or_on_its_own_background() {
        let theme = built_in("default");
        for (index, style) in theme.0.iter().enumerate() {
            let backgrounds = match style.bg {
                Some(own) => vec![own],
                None if index == Role::Rim as usize || index == Role::RedSuit as usize => {
                    [Role::Card, Role::Open].map(|face| theme[face].bg.unwrap()).into()
                }
                None => vec![Color::Rgb(0xff, 0xff, 0xff), Color::Rgb(0x1e, 0x1e, 0x1e)],
            };
            assert!(style.fg.is_some() || style.bg.is_none(), "{}", KEYS[index]);
            for pair in
                backgrounds.into_iter().filter_map(|background| Some([style.fg?, background]))
            {
                let [a, b] = pair.map(|colour| luminance(colour) + 0.05);
                assert!(a.max(b) / a.min(b) >= 3.5, "{}: {pair:?}", KEYS[index]);
            }
        }
    }

    #[test]
    fn a_terminal_of_sixteen_colours_gets_no_others() {
        let themes =
            Themes::starting_with("default", &Store::temporary().0, Colours::Sixteen).unwrap();
        let mut colours =
            themes.current.0.into_iter().flat_map(|style| [style.fg, style.bg]).flatten();
        assert!(colours.all(|colour| !matches!(colour, Color::Indexed(_) | Color::Rgb(..))));
    }

    #[test]
    fn the_monochrome_theme_sets_no_colour() {
        assert!(
            built_in("monochrome").0.iter().all(|style| style.fg.is_none() && style.bg.is_none())
        );
    }

    #[test]
    fn a_version_1_file_opens_whole() {
        let (store, _folder) = Store::temporary();
        fs::create_dir(store.themes_folder()).unwrap();
        let text = include_str!("../../tests/fixtures/theme-v1.toml");
        fs::write(store.themes_folder().join("old.toml"), text).unwrap();
        let theme = Themes::starting_with("old", &store, Colours::Many).unwrap().current;
        let plain = Style::new();
        for (role, style) in [
            (Role::Base, plain.white().bg(Color::Rgb(0x10, 0x20, 0x30))),
            (Role::Muted, plain.dim()),
            (Role::Strong, plain.bold().fg(Color::Indexed(231))),
            (Role::Accent, plain.underlined().light_cyan()),
            (Role::Selected, plain.reversed()),
            (Role::You, plain.italic().green()),
            (Role::Rival, plain.fg(Color::Rgb(0xff, 0x80, 0))),
            (Role::Good, plain.bold().dim().fg(Color::Indexed(46))),
            (Role::Bad, plain.on_red()),
            (Role::Card, plain.black().on_white()),
            (Role::Open, plain.fg(Color::Indexed(16)).bg(Color::Indexed(229))),
            (Role::Rim, plain.dark_gray()),
            (Role::RedSuit, plain),
            (Role::YourCard, plain.italic().green()),
        ] {
            assert_eq!(theme[role], style, "{role:?}");
        }
    }

    #[test]
    fn switching_goes_round_every_theme_and_names_a_faulty_file() {
        let (store, _folder) = Store::temporary();
        fs::create_dir(store.themes_folder()).unwrap();
        fs::write(store.themes_folder().join("bad.toml"), "\ngood = \"bold grene\"").unwrap();
        fs::write(store.themes_folder().join("sea.toml"), "base = \"italic 15 on #001122\"")
            .unwrap();
        let mut themes = Themes::starting_with("default", &store, Colours::Many).unwrap();
        for name in ["felt", "high-contrast", "monochrome"] {
            assert_eq!(themes.advance().unwrap(), name);
        }
        assert!(
            themes
                .advance()
                .unwrap_err()
                .message()
                .to_string()
                .contains("bad.toml: line 2: `good`: `grene` is no colour")
        );
        assert_eq!(themes.advance().unwrap(), "sea");
        let sea = Style::new().italic().fg(Color::Indexed(15)).bg(Color::Rgb(0, 0x11, 0x22));
        assert_eq!(
            (themes.current[Role::Base], themes.current[Role::Bad]),
            (sea, Style::new().bold().fg(Color::Indexed(167)))
        );
        assert_eq!(themes.advance().unwrap(), "default");
    }
}
