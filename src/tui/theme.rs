//! The themes that can be chosen: those in `assets/themes`, and the player's own.

use std::path::Path;

use crate::archive::ThemeFile;
pub(super) use crate::format::{Role, Theme};
use crate::messages::{FileError, Message, shortened};

const BUILT_IN: [(&str, &str); 4] = [
    // Every theme is laid over the default, which therefore has nothing to add.
    ("default", ""),
    ("felt", include_str!("../../assets/themes/felt.toml")),
    ("high-contrast", include_str!("../../assets/themes/high-contrast.toml")),
    ("monochrome", include_str!("../../assets/themes/monochrome.toml")),
];

const DEFAULT_IN_MANY_COLOURS: &str = include_str!("../../assets/themes/default.toml");
const DEFAULT_IN_SIXTEEN_COLOURS: &str = include_str!("../../assets/themes/sixteen-colours.toml");

/// How many colours the screen has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colours {
    None,
    Sixteen,
    /// At least 256.
    Many,
}

/// The theme in use, and the way to the others.
#[derive(Debug)]
pub(crate) struct Themes {
    /// A file of the player's wins over a built-in theme of the same name.
    own: Vec<ThemeFile>,
    colours: Colours,
    name: String,
    current: Theme,
}

impl Themes {
    pub(crate) const DEFAULT: &str = "default";
    pub(crate) const COLOURLESS: &str = "monochrome";

    pub(crate) fn built_in() -> [&'static str; BUILT_IN.len()] {
        BUILT_IN.map(|(name, _)| name)
    }

    /// Nothing has a style until a theme is selected.
    pub(crate) fn new(own: Vec<ThemeFile>, colours: Colours) -> Self {
        Self { own, colours, name: String::new(), current: Theme::default() }
    }

    fn names(&self) -> Vec<&str> {
        let built_in = Self::built_in();
        let own = self.own.iter().map(|file| &*file.name).filter(|name| !built_in.contains(name));
        built_in.into_iter().chain(own).collect()
    }

    /// Says which themes there are, if `name` is not one of them.
    pub(crate) fn check_name(&self, name: &str) -> Result<(), Message> {
        let names = self.names();
        if names.contains(&name) {
            return Ok(());
        }
        let names = shortened(&names.join(", "), 160);
        Err(Message::UnknownTheme { name: shortened(name, 40), names })
    }

    pub(crate) fn select(&mut self, name: &str) -> Result<(), FileError> {
        name.clone_into(&mut self.name);
        let default = match self.colours {
            Colours::Many => DEFAULT_IN_MANY_COLOURS,
            Colours::Sixteen | Colours::None => DEFAULT_IN_SIXTEEN_COLOURS,
        };
        let (path, text) = if let Some(file) = self.own.iter().find(|file| file.name == name) {
            (&*file.path, file.text.as_deref().map_err(FileError::clone)?)
        } else {
            let built_in = BUILT_IN.iter().find(|(known, _)| *known == name);
            (Path::new(name), built_in.map_or("", |(_, text)| text))
        };
        let theme = Theme::default().overlaid(default).and_then(|theme| theme.overlaid(text));
        self.current = theme.map_err(|problem| problem.at(path))?;
        Ok(())
    }

    pub(super) const fn current(&self) -> &Theme {
        &self.current
    }

    /// Switches to the next theme and gives its name. If its file is faulty, the look stays as it
    /// was, and the next call goes on to the theme after it.
    pub(super) fn advance(&mut self) -> Result<&str, FileError> {
        let next = self.names().into_iter().skip_while(|&name| name != self.name).nth(1);
        let next = next.unwrap_or(Self::DEFAULT).to_owned();
        self.select(&next)?;
        Ok(&self.name)
    }
}

#[cfg(test)]
mod tests {
    use ratatui::style::{Color, Style};

    use super::*;

    fn selected(name: &str, colours: Colours) -> Theme {
        let mut themes = Themes::new(Vec::new(), colours);
        themes.select(name).unwrap();
        themes.current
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
        let theme = selected("default", Colours::Many);
        for (index, style) in theme.styles().iter().enumerate() {
            let backgrounds = match style.bg {
                Some(own) => vec![own],
                None if index == Role::Rim as usize || index == Role::RedSuit as usize => {
                    [Role::Card, Role::Open].map(|face| theme[face].bg.unwrap()).into()
                }
                None => vec![Color::Rgb(0xff, 0xff, 0xff), Color::Rgb(0x1e, 0x1e, 0x1e)],
            };
            assert!(style.fg.is_some() || style.bg.is_none(), "role {index}");
            for pair in
                backgrounds.into_iter().filter_map(|background| Some([style.fg?, background]))
            {
                let [a, b] = pair.map(|colour| luminance(colour) + 0.05);
                assert!(a.max(b) / a.min(b) >= 3.5, "role {index}: {pair:?}");
            }
        }
    }

    fn colours(theme: &Theme) -> impl Iterator<Item = Color> {
        theme.styles().iter().flat_map(|style| [style.fg, style.bg]).flatten()
    }

    #[test]
    fn a_terminal_of_sixteen_colours_gets_no_others() {
        let theme = selected("default", Colours::Sixteen);
        assert!(colours(&theme).all(|it| !matches!(it, Color::Indexed(_) | Color::Rgb(..))));
    }

    #[test]
    fn the_monochrome_theme_sets_no_colour() {
        assert_eq!(colours(&selected("monochrome", Colours::Many)).count(), 0);
    }

    #[test]
    fn switching_goes_round_every_theme_and_names_a_faulty_file() {
        let files =
            [("bad", "\ngood = \"bold grene\""), ("sea", "base = \"italic 15 on #001122\"")];
        let own = files.map(|(name, text)| ThemeFile {
            name: name.into(),
            path: format!("{name}.toml").into(),
            text: Ok(text.into()),
        });
        let mut themes = Themes::new(own.into(), Colours::Many);
        themes.select("default").unwrap();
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
